"""A camera from pixels whose places on the pitch are known: points, or points on named lines."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from pitchmap.calibration.fit import Constraints, Estimate, fit_camera, pixel_errors
from pitchmap.core.arrays import Floats, Ints, Rows
from pitchmap.geometry.camera import DISTORTION, Camera, Size
from pitchmap.geometry.pitch import Pitch

# Where cameras stand: the main gantry first, then low, to the sides, behind the goals and opposite.
USUAL_POSITIONS = np.array(
    [[0, 70, -18], [0, 45, -7], [-35, 50, -12], [35, 50, -12], [-75, 0, -15], [75, 0, -15], [0, -60, -15]], float
)
UNKNOWN = np.array([30, 30, 12, 1, 1, 0.03, 1, 0.02])  # deviations that only rule out absurd cameras
WIDE_LENS = 0.15  # the deviation of the distortion, where there are points enough to measure it
LABEL_SPREAD_M, GOOD_ENOUGH_M = 0.2, 0.4


@dataclass(frozen=True, eq=False)
class LinePoints(Rows):
    pixel: Floats  # (n, 2)
    marking: Ints  # (n,) into Pitch.markings

    def nearest_samples(self, camera: Camera, pitch: Pitch) -> Ints:
        ground = np.nan_to_num(camera.to_pitch(self.pixel))
        nearest = np.zeros(len(ground), int)
        for marking in np.unique(self.marking):
            seen, samples = self.marking == marking, np.flatnonzero(pitch.samples.marking == marking)
            nearest[seen] = samples[cdist(ground[seen], pitch.samples.xy[samples], "sqeuclidean").argmin(axis=1)]
        return nearest

    def constraints(self, camera: Camera, pitch: Pitch, spread: float) -> Constraints:
        """A point on a curve is held to the tangent nearest to where `camera` puts it."""
        nearest = pitch.samples[self.nearest_samples(camera, pitch)]
        return Constraints.on_lines(self.pixel, nearest.xy, nearest.tangent, spread)


def camera_through(pixels: Floats, xy: Floats, size: Size) -> Camera:
    """The camera that best maps four or more pixels to their pitch points."""
    constraints = Constraints.at_points(pixels, xy, size[0] / 640)

    def start(position: Floats) -> Camera:
        reference = Camera.looking_at(position, xy.mean(axis=0), 1000, size)
        spread = np.nan_to_num(reference.to_pixels(xy)).std(axis=0).sum()
        focal = float(1000 * (pixels.std(axis=0).sum() + 1) / (spread + 1))
        return Camera.looking_at(position, xy.mean(axis=0), focal, size)

    return _best_fit(map(start, USUAL_POSITIONS), lambda _: constraints, lambda camera: pitch_error(camera, pixels, xy))


def camera_on_lines(points: LinePoints, size: Size, pitch: Pitch) -> Camera:
    """The camera that best puts each pixel on its named marking."""
    middles = [pitch.samples.xy[pitch.samples.marking == marking].mean(axis=0) for marking in np.unique(points.marking)]
    starts = (
        Camera.looking_at(position, np.median(middles, axis=0), size[0] * zoom, size)
        for position in USUAL_POSITIONS
        for zoom in (2.0, 1.0, 3.5)
    )
    return _best_fit(
        starts,
        lambda camera: points.constraints(camera, pitch, size[0] / 640),
        lambda camera: pitch_error(camera, points.pixel, pitch.samples.xy[points.nearest_samples(camera, pitch)]),
    )


def pitch_error(camera: Camera, pixels: Floats, xy: Floats) -> float:
    """The mean distance in metres between where the camera puts the pixels and where they belong."""
    return float(np.nan_to_num(np.linalg.norm(camera.to_pitch(pixels) - xy, axis=1), nan=1e3).mean())


def _best_fit(
    starts: Iterable[Camera], constraints_for: Callable[[Camera], Constraints], error: Callable[[Camera], float]
) -> Camera:
    """Errors are first measured in the picture, which converges from far, and last on the pitch (section 4.1)."""
    cameras = []
    for camera in starts:
        deviations = UNKNOWN.copy()
        if len(constraints_for(camera)) >= 12:
            deviations[DISTORTION] = WIDE_LENS
        rough, prior = Estimate.around(camera, UNKNOWN), Estimate.around(camera, deviations)
        for estimate, tolerance in ((rough, 200), (rough, 50), (prior, 10)):
            camera = fit_camera(camera, constraints_for(camera), estimate, 7, tolerance).camera
        cameras.append(fit_camera(camera, _on_the_pitch(camera, constraints_for(camera)), prior).camera)
        if error(cameras[-1]) < GOOD_ENOUGH_M:
            break
    return min(cameras, key=error)


def _on_the_pitch(camera: Camera, constraints: Constraints) -> Constraints:
    """Each constraint weighted by the pixels that a metre across its line takes up."""
    shifted = Constraints(constraints.pixel, constraints.line + np.array([0, 0, LABEL_SPREAD_M]), constraints.spread)
    here, there = pixel_errors(camera, constraints), pixel_errors(camera, shifted)
    return Constraints(constraints.pixel, constraints.line, np.maximum(np.abs(there - here), 0.3))
