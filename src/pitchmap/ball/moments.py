"""An explanation laid out over every frame, with a moment of its own for each touch and bounce."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from pitchmap.ball.candidates import BALL_RADIUS_M, BallCandidates
from pitchmap.ball.legs import Cause, Legs
from pitchmap.ball.places import LOST_S, TOUCH_REACH_M, Places
from pitchmap.ball.reach import NOBODY
from pitchmap.core.arrays import Floats, Ints, Rows
from pitchmap.state.positions import Positions

SAME_MOMENT_S = 0.004
HANDS_M = 1.1
ROLLING_SPREAD_M, BOUNCE_SPREAD_M, KICK_SPREAD_M, BODY_SPREAD_M, DRIBBLE_SPREAD_M = 0.04, 0.03, 0.08, 0.6, 0.7


class Motion(IntEnum):
    ROLLING = 0
    FLYING = 1
    CARRIED = 2  # at a player's feet, unseen
    HELD = 3
    UNKNOWN = 4


@dataclass(frozen=True, eq=False)
class Moments(Rows):
    """A row per moment: what is known of the ball then, apart from its sighting."""

    time: Floats
    frame: Ints  # -1 for a turn, which lies between two frames
    motion: Ints
    anchor: Floats  # (n, 3): where it should be
    spread: Floats  # (n, 3): and within how many metres; infinite where nothing says
    toucher: Ints  # at a turn


def lay_out(seen: BallCandidates, places: Places, legs: Legs, frame_times: Floats, players: Positions) -> Moments:
    frame = np.arange(seen.frame[0], seen.frame[-1] + 1)
    time, count = frame_times[frame], len(frame)
    line = Moments(
        time, frame, np.zeros(count, int), np.zeros((count, 3)), np.full((count, 3), np.inf), np.full(count, NOBODY)
    )
    starts, ends = seen.time[places.sighting[legs.first]], seen.time[places.sighting[legs.last]]
    is_held = (legs.cause == Cause.HELD) | (np.append(legs.cause[1:] == Cause.HELD, False) & (legs.seconds == 0))
    alone_in_the_air = ~places.on_ground[legs.first]
    motions = np.select([is_held, legs.flying | alone_in_the_air], [Motion.HELD, Motion.FLYING], Motion.ROLLING)
    line.motion[:] = motions[np.searchsorted(starts, time, side="right") - 1]
    turns = []
    for index in range(1, len(legs)):
        before, after = places[legs.last[index - 1 : index]], places[legs.first[index : index + 1]]
        start, end, cause = ends[index - 1], starts[index], Cause(legs.cause[index])
        if cause == Cause.HELD and is_held[index - 1] and end - start <= LOST_S:
            continue
        if end - start <= LOST_S or cause == Cause.GROUND:
            at = _turning_time(seen, before, after, legs.last_velocity[index - 1], legs.first_velocity[index])
            line.motion[(time > at) & (time < end)] = motions[index]
            turns.append(_turn(_between_frames(at, time), Places.concatenate([before, after]), cause, motions[index]))
            continue
        unseen = np.flatnonzero((time > start) & (time < end))
        stays = before.track[0] == after.track[0] and max(before.reach_m[0], after.reach_m[0]) < TOUCH_REACH_M
        line.motion[unseen] = Motion.UNKNOWN
        if stays and _ride(line, unseen, players[players.track_id == after.track[0]]):
            in_hands = before.in_hands[0] and after.in_hands[0]
            line.motion[unseen] = Motion.HELD if in_hands else Motion.CARRIED
        for at, place in ((start + 2 * SAME_MOMENT_S, before), (end - 2 * SAME_MOMENT_S, after)):
            turns.append(_turn(at, place, cause if place.reach_m[0] < TOUCH_REACH_M else Cause.UNKNOWN, Motion.UNKNOWN))
    for leg in np.flatnonzero(is_held):
        row, place = np.searchsorted(time, starts[leg]), legs.first[leg]
        line.anchor[row, :2], line.spread[row, :2] = places.player_xy[place], BODY_SPREAD_M
    on_ground = np.isin(line.motion, (Motion.ROLLING, Motion.CARRIED))
    line.anchor[:, 2] = np.where(line.motion == Motion.HELD, -HANDS_M, -BALL_RADIUS_M)
    line.spread[:, 2] = np.select([on_ground, line.motion == Motion.FLYING], [ROLLING_SPREAD_M, np.inf], 3.0)
    whole = Moments.concatenate([line, *turns])
    return whole[np.argsort(whole.time, kind="stable")]


def _ride(line: Moments, rows: Ints, player: Positions) -> bool:
    """Tie these frames to a player, if they are in view throughout."""
    _, own, theirs = np.intersect1d(line.frame[rows], player.frame, return_indices=True)
    line.anchor[rows[own], :2], line.spread[rows[own], :2] = (
        player.xy[theirs],
        DRIBBLE_SPREAD_M * np.sqrt(len(rows) / 2),
    )
    return len(own) == len(rows)


def _turning_time(seen: BallCandidates, before: Places, after: Places, arriving: Floats, leaving: Floats) -> float:
    """When the two legs meet in the picture."""
    (start,), (end,), across = seen.time[before.sighting], seen.time[after.sighting], seen[after.sighting].across[0]
    change = across @ (arriving - leaving)
    apart = across @ (after.point[0] - leaving * (end - start) - before.point[0])
    # Where the velocity hardly changes, or one is not known, the middle is as good.
    share = (change @ apart / (end - start) + 0.5) / (change @ change + 1)
    return float(start + (end - start) * np.clip(np.nan_to_num(share, nan=0.5), 0.1, 0.9))


def _between_frames(at: float, time: Floats) -> float:
    nearest = time[np.abs(time - at).argmin()]
    return at if abs(at - nearest) > SAME_MOMENT_S else float(nearest + np.copysign(SAME_MOMENT_S, at - nearest))


def _turn(time: float, ends: Places, cause: Cause, motion: int) -> Moments:
    nearest, anchor, spread = ends.reach_m.argmin(), np.zeros(3), np.full(3, np.inf)
    if ends.on_ground.all():
        anchor[2], spread[2] = -BALL_RADIUS_M, BOUNCE_SPREAD_M if cause == Cause.GROUND else KICK_SPREAD_M
    is_touched = cause in (Cause.TOUCH, Cause.HELD)
    if is_touched:
        anchor[:2], spread[:2] = ends.player_xy[nearest], BODY_SPREAD_M + ends.on_ground.all()
    toucher = ends.track[nearest] if is_touched else NOBODY
    return Moments(*(np.array([value]) for value in (time, -1, motion, anchor, spread, toucher)))
