"""The client of a deployment."""

import os
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self

import grpc

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.progress import progress_bar
from pitchmap.core.settings import Settings
from pitchmap.pipeline.carrying import finish_run
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.remote.bundle import Bundle
from pitchmap.remote.connection import STREAM_S, Connection, Refused
from pitchmap.remote.messages import ENDED, job_request, live_frame
from pitchmap.remote.results import as_local, result_bundle
from pitchmap.result.names import REQUEST_FILE
from pitchmap.result.result import Result
from pitchmap.result.workspace import recipe, workspace
from pitchmap.state.live import LiveFrame
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.footage import Inputs, open_footage
from pitchmap.video.pieces import encode_piece, in_pieces
from pitchmap.video.source import Source
from pitchmap.video.stream import Stream

LIVE_PIECE_S = 0.47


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
        settings = settings or Settings()
        sources = open_footage(source, settings)
        job_recipe = [
            self._server.address,
            settings.model_dump_json(),
            read_guidance(settings, sources[0].size).model_dump_json(),
        ]
        with workspace(Path(out), recipe(sources, settings, job_recipe), overwrite) as work:
            request = work / REQUEST_FILE
            request_id = (request.exists() and request.read_text()) or uuid.uuid4().hex
            request.write_text(request_id)
            job_id = self._submit(sources, settings, request_id, progress)
            job = self._wait(job_id, progress)
            if job.state != api.JOB_STATE_SUCCEEDED:
                request.unlink()
            self._download(job, work)
            as_local(work, sources, settings)
            return finish_run(work)

    def run_live(
        self,
        stream: Stream,
        out: PathName,
        settings: Settings | None = None,
        *,
        on_frame: Callable[[LiveFrame], object] = lambda _: None,
        overwrite: bool = False,
    ) -> Result:
        """Until the stream ends. `on_frame` is called from another thread."""
        settings = settings or Settings()
        with workspace(Path(out), uuid.uuid4().hex, overwrite) as work, ThreadPoolExecutor(1) as pool:
            stream.follow(settings)
            request = job_request(settings, uuid.uuid4().hex, live=stream)
            job_id = self._server.call("CreateJob", request).job.id
            reporting = pool.submit(lambda: deque(map(on_frame, self.states(job_id)), maxlen=0))
            reporting.add_done_callback(lambda _: stream.end())
            try:
                self._send_live(job_id, stream)
            finally:
                self._server.call("EndLive", api.EndLiveRequest(job_id=job_id))
            self._download(self._wait(job_id, False), work)
            result = finish_run(work)
        reporting.result()
        return result

    def submit(self, source: Inputs, settings: Settings | None = None) -> str:
        """Upload what `run` takes, and return its job's id."""
        settings = settings or Settings()
        return self._submit(open_footage(source, settings), settings, uuid.uuid4().hex, False)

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

    def states(self, job_id: str) -> Iterator[LiveFrame]:
        """Provisional game state for each analysed frame, as it is computed."""
        request = api.StreamGameStateRequest(job_id=job_id)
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

    def _submit(self, sources: list[Source], settings: Settings, request_id: str, progress: bool) -> str:
        job_id: str = self._server.call("CreateJob", job_request(settings, request_id, sources)).job.id
        bundle, problems = Bundle([file for source in sources for file in source.files()]), list[Exception]()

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

        with progress_bar("uploading", bundle.size, progress, "B") as bar:
            for _ in self._server.resuming(attempt):
                if problems:
                    raise problems[0]
        return job_id

    def _send_live(self, job_id: str, stream: Stream) -> None:
        for index, looks in enumerate(in_pieces(stream.looks(), LIVE_PIECE_S)):
            piece, video = encode_piece(looks, stream.source.size, exact=False)
            request = api.AppendLiveRequest(job_id=job_id, index=index, video=video, picture_times=piece.picture_times)
            while True:
                try:
                    self._server.call("AppendLive", request)
                    break
                except Refused as refusal:
                    if refusal.code == grpc.StatusCode.FAILED_PRECONDITION:
                        return  # it has ended, or reached the limit on its length
                    if refusal.code != grpc.StatusCode.RESOURCE_EXHAUSTED:
                        raise
                    time.sleep(0.05)

    def _wait(self, job_id: str, progress: bool) -> api.Job:
        with progress_bar("analysing", 0, progress) as bar:
            for job in self.watch(job_id):
                bar.total = job.frames_expected or None
                bar.update(job.frames_done - bar.n)
        assert job.state in ENDED
        return job

    def _download(self, job: api.Job, folder: Path) -> None:
        if job.state != api.JOB_STATE_SUCCEEDED:
            raise PitchmapError(job.error or f"job {job.id} was cancelled")
        request = api.FetchResultRequest(job_id=job.id)
        for answer in self._server.stream("FetchResult", lambda: request):
            if answer.files:
                bundle = result_bundle(answer.files, folder)
            bundle.write(request.offset, answer.data)
            request.offset += len(answer.data)
