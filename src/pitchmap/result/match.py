"""match.json: everything about a result that is not per frame."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.geometry.camera import Size, Window
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.guidance import Guidance
from pitchmap.state.identities import DoubtRecord, IdentityRecord, TeamRecord
from pitchmap.state.periods import PeriodRecord
from pitchmap.state.records import Record

FORMAT_VERSION = 3


class SourceRecord(Record):
    path: str
    width: int
    height: int
    frame_rate: float
    frames: int
    image_id_prefix: str
    first_frame: int = 0
    start: float = 0.0  # the time of its first frame
    file_bytes: int | None = None
    fingerprint: str | None = None  # formats 1 and 2 have none
    window: Window | None = None  # the part of the picture that shows the match, if not all of it does

    def is_same_file(self, other: SourceRecord) -> bool:
        """By the best that both know. A stream has no length, so without a fingerprint it is like no other."""
        if self.fingerprint and other.fingerprint:
            return self.fingerprint == other.fingerprint
        if self.file_bytes and other.file_bytes:
            return self.file_bytes == other.file_bytes
        return self.path == other.path and Path(self.path).exists()


class ShotRecord(Record):
    first_frame: int
    last_frame: int
    frames_with_camera: int
    replay: bool = False  # and so left out of the match


class Verdict(Record):
    grade: Literal["good", "fair", "poor"]
    says: str
    look_at: list[tuple[float, float]] = []  # from and to, in seconds; the worst first


class Quality(Record):
    camera_share: float  # of all frames
    raw_tracks: int
    seconds: float
    stage_seconds: dict[str, float]  # summed over threads


class Match(Record):
    format_version: int = FORMAT_VERSION
    pitchmap_version: str
    sources: Annotated[list[SourceRecord], Field(min_length=1)]
    pitch: Pitch
    periods: Annotated[list[PeriodRecord], Field(min_length=1)]
    teams: list[TeamRecord]
    identities: list[IdentityRecord]
    doubts: list[DoubtRecord] = []  # as the run found them, before any correction
    shots: list[ShotRecord]
    models: dict[str, str]  # SHA-256 of each float model
    settings: Settings
    quality: Quality
    assumed_pitch: Pitch  # that the evidence was measured for
    guidance: Guidance = Guidance()  # from the settings' files
    guided_by: Guidance = Guidance()  # the same, after the corrections
    verdicts: dict[Literal["camera", "identities", "ball"], Verdict] = {}  # formats 1 and 2 have none
    own_stages: list[str] = []
    warnings: list[str] = []
    files: dict[str, str] = {}  # the SHA-256 of each other file of the result, by its path in the folder

    @property
    def is_imported(self) -> bool:
        """From tracking data, so that it has no picture, camera or boxes."""
        return not self.sources[0].width

    def require_video(self, for_what: str) -> None:
        if self.is_imported:
            raise PitchmapError(
                f"this result was imported from tracking data, and {for_what} needs one made from video"
            )

    @property
    def size(self) -> Size:
        return self.sources[0].width, self.sources[0].height
