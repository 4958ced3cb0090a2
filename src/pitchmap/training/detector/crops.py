"""Training crops for the detector: real athletes at every scale, and pasted ones for crowds and new kits."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints
from pitchmap.geometry.boxes import centres, extents, feet
from pitchmap.synthetic.kits import Kit, Person, random_kit
from pitchmap.training.data.boxed_frames import BALL, PLAYER, BoxedFrame
from pitchmap.training.detector.balls import BallPaster
from pitchmap.training.pictures.augment import cast_shadow, degrade, log_uniform, relight, resurface
from pitchmap.training.pictures.cutouts import Cutout, dress, lift_cutouts, paste
from pitchmap.training.pictures.graphics import add_flag, add_graphic

CROP_WIDTH, CROP_HEIGHT = 224, 192
SHORTEST_PX, TALLEST_PX = 10, 190  # a taller athlete is found in a shrunk picture
GIANT_PX = 270, 720  # no part of one is an athlete
LYING_SHARE, FALLING_SHARE = 0.07, 0.04  # of the pasted athletes
UNSURE = -2
NO_ROLE = -1  # a pasted athlete's kit says nothing about the role


class CropSampler:
    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.frames = [frame for frame in frames if len(frame.athlete_boxes)]
        self.balls = BallPaster(frames)
        cutouts = lift_cutouts(frames)
        matches = sorted({cutout.match for cutout in cutouts})
        self.squads = [[cutout for cutout in cutouts if cutout.match == match] for match in matches]
        sizes = np.sqrt([len(squad) for squad in self.squads])
        self.squad_weights = sizes / sizes.sum()
        frames_of = Counter(frame.match for frame in self.frames)
        weights = np.array([frames_of[frame.match] ** -0.4 for frame in self.frames])
        self.weights = weights / weights.sum()

    def sample(self, rng: np.random.Generator) -> tuple[Image, Floats, Ints]:
        """A crop, its boxes and their labels."""
        frame = self.frames[rng.choice(len(self.frames), p=self.weights)]
        image, box, athlete_height = _crop(frame, rng)
        label = np.append(frame.label, np.full(len(frame.unsure), UNSURE))
        if self.squads and rng.random() < 0.25:
            self._add_shadows(image, box[label != BALL], athlete_height, rng)
        if self.squads and rng.random() < (0.6 if athlete_height > 20 else 0.25):
            box, label = self._add_athletes(image, box, label, athlete_height, rng)
        if self.squads and rng.random() < 0.05:
            box, label = _unhidden(box, label, self._add_giant(image, rng))
        if rng.random() < 0.15:
            _add_flags(image, box[label != BALL], athlete_height, rng)
        if rng.random() < 0.35 and len(grass := _standing_spots(image, athlete_height, rng)):
            in_view = (
                (label != BALL)
                & (label != UNSURE)
                & (box > 0).all(axis=1)
                & (box[:, 2:] < image.shape[1::-1]).all(axis=1)
            )
            height = max(athlete_height, (box[in_view, 3] - box[in_view, 1]).mean() if in_view.any() else 0)
            box, label = (
                np.vstack([box, self.balls.add(image, box[in_view], grass[0], height, rng)]),
                np.append(label, BALL),
            )
        if rng.random() < 0.15:
            image = np.ascontiguousarray(image[..., ::-1])  # new kits, while the grass stays green
        elif rng.random() < 0.1:
            image = resurface(image, rng)
        if rng.random() < 0.12:
            box, label = _unhidden(box, label, add_graphic(image, rng))
        if rng.random() < 0.03:
            image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        if rng.random() < 0.12:
            image = cast_shadow(image, rng)
        most_shrink, most_smear = float(np.clip(athlete_height / 16, 1.2, 3)), int(np.clip(athlete_height / 4, 3, 9))
        image = degrade(relight(image, rng), rng, most_shrink, most_smear)
        visible = np.clip(box, 0, [CROP_WIDTH, CROP_HEIGHT] * 2)
        keep = _area(visible) > 0.3 * _area(box)
        return image, visible[keep], label[keep]

    def _squad(self, rng: np.random.Generator) -> list[Cutout]:
        return self.squads[rng.choice(len(self.squads), p=self.squad_weights)]

    def _add_giant(self, image: Image, rng: np.random.Generator) -> Floats:
        """Returns how far it hides each pixel."""
        squad, height = self._squad(rng), log_uniform(rng, *GIANT_PX)
        sharpest = max((squad[index] for index in rng.integers(len(squad), size=6)), key=lambda one: len(one.alpha))
        spot = np.array([rng.uniform(0, CROP_WIDTH), rng.uniform(0.6 * CROP_HEIGHT, height + 0.4 * CROP_HEIGHT)])
        return paste(image, sharpest.pixels, sharpest.alpha, spot, height)[1]

    def _add_shadows(self, image: Image, athletes: Floats, height: float, rng: np.random.Generator) -> None:
        """A low sun lays an athlete's shape on the grass, head first from the feet. It is nobody."""
        squad, lean, darkness = self._squad(rng), rng.uniform(100, 260), rng.uniform(0.3, 0.75)
        length = height * rng.uniform(0.6, 1.4)
        reach = (
            length
            / 2
            * np.array([-np.sin(np.radians(lean)), -np.cos(np.radians(lean)) + abs(np.cos(np.radians(lean)))])
        )
        shade = np.zeros(image.shape[:2], np.float32)
        for spot in np.vstack(
            [feet(athletes)[(feet(athletes) > 0).all(axis=1)][:8], _standing_spots(image, height, rng)[:2]]
        ):
            cutout = squad[rng.integers(len(squad))]
            shade = np.maximum(shade, paste(image.copy(), cutout.pixels, cutout.alpha, spot + reach, length, lean)[1])
        for left, top, right, bottom in np.maximum(athletes, 0).astype(int):
            shade[top:bottom, left:right] = 0
        image[:] = image * (1 - darkness * shade[..., None] * np.array([1, 1, 0.85]))

    def _add_athletes(
        self, image: Image, box: Floats, label: Ints, height: float, rng: np.random.Generator
    ) -> tuple[Floats, Ints]:
        # From the touchline, near athletes tower over far ones and stand against the sky.
        nearer = rng.uniform(1.7, 4) if rng.random() < 0.12 else rng.uniform(0.9, 1.7)
        height = min(height * nearer, TALLEST_PX)
        spots = _standing_spots(image, height, rng)
        kits = _grass_green_kit(image, rng) if rng.random() < 0.3 else random_kit(rng), random_kit(rng)
        squad, own_kits = self._squad(rng), rng.random() < 0.5
        clear = np.ones(len(box))
        for spot in spots[np.argsort(spots[:, 1])]:
            cutout = squad[rng.integers(len(squad))]
            pixels = cutout.pixels if own_kits else dress(cutout, Person.random(rng, kits[rng.integers(2)]), rng)
            length, lean, stretch = _pose(rng)
            new_box, covered = paste(image, pixels, cutout.alpha, spot, height * length, lean, stretch)
            clear *= _clear_shares(box, covered)
            box, label, clear = np.vstack([box, new_box]), np.append(label, NO_ROLE), np.append(clear, 1)
        return box[clear > 0.25], label[clear > 0.25]


