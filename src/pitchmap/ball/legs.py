"""Explaining a chain of sightings as legs: rolls and flights, which change only at a player or at the ground.

One camera does not show depth. But a leg whose ends are known has its whole shape fixed by gravity, so a dynamic
programme tries every pair of ends, and keeps those whose legs pass through the sightings between. Costs are log odds.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.physics import Arcs, bounced
from pitchmap.ball.places import LOST_S, Places
from pitchmap.ball.reach import Reach
from pitchmap.core.arrays import Bools, Floats, Ints, Rows, group_rows
from pitchmap.core.thresholds import BallThresholds

LONGEST_LEG_S = 4.0
NOISE_PX, NOISE_S = 1.3, 0.006  # of a sighting's place at 1080p, and of its time: converted video judders
SWERVE_M_S2 = 1.3  # from spin, wind and uneven ground
UNMODELLED_PER_S = 0.003  # of a flight's length: its drag and lift change as it slows
LOOSENESS_COST = 0.3
FLIGHT_COST, BEHIND_A_BODY_COST, COST_PER_UNSEEN_S = 1.0, 1.5, 1.0
TOUCH_COST, HELD_COST, BOUNCE_COST, UNSEEN_COST, UNCAUSED_COST = 4.0, -0.45, 2.5, 5.0, 11.0
TAKE_OFF_COST, JUMP_SPREAD_M = 2.5, 0.5
AT_THE_BOOT_M, REACH_SPREAD_M = 0.7, 0.7
FASTEST_KICK_M_S = 33.0


class Cause(IntEnum):
    """Of a leg."""

    TOUCH = 0
    HELD = 1
    GROUND = 2  # a bounce, or a roll that goes on
    UNKNOWN = 3


@dataclass(frozen=True, eq=False)
class Legs(Rows):
    """The best leg that ends at each place; or the legs of one explanation, in order."""

    first: Ints  # places
    last: Ints
    flying: Bools
    cause: Ints
    first_velocity: Floats  # (n, 3); NaN for a leg of one sighting
    last_velocity: Floats
    seconds: Floats


def explain(seen: BallCandidates, reach: Reach, places: Places, thresholds: BallThresholds) -> Legs:
    return _Programme(seen, reach, places, thresholds).solve()


class _Programme:
    def __init__(self, seen: BallCandidates, reach: Reach, places: Places, thresholds: BallThresholds) -> None:
        self._seen, self._across, self._places, self._thresholds = seen, seen.across, places, thresholds
        self._time, count = seen.time[places.sighting], len(places)
        gaps = np.diff(seen.time, prepend=seen.time[0])
        # Running totals over the sightings.
        self._unseen_s = np.cumsum(np.maximum(gaps - LOST_S, 0))
        self._before_bodies = np.cumsum(np.append(0, reach.before_a_body))
        self._ending = np.zeros(count)  # the cost of all up to a leg that ends at each place
        self._starting, self._before = np.zeros(count), np.full(count, -1)  # up to one that starts there, and whence
        unknown = np.full((count, 3), np.nan)
        self._legs = Legs(
            np.arange(count),
            np.arange(count),
            np.zeros(count, bool),
            np.zeros(count, int),
            unknown,
            unknown.copy(),
            np.zeros(count),
        )

    def solve(self) -> Legs:
        previous = np.zeros(0, int)
        for own in group_rows(self._places.sighting).values():
            self._start_at(own, previous)
            self._end_at(own)
            previous = own
        ends = [previous[self._ending[previous].argmin()]]
        while (before := self._before[self._legs.first[ends[-1]]]) >= 0:
            ends.append(before)
        return self._legs[np.array(ends[::-1])]

    def _start_at(self, own: Ints, previous: Ints) -> None:
        self._starting[own] = self._places.cost[own]
        if len(previous):
            jump = np.linalg.norm(self._places.point[own] - self._places.point[previous, None], axis=2)
            too_far = np.maximum(jump - FASTEST_KICK_M_S * (self._time[own[0]] - self._time[previous[0]]), 0)
            totals = self._ending[previous, None] + too_far**2 / 2
            self._starting[own] += totals.min(axis=0)
            self._before[own] = previous[totals.argmin(axis=0)]

    def _end_at(self, own: Ints) -> None:
        """Each of one sighting's places ends a leg of that sighting alone, or a flight or a roll from earlier."""
        places, legs = self._places, self._legs
        turn_cost, legs.cause[own] = self._turns(own, np.full((len(own), 3), np.nan), np.zeros(len(own)))
        self._ending[own] = self._starting[own] + turn_cost
        earlier = np.arange(np.searchsorted(self._time, self._time[own[0]] - LONGEST_LEG_S), own[0])
        if not len(earlier):
            return
        first, last = np.tile(earlier, len(own)), np.repeat(own, len(earlier))
        may_roll = places.on_ground[first] & places.on_ground[last]
        flying = np.arange(len(first) + may_roll.sum()) < len(first)
        first, last = np.append(first, first[may_roll]), np.append(last, last[may_roll])
        arcs = Arcs(places.point[first], places.point[last], self._time[last] - self._time[first], flying)
        first_velocity, last_velocity = arcs.first_velocity, arcs.last_velocity
        turn_cost, cause = self._turns(first, first_velocity, arcs.seconds)
        # A flight that comes into sight is hardly just then leaving the ground.
        turn_cost += TAKE_OFF_COST * (flying & places.on_ground[first] & (cause == Cause.UNKNOWN))
        totals = self._starting[first] + turn_cost + self._misfit(arcs, first, last) + places.cost[last]
        for place in own:
            best = np.where(last == place, totals, np.inf).argmin()
            if totals[best] < self._ending[place]:
                self._ending[place], legs.first[place], legs.cause[place] = totals[best], first[best], cause[best]
                legs.flying[place], legs.seconds[place] = flying[best], arcs.seconds[best]
                legs.first_velocity[place], legs.last_velocity[place] = first_velocity[best], last_velocity[best]

    def _misfit(self, arcs: Arcs, first: Ints, last: Ints) -> Floats:
        """How far each arc misses the sightings on its way, once it has been bent as far as spin could bend it."""
        seen, start, end = self._seen, self._places.sighting[first], self._places.sighting[last]
        between = slice(start.min() + 1, end[0])
        since = np.maximum(seen.time[between] - self._time[first, None], 0)
        offset = arcs.points(since) - seen.origin[between]
        miss = (offset.swapaxes(0, 1) @ self._across[between].mT).swapaxes(0, 1) * (since > 0)[..., None]
        speed = np.linalg.norm(arcs.first_velocity, axis=1)
        metres_per_px = seen.pixel_angle[end] * np.linalg.norm(arcs.end - seen.origin[end], axis=1)
        sighting_noise = np.hypot(NOISE_PX * metres_per_px, NOISE_S * speed)
        noise = np.hypot(sighting_noise, UNMODELLED_PER_S * speed * arcs.seconds**2 * arcs.flying)
        miss /= noise[:, None, None]
        # The ground is seen at a slant, so a roll bends little up or down the picture.
        upward = np.maximum(SWERVE_M_S2 * abs(seen.ray[end[0], 2]), self._thresholds.falling_m_s2 / 10)
        swerve = np.column_stack([np.full(len(first), SWERVE_M_S2), np.where(arcs.flying, SWERVE_M_S2, upward)])
        shape = since * (arcs.seconds[:, None] - since) / 2 / noise[:, None]  # of a path with a constant acceleration
        certainty = 1 + swerve**2 * (shape**2).sum(axis=1, keepdims=True)
        bend = swerve**2 * (shape[:, None] @ miss)[:, 0] / certainty
        left = np.square(miss - shape[..., None] * bend[:, None]) @ np.ones(2)
        fit = 2.5 * np.log1p(left / 4).sum(axis=1) + ((bend / swerve) ** 2 + np.log(certainty)).sum(axis=1) / 2
        # A looser fit would otherwise explain rolls too.
        fit += LOOSENESS_COST * (end - start) * np.log(noise / sighting_noise)
        too_fast = np.maximum(speed - np.where(arcs.flying, FASTEST_KICK_M_S, self._thresholds.fastest_roll_m_s), 0)
        behind_bodies = BEHIND_A_BODY_COST * (self._before_bodies[end + 1] - self._before_bodies[start])
        unseen = COST_PER_UNSEEN_S * (self._unseen_s[end] - self._unseen_s[start])
        return fit + (too_fast / 2) ** 2 + np.where(arcs.flying, FLIGHT_COST, behind_bodies) + unseen

    def _turns(self, first: Ints, velocity: Floats, seconds: Floats) -> tuple[Floats, Ints]:
        """The likeliest cause of legs that begin at these places with these velocities, and its cost."""
        places, before = self._places, self._before[first]
        arriving, gap = self._legs.last_velocity[before], self._time[first] - self._time[before]
        costs = np.empty((len(Cause), len(first)))
        reach_m = np.minimum(places.reach_m[first], places.reach_m[before])
        costs[Cause.TOUCH] = TOUCH_COST + (np.maximum(reach_m - AT_THE_BOOT_M, 0) / REACH_SPREAD_M) ** 2 / 2
        # Between the two sightings it goes on as it came, and then as it leaves.
        jump = places.point[first] - places.point[before] - np.nan_to_num((arriving + velocity) / 2) * gap[:, None]
        slack_m = JUMP_SPREAD_M + np.nan_to_num(np.linalg.norm(velocity - arriving, axis=1), nan=30) * gap / 2
        costs[Cause.TOUCH] += np.minimum((jump**2).sum(axis=1) / slack_m**2 / 2, UNCAUSED_COST)
        is_held = places.in_hands[first] & places.in_hands[before] & (places.track[first] == places.track[before])
        costs[Cause.HELD] = np.where(is_held & (seconds == 0), HELD_COST, np.inf)
        # A short leg's velocity is rough, since its ends are a little off the ground.
        spread = (
            0.6
            + 0.08 * np.linalg.norm(arriving, axis=1)
            + 0.25 / (seconds + 0.05)
            + 0.25 / (self._legs.seconds[before] + 0.05)
        )
        expected = np.where(self._legs.flying[before, None], bounced(arriving), arriving)
        surprise = np.nan_to_num((((velocity - expected) * (1, 1, 1.5)) ** 2).sum(axis=1) / spread**2 / 2, nan=np.inf)
        costs[Cause.GROUND] = np.where(
            places.on_ground[first] & places.on_ground[before], BOUNCE_COST + surprise, np.inf
        )
        costs[Cause.UNKNOWN] = np.where(before < 0, 0, np.where(gap > LOST_S, UNSEEN_COST, UNCAUSED_COST))
        costs[: Cause.UNKNOWN, before < 0] = np.inf
        return costs.min(axis=0), costs.argmin(axis=0)
