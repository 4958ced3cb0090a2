"""What a user can choose about a run."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_serializer,
    model_validator,
)

from pitchmap.core.clock import read_time
from pitchmap.core.errors import PitchmapError
from pitchmap.core.thresholds import DEFAULTS, Thresholds

SMALLEST_PITCH, LARGEST_PITCH = (90.0, 45.0), (120.0, 90.0)
PATH_SETTINGS = {"detections", "landmarks", "models", "roster"}
AFTER_THE_EVIDENCE = {"landmarks", "roster", "team_a", "periods"}
ANALYSIS_RATES = {"fast": 12.5, "best": 25.0}

Time = Annotated[
    float, BeforeValidator(lambda value: read_time(value) if isinstance(value, str) else value), Field(ge=0)
]


# A result remembers its files, and is opened from other folders.
File = Annotated[Path, AfterValidator(Path.absolute)]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class GivenPeriod(Strict):
    file: int = Field(default=1, ge=1)  # whose clock the start and the end are on
    start: Time
    end: Time
    clock: Time | None = None  # the match's, at the start

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        parts = re.fullmatch(r"(?:(?P<file>\d+)/)?(?P<start>[^-]+)-(?P<end>[^@]+)(?:@(?P<clock>.+))?", value)
        if not parts:
            raise ValueError(f"{value!r} is not a period such as 2:10-48:30, or 2/0:15-47:00@45:00")
        return {name: part for name, part in parts.groupdict().items() if part}

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.end <= self.start:
            raise ValueError("a period must end after it starts")
        return self


class Settings(Strict):
    pitch_length: float | None = Field(default=None, ge=SMALLEST_PITCH[0], le=LARGEST_PITCH[0], description="metres")
    pitch_width: float | None = Field(default=None, ge=SMALLEST_PITCH[1], le=LARGEST_PITCH[1], description="metres")
    quality: Literal["fast", "best"] = Field(default="fast", description="fast or best")
    device: Literal["cpu", "cuda"] = Field(default="cpu", description="cpu or cuda")
    analysis_rate: float | None = Field(
        default=None, ge=5, le=60, description="frames looked at per second; by the quality if not given"
    )
    frame_rate: float | None = Field(default=None, ge=5, le=240, description="of a folder of frames; 25 if not given")
    start: Time = Field(default=0, description="in the first file")
    end: Time | None = Field(default=None, description="in the last file")
    periods: tuple[GivenPeriod, ...] = Field(default=(), description='such as ["2:10-48:30"]; proposed if not given')
    landmarks: File | None = Field(default=None, description="a CSV file of pitch points marked in one frame")
    roster: File | None = Field(default=None, description="a CSV or .xlsx file of the line-ups")
    team_a: str | None = Field(default=None, description="the roster's team that starts on the left")
    models: File | None = Field(default=None, description="a folder of models that replace the shipped ones")
    detections: File | None = Field(default=None, description="a MOTChallenge file of boxes that replace the detector")
    thresholds: Thresholds = DEFAULTS

    @field_serializer("thresholds")
    def _only_those_changed(self, thresholds: Thresholds) -> dict[str, Any]:
        return thresholds.model_dump(exclude_defaults=True)

    @classmethod
    def checked(cls, values: Mapping[str, object]) -> "Settings":
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            problem = error.errors()[0]
            name = " ".join(part for part in problem["loc"] if isinstance(part, str)).replace("_", " ")
            cause = "there is no such setting" if problem["type"] == "extra_forbidden" else problem["msg"]
            raise PitchmapError(f"{name}: {cause.removeprefix('Value error, ').lower()}") from error

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """Thresholds given as nested dictionaries leave the other thresholds as they are."""
        return self.checked(_merged(self.model_dump(), changes))

    def require_files(self, count: int) -> None:
        if any(period.file > count for period in self.periods):
            raise PitchmapError(f"a period is in a later file than the match's {count}")

    @property
    def measures_pitch(self) -> bool:
        return self.pitch_length is None and self.pitch_width is None

    @property
    def looks_per_s(self) -> float:
        return self.analysis_rate or ANALYSIS_RATES[self.quality]


def _merged(values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return {**values} | {
        name: _merged(values.get(name) or {}, new) if isinstance(new, Mapping) and name in values else new
        for name, new in changes.items()
    }


def read_config(path: Path) -> dict[str, Any]:
    """The settings in a TOML file. Its paths are relative to it."""
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except RecursionError:
        raise PitchmapError(f"{path} is nested too deeply to be settings") from None
    except ValueError as error:
        raise PitchmapError(f"{path} is not TOML in UTF-8: {error}") from error
    return values | {name: path.parent / str(values[name]) for name in PATH_SETTINGS & set(values)}


def config_template() -> str:
    """Every setting and threshold, commented out."""
    lines = [f"# {name} =  # {field.description}" for name, field in Settings.model_fields.items() if field.description]
    for name, section in DEFAULTS:
        lines += ["", f"[thresholds.{name}]  # {type(section).__doc__}"]
        lines += [
            f"# {key} = {field.default}  # {field.description}" for key, field in type(section).model_fields.items()
        ]
    return "\n".join(lines)
