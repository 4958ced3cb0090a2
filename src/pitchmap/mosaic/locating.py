"""Each frame's camera, once the mosaic has one: snapshots are found in it, and flow carries the frames between."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import ANGLES, POSITION, Camera, Z
from pitchmap.mosaic.adjust import (
    Adjusted,
    adjust,
    at_points,
    attitude,
    deviations,
    step_between,
    stepped,
    with_attitude,
)
from pitchmap.mosaic.fitting import Fit, Freedom, LineIndex, snapped
from pitchmap.mosaic.judging import LEAST_PAINTED, judged
from pitchmap.mosaic.lines import find_lines
from pitchmap.mosaic.links import grid_of, is_within, mapped
from pitchmap.mosaic.scene import Scene, some_of
from pitchmap.mosaic.stitch import Cylinder, Plane

FURTHEST_M, UNMOVED_PX, STILL_PX = 300.0, 1.0, 0.25
ON_THE_LINE_PX, NEAR_THE_LINE_PX = 2.5, 4.0
CHECKED_EVERY, LEAST_EXPECTED_PX = 8, 300.0
DRIFT_M, SNAPSHOTS_TRIED, CLEARLY_MORE = 0.3, 8, 1.08
IN_THE_MOSAIC_PX = 25.0  # for each point of a grid, whose errors are all one
Located = dict[int, tuple[Camera, Floats]]  # by observation: its camera, and the `deviations` by which that moves


class Locator:
    def __init__(self, mosaic: Cylinder | Plane, fit: Fit, evidence: EvidenceStore, scale: float) -> None:
        """`scale` takes the source's pixels to the snapshots'."""
        self._mosaic, self._fit, self._evidence, self._scale = mosaic, fit, evidence, scale
        self._grid = grid_of(mosaic.picture_size, 8, 5)
        rough = self._on_a_plane(mosaic) if isinstance(mosaic, Plane) else self._on_a_cylinder(mosaic)
        self.located, self.covered = self._borne_out(rough)

    def cameras(self, longest_blind_s: float) -> dict[int, Camera]:
        """By frame."""
        evidence, located = self._evidence, self.located
        found = {index: camera for index, (camera, _) in located.items()}
        for index, following in pairwise([*located, len(evidence) - 1]):
            carried = self._carried(index, following, *located[index], longest_blind_s)
            if following in carried and following in located:  # what flow has drifted is spread over the way
                drift = step_between(carried[following], found[following]) / (following - index)
                carried = {own: stepped(camera, drift * (own - index)) for own, camera in carried.items()}
            found |= {own: camera for own, camera in carried.items() if own not in found}
        for before, index in pairwise([0, *located]):
            first = next((own + 1 for own in range(index - 1, before - 1, -1) if own in found), before)
            carried = self._carried(index, first, *located[index], longest_blind_s)
            found |= {own: camera for own, camera in carried.items() if own not in found}
        frames = {evidence[index].frame: camera for index, camera in sorted(found.items())}
        for index in (index for index in sorted(found) if index - 1 in found and len(evidence[index].flow)):
            first, last = evidence[index - 1].frame, evidence[index].frame
            step = step_between(found[index - 1], found[index]) / (last - first)
            frames |= {frame: stepped(found[index - 1], step * (frame - first)) for frame in range(first + 1, last)}
        return frames

    def _borne_out(self, located: Located) -> tuple[Located, float]:
        """Without those whose lines are elsewhere; and the share of the markings with a line under it in the rest.

        A camera that has been carried to another spot still sees the same trees. Some snapshots are checked, and all
        that lie between two of which one fails.
        """
        indices = [*located]

        samples = self._fit.pitch.samples
        # A camera that is moved along the touchline keeps the lines that run that way.
        runs_along = np.abs(samples.tangent[:, 0]) > np.abs(samples.tangent[:, 1])
        by_direction = np.column_stack([runs_along, ~runs_along])

        @cache
        def support(place: int) -> tuple[Floats, Floats]:
            """The pixels of marking that are found, and that should be, in each direction."""
            lines, camera = self._lines(indices[place]), located[indices[place]][0]
            found, missing = lines.support(camera, samples.xy, samples.tangent, NEAR_THE_LINE_PX)
            return found @ by_direction, (found + missing) @ by_direction

        checked = sorted({*range(0, len(indices), CHECKED_EVERY), len(indices) - 1})
        shares = [found.sum() / (expected.sum() + 1) for found, expected in map(support, checked)]
        usual = float(np.quantile(shares, 0.75))

        def fails(place: int) -> bool:
            found, expected = support(place)
            return usual > LEAST_PAINTED and bool(
                ((expected > LEAST_EXPECTED_PX) & (found < usual * expected / 3)).any()
            )

        suspects = [range(first, last + 1) for first, last in pairwise(checked) if fails(first) or fails(last)]
        failed = {indices[place] for own in suspects for place in own if fails(place)}
        return {index: own for index, own in located.items() if index not in failed}, usual

    def _on_a_cylinder(self, mosaic: Cylinder) -> Located:
        own, spread, cameras = self._fit.camera, deviations(log_focal=0.3), {}
        for index, turning in mosaic.cameras.items():
            start = Camera(np.append(own.position, turning.parameters[ANGLES.start :]), turning.size)
            start = with_attitude(start, attitude(own) @ attitude(mosaic.view).T @ attitude(turning))
            errors = at_points(_seen_at(own, mosaic.from_snapshot(index, self._grid)), self._grid, 1.0)
            cameras[index] = adjust(Adjusted(start), errors, spread, steps=2, tolerance=20).camera
        # Someone who holds the camera sways, which only the near lines show.
        trials = [self._on_the_lines(index, cameras[index], spread) for index in some_of(mosaic, SNAPSHOTS_TRIED)]
        if sum(after for _, _, after in trials) > CLEARLY_MORE * sum(before for _, before, _ in trials):
            cameras = {index: self._on_the_lines(index, camera, spread)[0] for index, camera in cameras.items()}
        return {index: (camera, spread) for index, camera in cameras.items()}

    def _on_a_plane(self, mosaic: Plane) -> Located:
        """Each anchor from the one that shares most with it, and each snapshot from its anchor."""
        root, *anchors = mosaic.to_plane
        located = {root: (replace(self._fit.camera, size=mosaic.picture_size), deviations())}
        flying = deviations(-0.5 * self._fit.camera.position[Z], 1, 0.03)
        for index in (*anchors, *(index for index in mosaic.links if index not in mosaic.to_plane)):
            known = [*located] if index in mosaic.to_plane else [mosaic.links[index].anchor]
            theirs = {other: mapped(mosaic.between(index, other), self._grid) for other in known}
            nearest = max(known, key=lambda other: is_within(theirs[other], mosaic.picture_size).sum())
            camera, pixels = located[nearest][0], theirs[nearest]
            if np.abs(pixels - self._grid).mean() < UNMOVED_PX:
                located[index] = located[nearest]
                continue
            shared = is_within(pixels / 2 + np.divide(mosaic.picture_size, 4), mosaic.picture_size)
            errors = at_points(_seen_at(camera, pixels[shared]), self._grid[shared], 1.0)
            camera = adjust(Adjusted(camera), errors, flying, steps=15, tolerance=200).camera
            located[index] = self._on_the_lines(index, camera, flying)[0], flying
        if any(spread.any() for _, spread in located.values()):
            located = {index: (camera, flying) for index, (camera, _) in located.items()}
        return dict(sorted(located.items()))

    def _on_the_lines(self, index: int, camera: Camera, spread: Floats) -> tuple[Camera, float, float]:
        """Free to move a little. With it, how much of the markings has lines under it before and after."""
        lines, pitch = self._lines(index), self._fit.pitch
        start, freer = Fit(camera, pitch, self._fit.covariance), spread.copy()
        freer[POSITION] = np.maximum(spread[POSITION], (DRIFT_M, DRIFT_M, DRIFT_M / 3))
        stays = at_points(_seen_at(camera, self._grid), self._grid, IN_THE_MOSAIC_PX)
        moved = snapped(start, lines.lines, Freedom(camera, freer, pitch, {}), (16, 8, 4), stays)
        before, after = self._covered(camera, lines), self._covered(moved.camera, lines)
        return moved.camera if after >= before else camera, before, after

    def _lines(self, index: int) -> LineIndex:
        observation = self._evidence[index]
        lines = find_lines(observation.snapshot.image(), observation.people * self._scale)
        return LineIndex(Scene.without_people(lines, self._mosaic.picture_size), lines)

    def _covered(self, camera: Camera, lines: LineIndex) -> float:
        return judged(replace(self._fit, camera=camera), self._fit.pitch, lines, ON_THE_LINE_PX).covered

    def _carried(self, first: int, last: int, camera: Camera, spread: Floats, longest_s: float) -> dict[int, Camera]:
        """From one observation to each up to another, forward or backward, for as long as flow holds."""
        evidence, onward, carried = self._evidence, 1 if last > first else -1, {}
        points, pixels = _seen_at(camera, self._grid), self._grid
        fitted_to = pixels
        for index in range(first + onward, last + onward, onward):
            to_before = evidence[max(index, index - onward)].flow.to_before()
            is_elsewhere = len(evidence[index].snapshot) and index not in self.located and index in self._mosaic.links
            if to_before is None or is_elsewhere or abs(evidence[index].time - evidence[first].time) > longest_s:
                break
            pixels = mapped(np.linalg.inv(to_before) if onward > 0 else to_before, pixels)
            if spread.any() and np.abs(pixels - fitted_to).mean() > STILL_PX:
                camera = adjust(Adjusted(camera), at_points(points, pixels, 1.0), spread, steps=2, tolerance=200).camera
                fitted_to = pixels
            if is_within(pixels, camera.size).mean() < 0.6:
                points, pixels, fitted_to = _seen_at(camera, self._grid), self._grid, self._grid
            carried[index] = camera
        return carried


def _seen_at(camera: Camera, pixels: Floats) -> Floats:
    """The points of the world that pixels show: the ground, or else something far away."""
    rays = camera.rays(pixels)
    return camera.position + rays * np.minimum(-camera.position[Z] / np.maximum(rays[:, 2:], 1e-6), FURTHEST_M)