def _pose(rng: np.random.Generator) -> tuple[float, float, float]:
    """A figure's length as a share of an athlete's height, its lean in degrees, and its signed stretch."""
    mirror, kind = rng.choice([-1, 1]), rng.random()
    if kind < LYING_SHARE:
        length = rng.uniform(0.45, 1)  # less where the body points at the camera
        return length, rng.choice([-1, 1]) * rng.normal(90, 14), mirror * rng.uniform(0.75, 1.05) / length
    lean = rng.uniform(-70, 70) if kind < LYING_SHARE + FALLING_SHARE else rng.normal(0, 4)
    return rng.uniform(0.9, 1.1), lean, mirror * rng.uniform(0.88, 1.15)


def _clear_shares(box: Floats, covered: Floats) -> Floats:
    """How much of each box's middle still shows."""
    shares = np.ones(len(box))
    for row, (left, top, right, bottom) in enumerate(np.maximum(box, 0).astype(int)):
        margin = (right - left) // 5
        behind = covered[top:bottom, left + margin : right - margin]
        shares[row] -= behind.mean() if behind.size else 0
    return shares


def _unhidden(box: Floats, label: Ints, covered: Floats) -> tuple[Floats, Ints]:
    shows = _clear_shares(box, covered) > 0.3
    return box[shows], label[shows]


def _grass_green_kit(image: Image, rng: np.random.Generator) -> Kit:
    kit, green = (
        random_kit(rng),
        np.median(image[::16, ::16], axis=(0, 1)) * rng.uniform(0.75, 1.35) + rng.normal(0, 9, 3),
    )
    shorts, socks = (green if rng.random() < 0.5 else own for own in (kit.shorts, kit.socks))
    return replace(kit, shirt=green, shorts=shorts, socks=socks)


