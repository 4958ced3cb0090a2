"""Passes, carries, shots, goals, recoveries and restarts, and the state of play in each frame."""

from dataclasses import replace
from itertools import zip_longest

import numpy as np

from pitchmap.analysis.ball_steps import NOBODY, STEP_S, BallSteps
from pitchmap.analysis.spells import Spell, spells_of
from pitchmap.analysis.stoppages import Break, breaks_of, restart_after
from pitchmap.core.arrays import Floats, Ints
from pitchmap.result.play import Play
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN, Event, EventType, Restart
from pitchmap.state.identities import OTHER_TEAM, TEAM_NAMES

SHORTEST_PASS_M, SLOWEST_PASS_M_S, SHORTEST_CARRY_M = 2.5, 3.0, 3.0
FURTHEST_SHOT_M, SLOWEST_SHOT_M_S, WIDEST_SHOT_M, LEAST_SHOT_ANGLE = 32.0, 5.0, 7.0, np.radians(30)
AIMED_OVER_STEPS, UNDER_CONTROL_S = 6, 0.5


def with_events(result: Result) -> Result:
    # Only a provider knows where the ball is played off screen.
    play, events = result.play(off_screen=result.match.is_imported), [*result.events]
    in_play, possession = result.phases.ball_in_play.copy(), result.phases.possession.copy()
    for period in range(len(result.match.periods)):
        frames = np.flatnonzero(play.period == period)
        if np.isfinite(play.ball[frames, 0]).any():
            story = _Story(play, frames)
            events += story.events
            step = np.rint((play.cameras.time[frames] - play.cameras.time[frames[0]]) / STEP_S).astype(int)
            in_play[frames], possession[frames] = (
                own.take(step, mode="clip") for own in (story.in_play, story.possession)
            )
    in_play[(in_play == 1) & np.isnan(play.ball[:, 0])] = NOT_KNOWN
    phases = replace(result.phases, ball_in_play=in_play, possession=possession)
    return replace(result, events=sorted(events, key=lambda event: event.time), phases=phases)


