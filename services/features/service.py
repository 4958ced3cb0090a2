"""Describes a segment's crops."""

from collections.abc import Iterator

import grpc

from pitchmap.core.thresholds import DEFAULTS
from pitchmap.evidence.segments import pack, unpack
from pitchmap.features.appearance import Crops, describe
from pitchmap.inference.triton_network import Triton
from pitchmap.state.athletes import Appearance
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1.stages_pb2_grpc import add_FeaturesServiceServicer_to_server
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.serve import Service
from services.shared.stage_messages import detections_of, picture_of, row_fields
from services.shared.streams import MEASUREMENTS

NETWORKS = "athlete", "jersey"


def describe_segment(folder: JobFolder, work: Work, triton: Triton) -> Iterator[dict[str, str] | None]:
    arrays = folder.arrays("crops", work.index)
    detections = {name: arrays[name] for name in arrays if name.startswith("detections.")}
    frames = unpack(arrays, "crops", Crops) if detections else []
    described, thorough = list[Appearance](), folder.plan.settings.quality == "best"
    for crops in frames:
        described.append(_describe(crops, triton, thorough, described[-1] if described else None))
        yield None
    folder.write_arrays("athletes", work.index, detections | pack("appearance", described))
    yield triton.hashes(NETWORKS)


def _describe(crops: Crops, triton: Triton, thorough: bool = False, before: Appearance | None = None) -> Appearance:
    return describe(crops, triton.network("athlete"), triton.network("jersey"), thorough, before)


class Rpcs:
    def __init__(self, triton: Triton) -> None:
        self._triton = triton

    def Describe(self, request: api.DescribeRequest, context: grpc.ServicerContext) -> api.DescribeResponse:
        body_size = self._triton.network("athlete").input_size
        found = detections_of(request.detections)
        crops = Crops.of(picture_of(request.image), found.box, ~found.is_ball, body_size, DEFAULTS.evidence)
        for detection, fields in zip(request.detections, row_fields(_describe(crops, self._triton)), strict=True):
            detection.appearance.CopyFrom(api.Appearance(**fields))
        return api.DescribeResponse(detections=request.detections)


SERVICE = Service(
    "features",
    lambda task: task.pass_on(MEASUREMENTS, describe_segment),
    lambda server, settings, _: add_FeaturesServiceServicer_to_server(Rpcs(Triton(settings.triton)), server),
    networks=NETWORKS,
)
