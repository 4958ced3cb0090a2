"""How likely an athlete is to get from the end of one tracklet to the start of another."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, mahalanobis
from pitchmap.state.athletes import Athletes

USUAL_SPEED = 2.4  # deviation along each axis
MOMENTUM_S = 2.5  # how long a velocity persists
END_WINDOW_S = 0.6


@dataclass(frozen=True, eq=False)
class Ends(Rows):
    time: Floats
    xy: Floats
    velocity: Floats
    covariance: Floats

    @classmethod
    def at_start_of(cls, athletes: Athletes, tracklets: list[Ints]) -> Ends:
        """From a line through each tracklet's first sightings. Reversed tracklets give their last."""
        ends = []
        for rows in tracklets:
            since = athletes.time[rows] - athletes.time[rows[0]]
            near = rows[np.abs(since) <= END_WINDOW_S]
            design = np.column_stack([np.ones(len(near)), since[: len(near)]])
            # The ridge keeps a velocity from two noisy points near zero.
            xy, velocity = np.linalg.solve(design.T @ design + np.diag([0, 0.03]), design.T @ athletes.xy[near])
            ends.append((athletes.time[rows[0]], xy, velocity, athletes.covariance[near].mean(axis=0)))
        return cls(*map(np.array, zip(*ends, strict=True)))


def beyond_reach(earlier: Athletes, later: Athletes, top_speed_m_s: float) -> Bools:
    """For pairs of single sightings, which are noisier than a tracklet's ends."""
    noise = sum(np.sqrt(np.trace(one.covariance, axis1=1, axis2=2)) for one in (earlier, later))
    reach = top_speed_m_s * (later.time - earlier.time) + 4 * noise
    return np.linalg.norm(later.xy - earlier.xy, axis=1) > reach


def travel_log_density(last: Ends, first: Ends, top_speed_m_s: float) -> Floats:
    """(n, m), per square metre. Velocity is taken to wander and fade, and is known at both ends of the gap."""
    gap = first.time[None] - last.time[:, None]
    seconds = np.maximum(gap, 1e-3)
    carried = MOMENTUM_S * np.tanh(seconds / (2 * MOMENTUM_S))
    offset = first.xy[None] - last.xy[:, None]
    surprise = offset - (last.velocity[:, None] + first.velocity[None]) * carried[..., None]
    wander = 2 * USUAL_SPEED**2 * MOMENTUM_S * (seconds - 2 * carried) + 2 * carried**2
    noise = last.covariance[:, None] + first.covariance[None]
    distance, log_area = mahalanobis(
        surprise, noise * (1 + 2 * carried[..., None, None]) + wander[..., None, None] * np.eye(2)
    )
    reachable = np.linalg.norm(offset, axis=2) <= top_speed_m_s * seconds + 3 * np.sqrt(
        np.trace(noise, axis1=2, axis2=3)
    )
    # Student's t with five degrees of freedom: athletes sprint and turn more often than a Gaussian allows.
    return np.where((gap > 0) & reachable, -3.5 * np.log1p(distance / 5) - log_area, -np.inf)
