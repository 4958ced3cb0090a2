"""The Common Data Format: meta.json, and tracking.jsonl with a line for each frame of play."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.core.errors import PitchmapError
from pitchmap.core.version import VERSION
from pitchmap.outputs.overlay.style import hex_colour
from pitchmap.result.play import home_and_away
from pitchmap.result.result import Result
from pitchmap.state.identities import TeamName

CDF_VERSION = "0.3.2"
META_FILE, TRACKING_FILE = "meta.json", "tracking.jsonl"
PERIODS = "first_half", "second_half", "first_half_extratime", "second_half_extratime"
TEAM_IDS = {"A": "team_a", "B": "team_b"}
UNKNOWN_KICKOFF = datetime(1970, 1, 1, tzinfo=UTC)
AWAY_FROM_THE_CAMERA = (1, -1)


class CdfWriter:
    def __init__(self, result: Result, kickoff: datetime | None) -> None:
        if len(result.match.periods) > len(PERIODS):
            raise PitchmapError(
                f"the format has {len(PERIODS)} periods at most: give them with `pitchmap redo --period`"
            )
        self._match, self._play = result.match, result.play()
        self._zero = (kickoff or UNKNOWN_KICKOFF).astimezone(UTC) - timedelta(seconds=result.match.periods[0].start)
        self._id, self._teams = Path(result.source.path).stem, home_and_away(result.match)

    def write_tracking(self, path: Path) -> None:
        play, times = self._play, self._play.cameras.time.tolist()
        bounds, xy = play.rows_by_frame(), (play.positions.xy * AWAY_FROM_THE_CAMERA).round(2)
        lists = [(*self._teams, None).index(player.team) for player in play.players]
        home, away, match_id = *map(TEAM_IDS.get, self._teams), json.dumps(self._id)
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for frame in np.flatnonzero(play.period >= 0).tolist():
                rows, entries = slice(bounds[frame], bounds[frame + 1]), [list[str]() for _ in range(3)]
                for player, (x, y) in zip(play.player[rows].tolist(), xy[rows].tolist(), strict=True):
                    entries[lists[player]].append(f'{{"id":"{play.players[player].id}","x":{x},"y":{y}}}')
                x, y, z = (play.ball[frame] * (*AWAY_FROM_THE_CAMERA, 1)).round(2).tolist()
                ball = '"x":null,"y":null,"z":null' if np.isnan(x) else f'"x":{x},"y":{y},"z":{z}'
                at_home, visiting, officials = map(",".join, entries)
                file.write(
                    f'{{"frame_id":{frame},"timestamp":"{self._stamp(times[frame])}","period":"{PERIODS[play.period[frame]]}",'
                    f'"match":{{"id":{match_id}}},"teams":{{"home":{{"id":"{home}","players":[{at_home}]}},'
                    f'"away":{{"id":"{away}","players":[{visiting}]}}}},"ball":{{{ball}}},"officials":[{officials}]}}\n'
                )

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
            "meta": dict.fromkeys(("video", "event", "landmarks", "ball"))
            | {"tracking": tracking, "meta": made_by, "cdf": {"version": CDF_VERSION}},
        }
        path.write_text(json.dumps(meta, indent=1), encoding="utf-8")

    def _period(self, index: int) -> dict[str, Any]:
        period, frames = self._match.periods[index], np.flatnonzero(self._play.period == index).tolist()
        return {
            "period": PERIODS[index],
            "play_direction": "left_right" if period.left_team == self._teams[0] else "right_left",
            "start_time": self._stamp(period.start),
            "end_time": self._stamp(period.end),
            "left_team_id": TEAM_IDS[period.left_team],
            "right_team_id": next(team_id for name, team_id in TEAM_IDS.items() if name != period.left_team),
        } | ({"frame_id_start": frames[0], "frame_id_end": frames[-1]} if frames else {})

    def _team(self, name: TeamName) -> dict[str, Any]:
        starters = self._play.starters(name)
        players = [
            {
                "id": player.id,
                "team_id": TEAM_IDS[name],
                "jersey_number": player.number or 0,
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
