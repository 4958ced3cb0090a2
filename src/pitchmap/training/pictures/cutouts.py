"""Outlined athletes lifted from their frames, to be dressed in new kits and pasted elsewhere."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.boxes import overlaps
from pitchmap.synthetic.kits import Person
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame, few

SHORTEST_PX, RIM = 50, 3
# Hairline, collar, waist, knees, shins and ankles, as shares of an athlete's height from the top.
BANDS = np.array([0.07, 0.145, 0.5, 0.67, 0.76, 0.94])
BAND_SPREADS = np.array([0.02, 0.005, 0.015, 0.01, 0.012, 0.005])


@dataclass(frozen=True, eq=False)
class Cutout:
    match: str
    pixels: Image
    alpha: Floats  # (height, width)
    cloth: Floats  # (height, width): how surely a pixel shows kit
    shading: Floats  # (height, width): brightness relative to the kit's median


def lift_cutouts(frames: list[BoxedFrame]) -> list[Cutout]:
    """Athletes who stand whole and alone: by their outline where it is labelled, or else by the grass around them."""
    cutouts = []
    for frame in few(frames):
        alone = (overlaps(frame.box, np.vstack([frame.box, frame.unsure])) > 0).sum(axis=1) == 1
        for box, outline, usable in zip(frame.box, frame.outlines, alone & (frame.label != BALL), strict=True):
            left, top, right, bottom = np.rint(box).astype(int)
            whole = min(left, top, frame.image.shape[1] - right, frame.image.shape[0] - bottom) > RIM
            if not usable or not whole or bottom - top < SHORTEST_PX:
                continue
            if outline is None:
                mask = _off_the_grass(frame.image[top - RIM : bottom + RIM, left - RIM : right + RIM])
            else:
                mask = np.zeros((bottom - top, right - left), np.uint8)
                corners = np.rint((outline - (left + 0.5, top + 0.5)) * 8).astype(np.int32)
                cv2.fillPoly(mask, [corners], (255,), cv2.LINE_AA, 3)
            if mask is not None:
                pixels = frame.image[top:bottom, left:right].copy()
                cutouts.append(_separate_kit(frame.match, pixels, mask / np.float32(255)))
    return cutouts


def _off_the_grass(patch: Image) -> Image | None:
    """A mask without the patch's rim. None where a line, a board or a green kit spoils it."""
    colour = patch.astype(np.float32) + 8
    inner = np.s_[RIM:-RIM, RIM:-RIM]
    rim = np.ones(patch.shape[:2], bool)
    rim[inner] = False
    grass = np.median(colour[rim], axis=0)
    brightness = colour.sum(axis=2) / grass.sum()
    tint = np.linalg.norm(colour / colour.sum(axis=2, keepdims=True) - grass / grass.sum(), axis=2)
    # Shadows are darker grass of the same tint.
    other = tint / 0.05 + np.maximum(brightness - 1.1, 0) / 0.35 + np.maximum(0.6 - brightness, 0) / 0.2 > 1
    mask = cv2.morphologyEx(other[inner].astype(np.uint8) * 255, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    whole_body = (mask[len(mask) // 12 : -len(mask) // 8] > 0).sum(axis=1).min() >= 2
    return mask if other[rim].mean() < 0.03 and whole_body and 0.25 < (mask > 0).mean() < 0.7 else None


def _separate_kit(match: str, pixels: Image, outline: Floats) -> Cutout:
    height, width = outline.shape
    colour = pixels.astype(np.float32) + 8
    chroma = colour / colour.sum(axis=2, keepdims=True)
    torso = np.zeros(outline.shape, bool)
    torso[int(0.2 * height) : int(0.48 * height)] = True
    torso &= outline >= min(0.9, float(outline[torso].max()))
    rim = outline < 0.05
    grass = np.median(chroma[rim], axis=0) if rim.any() else np.zeros(3)
    from_grass = np.linalg.norm(chroma - grass, axis=2)
    from_kit = np.linalg.norm(chroma - np.median(chroma[torso], axis=0), axis=2)
    # Outlines are loose: grass left along their edge would give pasted athletes away.
    core = cv2.erode(outline, np.ones((3, 3), np.uint8), borderValue=(0,))
    alpha = cv2.GaussianBlur(np.maximum(core, outline * np.clip(from_grass / 0.06, 0, 1)), (3, 3), 0.5)
    cloth = np.clip(3.2 * from_grass / (from_grass + from_kit + 1e-3) - 0.9, 0, 1)
    cloth *= np.clip((np.arange(height)[:, None] / height - 0.11) * 25, 0, 1) * np.ones(width)
    brightness = colour.max(axis=2)
    shading = np.clip(brightness / np.median(brightness[torso]), 0.3, 1.35)
    return Cutout(match, pixels, alpha.astype(np.float32), cloth.astype(np.float32), shading)


def dress(cutout: Cutout, person: Person, rng: np.random.Generator) -> Image:
    """The cutout's pixels with another person's kit, skin, hair and boots."""
    height, width = cutout.alpha.shape
    kit = person.kit
    down, across = np.arange(height)[:, None] / height, np.arange(width)[None, :] / height
    chest = cutout.alpha[int(0.3 * height)] + 1e-6
    aside = np.abs(across - across[0] @ chest / chest.sum())
    hairline, collar, waist, knees, shins, ankles = ((BANDS + rng.normal(0, BAND_SPREADS)) * height).astype(int).clip(1)
    paint = np.empty((height, width, 3), np.float32)
    paint[:] = kit.shirt
    if kit.pattern != "plain":
        trimmed = {
            "stripes": np.sin(across * 80 + rng.uniform(0, 6)) > 0,
            "hoops": np.sin(down * 65) > 0,
            "sleeves": aside > 0.085,
        }[kit.pattern]
        paint[np.broadcast_to(trimmed, (height, width))] = kit.trim
    paint[waist:], paint[shins:] = kit.shorts, kit.socks
    paint[:collar], paint[knees:shins], paint[:hairline], paint[ankles:] = (
        person.skin,
        person.skin,
        person.hair,
        person.boots,
    )
    share = cutout.cloth.copy()
    share[:collar], share[knees:] = 0.75, 0.9
    if not person.long_sleeves:
        arms = (np.abs(down - 0.43) < 0.11) & (aside > 0.115)
        paint[arms], share[arms] = person.skin, 0.9
    paint = cv2.GaussianBlur(paint, (3, 3), 0.7) * cutout.shading[..., None] ** rng.uniform(0.6, 1.2)
    return cv2.convertScaleAbs(cutout.pixels + share[..., None] * (paint - cutout.pixels))


def paste(
    canvas: Image, pixels: Image, alpha: Floats, feet: Floats, height: float, lean_deg: float = 0, stretch: float = 1
) -> tuple[Floats, Floats]:
    """Stand a figure on the canvas; a negative stretch mirrors it. Returns its box and its alpha on the canvas."""
    scale = height / len(alpha)
    layer = np.dstack([pixels.astype(np.float32), alpha])
    if scale < 0.7:
        layer = np.asarray(cv2.GaussianBlur(layer, (0, 0), 0.4 / scale))
    linear = cv2.getRotationMatrix2D((0, 0), lean_deg, scale)[:, :2] * (stretch, 1)
    corners = (np.argwhere(alpha[::2, ::2] >= 0.3 * alpha[::2, ::2].max()) * 2 + 0.5)[:, ::-1] @ linear.T
    low, high = corners.min(axis=0) - scale, corners.max(axis=0) + scale
    shift = feet - ((low[0] + high[0]) / 2, high[1])
    box = np.concatenate([low + shift, high + shift]) + 0.5
    left, top = np.maximum(box[:2].astype(int) - 1, 0)
    right, bottom = np.minimum(box[2:].astype(int) + 2, canvas.shape[1::-1])
    covered = np.zeros(canvas.shape[:2], np.float32)
    if right > left and bottom > top:
        placed = cv2.warpAffine(layer, np.column_stack([linear, shift - (left, top)]), (right - left, bottom - top))
        region = canvas[top:bottom, left:right]
        region[:] = region + placed[..., 3:] * (placed[..., :3] - region)
        covered[top:bottom, left:right] = placed[..., 3]
    return box, covered
