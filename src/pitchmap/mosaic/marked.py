"""The pitch in a mosaic, from a few points that a user marked in any of its frames."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import ANGLES, PAN, PARAMETER_COUNT, POSITION, TILT, Camera, Size, Z
from pitchmap.geometry.layouts import possible_pitches
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.mosaic.adjust import Adjusted, Errors, adjust, deviations, stepped
from pitchmap.mosaic.fitting import Fit, Freedom, LineIndex, free_sizes, measures, resized, snapped
from pitchmap.mosaic.judging import LEAST_PAINTED, Candidate, judged, sized
from pitchmap.mosaic.level import LEAST_PEOPLE, STEEP, direction_errors, height_errors, levellings, on_the_ground
from pitchmap.mosaic.lines import SAME_BOLD_COLOUR
from pitchmap.mosaic.links import mapped
from pitchmap.mosaic.scene import Scene
from pitchmap.mosaic.stitch import Mosaic, any_lens
from pitchmap.state.guidance import Marks

CLICK_PX, LOWEST_M = 2.5, 1.0
ROUGHLY_ALONG = 8.0  # standard deviations
GOAL_SHARE = 0.3  # by which portable goals differ from those that are advised
END_FROM_THE_MIDDLE = 0.3  # of the pitch's length
FULL_PITCH_ODDS = 3.0  # log odds, where no layout is named
TILTS, MOST_PEOPLE, SCENE_WEIGHT = np.radians([85, 70, 45, 5]), 60, 0.5


@dataclass(frozen=True, eq=False)
class Points:
    """Marks in the mosaic, which may stretch the frames that they were made in."""

    names: list[str]
    pixel: Floats
    to_own_pixels: Floats  # (n, 2, 2), for small offsets

    @classmethod
    def of(cls, marks: Marks, in_mosaic: Callable[[Floats, int], Floats], scale: float = 1) -> Points:
        """`scale` takes the marks' pixels to those that `in_mosaic` is given."""
        beside = np.vstack([np.zeros(2), np.eye(2)])
        moved = np.array(
            [
                in_mosaic(beside + np.multiply(pixel, scale), marks.frame_of(name))
                for name, pixel in marks.points.items()
            ]
        )
        return cls(
            [*marks.points], moved[:, 0], np.linalg.inv(np.nan_to_num(moved[:, 1:] - moved[:, :1]) + 1e-9 * np.eye(2))
        )

    def on(self, pitch: Pitch) -> Floats:
        return np.array([pitch.keypoints.get(name, (np.nan, np.nan)) for name in self.names])

    def offsets_px(self, camera: Camera, xy: Floats) -> Floats:
        return ((camera.to_pixels(xy) - self.pixel)[:, None] @ self.to_own_pixels)[:, 0]

    def misfit_px(self, fit: Fit) -> Floats:
        return np.nan_to_num(np.linalg.norm(self.offsets_px(fit.camera, self.on(fit.pitch)), axis=1), nan=np.inf)

    def agreement(self, fit: Fit) -> float:
        """Near 1 if the marks are met within a click's error. A lens of a kind that no camera here has leaves more."""
        return float(1 / (1 + (self.misfit_px(fit).max() / (3 * CLICK_PX)) ** 4))


def in_the_mosaic(pixel: Floats, frame: int, mosaic: Mosaic, evidence: EvidenceStore) -> Floats:
    """Flow carries a pixel of any frame to the nearest snapshot."""
    index = bisect_left(range(len(evidence)), frame, key=lambda own: evidence[own].frame)
    if index == len(evidence):
        raise PitchmapError(f"a landmark is in frame {frame}, but the last frame is {len(evidence.times) - 1}")
    if evidence[index].frame > frame and (to_before := evidence[index].flow.to_before()) is not None:
        share = (evidence[index].frame - frame) / (evidence[index].frame - evidence[index - 1].frame)
        pixel = pixel - share * (mapped(to_before, pixel) - pixel)
    for snapshot in sorted(mosaic.links, key=lambda own: abs(own - index))[:2]:
        steps = [evidence[own].flow.to_before() for own in range(max(index, snapshot), min(index, snapshot), -1)]
        unbroken = [step for step in steps[::-1] if step is not None]
        if len(unbroken) == len(steps):
            back = reduce(np.matmul, unbroken, np.eye(3))
            return mosaic.from_snapshot(snapshot, mapped(back if snapshot < index else np.linalg.inv(back), pixel))
    raise PitchmapError(f"frame {frame} cannot be joined to the rest of the video: mark its landmarks in another frame")


