"""A result as players in periods of play: what the measures and the tracking-data exports start from."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.result.match import Match
from pitchmap.state.cameras import CameraPath
from pitchmap.state.events import Phases
from pitchmap.state.identities import IdentityRecord, Role, TeamName
from pitchmap.state.periods import match_clock
from pitchmap.state.positions import BALL_TRACK, BallState, Basis, Positions

ALL_SEEN_WITHIN_S, GLIMPSE_S = 600.0, 2.0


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
    match: Match
    cameras: CameraPath
    players: list[Player]  # and the referees
    positions: Positions  # theirs, within the periods, once per frame
    player: Ints  # of each position
    ball: Floats  # (frames, 3): x, y and height; NaN where it has no position
    held: Bools  # whether it is in someone's hands
    period: Ints  # of each frame; -1 outside them
    frame_s: Floats  # how long each frame lasts
    shown: Bools  # whether anybody is seen in it
    phases: Phases

    @classmethod
    def of(cls, match: Match, everything: Positions, cameras: CameraPath, phases: Phases) -> Play:
        period, clock = match_clock(cameras.time, match.periods)
        period[np.isnan(clock)] = -1
        by_track, player_of = players_by_track(match), np.full(everything.track_id.max(initial=0) + 1, -1)
        players = {player: index for index, player in enumerate(dict.fromkeys(by_track.values()))}
        player_of[[*by_track]] = [players[player] for player in by_track.values()]
        player, in_play = player_of[everything.track_id], period[everything.frame] >= 0
        rows = np.flatnonzero(in_play & (player >= 0))
        rows = rows[
            np.unique(everything.frame[rows].astype(np.int64) * len(players) + player[rows], return_index=True)[1]
        ]
        ball, is_ball = np.full((len(cameras), 3), np.nan), in_play & (everything.track_id == BALL_TRACK)
        ball[everything.frame[is_ball]] = np.column_stack([everything.xy[is_ball], everything.z[is_ball]])
        held = np.bincount(everything.frame[everything.ball_state == BallState.IN_HANDS], minlength=len(cameras)) > 0
        frame_s = np.diff(cameras.time, append=cameras.end)
        shown = np.bincount(everything.frame[rows], minlength=len(cameras)) > 0
        return cls(
            match, cameras, [*players], everything[rows], player[rows], ball, held, period, frame_s, shown, phases
        )

    def direction(self, team: TeamName | None, frames: Ints) -> Floats:
        """Times this, positions have the team attacking toward +x. A half turn keeps each player on their own wing."""
        signs = np.array([1.0 if team in (period.left_team, None) else -1.0 for period in self.match.periods])
        return signs[self.period[frames]]

    def outfield(self, team: TeamName) -> Bools:
        """For each of the players."""
        return np.array([(who.team, who.role) == (team, "player") for who in self.players], bool)

    def starters(self, team: TeamName) -> set[Player]:
        """The first goalkeeper and outfield players to be seen. Those without a number only fill what is left."""
        shown_s = np.cumsum(self.frame_s * self.shown)
        frame = self.positions.frame
        rows = np.flatnonzero((shown_s[frame] <= ALL_SEEN_WITHIN_S) & (self.positions.basis != Basis.ESTIMATED))
        seen_s = np.bincount(self.player[rows], self.frame_s[frame[rows]])
        ranks = {
            self.players[index]: (not self.players[index].number, seen_s[index] < GLIMPSE_S, first_row)
            for index, first_row in zip(*np.unique(self.player[rows], return_index=True), strict=True)
        }
        ranked = sorted((player for player in ranks if player.team == team), key=ranks.__getitem__)
        goalkeepers, outfield = ([one for one in ranked if one.role == role] for role in ("goalkeeper", "player"))
        return {*goalkeepers[:1], *outfield[: self.match.pitch.players_a_side - 1]}

    def shirt_numbers(self) -> dict[Player, int]:
        """Other programs need one for everyone, so those whose number was not read get the highest that are free."""
        free = (number for number in range(99, 0, -1) if number not in {player.number for player in self.players})
        return {player: player.number or next(free, 0) for player in self.players if player.team}

    def rows_by_frame(self) -> list[int]:
        """Where each frame's positions begin, and then their count."""
        return np.searchsorted(self.positions.frame, np.arange(len(self.period) + 1)).tolist()


def players_by_track(match: Match) -> dict[int, Player]:
    athletes, players = [who for who in match.identities if who.role != "ball"], dict[str, Player]()
    for who in athletes:
        key = player_id(who)
        if key not in players or (who.name and not players[key].name):
            players[key] = Player(key, who.role, who.team, who.number, who.name)
    return {who.track_id: players[player_id(who)] for who in athletes}


def player_id(who: IdentityRecord) -> str:
    """As the report and the tracking-data exports show it: A7, AGK or #12."""
    if who.team and who.number:
        return f"{who.team}{who.number}"
    return f"{who.team}GK" if who.role == "goalkeeper" and not who.name else f"#{who.track_id}"


def home_and_away(match: Match) -> tuple[TeamName, TeamName]:
    """The roster's first team is at home; without a roster, team A."""
    first = [lineup.name for lineup in match.guidance.roster[:1]]
    return ("B", "A") if any(team.name == "B" and team.title in first for team in match.teams) else ("A", "B")
