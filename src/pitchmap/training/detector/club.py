"""Teaching the detector small and overhead athletes, while it keeps to what it said on television.

The second half is Learning without Forgetting (Li and Hoiem, 2016).
"""

from typing import Self

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from pitchmap.core.arrays import Floats, Image, Ints
from pitchmap.core.errors import PitchmapError
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.decode import detect
from pitchmap.geometry.boxes import centres, extents, overlaps
from pitchmap.inference.network import Network
from pitchmap.synthetic.kits import Person, random_kit
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame
from pitchmap.training.detector.crops import CROP_HEIGHT, CROP_WIDTH, NO_ROLE, CropSampler
from pitchmap.training.detector.network import DetectorNetwork
from pitchmap.training.detector.task import DetectorTask, encode
from pitchmap.training.detector.teacher import departure
from pitchmap.training.feed import Batch, Sample
from pitchmap.training.pictures.augment import degrade, log_uniform, relight
from pitchmap.training.pictures.overhead import add_ball, add_figure, draw_ground, random_lights
from pitchmap.video.picture import Picture

SIZE = CROP_WIDTH, CROP_HEIGHT
SMALL_PX = 24  # the median athlete of a match that is filmed from afar
TELEVISION, REAL, DRAWN = 7, 7, 2  # crops in a batch
TELEVISION_WEIGHT, FALSE_WEIGHT = 3.0, 0.5
OVERHEAD = "drone"  # in a match's name
Crop = tuple[Image, Floats, Ints]


class SteadyDetector(DetectorNetwork):
    """Its batch norms keep television's statistics."""

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for layer in self.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.eval()
        return self


class ClubTask(DetectorTask):
    def __init__(self, frames: list[BoxedFrame], shipped: Network) -> None:
        self._small = [own for own in _by_match(frames) if _is_small(own)]
        small_matches = {own[0].match for own in self._small}
        television = [frame for frame in frames if frame.match not in small_matches]
        if not self._small or not television:
            raise PitchmapError(
                f"the small network needs a match with athletes under {SMALL_PX} px tall, and one without"
            )
        self.crops, self._shipped = CropSampler(television), shipped
        self._lures = {frame: _false_alarms(frame, shipped) for own in self._small for frame in own}

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        """Television comes first."""
        crops = [self.crops.sample(rng) for _ in range(TELEVISION)]
        for _ in range(REAL):
            frames = self._small[rng.integers(len(self._small))]
            frame = frames[rng.integers(len(frames))]
            crops.append(_real_crop(frame, self._lures[frame], rng))
        samples = [encode(*crop) for crop in (*crops, *(_drawn_crop(rng) for _ in range(DRAWN)))]
        (said,) = self._shipped(np.stack([sample["image"] for sample in samples[:TELEVISION]]))
        return [sample | {"shipped": said[min(row, TELEVISION - 1)]} for row, sample in enumerate(samples)]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        labelled = {name: values[TELEVISION:] for name, values in batch.items()}
        kept = departure(outputs[0][:TELEVISION], batch["shipped"][:TELEVISION])
        # The focal loss all but forgives a false alarm of 0.4, and a fixed camera makes the same one in every frame.
        logits, is_empty = outputs[0][TELEVISION:, 0], labelled["heat"][:, 0] < 0.01
        false = (functional.softplus(logits) * torch.sigmoid(logits) * is_empty).sum() / labelled["weight"].sum().clamp(
            min=8
        )
        own = super().losses((outputs[0][TELEVISION:],), labelled)
        return own | {"false": FALSE_WEIGHT * false, "television": TELEVISION_WEIGHT * kept}


def _false_alarms(frame: BoxedFrame, network: Network) -> Floats:
    """Their centres."""
    found = detect(Picture.of(frame.image), network, DEFAULTS.evidence)
    is_alone = overlaps(found.box, frame.athlete_boxes).max(axis=1) == 0
    return centres(found.box[is_alone & ~found.is_ball & (found.score > 0.25)])


