"""Who has the ball: a player near it when its velocity changes, or with whom it moves."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import maximum_filter1d

from pitchmap.analysis.ball_steps import TURN_STEPS, BallSteps
from pitchmap.core.arrays import Bools
from pitchmap.core.viterbi import likeliest_labels
from pitchmap.state.identities import TEAM_NAMES, TeamName

HIGHEST_TOUCH_M, HOLDING_M_S = 2.8, 3.5
HOLDING_REACH, TOUCHING_REACH = 0.75, 1.5  # of the distance within which a player has the ball
LEAST_TURN_M_S, TURN_PER_SPEED = 2.5, 0.2  # more than friction takes off
REACH_SPREAD_M, HELD_WEIGHT, TURNOVER_COST = 1.0, 0.3, 1.5  # in a duel, the team that has the ball likelier keeps it
GLANCE_M, ONE_TWO_M = 2.0, 5.0


@dataclass(frozen=True)
class Spell:
    """One player's time on the ball, from their first touch to their last, in steps."""

    team: TeamName
    player: int  # NOBODY for a restart whose taker was not seen
    first: int
    last: int
    sureness: float  # that the last touch was theirs


def spells_of(ball: BallSteps, breaks: Bools, control_m: float) -> list[Spell]:
    """No spell goes on over a step that `breaks`."""
    hold_m, touch_m = HOLDING_REACH * control_m, TOUCHING_REACH * control_m
    turn = np.linalg.norm(np.nan_to_num(ball.leaving) - np.nan_to_num(ball.arriving), axis=1) * ball.known
    least = LEAST_TURN_M_S + TURN_PER_SPEED * np.nan_to_num(np.linalg.norm(ball.arriving, axis=1))
    is_turned = ((turn > least) & (turn == maximum_filter1d(turn, 2 * TURN_STEPS - 1))) | ball.is_touched
    holds = (ball.metres < hold_m) & (ball.slipping_m_s < HOLDING_M_S) & (ball.error_m < hold_m)
    may_touch = holds | (is_turned[:, None] & (ball.metres < touch_m + ball.error_m))
    touches = np.flatnonzero(may_touch.any(axis=1) & ~(ball.z > HIGHEST_TOUCH_M))
    if not len(touches):
        return []
    spread = np.hypot(REACH_SPREAD_M, ball.error_m[touches] / 2)
    fit = -0.5 * (ball.metres[touches].clip(max=99) / spread) ** 2 - 2 * np.log(spread / REACH_SPREAD_M)
    part = np.cumsum(breaks)
    follows_a_break = np.diff(part[touches], prepend=0) > 0  # who has it then says nothing of who had it before
    turnover_cost = np.where(follows_a_break, 0, TURNOVER_COST)
    team = likeliest_labels(fit * np.where(is_turned[touches, None], 1, HELD_WEIGHT), turnover_cost)
    is_theirs = ball.metres[touches, team] < touch_m + ball.error_m[touches, team]
    sureness = np.exp(fit[np.arange(len(team)), team] / 4)[is_theirs]
    touches, team = touches[is_theirs], team[is_theirs]
    player, spells = ball.nearest[touches, team], list[Spell]()
    changes = np.flatnonzero((np.diff(player) != 0) | (np.diff(part[touches]) != 0)) + 1
    for own in np.split(np.arange(len(touches)), changes) if len(touches) else []:
        spell = Spell(
            TEAM_NAMES[team[own[0]]],
            int(player[own[0]]),
            int(touches[own[0]]),
            int(touches[own[-1]]),
            float(sureness[own[-1]]),
        )
        goes_on = len(spells) > 1 and spells[-2].player == spell.player and part[spells[-2].last] == part[spell.first]
        # Someone who was only nearer for a moment did not have it.
        if goes_on and _stays_near(ball, spells[-2].last, spell.first):
            spell = replace(spell, first=spells[-2].first)
            del spells[-2:]
        spells.append(spell)
    return spells


def _stays_near(ball: BallSteps, first: int, last: int) -> bool:
    """A one-two also comes back to where it was."""
    metres = np.linalg.norm(ball.xy[first : last + 1] - ball.xy[first], axis=1)
    return bool(metres[-1] < GLANCE_M and np.nanmax(metres) < ONE_TWO_M)
