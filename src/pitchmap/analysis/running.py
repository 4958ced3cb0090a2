"""Distance, speed and sprints, without counting jitter."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import uniform_filter1d
from scipy.signal import savgol_filter

from pitchmap.core.arrays import Bools, Floats, resampled, runs
from pitchmap.core.thresholds import MeasureThresholds
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import Positions

STEP_S, WINDOW = 0.1, 7  # a speed is the slope of 0.6 s of positions, which are smooth already
SPRINT_AVERAGE_S = 1.0
# Each row gives the slope at one step of a window. Fitting anew for each of a match's stretches takes seconds.
SLOPES = savgol_filter(np.eye(WINDOW), WINDOW, 2, deriv=1, axis=0)


@dataclass(frozen=True)
class Running:
    distance_m: float
    top_speed_m_s: float | None  # None if never seen clearly for long enough
    sprint_frames: tuple[int, ...]  # in which each begins

    @property
    def sprints(self) -> int:
        return len(self.sprint_frames)


def running(positions: Positions, cameras: CameraPath, thresholds: MeasureThresholds) -> Running:
    """Of one athlete. Nothing is counted across a cut or while they are out of view."""
    frames = positions.frame
    breaks = np.flatnonzero(
        (np.diff(frames) > 1) | (np.diff(cameras.shot[frames]) > 0) | (np.diff(positions.track_id) != 0)
    )
    distance, sure_speeds, sprint_frames = 0.0, [], []
    for rows in np.split(np.arange(len(frames)), breaks + 1):
        time, xy = cameras.time[frames[rows]], positions.xy[rows]
        if round(np.ptp(time) / STEP_S) + 1 < WINDOW:
            distance += float(np.linalg.norm(xy[-1] - xy[0]))
            continue
        steps, speed = speeds_along(time, xy)
        distance += float(np.trapezoid(speed, steps))
        # A filled gap has a speed that nobody saw.
        seen = np.convolve(np.interp(steps, time, positions.score[rows] > 0), np.ones(WINDOW), "same") > 0.9 * WINDOW
        sure_speeds += speed[seen].tolist()
        starts = steps[_sprint_starts(speed, seen, thresholds)]
        sprint_frames += frames[rows[np.searchsorted(time, starts)]].tolist()
    return Running(distance, max(sure_speeds, default=None), tuple(sprint_frames))


def speeds_along(time: Floats, xy: Floats) -> tuple[Floats, Floats]:
    """Times about STEP_S apart, and the speed at each."""
    steps, step_s = np.linspace(time[0], time[-1], round(np.ptp(time) / STEP_S) + 1, retstep=True)
    path, half = resampled(steps, time, xy), WINDOW // 2
    inner = sliding_window_view(path, WINDOW, axis=0) @ SLOPES[half]
    slopes = np.vstack([SLOPES[:half] @ path[:WINDOW], inner, SLOPES[-half:] @ path[-WINDOW:]])
    return steps, np.linalg.norm(slopes, axis=1) / step_s


def efforts(holds: Bools, shortest_s: float) -> list[list[int]]:
    """The first step and the end of each stretch in which something holds for long enough."""
    return [[first, end] for first, end in runs(holds) if (end - first) * STEP_S >= shortest_s - 1e-6]


def _sprint_starts(speed: Floats, seen: Bools, thresholds: MeasureThresholds) -> list[int]:
    """On a one-second average, as SkillCorner counts efforts. A missed detection does not make one sprint two."""
    is_fast = uniform_filter1d(speed, round(SPRINT_AVERAGE_S / STEP_S)) >= thresholds.sprint_m_s
    return [first for first, end in efforts(is_fast, thresholds.shortest_sprint_s) if seen[first:end].any()]
