"""Accuracy on real labelled data, for the ratchet tests and the acceptance run."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

import pitchmap
from pitchmap.core.arrays import group_rows
from pitchmap.features.crops import BODY
from pitchmap.geometry.boxes import feet, overlaps
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.inference.network import ModelFiles
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.outputs.evaluation.files import read_labels
from pitchmap.training.data.boxed_frames import read_boxed_frames
from pitchmap.training.data.sequences import read_sequences
from pitchmap.training.data.tracklets import tracklets_of
from pitchmap.training.detector.validate import score_detections

DATA = Path(os.environ.get("PITCHMAP_DATA") or Path(__file__).parents[2] / "shared" / "data")
SEQUENCE = DATA / "clips" / "SNGS-116"
TV_TRAIN = DATA / "clips" / "tv-train"
TV_TEST = DATA / "clips" / "tv-test"
UNLABELLED = DATA / "clips" / "unlabelled"
HELD_OUT_PITCH_MATCHES = ("121364", "d82e7a", "worldcup2", "video_1", "video_3")
HELD_OUT_ATHLETE_MATCHES = ("538438", "4b770a")
WORLD_CUP_SIZE = (1280, 720)

Homographies = Callable[[list[Path]], list[np.ndarray | None]]


def library_homographies(files: list[Path]) -> list[np.ndarray | None]:
    return [found and found.homography for found in map(pitchmap.calibrate, files)]


def apply(homography: np.ndarray, points: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(np.array([points], float), np.array(homography, float))[0]


def _grid(xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


def projection_error(ours: np.ndarray, label: np.ndarray) -> float:
    """Mean metres over a 20-pixel grid, where the label puts the pixel on the pitch."""
    pixels = _grid(*(np.arange(10.0, side, 20) for side in WORLD_CUP_SIZE))
    truth = apply(label, pixels)
    on_pitch = STANDARD_PITCH.contains(truth)
    return float(np.linalg.norm(apply(ours, pixels[on_pitch]) - truth[on_pitch], axis=1).mean())


def visible_iou(ours: np.ndarray, label: np.ndarray) -> float:
    """Of the parts of the pitch in view, on a grid of 25 cm."""
    ground = _grid(*(np.arange(0.125 - half, half, 0.25) for half in STANDARD_PITCH.half_size))

    def in_view(homography: np.ndarray) -> np.ndarray:
        # The sign is arbitrary; the bottom of the picture is in front of the camera.
        facing = np.array(homography) * np.sign(np.array(homography)[2] @ (WORLD_CUP_SIZE[0] / 2, WORLD_CUP_SIZE[1], 1))
        x, y, depth = np.linalg.inv(facing) @ np.column_stack([ground, np.ones(len(ground))]).T
        return (x >= 0) & (y >= 0) & (x < depth * WORLD_CUP_SIZE[0]) & (y < depth * WORLD_CUP_SIZE[1])

    first, second = in_view(ours), in_view(label)
    return 100 * float((first & second).sum() / (first | second).sum())


def world_cup_test(homographies: Homographies = library_homographies) -> dict[str, float]:
    folder = DATA / "pitch" / "wc14-test"
    labels = json.loads((folder / "labels.json").read_text())
    found = zip(homographies([folder / label["file"] for label in labels]), labels, strict=True)
    pairs = [(ours, label) for ours, label in found if ours is not None]
    figures = {"percent with a camera": 100 * len(pairs) / len(labels)}
    for name, key in (("refined", "homography"), ("original", "original_homography")):
        for measure, function in (("error", projection_error), ("IoU", visible_iou)):
            values = [function(ours, label[key]) for ours, label in pairs]
            figures |= {f"{name} {measure} mean": np.mean(values), f"{name} {measure} median": np.median(values)}
    return figures


def held_out_frames(homographies: Homographies = library_homographies) -> dict[str, float]:
    """Frames of matches that the shipped pitch network never trained on, against their labelled points."""
    labelled = [
        (folder / label["file"], label)
        for folder in (DATA / "pitch" / "bundesliga", DATA / "pitch" / "wc22")
        for label in json.loads((folder / "labels.json").read_text())
        if label["match"] in HELD_OUT_PITCH_MATCHES
    ]
    found = zip(homographies([file for file, _ in labelled]), labelled, strict=True)
    errors = np.array(
        [
            np.linalg.norm(apply(h, label["pixels"]) - label["pitch_m"], axis=1).mean()
            for h, (_, label) in found
            if h is not None
        ]
    )
    return {
        "frames": len(labelled),
        "percent within 1 m": 100 * (errors < 1).sum() / len(labelled),
        "over 3 m": (errors > 3).sum(),
    }


def held_out_athletes() -> dict[str, float]:
    """The detector on matches that it never trained on, as `pitchmap detect` reports it."""
    frames = [frame for frame in read_boxed_frames(DATA) if frame.match in HELD_OUT_ATHLETE_MATCHES]
    figures = score_detections([pitchmap.detect(frame.source) for frame in frames], frames)
    return {name.replace("_", " "): 100 * value for name, value in figures.items() if name.startswith("athlete")}


def orientation_errors() -> dict[str, float]:
    """The network alone, on SNGS-116's labelled athletes while they run, against their running direction."""
    (sequence,) = read_sequences(SEQUENCE.parent)
    tracklets = list(tracklets_of(sequence, BODY))
    crops, truth = (np.concatenate([getattr(t, column) for t in tracklets]) for column in ("crops", "facing"))
    heading = OpenVinoNetwork.fastest(ModelFiles.find("athlete"))(crops[np.isfinite(truth)])[3] @ (1, 1j)
    errors = np.degrees(np.abs(np.angle(heading * np.exp(-1j * truth[np.isfinite(truth)]))))
    return {"orientation error median": np.median(errors), "percent over 90 degrees": 100 * np.mean(errors > 90)}


