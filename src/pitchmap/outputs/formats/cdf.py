"""The Common Data Format: meta.json, tracking.jsonl with a line for each frame of play, and events.jsonl.

The home team attacks from left to right in every period, and +y is to its left.
"""

import json
from datetime import UTC, datetime, timedelta
from math import isnan
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.core.errors import PitchmapError
from pitchmap.core.version import VERSION
from pitchmap.geometry.small_sided import has_throw_ins
from pitchmap.outputs.overlay.style import hex_colour
from pitchmap.result.play import home_and_away
from pitchmap.result.played_events import AWAY_FROM_THE_CAMERA, ROUNDED_S, PlayedEvent, events_in_periods
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN
from pitchmap.state.identities import TEAM_NAMES, TeamName
from pitchmap.state.positions import Basis

CDF_VERSION = "0.3.2"
META_FILE, TRACKING_FILE, EVENTS_FILE = "meta.json", "tracking.jsonl", "events.jsonl"
PERIODS = "first_half", "second_half", "first_half_extratime", "second_half_extratime"
TEAM_IDS = {"A": "team_a", "B": "team_b"}
UNKNOWN_KICKOFF = datetime(1970, 1, 1, tzinfo=UTC)
SUB_TYPES = {"corner": "corner_kick", "penalty": "penalty_kick"}


