"""Numbers, names and sponsors printed on real torsos."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
from pitchmap.synthetic.kits import Kit, Person, kit_colour
from pitchmap.training.data.boxed_frames import BoxedFrame
from pitchmap.training.pictures.cutouts import Cutout, dress, lift_cutouts
from pitchmap.training.pictures.glyphs import HEIGHT, Typeface, typefaces
from pitchmap.video.colour import LUMA

Whole = int | np.int64
UNREADABLE = -1
ATHLETE_PX = 112  # the height at which shirts are printed
CANVAS = 76
HEADROOM = 2
PHOTOGRAPHED_SHARE, HEAVY_SHARE, INLINE_SHARE = 0.3, 0.25, 0.1
DECAL = 96  # a flat shirt's side in pixels, on which a number is HEIGHT tall
LETTERS = list("ABCDEFGHIJKLMNOPRSTUVWXYZabcdeghkmnorstu")


@dataclass(frozen=True, eq=False)
class Torso:
    """A cutout at a fixed size, with its own print wiped off."""

    cutout: Cutout
    middle: Floats  # of the back
    half_width: float
    lean: float  # pixels across per pixel down


def blank_torso(cutout: Cutout) -> Torso | None:
    height, width = cutout.alpha.shape
    scale = ATHLETE_PX / height
    placing = np.array([[scale, 0, (CANVAS - width * scale + scale - 1) / 2], [0, scale, HEADROOM + (scale - 1) / 2]])
    layers: list[Image] = [
        cv2.warpAffine(layer, placing, (CANVAS, ATHLETE_PX))
        for layer in (cutout.pixels, cutout.alpha, cutout.cloth, cutout.shading)
    ]
    pixels, alpha, cloth, shading = layers
    trunk = cv2.morphologyEx(alpha, cv2.MORPH_OPEN, np.ones((15, 11), np.uint8))
    chest, waist = trunk[26:34].mean(axis=0), trunk[44:52].mean(axis=0)
    if min(chest.sum(), waist.sum()) < 13:
        return None
    upper, lower = (np.average(np.arange(CANVAS), weights=row) for row in (chest, waist))
    back: Image = np.zeros_like(alpha)
    back[21:56] = cv2.erode(trunk, np.ones((1, 3), np.uint8))[21:56]
    back = cv2.blur(back, (3, 3))
    plain = cv2.blur(shading * cloth * alpha, (13, 13)) / (cv2.blur(cloth * alpha, (13, 13)) + 1e-3)
    wiped = Cutout(
        cutout.match,
        pixels,
        alpha,
        np.maximum(cloth, back),
        shading + back * (np.maximum(plain, 0.6) - shading),
    )
    return Torso(
        wiped, np.array([(upper + lower) / 2, 37.0]), float(chest.sum() + waist.sum()) / 4, float(lower - upper) / 18
    )


def ink_for(kit: Kit, rng: np.random.Generator) -> tuple[Kit, Floats]:
    """A colour that can be read on the shirt, and the kit with its stripes toned down if they would hide it."""
    ink = kit_colour(rng)
    if abs((ink - kit.shirt) @ LUMA) < 55:
        ink = np.full(3, 25.0 if kit.shirt @ LUMA > 135 else 235.0) + rng.normal(0, 8, 3)
    return (replace(kit, trim=0.6 * kit.shirt + 0.4 * kit.trim) if abs((ink - kit.trim).mean()) < 50 else kit), ink


class ShirtPrinter:
    def __init__(self, frames: list[BoxedFrame], photographed: Sequence[Typeface] = ()) -> None:
        rng = np.random.default_rng(0)
        self.torsos = [torso for torso in map(blank_torso, lift_cutouts(frames)) if torso]
        if not self.torsos:
            raise PitchmapError("training needs labelled frames with athletes at least 50 pixels tall, alone on grass")
        self.typefaces, self.photographed = typefaces(rng), photographed
        self.words = [_word(rng) for _ in range(500)]
        self.folds: Image = cv2.resize(
            rng.standard_normal((90, 120, 3), np.float32), (960, 960), interpolation=cv2.INTER_CUBIC
        )

    def torso(self, rng: np.random.Generator) -> Torso:
        return self.torsos[rng.integers(len(self.torsos))]

    def print(
        self, torso: Torso, person: Person, ink: Floats, number: int, rng: np.random.Generator
    ) -> tuple[Floats, list[Floats]]:
        """The dressed athlete, and per digit a map that sums to the share of it that faces the camera."""
        kit, pixels = person.kit, dress(torso.cutout, person, rng).astype(np.float32)
        shirt = pixels[:CANVAS]
        decal = self._front(rng) if number == UNREADABLE else self._back(number, rng)
        top, left = rng.integers(len(self.folds) - CANVAS, size=2)
        folds = self.folds[top : top + CANVAS, left : left + CANVAS]
        wrapped, stretch = _wrap(decal, torso, folds, rng)
        coverage = cv2.add(wrapped[..., 0], cv2.add(wrapped[..., 1], wrapped[..., 2])) * np.float32(
            rng.uniform(0.55, 1) / 255
        )
        if rng.random() < 0.2:
            outline = cv2.dilate(coverage, np.ones((3, 3), np.uint8))
            shirt += outline[..., None] * ((kit.shirt if rng.random() < 0.6 else 255 - ink).astype(np.float32) - shirt)
        shirt += coverage[..., None] * (ink.astype(np.float32) * torso.cutout.shading[:CANVAS, :, None] - shirt)
        shirt *= 1 + folds[..., 2:] * np.float32(rng.uniform(0.02, 0.11))
        totals = cv2.sumElems(decal)
        return pixels, [wrapped[..., c] * stretch / totals[c] for c in (0, 1) if totals[c]]

    def stamp(self, body: Image, rng: np.random.Generator) -> Image:
        """A body crop with a large, glaring back print: video makes print bloom, and it must not change the team."""
        height, width = body.shape[:2]
        scale = rng.uniform(0.13, 0.22) * height / HEIGHT
        centre = np.array([0.5 * width, 0.34 * height]) + rng.normal(0, 0.02 * height, 2)
        linear = np.diag([scale * rng.uniform(0.6, 1), scale])
        decal = cv2.blur(self._back(int(rng.integers(1, 100)), rng).max(axis=2), (int(rng.integers(3, 7)),) * 2)
        placed = cv2.warpAffine(
            decal, np.column_stack([linear, centre - linear @ (DECAL / 2, DECAL / 2)]), (width, height)
        )
        coverage = np.minimum(placed * np.float32(rng.uniform(1, 1.8) / 255), 1)[..., None]
        dark = np.median(body[height // 5 : height // 2, width // 3 : -width // 3] @ LUMA) < 140
        ink = rng.uniform(190, 255) if dark else rng.uniform(10, 60)
        return cv2.convertScaleAbs(body + coverage * (np.float32(ink) - body))

    def _back(self, number: int, rng: np.random.Generator) -> Image:
        """Channels: the first digit, the second, and any other print."""
        decal: Image = np.zeros((DECAL, DECAL, 3), np.uint8)
        styles = self.photographed if self.photographed and rng.random() < PHOTOGRAPHED_SHARE else self.typefaces
        typeface: Typeface = styles[int(rng.integers(len(styles)))]
        narrow = rng.uniform(13, 24 if number > 9 else 27) / typeface[8].shape[1]
        glyphs = [typeface[int(digit)] for digit in str(number)]
        digits = [cv2.resize(glyph, (int(np.clip(narrow * glyph.shape[1], 4, 36)), HEIGHT)) for glyph in glyphs]
        gap = int(rng.integers(0, 6))
        left = (DECAL - sum(digit.shape[1] + gap for digit in digits) + gap) // 2
        for channel, digit in enumerate(digits):
            decal[28 : 28 + HEIGHT, left : left + digit.shape[1], channel] = digit
            left += digit.shape[1] + gap
        if (style := rng.random()) < HEAVY_SHARE:
            # Bold print, and light print that blooms, nearly closes the gaps that tell 5, 6, 8, 9 and 0 apart.
            decal = cv2.dilate(decal, np.ones(rng.integers(2, 4, 2), np.uint8))
        elif style < HEAVY_SHARE + INLINE_SHARE:
            decal -= (cv2.erode(decal, np.ones((5, 5), np.uint8)) * rng.uniform(0.3, 0.9)).astype(np.uint8)
        for top, chance in ((rng.integers(12, 17), 0.6), (rng.integers(71, 76), 0.4)):
            if rng.random() < chance:
                self._write(decal, top, rng.integers(6, 11), rng.integers(25, 60), rng)
        return decal

    def _front(self, rng: np.random.Generator) -> Image:
        decal = np.zeros((DECAL, DECAL, 3), np.uint8)
        top = rng.integers(28, 42)
        for _ in range(rng.choice(3, p=[0.25, 0.5, 0.25])):
            height = rng.integers(7, 20)
            self._write(decal, top, height, rng.integers(28, 64), rng)
            top += height + 3
        for x, y, radius, chance in ((30, 20, 4, 0.5), (66, 20, 6, 0.6), (48, 46, int(rng.integers(7, 15)), 0.15)):
            if rng.random() < chance:
                cv2.circle(decal, (x, y), radius, (0, 0, 255), int(rng.choice([-1, -1, 3])))
        return decal

    def _write(self, decal: Image, top: Whole, height: Whole, width: Whole, rng: np.random.Generator) -> None:
        word = cv2.resize(self.words[rng.integers(len(self.words))], (int(width), int(height)))
        decal[top : top + height, (DECAL - width) // 2 : (DECAL + width) // 2, 2] = word


def _word(rng: np.random.Generator) -> Image:
    page = np.zeros((30, 200), np.uint8)
    cv2.putText(
        page, "".join(rng.choice(LETTERS, rng.integers(3, 10))), (2, 22), cv2.FONT_HERSHEY_DUPLEX, 0.6, (255,), 2
    )
    left, top, width, height = cv2.boundingRect(page)
    return page[top : top + height, left : left + width]


def _wrap(decal: Image, torso: Torso, folds: Floats, rng: np.random.Generator) -> tuple[Image, Floats]:
    """The decal around a turned, leaning, creased trunk; and how much of it each pixel holds, where it can be read."""
    down = np.arange(CANVAS, dtype=np.float32)[:, None] - np.float32(torso.middle[1] + rng.normal(-0.5, 2))
    across = (
        np.arange(CANVAS, dtype=np.float32)
        - np.float32(torso.middle[0])
        - down * np.float32(torso.lean + rng.normal(0, 0.08))
    )
    radius = np.float32(torso.half_width + 1)
    angle = np.arcsin(np.clip(across / radius, -0.999, 0.999))
    turn = rng.normal(0, 0.3) if rng.random() < 0.65 else rng.uniform(-1.5, 1.5)
    scale = np.float32(HEIGHT / (rng.uniform(0.115, 0.18) * ATHLETE_PX))
    girth = np.float32(rng.uniform(11.5, 14.5)) * scale
    crease = np.float32(rng.uniform(0.3, 1.6))
    x = (angle - np.float32(turn)) * girth + folds[..., 0] * crease + DECAL / 2
    y = (down + across * np.float32(torso.lean + rng.normal(0, 0.12))) * scale + folds[..., 1] * crease + DECAL / 2
    wrapped = cv2.remap(cv2.blur(decal, (2, 2)), x, y, cv2.INTER_LINEAR)
    facing = np.cos(angle)
    return wrapped * (facing > 0.1)[..., None], (facing > 0.35) * scale * girth / radius / facing
