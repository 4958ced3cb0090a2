"""The pitch's markings and keypoints. Metres from the centre spot; +x is right and +y is toward the main camera."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, unit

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
    """A layout: the size, the markings, the goals and the players a side. The defaults are those of the Laws.

    A marking whose radius or depth is 0 is not there.
    """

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
    arc_radius: float = 9.15  # around the penalty spot
    round_area: bool = False  # two quarter circles, joined by a straight line if the area is wide enough for one
    layout: str = "11v11"

    @property
    def arc_half_width(self) -> float:
        return float(np.sqrt(max(self.arc_radius**2 - (self.penalty_depth - self.spot_depth) ** 2, 0)))

    @property
    def half_size(self) -> Floats:
        return np.array([self.length, self.width]) / 2

    def contains(self, xy: Floats, margin: float = 0.0) -> Bools:
        return np.all(np.abs(xy) <= self.half_size + margin, axis=-1)

    def in_penalty_area(self, xy: Floats) -> Bools:
        depth, aside = self.length / 2 - np.abs(xy[..., 0]), np.abs(xy[..., 1])
        if self.round_area:
            return np.hypot(np.maximum(depth, 0), np.maximum(aside - self._straight_half, 0)) < self.penalty_depth
        return (depth < self.penalty_depth) & (aside < self.penalty_half_width)

    @property
    def _straight_half(self) -> float:
        """Of the penalty area's front."""
        return max(self.penalty_half_width - self.penalty_depth * self.round_area, 0)

    def on_a_spot(self, xy: Floats) -> Bools:
        """The centre and penalty spots, which look much like a ball."""
        spots = np.array([[-1, 0], [0, 0], [1, 0]]) * (self.length / 2 - self.spot_depth)
        return (np.linalg.norm(xy[..., None, :] - spots, axis=-1) < 0.7).any(axis=-1)

    def svg_path(self) -> str:
        """The markings, for pages."""
        curved = {name: np.ptp(points, axis=0).min() > 1e-6 for name, points in self.markings.items()}
        lines = (np.vstack([p[: -1 : 4 if curved[name] else len(p)], p[-1]]) for name, p in self.markings.items())
        return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) for line in lines)

    @cached_property
    def markings(self) -> dict[str, Floats]:
        """Each painted line as closely spaced points. The order is that of the pitch network's line maps."""
        goal_x, touch_y = self.half_size
        lines = {f"{side}_touchline": _straight((-goal_x, s * touch_y), (goal_x, s * touch_y)) for side, s in SIDES}
        lines["halfway_line"] = _straight((0, -touch_y), (0, touch_y))
        if self.circle_radius:
            lines["centre_circle"] = _arc((0, 0), self.circle_radius, -np.pi, np.pi)
        for end, e in ENDS:
            lines |= {f"{end}_{name}": points * (e, 1) for name, points in self._right_end().items()}
        return lines

    def _right_end(self) -> dict[str, Floats]:
        goal_x, touch_y = self.half_size
        lines = {"goal_line": _straight((goal_x, -touch_y), (goal_x, touch_y))}
        for area, depth, half, is_round in (
            ("penalty_area", self.penalty_depth, self._straight_half, self.round_area),
            ("goal_area", self.goal_area_depth, self.goal_area_half_width, False),
        ):
            if depth and half > SAMPLE_SPACING:
                lines[f"{area}_front"] = _straight((goal_x - depth, -half), (goal_x - depth, half))
            for side, s in SIDES if depth else ():
                lines[f"{area}_{side}"] = (
                    _arc((goal_x, s * half), depth, 0, s * np.pi / 2)
                    if is_round
                    else _straight((goal_x - depth, s * half), (goal_x, s * half))
                )
        if self.arc_half_width > SAMPLE_SPACING:
            half_angle = float(np.arcsin(self.arc_half_width / self.arc_radius))
            lines["arc"] = _arc((goal_x - self.spot_depth, 0), self.arc_radius, -half_angle, half_angle)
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
        """Named points where markings meet, and along them. A full pitch has 74, in the order of the network's."""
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
            "arc": spot_x - self.arc_radius,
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
        lacks = {
            "circle": not self.circle_radius,
            "arc": not self.arc_half_width,
            "goal_area": not self.goal_area_depth,
            "penalty_area": not self.penalty_depth,
            "penalty_area_side": not self.goal_area_depth or self.round_area,
            "penalty_area_corner": self.round_area,
            "penalty_area_front": self.round_area,
        }
        return {name: xy for name, xy in points.items() if not any(lacks[part] for part in lacks if part in name)}

    @cached_property
    def keypoint_xy(self) -> Floats:
        return np.array(list(self.keypoints.values()))


def _straight(start: tuple[float, float], end: tuple[float, float]) -> Floats:
    return np.linspace(start, end, round(np.hypot(*np.subtract(end, start)) / SAMPLE_SPACING) + 1)


def _arc(centre: tuple[float, float], radius: float, first: float, last: float) -> Floats:
    """Angles count from the left of the centre, toward +y."""
    angles = np.linspace(first, last, round(abs(last - first) * radius / SAMPLE_SPACING) + 1)
    return np.column_stack([-np.cos(angles), np.sin(angles)]) * radius + centre


STANDARD_PITCH = Pitch()
