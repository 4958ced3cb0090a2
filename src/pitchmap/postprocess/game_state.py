"""From raw tracks to identities, teams, periods and smooth positions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.ball import track_ball
from pitchmap.postprocess.identities import identify, team_records
from pitchmap.postprocess.numbers import summed_readings
from pitchmap.postprocess.posts import eleven_a_side, one_per_post
from pitchmap.postprocess.split import Piece, split_tracks
from pitchmap.postprocess.trajectories import trajectory
from pitchmap.result.match import TEAM_NAMES, IdentityRecord, Lineup, PeriodRecord, TeamRecord, usual_clock
from pitchmap.result.tables import BALL_TRACK, CameraPath, Positions
from pitchmap.teams.groups import Group, group_athletes
from pitchmap.teams.periods import Schedule
from pitchmap.teams.roster import named_first, numbers_in, tie_to_kits
from pitchmap.tracker.tracking import RawTracks

BALL = IdentityRecord(track_id=BALL_TRACK, role="ball", colour=(255, 255, 255))


@dataclass(frozen=True, eq=False)
class GameState:
    pitch: Pitch
    cameras: CameraPath
    positions: Positions
    identities: list[IdentityRecord]
    teams: list[TeamRecord]
    periods: list[PeriodRecord]


def postprocess(
    raw: RawTracks,
    cameras: CameraPath,
    size: Size,
    pitch: Pitch,
    schedule: Schedule | None = None,
    roster: Sequence[Lineup] = (),
    team_a: str | None = None,
) -> GameState:
    grouping = group_athletes(raw.athletes, raw.track, pitch, schedule or Schedule(end=cameras.end))
    pieces = one_per_post(
        raw.athletes, split_tracks(raw.athletes, raw.track, grouping.fit, raw.step_s), grouping.fit, pitch
    )
    lineups = named_first([*roster], team_a) if team_a is not None else _by_their_numbers([*roster], pieces, raw)
    cuts = cameras.time[np.diff(cameras.shot, prepend=0) > 0]
    people = identify(raw, pieces, grouping.fit, cuts, pitch, [*map(numbers_in, lineups)])
    ball, stint = track_ball(raw.balls, cameras, pitch, raw.step_s), cameras.stint
    paths = [
        trajectory(raw.athletes[rows], record.track_id, cameras, stint, size, raw.step_s) for record, rows in people
    ]
    identities = [BALL, *(record for record, _ in people)]
    positions = eleven_a_side(Positions.concatenate([ball, *paths]), identities)
    present = set(np.unique(positions.track_id).tolist())
    periods = [
        PeriodRecord(
            start=period.start, end=period.end, clock=usual_clock(index), left_team=TEAM_NAMES[period.left_team]
        )
        for index, period in enumerate(grouping.periods)
    ]
    return GameState(
        pitch,
        cameras,
        positions[np.argsort(positions.frame, kind="stable")],
        [identity for identity in identities if identity.track_id in present],
        team_records(people, lineups),
        periods,
    )


def _by_their_numbers(roster: list[Lineup], pieces: list[Piece], raw: RawTracks) -> list[Lineup | None]:
    if not roster:
        return [None, None]
    a, b = (
        np.reshape([summed_readings(raw.athletes[p.rows], raw.step_s) for p in pieces if p.group == team], (-1, 100))
        for team in (Group.PLAYER_A, Group.PLAYER_B)
    )
    return tie_to_kits(roster, (a, b))