def _add_flags(image: Image, athletes: Floats, height: float, rng: np.random.Generator) -> None:
    for spot in _standing_spots(image, height, rng)[:1]:
        add_flag(image, spot, height, rng, held=False)
    for box in athletes[rng.permutation(len(athletes))[:2]]:
        hand = centres(box) + extents(box) * rng.uniform((-0.5, -0.2), (0.5, 0.1))
        add_flag(image, hand, box[3] - box[1], rng, held=True)


def _area(box: Floats) -> Floats:
    return np.prod(box[:, 2:] - box[:, :2], axis=1)


def _crop(frame: BoxedFrame, rng: np.random.Generator) -> tuple[Image, Floats, float]:
    """The picture, its boxes and then its unsure ones, and an athlete's height in it."""
    athletes, balls = frame.athlete_boxes, frame.box[frame.label == BALL]
    # Assistants in front of the boards and goalkeepers in front of the net are few, and the hardest to see.
    roles = frame.label[frame.label != BALL]
    rarity = np.where(roles == PLAYER, 1.0, 4.0) if len(roles) else np.ones(len(athletes))
    rarity[athletes[:, 3].argmin()] *= 2
    anchor = athletes[rng.choice(len(athletes), p=rarity / rarity.sum())]
    height = float(np.median(athletes[:, 3] - athletes[:, 1]) + anchor[3] - anchor[1]) / 2
    size = np.array(frame.image.shape[1::-1])
    # Publishers squeeze wide frames into squares.
    widen = rng.uniform(1, 1.8) if size[0] == size[1] and len(roles) else rng.uniform(0.87, 1.15)
    extent = np.array([CROP_WIDTH / widen, CROP_HEIGHT])
    scale = float(np.clip(_wanted_height(rng) / height, 0.25, rng.uniform(1.2, 2.4)))
    scale = max(scale, (extent / size).max())
    window = np.minimum(np.rint(extent / scale), size)
    aim = rng.random()
    if len(balls) and (aim < 0.2 or not len(roles)):
        anchor = balls[rng.integers(len(balls))]
    centre = rng.uniform(0, size) if aim > 0.8 else centres(anchor) + rng.uniform(-0.4, 0.4, 2) * window
    left, top = np.clip(centre - window / 2, 0, size - window).astype(int)
    pixels = frame.image[top : top + int(window[1]), left : left + int(window[0])]
    method = cv2.INTER_AREA if scale < 0.7 else cv2.INTER_CUBIC
    image = cv2.resize(pixels, (CROP_WIDTH, CROP_HEIGHT), interpolation=method)
    box = (np.vstack([frame.box, frame.unsure]) - (left, top, left, top)) * np.tile(
        (CROP_WIDTH, CROP_HEIGHT) / window, 2
    )
    if rng.random() < 0.5:
        image = cv2.flip(image, 1)
        box[:, [0, 2]] = CROP_WIDTH - box[:, [2, 0]]
    return image, box, height * scale


def _wanted_height(rng: np.random.Generator) -> float:
    """Mostly as television shows athletes."""
    return log_uniform(rng, 20, 110) if rng.random() < 0.6 else log_uniform(rng, SHORTEST_PX, TALLEST_PX)


def _standing_spots(image: Image, height: float, rng: np.random.Generator) -> Floats:
    """Feet on the grass: often in a huddle, and often at its far edge so that boards stand behind."""
    red, green, blue = np.moveaxis(image[::8, ::8].astype(int), 2, 0)
    green_enough = ((green > red + 3) & (green > blue + 12)).astype(np.uint8)
    # Specks of green in the stands are not ground.
    grass = np.argwhere(cv2.morphologyEx(green_enough, cv2.MORPH_OPEN, np.ones((4, 7), np.uint8)))[:, ::-1] * 8.0
    grass = grass[grass[:, 1] > height * rng.uniform(0.4, 1.1)]
    if len(grass) < 30:
        return np.empty((0, 2))
    if rng.random() < 0.5:
        grass = grass[grass[:, 1] <= np.percentile(grass[:, 1], 25)]
    spots = grass[rng.integers(len(grass), size=rng.integers(2, 6 if height > 90 else 10))]
    for index in range(1, len(spots)):
        if rng.random() < 0.65:
            aside = rng.choice([-1, 1]) * rng.uniform(0.08, 0.4)
            spots[index] = spots[index - 1] + height * np.array([aside, rng.normal(0, 0.15)])
    return spots + rng.uniform(0, 8, spots.shape)
