"""Moments and events in words, for clips and the report."""

import numpy as np

from pitchmap.core.clock import minutes
from pitchmap.result.match import Match
from pitchmap.result.play import Player
from pitchmap.result.played_events import ROUNDED_S, PlayedEvent
from pitchmap.state.periods import match_clock


def match_time(match: Match, time: float) -> str:
    """On the match's clock; outside the periods, on the video's."""
    clock = float(match_clock(np.array([time + ROUNDED_S]), match.periods)[1][0])
    return minutes(time if np.isnan(clock) else clock)


def caption(match: Match, one: PlayedEvent) -> str:
    """Such as "Corner, Reds: No. 7 to No. 9"."""
    event = one.event
    what = event.restart if event.restart and event.type == "pass" else event.type
    team = "".join(f", {team.label}" for team in match.teams if team.name == event.team)
    who = " to ".join(name_of(player) for player in (one.player, one.receiver) if player) if one.player else ""
    return f"{in_words(what).capitalize()}{team}{': ' if who else ''}{who}"


def name_of(player: Player) -> str:
    """Never by a track id, which would be taken for a shirt number."""
    return player.name or (f"unnumbered {player.role}" if player.id.startswith("#") else player.label)


def in_words(kind: str) -> str:
    """Of an event's type or restart."""
    return {"kick_off": "kick-off", "throw_in": "throw-in"}.get(kind, kind.replace("_", " "))
