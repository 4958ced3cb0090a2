"""Moving a camera, and changing a pitch's size, until its markings lie on the lines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from pitchmap.calibration.snap import MOST_TURN, ProjectedMarkings
from pitchmap.core.arrays import Bools, Floats, resampled, unit
from pitchmap.core.settings import Settings
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import SAMPLE_SPACING, STANDARD_PITCH, Pitch
from pitchmap.mosaic.adjust import Adjusted, Errors, adjust
from pitchmap.mosaic.lines import SCAN_SPACING, Lines
from pitchmap.mosaic.scene import Scene

LINE_WIDTH_M, FAINTEST_PX, CLEAR_PX = 0.1, 0.1, 0.5
MOST_PX_PER_RANGE = (
    1500.0  # for a marking as long as the camera is far from the centre: one next to it proves no more than others
)
DIRECTION_PX = 25.0  # that a right angle between a marking and a line counts as
SHARED_ERROR = 2.5  # pixels: neighbouring points err alike
GROWTH_M = 0.05
SIZE_SHARE, AREA_SHARE = 0.15, 0.02  # by which real pitches differ from the usual one


@dataclass(frozen=True, eq=False)
class Fit:
    camera: Camera
    pitch: Pitch
    covariance: Floats


@dataclass(frozen=True, eq=False)
class Freedom:
    """What a fit may change."""

    prior: Camera
    spread: Floats  # the camera's deviations
    usual: Pitch
    sizes: Mapping[str, float]  # the deviation of each of the pitch's measures that is not known


def free_sizes(pitch: Pitch, settings: Settings) -> dict[str, float]:
    """The deviations of those of its measures that nobody gave and no law fixes."""
    if settings.markings:
        return {}
    given = {"length": settings.pitch_length, "width": settings.pitch_width}
    sizes = {name: SIZE_SHARE * getattr(pitch, name) for name, metres in given.items() if metres is None}
    if pitch.layout != STANDARD_PITCH.layout:
        # With a size, the pitch itself is the ruler.
        varying = ["penalty_depth", "penalty_half_width"] + ["circle_radius"] * (not sizes)
        sizes |= {name: AREA_SHARE * (1 if sizes else 5) * getattr(pitch, name) for name in varying}
    return sizes


class LineIndex:
    """Whether a marking has a line under it."""

    def __init__(self, scene: Scene, lines: Lines) -> None:
        self.scene, self.lines = scene, lines
        self._tree = KDTree(_with_directions(lines.pixel, lines.direction))

    def support(self, camera: Camera, xy: Floats, tangent: Floats, within_px: float) -> tuple[Floats, Floats]:
        """For points of markings: how much of each has a line under it, and how much should have but has not."""
        pixel = camera.to_pixels(xy)
        seen = self.scene.covers(pixel)
        pixel, along, across = (
            pixel[seen],
            *(
                camera.to_pixels(xy[seen] + 0.01 * way) - pixel[seen]
                for way in (tangent[seen], tangent[seen, ::-1] * (1, -1))
            ),
        )
        direction = unit(np.nan_to_num(along))
        px_per_m = np.linalg.norm(np.nan_to_num(along), axis=1) / 0.01
        length = SAMPLE_SPACING * np.minimum(px_per_m, MOST_PX_PER_RANGE / np.linalg.norm(camera.position))
        width_px = np.abs(_cross(direction, np.nan_to_num(across))) * LINE_WIDTH_M / 0.01
        is_hit = self._is_near(pixel, direction, within_px)
        found, missing = np.zeros((2, *seen.shape))
        found[seen] = length * is_hit
        missing[seen] = length * ~is_hit * np.clip((width_px - FAINTEST_PX) / (CLEAR_PX - FAINTEST_PX), 0, 1)
        return found, missing

    def _is_near(self, pixel: Floats, direction: Floats, within_px: float) -> Bools:
        apart, nearest = self._tree.query(
            _with_directions(pixel, direction), distance_upper_bound=within_px + 1.5 * SCAN_SPACING
        )
        if not len(self.lines):
            return np.isfinite(apart)
        nearest = np.where(np.isfinite(apart), nearest, 0)
        is_along = np.abs(_cross(direction, self.lines.direction[nearest])) < MOST_TURN
        return (
            np.isfinite(apart) & is_along & (np.abs(_cross(direction, self.lines.pixel[nearest] - pixel)) < within_px)
        )


def snapped(start: Fit, lines: Lines, freedom: Freedom, reaches: tuple[float, ...], also: Errors | None = None) -> Fit:
    """Match and fit in turn, each time within a shorter reach. `also` gives more errors, such as those of marks."""
    fit, spread = start, np.append(freedom.spread, [*freedom.sizes.values()])
    prior = Adjusted(freedom.prior, measures(freedom.usual, freedom.sizes))
    for reach in reaches:
        errors = _line_errors(fit, lines, reach, freedom.sizes, also)
        found = adjust(Adjusted(fit.camera, measures(fit.pitch, freedom.sizes)), errors, spread, prior, 2, 1.0)
        fit = Fit(found.camera, resized(fit.pitch, freedom.sizes, found.others), found.covariance)
    return fit


def measures(pitch: Pitch, names: Mapping[str, float]) -> Floats:
    return np.array([getattr(pitch, name) for name in names], float)


def resized(pitch: Pitch, names: Iterable[str], metres: Floats | list[float]) -> Pitch:
    changes: dict[str, Any] = dict(zip(names, np.maximum(metres, 1).tolist(), strict=True))
    return replace(pitch, **changes) if changes else pitch


def _line_errors(fit: Fit, lines: Lines, reach: float, sizes: Mapping[str, float], also: Errors | None) -> Errors:
    markings = ProjectedMarkings.seen_by(fit.camera, fit.pitch, reach)
    matched, nearest = markings.match(lines, reach)
    samples, pixel, direction = markings.samples[nearest], lines.pixel[matched], markings.direction[nearest]
    beyond = ((pixel - markings.pixel[nearest]) * direction).sum(axis=1) / markings.length[nearest]
    xy = samples.xy + samples.tangent * SAMPLE_SPACING * beyond.clip(-1, 1)[:, None]
    now, growth = measures(fit.pitch, sizes), _growth(fit.pitch, sizes)
    growth = (
        growth[KDTree(fit.pitch.samples.xy).query(samples.xy)[1]]
        if sizes and len(xy)
        else np.zeros((len(xy), 2, len(sizes)))
    )

    def errors(camera: Camera, metres: Floats) -> Floats:
        aside = _cross(direction, camera.to_pixels(xy + growth @ (metres - now)) - pixel) / max(SHARED_ERROR, reach / 2)
        return np.append(aside, also(camera, metres)) if also else aside

    return errors


def _growth(pitch: Pitch, sizes: Mapping[str, float]) -> Floats:
    """(samples, 2, sizes): how each point of the markings moves with each measure."""
    moves = np.zeros((len(pitch.samples), 2, len(sizes)))
    for column, name in enumerate(sizes):
        grown = replace(pitch, **{name: getattr(pitch, name) + GROWTH_M}).markings
        pairs = [(points, grown.get(marking, points)) for marking, points in pitch.markings.items()]
        same = [resampled(np.linspace(0, 1, len(old)), np.linspace(0, 1, len(new)), new) for old, new in pairs]
        moves[..., column] = (np.vstack(same) - pitch.samples.xy) / GROWTH_M
    return moves


def _with_directions(pixel: Floats, direction: Floats) -> Floats:
    doubled = (direction @ (1, 1j)) ** 2 * DIRECTION_PX / 2
    return np.column_stack([pixel, doubled.real, doubled.imag])


def _cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
