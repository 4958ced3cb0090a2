"""A result's records as Arrow tables, and back."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pitchmap.core.arrays import Floats, Ints
from pitchmap.geometry.camera import PARAMETER_NAMES, from_readable, to_readable
from pitchmap.state.cameras import CameraPath
from pitchmap.state.events import NOT_KNOWN, Event, Phases
from pitchmap.state.identities import TEAM_NAMES, IdentityRecord, TeamRecord
from pitchmap.state.periods import PeriodRecord, match_clock
from pitchmap.state.positions import IN_AIR_M, BallState, Basis, Positions

BOX_COLUMNS = "box_left", "box_top", "box_right", "box_bottom"
WINDOW_COLUMNS = "window_left", "window_top", "window_width", "window_height"
BASES = [basis.name.lower() for basis in Basis]
BALL_STATES = [None if state == BallState.UNKNOWN else state.name.lower() for state in BallState]
PROJECTIONS = ["pinhole", "panorama"]
EVENT_SCHEMA = pa.schema(
    dict.fromkeys(Event.model_fields, pa.float64())
    | dict.fromkeys(("type", "restart", "team"), pa.string())
    | dict.fromkeys(("track_id", "to_track_id"), pa.int32())
    | {"success": pa.bool_()}
)

ReadColumn = Callable[[str], pa.ChunkedArray]  # by its name: all of a match's at once would take thrice the memory


def tracks_table(
    positions: Positions,
    cameras: CameraPath,
    identities: list[IdentityRecord],
    periods: list[PeriodRecord],
    teams: Sequence[TeamRecord] = (),
) -> pa.Table:
    time = cameras.time[positions.frame]
    identity = np.searchsorted([record.track_id for record in identities], positions.track_id)
    period, clock = match_clock(time, periods)
    titles = {team.name: team.title for team in teams}
    sides = [i.team and ("left" if i.team == p.left_team else "right") for i in identities for p in periods]
    return pa.table(
        {
            "frame": pa.array(positions.frame, pa.int32()),
            "time": time,
            "track_id": pa.array(positions.track_id, pa.int32()),
            "role": _words([record.role for record in identities], identity),
            "team": _words([record.team for record in identities], identity),
            "side": _words(sides, identity * len(periods) + period),
            "number": pa.array([record.number for record in identities], pa.int8()).take(identity),
            **_columns(("x", "y"), _rounded(positions.xy, 3)),
            **_columns(BOX_COLUMNS, _rounded(positions.box, 1)),
            "facing_deg": _nullable(_rounded(positions.facing, 0)),
            "in_air": (positions.z > IN_AIR_M) | (positions.ball_state == BallState.FLYING),
            "score": _rounded(positions.score, 3),
            "interpolated": positions.interpolated,
            "period": pa.array(period + 1, pa.int16(), mask=np.isnan(clock)),
            "clock": _nullable(clock.round(3)),
            "name": _words([record.name for record in identities], identity),
            "team_name": _words([record.team and titles.get(record.team) for record in identities], identity),
            "z": _nullable(_rounded(positions.z, 2)),
            "seen": positions.basis != Basis.ESTIMATED,
            "error_m": _nullable(_rounded(positions.error_m, 2)),
            "basis": _words(BASES, positions.basis),
            "ball_state": _words(BALL_STATES, positions.ball_state),
            "touches_ball": positions.touches_ball,
        }
    )


def positions_of(column: ReadColumn) -> Positions:
    """The other columns of tracks.parquet repeat match.json, for programs that open it themselves."""
    plain = {
        name: column(name).to_numpy()
        for name in ("frame", "track_id", "score", "interpolated", "z", "error_m", "touches_ball")
    }
    return Positions(
        xy=_matrix(column, ("x", "y")),
        box=_matrix(column, BOX_COLUMNS),
        facing=column("facing_deg").to_numpy(),
        basis=_codes(column("basis"), BASES),
        ball_state=_codes(column("ball_state"), BALL_STATES),
        **plain,
    )


def cameras_table(cameras: CameraPath) -> pa.Table:
    return pa.table(
        {
            "frame": np.arange(len(cameras), dtype=np.int32),
            "time": cameras.time,
            "shot": cameras.shot.astype(np.int32),
            **_columns(PARAMETER_NAMES, to_readable(cameras.parameters)),
            "confidence": cameras.confidence,
            "projection": _words(PROJECTIONS, cameras.panorama.astype(int)),
            **dict(zip(WINDOW_COLUMNS, cameras.window.astype(np.int32).T, strict=True)),
        }
    )


def cameras_of(table: pa.Table) -> CameraPath:
    time, shot, confidence = (table[name].to_numpy() for name in ("time", "shot", "confidence"))
    parameters = from_readable(_matrix(table.column, PARAMETER_NAMES))
    panorama = _codes(table["projection"], PROJECTIONS) > 0
    window = _matrix(table.column, WINDOW_COLUMNS).astype(np.int32)
    return CameraPath(time, shot, parameters, confidence, panorama, window)


def frames_table(phases: Phases, time: Floats) -> pa.Table:
    return pa.table(
        {
            "frame": np.arange(len(phases), dtype=np.int32),
            "time": time,
            "ball_in_play": pa.array(phases.ball_in_play > 0, mask=phases.ball_in_play == NOT_KNOWN),
            "possession": _words([None, *TEAM_NAMES], phases.possession - NOT_KNOWN),
            "replay": pa.array(phases.replay > 0, mask=phases.replay == NOT_KNOWN),
            "on_the_ball": pa.array(phases.on_the_ball, pa.int32(), mask=phases.on_the_ball == NOT_KNOWN),
        }
    )


def phases_of(table: pa.Table) -> Phases:
    in_play, replay = (
        table[name].cast(pa.int8()).fill_null(NOT_KNOWN).to_numpy() for name in ("ball_in_play", "replay")
    )
    phases = Phases(in_play, _codes(table["possession"], [None, *TEAM_NAMES]) + NOT_KNOWN, replay)
    if "on_the_ball" not in table.column_names:
        return phases
    return replace(phases, on_the_ball=table["on_the_ball"].fill_null(NOT_KNOWN).to_numpy())


def events_table(events: Sequence[Event]) -> pa.Table:
    return pa.Table.from_pylist([event.model_dump() for event in events], EVENT_SCHEMA)


def events_of(table: pa.Table) -> list[Event]:
    return [Event.model_validate(row) for row in table.to_pylist()]


def _words(words: Sequence[str | None], codes: Ints) -> pa.Array:
    return pa.array(words, pa.string()).take(codes)


def _codes(column: pa.ChunkedArray, words: Sequence[str | None]) -> Ints:
    return pc.index_in(column, pa.array(words, pa.string())).cast(pa.int8()).to_numpy()


def _nullable(values: Floats) -> pa.Array:
    return pa.array(values, mask=np.isnan(values))


def _columns(names: tuple[str, ...], values: Floats) -> dict[str, pa.Array]:
    return dict(zip(names, map(_nullable, values.T), strict=True))


def _rounded(values: Floats, decimals: int) -> Floats:
    """In double precision, however they were held."""
    return values.astype(float).round(decimals)


def _matrix(column: ReadColumn, names: tuple[str, ...]) -> Floats:
    first = column(names[0]).to_numpy()
    matrix = np.empty((len(first), len(names)))
    matrix[:, 0] = first
    for place, name in enumerate(names[1:], 1):
        matrix[:, place] = column(name).to_numpy()
    return matrix
