"""From observations, as they come, to provisional game state."""

from dataclasses import replace

import numpy as np

from pitchmap.ball.live import LiveBallTracker
from pitchmap.ball.path import BallTracker
from pitchmap.camera.live import LiveCameras
from pitchmap.camera.setup import Setup
from pitchmap.core.settings import Settings
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.layouts import pitch_of
from pitchmap.pipeline.guidance import landmarks_of, marks_in_view
from pitchmap.postprocess.provisional import LiveAttributes
from pitchmap.state.guidance import Guidance
from pitchmap.state.identities import TEAM_NAMES
from pitchmap.state.live import LiveAthlete, LiveBall, LiveFrame
from pitchmap.state.positions import Positions
from pitchmap.state.tracklets import Group
from pitchmap.tracker.step import TrackingStep
from pitchmap.video.cadence import Cadence
from pitchmap.video.source import Source


class LiveState:
    """It can be stored by `storage.records` between any two calls."""

    def __init__(self, source: Source, settings: Settings, guidance: Guidance) -> None:
        pitch, thresholds = pitch_of(settings), settings.thresholds
        self._corner = source.window[:2] if source.window else (0, 0)
        self._step_s = Cadence(source.frame_rate, settings.looks_per_s).step_s
        setup = Setup(source.view_size, pitch, thresholds.camera, self._step_s)
        marks = marks_in_view(guidance, source)
        self._cameras = LiveCameras(setup, landmarks_of(marks, source.view_size, settings) if marks else None)
        self._step, self._attributes = (
            TrackingStep(pitch, thresholds.tracker),
            LiveAttributes(pitch, thresholds, guidance),
        )
        self._ball = LiveBallTracker(BallTracker(source.view_size, pitch, self._step_s, thresholds.ball))

    def push(self, observation: Observation) -> None:
        self._cameras.push(observation)

    def release(self) -> list[LiveFrame]:
        """The frames pushed since the last call. Each gains from those that follow it."""
        frames = [self._frame(seen, camera) for seen, camera in self._cameras.release()]
        balls = (LiveBall.of(replace(ball, box=ball.box + self._corner * 2)) for ball in self._ball.release())
        return [replace(frame, ball=ball) for frame, ball in zip(frames, balls, strict=True)]

    def _frame(self, seen: Observation, camera: Camera | None) -> LiveFrame:
        tracked = self._step(seen.frame, seen.time, seen.detections, seen.appearance, camera, not len(seen.flow))
        placed, track = tracked.athletes, tracked.track
        attributes = self._attributes.update(seen.time, placed, track, self._step_s)
        groups = np.array([group for group, _ in attributes], int)
        players = Positions(placed.frame, track, placed.xy, placed.box, placed.score, track < 0, placed.time * np.nan)
        goalkeepers = track[np.isin(groups, (Group.GOALKEEPER_A, Group.GOALKEEPER_B))].tolist()
        self._ball.push(
            seen.time, camera, seen.detections, players[groups < Group.REFEREE], goalkeepers, not len(seen.flow)
        )
        rows = zip(
            track.tolist(),
            attributes,
            placed.xy.round(2).tolist(),
            (placed.box.astype(float) + self._corner * 2).round(1).tolist(),
            strict=True,
        )
        athletes = [
            LiveAthlete(
                track_id + 1,
                group.role,
                None if group.team is None else TEAM_NAMES[group.team],
                None if group.team is None else "left" if group.team == self._attributes.left_team else "right",
                number,
                x,
                y,
                tuple(box),
            )
            for track_id, (group, number), (x, y), box in rows
            if group != Group.BYSTANDER
        ]
        return LiveFrame(seen.frame, seen.time, camera and replace(camera, corner=self._corner), athletes)
