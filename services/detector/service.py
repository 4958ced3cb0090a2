"""Decodes a segment, finds its athletes and balls, and cuts the athletes out for the features service."""

from collections.abc import Iterator

import grpc

from pitchmap.detector.ball import with_true_balls
from pitchmap.evidence.gather import with_the_one_before
from pitchmap.evidence.observer import detect_as_set, flow_between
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
    source, settings, thresholds = plan.sources[work.input], plan.settings, plan.settings.thresholds.evidence
    detector, ball_network, athlete_network = (triton_network(triton, name) for name in ("detector", "ball", "athlete"))
    looks = with_the_one_before(folder.looks(work), plan.cadence(work.input), lambda look: source.picture(look.frame))
    for _, picture, before, _ in looks:
        own, to_before = detect_as_set(picture, detector, settings), flow_between(before, picture, settings).to_before()
        found.append(own := with_true_balls(own, picture, before, to_before, ball_network, thresholds))
        crops.append(Crops.of(picture, own.box, ~own.is_ball, athlete_network.input_size, thresholds))
        yield
    save_arrays(folder.part("crops", work.index), pack("detections", found) | pack("crops", crops))


class Rpcs:
    def __init__(self, triton: str) -> None:
        self._networks = [triton_network(triton, name) for name in ("detector", "ball", "pitch")]

    def Detect(self, request: api.DetectRequest, context: grpc.ServicerContext) -> api.DetectResponse:
        found = detect_picture(picture_of(request.image), settings_of(request.pitch), *self._networks)
        return api.DetectResponse(detections=row_fields(found))


SERVICE = Service(
    "detector",
    lambda task: task.pass_on(CROPS, detect_segment),
    lambda server, settings, _: add_DetectorServiceServicer_to_server(Rpcs(settings.triton), server),
    networks=("detector", "ball", "athlete", "pitch"),
)