def _by_match(frames: list[BoxedFrame]) -> list[list[BoxedFrame]]:
    with_athletes = [frame for frame in frames if (frame.label != BALL).any()]
    matches = sorted({frame.match for frame in with_athletes})
    return [[frame for frame in with_athletes if frame.match == match] for match in matches]


def _is_small(frames: list[BoxedFrame]) -> bool:
    return bool(np.median(extents(np.vstack([frame.athlete_boxes for frame in frames]))[:, 1]) < SMALL_PX)


def _real_crop(frame: BoxedFrame, lures: Floats, rng: np.random.Generator) -> Crop:
    """Around an athlete, around something that was taken for one, or anywhere."""
    is_overhead, size = OVERHEAD in frame.match, np.array(frame.image.shape[1::-1])
    scale = log_uniform(rng, 1, 2.4) if is_overhead else log_uniform(rng, 0.65, 1.7)
    # Publishers squeeze wide frames into squares.
    widen = rng.uniform(1, 1.8) if size[0] == size[1] and rng.random() < 0.35 else rng.uniform(0.9, 1.1)
    linear = np.diag([scale * widen * rng.choice([-1, 1]), scale])
    if is_overhead and rng.random() < 0.35:
        linear = np.linalg.matrix_power([[0, -1], [1, 0]], rng.integers(1, 4)) @ linear
    anchor = centres(frame.athlete_boxes[rng.integers(len(frame.athlete_boxes))])
    if len(lures) and rng.random() < 0.45:
        anchor = lures[rng.integers(len(lures))]
    middle = rng.uniform(0, size) if rng.random() < 0.15 else anchor + rng.uniform(-80, 80, 2) / scale
    shift = np.divide(SIZE, 2) - linear @ middle
    placing = np.column_stack([linear, shift + linear @ (0.5, 0.5) - 0.5])  # OpenCV counts from a pixel's centre
    image = cv2.warpAffine(frame.image, placing, SIZE, flags=cv2.INTER_LINEAR)
    box = np.sort(frame.box.reshape(-1, 2, 2) @ linear.T + shift, axis=1).reshape(-1, 4)
    label = np.where(frame.label == BALL, BALL, NO_ROLE)
    if is_overhead and rng.random() < 0.15:
        box, label = _with_figures(image, box, label, 15 * scale, rng)
    if rng.random() < 0.2:
        image = np.ascontiguousarray(image[..., ::-1])
    image = relight(image, rng, 0.7)
    return _in_view(degrade(image, rng, 1.5, 3) if rng.random() < 0.4 else image, box, label)


def _drawn_crop(rng: np.random.Generator) -> Crop:
    px_per_m = log_uniform(rng, 11, 42)
    image = draw_ground(SIZE, px_per_m, rng)
    box, label = _with_figures(image, np.zeros((0, 4)), np.zeros(0, int), px_per_m, rng)
    for spot in rng.uniform(0, SIZE, (rng.integers(3), 2)):
        box, label = np.vstack([box, add_ball(image, spot, px_per_m, rng)]), np.append(label, BALL)
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.02, 0.06) * px_per_m)
    return _in_view(degrade(relight(image, rng), rng, 2, 3), box, label)


def _with_figures(
    image: Image, box: Floats, label: Ints, px_per_m: float, rng: np.random.Generator
) -> tuple[Floats, Ints]:
    lights, lean, kits = random_lights(rng), rng.normal(0, 0.2, 2), (random_kit(rng), random_kit(rng))
    for spot in rng.uniform(0, SIZE, (rng.integers(2, 8), 2)):
        if (np.linalg.norm(centres(box) - spot, axis=1) > 0.6 * px_per_m).all():
            person = Person.random(rng, kits[rng.integers(2)])
            figure = add_figure(image, spot, person, px_per_m, lean, lights, rng)
            box, label = np.vstack([box, figure]), np.append(label, NO_ROLE)
    return box, label


def _in_view(image: Image, box: Floats, label: Ints) -> Crop:
    visible = np.clip(box, 0, SIZE * 2)
    shows = extents(visible).prod(axis=1) > 0.3 * extents(box).prod(axis=1)
    return image, visible[shows], label[shows]
