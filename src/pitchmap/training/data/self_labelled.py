"""Model-labelled athletes for frames that only have pitch labels: more matches, kits and broadcasters for free."""

from pathlib import Path

import numpy as np

from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.decode import detect
from pitchmap.geometry.boxes import extents, feet
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.state.athletes import ATHLETE_HEIGHT_M
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame, read_boxed_frames
from pitchmap.training.data.calibrated_frames import CalibratedFrame, read_calibrated_frames
from pitchmap.video.picture import Picture

SURE, UNSURE = 0.45, 0.15


def read_athlete_frames(data: Path) -> list[BoxedFrame]:
    """The labelled frames, and those of any other match under `data`/pitch as the shipped detector labels them."""
    frames = read_boxed_frames(data)
    if not (data / "pitch").is_dir():
        return frames
    labelled = {frame.match for frame in frames}
    network = OpenVinoNetwork.fastest(ModelFiles.find("detector"))
    return frames + [label_athletes(frame, network) for frame in read_calibrated_frames(data, skip=labelled)]


def label_athletes(frame: CalibratedFrame, network: Network) -> BoxedFrame:
    """The camera corrects the detector: what is in the stands, of the wrong size or on a penalty spot is false."""
    found = detect(Picture.of(frame.image), network, DEFAULTS.evidence)
    xy = frame.camera.to_pitch(feet(found.box))
    height = extents(found.box).max(axis=1) / frame.camera.upright_px(xy, ATHLETE_HEIGHT_M)
    cut_off = found.box[:, 3] > frame.image.shape[0] - 3
    possible = np.where(
        found.is_ball,
        ~frame.pitch.on_a_spot(xy),
        frame.pitch.contains(xy, 5) & ((height > 0.5) | cut_off) & (height < 1.5),
    )
    best_ball = found.score[found.is_ball & possible].max(initial=1e-9)
    sure = (
        possible
        & frame.pitch.contains(xy, 1)
        & (found.score >= np.where(found.is_ball, max(float(best_ball), SURE), SURE))
    )
    label = np.where(found.is_ball, BALL, found.role_hint.argmax(axis=1))
    unsure = found.box[possible & ~sure & (found.score >= UNSURE)]
    return BoxedFrame(frame.image, frame.match, found.box[sure], label[sure], [None] * int(sure.sum()), unsure)
