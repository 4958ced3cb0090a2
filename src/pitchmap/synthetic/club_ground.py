"""A club's ground: any layout, among other sports' lines, on grass, turf or a hall's floor, seen through any lens."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.layouts import LAYOUTS
from pitchmap.geometry.pitch import Pitch
from pitchmap.synthetic.stadium import draw_goal, line_coverage
from pitchmap.synthetic.textures import GRASS_PX_PER_M, grass_texture, noise, wall_texture

WHITE, YELLOW, RED, BLUE, BLACK = (240, 240, 235), (235, 215, 50), (205, 50, 40), (40, 80, 200), (25, 25, 25)
FLOORS = (190, 150, 100), (60, 110, 175), (175, 95, 60)
RAY_SPACING = 4  # pixels between the rays that are cast; the rest are interpolated
HORIZON_PX_PER_RADIAN = 700


@dataclass(frozen=True, eq=False)
class ClubGround:
    pitch: Pitch
    surface: Image
    horizon: Image  # all the way around
    paints: list[tuple[tuple[int, int, int], list[Floats]]]  # each colour's lines; the pitch's own come last

    @classmethod
    def random(cls, rng: np.random.Generator, usual: Pitch) -> ClubGround:
        pitch = replace(
            usual,
            length=round(usual.length * rng.uniform(0.9, 1.05), 1),
            width=round(usual.width * rng.uniform(0.9, 1.05), 1),
        )
        indoors = pitch.layout == "futsal"
        surface = grass_texture(rng, FLOORS[rng.integers(len(FLOORS))] if indoors else None)
        own = WHITE if rng.random() < 0.6 else (YELLOW, RED, BLUE)[rng.integers(1 if indoors else 3)]
        others = [colour for colour in (WHITE, YELLOW, RED, BLUE, BLACK) if colour != own]
        paints = [(others[index], _other_sport(rng, pitch)) for index in rng.permutation(4)[: rng.integers(3)]]
        return cls(pitch, surface, _horizon(rng), [*paints, (own, [*pitch.markings.values()])])

    def draw(self, camera: Camera) -> Image:
        coarse = [-(-side // RAY_SPACING) for side in camera.size]
        rays = camera.rays(camera.grid(*coarse)).astype(np.float32)
        far_m = float(np.hypot(*self.pitch.half_size)) + 45
        reach = np.minimum(-camera.position[2] / np.maximum(rays[..., 2], 1e-4), 3 * far_m)
        ground = camera.position[:2] + rays[..., :2] * reach[..., None]
        on_surface = ground * GRASS_PX_PER_M + np.array(self.surface.shape[1::-1]) / 2
        canvas = _sampled(self.surface, on_surface, camera, cv2.BORDER_REFLECT)
        for colour, lines in self.paints:
            coverage = line_coverage(camera, lines, 0.9)
            rows, columns = np.nonzero(coverage)
            share = coverage[rows, columns, None] / 255
            canvas[rows, columns] = canvas[rows, columns] * (1 - share) + share * colour
        above = -camera.position[2] / far_m - rays[..., 2] / np.maximum(np.hypot(rays[..., 0], rays[..., 1]), 1e-4)
        if (above > 0).any():
            around = np.arctan2(rays[..., 0], -rays[..., 1]) + np.pi
            on_horizon = np.dstack([around, -above]) * HORIZON_PX_PER_RADIAN + (0, len(self.horizon))
            is_beyond = cv2.resize(above.astype(np.float32), camera.size) > 0
            cv2.copyTo(
                _sampled(self.horizon, on_horizon, camera, cv2.BORDER_REPLICATE), is_beyond.view(np.uint8), canvas
            )
        for end in (-1, 1):
            draw_goal(canvas, camera, self.pitch, end)
        return canvas


def _sampled(texture: Image, texels: Floats, camera: Camera, border: int) -> Image:
    fine = cv2.resize(texels.clip(-3e4, 3e4).astype(np.float32), camera.size)
    return cv2.remap(texture, fine, None, cv2.INTER_LINEAR, borderMode=border)


def _horizon(rng: np.random.Generator) -> Image:
    """Trees, sky and buildings that never repeat."""
    width = round(2 * np.pi * HORIZON_PX_PER_RADIAN)
    scenery = np.hstack([wall_texture(rng, crowded=False) for _ in range(6)])[:, :width]
    for left in rng.integers(width, size=25):
        top, colour = int(rng.integers(120, 200)), rng.uniform(60, 200) + rng.normal(0, 15, 3)
        scenery[top:, left : left + rng.integers(5, 70)] = colour.clip(0, 255)
    return (scenery * (1 + 0.06 * noise(rng, scenery.shape[1::-1], 5))[..., None]).clip(0, 255).astype(np.uint8)


def _other_sport(rng: np.random.Generator, pitch: Pitch) -> list[Floats]:
    """Another football pitch that lies across this one or around it, or a court with lines across and half circles."""
    if rng.random() < 0.4:
        other = LAYOUTS[rng.choice([0, 3]) if pitch.players_a_side in (5, 9) else 3 * (pitch.players_a_side == 11)]
        shift = (rng.choice([-1, 1]) * other.length / 4, 0) if other.length > pitch.length else (0, pitch.length / 4)
        return [(points + shift)[:, ::-1] for points in other.markings.values()]
    length, width = 2 * pitch.half_size * rng.uniform(0.55, 1.2, 2)
    radius = width * rng.uniform(0.2, 0.3)
    court = Pitch(length, width, 0, radius, radius + 1, 0, arc_radius=0, round_area=True)
    across = [court.markings["halfway_line"] + (x * length, 0) for x in (-0.23, 0.23)]
    off_centre = rng.uniform(-3, 3, 2) * (rng.random() < 0.5)
    return [points + off_centre for points in (*court.markings.values(), *across)]
