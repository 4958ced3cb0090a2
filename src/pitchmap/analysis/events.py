"""Passes, carries, shots, goals, recoveries and restarts, and the state of play in each frame."""

from dataclasses import replace
from itertools import zip_longest

import numpy as np

from pitchmap.analysis.actions import Actions
from pitchmap.analysis.ball_steps import NOBODY, STEP_S, BallSteps
from pitchmap.analysis.passages import Passage, passages_of
from pitchmap.analysis.possession import ball_in_play, player_on_the_ball, possession
from pitchmap.core.arrays import Ints
from pitchmap.geometry.small_sided import is_small
from pitchmap.result.play import Play
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN, Event, Phases
from pitchmap.state.identities import OTHER_TEAM, TeamName
from pitchmap.state.positions import BALL_TRACK

OUT_CONFIDENCE, UNDER_THE_BAR_CONFIDENCE, KICK_OFF_FOLLOWS_CONFIDENCE = 0.9, 0.6, 0.95
SHOT_AMONG_LAST_EVENTS = 3  # the goalkeeper may have got a hand to it


def with_events(result: Result) -> Result:
    return replace(result, play_by_play=find_play_by_play(result))


def find_play_by_play(result: Result) -> PlayByPlay:
    """From the positions alone: of what the result already says, only its replays are kept."""
    phases = replace(Phases.unknown(len(result.cameras)), replay=result.phases.replay)
    if not (result.positions.track_id == BALL_TRACK).any():
        return PlayByPlay(phases)
    # Only a provider knows where the ball is played off screen.
    play = replace(result, play_by_play=PlayByPlay(phases)).play(off_screen=result.match.is_imported)
    in_play, team, player = phases.ball_in_play.copy(), phases.possession.copy(), np.full(len(phases), NOBODY)
    longest_gap_s, events = result.match.settings.thresholds.measures.longest_possession_gap_s, []
    for period in range(len(result.match.periods)):
        frames = np.flatnonzero(play.period == period)
        if np.isfinite(play.ball[frames, 0]).any():
            ball = BallSteps.of(play, frames)
            passages = passages_of(ball, play)
            events += _events(passages, ball, play)
            step = np.rint((play.cameras.time[frames] - ball.time[0]) / STEP_S).astype(int).clip(max=len(ball) - 1)
            in_play[frames] = ball_in_play(passages, ball)[step]
            team[frames] = possession(passages, longest_gap_s)[step]
            player[frames] = player_on_the_ball(passages)[step]
    in_play[(in_play == 1) & np.isnan(play.ball[:, 0])] = NOT_KNOWN
    phases = replace(phases, ball_in_play=in_play, possession=team, on_the_ball=_track_ids(player, play))
    return PlayByPlay(phases, sorted(events, key=lambda event: event.time))


def _track_ids(player: Ints, play: Play) -> Ints:
    """Of each frame's player, who may be several identities."""
    track_id, is_theirs = np.full(len(player), NOT_KNOWN, np.int32), play.player == player[play.positions.frame]
    track_id[play.positions.frame[is_theirs]] = play.positions.track_id[is_theirs]
    return track_id


def _events(passages: list[Passage], ball: BallSteps, play: Play) -> list[Event]:
    actions, events = Actions(play, ball), []
    for passage, after in zip_longest(passages, passages[1:]):
        own = actions.of(passage)
        if passage.goes_out:
            out, goal = _out(passage, after, ball, play), _goal(after)
            # In a small goal, the goalkeeper is within reach of every ball that goes in.
            if goal and is_small(play.match.pitch) and own and own[-1].type == "recovery" and own[-1].team != goal[0]:
                own.pop()
            own = _with_goal(own, out, *goal) if goal else [*own, out]
        events += own
    return events


def _out(passage: Passage, after: Passage, ball: BallSteps, play: Play) -> Event:
    """With whoever touched it last."""
    assert after.pause.out_at is not None
    (x, y), last = after.pause.out_at.tolist(), passage.spells[-1] if passage.spells else None
    return Event(
        time=ball.seconds(after.pause.first),
        type="out",
        x=round(x, 2),
        y=round(y, 2),
        team=last.team if last else None,
        track_id=ball.track_id(play, last.player, last.last) if last else None,
        confidence=OUT_CONFIDENCE,
    )


def _goal(after: Passage) -> tuple[TeamName, float] | None:
    """Which team scored as the ball went out, and how surely. The restart has the last word."""
    if restart := after.restart:
        return (OTHER_TEAM[restart.taker.team], KICK_OFF_FOLLOWS_CONFIDENCE) if restart.kind == "kick_off" else None
    return (after.pause.goal_for, UNDER_THE_BAR_CONFIDENCE) if after.pause.goal_for else None


def _with_goal(events: list[Event], out: Event, team: TeamName, confidence: float) -> list[Event]:
    """The last shot has succeeded, and names the scorer."""
    shots = [event for event in events[-SHOT_AMONG_LAST_EVENTS:] if event.type == "shot"]
    shot = shots[-1] if shots else None
    scorer = shot.track_id if shot and shot.team == team else None
    goal = out.model_copy(update={"type": "goal", "team": team, "track_id": scorer, "confidence": confidence})
    return [*(event.model_copy(update={"success": True}) if event is shot else event for event in events), goal]
