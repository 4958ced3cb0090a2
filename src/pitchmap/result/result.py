"""A finished result, in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from pitchmap.core.errors import require_extra
from pitchmap.geometry.camera import PAN, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.corrections import Correction
from pitchmap.result.match import Match, SourceRecord
from pitchmap.result.play import Play
from pitchmap.result.tables import tracks_table
from pitchmap.state.cameras import CameraPath
from pitchmap.state.events import Event, Phases
from pitchmap.state.positions import Positions


@dataclass(frozen=True, eq=False)
class Result:
    match: Match
    positions: Positions  # ordered by frame, then track
    cameras: CameraPath
    phases: Phases
    events: Sequence[Event] = ()  # in order of time
    corrections: Sequence[Correction] = ()  # those that it includes
    folder: Path | None = None  # that it was opened from

    @property
    def source(self) -> SourceRecord:
        return self.match.sources[0]

    @property
    def size(self) -> Size:
        return self.match.size

    @property
    def pitch(self) -> Pitch:
        return self.match.pitch

    def with_match(self, **changes: object) -> "Result":
        return replace(self, match=self.match.model_copy(update=changes))

    def play(self) -> Play:
        return Play.of(self.match, self.positions, self.cameras)

    def table(self) -> pa.Table:
        """The positions with each row's role, team, side and number: what tracks.parquet holds."""
        return tracks_table(self.positions, self.cameras, self.match.identities, self.match.periods, self.match.teams)

    def to_pandas(self) -> Any:
        """The same as a data frame."""
        require_extra("analysis", "pandas")
        return self.table().to_pandas()

    def to_kloppy(self) -> Any:
        """A kloppy `TrackingDataset` of the periods."""
        require_extra("analysis", "kloppy")
        from pitchmap.result.kloppy_dataset import kloppy_dataset

        return kloppy_dataset(self.play())

    def facing_classes(self) -> list[str | None]:
        """Each position's orientation as the paper has it: right, down, left or up in the picture."""
        seen = self.positions.facing - np.degrees(self.cameras.parameters[self.positions.frame, PAN])
        return [
            None if np.isnan(turn) else ("right", "down", "left", "up")[int(turn) % 4] for turn in np.round(seen / 90)
        ]
