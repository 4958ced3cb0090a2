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
from pitchmap.result.play_by_play import LazyPlayByPlay, PlayByPlay
from pitchmap.result.tables import tracks_table
from pitchmap.state.cameras import CameraPath
from pitchmap.state.events import Event, Phases
from pitchmap.state.positions import Basis, Positions


@dataclass(frozen=True, eq=False)
class Result:
    match: Match
    positions: Positions  # ordered by frame, then track
    cameras: CameraPath
    play_by_play: PlayByPlay | LazyPlayByPlay
    corrections: Sequence[Correction] = ()  # those that it includes
    folder: Path | None = None  # that it was opened from

    @property
    def phases(self) -> Phases:
        return self.play_by_play.phases

    @property
    def events(self) -> Sequence[Event]:
        """In order of time."""
        return self.play_by_play.events

    @property
    def source(self) -> SourceRecord:
        return self.match.sources[0]

    @property
    def size(self) -> Size:
        return self.match.size

    @property
    def pitch(self) -> Pitch:
        return self.match.pitch

    def with_match(self, **changes: object) -> Result:
        return replace(self, match=self.match.model_copy(update=changes))

    def play(self, off_screen: bool = False) -> Play:
        play = Play.of(self.match, self.positions, self.cameras, self.phases)
        if not off_screen:
            return play
        from pitchmap.result.whole_play import with_off_screen

        return with_off_screen(play)

    def table(self, off_screen: bool = False) -> pa.Table:
        """What tracks.parquet holds; with `off_screen`, also an estimate for every other player on the pitch."""
        positions = self.positions
        if off_screen:
            whole = self.play(off_screen=True).positions
            positions = Positions.concatenate([positions, whole[whole.basis == Basis.ESTIMATED]])
            positions = positions[np.lexsort((positions.track_id, positions.frame))]
        return tracks_table(positions, self.cameras, self.match.identities, self.match.periods, self.match.teams)

    def to_pandas(self, off_screen: bool = False) -> Any:
        """The same as a data frame."""
        require_extra("analysis", "pandas")
        return self.table(off_screen).to_pandas()

    def to_kloppy(self) -> Any:
        """A kloppy `TrackingDataset` of the periods, with the off-screen players."""
        return self._kloppy(off_screen=True).tracking()

    def to_kloppy_events(self) -> Any:
        """A kloppy `EventDataset`."""
        return self._kloppy(off_screen=False).events(self.events)

    def _kloppy(self, off_screen: bool) -> Any:
        require_extra("analysis", "kloppy")
        from pitchmap.result.kloppy_dataset import KloppyDatasets

        return KloppyDatasets(self.play(off_screen))

    def facing_classes(self) -> list[str | None]:
        """Each position's orientation as the paper has it: right, down, left or up in the picture."""
        seen = self.positions.facing - np.degrees(self.cameras.parameters[self.positions.frame, PAN])
        return [
            None if np.isnan(turn) else ("right", "down", "left", "up")[int(turn) % 4] for turn in np.round(seen / 90)
        ]
