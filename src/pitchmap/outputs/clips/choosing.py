"""Clips of the events that are asked for."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import get_args

from pitchmap.core.errors import PitchmapError
from pitchmap.core.spreadsheets import name_key
from pitchmap.outputs.captions import caption, match_time
from pitchmap.outputs.clips.clip import Clip, Drawing
from pitchmap.outputs.formats.events import LEAD_IN_S, LEAD_OUT_S
from pitchmap.result.match import Match
from pitchmap.result.play import players_by_track
from pitchmap.result.played_events import PlayedEvent, played_events
from pitchmap.result.result import Result
from pitchmap.state.events import EventType, Restart
from pitchmap.state.identities import TeamName

TYPES = *get_args(EventType), *get_args(Restart)
SHORTEST_CLIP_S = 0.5


def clips_of(
    result: Result, types: str | Collection[str] = (), team: str | None = None, player: str | int | None = None
) -> list[Clip]:
    """One for each event, in order of time, with the play around it and a spotlight on its player.

    A type may be a restart too. A team is A, B or its name, and a player is an id such as A7, a track id or a name.
    """
    types = {types} if isinstance(types, str) else set(types)
    if unknown := sorted(types - {*TYPES}):
        raise PitchmapError(f"there is no type {unknown[0]!r}: the types are {', '.join(TYPES)}")
    side = None if team is None else team_named(result.match, team)
    track_ids = None if player is None else tracks_named(result.match, player)
    return [
        _clip(result, one)
        for one in played_events(result.match, result.events)
        if (not types or types & {one.event.type, one.event.restart})
        and side in (None, one.event.team)
        and (track_ids is None or one.event.track_id in track_ids)
    ]


def _clip(result: Result, one: PlayedEvent) -> Clip:
    event = one.event
    start = max(event.time - LEAD_IN_S, result.match.settings.start)
    end = min((event.end_time or event.time) + LEAD_OUT_S, result.cameras.end)
    spotlight = (Drawing("spotlight", (event.track_id,)),) if event.track_id and one.player else ()
    return Clip(start, end, f"{match_time(result.match, event.time)} {caption(result.match, one)}", spotlight)


def without_repeats(clips: Sequence[Clip]) -> list[Clip]:
    """Where one clip runs into the next, the play goes on, and the title and drawings change half way."""
    joined = [*clips[:1]]
    for later in clips[1:]:
        earlier = joined[-1]
        change = max((later.start + earlier.end) / 2, earlier.start + SHORTEST_CLIP_S)
        if later.start >= earlier.end:
            joined.append(later)
        elif change < later.end:
            joined[-1:] = replace(earlier, end=change), replace(later, start=change)
    return joined


def team_named(match: Match, given: str) -> TeamName:
    by_name = {name_key(team.label): team.name for team in match.teams}
    if name := ({name_key(team.name): team.name for team in match.teams} | by_name).get(name_key(given)):
        return name
    raise PitchmapError(f"there is no team {given!r}: give A, B or a team's name")


def tracks_named(match: Match, given: str | int) -> list[int]:
    """All of one player's track ids."""
    players, key = players_by_track(match), name_key(str(given))
    meant = {
        player
        for track_id, player in players.items()
        if key and key in map(name_key, (player.id, player.name or "", str(track_id), f"#{track_id}"))
    }
    if len(meant) != 1:
        raise PitchmapError(f"there is {'more than one' if meant else 'no'} player {given!r}: give an id such as A7")
    return [track_id for track_id, player in players.items() if player in meant]