def through_marks(
    points: Points, starts: list[tuple[Camera, Floats]], settings: Settings, scene: Scene | None
) -> list[tuple[Fit, Freedom]]:
    """For each pitch that has these points, the camera that puts them nearest to their pixels.

    `starts` are roughly level, and come with their lenses' deviations.
    """
    fits = []
    for usual in (pitch for pitch in possible_pitches(settings) if np.isfinite(points.on(pitch)).all()):
        sizes, tried = free_sizes(usual, settings), []
        if usual.layout not in (STANDARD_PITCH.layout, "own") and any("post" in name for name in points.names):
            sizes["goal_half_width"] = GOAL_SHARE * usual.goal_half_width
        for level, spread in starts:
            if start := _placed(level, points.pixel, points.on(usual)):
                freedom = Freedom(start, spread + deviations(100, 0), usual, sizes)
                errors, every = (
                    _errors(points, start, usual, sizes, scene),
                    np.append(freedom.spread, [*sizes.values()]),
                )
                prior = found = Adjusted(start, measures(usual, sizes))
                for tolerance in (20, 4):
                    found = adjust(found, errors, every, prior, 7, tolerance)
                tried.append(
                    (found.cost, Fit(found.camera, resized(usual, sizes, found.others), found.covariance), freedom)
                )
        fits += [min(tried, key=lambda own: own[0])[1:]] if tried else []
    return fits


def fit_some_lens(marks: Marks, size: Size, settings: Settings) -> bool:
    """Whether marks in one picture suit a wide lens, or a pitch of a likely size."""
    most_px, points = settings.thresholds.camera.most_landmark_misfit * max(size), Points.of(marks, lambda own, _: own)
    return any(
        points.misfit_px(fit).max() <= most_px / 2
        and np.allclose(fit.pitch.half_size, freedom.usual.half_size, rtol=0.3)
        for fit, freedom in through_marks(points, _tilted(any_lens(size, size)), settings, None)
    )


def _tilted(lenses: list[tuple[Camera, Floats]]) -> list[tuple[Camera, Floats]]:
    about_its_rows = np.eye(PARAMETER_COUNT)[ANGLES.start]
    return [(stepped(lens, about_its_rows * (tilt - np.pi / 2)), spread) for lens, spread in lenses for tilt in TILTS]


def marked_pitch(points: Points, mosaic: Mosaic, scene: Scene, settings: Settings) -> Candidate | None:
    """Moved onto the lines, as far as the marks allow. None if no camera fits them."""
    most_px, candidates = settings.thresholds.camera.most_landmark_misfit * max(mosaic.picture_size), []
    starts = [(level.camera, spread) for level, spread in levellings(mosaic, scene)[:3]] + _tilted(mosaic.lenses()[:1])
    for fit, freedom in through_marks(points, starts, settings, scene):
        if points.misfit_px(fit).max() > most_px or -fit.camera.position[Z] < LOWEST_M:
            continue
        index = _own_lines(fit, scene)
        marks, fits = _errors(points, fit.camera, fit.pitch, freedom.sizes, scene), [fit]
        near = snapped(fit, index.lines, freedom, (20, 12, 8), marks)
        # The marks may leave the length or the width open.
        for pitch in {near.pitch, sized(near.camera, near.pitch, index, settings, 4.0)}:
            if points.misfit_px(replace(near, pitch=pitch)).max() <= most_px:
                fits.append(snapped(replace(near, pitch=pitch), index.lines, freedom, (6, 4, 3), marks))
        for own in (own for own in fits if points.misfit_px(own).max() <= most_px):
            candidate = judged(own, freedom.usual, index, 2.0)
            if own is not fit and candidate.covered < LEAST_PAINTED:
                continue  # the pitch is marked by cones, and those lines are another's
            by_marks = -0.5 * ((points.misfit_px(own) / CLICK_PX) ** 2).sum()
            by_default = FULL_PITCH_ODDS * (own.pitch.layout == STANDARD_PITCH.layout)
            candidates.append(replace(candidate, prior=candidate.prior + by_marks + by_default))
    best_score = max((one.score for one in candidates), default=0)
    return max(candidates, key=lambda one: one.odds(best_score), default=None)


