"""One job's tracking, a segment at a time. Each step reads the checkpoint before it, so it can be repeated."""

from collections.abc import Iterator
from contextlib import suppress

from pitchmap.core.errors import PitchmapError
from pitchmap.evidence.segments import Segment
from pitchmap.evidence.store import Timeline
from pitchmap.pipeline.live_state import LiveState
from pitchmap.remote.messages import state_message
from pitchmap.storage.records import from_bytes, to_bytes
from pitchmap.v1.ingest_pb2 import StreamGameStateResponse
from services.shared.folder import JobFolder, Plan


def track_segment(folder: JobFolder, index: int, is_end: bool) -> Iterator[int]:
    """Yields how many frames are done. The end has no segment."""
    live, timeline = from_bytes(folder.part("checkpoint", index - 1)) if index else (_start(folder.plan), Timeline())
    segment = None if is_end else _joined(folder, index)
    if segment:
        segment = timeline.place(segment, folder.plan.sources[segment.input].frame_rate)
        folder.write_arrays("evidence", index, segment.arrays())
        for observation in segment.observations:
            live.push(observation)
    states = StreamGameStateResponse(states=map(state_message, live.release()))
    folder.write_states(index, states.SerializeToString())
    folder.write_part("checkpoint", index, to_bytes((live, timeline)))
    yield timeline.frames


def _start(plan: Plan) -> LiveState:
    """Landmarks in several frames, or through a wide lens, need the whole video: only the result can use them."""
    if plan.guidance.marks and plan.guidance.marks.in_one_frame:
        with suppress(PitchmapError):
            return LiveState(plan.sources[0], plan.settings, plan.guidance)
    return LiveState(plan.sources[0], plan.settings, plan.guidance.model_copy(update={"marks": None}))


def _joined(folder: JobFolder, index: int) -> Segment | None:
    """None for one that is all damage."""
    arrays = folder.arrays("camera", index) | folder.arrays("athletes", index)
    return Segment.of(arrays) if len(arrays["times"]) else None
