"""A period as passages of play, each from one break to the next."""

from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from pitchmap.analysis.ball_steps import NOBODY, BallSteps
from pitchmap.analysis.spells import Spell, spells_of
from pitchmap.analysis.stoppages import Break, Resumption, breaks_of, restart_after
from pitchmap.result.play import Play
from pitchmap.state.identities import OTHER_TEAM, TEAM_NAMES, TeamName

FROM_THE_TAKER_M, UNSEEN_TAKER_SURENESS = 2.5, 0.6


@dataclass(frozen=True)
class Passage:
    pause: Break  # that it begins with
    restart: Resumption | None  # None if play went on
    spells: list[Spell]  # from the restart's taker on, if it has one
    end: int
    following: Break | None  # None at the end of the period

    @property
    def goes_out(self) -> bool:
        return self.following is not None and self.following.out_at is not None

    def is_restart(self, spell: Spell) -> bool:
        return self.restart is not None and spell is self.restart.taker


def passages_of(ball: BallSteps, play: Play) -> list[Passage]:
    pauses = breaks_of(ball, play)
    breaks = np.isin(np.arange(len(ball)), [pause.first for pause in pauses])
    spells = spells_of(ball, breaks, play.match.settings.thresholds.measures.control_m)
    if not pauses or pauses[0].first:
        pauses = [Break(0, 1), *pauses]  # play that is under way from the start may still begin with a kick-off
    starts, passages = [spell.first for spell in spells], list[Passage]()
    for pause, following in zip_longest(pauses, pauses[1:]):
        end = following.first if following else len(ball)
        own = spells[slice(*np.searchsorted(starts, (pause.first, end)))]
        if taker := _unseen_taker(pause, own, _due_to_restart(pause, passages), ball, play):
            own = [taker, *own]
        if restart := restart_after(pause, own, ball, play):
            own = own[own.index(restart.taker) :]
        passages.append(Passage(pause, restart, own, end, following))
    return passages


def _due_to_restart(pause: Break, earlier: list[Passage]) -> TeamName | None:
    """The team that has conceded, or that did not put the ball out."""
    if pause.goal_for:
        return OTHER_TEAM[pause.goal_for]
    return OTHER_TEAM[earlier[-1].spells[-1].team] if pause.out_at is not None and earlier[-1].spells else None


def _unseen_taker(pause: Break, spells: list[Spell], due: TeamName | None, ball: BallSteps, play: Play) -> Spell | None:
    """Coarse data shows the ball again only once it is on its way, from whoever is nearest or from off screen."""
    step = min(pause.end if pause.first or not ball.known[0] else 0, len(ball) - 1)
    reappears = ball.known[step] and not (step and ball.known[step - 1])
    if not reappears or (spells and spells[0].first <= step + 1):
        return None
    team = int((ball.metres[step] - ball.error_m[step]).argmin())
    flown_m = np.nan_to_num(np.linalg.norm(ball.leaving[step])) * play.frame_s[0]
    if ball.metres[step, team] < FROM_THE_TAKER_M + flown_m + ball.error_m[step, team]:
        return Spell(TEAM_NAMES[team], int(ball.nearest[step, team]), step, step, UNSEEN_TAKER_SURENESS)
    return Spell(due, NOBODY, step, step, UNSEEN_TAKER_SURENESS) if due else None
