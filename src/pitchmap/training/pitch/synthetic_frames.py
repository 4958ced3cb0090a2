"""Rendered grounds seen from the camera positions that real labelled frames lack."""

from collections.abc import Iterator

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.synthetic.figures import Figure, stand
from pitchmap.synthetic.kits import Person, kit_colour, random_kit
from pitchmap.synthetic.stadium import Stadium
from pitchmap.synthetic.textures import GRASS_PX_PER_M, WALL_EXTENT_M, WALL_PX_PER_M, grass_texture, wall_texture
from pitchmap.training.data.calibrated_frames import CalibratedFrame
from pitchmap.training.pictures.augment import log_uniform
from pitchmap.video import drawing

SIZE = (768, 432)
VIEWS_PER_GROUND = 10
RENDERED = "synthetic"


def random_camera(rng: np.random.Generator) -> Camera:
    target = rng.uniform((-50, -26), (50, 20))
    span = log_uniform(rng, 24, 85)  # metres across the picture at the target
    kind = rng.random()
    if kind < 0.3:  # a main camera, from a low gantry to a high one
        y = rng.uniform(43, 85)
        position = np.array([rng.normal(0, 3), y, -y * log_uniform(rng, 0.13, 0.42)])
    elif kind < 0.48:  # a mast by the touchline
        position = np.array([rng.normal(0, 10), rng.uniform(37, 50), -rng.uniform(3, 10)])
    elif kind < 0.82:  # the paper's ranges
        position = rng.uniform((-60, 40, -40), (60, 110, -10))
        span = max(span, 35)
    else:  # the pitch looks the same from both ends, so an end camera always counts as behind the left goal
        position = np.array([-rng.uniform(62, 100), rng.normal(0, 5), -rng.uniform(8, 40)])
        target, span = rng.uniform((-42, -10), (30, 10)), rng.uniform(45, 110)
    distance = np.linalg.norm(position - (*target, 0))
    focal = max(SIZE[0] * distance / span, 0.45 * SIZE[0])
    return Camera.looking_at(position, target, float(focal), SIZE, rng.normal(0, 0.008))


def real_wall(frame: CalibratedFrame) -> Image | None:
    """The boards and crowd behind a frame's far touchline, seen square on."""
    camera, y = frame.camera, -38.5
    ends = camera.to_pitch(np.array([[0.1, 0.5], [0.9, 0.5]]) * camera.size)
    x = camera.position[0] + (ends[:, 0] - camera.position[0]) * (y - camera.position[1]) / (
        ends[:, 1] - camera.position[1]
    )
    across = np.arange(max(np.nan_to_num(x[0]), -52), min(np.nan_to_num(x[1]), 52), 1 / WALL_PX_PER_M)
    up = np.arange(-WALL_EXTENT_M[1], 0, 1 / WALL_PX_PER_M)
    if len(across) < 20 * WALL_PX_PER_M:
        return None
    pixels = camera.to_pixels(np.stack(np.broadcast_arrays(across[None, :], y, up[:, None]), axis=-1))
    pixels = pixels[camera.shows(pixels).all(axis=1)].astype(np.float32)
    return (
        cv2.remap(frame.image, pixels[..., 0], pixels[..., 1], cv2.INTER_LINEAR)
        if len(pixels) > 4 * WALL_PX_PER_M
        else None
    )


def synthetic_frames(real: list[CalibratedFrame], count: int, rng: np.random.Generator) -> Iterator[CalibratedFrame]:
    for _ in range(count // VIEWS_PER_GROUND):
        stadium = _random_stadium(real, rng)
        kits = random_kit(rng), random_kit(rng)
        sprites = [Figure(Person.random(rng, kits[i % 2])).sprite(*rng.uniform(0, (7, 7, 1))) for i in range(8)]
        for _ in range(VIEWS_PER_GROUND):
            camera = random_camera(rng)
            image = stadium.draw(camera)
            if rng.random() < 0.12:
                _add_other_lines(image, camera, rng)
            spots = camera.to_pitch(camera.centre) + rng.normal(0, rng.uniform(5, 20), (20, 2))
            for index, xy in enumerate(spots[stadium.pitch.contains(spots, 2)]):
                stand(image, camera, xy, sprites[index % len(sprites)])
            yield CalibratedFrame(cv2.GaussianBlur(image, (3, 3), 0.5), camera, RENDERED, stadium.pitch)


def _random_stadium(real: list[CalibratedFrame], rng: np.random.Generator) -> Stadium:
    walls = (real_wall(real[index]) for index in rng.integers(len(real), size=10 if rng.random() < 0.7 else 0))
    wall = next((wall for wall in walls if wall is not None), None)
    pitch = Pitch() if rng.random() < 0.7 else Pitch(rng.uniform(94, 110), rng.uniform(58, 73))
    grass = grass_texture(rng)
    run_off = log_uniform(rng, 2.5, 9)
    if rng.random() < 0.3:  # a track or a strip of another surface around the grass
        margin = np.array(grass.shape[:2]) // 2 - (pitch.half_size[::-1] + rng.uniform(1.5, 3)) * GRASS_PX_PER_M
        inner = np.s_[int(margin[0]) : -int(margin[0]), int(margin[1]) : -int(margin[1])]
        surround = cv2.addWeighted(grass, 0.4, np.full_like(grass, kit_colour(rng).clip(0, 200)), 0.5, 0)
        surround[inner] = grass[inner]
        grass = surround
    wall = wall_texture(rng, crowded=rng.random() < 0.35) if wall is None else wall
    return Stadium(pitch, grass, wall, run_off, rng.uniform(0.4, 1))


def _add_other_lines(image: Image, camera: Camera, rng: np.random.Generator) -> None:
    """Another sport's markings."""
    colour = ((200, 190, 70), (70, 110, 190), (180, 80, 70))[rng.integers(3)]
    for _ in range(rng.integers(1, 4)):
        (left, right), (far, near) = np.sort(rng.uniform(-52, 52, 2)), np.sort(rng.uniform(-34, 34, 2))
        drawing.stroke(
            image,
            camera.to_pixels(np.array([[left, far], [right, far], [right, near], [left, near], [left, far]])),
            colour,
        )
