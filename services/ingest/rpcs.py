"""The public API."""

import logging
import re
import time
from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain, pairwise

from grpc import ServicerContext, StatusCode

from pitchmap.core.errors import PitchmapError
from pitchmap.remote.bundle import CHUNK_BYTES
from pitchmap.remote.connection import Refused
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.v1.streams_pb2 import Piece, Work
from services.ingest.admission import admit
from services.ingest.segments import mark_all_sent
from services.ingest.uploads import not_now, receive
from services.shared.jobs import JobRecord, Jobs
from services.shared.metrics import deployment_status
from services.shared.settings import IngestSettings
from services.shared.streams import SEGMENTS

log = logging.getLogger(__name__)

POLL_S = 0.1
LIVE_IN_FLIGHT, MOST_LIVE_PICTURES = 3, 256  # more in flight would only be more delay


class Rpcs:
    def __init__(self, limits: IngestSettings, jobs: Jobs) -> None:
        self._limits, self._jobs = limits, jobs

    def CreateJob(self, request: api.CreateJobRequest, context: ServicerContext) -> api.CreateJobResponse:
        job = admit(request, self._jobs, self._limits)
        log.info("created", extra={"job": job.id})
        return api.CreateJobResponse(job=job.message())

    def Upload(self, requests: Iterator[api.UploadRequest], context: ServicerContext) -> api.UploadResponse:
        first = next(requests, None)
        if first is None:
            return api.UploadResponse()
        receive(chain([first], requests), self._job(first.job_id), self._jobs)
        return api.UploadResponse(job=self._job(first.job_id).message())

    def AppendLive(self, request: api.AppendLiveRequest, context: ServicerContext) -> api.AppendLiveResponse:
        job, times = self._job(request.job_id), [*request.picture_times]
        if not job.live or job.ended or job.all_sent:
            raise not_now(job)
        if request.index < job.segments:
            return api.AppendLiveResponse()
        if request.index > job.segments:
            raise Refused(StatusCode.OUT_OF_RANGE, f"piece {job.segments} comes next")
        new = times[1:] if request.index else times
        follows = not request.index or times[:1] == [job.last_time]
        if not (
            0 < len(new) <= MOST_LIVE_PICTURES and follows and times[0] >= 0 and all(a < b for a, b in pairwise(times))
        ):
            raise PitchmapError(
                f"a piece has 1 to {MOST_LIVE_PICTURES} new pictures, whose times rise from the last piece's"
            )
        if times[-1] > self._limits.max_hours * 3600:
            raise Refused(StatusCode.FAILED_PRECONDITION, f"this server's limit is {self._limits.max_hours:g} hours")
        if job.segments - job.tracked >= min(LIVE_IN_FLIGHT, self._limits.segments_in_flight):
            raise Refused(StatusCode.RESOURCE_EXHAUSTED, "the job is behind")
        self._jobs.folder(job).write_part("piece", request.index, request.video)
        work = Work(job_id=job.id, index=request.index, piece=Piece(picture_times=times, frame_times=new))
        self._jobs.commit(
            job.id,
            f"ingest:{work.index}",
            (SEGMENTS, work),
            segments=work.index + 1,
            last_time=times[-1],
            live_frames=job.live_frames + len(new),
        )
        return api.AppendLiveResponse()

    def EndLive(self, request: api.EndLiveRequest, context: ServicerContext) -> api.EndLiveResponse:
        if not self._job(request.job_id).live:
            raise Refused(StatusCode.FAILED_PRECONDITION, "that job is not live")
        mark_all_sent(self._jobs, request.job_id)
        return api.EndLiveResponse()

    def GetJob(self, request: api.GetJobRequest, context: ServicerContext) -> api.GetJobResponse:
        return api.GetJobResponse(job=self._job(request.job_id).message())

    def ListJobs(self, request: api.ListJobsRequest, context: ServicerContext) -> api.ListJobsResponse:
        return api.ListJobsResponse(jobs=[job.message() for job in self._jobs.all()])

    def WatchJob(self, request: api.WatchJobRequest, context: ServicerContext) -> Iterator[api.WatchJobResponse]:
        last = None
        for job in self._until_ended(request.job_id, context):
            if job.message() != last:
                last = job.message()
                yield api.WatchJobResponse(job=last)

    def CancelJob(self, request: api.CancelJobRequest, context: ServicerContext) -> api.CancelJobResponse:
        if self._jobs.end(self._job(request.job_id).id, api.JOB_STATE_CANCELLED):
            log.info("cancelled", extra={"job": request.job_id})
        return api.CancelJobResponse(job=self._job(request.job_id).message())

    def DeleteJob(self, request: api.DeleteJobRequest, context: ServicerContext) -> api.DeleteJobResponse:
        self._jobs.delete(self._job(request.job_id))
        log.info("deleted", extra={"job": request.job_id})
        return api.DeleteJobResponse()

    def StreamGameState(
        self, request: api.StreamGameStateRequest, context: ServicerContext
    ) -> Iterator[api.StreamGameStateResponse]:
        sent = 0
        for job in self._until_ended(request.job_id, context):
            for index in range(sent, job.tracked):
                answer = api.StreamGameStateResponse.FromString(self._jobs.folder(job).states(index))
                del answer.states[: bisect_left(answer.states, request.first_frame, key=lambda state: state.frame)]
                if answer.states:
                    yield answer
            sent = job.tracked
            if job.ended and job.state != api.JOB_STATE_SUCCEEDED:
                raise not_now(job)

    def FetchResult(
        self, request: api.FetchResultRequest, context: ServicerContext
    ) -> Iterator[api.FetchResultResponse]:
        job = self._job(request.job_id)
        if job.state != api.JOB_STATE_SUCCEEDED:
            raise not_now(job)
        sizes, joined = self._jobs.folder(job).result(job.result)
        if request.offset > joined.size:
            raise Refused(StatusCode.OUT_OF_RANGE, f"the result has {joined.size} bytes")
        yield api.FetchResultResponse(
            files=[api.ResultFile(path=path, size_bytes=size) for path, size in sizes.items()]
        )
        for offset in range(request.offset, joined.size, CHUNK_BYTES):
            yield api.FetchResultResponse(data=joined.read(offset, offset + CHUNK_BYTES))

    def GetStatus(self, request: api.GetStatusRequest, context: ServicerContext) -> api.GetStatusResponse:
        return deployment_status(self._jobs.redis)

    def _job(self, job_id: str) -> JobRecord:
        job = self._jobs.get(job_id) if re.fullmatch(r"[0-9a-f]{16}", job_id) else None
        if job is None:
            raise Refused(StatusCode.NOT_FOUND, "there is no such job; it may have been deleted, or have expired")
        return job

    def _until_ended(self, job_id: str, context: ServicerContext) -> Iterator[JobRecord]:
        while context.is_active():
            yield (job := self._job(job_id))
            if job.ended:
                return
            time.sleep(POLL_S)
