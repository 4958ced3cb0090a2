"""Choosing the match ball among one shot's candidates, by how it looks and how it moves (Viterbi's algorithm).

Scores and costs are log odds. Each candidate keeps the velocity of its best past, so that a change of velocity can be
charged for: little at a player's feet or in a bounce, and much where nothing could have caused it.
"""

import numpy as np
from scipy.special import logit

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.ends import prolonged, without_boots, without_stray_ends
from pitchmap.ball.physics import KICKED_M_S
from pitchmap.ball.places import LOWEST_HIGH_TOUCH_M
from pitchmap.ball.reach import Reach
from pitchmap.core.arrays import Bools, Floats, Ints, group_rows
from pitchmap.core.clock import longest_step, steps_in
from pitchmap.core.thresholds import BallThresholds
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.athletes import ATHLETE_HEIGHT_M
from pitchmap.state.positions import AT_FEET_M

USUAL_STEP_S = 0.08  # that the scores are for
CLEAR_ODDS, MOST_ODDS = 1.0, 3.0
START_COST, TELEPORT_COST, SECOND_BALL_COST = 5.0, 14.0, 60.0
TOUCH_COST, BOUNCE_COST, UNCAUSED_COST, COST_PER_M_S = 2.0, 1.5, 7.0, 0.08
MISSED_STEP_COST, MOST_MISSED_COST, HIDDEN_COST, COST_PER_MISSED_S = 0.35, 2.5, 1.0, 0.4
WITHIN_REACH_M, ALONE_M = 1.8, 2.5
RESTING_M_S = 0.5
# A spare ball, a spot and litter are as clear as the match ball, so at rest they must not outweigh it.
MOST_WHEN_RESTING, MOST_WHEN_ALONE, SPOT_COST, OFF_PITCH_COST = 0.8, 0.02, 1.0, 0.3
LIMB_COST, ON_A_BODY_M = 1.4, 0.7  # most false candidates are boots, socks and hands
MOST_AT_A_HEAD = -0.2  # a fair or bald head is as round as a ball, and a header is over in a moment
SURELY_KICKED = 3
LEAST_PLAYED_S, GROUND_NOISE_M = 0.24, 0.1


def follow_ball(
    candidates: BallCandidates, reach: Reach, pitch: Pitch, step_s: float, thresholds: BallThresholds
) -> list[Ints]:
    """Its sightings, in chains between which it was lost."""
    search = _Search(candidates, reach, pitch, step_s, thresholds)
    for rows in group_rows(candidates.frame).values():
        search.extend(rows)
    chains = [without_boots(chain, candidates, reach) for chain in search.best_chains()]
    chains = [without_stray_ends(chain, candidates, step_s) for chain in chains if search.is_played(chain)]
    return prolonged([*filter(len, chains)], candidates, search.ground, search.is_alone, step_s)


