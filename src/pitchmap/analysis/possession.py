"""The state of play: whether the ball is in play, and which team and player have it."""

from itertools import zip_longest

import numpy as np

from pitchmap.analysis.ball_steps import NOBODY, STEP_S, BallSteps
from pitchmap.analysis.passages import Passage
from pitchmap.analysis.spells import Spell
from pitchmap.core.arrays import Ints
from pitchmap.state.events import NOT_KNOWN
from pitchmap.state.identities import TEAM_NAMES, TeamName

UNDER_CONTROL_S = 0.5


def teams_in_possession(spells: list[Spell]) -> list[TeamName]:
    """During each spell. A touch gains the ball only if it is kept for a moment, or passed on."""
    teams: list[TeamName] = []
    for spell, after in zip_longest(spells, spells[1:]):
        keeps_it = not after or after.team == spell.team or (spell.last - spell.first) * STEP_S >= UNDER_CONTROL_S
        teams.append(spell.team if keeps_it or not teams else teams[-1])
    return teams


def ball_in_play(passages: list[Passage], ball: BallSteps) -> Ints:
    """At each step."""
    in_play = np.where(ball.known, 1, NOT_KNOWN).astype(np.int8)
    for passage in passages:
        pause = passage.pause
        if passage.restart:
            in_play[pause.first : passage.restart.taker.last] = 0
        elif pause.out_at is not None:
            in_play[pause.first : pause.end][ball.known[pause.first : pause.end]] = 0
    return in_play


def possession(passages: list[Passage], longest_gap_s: float) -> Ints:
    """At each step. A team keeps it for a while when the ball is lost from sight."""
    team = np.full(passages[-1].end, NOT_KNOWN, np.int8)
    for passage in passages:
        pause = passage.pause
        if pause.first and pause.out_at is None and not passage.restart:
            team[pause.first : min(pause.end, pause.first + round(longest_gap_s / STEP_S))] = team[pause.first - 1]
        for spell, holder in zip(passage.spells, teams_in_possession(passage.spells), strict=True):
            team[spell.last if passage.is_restart(spell) else spell.first : passage.end] = TEAM_NAMES.index(holder)
    return team


def player_on_the_ball(passages: list[Passage]) -> Ints:
    """At each step. It is nobody while the ball is dead or on its way, or is only touched by an opponent."""
    player = np.full(passages[-1].end, NOBODY)
    for passage in passages:
        for spell, holder in zip(passage.spells, teams_in_possession(passage.spells), strict=True):
            if spell.team == holder:
                player[spell.last if passage.is_restart(spell) else spell.first : spell.last + 1] = spell.player
    return player
