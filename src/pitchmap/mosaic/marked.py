"""The pitch in a mosaic, from a few points that a user marked in any of its frames."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import POSITION, TILT, Camera, Size, Z, homogeneous
from pitchmap.geometry.layouts import possible_pitches
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.mosaic.adjust import Adjusted, Errors, adjust, deviations, with_attitude
from pitchmap.mosaic.fitting import Fit, Freedom, LineIndex, free_sizes, measures, resized, snapped
from pitchmap.mosaic.judging import Candidate, judged, sized
from pitchmap.mosaic.level import on_the_ground
from pitchmap.mosaic.lines import SAME_BOLD_COLOUR
from pitchmap.mosaic.links import mapped
from pitchmap.mosaic.scene import Scene
from pitchmap.mosaic.stitch import Mosaic, any_lens

CLICK_PX, LOWEST_M = 2.5, 1.0
FULL_PITCH_ODDS = 3.0  # log odds, where no layout is named
Points = Mapping[str, Floats]  # pixels by name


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
        if all(step is not None for step in steps):
            back = np.linalg.multi_dot([np.eye(3), np.eye(3), *steps[::-1]])
            return mosaic.from_snapshot(snapshot, mapped(back if snapshot < index else np.linalg.inv(back), pixel))
    raise PitchmapError(f"frame {frame} cannot be joined to the rest of the video: mark its landmarks in another frame")


def through_marks(points: Points, lenses: list[tuple[Camera, Floats]], settings: Settings) -> list[tuple[Fit, Freedom]]:
    """For each pitch that has these points, the camera that puts them nearest to their pixels."""
    fits = []
    for usual in (pitch for pitch in possible_pitches(settings) if set(points) <= set(pitch.keypoints)):
        sizes, tried = free_sizes(usual, settings), []
        for lens, spread in lenses:
            if start := _resected(
                lens, np.array([*points.values()]), np.array([usual.keypoints[name] for name in points])
            ):
                freedom = Freedom(start, spread + deviations(100, 0), usual, sizes)
                prior = found = Adjusted(start, measures(usual, sizes))
                for tolerance in (100, 10):
                    every = np.append(freedom.spread, [*sizes.values()])
                    found = adjust(found, _mark_errors(points, usual, sizes), every, prior, 8, tolerance)
                tried.append(
                    (found.cost, Fit(found.camera, resized(usual, sizes, found.others), found.covariance), freedom)
                )
        fits += [min(tried, key=lambda own: own[0])[1:]] if tried else []
    return fits


def misfit_px(fit: Fit, points: Points) -> Floats:
    """For each mark."""
    ours = fit.camera.to_pixels(np.array([fit.pitch.keypoints.get(name, (np.nan, np.nan)) for name in points]))
    return np.nan_to_num(np.linalg.norm(ours - [*points.values()], axis=1), nan=np.inf)


def fit_some_lens(points: Points, size: Size, settings: Settings) -> bool:
    """Whether marks in one picture suit a wide lens, or a pitch of a likely size."""
    most_px = settings.thresholds.camera.most_landmark_misfit * max(size)
    return any(
        misfit_px(fit, points).max() <= most_px / 2
        and np.allclose(fit.pitch.half_size, freedom.usual.half_size, rtol=0.3)
        for fit, freedom in through_marks(points, any_lens(size, size), settings)
    )


def marked_pitch(points: Points, mosaic: Mosaic, scene: Scene, settings: Settings) -> Candidate | None:
    """Moved onto the lines, as far as the marks allow. None if no camera fits them."""
    most_px, candidates = settings.thresholds.camera.most_landmark_misfit * max(mosaic.picture_size), []
    for fit, freedom in through_marks(points, mosaic.lenses(), settings):
        if misfit_px(fit, points).max() > most_px or -fit.camera.position[Z] < LOWEST_M:
            continue
        index = _own_lines(fit, scene)
        marks, fits = _mark_errors(points, fit.pitch, freedom.sizes), [fit]
        near = snapped(fit, index.lines, freedom, (20, 12, 8), marks)
        # The marks may leave the length or the width open.
        for pitch in {near.pitch, sized(near.camera, near.pitch, index, settings, 4.0)}:
            if misfit_px(replace(near, pitch=pitch), points).max() <= most_px:
                fits.append(snapped(replace(near, pitch=pitch), index.lines, freedom, (6, 4, 3), marks))
        for own in (own for own in fits if misfit_px(own, points).max() <= most_px):
            candidate = judged(own, freedom.usual, index, 2.0)
            by_marks = -0.5 * ((misfit_px(own, points) / CLICK_PX) ** 2).sum()
            by_default = FULL_PITCH_ODDS * (own.pitch.layout == STANDARD_PITCH.layout)
            candidates.append(replace(candidate, prior=candidate.prior + by_marks + by_default))
    best_score = max((one.score for one in candidates), default=0)
    return max(candidates, key=lambda one: one.odds(best_score), default=None)


def _own_lines(fit: Fit, scene: Scene) -> LineIndex:
    """Those of the colour that the marked pitch lies on best."""
    lines = on_the_ground(fit.camera, scene.lines)
    choices, rest = [], lines
    while len(rest) > 20 and len(choices) < 5:
        colour = rest.colour[(rest.colour[:: len(rest) // 50 + 1] @ rest.colour.T > 0.9).sum(axis=0).argmax()]
        choices.append(LineIndex(scene, lines.coloured_like(colour)))
        rest = rest[rest.colour @ colour < SAME_BOLD_COLOUR]
    return max(choices, key=lambda index: judged(fit, fit.pitch, index, 10.0).score, default=LineIndex(scene, lines))


def _mark_errors(points: Points, pitch: Pitch, sizes: Mapping[str, float]) -> Errors:
    pixels, now = np.array([*points.values()]), measures(pitch, sizes)
    xy, *grown = (
        np.array([own.keypoints.get(name, pitch.keypoints[name]) for name in points])
        for own in (pitch, *(resized(pitch, sizes, now + 0.01 * axis) for axis in np.eye(len(sizes))))
    )
    growth = (np.reshape(grown, (-1, *xy.shape)) - xy).transpose(1, 2, 0) / 0.01
    return lambda camera, metres: (camera.to_pixels(xy + growth @ (metres - now)) - pixels).ravel() / CLICK_PX


def _resected(lens: Camera, pixels: Floats, xy: Floats) -> Camera | None:
    """From the homography between the pitch and the rays (direct linear transformation). None if it is mirrored."""
    own = with_attitude(lens, np.eye(3))
    rays, middle, scale = own.rays(pixels), xy.mean(axis=0), xy.std()
    ground = homogeneous((xy - middle) / scale)
    rows = np.einsum("nij,nk->nijk", np.cross(rays[:, None], np.eye(3)), ground).reshape(-1, 9)
    homography = np.linalg.svd(rows)[2][-1].reshape(3, 3)
    homography *= np.sign((rays * (ground @ homography.T)).sum())
    left, lengths, right = np.linalg.svd(homography[:, :2], full_matrices=False)
    east, south = (left @ right).T
    rotation = np.array([east, south, np.cross(east, south)])
    parameters = own.parameters.copy()
    parameters[POSITION] = np.append(middle, 0) - rotation @ homography[:, 2] * scale / lengths.mean()
    camera = with_attitude(replace(own, parameters=parameters), rotation)
    return camera if parameters[Z] < 0 and camera.parameters[TILT] < 0.7 * np.pi else None