class _Search:
    def __init__(
        self, candidates: BallCandidates, reach: Reach, pitch: Pitch, step_s: float, thresholds: BallThresholds
    ) -> None:
        self._time, self._ray, self._across, self._reach = candidates.time, candidates.ray, candidates.across, reach
        self._distance, self._step_s, self._thresholds = candidates.rough_distance(pitch), step_s, thresholds
        ground = candidates.points(self._distance)[:, :2]
        on_the_pitch, on_a_spot = pitch.contains(ground, 1.0), pitch.on_a_spot(ground)
        self.is_alone = (reach.metres > ALONE_M) & on_the_pitch & ~on_a_spot
        may_be_held = reach.may_handle & (reach.height > LOWEST_HIGH_TOUCH_M)
        odds = logit(np.clip(candidates.score, 1e-3, 1 - 1e-3)) - logit(thresholds.even_score)
        odds = odds - LIMB_COST * ((reach.metres < ON_A_BODY_M) & ~may_be_held)
        self._odds = np.minimum(odds, np.where(reach.at_a_head, MOST_AT_A_HEAD, MOST_ODDS)) - SPOT_COST * on_a_spot
        # What hangs above a player's head, and has not been kicked there, is something behind them.
        metres = np.where((reach.height > ATHLETE_HEIGHT_M) & ~reach.may_handle, reach.ground_metres, reach.metres)
        is_off = ~on_the_pitch & (metres > WITHIN_REACH_M)
        self._most_unless_kicked = np.where(metres > ALONE_M, MOST_WHEN_ALONE, np.inf)
        self._most_unless_kicked[is_off] = -OFF_PITCH_COST
        self.ground, count = ground, len(candidates)
        self._fast_links = np.zeros(count, int)  # since it last moved in a way that needs a cause
        self._total, self._came_from = np.zeros(count), np.full(count, -1)
        self._velocity, self._is_linked = np.zeros((count, 2)), np.zeros(count, bool)
        self._leader = np.full(count + 1, -1)  # the best candidate before each index

    def extend(self, rows: Ints) -> None:
        """With one frame's candidates."""
        oldest = int(np.searchsorted(self._time, self._time[rows[0]] - self._thresholds.longest_link_s))
        restarts = [(self._leader[index], cost) for index, cost in ((oldest, START_COST), (rows[0], TELEPORT_COST))]
        best, source = max(((self._total[leader] if leader >= 0 else 0) - cost, leader) for leader, cost in restarts)
        self._total[rows], self._came_from[rows] = best + self._gain(rows, np.zeros(len(rows)), False), source
        if oldest < rows[0]:
            earlier = np.arange(oldest, rows[0])
            cost, velocity, fast_links, is_kicked = self._links(earlier, rows)
            gain = self._gain(rows, np.linalg.norm(velocity, axis=2), is_kicked)
            totals = self._total[earlier, None] - cost + gain
            choice = totals.argmax(axis=0), np.arange(len(rows))
            linked = totals[choice] > self._total[rows]
            self._total[rows[linked]], self._came_from[rows[linked]] = (
                totals[choice][linked],
                earlier[choice[0]][linked],
            )
            self._velocity[rows[linked]], self._is_linked[rows] = velocity[choice][linked], linked
            self._fast_links[rows] = linked * fast_links[choice]
        for row in rows:
            leader = self._leader[row]
            self._leader[row + 1] = row if self._total[row] > (self._total[leader] if leader >= 0 else 0) else leader

    def best_chains(self) -> list[Ints]:
        backward = [self._leader[-1]]
        while backward[-1] >= 0:
            backward.append(self._came_from[backward[-1]])
        path = np.array(backward[-2::-1], int)
        return np.split(path, np.flatnonzero(~self._is_linked[path]))[1:]

    def is_played(self, chain: Ints) -> bool:
        """It moves as only a kicked ball does, or a player has it."""
        played = (self._fast_links[chain] >= SURELY_KICKED) | (self._reach.metres[chain] < AT_FEET_M)
        return bool(played.sum() >= steps_in(LEAST_PLAYED_S, self._step_s))

    def _gain(self, rows: Ints, speed: Floats, is_kicked: Bools | bool) -> Floats:
        most = np.where(is_kicked, np.inf, self._most_unless_kicked[rows])
        most = np.where(speed < RESTING_M_S, np.minimum(most, MOST_WHEN_RESTING), most)
        return np.minimum(self._odds[rows], most) * self._step_s / USUAL_STEP_S

    def _links(self, earlier: Ints, rows: Ints) -> tuple[Floats, Floats, Ints, Bools]:
        """(earlier, rows): costs, velocities to the right and down, counts of fast links, and which are kicks."""
        gap = (self._time[rows[0]] - self._time[earlier])[:, None]
        turn = np.einsum("erk,rck->erc", self._ray[rows] - self._ray[earlier, None], self._across[rows])
        velocity = turn * (np.minimum(self._distance[earlier, None], self._distance[rows]) / gap)[..., None]
        speed, before = np.linalg.norm(velocity, axis=2), self._velocity[earlier, None]
        noise_m_s = np.maximum(USUAL_STEP_S / gap, 1) ** 1.5  # sightings closer in time give a rougher velocity
        change = (velocity - before) / (noise_m_s + 0.12 * np.linalg.norm(before, axis=2) + 5 * gap)[..., None]
        steady = np.where(self._is_linked[earlier, None], (change**2).sum(axis=2) / 2, COST_PER_M_S * speed)
        bounced = np.where(change[..., 1] < 0, BOUNCE_COST + change[..., 0] ** 2 / 2 - 0.2 * change[..., 1], np.inf)
        within_reach = self._reach.metres < WITHIN_REACH_M
        is_touched = within_reach[earlier, None] | within_reach[rows]
        sudden = np.where(is_touched, TOUCH_COST, UNCAUSED_COST) + COST_PER_M_S * speed
        missed_s = np.maximum(gap - self._step_s, 0)
        same_player = (
            (self._reach.track[earlier, None] == self._reach.track[rows])
            & within_reach[earlier, None]
            & within_reach[rows]
        )
        missed = np.minimum(
            MISSED_STEP_COST * missed_s / USUAL_STEP_S, np.where(same_player, HIDDEN_COST, MOST_MISSED_COST)
        )
        free = np.minimum(steady, bounced)
        cost = np.minimum(free, sudden) + missed + COST_PER_MISSED_S * missed_s
        # What was clearly there a moment ago has not just arrived from elsewhere: it is another ball, or a spot.
        is_next = gap < longest_step(self._step_s)
        own_past = is_next & (speed < KICKED_M_S) & (self._odds[earlier, None] > CLEAR_ODDS)
        cost += SECOND_BALL_COST * (own_past.any(axis=0) & ~own_past)
        # Toward the camera, a ball crosses much ground and little of the picture. Noise does the same.
        over_ground = np.linalg.norm(self.ground[rows] - self.ground[earlier, None], axis=2) / gap
        is_fast = (np.maximum(speed, over_ground - GROUND_NOISE_M / gap) > KICKED_M_S) & is_next
        so_far = self._fast_links[earlier, None] * ((free < 2 * TOUCH_COST) & (speed > RESTING_M_S))
        # One fast link may be a jump to something else, so only a ball that was surely kicked may slow down.
        fast_links = np.where(is_fast, so_far + 1, so_far * (so_far >= SURELY_KICKED))
        # Among a few glimpses of litter, some always lie in line with a kick.
        is_kicked = (fast_links > 0) & is_next
        return np.where(speed > self._thresholds.top_speed_m_s, np.inf, cost), velocity, fast_links, is_kicked
