"""A job's files in the store. No name in it comes from a user."""

import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from pitchmap.core.settings import Settings
from pitchmap.state.guidance import Guidance
from pitchmap.storage.addresses import S3Address
from pitchmap.storage.paths import mount
from pitchmap.storage.ranges import Joined, Part, StoredFile
from pitchmap.storage.store import Bucket, S3Access, Store
from pitchmap.v1.ingest_pb2 import CreateJobRequest
from pitchmap.v1.streams_pb2 import Work
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.pieces import Piece
from pitchmap.video.source import Source
from pitchmap.video.spans import Span

JOBS, WORK, STATES = "jobs", "work", "states"
PLANS_KEPT = 32


class GivenInput(BaseModel):
    name: str  # as the user knows it
    sizes: list[int] = []  # of a video, or of each frame
    is_frames: bool = False
    address: S3Address | None = None  # of a video that is read where it lies
    version: str | None = None


class Plan(BaseModel):
    settings: Settings
    inputs: list[GivenInput]
    parts: list[Part] = []  # of the upload, once it is complete
    sources: list[Source] = []  # once they have been opened
    guidance: Guidance = Guidance()

    @property
    def names(self) -> list[str]:
        return [given.name for given in self.inputs]

    def cadence(self, input_index: int) -> Cadence:
        return Cadence(self.sources[input_index].frame_rate, self.settings.looks_per_s)


@dataclass(frozen=True)
class JobFolder:
    store: Store
    s3: S3Access  # for the videos that lie in buckets
    name: str

    @property
    def prefix(self) -> str:
        return f"{JOBS}/{self.name}"

    @property
    def plan(self) -> Plan:
        """For a job whose inputs have been opened, after which it never changes."""
        return _opened_plan(self)

    def stored_plan(self) -> Plan:
        return Plan.model_validate_json(self.store.read(self._work("plan.json")))

    def save_plan(self, plan: Plan) -> None:
        self.store.write(self._work("plan.json"), plan.model_dump_json().encode())

    def request(self) -> CreateJobRequest:
        return CreateJobRequest.FromString(self.store.read(self._work("request.pb")))

    def save_request(self, request: CreateJobRequest) -> None:
        self.store.write(self._work("request.pb"), request.SerializeToString())

    def write_upload(self, offset: int, content: bytes) -> None:
        """Bytes that arrive twice, as after a cut connection, are stored twice."""
        self.store.write(self._work(f"upload/{offset:015d}-{len(content)}"), content)

    def uploaded_parts(self) -> list[Part]:
        prefix = self._work("upload")
        starts = {name: (int(name.partition("-")[0]), one.size) for name, one in self.store.contents(prefix).items()}
        return [Part(start, start + size, f"{prefix}/{name}") for name, (start, size) in starts.items()]

    def input_path(self, index: int) -> Path:
        """It names the input in messages, and is nowhere on disk."""
        return Path("/", self.prefix, f"input-{index}")

    def inputs(self, plan: Plan) -> list[Path]:
        """Paths that read from the store, by range."""
        upload, offset, files = Joined.of(self.store, plan.parts), 0, {}
        for index, given in enumerate(plan.inputs):
            if given.address:
                bucket = Bucket(given.address._replace(key=""), self.s3)
                whole = Joined(bucket, [Part(0, given.sizes[0], given.address.key, given.version)])
                files[f"input-{index}"] = StoredFile(whole, 0, whole.size)
                continue
            for frame, size in enumerate(given.sizes):
                # The decoder goes by content, so one suffix serves every kind of image.
                files[f"input-{index}" + f"/{frame}.jpg" * given.is_frames] = StoredFile(upload, offset, size)
                offset += size
        root = mount(f"/{self.prefix}", files)
        return [root / f"input-{index}" for index in range(len(plan.inputs))]

    def part(self, kind: str, index: int) -> bytes:
        """One segment's file of some kind."""
        return self.store.read(self._part(kind, index))

    def write_part(self, kind: str, index: int, content: bytes) -> None:
        self.store.write(self._part(kind, index), content)

    def delete_parts(self, parts: Iterable[tuple[str, int]]) -> None:
        self.store.delete(self._part(*part) for part in parts)

    def arrays(self, kind: str, index: int) -> dict[str, Any]:
        return dict(np.load(io.BytesIO(self.part(kind, index))))

    def write_arrays(self, kind: str, index: int, arrays: Mapping[str, Any]) -> None:
        save = np.savez_compressed if kind == "evidence" else np.savez  # the others are soon deleted
        save(content := io.BytesIO(), **arrays)
        self.write_part(kind, index, content.getvalue())

    def evidence(self) -> Iterator[bytes]:
        prefix = self._work("evidence")
        return (self.store.read(f"{prefix}/{name}") for name in self.store.contents(prefix))

    def states(self, index: int) -> bytes:
        return self.store.read(f"{self.prefix}/{STATES}/{index:06d}.pb")

    def write_states(self, index: int, content: bytes) -> None:
        self.store.write(f"{self.prefix}/{STATES}/{index:06d}.pb", content)

    def write_result(self, result: str, name: str, content: bytes) -> None:
        self.store.write(f"{self.prefix}/{result}/{name}", content)

    def result(self, result: str) -> tuple[dict[str, int], Joined]:
        """Its files' sizes, and their bytes one after another."""
        prefix = f"{self.prefix}/{result}"
        sizes = {name: stored.size for name, stored in self.store.contents(prefix).items()}
        spans = zip(sizes, pairwise([0, *accumulate(sizes.values())]), strict=True)
        return sizes, Joined(self.store, [Part(*span, f"{prefix}/{name}") for name, span in spans])

    def looks(self, work: Work) -> Iterator[Look]:
        if work.HasField("piece"):
            video = io.BytesIO(self.part("piece", work.index))
            return Piece([*work.piece.picture_times], [*work.piece.frame_times]).looks(video)
        span = Span(work.span.key, work.span.after, work.span.until, work.span.earlier, work.span.spare)
        return span.looks(self.plan.sources[work.input], self.plan.cadence(work.input))

    def note_damage(self, index: int) -> None:
        """For the result, if decoding this input has met any."""
        if self.plan.sources[index].warnings and not self.damage(index):
            self.write_part("damage", index, self.plan.sources[index].warnings[0].encode())

    def damage(self, index: int) -> list[str]:
        with suppress(FileNotFoundError):
            return [self.part("damage", index).decode()]
        return []

    def with_users_names(self, message: str) -> str:
        for index, name in reversed([*enumerate(self.stored_plan().names)]):
            message = message.replace(str(self.input_path(index)), name)
        return message

    def keep_only(self, result: str) -> int:
        """That result and the game state. Returns their size."""
        kept = [f"{self.prefix}/{name}" for name in (result, STATES)]
        for prefix in set(self.store.folders(self.prefix)) - set(kept):
            self.store.clear(prefix)
        return sum(file.size for prefix in kept for file in self.store.contents(prefix).values())

    def delete(self) -> None:
        self.store.clear(self.prefix)

    def _work(self, name: str) -> str:
        return f"{self.prefix}/{WORK}/{name}"

    def _part(self, kind: str, index: int) -> str:
        return self._work(f"{kind}/{index:06d}")


@lru_cache(PLANS_KEPT)
def _opened_plan(folder: JobFolder) -> Plan:
    plan = folder.stored_plan()
    plan.sources = [replace(source, path=path) for source, path in zip(plan.sources, folder.inputs(plan), strict=True)]
    return plan
