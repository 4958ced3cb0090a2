"""From observations, as they come, to provisional game state."""

from dataclasses import dataclass
from typing import Literal

from pitchmap.camera.landmarks import Landmarks
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.live.attributes import LiveAttributes
from pitchmap.live.cameras import LiveCameras
from pitchmap.result.match import TEAM_NAMES, Role, TeamName
from pitchmap.teams.groups import Group
from pitchmap.tracker.deepsort import NO_TRACK, DeepSort
from pitchmap.tracker.placing import place


@dataclass(frozen=True)
class LiveAthlete:
    track_id: int  # a new one after a cut or a second out of view
    role: Role
    team: TeamName | None
    side: Literal["left", "right"] | None
    number: int | None
    x: float
    y: float
    box: tuple[float, ...]  # left, top, right, bottom


@dataclass(frozen=True)
class LiveFrame:
    frame: int
    time: float
    camera: Camera | None
    athletes: list[LiveAthlete]


class LiveState:
    """It can be pickled between any two calls."""

    def __init__(self, size: Size, pitch: Pitch, step_s: float, landmarks: Landmarks | None = None) -> None:
        self._pitch, self._step_s = pitch, step_s
        self._cameras, self._tracker = LiveCameras(size, pitch, landmarks), DeepSort()
        self._attributes = LiveAttributes(pitch)

    def push(self, observation: Observation) -> None:
        self._cameras.push(observation)

    def release(self, ended: bool = False) -> list[LiveFrame]:
        """The analysed frames whose cameras have settled; all that are left, if the input has ended."""
        return [self._frame(seen, camera) for seen, camera in self._cameras.release(ended)]

    def _frame(self, seen: Observation, camera: Camera | None) -> LiveFrame:
        if camera is None or not len(seen.flow):
            self._tracker.reset()
        if camera is None:
            return LiveFrame(seen.frame, seen.time, None, [])
        placed = place(seen.frame, seen.time, seen.detections, seen.appearance, camera, self._pitch)
        track = self._tracker.update(seen.time, placed)
        placed, track = placed[track != NO_TRACK], track[track != NO_TRACK]
        attributes = self._attributes.update(seen.time, placed, track, self._step_s)
        rows = zip(
            track.tolist(),
            attributes,
            placed.xy.round(2).tolist(),
            placed.box.astype(float).round(1).tolist(),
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
        return LiveFrame(seen.frame, seen.time, camera, athletes)
