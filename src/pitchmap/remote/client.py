"""The client of a deployment."""

import logging
import os
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import grpc

from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.core.files import PathName, checksum
from pitchmap.core.progress import progress_bar
from pitchmap.core.settings import Settings
from pitchmap.pipeline.carrying import finish_run
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.remote.bundle import Bundle
from pitchmap.remote.connection import STREAM_S, Connection, Refused
from pitchmap.remote.live import JobNotes, send_stream
from pitchmap.remote.messages import ENDED, job_request, live_frame, live_input
from pitchmap.remote.results import as_local, result_bundle
from pitchmap.remote.season import SeasonMatch, matches_in
from pitchmap.result.names import MATCH_FILE, REQUEST_FILE
from pitchmap.result.result import Result
from pitchmap.result.workspace import LIVE_JOB_RECIPE, holds_live_job, recipe, workspace
from pitchmap.state.live import LiveFrame
from pitchmap.storage.addresses import S3Address, is_in_a_bucket
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.footage import Inputs, each_input, open_footage
from pitchmap.video.recording import parts_of_recording
from pitchmap.video.source import Source
from pitchmap.video.stream import Stream

log = logging.getLogger(__name__)

ROOM_EVERY_S = 15.0


class Client:
    def __init__(
        self, address: str, *, token: str | None = None, tls: bool | PathName = False, patience_s: float = 600
    ) -> None:
        """`token` defaults to $PITCHMAP_TOKEN. `tls` is True, or a file of the certificates to trust."""
        token = token or os.environ.get("PITCHMAP_TOKEN")
        self._server = Connection(address, token, tls if isinstance(tls, bool) else Path(tls), patience_s)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.channel.close()

    def run(
        self,
        source: Inputs,
        out: PathName,
        settings: Settings | None = None,
        *,
        overwrite: bool = False,
        progress: bool = False,
    ) -> Result:
        """As `pitchmap.run`. Repeating a stopped call takes up the same job."""
        return self._run(source, Path(out), settings or Settings(), overwrite, progress)[1]

    def run_season(
        self, folder: PathName, out: PathName, settings: Settings | None = None, *, at_once: int = 4
    ) -> Iterator[tuple[str, Exception | None]]:
        """Each match of a folder that `out` has no result for: its name when it ends, and why, if it failed."""
        matches = matches_in(Path(folder))
        if at_once < 1 or Path(out).resolve() == Path(folder).resolve():
            raise PitchmapError("send at least one match at once, and give the results a folder of their own")
        self.status()  # a server that cannot be reached is one error, and not one for each match
        pool, left = ThreadPoolExecutor(at_once), [m for m in matches if not Path(out, m.name, MATCH_FILE).exists()]
        log.info("%d matches, of which %d are finished", len(matches), len(matches) - len(left))
        try:
            names = {pool.submit(self._run_match, m, Path(out, m.name), settings or Settings()): m.name for m in left}
            for ended in as_completed(names):
                try:
                    yield names[ended], ended.result()
                except Unavailable:
                    raise
                except (PitchmapError, OSError) as error:
                    yield names[ended], error
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def run_live(
        self,
        stream: Stream,
        out: PathName,
        settings: Settings | None = None,
        *,
        on_frame: Callable[[LiveFrame], object] = lambda _: None,
        overwrite: bool = False,
    ) -> Result:
        """As `pitchmap.run_live`; a killed client goes on with the same job. `on_frame` runs on another thread."""
        settings, out = settings or Settings(), Path(out)
        request, notes = job_request(settings, uuid.uuid4().hex), JobNotes.of(stream, settings)
        with workspace(out, LIVE_JOB_RECIPE, overwrite) as work, ThreadPoolExecutor(1) as pool:
            if holds_live_job(out):
                earlier, job = self._stopped_live_job(work)
                if not earlier.can_go_on(notes, job, work):
                    self._finish_live(earlier, work)
                    raise PitchmapError(
                        f"{out} held an earlier live run, which is now finished: choose another folder for this one"
                    )
                notes = earlier
                if job.live.pieces:
                    stream.go_on_from(job.live.last_time, notes.stopped_at(work), notes.gaps)
                    log.warning("going on with the live run that stopped at %s", minutes(job.live.last_time))
            else:
                request.live.CopyFrom(live_input(stream))
                job = self._server.call("CreateJob", request).job
                notes = notes.model_copy(update={"server": self._server.address, "job_id": job.id})
                notes.write(work)
            reporting = pool.submit(lambda: deque(map(on_frame, self.states(job.id, job.live.frames)), maxlen=0))
            reporting.add_done_callback(lambda _: stream.end())
            try:
                send_stream(self._server, job, stream, notes, work)
            finally:
                self._server.call("EndLive", api.EndLiveRequest(job_id=job.id))
            result = self._finish_live(JobNotes.read(work), work)
        reporting.result()
        return result

    def finish_live(self, out: PathName) -> Result:
        """Write the result of a live run whose client was killed, from what the server had received."""
        if not holds_live_job(Path(out)):
            raise PitchmapError(f"{out} holds no unfinished live run on a server")
        # That run had leave to replace whatever result is there.
        with workspace(Path(out), LIVE_JOB_RECIPE, overwrite=True) as work:
            return self._finish_live(self._stopped_live_job(work)[0], work)

    def submit(self, source: Inputs, settings: Settings | None = None) -> str:
        """Upload what `run` takes, and return its job's id."""
        settings = settings or Settings()
        sources = _opened(source, settings)
        job_id = self._create(sources, settings, uuid.uuid4().hex)
        self._upload(job_id, sources, False)
        return job_id

    def fetch(self, job_id: str, out: PathName, *, overwrite: bool = False) -> Result:
        """Wait for a job, and write its result folder."""
        with workspace(Path(out), job_id, overwrite) as work:
            self._download(self._wait(job_id, False), work)
            return finish_run(work)

    def job(self, job_id: str) -> api.Job:
        return self._server.call("GetJob", api.GetJobRequest(job_id=job_id)).job

    def jobs(self) -> list[api.Job]:
        return list(self._server.call("ListJobs", api.ListJobsRequest()).jobs)

    def watch(self, job_id: str) -> Iterator[api.Job]:
        """The job now and after each change, until it has ended."""
        return (answer.job for answer in self._server.stream("WatchJob", lambda: api.WatchJobRequest(job_id=job_id)))

    def states(self, job_id: str, first_frame: int = 0) -> Iterator[LiveFrame]:
        """Provisional game state for each analysed frame, as it is computed."""
        request = api.StreamGameStateRequest(job_id=job_id, first_frame=first_frame)
        for answer in self._server.stream("StreamGameState", lambda: request):
            for state in answer.states:
                request.first_frame = state.frame + 1
                yield live_frame(state)

    def cancel(self, job_id: str) -> api.Job:
        return self._server.call("CancelJob", api.CancelJobRequest(job_id=job_id)).job

    def delete(self, job_id: str) -> None:
        self._server.call("DeleteJob", api.DeleteJobRequest(job_id=job_id))

    def status(self) -> api.GetStatusResponse:
        return self._server.call("GetStatus", api.GetStatusRequest())

    def _run(
        self, source: Inputs, out: Path, settings: Settings, overwrite: bool, progress: bool
    ) -> tuple[str, Result]:
        sources = _opened(source, settings)
        local = [one for one in sources if isinstance(one, Source)]
        if local:
            read_guidance(settings, local[0].size)  # a bad file is refused before the upload
        sent = checksum(job_request(settings, "", sources).SerializeToString(deterministic=True))
        with workspace(out, recipe(local, settings, [self._server.address, sent]), overwrite) as work:
            request = work / REQUEST_FILE
            request_id = (request.exists() and request.read_text()) or uuid.uuid4().hex
            request.write_text(request_id)
            job_id = self._create(sources, settings, request_id)
            with self._leaving(job_id):
                self._upload(job_id, sources, progress)
                job = self._wait(job_id, progress)
                if job.state != api.JOB_STATE_SUCCEEDED:
                    request.unlink()
                self._download(job, work)
            as_local(work, local, settings)
            return job_id, finish_run(work)

    def _run_match(self, match: SeasonMatch, out: Path, settings: Settings) -> None:
        """It waits while the server is full, and leaves nothing there: a season would not fit."""
        was_idle = False
        while True:
            try:
                return self.delete(self._run(match.videos, out, match.settings(settings), False, False)[0])
            except Refused as refusal:
                if refusal.code != grpc.StatusCode.RESOURCE_EXHAUSTED:
                    raise
                is_idle = all(job.state in ENDED for job in self.jobs())
                if is_idle and was_idle:
                    raise  # no job is left whose end could make room
                was_idle = is_idle
                time.sleep(ROOM_EVERY_S)

    @contextmanager
    def _leaving(self, job_id: str) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            log.warning(
                "\njob %s remains on the server: repeat this command to take it up, "
                "or run `pitchmap jobs --server %s --delete %s`",
                *(job_id, self._server.address, job_id),
            )
            raise

    def _create(self, sources: Sequence[Source | S3Address], settings: Settings, request_id: str) -> str:
        return self._server.call("CreateJob", job_request(settings, request_id, sources)).job.id

    def _upload(self, job_id: str, sources: Sequence[Source | S3Address], progress: bool) -> None:
        files = [file for source in sources if isinstance(source, Source) for file in source.files()]
        bundle, problems = Bundle(files), list[Exception]()

        def requests(offset: int) -> Iterator[api.UploadRequest]:
            try:
                for start, data in bundle.chunks(offset):
                    yield api.UploadRequest(job_id=job_id, offset=start, data=data)
                    bar.update(start + len(data) - bar.n)
            except (OSError, PitchmapError) as error:
                problems.append(error)  # gRPC would swallow it

        def attempt() -> Iterator[Any]:
            job = self._server.once("GetJob", api.GetJobRequest(job_id=job_id)).job
            yield job
            if job.state == api.JOB_STATE_UPLOADING:
                yield self._server.once("Upload", requests(job.received_bytes), STREAM_S)

        with progress_bar("uploading", bundle.size, progress and bool(files), "B") as bar:
            for _ in self._server.resuming(attempt):
                if problems:
                    raise problems[0]

    def _stopped_live_job(self, work: Path) -> tuple[JobNotes, api.Job]:
        notes = JobNotes.read(work)
        if notes.server != self._server.address:
            raise PitchmapError(f"{work.parent} holds a live run on {notes.server}: name that server to finish it")
        try:
            return notes, self.job(notes.job_id)
        except Refused as refusal:
            if refusal.code != grpc.StatusCode.NOT_FOUND:
                raise
        raise PitchmapError(f"the server no longer has the live run in {work.parent}: choose another folder")

    def _finish_live(self, notes: JobNotes, work: Path) -> Result:
        self._server.call("EndLive", api.EndLiveRequest(job_id=notes.job_id))
        job = self._wait(notes.job_id, False)
        if job.state == api.JOB_STATE_SUCCEEDED:
            self._download(job, work)
            notes.complete(work, job.live.frames)
            result = finish_run(work)
        elif job.live.frames:
            notes.with_its_video(work, job.live.frames)  # it can still be run as a file
        (work / notes.FILE).unlink()
        for part in parts_of_recording(work) if work.with_name(notes.video).exists() else ():
            part.unlink()
        _require_success(job)
        return result

    def _wait(self, job_id: str, progress: bool) -> api.Job:
        with progress_bar("analysing", 0, progress) as bar:
            for job in self.watch(job_id):
                bar.total = job.frames_expected or None
                bar.update(job.frames_done - bar.n)
        assert job.state in ENDED
        return job

    def _download(self, job: api.Job, folder: Path) -> None:
        _require_success(job)
        request = api.FetchResultRequest(job_id=job.id)
        for answer in self._server.stream("FetchResult", lambda: request):
            if answer.files:
                bundle = result_bundle(answer.files, folder)
            bundle.write(request.offset, answer.data)
            request.offset += len(answer.data)


def _require_success(job: api.Job) -> None:
    if job.state != api.JOB_STATE_SUCCEEDED:
        raise PitchmapError(job.error or f"job {job.id} was cancelled")


def _opened(source: Inputs, settings: Settings) -> Sequence[Source | S3Address]:
    """Videos in a bucket are the server's to open."""
    inputs = each_input(source)
    if inputs and all(map(is_in_a_bucket, inputs)):
        return [S3Address.of(str(one)) for one in inputs]
    return open_footage(source, settings)
