"""What the pitch network sees in one picture, and the camera that fits it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from pitchmap.calibration.fit import Constraints, Estimate, fit_camera
from pitchmap.calibration.resection import LinePoints, camera_through
from pitchmap.calibration.search import in_line, search_deltas
from pitchmap.core.arrays import Floats, Image, Ints
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.inference.network import Network
from pitchmap.video.picture import fit_into

INPUT_SIZE = (512, 288)
STRIDE = 8
# Expected errors in working pixels. The UV map's are large and shared by its neighbours.
KEYPOINT_SPREAD, LINE_SPREAD, UV_SPREAD = 8.0, 6.0, 120.0
GUESS_DEVIATIONS = np.array([8, 15, 6, 0.3, 0.1, 0.015, 0.5, 0.02])


@dataclass(frozen=True, eq=False)
class PitchPrediction:
    guess: Camera  # the network's own seven parameters
    uv: Constraints
    keypoint_pixel: Floats  # (n, 2)
    keypoint_xy: Floats  # (n, 2)
    lines: LinePoints

    def starts(self) -> Iterator[Camera]:
        """The guess, corrected by the search; then, for an unusual camera, one from the keypoints alone."""
        if len(self.keypoint_xy) < 4:
            yield self.guess
            return
        yield search_deltas(self.guess, self.keypoint_pixel, self.keypoint_xy)
        yield camera_through(self.keypoint_pixel, self.keypoint_xy, self.guess.size)

    def solve(self, start: Camera, pitch: Pitch) -> tuple[Estimate, Constraints]:
        """Fit all that the network saw, ignoring ever smaller disagreements."""
        prior = Estimate.around(start, GUESS_DEVIATIONS)
        keypoints = Constraints.at_points(self.keypoint_pixel, self.keypoint_xy, KEYPOINT_SPREAD)
        points = Constraints.concatenate([self.uv, keypoints])
        estimate = fit_camera(start, points, prior, 4, tolerance=15)
        for tolerance in (6.0, 2.0, 1.0):
            seen = Constraints.concatenate([points, self.lines.constraints(estimate.camera, pitch, LINE_SPREAD)])
            estimate = fit_camera(estimate.camera, seen, prior, 4, tolerance)
        return estimate, seen


def predict_pitch(
    image: Image, network: Network, pitch: Pitch, thresholds: EvidenceThresholds
) -> PitchPrediction | None:
    """None if the network sees no pitch."""
    small, scale, corner = fit_into(image, INPUT_SIZE)
    heatmaps, uv, parameters = (output[0] for output in network(small[None]))

    def to_pixels(cells: Floats) -> Floats:
        return ((cells + 0.5) * STRIDE - corner) / scale

    row, column = np.nonzero(uv[2, 1::4, 2::5] > 1)
    if len(row) < 6:
        return None
    row, column = row * 4 + 1, column * 5 + 2
    ground = uv[:2, row, column].T * pitch.half_size
    keypoint, keypoint_cells = _keypoints(expit(heatmaps[: len(pitch.keypoints)]), thresholds.least_keypoint)
    keypoint_pixel = to_pixels(keypoint_cells)
    kept = in_line(keypoint, keypoint_pixel, pitch, thresholds.most_off_line_px)
    marking, line_cells = _line_points(expit(heatmaps[len(pitch.keypoints) :]), thresholds.least_line)
    focal = INPUT_SIZE[0] / 2 / np.tan(np.clip(parameters[6], 0.1, 2.2) / 2) / scale
    guess = Camera(np.array([*parameters[:6], np.log(focal), 0.0]), (image.shape[1], image.shape[0]))
    guess.parameters[2] = min(guess.parameters[2], -3)
    return PitchPrediction(
        guess,
        Constraints.at_points(to_pixels(np.column_stack([column, row]).astype(float)), ground, UV_SPREAD),
        keypoint_pixel[kept],
        pitch.keypoint_xy[keypoint[kept]],
        LinePoints(to_pixels(line_cells), marking),
    )


def _summit(before: Floats, peak: Floats, after: Floats) -> Floats:
    """Where a parabola through three neighbours peaks, in cells from the middle one."""
    return (after - before) / np.maximum(2 * (2 * peak - before - after), 1e-6)


def _keypoints(heat: Floats, least_score: float) -> tuple[Ints, Floats]:
    rows, columns = heat.shape[1:]
    row, column = np.unravel_index(heat.reshape(len(heat), -1).argmax(axis=1), (rows, columns))
    inside = (row > 0) & (row < rows - 1) & (column > 0) & (column < columns - 1)
    k = np.flatnonzero(inside & (heat.max(axis=(1, 2)) > least_score))
    row, column = row[k], column[k]
    x = column + _summit(heat[k, row, column - 1], heat[k, row, column], heat[k, row, column + 1])
    y = row + _summit(heat[k, row - 1, column], heat[k, row, column], heat[k, row + 1, column])
    return k, np.column_stack([x, y])


def _line_points(heat: Floats, least_score: float) -> tuple[Ints, Floats]:
    """The crest of each line's map, scanned down every second column and along every second row."""
    markings, cells = [], []
    for maps, axes in ((heat[:, :, ::2], slice(None)), (heat[:, ::2].mT, slice(None, None, -1))):
        before, peak, after = maps[:, :-2], maps[:, 1:-1], maps[:, 2:]
        crest = (peak > least_score) & (peak > before) & (peak >= after) & (2 * peak - before - after > 0.4 * peak)
        marking, step, scan = np.nonzero(crest)
        markings.append(marking)
        cells.append(np.column_stack([2 * scan, step + 1 + _summit(before[crest], peak[crest], after[crest])])[:, axes])
    return np.concatenate(markings), np.concatenate(cells)
