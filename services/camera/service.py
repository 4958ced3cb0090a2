"""Decodes a segment and measures what the tracker needs to follow the camera through it."""

from collections.abc import Iterator
from typing import Any

import grpc
import numpy as np

from pitchmap.evidence.observer import measure_camera
from pitchmap.evidence.records import pack, save_arrays
from pitchmap.remote.messages import camera_message
from pitchmap.stills import calibrate_picture
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_CameraServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.serve import Service, triton_network
from services.shared.stage_messages import picture_of, settings_of
from services.shared.streams import MEASUREMENTS


def measure_segment(folder: JobFolder, work: Work, triton: str) -> Iterator[None]:
    plan, measured, times = folder.plan(), [], []
    cadence, pitch = plan.cadence(work.input), plan.settings.pitch
    before, time_before = None, 0.0
    for look in folder.looks(plan, work):
        picture = look.frame.picture(plan.sources[work.input].size)
        if look.times:
            is_key = cadence.is_key(look.frame.time, time_before)
            measured.append(measure_camera(picture, before, is_key, triton_network(triton, "pitch"), pitch))
            times.append(look.times)
        before, time_before = picture, look.frame.time
        yield
    folder.note_damage(plan, work.input)
    arrays: dict[str, Any] = {
        "input": work.input,
        "times": np.concatenate([[], *times]),
        "frame": np.cumsum([*map(len, times)]) - 1,
        "time": [own[-1] for own in times],
    }
    for name, parts in zip(("paint", "flow", "first_camera", "seen"), zip(*measured, strict=True), strict=False):
        arrays |= pack(name, parts)
    save_arrays(folder.part("camera", work.index), arrays)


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