class CdfWriter:
    def __init__(self, result: Result, kickoff: datetime | None) -> None:
        if len(result.match.periods) > len(PERIODS):
            raise PitchmapError(
                f"the format has {len(PERIODS)} periods at most: give them with `pitchmap redo --period`"
            )
        self._match, self._play, self._events = result.match, result.play(off_screen=True), result.events
        self._zero = (kickoff or UNKNOWN_KICKOFF).astimezone(UTC) - timedelta(seconds=result.match.periods[0].start)
        self._id, self._teams = Path(result.source.path).stem, home_and_away(result.match)

    def write_tracking(self, path: Path) -> None:
        play, times = self._play, self._play.cameras.time.tolist()
        turns = np.outer(play.direction(self._teams[0], np.arange(len(times))), AWAY_FROM_THE_CAMERA)
        bounds, xy = play.rows_by_frame(), (play.positions.xy * turns[play.positions.frame]).round(2)
        visible = np.where(play.positions.basis == Basis.ESTIMATED, "false", "true")
        balls = (play.ball * np.column_stack([turns, np.ones(len(turns))])).round(2)
        lists = [(*self._teams, None).index(player.team) for player in play.players]
        home, away, match_id = *map(TEAM_IDS.get, self._teams), json.dumps(self._id)
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for frame in np.flatnonzero(play.period >= 0).tolist():
                rows, entries = slice(bounds[frame], bounds[frame + 1]), [list[str]() for _ in range(3)]
                for player, (x, y), seen in zip(
                    play.player[rows].tolist(), xy[rows].tolist(), visible[rows].tolist(), strict=True
                ):
                    entries[lists[player]].append(
                        f'{{"id":"{play.players[player].id}","x":{x},"y":{y},"is_visible":{seen}}}'
                    )
                (at_home, visiting, officials), ball = map(",".join, entries), self._ball(frame, balls[frame].tolist())
                file.write(
                    f'{{"frame_id":{frame},"timestamp":"{self._stamp(times[frame])}","period":"{PERIODS[play.period[frame]]}",'
                    f'"match":{{"id":{match_id}}},"teams":{{"home":{{"id":"{home}","players":[{at_home}]}},'
                    f'"away":{{"id":"{away}","players":[{visiting}]}}}},"ball":{ball},"officials":[{officials}]}}\n'
                )

    def _ball(self, frame: int, point: list[float]) -> str:
        phases = self._play.phases
        ball: dict[str, object] = {
            axis: None if isnan(value) else value for axis, value in zip("xyz", point, strict=True)
        }
        if phases.ball_in_play[frame] != NOT_KNOWN:
            ball["status"] = bool(phases.ball_in_play[frame])
        if phases.possession[frame] != NOT_KNOWN:
            ball["poss_team_id"] = TEAM_IDS[TEAM_NAMES[phases.possession[frame]]]
        return json.dumps(ball, separators=(",", ":"))

    def write_events(self, path: Path) -> None:
        """Those of a known player. A goal is its shot's outcome, and the format has no event for a ball going out."""
        played = [one for one in events_in_periods(self._match, self._events) if one.event.type not in ("goal", "out")]
        lines = (
            json.dumps(self._event(index, one)) + "\n"
            for index, one in enumerate(played)
            if one.player and one.event.team
        )
        path.write_text("".join(lines), encoding="utf-8", newline="\n")

    def _event(self, index: int, one: PlayedEvent) -> dict[str, Any]:
        event, is_kick = one.event, one.event.type in ("pass", "shot")
        assert one.player and event.team
        frame = int(np.searchsorted(self._play.cameras.time, event.time - ROUNDED_S))
        succeeds = bool(event.success) or not is_kick
        fields = {
            "id": str(index),
            "time": self._stamp(event.time),
            "period": PERIODS[one.period],
            "type": event.type if is_kick else "misc" if event.type == "carry" else "defending",
            "sub_type": SUB_TYPES.get(event.restart or "", event.restart) if is_kick else event.type,
            "is_successful": succeeds,
            "outcome_type": "successful" if succeeds else "unknown" if event.success is None else "unsuccessful",
            "player_id": one.player.id,
            "team_id": TEAM_IDS[event.team],
            "receiver_id": one.receiver and one.receiver.id,
            "receiver_time": one.receiver and self._stamp(event.end_time or event.time),
            "receiver_team_id": one.receiver and TEAM_IDS[one.receiver.team or event.team],
            **dict(zip(("x", "y", "x_end", "y_end"), one.ends_for(self._teams[0]).ravel().tolist(), strict=True)),
            "body_part": "hands" if event.restart == "throw_in" and has_throw_ins(self._match.pitch) else "other",
            "related_event_ids": None,
        }
        return {
            "match": {"id": self._id},
            "meta": {"is_synced": True},
            "event": fields,
            "tracking": {"frame_id": frame},
        }

    def write_meta(self, path: Path) -> None:
        match, made_by = self._match, {"name": "pitchmap", "version": VERSION}
        tracking = made_by | {"fps": round(match.sources[0].frame_rate), "collection_timing": "post_match"}
        whistles = [
            {"type": name, "sub_type": kind, "time": self._stamp(time)}
            for name, period in zip(PERIODS, match.periods, strict=False)
            for kind, time in (("start", period.start), ("end", period.end))
        ]
        meta = {
            "competition": {"id": "unknown"},
            "season": {"id": "unknown"},
            "match": {
                "id": self._id,
                "kickoff_time": self._stamp(match.periods[0].start),
                "periods": [*map(self._period, range(len(match.periods)))],
                "whistles": whistles,
            },
            "teams": {"home": self._team(self._teams[0]), "away": self._team(self._teams[1])},
            "officials": [{"id": player.id} for player in self._play.players if player.team is None],
            "venue": {"id": "unknown", "pitch_length": match.pitch.length, "pitch_width": match.pitch.width},
            "meta": dict.fromkeys(("video", "landmarks", "ball"))
            | {
                "tracking": tracking,
                "event": made_by | {"collection_timing": "post_match"},
                "meta": made_by,
                "cdf": {"version": CDF_VERSION},
            },
        }
        path.write_text(json.dumps(meta, indent=1), encoding="utf-8")

    def _period(self, index: int) -> dict[str, Any]:
        period, frames = self._match.periods[index], np.flatnonzero(self._play.period == index).tolist()
        return {
            "period": PERIODS[index],
            "play_direction": "left_right",
            "start_time": self._stamp(period.start),
            "end_time": self._stamp(period.end),
            "left_team_id": TEAM_IDS[period.left_team],
            "right_team_id": next(team_id for name, team_id in TEAM_IDS.items() if name != period.left_team),
        } | ({"frame_id_start": frames[0], "frame_id_end": frames[-1]} if frames else {})

    def _team(self, name: TeamName) -> dict[str, Any]:
        starters, numbers = self._play.starters(name), self._play.shirt_numbers()
        players = [
            {
                "id": player.id,
                "team_id": TEAM_IDS[name],
                "jersey_number": numbers[player],
                "is_starter": player in starters,
            }
            | ({"last_name": player.name} if player.name else {})
            for player in self._play.players
            if player.team == name
        ]
        known = [
            {"name": team.label, "jersey_colour": hex_colour(team.colour)}
            for team in self._match.teams
            if team.name == name
        ]
        return {"id": TEAM_IDS[name], "players": players} | next(iter(known), {})

    def _stamp(self, time: float) -> str:
        return (self._zero + timedelta(seconds=time)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
