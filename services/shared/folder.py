"""A job's files on the shared volume. No name in it comes from a user."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel

from pitchmap.core.files import write_whole
from pitchmap.core.settings import Settings
from pitchmap.result.names import EVIDENCE_FOLDER
from pitchmap.state.guidance import Guidance
from pitchmap.v1.streams_pb2 import Work
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.pieces import Piece
from pitchmap.video.source import Source
from pitchmap.video.spans import Span


class Plan(BaseModel):
    settings: Settings
    names: list[str]  # of the inputs, as the user knows them
    sources: list[Source] = []  # once they have been opened
    guidance: Guidance = Guidance()

    def cadence(self, input_index: int) -> Cadence:
        return Cadence(self.sources[input_index].frame_rate, self.settings.looks_per_s)


@dataclass(frozen=True)
class JobFolder:
    path: Path

    @property
    def work(self) -> Path:
        return self.path / "work"

    @property
    def result(self) -> Path:
        return self.path / "result"

    def create(self) -> None:
        for folder in (self.work, self.result / EVIDENCE_FOLDER, self.path / "states"):
            folder.mkdir(parents=True, exist_ok=True)

    def input(self, index: int) -> Path:
        return self.work / f"input-{index}"

    def part(self, kind: str, index: int) -> Path:
        """One segment's file of some kind."""
        return self.work / f"{index:06d}.{kind}"

    def states(self, index: int) -> Path:
        return self.path / "states" / f"{index:06d}.pb"

    @cached_property
    def plan(self) -> Plan:
        return Plan.model_validate_json((self.work / "plan.json").read_bytes())

    def save_plan(self, plan: Plan) -> None:
        write_whole(self.work / "plan.json", plan.model_dump_json().encode())
        vars(self)["plan"] = plan

    def looks(self, work: Work) -> Iterator[Look]:
        if work.HasField("piece"):
            return Piece([*work.piece.picture_times], [*work.piece.frame_times]).looks(self.part("piece", work.index))
        span = Span(work.span.key, work.span.after, work.span.until, work.span.earlier)
        return span.looks(self.plan.sources[work.input], self.plan.cadence(work.input))

    def note_damage(self, index: int) -> None:
        """For the result, if decoding this input has met any."""
        if self.plan.sources[index].warnings and not self.part("damage", index).exists():
            write_whole(self.part("damage", index), self.plan.sources[index].warnings[0].encode())

    def with_users_names(self, message: str) -> str:
        for index, name in reversed([*enumerate(self.plan.names)]):
            message = message.replace(str(self.input(index)), name)
        return message.replace(f"{self.work}/", "")

    def tidy(self) -> int:
        """Returns the bytes that are left."""
        shutil.rmtree(self.work, ignore_errors=True)
        return sum(file.stat().st_size for file in finished_files(self.path))

    def delete(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)


def finished_files(folder: Path) -> list[Path]:
    """Those that are still being written have hidden names."""
    return sorted(folder.glob("**/[!.]*.*"))
