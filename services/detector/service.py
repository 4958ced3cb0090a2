"""Decodes a segment, which no other service does: it finds boxes, paint and flow, and cuts out what the others need."""

from collections.abc import Iterator

import grpc

from pitchmap.evidence.attention import Attention
from pitchmap.evidence.gather import with_dues
from pitchmap.evidence.observer import crops_of
from pitchmap.evidence.painted import Painted
from pitchmap.evidence.segments import pack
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
    source, body_size = plan.sources[work.input], triton.network("athlete").input_size
    attention = Attention(triton.network("detector"), triton.network("small"), triton.network("ball"), plan.settings)
    for look, before, due in with_dues(folder.looks(work), plan.cadence(work.input)):
        if before and not attention.before:
            attention.before = source.picture(before.frame)
        sight = attention(source.picture(look.frame), due)
        painted.append(Painted.of(look.times, sight))
        found.append(sight.found)
        crops.append(crops_of(sight, body_size, plan.settings))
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
