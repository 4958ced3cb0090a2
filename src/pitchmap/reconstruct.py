"""The cheap stages: from stored evidence to the game state."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pitchmap.arrays import Ints
from pitchmap.camera.landmarks import Landmarks
from pitchmap.camera.path import solve_camera_path, survey
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.ball import BallCandidates, track_ball
from pitchmap.postprocess.identities import identify, team_records
from pitchmap.postprocess.posts import eleven_a_side
from pitchmap.postprocess.trajectories import trajectory
from pitchmap.result.match import TEAM_NAMES, IdentityRecord, PeriodRecord, TeamRecord
from pitchmap.result.tables import BALL_TRACK, CameraPath, Positions
from pitchmap.settings import Settings
from pitchmap.teams.groups import group_athletes
from pitchmap.timing import Stopwatch
from pitchmap.tracker.deepsort import NO_TRACK, DeepSort
from pitchmap.tracker.placing import Athletes, place

BALL = IdentityRecord(track_id=BALL_TRACK, role="ball", colour=(255, 255, 255))


class Tracker(Protocol):
    def update(self, time: float, athletes: Athletes) -> Ints:
        """A track id for each of one frame's athletes, or NO_TRACK."""

    def reset(self) -> None:
        """End every track."""


@dataclass(frozen=True, eq=False)
class RawTracks:
    athletes: Athletes
    track: Ints
    balls: BallCandidates
    step_s: float  # between analysed frames


@dataclass(frozen=True, eq=False)
class GameState:
    pitch: Pitch
    cameras: CameraPath
    positions: Positions
    identities: list[IdentityRecord]
    teams: list[TeamRecord]
    periods: list[PeriodRecord]
    raw_tracks: int


def reconstruct(
    evidence: EvidenceStore, size: Size, settings: Settings, landmarks: Landmarks | None, stopwatch: Stopwatch
) -> GameState:
    with stopwatch.timing("camera"):
        evidence, pitch = (
            survey(evidence, size, settings.pitch) if settings.measures_pitch else (evidence, settings.pitch)
        )
        cameras = solve_camera_path(evidence, size, pitch, landmarks)
    with stopwatch.timing("tracker"):
        raw = track(evidence, cameras, size, pitch)
    with stopwatch.timing("postprocess"):
        return postprocess(raw, cameras, size, pitch)


def track(
    evidence: EvidenceStore, cameras: CameraPath, size: Size, pitch: Pitch, tracker: Tracker | None = None
) -> RawTracks:
    tracker, stint, last_stint = tracker or DeepSort(), cameras.stint, -1
    athletes, ids, balls = [Athletes.none()], [np.zeros(0, int)], [BallCandidates.none()]
    for seen in evidence:
        camera = cameras.camera(seen.frame, size)
        if camera is None:
            continue
        if stint[seen.frame] != last_stint:
            tracker.reset()
            last_stint = stint[seen.frame]
        placed = place(seen.frame, seen.time, seen.detections, seen.appearance, camera, pitch)
        track_ids = tracker.update(seen.time, placed)
        athletes.append(placed[track_ids != NO_TRACK])
        ids.append(track_ids[track_ids != NO_TRACK])
        balls.append(BallCandidates.of(seen.frame, seen.detections, camera, pitch))
    step_s = float(np.median(np.diff(cameras.time))) * round(len(cameras) / len(evidence)) if len(cameras) > 1 else 1.0
    return RawTracks(Athletes.concatenate(athletes), np.concatenate(ids), BallCandidates.concatenate(balls), step_s)


def postprocess(raw: RawTracks, cameras: CameraPath, size: Size, pitch: Pitch) -> GameState:
    grouping = group_athletes(raw.athletes, raw.track, pitch)
    cuts = cameras.time[np.diff(cameras.shot, prepend=0) > 0]
    people = identify(raw.athletes, raw.track, grouping.fit, cuts, pitch, raw.step_s)
    ball, stint = track_ball(raw.balls, cameras, pitch, raw.step_s), cameras.stint
    paths = [
        trajectory(raw.athletes[rows], record.track_id, cameras, stint, size, raw.step_s) for record, rows in people
    ]
    identities = [BALL, *(record for record, _ in people)]
    positions = eleven_a_side(Positions.concatenate([ball, *paths]), identities)
    present = set(np.unique(positions.track_id).tolist())
    return GameState(
        pitch,
        cameras,
        positions[np.argsort(positions.frame, kind="stable")],
        [identity for identity in identities if identity.track_id in present],
        team_records(people),
        [PeriodRecord(start=period.start, left_team=TEAM_NAMES[period.left_team]) for period in grouping.periods],
        len(np.unique(raw.track)),
    )
