"""match.json: everything about a result that is not per frame."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from pitchmap.settings import Settings

FORMAT_VERSION = 1

TeamName = Literal["A", "B"]
Role = Literal["player", "goalkeeper", "referee", "ball"]
TEAM_NAMES: tuple[TeamName, TeamName] = ("A", "B")


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class SourceRecord(Record):
    path: str
    width: int
    height: int
    frame_rate: float
    frames: int
    image_id_prefix: str


class PitchRecord(Record):
    length: float
    width: float


class PeriodRecord(Record):
    start: float  # seconds
    left_team: TeamName


class TeamRecord(Record):
    name: TeamName
    colour: tuple[int, int, int]


class IdentityRecord(Record):
    track_id: int
    role: Role
    team: TeamName | None = None
    number: int | None = None
    role_confidence: float | None = None
    team_confidence: float | None = None
    number_confidence: float | None = None
    colour: tuple[int, int, int]


class ShotRecord(Record):
    first_frame: int
    last_frame: int
    frames_with_camera: int


class Quality(Record):
    camera_share: float  # of all frames
    raw_tracks: int
    seconds: float
    stage_seconds: dict[str, float]  # summed over threads


class Match(Record):
    format_version: int = FORMAT_VERSION
    pitchmap_version: str
    sources: list[SourceRecord]
    pitch: PitchRecord
    periods: list[PeriodRecord]
    teams: list[TeamRecord]
    identities: list[IdentityRecord]
    shots: list[ShotRecord]
    models: dict[str, str]  # SHA-256 of each float model
    settings: Settings
    quality: Quality
