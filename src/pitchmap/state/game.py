"""All that the stages find out about a match."""

from dataclasses import dataclass, field, replace

import numpy as np

from pitchmap.geometry.camera import Window
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.cameras import CameraPath
from pitchmap.state.identities import DoubtRecord, IdentityRecord, TeamRecord
from pitchmap.state.periods import PeriodRecord
from pitchmap.state.positions import Positions


@dataclass(frozen=True, eq=False)
class GameState:
    pitch: Pitch
    cameras: CameraPath
    positions: Positions
    identities: list[IdentityRecord]
    teams: list[TeamRecord]
    periods: list[PeriodRecord]
    doubts: list[DoubtRecord] = field(default_factory=list)

    def in_window(self, window: Window) -> GameState:
        """From the window's own pixels to those of the picture that it is in."""
        cameras = replace(self.cameras, window=np.tile(np.array(window, np.int32), (len(self.cameras), 1)))
        return replace(
            self,
            cameras=cameras,
            positions=replace(self.positions, box=self.positions.box + np.array(window[:2] * 2, np.float32)),
        )
