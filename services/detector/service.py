"""Decodes a segment, which no other service does: it finds boxes, paint and flow, and cuts out what the others need."""

from collections.abc import Iterator

import grpc

from pitchmap.detector.ball import with_true_balls
from pitchmap.evidence.gather import with_the_one_before
from pitchmap.evidence.observer import detect_as_set, measure_paint_and_flow
from pitchmap.evidence.painted import Painted
from pitchmap.evidence.segments import pack
from pitchmap.features.appearance import Crops
from pitchmap.inference.triton_network import Triton
from pitchmap.pipeline.stills import DETECTING_NETWORKS, detect_picture
from pitchmap.storage.records import to_bytes
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_DetectorServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.serve import Service
from services.shared.stage_messages import picture_of, row_fields, settings_of
from services.shared.streams import CROPS


def detect_segment(folder: JobFolder, work: Work, triton: Triton) -> Iterator[dict[str, str] | None]:
    plan, found, crops, painted = folder.plan, [], [], list[Painted]()
    source, settings, thresholds = plan.sources[work.input], plan.settings, plan.settings.thresholds.evidence
    detector, small, ball_network, athlete_network = map(triton.network, ("detector", "small", "ball", "athlete"))
    looks = with_the_one_before(folder.looks(work), plan.cadence(work.input), lambda look: source.picture(look.frame))
    for look, picture, before, due in looks:
        measured = measure_paint_and_flow(picture, before, settings)
        painted.append(Painted.of(look.times, measured, picture, due, is_first=before is None))
        own = detect_as_set(picture, detector, small, settings)
        found.append(own := with_true_balls(own, picture, before, measured.flow.to_before(), ball_network, thresholds))
        crops.append(Crops.of(picture, own.box, ~own.is_ball, athlete_network.input_size, thresholds))
        yield None
    folder.note_damage(work.input)
    folder.write_arrays("crops", work.index, pack("detections", found) | pack("crops", crops))
    folder.write_part("paint", work.index, to_bytes(painted))
    yield triton.hashes(("detector", "small", "ball"))


class Rpcs:
    def __init__(self, triton: Triton) -> None:
        self._networks = [triton.network(name) for name in DETECTING_NETWORKS]

    def Detect(self, request: api.DetectRequest, context: grpc.ServicerContext) -> api.DetectResponse:
        found = detect_picture(picture_of(request.image), settings_of(request.pitch), *self._networks)
        return api.DetectResponse(detections=row_fields(found))


SERVICE = Service(
    "detector",
    lambda task: task.pass_on(CROPS, detect_segment),
    lambda server, settings, _: add_DetectorServiceServicer_to_server(Rpcs(Triton(settings.triton)), server),
    networks=("detector", "small", "ball", "athlete", "pitch"),
)
