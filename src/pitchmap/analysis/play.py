"""A result as players in periods of play: what the measures and the tracking-data exports start from."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints
from pitchmap.result.folder import Result, match_clock
from pitchmap.result.match import IdentityRecord, Role, TeamName
from pitchmap.result.tables import BALL_TRACK, Positions


@dataclass(frozen=True)
class Player:
    """Identities with one team and number are one player, and so are a team's goalkeepers without a number."""

    id: str
    role: Role
    team: TeamName | None
    number: int | None
    name: str | None

    @property
    def label(self) -> str:
        unnamed = (
            f"No. {self.number}" if self.number else "Goalkeeper" if self.id.endswith("GK") else f"Unknown {self.id}"
        )
        return self.name or unnamed


@dataclass(frozen=True, eq=False)
class Play:
    result: Result
    players: list[Player]  # and the referees
    positions: Positions  # theirs, within the periods, once per frame
    player: Ints  # of each position
    ball: Floats  # (frames, 2); NaN where it has no position
    period: Ints  # of each frame; -1 outside them
    frame_s: Floats  # how long each frame is shown

    @classmethod
    def of(cls, result: Result) -> "Play":
        cameras, everything = result.cameras, result.positions
        period, clock = match_clock(cameras.time, result.match.periods)
        period[np.isnan(clock)] = -1
        players: dict[str, Player] = {}
        player_of = np.full(everything.track_id.max(initial=0) + 1, -1)
        places: dict[str, int] = {}
        for who in (who for who in result.match.identities if who.role != "ball"):
            key = _key(who)
            if key not in players or (who.name and not players[key].name):
                players[key] = Player(key, who.role, who.team, who.number, who.name)
            player_of[who.track_id] = places.setdefault(key, len(places))
        player, in_play = player_of[everything.track_id], period[everything.frame] >= 0
        rows = np.flatnonzero(in_play & (player >= 0))
        rows = rows[
            np.unique(everything.frame[rows].astype(np.int64) * len(players) + player[rows], return_index=True)[1]
        ]
        ball, is_ball = np.full((len(cameras), 2), np.nan), in_play & (everything.track_id == BALL_TRACK)
        ball[everything.frame[is_ball]] = everything.xy[is_ball]
        frame_s = np.diff(cameras.time, append=cameras.end)
        return cls(result, [*players.values()], everything[rows], player[rows], ball, period, frame_s)

    def direction(self, team: TeamName | None, frames: Ints) -> Floats:
        """Times this, positions have the team attacking toward +x. A half turn keeps each player on their own wing."""
        signs = np.array([1.0 if team in (period.left_team, None) else -1.0 for period in self.result.match.periods])
        return signs[self.period[frames]]

    def starters(self, team: TeamName) -> set[Player]:
        """The first eleven who were seen, counting those with a number or in goal before the others."""
        seen, first_row = np.unique(self.player, return_index=True)
        own = [self.players[index] for index in seen[np.argsort(first_row)] if self.players[index].team == team]
        return set(sorted(own, key=lambda player: player.id.startswith("#"))[:11])

    def rows_by_frame(self) -> list[int]:
        """Where each frame's positions begin, and then their count."""
        return np.searchsorted(self.positions.frame, np.arange(len(self.period) + 1)).tolist()


def _key(who: IdentityRecord) -> str:
    if who.team and who.number:
        return f"{who.team}{who.number}"
    return f"{who.team}GK" if who.role == "goalkeeper" and not who.name else f"#{who.track_id}"
