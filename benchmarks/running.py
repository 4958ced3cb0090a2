"""Measured distance and top speed, against a synthetic match's truth."""

from itertools import islice

import numpy as np

import pitchmap
from pitchmap.core.arrays import group_rows
from pitchmap.synthetic.director import FRAME_RATE
from pitchmap.synthetic.match import SyntheticMatch

LEAST_SEEN_S = 3.0


def running_errors(result: pitchmap.Result, match: SyntheticMatch) -> dict[str, float]:
    """In percent, over the frames in which each player is on screen."""
    moments, play = list(islice(match.moments(), len(result.cameras))), result.play()
    xy, speed = np.array([m.xy for m in moments]), np.linalg.norm([m.velocity for m in moments], axis=2)
    rows_of = {play.players[index]: rows for index, rows in group_rows(play.player).items()}
    ours, true = [], []
    for one in (
        one for one in pitchmap.measure(result).players if one.seen_s >= LEAST_SEEN_S and one.running.top_speed_m_s
    ):
        own = play.positions[rows_of[one.player]]
        nearest = np.linalg.norm(xy[own.frame] - own.xy[:, None], axis=2).argmin(axis=1)
        real = speed[own.frame, np.bincount(nearest).argmax()]
        ours.append((one.running.distance_m, one.running.top_speed_m_s))
        true.append((real[1:][np.diff(own.frame) == 1].sum() / FRAME_RATE, real.max()))
    distance, top_speed = (100 * np.abs(np.divide(ours, true) - 1)).T
    return {
        "distance error of all": 100 * abs(np.sum(ours, axis=0)[0] / np.sum(true, axis=0)[0] - 1),
        "distance error, median player": np.median(distance),
        "distance error, worst player": distance.max(),
        "top speed error, median player": np.median(top_speed),
        "top speed error, worst player": top_speed.max(),
    }


def fastest(result: pitchmap.Result) -> dict[str, float]:
    """Metres a second: in the report, and between any two frames of the positions themselves."""
    athletes, steps = result.positions[result.positions.track_id > 0], [0.0]
    for own in map(athletes.__getitem__, group_rows(athletes.track_id).values()):
        joined = (np.diff(own.frame) == 1) & (np.diff(result.cameras.shot[own.frame]) == 0)
        steps += (np.linalg.norm(np.diff(own.xy, axis=0), axis=1) / np.diff(result.cameras.time[own.frame]))[
            joined
        ].tolist()
    reported = max((one.running.top_speed_m_s or 0 for one in pitchmap.measure(result).players), default=0)
    return {"top speed in the report": reported, "top speed between frames": max(steps)}
