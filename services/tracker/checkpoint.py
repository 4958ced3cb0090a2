"""One job's tracking, a segment at a time. Each step reads the checkpoint before it, so it can be repeated."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass

from pitchmap.core.files import write_whole
from pitchmap.evidence.segments import Segment, load_arrays
from pitchmap.evidence.store import Timeline, segment_path
from pitchmap.pipeline.live_state import LiveState
from pitchmap.remote.messages import state_message
from pitchmap.result.names import EVIDENCE_FOLDER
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
        segment = checkpoint.timeline.place(segment, folder.plan.sources[segment.input].frame_rate)
        segment.save(segment_path(folder.result / EVIDENCE_FOLDER, checkpoint.stored))
        checkpoint.stored += 1
        for observation in segment.observations:
            checkpoint.live.push(observation)
    states = StreamGameStateResponse(states=map(state_message, checkpoint.live.release(is_end)))
    write_whole(folder.states(index), states.SerializeToString())
    write_whole(folder.part("checkpoint", index), pickle.dumps(checkpoint))
    yield checkpoint.timeline.frames


def _start(folder: JobFolder) -> Checkpoint:
    plan = folder.plan
    return Checkpoint(LiveState(plan.sources[0], plan.settings, plan.guidance), Timeline())


def _joined(folder: JobFolder, index: int) -> Segment | None:
    arrays = load_arrays(folder.part("camera", index)) | load_arrays(folder.part("athletes", index))
    return Segment.of(arrays) if len(arrays["times"]) else None
