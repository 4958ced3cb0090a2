"""The pitch's markings and keypoints. Metres from the centre spot; +x is right and +y is toward the main camera."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, unit
from pitchmap.core.settings import Settings

SAMPLE_SPACING = 0.25

ENDS = (("left", -1), ("right", 1))
SIDES = (("far", -1), ("near", 1))


@dataclass(frozen=True, eq=False)
class MarkingSamples(Rows):
    xy: Floats  # (n, 2)
    tangent: Floats  # (n, 2), unit length
    marking: Ints  # (n,) into Pitch.markings


@dataclass(frozen=True)
class Pitch:
    """A layout: the size, the markings, the goals and the players a side. The defaults are those of the Laws."""

    length: float = 105.0
    width: float = 68.0
    circle_radius: float = 9.15
    penalty_depth: float = 16.5
    penalty_half_width: float = 20.16
    goal_area_depth: float = 5.5
    goal_area_half_width: float = 9.16
    spot_depth: float = 11.0
    goal_half_width: float = 3.66
    goal_height: float = 2.44
    players_a_side: int = 11

    @property
    def arc_half_width(self) -> float:
        return float(np.sqrt(self.circle_radius**2 - (self.penalty_depth - self.spot_depth) ** 2))

    @property
    def half_size(self) -> Floats:
        return np.array([self.length, self.width]) / 2

    def contains(self, xy: Floats, margin: float = 0.0) -> Bools:
        return np.all(np.abs(xy) <= self.half_size + margin, axis=-1)

    def in_penalty_area(self, xy: Floats) -> Bools:
        return (np.abs(xy[..., 0]) > self.length / 2 - self.penalty_depth) & (
            np.abs(xy[..., 1]) < self.penalty_half_width
        )

    def on_a_spot(self, xy: Floats) -> Bools:
        """The centre and penalty spots, which look much like a ball."""
        spots = np.array([[-1, 0], [0, 0], [1, 0]]) * (self.length / 2 - self.spot_depth)
        return (np.linalg.norm(xy[..., None, :] - spots, axis=-1) < 0.7).any(axis=-1)

    def svg_path(self) -> str:
        """The markings, for pages."""
        curved = {name: "circle" in name or "arc" in name for name in self.markings}
        lines = (np.vstack([p[: -1 : 4 if curved[name] else len(p)], p[-1]]) for name, p in self.markings.items())
        return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) for line in lines)

    @cached_property
    def markings(self) -> dict[str, Floats]:
        """Each painted line as closely spaced points. The order is that of the pitch network's line maps."""
        goal_x, touch_y = self.half_size
        lines = {f"{side}_touchline": _straight((-goal_x, s * touch_y), (goal_x, s * touch_y)) for side, s in SIDES}
        lines["halfway_line"] = _straight((0, -touch_y), (0, touch_y))
        lines["centre_circle"] = _arc(0, self.circle_radius, np.pi)
        for end, e in ENDS:
            right = {"goal_line": _straight((goal_x, -touch_y), (goal_x, touch_y))}
            for area, depth, half in (
                ("penalty_area", self.penalty_depth, self.penalty_half_width),
                ("goal_area", self.goal_area_depth, self.goal_area_half_width),
            ):
                right[f"{area}_front"] = _straight((goal_x - depth, -half), (goal_x - depth, half))
                for side, s in SIDES:
                    right[f"{area}_{side}"] = _straight((goal_x - depth, s * half), (goal_x, s * half))
            right["arc"] = _arc(
                goal_x - self.spot_depth, self.circle_radius, float(np.arcsin(self.arc_half_width / self.circle_radius))
            )
            lines |= {f"{end}_{name}": points * (e, 1) for name, points in right.items()}
        return lines

    @cached_property
    def samples(self) -> MarkingSamples:
        return MarkingSamples.concatenate(
            [
                MarkingSamples(points, unit(np.gradient(points, axis=0)), np.full(len(points), index))
                for index, points in enumerate(self.markings.values())
            ]
        )

    @cached_property
    def keypoints(self) -> dict[str, tuple[float, float]]:
        """74 named points: where markings meet, and points along them. In the order of the network's heatmaps."""
        goal_x, touch_y = self.length / 2, self.width / 2
        penalty_x, goal_area_x, spot_x = (
            goal_x - self.penalty_depth,
            goal_x - self.goal_area_depth,
            goal_x - self.spot_depth,
        )
        points = {"centre_spot": (0.0, 0.0), "halfway_near_wing": (0.0, (self.penalty_half_width + touch_y) / 2)}
        for side, s in SIDES:
            points[f"halfway_{side}_touchline"] = (0.0, s * touch_y)
            points[f"halfway_{side}_channel"] = (0.0, s * self.penalty_half_width)
            points[f"halfway_{side}_circle"] = (0.0, s * self.circle_radius)
        on_axis = {
            "circle": self.circle_radius,
            "arc": spot_x - self.circle_radius,
            "penalty_area_middle": penalty_x,
            "penalty_spot": spot_x,
            "goal_area_middle": goal_area_x,
        }
        paired = {
            "corner": (goal_x, touch_y),
            "post": (goal_x, self.goal_half_width),
            "penalty_area_corner": (penalty_x, self.penalty_half_width),
            "penalty_area_base": (goal_x, self.penalty_half_width),
            "penalty_area_side": (goal_area_x, self.penalty_half_width),
            "penalty_area_front": (penalty_x, (self.arc_half_width + self.penalty_half_width) / 2),
            "goal_area_corner": (goal_area_x, self.goal_area_half_width),
            "goal_area_base": (goal_x, self.goal_area_half_width),
            "arc_end": (penalty_x, self.arc_half_width),
            "circle_diagonal": (self.circle_radius / 2**0.5, self.circle_radius / 2**0.5),
            "touchline_at_circle": (self.circle_radius, touch_y),
            "touchline_at_midfield": ((self.circle_radius + penalty_x) / 2, touch_y),
            "touchline_at_penalty_area": (penalty_x, touch_y),
            "touchline_at_goal_area": (goal_area_x, touch_y),
        }
        for end, e in ENDS:
            points |= {f"{end}_{name}": (e * x, 0.0) for name, x in on_axis.items()}
            for side, s in SIDES:
                points |= {f"{end}_{side}_{name}": (e * x, s * y) for name, (x, y) in paired.items()}
        return points

    @cached_property
    def keypoint_xy(self) -> Floats:
        return np.array(list(self.keypoints.values()))


def _straight(start: tuple[float, float], end: tuple[float, float]) -> Floats:
    return np.linspace(start, end, round(np.hypot(*np.subtract(end, start)) / SAMPLE_SPACING) + 1)


def _arc(centre_x: float, radius: float, half_angle: float) -> Floats:
    """An arc that bulges to the left of its centre."""
    angles = np.linspace(-half_angle, half_angle, round(2 * half_angle * radius / SAMPLE_SPACING) + 1)
    return np.column_stack([centre_x - radius * np.cos(angles), radius * np.sin(angles)])


STANDARD_PITCH = Pitch()


_pitch_of_size = lru_cache(16)(Pitch)  # a pitch works its markings out once


def pitch_of(settings: Settings) -> Pitch:
    """As given, or the standard one."""
    return _pitch_of_size(settings.pitch_length or Pitch.length, settings.pitch_width or Pitch.width)