def trust_beyond_the_marks(points: Points, fit: Fit, scene: Scene) -> float:
    """From 0 to 1. At an end with no mark, only the lines across the pitch say that the lens is right there too."""
    samples, trust = fit.pitch.samples, 1.0
    found, missing = _own_lines(fit, scene).support(fit.camera, samples.xy, samples.tangent, 2.0)
    runs_across = np.abs(samples.tangent[:, 1]) > np.abs(samples.tangent[:, 0])
    for end in (-1, 1):
        begins_at = END_FROM_THE_MIDDLE * fit.pitch.length
        if not (end * points.on(fit.pitch)[:, 0] > begins_at).any():
            own = runs_across & (end * samples.xy[:, 0] > begins_at)
            missed = missing[own].sum() / (found[own].sum() + missing[own].sum() + 1)
            trust = min(trust, float(1 - missed) ** 2)  # some are met by chance, however wrong the lens
    return trust


def _own_lines(fit: Fit, scene: Scene) -> LineIndex:
    """Those of the colour that the marked pitch lies on best."""
    lines = on_the_ground(fit.camera, scene.lines)
    choices, rest = list[LineIndex](), lines
    while len(rest) > 20 and len(choices) < 5:
        colour = rest.colour[(rest.colour[:: len(rest) // 50 + 1] @ rest.colour.T > 0.9).sum(axis=0).argmax()]
        choices.append(LineIndex(scene, lines.coloured_like(colour)))
        rest = rest[rest.colour @ colour < SAME_BOLD_COLOUR]
    return max(choices, key=lambda index: judged(fit, fit.pitch, index, 10.0).score, default=LineIndex(scene, lines))


def _errors(points: Points, start: Camera, pitch: Pitch, sizes: Mapping[str, float], scene: Scene | None) -> Errors:
    """Of the marks, and of the scene if there is one."""
    xy, now = points.on(pitch), measures(pitch, sizes)
    grown = [points.on(resized(pitch, sizes, now + 0.01 * axis)) for axis in np.eye(len(sizes))]
    growth = np.nan_to_num(np.reshape(grown, (-1, *xy.shape)) - xy).transpose(1, 2, 0) / 0.01
    by_scene = _scene_errors(scene, start) if scene else lambda camera: np.zeros(0)
    return lambda camera, metres: np.append(
        points.offsets_px(camera, xy + growth @ (metres - now)) / CLICK_PX, by_scene(camera)
    )


def _scene_errors(scene: Scene, start: Camera) -> Callable[[Camera], Floats]:
    """From a low camera all marks lie near one row, so the people's heights and the way that lines run count too."""
    lines = on_the_ground(start, scene.lines)
    lines = lines[np.abs(direction_errors(start, lines)) < ROUGHLY_ALONG]
    lines, people = lines[:: len(lines) // MOST_PEOPLE + 1], np.s_[:: len(scene.feet) // MOST_PEOPLE + 1]
    has_heights = start.parameters[TILT] > STEEP and len(scene.feet) >= LEAST_PEOPLE

    def errors(camera: Camera) -> Floats:
        directions = SCENE_WEIGHT * np.tanh(direction_errors(camera, lines) / 2) * 2
        if not has_heights:
            return directions
        heights = height_errors(camera, scene.feet[people], scene.heads[people])
        return np.concatenate([directions, SCENE_WEIGHT * (heights - heights.mean()), [heights.mean()]])

    return errors


def _placed(level: Camera, pixels: Floats, xy: Floats) -> Camera | None:
    """Turned, shifted and raised so that the ground under the pixels best matches their points (Procrustes)."""
    rays = level.rays(pixels)
    if not (rays[:, 2] > 0).all():
        return None
    ours, theirs = rays[:, :2] @ (1, 1j) / rays[:, 2], xy @ (1, 1j)
    design = np.column_stack([ours, np.ones(len(ours))]) * rays[:, 2:]  # what is near is better known
    turn, place = np.linalg.lstsq(design, theirs * rays[:, 2])[0]
    parameters = level.parameters.copy()
    parameters[POSITION] = place.real, place.imag, -abs(turn)
    parameters[PAN] += np.angle(turn)
    return replace(level, parameters=parameters)
