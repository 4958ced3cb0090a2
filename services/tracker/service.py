"""Puts each job's segments back in order, under a lease, and tracks them."""

from collections.abc import Iterator
from contextlib import suppress

import grpc

from pitchmap.core.errors import Unavailable
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.tracker.step import TrackingStep
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_TrackerServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.metrics import FRAMES
from services.shared.serve import Service
from services.shared.stage_messages import given_frames
from services.shared.streams import TRACKED
from services.shared.worker import Task
from services.tracker.checkpoint import track_segment

SPENT_PARTS = "piece", "crops", "paint", "athletes", "camera"


def track_what_is_ready(task: Task) -> None:
    """A segment that comes early waits in the store, and is tracked along with the one that it waited for."""
    with task.leasing():
        while _advance(task):
            task.wait(0)


def _advance(task: Task) -> bool:
    job = task.job()
    index, is_end = job.tracked, job.all_sent and job.tracked == job.segments
    if not is_end and not task.jobs.is_done(job.id, f"features:{index}", f"camera:{index}"):
        return False
    task.step = f"tracker:{index}"
    *_, frames = task.steps(track_segment, index, is_end)
    send = (TRACKED, Work(job_id=job.id)) if is_end else None
    if task.commit(task.step, send, tracked=index + 1, frames_done=frames):
        FRAMES.inc(frames - job.frames_done)
        with suppress(Unavailable):  # they go with the job's end
            task.folder.delete_parts([("checkpoint", index - 1), *((kind, index) for kind in SPENT_PARTS)])
    return True


class Rpcs:
    def Track(self, requests: Iterator[api.TrackRequest], context: grpc.ServicerContext) -> Iterator[api.TrackResponse]:
        step = None
        for index, frame in enumerate(given_frames(requests)):
            step, message = step or TrackingStep(frame.pitch, DEFAULTS.tracker), frame.message
            tracked = step(index, message.time, frame.found, frame.appearance, frame.camera, message.cut)
            for row, track_id, xy in zip(tracked.rows, tracked.track, tracked.athletes.xy, strict=True):
                detection = message.detections[row]
                detection.track_id, (detection.x, detection.y) = track_id, xy
            yield api.TrackResponse(frame=message)


SERVICE = Service(
    "tracker", track_what_is_ready, lambda server, *_: add_TrackerServiceServicer_to_server(Rpcs(), server)
)
