"""What a user can choose about a run."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from pitchmap.geometry.pitch import Pitch


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    pitch_length: float = Field(default=105.0, ge=90, le=120, description="metres")
    pitch_width: float = Field(default=68.0, ge=45, le=90, description="metres")
    analysis_rate: float = Field(
        default=12.5, ge=5, le=60, description="frames looked at per second; the rest are interpolated"
    )
    frame_rate: float | None = Field(default=None, ge=5, le=240, description="of a folder of frames; 25 if not given")
    landmarks: Path | None = Field(default=None, description="a CSV file of pitch points marked in one frame")
    models: Path | None = Field(default=None, description="a folder of models that replace the shipped ones")

    @property
    def pitch(self) -> Pitch:
        return Pitch(self.pitch_length, self.pitch_width)
