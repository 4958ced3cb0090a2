"""How good a result is, in plain words, with the times that need a look."""

from typing import Literal

import numpy as np

from pitchmap.core.arrays import Bools, Floats, runs
from pitchmap.result.match import Verdict
from pitchmap.result.result import Result
from pitchmap.state.periods import match_clock
from pitchmap.state.positions import BALL_TRACK, Basis, Positions

GRADES: tuple[Literal["poor"], Literal["fair"], Literal["good"]] = "poor", "fair", "good"
WEAK_BELOW = 0.45  # of the markings in view has paint on it
SURE_IDENTITY, SURE_BALL_M = 0.8, 2.0
SHORTEST_LOOK_S, MOST_LOOKS = 0.5, 10
# The shares from which each is fair, and good. A third of a broadcast shows no pitch.
CAMERA_SHARES, SURE_SHARES, BALL_SHARES = (0.3, 0.6), (0.8, 0.95), (0.5, 0.8)


def verdicts(result: Result) -> dict[Literal["camera", "identities", "ball"], Verdict]:
    """Of the periods, without their replays."""
    in_periods = np.isfinite(match_clock(result.cameras.time, result.match.periods)[1])
    live = in_periods & (result.phases.replay != 1)
    shown = live & result.cameras.known
    return {"camera": _camera(result, live), "identities": _identities(result, shown), "ball": _ball(result, shown)}


def _camera(result: Result, live: Bools) -> Verdict:
    known = result.cameras.known & live
    if not known.any():
        return Verdict(grade="poor", says="no frame of live play has one")
    sure, of_all = known & (result.cameras.confidence >= WEAK_BELOW), known.sum() / live.sum()
    says = (
        f"in {of_all:.0%} of the frames, with its lines clearly on the paint in {sure.sum() / known.sum():.0%} of those"
    )
    grades = _grade(of_all, CAMERA_SHARES), _grade(sure.sum() / known.sum(), SURE_SHARES)
    return Verdict(grade=GRADES[min(grades)], says=says, look_at=_longest(live & ~sure, result))


def _identities(result: Result, shown: Bools) -> Verdict:
    every = result.positions
    athletes = every[(every.track_id != BALL_TRACK) & shown[every.frame] & (every.basis != Basis.ESTIMATED)]
    if not len(athletes):
        return Verdict(grade="poor", says="nobody was found")
    identities = result.match.identities
    doubtful = [
        who.track_id for who in identities if min(who.role_confidence or 1, who.team_confidence or 1) < SURE_IDENTITY
    ]
    is_doubtful = np.isin(athletes.track_id, doubtful)
    is_player = np.isin(athletes.track_id, [who.track_id for who in identities if who.role == "player"])
    has_number = np.isin(athletes.track_id, [who.track_id for who in identities if who.number])
    sure, numbered = 1 - is_doubtful.mean(), (has_number & is_player).sum() / max(int(is_player.sum()), 1)
    says = f"of the time on screen, role and team are sure in {sure:.0%}, and a player's number in {numbered:.0%}"
    may_be_swapped = _in_doubt(athletes, result)
    if may_be_swapped.any():
        says += f"; {may_be_swapped.mean():.0%} may be a team-mate's"
    is_doubtful |= may_be_swapped
    grade = min(_grade(1 - is_doubtful.mean(), SURE_SHARES), 1 + bool(numbered >= 0.5))
    frames = np.bincount(athletes.frame[is_doubtful], minlength=len(shown)) > 0
    return Verdict(grade=GRADES[grade], says=says, look_at=_longest(frames, result))


def _in_doubt(athletes: Positions, result: Result) -> Bools:
    time, in_doubt = result.cameras.time[athletes.frame], np.zeros(len(athletes), bool)
    for doubt in (doubt for doubt in result.match.doubts if doubt.confidence < SURE_IDENTITY):
        rows = slice(*np.searchsorted(time, (doubt.start, doubt.end)))
        in_doubt[rows] |= athletes.track_id[rows] == doubt.track_id
    return in_doubt


def _ball(result: Result, shown: Bools) -> Verdict:
    ball = result.positions[(result.positions.track_id == BALL_TRACK) & shown[result.positions.frame]]
    if not len(ball):
        return Verdict(grade="poor", says="it was never found")
    sure = np.bincount(ball.frame[ball.error_m <= SURE_BALL_M], minlength=len(shown)) > 0
    placed, close = len(ball) / shown.sum(), sure.sum() / shown.sum()
    says = f"placed in {placed:.0%} of the frames with a camera, and within {SURE_BALL_M:g} m in {close:.0%}"
    return Verdict(grade=GRADES[_grade(close, BALL_SHARES)], says=says, look_at=_longest(shown & ~sure, result))


def _grade(share: float, steps: tuple[float, float]) -> int:
    return int(np.searchsorted(steps, share, side="right"))


def _longest(frames: Bools, result: Result) -> list[tuple[float, float]]:
    edges: Floats = np.append(result.cameras.time, result.cameras.end).round(2)
    start, end = edges[np.array(runs(frames), int).reshape(-1, 2).T]
    longest = np.argsort(start - end, kind="stable")[:MOST_LOOKS]
    return [(float(start[row]), float(end[row])) for row in longest if end[row] - start[row] >= SHORTEST_LOOK_S]
