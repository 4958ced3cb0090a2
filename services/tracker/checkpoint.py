"""One job's tracking, a segment at a time. Each step reads the checkpoint before it, so it can be repeated."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pitchmap.conclude import landmarks_of
from pitchmap.evidence.records import Segment
from pitchmap.evidence.store import Timeline, segment_path
from pitchmap.live.state import LiveState
from pitchmap.remote.messages import state_message
from pitchmap.result.folder import EVIDENCE_FOLDER
from pitchmap.v1.ingest_pb2 import StreamGameStateResponse
from services.shared.folder import JobFolder


@dataclass
class Checkpoint:
    live: LiveState
    timeline: Timeline
    stored: int = 0  # segments of evidence; one that is all damage leaves none


def track_segment(folder: JobFolder, index: int, is_end: bool) -> Iterator[int]:
    """Yields how many frames are done. The end has no segment: it releases the frames still held back."""
    # Only this service writes checkpoints, so unpickling them trusts nobody else.
    checkpoint = pickle.loads(folder.part("checkpoint", index - 1).read_bytes()) if index else _start(folder)
    segment = None if is_end else _joined(folder, index)
    if segment:
        segment = checkpoint.timeline.place(segment, folder.plan().sources[segment.input].frame_rate)
        segment.save(segment_path(folder.result / EVIDENCE_FOLDER, checkpoint.stored))
        checkpoint.stored += 1
        for observation in segment.observations:
            checkpoint.live.push(observation)
    states = StreamGameStateResponse(states=map(state_message, checkpoint.live.release(is_end)))
    folder.write(folder.states(index), states.SerializeToString())
    folder.write(folder.part("checkpoint", index), pickle.dumps(checkpoint))
    yield checkpoint.timeline.frames


def _start(folder: JobFolder) -> Checkpoint:
    plan = folder.plan()
    size, pitch = plan.sources[0].size, plan.settings.pitch
    return Checkpoint(
        LiveState(size, pitch, plan.cadence(0).step_s, landmarks_of(plan.guidance, size, pitch)), Timeline()
    )


def _joined(folder: JobFolder, index: int) -> Segment | None:
    with np.load(folder.part("camera", index)) as camera, np.load(folder.part("athletes", index)) as athletes:
        if not len(camera["times"]):
            return None
        return Segment.of({**camera, **athletes})
