"""Runs the pitch network on a segment's key frames, and fits their first cameras."""

from collections.abc import Iterator

import grpc
import numpy as np

from pitchmap.evidence.painted import Painted
from pitchmap.evidence.records import CameraEvidence
from pitchmap.evidence.segments import pack_fields, pack_frames
from pitchmap.inference.triton_network import Triton
from pitchmap.pipeline.stills import calibrate_picture
from pitchmap.remote.messages import camera_message
from pitchmap.storage.records import from_bytes
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_CameraServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.serve import Service
from services.shared.stage_messages import picture_of, settings_of
from services.shared.streams import MEASUREMENTS


def measure_segment(folder: JobFolder, work: Work, triton: Triton) -> Iterator[dict[str, str] | None]:
    painted: list[Painted] = from_bytes(folder.part("paint", work.index))
    plan, measured, times = folder.plan, [], [frame.times for frame in painted]
    for frame in painted:
        measured.append(frame.completed(triton.network("pitch"), plan.settings, plan.guidance.marks is not None))
        yield None
    analysed = (np.cumsum([*map(len, times)]) - 1).tolist()
    frames = pack_frames(work.input, np.concatenate([[], *times]), analysed, [own[-1] for own in times])
    folder.write_arrays("camera", work.index, frames | pack_fields(CameraEvidence._fields, measured))
    yield triton.hashes(("pitch",))


class Rpcs:
    def __init__(self, triton: Triton) -> None:
        self._network = triton.network("pitch")

    def Calibrate(self, request: api.CalibrateRequest, context: grpc.ServicerContext) -> api.CalibrateResponse:
        found = calibrate_picture(picture_of(request.image), settings_of(request.pitch), self._network)
        if found is None:
            return api.CalibrateResponse()
        return api.CalibrateResponse(camera=camera_message(found.camera), homography=found.homography.ravel())


SERVICE = Service(
    "camera",
    lambda task: task.pass_on(MEASUREMENTS, measure_segment),
    lambda server, settings, _: add_CameraServiceServicer_to_server(Rpcs(Triton(settings.triton)), server),
    networks=("pitch",),
)
