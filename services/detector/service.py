"""Decodes a segment, finds its athletes and cuts them out for the features service."""

from collections.abc import Iterator

import grpc

from pitchmap.evidence.observer import detect_as_set
from pitchmap.evidence.segments import pack, save_arrays
from pitchmap.features.appearance import Crops
from pitchmap.pipeline.stills import detect_picture
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_DetectorServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.serve import Service, triton_network
from services.shared.stage_messages import picture_of, row_fields, settings_of
from services.shared.streams import CROPS


def detect_segment(folder: JobFolder, work: Work, triton: str) -> Iterator[None]:
    plan, found, crops = folder.plan, [], []
    body_size = triton_network(triton, "athlete").input_size
    for look in folder.looks(work):
        if look.times:
            picture = look.frame.picture(plan.sources[work.input].size)
            found.append(detect_as_set(picture, triton_network(triton, "detector"), plan.settings))
            crops.append(
                Crops.of(picture, found[-1].box, ~found[-1].is_ball, body_size, plan.settings.thresholds.evidence)
            )
        yield
    save_arrays(folder.part("crops", work.index), pack("detections", found) | pack("crops", crops))


class Rpcs:
    def __init__(self, triton: str) -> None:
        self._networks = triton_network(triton, "detector"), triton_network(triton, "pitch")

    def Detect(self, request: api.DetectRequest, context: grpc.ServicerContext) -> api.DetectResponse:
        found = detect_picture(picture_of(request.image), settings_of(request.pitch), *self._networks)
        return api.DetectResponse(detections=row_fields(found))


SERVICE = Service(
    "detector",
    lambda task: task.pass_on(CROPS, detect_segment),
    lambda server, settings, _: add_DetectorServiceServicer_to_server(Rpcs(settings.triton), server),
    networks=("detector", "athlete", "pitch"),
)
