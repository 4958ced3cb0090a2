"""What the pitch network sees in one picture, and the camera that fits it."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from pitchmap.arrays import Floats, Image, Ints
from pitchmap.camera.fit import Belief, Constraints, fit_camera
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.inference.network import Network
from pitchmap.ingest.picture import fit_into

INPUT_SIZE = (512, 288)
STRIDE = 8
LEAST_KEYPOINT, LEAST_LINE = 0.35, 0.45
# Expected errors in working pixels. The UV map's are large and shared by its neighbours.
KEYPOINT_SPREAD, LINE_SPREAD, UV_SPREAD = 8.0, 6.0, 120.0
GUESS_DEVIATIONS = np.array([8, 15, 6, 0.3, 0.1, 0.015, 0.5, 0.02])


@dataclass(frozen=True, eq=False)
class Sighting:
    guess: Camera  # the network's own seven parameters
    uv: Constraints
    keypoints: Constraints
    line_pixel: Floats  # (n, 2)
    line_marking: Ints  # (n,)

    def constraints(self, camera: Camera, pitch: Pitch) -> Constraints:
        """Everything seen. A point on a curve is held to the tangent nearest to where `camera` puts it."""
        ground = np.nan_to_num(camera.to_pitch(self.line_pixel))
        nearest = np.zeros(len(ground), int)
        for marking in np.unique(self.line_marking):
            seen, samples = self.line_marking == marking, np.flatnonzero(pitch.samples.marking == marking)
            nearest[seen] = samples[((ground[seen, None] - pitch.samples.xy[samples]) ** 2).sum(axis=2).argmin(axis=1)]
        lines = Constraints.on_lines(
            self.line_pixel, pitch.samples.xy[nearest], pitch.samples.tangent[nearest], LINE_SPREAD
        )
        return Constraints.concatenate([self.uv, self.keypoints, lines])

    def solve(self, pitch: Pitch) -> tuple[Belief, Constraints]:
        """Refine the network's guess against its keypoints and lines, dropping outliers by degrees."""
        prior = Belief.around(self.guess, GUESS_DEVIATIONS)
        belief = fit_camera(self.guess, Constraints.concatenate([self.uv, self.keypoints]), prior, 5, tolerance=20)
        for tolerance in (6.0, 2.0, 1.0):
            constraints = self.constraints(belief.camera, pitch)
            belief = fit_camera(belief.camera, constraints, prior, 4, tolerance)
        return belief, constraints


def sight(image: Image, network: Network, pitch: Pitch) -> Sighting | None:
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
    keypoint, keypoint_cells = _keypoints(expit(heatmaps[: len(pitch.keypoints)]))
    marking, line_cells = _line_points(expit(heatmaps[len(pitch.keypoints) :]))
    focal = INPUT_SIZE[0] / 2 / np.tan(np.clip(parameters[6], 0.1, 2.2) / 2) / scale
    guess = Camera(np.array([*parameters[:6], np.log(focal), 0.0]), (image.shape[1], image.shape[0]))
    guess.parameters[2] = min(guess.parameters[2], -3)
    return Sighting(
        guess,
        Constraints.at_points(to_pixels(np.column_stack([column, row]).astype(float)), ground, UV_SPREAD),
        Constraints.at_points(to_pixels(keypoint_cells), pitch.keypoint_xy[keypoint], KEYPOINT_SPREAD),
        to_pixels(line_cells),
        marking,
    )


def _summit(before: Floats, peak: Floats, after: Floats) -> Floats:
    """Where a parabola through three neighbours peaks, in cells from the middle one."""
    return (after - before) / np.maximum(2 * (2 * peak - before - after), 1e-6)


def _keypoints(heat: Floats) -> tuple[Ints, Floats]:
    rows, columns = heat.shape[1:]
    row, column = np.unravel_index(heat.reshape(len(heat), -1).argmax(axis=1), (rows, columns))
    inside = (row > 0) & (row < rows - 1) & (column > 0) & (column < columns - 1)
    k = np.flatnonzero(inside & (heat.max(axis=(1, 2)) > LEAST_KEYPOINT))
    row, column = row[k], column[k]
    x = column + _summit(heat[k, row, column - 1], heat[k, row, column], heat[k, row, column + 1])
    y = row + _summit(heat[k, row - 1, column], heat[k, row, column], heat[k, row + 1, column])
    return k, np.column_stack([x, y])


def _line_points(heat: Floats) -> tuple[Ints, Floats]:
    """The crest of each line's map, scanned down every second column and along every second row."""
    markings, cells = [], []
    for maps, axes in ((heat[:, :, ::2], slice(None)), (heat[:, ::2].mT, slice(None, None, -1))):
        before, peak, after = maps[:, :-2], maps[:, 1:-1], maps[:, 2:]
        crest = (peak > LEAST_LINE) & (peak > before) & (peak >= after) & (2 * peak - before - after > 0.4 * peak)
        marking, step, scan = np.nonzero(crest)
        markings.append(marking)
        cells.append(np.column_stack([2 * scan, step + 1 + _summit(before[crest], peak[crest], after[crest])])[:, axes])
    return np.concatenate(markings), np.concatenate(cells)
