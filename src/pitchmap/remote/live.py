"""The client's side of a live job: sending its pieces, and what lets a killed client take it up again."""

import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import ClassVar

import grpc

from pitchmap.pipeline.live import LONGEST_STOP_S
from pitchmap.pipeline.live_notes import LiveNotes
from pitchmap.remote.connection import Connection, Refused
from pitchmap.result.folder import amend_match
from pitchmap.result.migrations import Stored
from pitchmap.result.names import LIVE_JOB_FILE
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.pieces import encode_piece, in_pieces
from pitchmap.video.recording import Recording
from pitchmap.video.stream import Stream, black_frame

BEHIND_S = 0.05


class JobNotes(LiveNotes):
    """The evidence is on the server, and the video is here."""

    FILE: ClassVar[str] = LIVE_JOB_FILE
    server: str = ""
    job_id: str = ""

    def can_go_on(self, now: JobNotes, job: api.Job, work: Path) -> bool:
        is_open = job.state == api.JOB_STATE_RUNNING and not job.live.ended
        return is_open and self.recipe == now.recipe and time.time() - self.stopped_at(work) < LONGEST_STOP_S

    def stopped_at(self, work: Path) -> float:
        return (work / self.FILE).stat().st_mtime

    def complete(self, work: Path, frames: int) -> None:
        """The server's result knows neither the video nor the gaps."""
        source = self.with_its_video(work, frames)

        def amend(match: Stored) -> None:
            match["settings"] = self.settings.model_dump(mode="json")
            match["warnings"] = [f"{self.name} {warning}" for warning in source.warnings] + match["warnings"]
            match["sources"][0] |= {
                "path": str(source.path),
                "fingerprint": source.fingerprint,
                "file_bytes": source.file_bytes,
            }

        amend_match(work, amend)


def send_stream(server: Connection, job: api.Job, stream: Stream, notes: JobNotes, work: Path) -> None:
    """From where the job is, until the stream or the job ends."""
    with Recording(work, stream.source, job.live.frames) as recording:
        looks: Iterator[Look] = recording.keeping(stream.looks())
        if job.live.pieces:
            looks = chain([Look(black_frame(job.live.last_time), [])], looks)  # a piece opens with the last picture
        cadence = Cadence(stream.source.frame_rate, stream.source.frame_rate)
        for index, own in enumerate(in_pieces(_from_search_to_search(looks, cadence)), job.live.pieces):
            piece, video = encode_piece(own, stream.source.size, exact=False)
            recording.sync()
            notes.model_copy(update={"gaps": [*stream.gaps]}).write(work)
            request = api.AppendLiveRequest(job_id=job.id, index=index, video=video, picture_times=piece.picture_times)
            if not _append(server, request):
                return


def _from_search_to_search(looks: Iterator[Look], cadence: Cadence) -> Iterator[list[Look]]:
    """A worker must search a piece's first picture, so that is one that is due for it. Each batch goes at once."""
    batch = list[Look]()
    for look in looks:
        batch.append(look)
        if cadence.search(look.frame.time + cadence.step_s) > cadence.search(batch[0].frame.time):
            yield batch
            batch = []
    if batch:
        yield batch


def _append(server: Connection, request: api.AppendLiveRequest) -> bool:
    """False if the job has ended, or reached the limit on its length."""
    while True:
        try:
            server.call("AppendLive", request)
            return True
        except Refused as refusal:
            if refusal.code == grpc.StatusCode.FAILED_PRECONDITION:
                return False
            if refusal.code != grpc.StatusCode.RESOURCE_EXHAUSTED:
                raise
            time.sleep(BEHIND_S)
