"""What a live run writes down beside its evidence, so that it can be finished without its stream."""

import json
import uuid
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import ClassVar, Self

from pydantic import ValidationError

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import write_whole
from pitchmap.core.settings import AFTER_THE_EVIDENCE, Settings
from pitchmap.core.timing import Stopwatch
from pitchmap.core.version import VERSION
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.inference.network import model_hashes
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.pipeline.solver import Solver
from pitchmap.result.names import LIVE_FILE
from pitchmap.state.guidance import Guidance
from pitchmap.state.records import Record
from pitchmap.video.fingerprint import fingerprint
from pitchmap.video.recording import join_recording
from pitchmap.video.source import Source
from pitchmap.video.stream import Gap, Stream, gap_warnings


class LiveNotes(Record):
    FILE: ClassVar[str] = LIVE_FILE
    name: str  # the stream's, which holds no key
    recipe: str  # all that the evidence depends on
    size: Size
    frame_rate: float
    settings: Settings
    guidance: Guidance
    models: dict[str, str]
    video: str  # the name of the file that it is to be kept in
    gaps: list[Gap] = []

    @classmethod
    def of(cls, stream: Stream, settings: Settings) -> Self:
        source, models = stream.follow(settings), model_hashes(settings.models)
        measured_by = settings.model_dump(mode="json", exclude={"end", *AFTER_THE_EVIDENCE})
        return cls(
            name=stream.name,
            recipe=json.dumps([VERSION, stream.identity, source.size, round(source.frame_rate), models, measured_by]),
            size=source.size,
            frame_rate=source.frame_rate,
            settings=settings,
            guidance=read_guidance(settings, source.size),
            models=models,
            video=f"live-{datetime.now():%Y%m%d-%H%M}-{uuid.uuid4().hex[:6]}.mp4",
        )

    @classmethod
    def read(cls, work: Path) -> Self:
        try:
            return cls.model_validate_json((work / cls.FILE).read_bytes())
        except ValidationError as error:
            raise PitchmapError(f"{work / cls.FILE} is damaged, so its live run cannot be finished") from error

    def write(self, work: Path) -> None:
        write_whole(work / self.FILE, self.model_dump_json().encode())

    @property
    def source(self) -> Source:
        return Source(Path(self.name), self.size, self.frame_rate, name=self.name, warnings=gap_warnings(self.gaps))

    def solver(self, evidence: EvidenceStore, stopwatch: Stopwatch) -> Solver:
        return Solver(evidence, [self.source], self.settings, self.guidance, self.models, stopwatch)

    def with_its_video(self, work: Path, frames: int) -> Source:
        """The source, once its video is in the result's folder. A result without one is better than none."""
        path, source = work.absolute().with_name(self.video), self.source
        try:
            join_recording(work, frames, path)
        except PitchmapError:
            return replace(source, warnings=[*source.warnings, "has no video: the copy that was kept is damaged"])
        return replace(source, path=path, fingerprint=fingerprint([path]))


def stopped_at(work: Path) -> float:
    """The notes are written with each segment."""
    return (work / LIVE_FILE).stat().st_mtime
