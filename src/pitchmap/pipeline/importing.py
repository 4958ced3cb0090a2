"""A result without a video, from someone else's tracking data."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from pitchmap.analysis.events import with_events
from pitchmap.analysis.kick_offs import with_periods_from_kick_offs
from pitchmap.core.arrays import Floats, Ints, group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.settings import Settings
from pitchmap.core.spreadsheets import name_key, read_name
from pitchmap.core.version import VERSION
from pitchmap.geometry.camera import PARAMETER_COUNT
from pitchmap.geometry.layouts import LAYOUTS, pitch_of
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import is_small, most_a_side, scale_of
from pitchmap.pipeline.carrying import finish_run
from pitchmap.pipeline.imported_periods import Sides, given_spans, numbered_spans
from pitchmap.pipeline.kloppy_table import kloppy_table
from pitchmap.pipeline.tracking_table import checked_tracking, read_tracking
from pitchmap.result.folder import save
from pitchmap.result.match import Match, Quality, SourceRecord
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.result.result import Result
from pitchmap.result.workspace import workspace
from pitchmap.state.cameras import CameraPath
from pitchmap.state.events import Phases
from pitchmap.state.identities import BALL, LONGEST_NAME, TEAM_NAMES, IdentityRecord, TeamName, TeamRecord
from pitchmap.state.periods import PeriodRecord, match_clock
from pitchmap.state.positions import BALL_TRACK, Positions
from pitchmap.video.fingerprint import fingerprint
from pitchmap.video.source import LONGEST_FILE_S

COLOURS = {"A": (205, 35, 45), "B": (45, 95, 215), None: (235, 225, 50)}
MOST_FRAMES_PER_S, FURTHEST_OUTSIDE_M, MOST_IDENTITIES = 120, 8.0, 10_000


def import_tracking(
    file: PathName, out: PathName, settings: Settings | None = None, *, overwrite: bool = False
) -> Result:
    """From CSV or Parquet with time, role, team, number, x and y, in metres from the centre spot."""
    path, settings = Path(file).absolute(), settings or Settings()
    result = _imported(read_tracking(path), str(path), pitch_of(settings), settings)
    source = result.source.model_copy(update={"file_bytes": path.stat().st_size, "fingerprint": fingerprint([path])})
    return _stored(result.with_match(sources=[source]), Path(out), overwrite)


def from_kloppy(dataset: Any, out: PathName, settings: Settings | None = None, *, overwrite: bool = False) -> Result:
    """From any provider's `TrackingDataset`. The home team is team A."""
    settings = settings or Settings()
    table, pitch = kloppy_table(dataset, pitch_of(settings))
    if settings.measures_pitch and not settings.layout and is_small(pitch):
        pitch = _layout_of_that_size(pitch, dataset.metadata.attributes or {})
    result = _imported(checked_tracking(table, "the dataset"), "tracking data", pitch, settings)
    return _stored(result, Path(out), overwrite)


def _layout_of_that_size(pitch: Pitch, attributes: dict[str, Any]) -> Pitch:
    """The one that pitchmap's own datasets name, or else the nearest."""
    if isinstance(own := attributes.get("pitch"), dict) and own.keys() == asdict(pitch).keys():
        return Pitch(**own)
    nearest = min(LAYOUTS, key=lambda layout: np.abs(layout.half_size - pitch.half_size).sum())
    return replace(nearest, length=pitch.length, width=pitch.width)


def _stored(result: Result, out: Path, overwrite: bool) -> Result:
    with workspace(out, "import", overwrite) as work:
        save(result, work)
        return finish_run(work)


