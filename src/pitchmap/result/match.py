"""match.json: everything about a result that is not per frame."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from pitchmap.settings import Settings

FORMAT_VERSION = 2
LONGEST_NAME = 100
USUAL_CLOCKS = 0.0, 45 * 60.0, 90 * 60.0, 105 * 60.0
GOALKEEPING = {"g", "gk", "goalkeeper", "keeper", "goalie", "goal"}

TeamName = Literal["A", "B"]
Role = Literal["player", "goalkeeper", "referee", "ball"]
TEAM_NAMES: tuple[TeamName, TeamName] = ("A", "B")


def usual_clock(period: int) -> float:
    """The match's clock at the start of a period, counted from 0."""
    return USUAL_CLOCKS[period] if period < len(USUAL_CLOCKS) else 0.0


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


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


class PitchRecord(Record):
    length: float
    width: float


class PeriodRecord(Record):
    start: float  # seconds
    end: float
    clock: float  # the match's, at the start
    left_team: TeamName


class Member(Record):
    number: int
    name: str
    position: str | None = None

    @property
    def keeps_goal(self) -> bool:
        return (self.position or "").lower() in GOALKEEPING


class Lineup(Record):
    name: str
    members: list[Member]


class Marks(Record):
    """Pitch points and their pixels, in one frame."""

    frame: NonNegativeInt
    points: dict[str, tuple[float, float]]


class Guidance(Record):
    """What the user told a run, beyond its settings."""

    marks: Marks | None = None
    roster: list[Lineup] = []
    team_a: str | None = None


class TeamRecord(Record):
    name: TeamName
    colour: tuple[int, int, int]
    title: str | None = None
    members: list[Member] = []

    @property
    def label(self) -> str:
        return self.title or f"Team {self.name}"


class IdentityRecord(Record):
    track_id: int
    role: Role
    team: TeamName | None = None
    number: int | None = None
    role_confidence: float | None = None
    team_confidence: float | None = None
    number_confidence: float | None = None
    colour: tuple[int, int, int]
    name: str | None = None  # from the roster or a correction; a result has it once it is loaded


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
    assumed_pitch: PitchRecord  # that the evidence was measured for
    guidance: Guidance = Guidance()  # from the settings' files
    guided_by: Guidance = Guidance()  # the same, after the corrections
    own_stages: list[str] = []
    warnings: list[str] = []
