"""What a user can choose about a run."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pitchmap.errors import PitchmapError
from pitchmap.geometry.pitch import LARGEST_PITCH, SMALLEST_PITCH, STANDARD_PITCH, Pitch

PATH_SETTINGS = {"landmarks", "models"}


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    pitch_length: float | None = Field(default=None, ge=SMALLEST_PITCH[0], le=LARGEST_PITCH[0], description="metres")
    pitch_width: float | None = Field(default=None, ge=SMALLEST_PITCH[1], le=LARGEST_PITCH[1], description="metres")
    analysis_rate: float = Field(
        default=12.5, ge=5, le=60, description="frames looked at per second; the rest are interpolated"
    )
    frame_rate: float | None = Field(default=None, ge=5, le=240, description="of a folder of frames; 25 if not given")
    landmarks: Path | None = Field(default=None, description="a CSV file of pitch points marked in one frame")
    models: Path | None = Field(default=None, description="a folder of models that replace the shipped ones")

    @classmethod
    def checked(cls, values: Mapping[str, object]) -> "Settings":
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            problem = error.errors()[0]
            name = " ".join(map(str, problem["loc"])).replace("_", " ")
            raise PitchmapError(f"{name}: {problem['msg'].lower()}") from error

    @property
    def pitch(self) -> Pitch:
        """As given, or the standard one."""
        return Pitch(self.pitch_length or STANDARD_PITCH.length, self.pitch_width or STANDARD_PITCH.width)

    @property
    def measures_pitch(self) -> bool:
        return self.pitch_length is None and self.pitch_width is None and self.landmarks is None
