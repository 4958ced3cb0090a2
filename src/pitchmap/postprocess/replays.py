"""Replays from the main camera: shots in slow motion, and shots that show again what was shown before."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from scipy.spatial.distance import cdist

from pitchmap.core.arrays import Bools, Floats, Ints, group_rows
from pitchmap.geometry.boxes import extents
from pitchmap.state.athletes import Athletes
from pitchmap.state.cameras import CameraPath
from pitchmap.state.tracklets import RawTracks

LONGEST_REPLAY_S, LONGEST_AGO_S = 60.0, 180.0
STRIDES_S, LEAST_STRETCHES, MOST_STRETCHES = 2.5, 12, 120
EVEN_STEP_S = 0.04
STEP_RATES = np.arange(0.4, 4.05, 0.1)  # per second
STEP_RATE_BY_SPEED = (0.6, 1.5, 2.5, 5.0, 8.0), (1.5, 1.9, 2.6, 3.2, 4.0)  # from a stroll to a sprint
MOVING_M_S, FASTEST_SLOWED_M_S = 0.6, 4.2
USUAL_PACE, LEAST_AT_USUAL_PACE = 0.8, 0.27  # of that rate; of the stretches, where live play has 0.4 or more
LEAST_UPRIGHT, SHORTEST_STEPPING_PX = 1.4, 14
MOMENTS_TRIED, LEAST_ATHLETES = 8, 6
SAME_PLACE_M, SAME_CENTRE_M, LEAST_MOVED_M = 0.6, 4.0, 1.5


def find_replays(raw: RawTracks, cameras: CameraPath) -> Bools:
    """For each frame."""
    athletes, replays = raw.athletes, []
    moments = [rows for rows in group_rows(athletes.frame).values() if len(rows) >= LEAST_ATHLETES]
    firsts = np.array([rows[0] for rows in moments], int)
    time, shot = athletes.time[firsts], cameras.shot[athletes.frame[firsts]]
    centres = np.reshape([np.median(athletes.xy[rows], axis=0) for rows in moments], (-1, 2))
    for number, own in group_rows(shot).items():
        if np.ptp(time[own]) > LONGEST_REPLAY_S:
            continue
        earlier = np.arange(np.searchsorted(time, time[own[0]] - LONGEST_AGO_S), own[0])
        is_slow = in_slow_motion(raw, np.concatenate([moments[index] for index in own]))
        if is_slow or _repeats(athletes.xy, moments, centres, own, earlier):
            replays.append(number)
    return np.isin(cameras.shot, replays)


def in_slow_motion(raw: RawTracks, rows: Ints) -> bool:
    """Runners then cross the ground like walkers, but step at half their rate. A box widens with each step."""
    if raw.step_s > 0.5 / STEP_RATES[-1]:
        return False
    gaits = [_gait(raw.athletes[own]) for own in islice(_stretches(raw, rows), MOST_STRETCHES)]
    speed, step_rate = np.reshape([gait for gait in gaits if gait[0] > MOVING_M_S], (-1, 2)).T
    if len(speed) < LEAST_STRETCHES or np.quantile(speed, 0.9) > FASTEST_SLOWED_M_S:
        return False
    return bool(np.mean(step_rate > USUAL_PACE * np.interp(speed, *STEP_RATE_BY_SPEED)) < LEAST_AT_USUAL_PACE)


def _stretches(raw: RawTracks, rows: Ints) -> Iterator[Ints]:
    """Of single tracks, one starting every second."""
    time = raw.athletes.time[rows]
    for start in np.arange(time[0], time[-1] - STRIDES_S / 2):
        within = rows[slice(*np.searchsorted(time, (start, start + STRIDES_S)))]
        tracks = group_rows(raw.track[within]).values()
        yield from (
            within[own]
            for own in tracks
            if len(own) * raw.step_s > 0.7 * STRIDES_S and _shows_steps(raw.athletes.box[within[own]])
        )


def _shows_steps(box: Floats) -> bool:
    """A speck's box does not, nor that of someone seen from above."""
    width, height = np.median(extents(box), axis=0)
    return bool(height > max(LEAST_UPRIGHT * width, SHORTEST_STEPPING_PX))


def _gait(athlete: Athletes) -> tuple[float, float]:
    """Metres and steps a second."""
    # Uneven steps of time, as where frames repeat, would make a slow swing look like a fast one.
    time = np.arange(0, np.ptp(athlete.time), EVEN_STEP_S)
    shape = np.interp(time, athlete.time - athlete.time[0], np.log(np.divide(*extents(athlete.box).T)))
    swing = (shape - np.polyval(np.polyfit(time, shape, 1), time)) * np.hanning(len(time) + 2)[1:-1]
    power = np.abs(np.exp(2j * np.pi * np.outer(STEP_RATES, time)) @ swing) ** 2 * STEP_RATES
    return float(np.linalg.norm(np.polyfit(athlete.time - athlete.time[0], athlete.xy, 1)[0])), float(
        STEP_RATES[power.argmax()]
    )


def _repeats(xy: Floats, moments: list[Ints], centres: Floats, own: Ints, earlier: Ints) -> bool:
    """Most of its moments were seen before, in that order, and with the athletes moving meanwhile."""
    tried, seen_at = own[np.linspace(0, len(own) - 1, MOMENTS_TRIED).astype(int)], []
    for moment in tried:
        near = earlier[np.linalg.norm(centres[earlier] - centres[moment], axis=1) < SAME_CENTRE_M]
        apart = np.array([_apart(xy[moments[moment]], xy[moments[other]]) for other in near])
        if apart.min(initial=np.inf) < SAME_PLACE_M:
            seen_at.append(near[apart.argmin()])
    if 2 * len(seen_at) < MOMENTS_TRIED or np.mean(np.diff(seen_at) > 0) < 0.6:
        return False
    return _apart(xy[moments[seen_at[0]]], xy[moments[seen_at[-1]]]) > LEAST_MOVED_M


def _apart(first: Floats, second: Floats) -> float:
    """From a typical athlete of one moment to the nearest of another."""
    return float(np.median(cdist(first, second).min(axis=1)))
