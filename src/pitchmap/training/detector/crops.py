"""Training crops for the detector: real athletes at every scale, and pasted ones for crowds and new kits."""

from collections import Counter

import cv2
import numpy as np

from pitchmap.arrays import Floats, Image, Ints
from pitchmap.detector.detections import feet
from pitchmap.rendered.kits import Person, random_kit
from pitchmap.training.data.boxed_frames import BALL, PLAYER, BoxedFrame
from pitchmap.training.detector.balls import BallPaster
from pitchmap.training.pictures.augment import cast_shadow, degrade, log_uniform, relight
from pitchmap.training.pictures.cutouts import dress, lift_cutouts, paste

CROP_WIDTH, CROP_HEIGHT = 224, 192
UNSURE = -2
NO_ROLE = -1  # a pasted athlete's kit says nothing about the role


class CropSampler:
    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.frames = [frame for frame in frames if (frame.label != BALL).any()]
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
        if self.squads and rng.random() < 0.6:
            box, label = self._add_athletes(image, box, label, athlete_height, rng)
        if rng.random() < 0.45 and len(grass := _standing_spots(image, athlete_height, rng)):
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
        if rng.random() < 0.12:
            image = cast_shadow(image, rng)
        image = degrade(relight(image, rng), rng, most_shrink=float(np.clip(athlete_height / 16, 1.2, 3)))
        visible = np.clip(box, 0, [CROP_WIDTH, CROP_HEIGHT] * 2)
        keep = _area(visible) > 0.3 * _area(box)
        return image, visible[keep], label[keep]

    def _add_shadows(self, image: Image, athletes: Floats, height: float, rng: np.random.Generator) -> None:
        """A low sun lays an athlete's shape on the grass, head first from the feet. It is nobody."""
        squad, lean, darkness = (
            self.squads[rng.choice(len(self.squads), p=self.squad_weights)],
            rng.uniform(100, 260),
            rng.uniform(0.3, 0.75),
        )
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
        height = min(height * rng.uniform(0.9, 1.7), 190)
        spots = _standing_spots(image, height, rng)
        kits = random_kit(rng), random_kit(rng)
        squad, own_kits = self.squads[rng.choice(len(self.squads), p=self.squad_weights)], rng.random() < 0.55
        clear = np.ones(len(box))
        for spot in spots[np.argsort(spots[:, 1])]:
            cutout = squad[rng.integers(len(squad))]
            pixels = cutout.pixels if own_kits else dress(cutout, Person.random(rng, kits[rng.integers(2)]), rng)
            lean = rng.uniform(-100, 100) if rng.random() < 0.04 else rng.normal(0, 4)
            stretch = rng.choice([-1, 1]) * rng.uniform(0.88, 1.15)
            new_box, covered = paste(image, pixels, cutout.alpha, spot, height * rng.uniform(0.9, 1.1), lean, stretch)
            for row, (left, top, right, bottom) in enumerate(np.maximum(box, 0).astype(int)):
                margin = (right - left) // 5
                behind = covered[top:bottom, left + margin : right - margin]
                clear[row] *= 1 - behind.mean() if behind.size else 1
            box, label, clear = np.vstack([box, new_box]), np.append(label, NO_ROLE), np.append(clear, 1)
        return box[clear > 0.25], label[clear > 0.25]


def _area(box: Floats) -> Floats:
    return np.prod(box[:, 2:] - box[:, :2], axis=1)


def _crop(frame: BoxedFrame, rng: np.random.Generator) -> tuple[Image, Floats, float]:
    athletes, balls = frame.box[frame.label != BALL], frame.box[frame.label == BALL]
    # Assistants in front of the boards and goalkeepers in front of the net are few, and the hardest to see.
    rarity = np.where(frame.label[frame.label != BALL] == PLAYER, 1.0, 4.0)
    rarity[athletes[:, 3].argmin()] *= 2
    anchor = athletes[rng.choice(len(athletes), p=rarity / rarity.sum())]
    height = float(np.median(athletes[:, 3] - athletes[:, 1]) + anchor[3] - anchor[1]) / 2
    scale = float(np.clip(log_uniform(rng, 17, 135) / height, 0.4, rng.uniform(1.2, 2.2)))
    size = np.array(frame.image.shape[1::-1])
    window = np.minimum(np.rint(np.array([CROP_WIDTH * rng.uniform(0.87, 1.15), CROP_HEIGHT]) / scale), size)
    aim = rng.random()
    if aim < 0.2 and len(balls):
        anchor = balls[0]
    centre = rng.uniform(0, size) if aim > 0.8 else (anchor[:2] + anchor[2:]) / 2 + rng.uniform(-0.4, 0.4, 2) * window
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
