"""What players do with the ball: recoveries, carries, passes and shots."""

from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from pitchmap.analysis.ball_steps import STEP_S, BallSteps
from pitchmap.analysis.passages import Passage
from pitchmap.analysis.possession import teams_in_possession
from pitchmap.analysis.spells import Spell
from pitchmap.core.arrays import Floats
from pitchmap.geometry.small_sided import pace_of, scale_of, tolerance_of
from pitchmap.result.play import Play
from pitchmap.state.events import Event, EventType

SHORTEST_PASS_M, SLOWEST_PASS_M_S, SHORTEST_CARRY_M = 2.5, 3.0, 3.0
FURTHEST_SHOT_M, SLOWEST_SHOT_M_S, WIDEST_SHOT_M, LEAST_SHOT_ANGLE = 32.0, 5.0, 7.0, np.radians(30)
AIMED_OVER_STEPS, MOST_CONFIDENCE = 6, 0.95


@dataclass(frozen=True, eq=False)
class Actions:
    play: Play
    ball: BallSteps

    def of(self, passage: Passage) -> list[Event]:
        spells, teams, events = passage.spells, teams_in_possession(passage.spells), []
        shortest_carry_m = SHORTEST_CARRY_M * tolerance_of(self.play.match.pitch)
        for index, (spell, after) in enumerate(zip_longest(spells, spells[1:])):
            restart = passage.restart if passage.is_restart(spell) else None
            if index and teams[index] != teams[index - 1]:
                events.append(self._event("recovery", spell, spell.first))
            if not restart and self._metres(spell.first, spell.last) >= shortest_carry_m:
                events.append(self._event("carry", spell, spell.first, spell.last))
            kick = self._kick(passage, spell, after)
            if kick and restart:
                confidence = round(kick.confidence * restart.sureness, 2)
                kick = kick.model_copy(update={"restart": restart.kind, "confidence": confidence})
            if kick:
                events.append(kick)
        return events

    def _kick(self, passage: Passage, spell: Spell, after: Spell | None) -> Event | None:
        """A pass or a shot, if the ball was sent on its way and not just lost."""
        ball, first = self.ball, spell.last
        last_seen = first + int(np.flatnonzero(ball.known[first : max(passage.end, first + 1)])[-1])
        last = after.first if after else last_seen
        aim = min(first + AIMED_OVER_STEPS, last)
        velocity = np.nan_to_num(ball.xy[aim] - ball.xy[first]) / max((aim - first) * STEP_S, STEP_S)
        receiver = after if after and after.team == spell.team else None
        if not receiver and self._is_shot(spell, velocity):
            return self._event("shot", spell, first, last, success=False)
        metres, pitch = self._metres(first, last), self.play.match.pitch
        shortest_m = SHORTEST_PASS_M * tolerance_of(pitch)
        is_sent = np.linalg.norm(velocity) >= SLOWEST_PASS_M_S * pace_of(pitch) and metres >= shortest_m
        is_laid_off = receiver and metres >= shortest_m / 2
        if not (is_sent or is_laid_off or passage.is_restart(spell)):
            return None
        success = bool(receiver) if after or passage.goes_out else None
        to_track_id = ball.track_id(self.play, receiver.player, receiver.first) if receiver else None
        return self._event("pass", spell, first, last, success=success, to_track_id=to_track_id)

    def _is_shot(self, spell: Spell, velocity: Floats) -> bool:
        """Hard, from near enough, and at the goal or not far wide. From beside the goal, that is a cross."""
        pitch, forward = self.play.match.pitch, self.ball.direction(self.play, spell.team)
        (x, y), (along, across) = self.ball.xy[spell.last] * forward, velocity * forward
        depth = pitch.length / 2 - x
        is_near = np.hypot(depth, y) <= FURTHEST_SHOT_M * tolerance_of(pitch)
        if along <= 0 or not is_near or np.hypot(along, across) < SLOWEST_SHOT_M_S * pace_of(pitch):
            return False
        wide = abs(y + across * depth / along) - pitch.goal_half_width
        is_in_front = np.arctan2(depth, abs(y) - pitch.goal_half_width) > LEAST_SHOT_ANGLE
        return bool(wide < WIDEST_SHOT_M * scale_of(pitch) and is_in_front)

    def _event(self, kind: EventType, spell: Spell, first: int, last: int | None = None, **more: object) -> Event:
        ball = self.ball
        x, y = ball.xy[first].round(2).tolist()
        if last is not None:
            more["end_x"], more["end_y"] = ball.xy[last].round(2).tolist()
            more["end_time"] = ball.seconds(last)
        who = {"team": spell.team, "track_id": ball.track_id(self.play, spell.player, first)}
        what = {"time": ball.seconds(first), "type": kind, "confidence": round(MOST_CONFIDENCE * spell.sureness, 2)}
        return Event.model_validate(what | who | {"x": x, "y": y} | more)

    def _metres(self, first: int, last: int) -> float:
        return float(np.linalg.norm(self.ball.xy[last] - self.ball.xy[first]))
