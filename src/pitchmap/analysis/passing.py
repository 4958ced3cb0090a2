"""A team's possession, passing and pressing, from the events."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools
from pitchmap.result.play import Play, Player
from pitchmap.result.played_events import PlayedEvent
from pitchmap.state.identities import TEAM_NAMES, TeamName

LEAST_KNOWN_SHARE = 0.4  # of the time: in a whole match the ball is in play for little over half of it
PRESSING_ZONE, LEAST_PRESSED_PASSES = 0.6, 10  # of the pitch's length, from the opponents' goal


@dataclass(frozen=True)
class Passing:
    possession_s: float
    known_s: float  # with the ball in play, and with a known team
    possession_share: float | None  # None where too little is known
    passes: int
    completed: int
    shots: int
    ppda: float | None  # the opponents' passes for each recovery, high up the pitch
    network: Counter[tuple[Player, Player]]


def passing(play: Play, events: list[PlayedEvent], team: TeamName, frames: Bools) -> Passing:
    possession = np.where(frames & (play.phases.ball_in_play == 1), play.phases.possession, -1)
    held, known = (float(play.frame_s[own].sum()) for own in (possession == TEAM_NAMES.index(team), possession >= 0))
    is_enough = known > 0 and known >= LEAST_KNOWN_SHARE * play.frame_s[frames].sum()
    at = np.searchsorted(play.cameras.time, [one.event.time + 1e-3 for one in events]) - 1
    within = [(one, frame) for one, frame in zip(events, at, strict=True) if frames[frame]]
    ours = [one for one, _ in within if one.event.team == team]
    passes = [one for one in ours if one.event.type == "pass"]
    from_x = play.match.pitch.length * (0.5 - PRESSING_ZONE)
    high = Counter(
        (one.event.type, one.event.team == team)
        for one, frame in within
        if one.xy[0] * play.direction(team, frame) > from_x and not one.event.restart
    )
    allowed, won = high["pass", False], high["recovery", True]
    return Passing(
        possession_s=held,
        known_s=known,
        possession_share=held / known if is_enough else None,
        passes=len(passes),
        completed=sum(bool(one.event.success) for one in passes),
        shots=sum(one.event.type == "shot" for one in ours),
        ppda=allowed / won if won and allowed >= LEAST_PRESSED_PASSES else None,
        network=Counter((one.player, one.receiver) for one in passes if one.player and one.receiver),
    )
