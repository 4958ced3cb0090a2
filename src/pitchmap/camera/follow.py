"""Carrying a camera through a shot: flow moves it, paint corrects it, and key frames find it again."""

from dataclasses import dataclass, field, replace

import numpy as np

from pitchmap.calibration.fit import Estimate, fit_camera, normal_equations
from pitchmap.calibration.flow import Flow
from pitchmap.calibration.snap import Support, snap
from pitchmap.calibration.still import agreement
from pitchmap.camera.setup import Setup
from pitchmap.camera.tripod import Tripod
from pitchmap.core.arrays import Floats
from pitchmap.evidence.records import Observation
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import ANGLES, DISTORTION, POSITION, Camera
from pitchmap.video.cadence import SEARCH_S

WELL_COVERED = 0.7  # below this, some lines may have slipped out of reach
CLEARLY_BETTER = 1.15
LONGEST_UNCHECKED_S = 1.25 * SEARCH_S  # after that, a frame has no paint because it shows none
MARKED_REACH = np.radians(6)
FREE_AIM = np.array([1e-4, 1e-4, 1e-4, 1, 1, 0.01, 1, 1e-5])


@dataclass(frozen=True, eq=False)
class Fix:
    """One analysed frame's camera."""

    estimate: Estimate
    support: Support
    blind_s: float  # since paint last bore the camera out
    paint_information: Floats  # what this frame's paint alone says
    paint_gradient: Floats
    unchecked_s: float = 0.0  # since paint was last looked for; the support is that frame's

    @property
    def camera(self) -> Camera:
        return self.estimate.camera


def drift(camera: Camera, turn: Floats, tripod: Tripod) -> Floats:
    """How far one step of flow may be off, per parameter."""
    pixel = 1 / camera.focal
    still = np.array([0, 0, 0, 0.4 * pixel, 0.4 * pixel, 4e-4, 5e-4, 5e-4])
    still[POSITION] = 0.2 if tripod.moves else 1e-3
    return still * (4 if tripod.moves else 1) + 0.03 * np.abs(turn)


@dataclass
class Follower:
    evidence: EvidenceStore | dict[int, Observation]
    setup: Setup
    tripod: Tripod
    marked: Camera | None = None  # a view that the user vouches for, paint or no paint
    fixes: dict[int, Fix] = field(default_factory=dict)
    turns: dict[int, Floats] = field(default_factory=dict)  # what flow says changed since the observation before
    earliest: int | None = None

    def follow(self, first: int, end: int) -> None:
        """Go on through these observations. Earlier ones are revisited when a key frame finds a better camera."""
        self.earliest = first if self.earliest is None else self.earliest
        for index in range(first, end):
            fix = self._step(index - 1, index) if index - 1 in self.fixes else None
            found = self._find_again(self.evidence[index], fix)
            if best := found or fix:
                self.fixes[index] = best
            if found:
                self._go_back(index)

    def follow_from(self, estimate: Estimate, index: int, first: int, end: int) -> None:
        """Both ways from a known camera."""
        self.earliest, self.marked = first, estimate.camera
        mounted = Estimate(estimate.camera, estimate.information + self.tripod.prior(estimate.camera).information)
        self.fixes[index] = self._fix(mounted, self.evidence[index], 0.0)
        self._go_back(index)
        self.follow(index + 1, end)

    def forget(self, index: int) -> None:
        self.fixes.pop(index, None)
        self.turns.pop(index, None)
        self.earliest = index + 1

    def _find_again(self, observation: Observation, carried: Fix | None) -> Fix | None:
        """On a key frame, the network's camera where it beats the one carried here."""
        if not len(observation.first_camera):
            return None
        to_beat = CLEARLY_BETTER * carried.support.points if carried else 0
        if carried and not carried.blind_s:
            if (
                observation.first_camera.fits[0]
                and agreement(carried.camera, observation.seen) < self.setup.thresholds.least_agreement
            ):
                to_beat = carried.support.points / CLEARLY_BETTER
            elif observation.first_camera.points[0] <= to_beat:
                return None
        still = self.tripod.solve(observation, self.setup)
        first = observation.first_camera
        if self.setup.is_key(observation) and first.points[0] > CLEARLY_BETTER * still.support.points:
            # A crowned pitch or a cropped picture makes the standpoint seem to shift a little as the camera pans.
            position, distortion = first.parameters[0, POSITION], first.parameters[0, DISTORTION]
            if self.tripod.is_near(position, self.setup):
                still = Tripod(position, distortion).solve(observation, self.setup)
        if still.support.points > to_beat and still.trustworthy(self.setup.pitch, self.setup.thresholds):
            return self._fix(still.estimate, observation, 0.0)
        return None

    def _go_back(self, start: int) -> None:
        for index in range(start - 1, (self.earliest or 0) - 1, -1):
            fix, earlier = self._step(index + 1, index), self.fixes.get(index)
            if fix is None or (
                earlier
                and not fix.unchecked_s
                and fix.blind_s >= earlier.blind_s
                and fix.support.points <= 1.05 * earlier.support.points
            ):
                return
            self.fixes[index] = fix

    def _step(self, source: int, target: int) -> Fix | None:
        last, observation = self.fixes[source], self.evidence[target]
        flow: Flow = observation.flow if target > source else self.evidence[source].flow.reversed()
        if not len(flow):
            return None
        carried = fit_camera(
            last.camera, flow.constraints(last.camera), Estimate.around(last.camera, FREE_AIM), 2, 200
        ).camera
        turn = carried.parameters - last.camera.parameters
        self.turns[max(source, target)] = turn * (target - source)
        covariance = np.linalg.inv(last.estimate.information) + np.diag(drift(carried, turn, self.tripod) ** 2)
        prior = Estimate(carried, np.linalg.inv(covariance))
        step_s = abs(observation.time - self.evidence[source].time)
        if not len(observation.paint) and last.unchecked_s + step_s < LONGEST_UNCHECKED_S:
            blind_s = last.blind_s + step_s if last.blind_s else 0.0
            no_paint = np.zeros_like(prior.information), np.zeros(len(turn))
            return self._unless_lost(Fix(prior, last.support, blind_s, *no_paint, last.unchecked_s + step_s))
        estimate = snap(
            carried,
            observation.paint,
            self.setup.pitch,
            prior,
            (12.0, 5.0) if last.blind_s or last.support.covered < WELL_COVERED else (5.0,),
        )
        fix = self._fix(estimate, observation, (last.blind_s or last.unchecked_s) + step_s)
        if not fix.support.is_painted:
            # What it snapped to may be boards or nets; flow alone is safer.
            fix = replace(fix, estimate=prior)
        return self._unless_lost(fix)

    def _unless_lost(self, fix: Fix) -> Fix | None:
        return fix if fix.blind_s <= self.setup.thresholds.longest_blind_s else None

    def _fix(self, estimate: Estimate, observation: Observation, blind_s: float) -> Fix:
        borne_out, matched = self.setup.support(estimate.camera, observation.paint)
        seen = borne_out.is_painted
        information, gradient = normal_equations(estimate.camera, matched if seen else matched[:0], tolerance=1.0)
        if self.marked is not None:
            seen |= bool((np.abs(estimate.camera.parameters - self.marked.parameters)[ANGLES] < MARKED_REACH).all())
        return Fix(estimate, borne_out, 0.0 if seen else blind_s, information, gradient)