def _imported(table: pa.Table, name: str, pitch: Pitch, settings: Settings) -> Result:
    if {"seen", "error_m"} <= set(table.column_names):
        # pitchmap's own estimates are made anew, and never taken for sightings.
        table = table.filter((table["seen"].to_numpy() != "false") | (table["role"].to_numpy() == "ball"))
    xy = np.column_stack([table["x"].to_numpy(), table["y"].to_numpy()])
    if pitch.contains(xy, FURTHEST_OUTSIDE_M * scale_of(pitch)).mean() < 0.95 or (
        len(xy) > 100 and np.abs(xy).max() < 2
    ):
        raise PitchmapError(
            f"{name}: x and y must be metres from the centre spot of a {pitch.length:g}x{pitch.width:g} pitch"
        )
    period = _column(table, "period", np.nan)
    frame, time = _frames(_on_one_clock(table["time"].to_numpy(), period), name)
    track_id, identities, teams = _identities(table, name)
    count = len(table)
    positions = Positions(
        frame,
        track_id,
        xy,
        np.full((count, 4), np.nan),
        np.ones(count),
        np.zeros(count, bool),
        np.full(count, np.nan),
        z=np.where(track_id == BALL_TRACK, _column(table, "z", np.nan), np.nan),
    )
    _, order, same = np.unique(frame * (len(identities) + 1) + track_id, return_index=True, return_inverse=True)
    if (np.abs(xy - xy[order][same]) > 1).any():
        raise PitchmapError(
            f"{name} has one player in two places at once: each needs a number or a track_id of their own"
        )
    cameras = CameraPath(time, np.zeros(len(time), int), np.full((len(time), PARAMETER_COUNT), np.nan), time * 0)
    sides = Sides(positions, identities, cameras)
    spans = given_spans(settings, cameras) or numbered_spans(period, frame, cameras)
    periods = sides.in_spans(spans) or sides.proposed(pitch, settings)
    source = SourceRecord(
        path=name,
        width=0,
        height=0,
        frame_rate=round(1 / (cameras.end - time[-1]), 3),
        frames=len(time),
        image_id_prefix="",
        start=time[0],
    )
    identities = _with_goalkeepers(identities, positions, periods, cameras, pitch)
    pitch = replace(pitch, players_a_side=_players_a_side(positions[order], identities, pitch, settings))
    match = Match(
        pitchmap_version=VERSION,
        sources=[source],
        pitch=pitch,
        assumed_pitch=pitch,
        periods=periods,
        teams=teams,
        identities=identities,
        shots=[],
        models={},
        settings=settings,
        quality=Quality(camera_share=0, raw_tracks=len(identities), seconds=0, stage_seconds={}),
    )
    result = Result(match, positions[order], cameras, PlayByPlay(Phases.unknown(len(time))))
    return with_events(result) if spans else with_periods_from_kick_offs(result)


def _players_a_side(positions: Positions, identities: list[IdentityRecord], pitch: Pitch, settings: Settings) -> int:
    """By the rules of a run."""
    if settings.thresholds.teams.team_size or settings.layout or settings.markings:
        return settings.thresholds.teams.team_size or pitch.players_a_side
    outfield = (
        [who.track_id for who in identities if who.team == team and who.role == "player"] for team in TEAM_NAMES
    )
    return most_a_side((positions.frame[np.isin(positions.track_id, own)] for own in outfield), pitch)


def _column(table: pa.Table, name: str, default: float) -> Floats:
    return table[name].to_numpy() if name in table.column_names else np.full(len(table), default)


def _on_one_clock(time: Floats, period: Floats) -> Floats:
    """Where each period's time starts anew, it is moved to follow the one before."""
    time, end = time.copy(), -np.inf
    for number in np.unique(period[np.isfinite(period)]):
        own = period == number
        time[own] += np.ceil(end + 1 - time[own].min()) if time[own].min() <= end else 0
        end = time[own].max()
    return time


def _frames(time: Floats, name: str) -> tuple[Ints, Floats]:
    """Each row's frame, and each frame's time. Frames in which nothing was tracked are put back."""
    given, index = np.unique(time, return_inverse=True)
    step_s = float(np.median(np.diff(given))) if len(given) > 1 else 1.0
    if given[0] < 0 or given[-1] > LONGEST_FILE_S or step_s < 1 / MOST_FRAMES_PER_S:
        raise PitchmapError(
            f"{name}: time must be seconds from 0 to {LONGEST_FILE_S:,}, each of at most {MOST_FRAMES_PER_S} frames"
        )
    frames = np.append(0, np.cumsum(np.maximum(np.rint(np.diff(given) / step_s), 1))).astype(int)
    return frames[index], np.interp(np.arange(frames[-1] + 1), frames, given)


