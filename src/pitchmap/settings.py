"""What a user can choose about a run."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from pitchmap.geometry.pitch import Pitch


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    pitch_length: float = Field(105.0, ge=90, le=120, description="metres")
    pitch_width: float = Field(68.0, ge=45, le=90, description="metres")
    analysis_rate: float = Field(
        12.5, ge=5, le=60, description="frames looked at per second; the rest are interpolated"
    )
    frame_rate: float | None = Field(None, ge=5, le=240, description="of a folder of frames; 25 if not given")
    models: Path | None = Field(None, description="a folder of models that replace the shipped ones")

    @property
    def pitch(self) -> Pitch:
        return Pitch(self.pitch_length, self.pitch_width)
