"""A provisional ball for frames that are still arriving: the path of the last moments, solved again as they come."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.path import BallTracker
from pitchmap.detector.detections import Detections
from pitchmap.geometry.camera import Camera
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import Positions

MEMORY_S = 1.0


@dataclass(frozen=True, eq=False)
class _Frame:
    time: float
    camera: Camera
    found: Detections
    players: Positions


class LiveBallTracker:
    def __init__(self, tracker: BallTracker) -> None:
        self._tracker, self._recent, self._unsolved = tracker, list[_Frame](), 0
        self._solved: list[Positions] = []
        self._goalkeepers: set[int] = set()

    def push(
        self,
        time: float,
        camera: Camera | None,
        found: Detections,
        players: Positions,
        goalkeepers: Iterable[int],
        after_cut: bool,
    ) -> None:
        if after_cut or camera is None:
            self._solve()
            self._recent, self._goalkeepers = [], set()
        if camera is None:
            self._solved.append(Positions.none())
            return
        self._recent.append(_Frame(time, camera, found[found.is_ball], players))
        self._goalkeepers.update(goalkeepers)
        self._unsolved += 1

    def release(self) -> list[Positions]:
        """For each frame pushed since the last call: its ball's row, or no row."""
        self._solve()
        solved, self._solved = self._solved, []
        return solved

    def _solve(self) -> None:
        if not self._unsolved:
            return
        recent, count = self._recent, len(self._recent)
        cameras = CameraPath(
            np.array([one.time for one in recent]),
            np.zeros(count, int),
            np.array([one.camera.parameters for one in recent]),
            np.ones(count),
        )
        candidates = BallCandidates.concatenate(
            [BallCandidates.of(n, one.time, one.found, one.camera) for n, one in enumerate(recent)]
        )
        players = Positions.concatenate(
            [replace(one.players, frame=np.full(len(one.players), n)) for n, one in enumerate(recent)]
        )
        path = self._tracker(candidates, cameras, players, self._goalkeepers)[0]
        self._solved += [path[path.frame == frame] for frame in range(count - self._unsolved, count)]
        self._recent, self._unsolved = [one for one in recent if one.time > recent[-1].time - MEMORY_S], 0
