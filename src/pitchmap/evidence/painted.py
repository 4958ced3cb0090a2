"""A frame's camera evidence before the pitch network has run, for a process that does not decode the video itself."""

from dataclasses import dataclass

from pitchmap.core.arrays import Image
from pitchmap.core.settings import Settings
from pitchmap.evidence.observer import is_key_frame, with_first_camera
from pitchmap.evidence.records import CameraEvidence
from pitchmap.inference.network import Network
from pitchmap.video.cadence import Due
from pitchmap.video.picture import Picture


@dataclass(frozen=True, eq=False)
class Painted:
    times: list[float]  # of the frames that it stands for
    measured: CameraEvidence
    working: Image | None  # a key frame's picture
    due: Due
    is_first: bool

    @classmethod
    def of(cls, times: list[float], measured: CameraEvidence, picture: Picture, due: Due, is_first: bool) -> "Painted":
        return cls(times, measured, picture.working if is_key_frame(due, measured.flow) else None, due, is_first)

    def completed(self, network: Network, settings: Settings) -> CameraEvidence:
        if self.working is None:
            return self.measured
        return with_first_camera(self.measured, self.working, self.due, self.is_first, network, settings)
