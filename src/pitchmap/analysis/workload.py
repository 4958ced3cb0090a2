"""A player's running, on screen and off. Nothing is counted while nobody is shown."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import binary_erosion

from pitchmap.analysis.running import STEP_S, WINDOW, Running, efforts, speeds_along
from pitchmap.core.arrays import Bools, Floats, Ints, Rows
from pitchmap.result.play import Play
from pitchmap.state.positions import Basis, Positions

BAND_EDGES_KM_H = np.array([7, 15, 20, 25])  # FIFA's
ACCELERATIONS_M_S2, SHORTEST_ACCELERATION_S = (1.5, 3.0), 0.7
PSV_ABOVE_M_S, LEAST_FOR_PSV_S = 4.0, 3.0
# An estimated path has the team's pace, not the player's own. Their pace on screen counts this much beside it, and half
# as much when it rests on this long.
OWN_PACE_WEIGHT, HALF_WEIGHT_S = 0.3, 30.0
STANDING_M_S = 0.1


@dataclass(frozen=True)
class Workload:
    """Distance includes the estimates. Sprints, accelerations and PSV-99 are only those that were seen."""

    played_s: float
    shown_s: float  # with somebody on screen: the time that the distances cover
    seen_s: float
    distance_m: float
    bands_m: list[float]  # between the BAND_EDGES_KM_H
    sprints: int
    accelerations: int
    hard_accelerations: int
    psv_99_m_s: float | None

    @property
    def metres_a_minute(self) -> float | None:
        return 60 * self.distance_m / self.shown_s if self.shown_s else None


@dataclass(frozen=True, eq=False)
class _Steps(Rows):
    frame: Ints
    seconds: Floats
    speed: Floats
    clear: Bools  # seen, for long enough on both sides
    estimated: Bools


def workloads(play: Play, own: Positions, on_screen: Running, scopes: dict[str, Bools]) -> dict[str, Workload]:
    """`own` are one player's rows of a play with its off-screen players."""
    steps = _at_own_pace(_steps(play, own[play.shown[own.frame]]))
    medium, hard = (_accelerations(steps, least) for least in ACCELERATIONS_M_S2)
    band, found = np.digitize(3.6 * steps.speed, BAND_EDGES_KM_H), {}
    for name, frames in scopes.items():
        seconds, metres = play.frame_s[own.frame] * frames[own.frame], steps.speed * steps.seconds * frames[steps.frame]
        fast = steps.speed[frames[steps.frame] & steps.clear & (steps.speed > PSV_ABOVE_M_S)]
        found[name] = Workload(
            played_s=float(seconds.sum()),
            shown_s=float(seconds @ play.shown[own.frame]),
            seen_s=float(seconds @ (own.basis != Basis.ESTIMATED)),
            distance_m=float(metres.sum()),
            bands_m=np.bincount(band, metres, len(BAND_EDGES_KM_H) + 1).astype(float).tolist(),
            sprints=int(frames[list(on_screen.sprint_frames)].sum()),
            accelerations=int(frames[medium].sum()),
            hard_accelerations=int(frames[hard].sum()),
            psv_99_m_s=float(np.percentile(fast, 99)) if len(fast) * STEP_S >= LEAST_FOR_PSV_S else None,
        )
    return found


def _steps(play: Play, own: Positions) -> _Steps:
    """Never across a cut, which may skip time."""
    breaks = np.flatnonzero((np.diff(own.frame) > 1) | (np.diff(play.cameras.shot[own.frame]) > 0)) + 1
    parts = [_Steps(np.zeros(0, int), np.zeros(0), np.zeros(0), np.zeros(0, bool), np.zeros(0, bool))]
    for rows in np.split(np.arange(len(own)), breaks):
        time = play.cameras.time[own.frame[rows]]
        if len(rows) and np.ptp(time) >= WINDOW * STEP_S:
            at, speed = speeds_along(time, own.xy[rows])
            nearest = rows[np.rint(np.interp(at, time, np.arange(len(rows)))).astype(int)]
            clear = binary_erosion(own.score[nearest] > 0, np.ones(WINDOW))
            seconds, estimated = np.full(len(at), np.ptp(time) / len(at)), own.basis[nearest] == Basis.ESTIMATED
            parts.append(_Steps(own.frame[nearest], seconds, speed, clear, estimated))
    return _Steps.concatenate(parts)


def _at_own_pace(steps: _Steps) -> _Steps:
    """Someone who is busier on screen than their estimated path is busier off it too."""
    on, off = steps[~steps.estimated], steps[steps.estimated]
    if not len(on) or not len(off):
        return steps
    seen_m_s, estimated_m_s = (max(float(part.speed.mean()), STANDING_M_S) for part in (on, off))
    evidence_s = min(on.seconds.sum(), off.seconds.sum())
    factor = (seen_m_s / estimated_m_s) ** (OWN_PACE_WEIGHT * evidence_s / (evidence_s + HALF_WEIGHT_S))
    return replace(steps, speed=np.where(steps.estimated, factor * steps.speed, steps.speed))


def _accelerations(steps: _Steps, least_m_s2: float) -> Ints:
    """The frame in which each begins."""
    is_rising = np.diff(steps.speed, prepend=0) / STEP_S >= least_m_s2
    return steps.frame[[first for first, _ in efforts(is_rising & steps.clear, SHORTEST_ACCELERATION_S)]]
