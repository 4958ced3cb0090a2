"""Decodes a segment and measures what the tracker needs to follow the camera through it."""

from collections.abc import Iterator

import grpc
import numpy as np

from pitchmap.evidence.gather import with_the_one_before
from pitchmap.evidence.observer import measure_camera
from pitchmap.evidence.records import CameraEvidence
from pitchmap.evidence.segments import pack_fields, pack_frames, save_arrays
from pitchmap.pipeline.stills import calibrate_picture
from pitchmap.remote.messages import camera_message
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_CameraServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.serve import Service, triton_network
from services.shared.stage_messages import picture_of, settings_of
from services.shared.streams import MEASUREMENTS


def measure_segment(folder: JobFolder, work: Work, triton: str) -> Iterator[None]:
    plan, measured, times = folder.plan, [], []
    source, network = plan.sources[work.input], triton_network(triton, "pitch")
    looks = with_the_one_before(folder.looks(work), plan.cadence(work.input), lambda look: source.picture(look.frame))
    for look, picture, before, due in looks:
        measured.append(measure_camera(picture, before, due, network, plan.settings))
        times.append(look.times)
        yield
    folder.note_damage(work.input)
    analysed = (np.cumsum([*map(len, times)]) - 1).tolist()
    frames = pack_frames(work.input, np.concatenate([[], *times]), analysed, [own[-1] for own in times])
    save_arrays(folder.part("camera", work.index), frames | pack_fields(CameraEvidence._fields, measured))


class Rpcs:
    def __init__(self, triton: str) -> None:
        self._network = triton_network(triton, "pitch")

    def Calibrate(self, request: api.CalibrateRequest, context: grpc.ServicerContext) -> api.CalibrateResponse:
        found = calibrate_picture(picture_of(request.image), settings_of(request.pitch), self._network)
        if found is None:
            return api.CalibrateResponse()
        return api.CalibrateResponse(camera=camera_message(found.camera), homography=found.homography.ravel())


SERVICE = Service(
    "camera",
    lambda task: task.pass_on(MEASUREMENTS, measure_segment),
    lambda server, settings, _: add_CameraServiceServicer_to_server(Rpcs(settings.triton), server),
    networks=("pitch",),
)
