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

LayoutName = Literal["11v11", "9v9", "7v7", "5v5", "futsal"]
# The smallest and the largest length and width of each, in metres.
PITCH_SIZES: dict[str, tuple[tuple[float, float], tuple[float, float]]] = {
    "11v11": ((90.0, 45.0), (120.0, 90.0)),
    "9v9": ((55.0, 36.0), (85.0, 60.0)),
    "7v7": ((40.0, 25.0), (68.0, 50.0)),
    "5v5": ((22.0, 15.0), (50.0, 36.0)),
    "futsal": ((25.0, 15.0), (44.0, 26.0)),
}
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


Metres = Annotated[float, Field(ge=0, le=120)]


class Markings(Strict):
    """A pitch of the user's own, in metres. What is left out is not painted."""

    length: float = Field(ge=15, le=130)
    width: float = Field(ge=10, le=100)
    players_a_side: int = Field(ge=2, le=11)
    circle_radius: Metres = 0
    penalty_area: tuple[Metres, Metres] = (0, 0)  # depth and width
    round_area: bool = False
    goal_area: tuple[Metres, Metres] = (0, 0)
    penalty_spot: Metres = 0  # from the goal line
    arc_radius: Metres = 0
    goal: tuple[Metres, Metres] = (3.66, 1.83)  # width and height

    @model_validator(mode="after")
    def _fits(self) -> Self:
        widest = max(self.penalty_area[1], self.goal_area[1], self.goal[0], 2 * self.circle_radius)
        deepest = max(self.penalty_area[0], self.goal_area[0], self.penalty_spot + self.arc_radius, self.circle_radius)
        if widest > self.width or 2 * deepest > self.length:
            raise ValueError("the markings do not fit on the pitch")
        if self.round_area and self.penalty_area[1] < 2 * self.penalty_area[0]:
            raise ValueError("a round area is at least twice as wide as it is deep")
        if 0 < self.circle_radius < 1 or any(
            max(area) > 0 and min(area) < 1 for area in (self.penalty_area, self.goal_area)
        ):
            raise ValueError("a circle or an area measures 1 m or more")
        if self.arc_radius and not 0 < self.penalty_spot < self.penalty_area[0]:
            raise ValueError("an arc needs a penalty spot within the area")
        return self


class Settings(Strict):
    layout: LayoutName | None = Field(default=None, description="11v11, 9v9, 7v7, 5v5 or futsal; proposed if not given")
    pitch_length: float | None = Field(default=None, description="metres")
    pitch_width: float | None = Field(default=None, description="metres")
    markings: Markings | None = None  # in place of the three above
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

    @model_validator(mode="after")
    def _pitch_suits_its_layout(self) -> Self:
        if self.markings and (self.layout or self.pitch_length or self.pitch_width):
            raise ValueError("pitch: give either its markings, or a layout and a size")
        layout, given = self.layout or "11v11", {"length": self.pitch_length, "width": self.pitch_width}
        for (name, metres), least, most in zip(given.items(), *PITCH_SIZES[layout], strict=True):
            if metres is not None and not least <= metres <= most:
                others = "" if self.layout else "; for a smaller pitch name its layout, as in 7v7:55x37"
                raise ValueError(f"pitch {name}: for {layout} it is from {least:g} to {most:g} m{others}")
        return self

    @field_serializer("thresholds")
    def _only_those_changed(self, thresholds: Thresholds) -> dict[str, Any]:
        return thresholds.model_dump(exclude_defaults=True)

    @classmethod
    def checked(cls, values: Mapping[str, object]) -> Settings:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            problem = error.errors()[0]
            name = " ".join(part for part in problem["loc"] if isinstance(part, str)).replace("_", " ")
            cause = "there is no such setting" if problem["type"] == "extra_forbidden" else problem["msg"]
            cause = cause.removeprefix("Value error, ").lower()
            raise PitchmapError(f"{name}: {cause}" if name else cause) from error

    def changed(self, changes: Mapping[str, object]) -> Settings:
        """Thresholds given as nested dictionaries leave the other thresholds as they are."""
        return self.checked(_merged(self.model_dump(), changes))

    def require_files(self, count: int) -> None:
        if any(period.file > count for period in self.periods):
            raise PitchmapError(f"a period is in a later file than the match's {count}")

    @property
    def measures_pitch(self) -> bool:
        return self.pitch_length is None and self.pitch_width is None and self.markings is None

    @property
    def may_be_full_size(self) -> bool:
        """Only then is the pitch network of any use."""
        return self.layout in (None, "11v11") and self.markings is None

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
    values = _read_toml(path)
    return values | {name: path.parent / str(values[name]) for name in PATH_SETTINGS & set(values)}


def read_pitch(text: str) -> dict[str, Any]:
    """The settings for a size, a layout, both, or a TOML file of markings: 105x68, 7v7, 7v7:55x37 or mine.toml."""
    chosen: dict[str, Any] = dict.fromkeys(("layout", "pitch_length", "pitch_width", "markings"))
    if text.lower().endswith(".toml"):
        return chosen | {"markings": _read_toml(Path(text))}
    number, plain = r"\d+(?:[.,]\d+)?", "".join(text.lower().split())
    parts = re.fullmatch(rf"({'|'.join(PITCH_SIZES)})?(?:(?(1):)({number})[x×*]({number}))?", plain)
    if not plain or not parts:
        raise PitchmapError(
            f"{text!r} is not a pitch: give a size such as 105x68, one of {', '.join(PITCH_SIZES)}, "
            "both as in 7v7:55x37, or a .toml file of markings"
        )
    length, width = (part and float(part.replace(",", ".")) for part in parts.groups()[1:])
    return chosen | {"layout": parts[1], "pitch_length": length, "pitch_width": width}


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except RecursionError:
        raise PitchmapError(f"{path} is nested too deeply to be settings") from None
    except ValueError as error:
        raise PitchmapError(f"{path} is not TOML in UTF-8: {error}") from error


def config_template() -> str:
    """Every setting and threshold, commented out."""
    lines = [f"# {name} =  # {field.description}" for name, field in Settings.model_fields.items() if field.description]
    for name, section in DEFAULTS:
        lines += ["", f"[thresholds.{name}]  # {type(section).__doc__}"]
        lines += [
            f"# {key} = {field.default}  # {field.description}" for key, field in type(section).model_fields.items()
        ]
    return "\n".join(lines)
