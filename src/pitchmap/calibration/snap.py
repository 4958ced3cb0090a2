"""Matching paint to the pitch's markings, and moving a camera until they coincide."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from pitchmap.calibration.fit import Constraints, Estimate, fit_camera
from pitchmap.calibration.paint import SCAN_SPACING, Paint
from pitchmap.core.arrays import Bools, Floats, Ints, unit
from pitchmap.core.thresholds import CameraThresholds
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import SAMPLE_SPACING, MarkingSamples, Pitch

MOST_TURN = np.sin(np.radians(12))  # between paint and the marking that it is matched to
# Neighbouring points share their errors (a bent line, a crowned pitch), so each says less than its own noise suggests.
PAINT_SPREAD_PX = 1.5


@dataclass(frozen=True, eq=False)
class ProjectedMarkings:
    samples: MarkingSamples
    pixel: Floats  # (n, 2)
    direction: Floats  # (n, 2), unit length in the picture
    length: Floats  # (n,): the pixels of line that each sample stands for

    @classmethod
    def seen_by(cls, camera: Camera, pitch: Pitch, margin: float = 0.0) -> ProjectedMarkings:
        pixel = camera.to_pixels(pitch.samples.xy)
        seen = camera.shows(pixel, margin)
        samples, pixel = pitch.samples[seen], pixel[seen]
        along = np.nan_to_num(camera.to_pixels(samples.xy + 0.01 * samples.tangent) - pixel) * (SAMPLE_SPACING / 0.01)
        return cls(samples, pixel, unit(along), np.linalg.norm(along, axis=1))

    def match(self, paint: Paint, reach: float) -> tuple[Bools, Ints]:
        """Which paint lies within `reach` pixels of a marking that runs its way, and the sample for each of those."""
        if not len(self.pixel):
            return np.zeros(len(paint), bool), np.zeros(0, int)
        # With direction as two more dimensions, paint near a junction finds its own line.
        weight = 2 * reach + 10
        doubled = 2 * np.arctan2(self.direction[:, 1], self.direction[:, 0])
        tree = KDTree(np.column_stack([self.pixel, weight * np.cos(doubled), weight * np.sin(doubled)]), 32, False)
        query = np.column_stack([paint.pixel, weight * np.cos(2 * paint.angle), weight * np.sin(2 * paint.angle)])
        nearest = np.minimum(tree.query(query, distance_upper_bound=reach + 30)[1], len(self.pixel) - 1)
        (dx, dy), (ux, uy) = (paint.pixel - self.pixel[nearest]).T, self.direction[nearest].T
        matched = (
            (np.abs(dx * uy - dy * ux) < reach)
            & (np.abs(dx * ux + dy * uy) < reach + self.length[nearest])
            & (np.abs(np.cos(paint.angle) * uy - np.sin(paint.angle) * ux) < MOST_TURN)
        )
        return matched, nearest[matched]

    def constraints(self, paint: Paint, reach: float) -> Constraints:
        matched, nearest = self.match(paint, reach)
        spread = max(PAINT_SPREAD_PX, reach / 4)
        return Constraints.on_lines(
            paint.pixel[matched], self.samples.xy[nearest], self.samples.tangent[nearest], spread
        )


def paint_constraints(camera: Camera, paint: Paint, pitch: Pitch, reach: float) -> Constraints:
    return ProjectedMarkings.seen_by(camera, pitch, reach).constraints(paint, reach)


def snap(start: Camera, paint: Paint, pitch: Pitch, prior: Estimate, reaches: tuple[float, ...]) -> Estimate:
    """Match and fit in turn, each time within a shorter reach."""
    estimate = Estimate(start, prior.information)
    for reach in reaches:
        constraints = paint_constraints(estimate.camera, paint, pitch, reach)
        estimate = fit_camera(estimate.camera, constraints, prior, steps=3, tolerance=1.0)
    return estimate


@dataclass(frozen=True)
class Support:
    """How far the picture bears a camera out."""

    points: int  # paint points on a marking
    covered: float  # the share of the markings in view that has paint on it
    explained: float  # the share of the paint on the pitch that lies on a marking
    is_painted: bool  # enough of both points and cover


def support(camera: Camera, paint: Paint, pitch: Pitch, thresholds: CameraThresholds) -> tuple[Support, Constraints]:
    """Also the paint that lies on the markings."""
    markings = ProjectedMarkings.seen_by(camera, pitch)
    matched = markings.constraints(paint, thresholds.on_the_line_px)
    expected = float((markings.length * np.abs(markings.direction).max(axis=1, initial=0)).sum()) / SCAN_SPACING
    on_pitch = int(pitch.contains(camera.to_pitch(paint.pixel), 0.5).sum())
    points = len(matched)
    covered, explained = min(points / max(expected, 1), 1), min(points / max(on_pitch, 1), 1)
    is_painted = points >= thresholds.least_points and covered >= thresholds.least_covered
    return Support(points, covered, explained, is_painted), matched
