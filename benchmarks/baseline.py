"""The baseline: the `paper` preset's networks on every frame, untrained, in the runtime that pitchmap uses."""

import time
from pathlib import Path

import cv2
import numpy as np
from everyday import images_of

from pitchmap.inference.openvino_network import OpenVinoNetwork

FRAMES, ATHLETES = 25, 16
INPUT_SIZES = {"detector": (1280, 720), "pitch": (512, 288), "athlete": (128, 256), "jersey": (48, 48)}


def paper_networks(folder: Path) -> list[OpenVinoNetwork]:
    from pitchmap.training.export import export_float
    from pitchmap.training.recipes import RECIPES

    for name in INPUT_SIZES:
        width, height = INPUT_SIZES[name]
        export_float(
            RECIPES[name, "paper"].network(False), np.zeros((1, height, width, 3), np.uint8), folder / f"{name}.onnx"
        )
    return [OpenVinoNetwork(folder / f"{name}.onnx") for name in INPUT_SIZES]


def baseline_figures(video: Path, folder: Path) -> dict[str, float]:
    """Without decoding, cameras or tracking, all of which it would need too."""
    networks, seconds = paper_networks(folder), []
    for image in images_of(video, FRAMES + 1):
        counts = 1, 1, ATHLETES, ATHLETES
        batches = [
            np.stack([cv2.resize(image, network.input_size)] * count)
            for network, count in zip(networks, counts, strict=True)
        ]
        started = time.process_time()
        for network, batch in zip(networks, batches, strict=True):
            network(batch)
        seconds.append(time.process_time() - started)
    per_frame = float(np.mean(seconds[1:]))  # the first compiles them
    return {"CPU ms per frame": 1000 * per_frame, "frames/s, with every core": cv2.getNumberOfCPUs() / per_frame}