class _Story:
    """Of one period, in the ball's steps."""

    def __init__(self, play: Play, frames: Ints) -> None:
        self._play, self._frame, self._rules = play, frames[:1], play.match.settings.thresholds.measures
        self._ball = ball = BallSteps.of(play, frames)
        self.events: list[Event] = []
        self.in_play = np.where(ball.known, 1, NOT_KNOWN).astype(np.int8)
        self.possession = np.full(len(ball), NOT_KNOWN, np.int8)
        pauses = breaks_of(ball, play)
        spells = spells_of(
            ball, np.isin(np.arange(len(ball)), [pause.first for pause in pauses]), self._rules.control_m
        )
        # Play that is under way from the start may still begin with a kick-off.
        pauses = pauses if pauses and not pauses[0].first else [Break(0, 1), *pauses]
        starts = np.array([spell.first for spell in spells])
        for pause, following in zip_longest(pauses, pauses[1:]):
            own = spells[slice(*np.searchsorted(starts, (pause.first, following.first if following else len(ball))))]
            self._tell(pause, self._with_taker(pause, own), following)

    def _with_taker(self, pause: Break, spells: list[Spell]) -> list[Spell]:
        """Coarse data shows the ball again only once it is on its way, from whoever is nearest or from off screen."""
        ball, step = self._ball, min(pause.end if pause.first or not self._ball.known[0] else 0, len(self._ball) - 1)
        if not ball.known[step] or (step and ball.known[step - 1]) or (spells and spells[0].first <= step + 1):
            return spells
        team = int((ball.metres[step] - ball.error_m[step]).argmin())
        flown_m = np.nan_to_num(np.linalg.norm(ball.leaving[step])) * self._play.frame_s[0]
        if ball.metres[step, team] < SHORTEST_PASS_M + flown_m + ball.error_m[step, team]:
            return [Spell(TEAM_NAMES[team], int(ball.nearest[step, team]), step, step, 0.6), *spells]
        put_out_by = pause.out_at is not None and self.events[-1].team
        return [Spell(OTHER_TEAM[put_out_by], NOBODY, step, step, 0.6), *spells] if put_out_by else spells

    def _tell(self, pause: Break, spells: list[Spell], following: Break | None) -> None:
        """From one break to the next."""
        restart, end = (
            restart_after(pause, spells, self._ball, self._play),
            following.first if following else len(self._ball),
        )
        if restart:
            spells = spells[spells.index(restart[0]) :]
            self.in_play[pause.first : restart[0].last] = 0
            self._name_goal(pause, restart[1], restart[0])
        elif pause.out_at is not None:
            self.in_play[pause.first : pause.end][self._ball.known[pause.first : pause.end]] = 0
        elif pause.first:
            kept_for = round(self._rules.longest_possession_gap_s / STEP_S)
            self.possession[pause.first : min(pause.end, pause.first + kept_for)] = self.possession[pause.first - 1]
        holder = None
        for spell, after in zip_longest(spells, spells[1:]):
            team, is_restart = spell.team, bool(restart and spell is restart[0])
            keeps_it = not after or after.team == team or (spell.last - spell.first) * STEP_S >= UNDER_CONTROL_S
            if keeps_it or not holder:
                if holder and team != holder:
                    self.events.append(self._event("recovery", spell, spell.first))
                holder = team
            self.possession[spell.last if is_restart else spell.first : end] = TEAM_NAMES.index(holder)
            if not is_restart and self._metres(spell.first, spell.last) >= SHORTEST_CARRY_M:
                self.events.append(self._event("carry", spell, spell.first, spell.last))
            if kick := self._kick(spell, after, end, following, is_restart):
                changes = (
                    {"restart": restart[1], "confidence": round(kick.confidence * restart[2], 2)}
                    if restart and is_restart
                    else {}
                )
                self.events.append(kick.model_copy(update=changes))
        if following and following.out_at is not None:
            self._name_out(following, spells[-1] if spells else None)

    def _kick(
        self, spell: Spell, after: Spell | None, end: int, following: Break | None, is_restart: bool
    ) -> Event | None:
        """A pass or a shot, if the ball was sent on its way and not just lost."""
        ball = self._ball
        last = (
            after.first
            if after
            else spell.last + int(np.flatnonzero(ball.known[spell.last : max(end, spell.last + 1)])[-1])
        )
        aim = min(spell.last + AIMED_OVER_STEPS, last)
        velocity = np.nan_to_num(ball.xy[aim] - ball.xy[spell.last]) / max((aim - spell.last) * STEP_S, STEP_S)
        reaches = after is not None and after.team == spell.team
        if not reaches and self._is_shot(spell, velocity):
            return self._event("shot", spell, spell.last, last, success=False)
        is_sent = np.linalg.norm(velocity) >= SLOWEST_PASS_M_S and self._metres(spell.last, last) >= SHORTEST_PASS_M
        if not (is_sent or is_restart or (reaches and self._metres(spell.last, last) >= SHORTEST_PASS_M / 2)):
            return None
        is_known = after or (following and following.out_at is not None)
        receiver = self._track_id(after, after.first) if after and reaches else None
        return self._event("pass", spell, spell.last, last, success=reaches if is_known else None, to_track_id=receiver)

    def _is_shot(self, spell: Spell, velocity: Floats) -> bool:
        """Hard, from near enough, and at the goal or not far wide. From beside the goal, that is a cross."""
        pitch, forward = self._play.match.pitch, self._play.direction(spell.team, self._frame)[0]
        (x, y), (along, across) = self._ball.xy[spell.last] * forward, velocity * forward
        depth = pitch.length / 2 - x
        distance = np.hypot(depth, y)
        if along <= 0 or distance > FURTHEST_SHOT_M or np.hypot(along, across) < SLOWEST_SHOT_M_S:
            return False
        wide = abs(y + across * depth / along) - pitch.goal_half_width
        return bool(wide < WIDEST_SHOT_M and np.arctan2(depth, abs(y) - pitch.goal_half_width) > LEAST_SHOT_ANGLE)

    def _name_out(self, pause: Break, last: Spell | None) -> None:
        """Between the posts and under the bar it is a goal. Where its height is not known, the kick-off will say."""
        assert pause.out_at is not None
        pitch, (x, y), step = self._play.match.pitch, pause.out_at.tolist(), pause.first
        team, track_id = (last.team, self._track_id(last, last.last)) if last else (None, None)
        self.events.append(
            Event(
                time=self._time(step),
                type="out",
                x=round(x, 2),
                y=round(y, 2),
                team=team,
                track_id=track_id,
                confidence=0.9,
            )
        )
        if abs(y) < pitch.goal_half_width and self._ball.z[step] < pitch.goal_height and abs(x) >= pitch.length / 2:
            self._as_goal("A" if x * self._play.direction("A", self._frame)[0] > 0 else "B", 0.6)

    def _name_goal(self, pause: Break, restart: Restart, taker: Spell) -> None:
        """The restart has the last word."""
        if not self.events or self.events[-1].type not in ("out", "goal") or pause.out_at is None:
            return
        if restart == "kick_off":
            self._as_goal(OTHER_TEAM[taker.team], 0.95)
        elif self.events[-1].type == "goal":
            self.events[-1] = self.events[-1].model_copy(update={"type": "out"})
            self._mark_last_shot(success=False)

    def _as_goal(self, team: str, confidence: float) -> None:
        shot = self._mark_last_shot(success=True)
        scorer = shot.track_id if shot and shot.team == team else None
        self.events[-1] = self.events[-1].model_copy(
            update={"type": "goal", "team": team, "track_id": scorer, "confidence": confidence}
        )

    def _mark_last_shot(self, success: bool) -> Event | None:
        """The goalkeeper may have got a hand to it."""
        for index in range(len(self.events) - 2, max(len(self.events) - 5, -1), -1):
            if self.events[index].type == "shot":
                self.events[index] = self.events[index].model_copy(update={"success": success})
                return self.events[index]
        return None

    def _event(self, kind: EventType, spell: Spell, first: int, last: int | None = None, **more: object) -> Event:
        places = dict(zip(("x", "y"), self._ball.xy[first].round(2).tolist(), strict=True))
        if last is not None:
            places |= zip(
                ("end_x", "end_y", "end_time"), [*self._ball.xy[last].round(2).tolist(), self._time(last)], strict=True
            )
        who = {"team": spell.team, "track_id": self._track_id(spell, first)}
        return Event.model_validate(
            {"time": self._time(first), "type": kind, "confidence": round(0.95 * spell.sureness, 2)}
            | who
            | places
            | more
        )

    def _time(self, step: int) -> float:
        return round(float(self._ball.time[step]), 3)

    def _metres(self, first: int, last: int) -> float:
        return float(np.linalg.norm(self._ball.xy[last] - self._ball.xy[first]))

    def _track_id(self, spell: Spell, step: int) -> int | None:
        """A player may be several identities, one after another."""
        play = self._play
        frame = np.searchsorted(play.cameras.time, self._ball.time[step])
        first, end = np.searchsorted(play.positions.frame, np.array([frame - 1, frame + 2], play.positions.frame.dtype))
        return next(iter(play.positions.track_id[first:end][play.player[first:end] == spell.player].tolist()), None)