def numbers_read(result: pitchmap.Result, labels: Path) -> dict[str, float]:
    """For each numbered outfield player, the number of the identity that covers most of their boxes."""
    covering: dict[tuple[int, int], Counter] = defaultdict(Counter)
    rows_in = group_rows(result.positions.frame)
    for frame, box, entry in _labelled(labels, ball=False):
        if entry["attributes"]["role"] == "player" and entry["attributes"]["jersey"] and frame in rows_in:
            ours = result.positions[rows_in[frame]]
            overlap = overlaps(box[None], ours.box)[0]
            covering[entry["track_id"], int(entry["attributes"]["jersey"])][ours.track_id[overlap.argmax()]] += (
                overlap.max() > 0.5
            )
    number_of = {identity.track_id: identity.number for identity in result.match.identities}
    pairs = [(number, number_of[counts.most_common(1)[0][0]]) for (_, number), counts in covering.items()]
    right = sum(truth == ours for truth, ours in pairs)
    return {
        "numbered players": len(pairs),
        "numbers right": right,
        "numbers wrong": sum(ours is not None for _, ours in pairs) - right,
    }


def _labelled(labels: Path, ball: bool) -> list[tuple[int, np.ndarray, dict]]:
    objects = [entry for entry in json.loads(labels.read_text())["annotations"] if entry["supercategory"] == "object"]
    return [
        (int(entry["image_id"][-6:]) - 1, np.array([b["x"], b["y"], b["x"] + b["w"], b["y"] + b["h"]]), entry)
        for entry in objects
        if (entry["attributes"]["role"] == "ball") == ball and (b := entry["bbox_image"])
    ]


def feet_errors(result: pitchmap.Result, labels: Path) -> dict[str, float]:
    """The labelled boxes' feet through our cameras, against the labelled positions. No camera counts as a miss."""
    errors = []
    for frame, box, entry in _labelled(labels, ball=False):
        camera, truth = result.cameras.camera(frame, result.size), entry["bbox_pitch"]
        ours = camera.to_pitch(feet(box)) if camera else np.full(2, np.nan)
        errors.append(np.linalg.norm(ours - (truth["x_bottom_middle"], truth["y_bottom_middle"])))
    return {"feet error mean": np.nanmean(errors), "percent of feet within 1 m": 100 * np.mean(np.array(errors) < 1)}


def steadiness(result: pitchmap.Result) -> float:
    """Jitter: the median second difference, in pixels at 720p, of the ground point in the middle of the picture."""
    shakes = []
    for frame in range(1, len(result.cameras) - 1):
        cameras = [result.cameras.camera(frame + step, result.size) for step in (-1, 0, 1)]
        if all(cameras):
            before, now, after = (
                camera.to_pixels(cameras[1].to_pitch(cameras[1].centre * (1, 1.3))) for camera in cameras
            )
            shakes.append(np.linalg.norm(before - 2 * now + after) * 1280 / result.size[0])
    return float(np.median(shakes))


def within_stated_error(result: pitchmap.Result, labels: Path) -> dict[str, float]:
    """Of the athletes' rows that have a labelled box, in every fifth frame."""
    truth, within = read_labels(labels).objects, []
    for frame in range(0, len(result.cameras), 5):
        ours = result.positions[(result.positions.frame == frame) & (result.positions.track_id > 0)]
        labelled = truth[truth.frame == frame]
        overlap = overlaps(ours.box, labelled.box)
        off_m = np.linalg.norm(ours.xy - labelled.xy[overlap.argmax(axis=1)], axis=1)
        within += (off_m <= ours.error_m)[overlap.max(axis=1) > 0.3].tolist()
    return {"percent of athletes within their error_m": 100 * np.mean(within)}
