"""The heavy stages, for one frame."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.camera.fit import Constraints
from pitchmap.camera.flow import Flow, measure_flow, shrink
from pitchmap.camera.paint import Paint, find_paint
from pitchmap.camera.sighting import sight
from pitchmap.camera.still import solve_still
from pitchmap.detector.decode import detect
from pitchmap.evidence.records import FirstCamera, Observation
from pitchmap.features.appearance import CROP_BATCH, Appearance, describe
from pitchmap.geometry.pitch import Pitch
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.ingest.picture import Picture
from pitchmap.timing import Stopwatch


@dataclass(frozen=True)
class Networks:
    detector: Network
    pitch: Network
    athlete: Network
    jersey: Network

    @classmethod
    def on_cpu(cls, threads: int, own_models: Path | None = None) -> "Networks":
        def load(name: str, batch: int) -> Network:
            return OpenVinoNetwork.fastest(ModelFiles.find(name, own_models), threads, batch)

        return cls(load("detector", 1), load("pitch", 1), load("athlete", CROP_BATCH), load("jersey", CROP_BATCH))


@dataclass(frozen=True)
class Observer:
    networks: Networks
    pitch: Pitch
    stopwatch: Stopwatch

    def observe(self, frame: int, time: float, picture: Picture, before: Picture | None, is_key: bool) -> Observation:
        """The pitch network runs on key frames, and after a cut."""
        with self.stopwatch.timing("detector"):
            found = detect(picture, self.networks.detector)
        with self.stopwatch.timing("features"):
            athletes = describe(picture, found.box[~found.is_ball], self.networks.athlete, self.networks.jersey)
            appearance = Appearance.concatenate([athletes, Appearance.blank(int(found.is_ball.sum()))])
        with self.stopwatch.timing("camera"):
            paint = find_paint(picture)
            flow = Flow.cut() if before is None else measure_flow(shrink(before.grey), shrink(picture.grey))
            first_camera, seen = self._first_camera(picture, paint, is_key or not len(flow))
        return Observation(frame, time, found, appearance, paint, flow, first_camera, seen)

    def _first_camera(self, picture: Picture, paint: Paint, wanted: bool) -> tuple[FirstCamera, Constraints]:
        sighting = sight(picture.working, self.networks.pitch, self.pitch) if wanted else None
        if sighting is None:
            return FirstCamera.none(), Constraints(np.zeros((0, 2)), np.zeros((0, 3)), np.zeros(0))
        still = solve_still(sighting, paint, self.pitch)
        return FirstCamera.of(still, self.pitch), still.seen