def _identities(table: pa.Table, name: str) -> tuple[Ints, list[IdentityRecord], list[TeamRecord]]:
    """Each row's track id. Rows with one team and number are one player, unless they have track ids of their own."""
    keys = [
        column for column in ("role", "team", "number", "track_id", "name", "team_name") if column in table.column_names
    ]
    kinds = table.select(keys).append_column("row", pa.array(np.arange(len(table)))).group_by(keys, use_threads=False)
    grouped = kinds.aggregate([("row", "list")])
    if len(grouped) > MOST_IDENTITIES:
        raise PitchmapError(f"{name} has over {MOST_IDENTITIES:,} identities")
    people = grouped.select(keys).to_pylist()
    letters = _letters([who["team"] for who in people if who["role"] in ("player", "goalkeeper")], name)
    track_id, records, titles = np.zeros(len(table), int), dict[object, IdentityRecord](), dict[TeamName, str]()
    for who, rows in zip(people, grouped["row_list"], strict=True):
        if who["role"] == "ball":
            continue
        team = None if who["role"] == "referee" else letters[name_key(who["team"])]
        number = who["number"] or None
        if number is not None and (number % 1 or not 0 < number < 100):
            raise PitchmapError(f"{name}: {number:g} is not a shirt number from 1 to 99")
        record = IdentityRecord(
            track_id=len(records) + 1,
            role=who["role"],
            team=team,
            number=team and number,
            colour=COLOURS[team],
            name=_text(who.get("name"), name),
        )
        track_id[rows.values.to_numpy()] = records.setdefault(who.get("track_id") or (team, number), record).track_id
        if team and (title := who.get("team_name") or (who["team"].upper() not in TEAM_NAMES and who["team"])):
            titles.setdefault(team, title)
    teams = [
        TeamRecord(name=team, colour=COLOURS[team], title=_text(titles.get(team), name))
        for team in sorted(letters.values())
    ]
    return track_id, [BALL] * bool((track_id == BALL_TRACK).any()) + [*records.values()], teams


def _text(cell: str | None, name: str) -> str | None:
    return read_name(cell, name)[:LONGEST_NAME] if cell else None


def _letters(teams: list[str | None], name: str) -> dict[str, TeamName]:
    """A and B stay as they are, and so does home before away. Other names are lettered in the order that they come."""
    keys = [*dict.fromkeys(name_key(team or "") for team in teams)]
    if "" in keys or len(keys) > 2:
        raise PitchmapError(
            f"{name}: each player needs one of two teams, and it has {', '.join(key or 'none' for key in keys[:5])}"
        )
    if keys == ["b"]:
        return {"b": "B"}
    return dict(
        zip(sorted(keys, key=lambda key: (key in ("b", "away")) - (key in ("a", "home"))), TEAM_NAMES, strict=False)
    )


def _with_goalkeepers(
    identities: list[IdentityRecord],
    positions: Positions,
    periods: list[PeriodRecord],
    cameras: CameraPath,
    pitch: Pitch,
) -> list[IdentityRecord]:
    """Many providers do not say who keeps goal. It is whoever is usually in their own penalty area's depth."""
    rows_of = group_rows(positions.track_id)
    left = np.array([period.left_team for period in periods])[match_clock(cameras.time, periods)[0]]
    known = {who.team for who in identities if who.role == "goalkeeper"}

    def from_own_goal(who: IdentityRecord) -> float:
        own = positions[rows_of[who.track_id]]
        return float(np.median(own.xy[:, 0] * np.where(left[own.frame] == who.team, 1, -1))) + pitch.length / 2

    goalkeepers = set()
    for team in set(TEAM_NAMES) - known:
        deepest = min((who for who in identities if who.team == team), key=from_own_goal, default=None)
        if deepest and from_own_goal(deepest) < pitch.penalty_depth + 3 * scale_of(pitch):
            goalkeepers.add(deepest.track_id)
    return [who.model_copy(update={"role": "goalkeeper"}) if who.track_id in goalkeepers else who for who in identities]
