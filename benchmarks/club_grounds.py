"""Cameras at synthetic club grounds, with no marks and with six that are a little off."""

import sys
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

import pitchmap
from pitchmap.detector.detections import Detections
from pitchmap.evidence.attention import detect_as_set
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import ground_in_view
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.synthetic.club_match import ClubMatch
from pitchmap.synthetic.director import FRAME_RATE
from pitchmap.video.cadence import Cadence, Due
from pitchmap.video.picture import Picture

SCORED_SEEDS = range(1000, 1040)  # the solver was built on seeds 100 to 199
LENGTH_S, EVERY, MARKS, MARK_OFF_PX = 60, 5, 6, 2.0
JUNCTIONS = (
    "corner",
    "base",
    "post",
    "arc_end",
    "halfway_far_circle",
    "halfway_near_circle",
    "far_touchline",
    "near_touchline",
)
LEAST_WITH_A_CAMERA = 0.9
# Two real clips' layouts, and model-labelled marks: the point, its pixel and its frame.
REAL_MARKS = {
    "indoor-training": (
        "11v11",
        [
            ("right_far_corner", 699, 4, 0),
            ("right_far_penalty_area_base", 888, 42, 0),
            ("right_far_penalty_area_corner", 748, 99, 0),
            ("right_near_penalty_area_corner", 869, 11, 200),
            ("right_far_arc_end", 461, 36, 200),
            ("right_near_arc_end", 688, 23, 200),
        ],
    ),
    "youth-follow-cam": (
        "7v7",
        [
            ("left_near_post", 23, 230, 0),
            ("left_far_post", 132, 215, 0),
            ("left_far_corner", 294, 192, 0),
            ("right_far_corner", 487, 213, 298),
            ("right_far_post", 640, 236, 298),
            ("right_near_post", 739, 252, 298),
        ],
    ),
}


def errors_m(result: pitchmap.Result, truth: list[Camera], pitch: Pitch) -> np.ndarray:
    """The mean over the pitch in view, for each frame; NaN without a camera."""
    errors = np.full(len(truth), np.nan)
    for frame, true in enumerate(truth):
        if ours := result.cameras.camera(frame, result.size):
            pixels, ground = ground_in_view(true, pitch, (24, 16))
            errors[frame] = np.nan_to_num(np.linalg.norm(ours.to_pitch(pixels) - ground, axis=1), nan=100).mean()
    return errors


def write_marks(path: Path, truth: list[Camera], pitch: Pitch, rng: np.random.Generator) -> Path:
    """Where lines meet, far from each other, and each in any frame that shows it."""
    names = [name for name in pitch.keypoints if name.endswith(JUNCTIONS)]
    xy = np.array([pitch.keypoints[name] for name in names])
    shown = np.array([camera.shows(camera.to_pixels(xy), -10) for camera in truth])
    chosen = [int(np.where(shown.any(axis=0), xy[:, 1], -np.inf).argmax())]
    while len(chosen) < MARKS:
        apart = np.linalg.norm(xy[:, None] - xy[chosen], axis=2).min(axis=1)
        chosen.append(int((apart * shown.any(axis=0)).argmax()))
    lines = ["name,x,y,frame"]
    for point in chosen:
        frame, angle = rng.choice(np.flatnonzero(shown[:, point])), rng.uniform(0, 2 * np.pi)
        x, y = truth[frame].to_pixels(xy[point]) + MARK_OFF_PX * np.array([np.cos(angle), np.sin(angle)])
        lines.append(f"{names[point]},{x:.1f},{y:.1f},{frame}")
    path.write_text("\n".join(lines))
    return path


@cache
def _network(name: str) -> Network:
    return OpenVinoNetwork.fastest(ModelFiles.find(name))


def in_snapshots_only(picture: Picture) -> Detections:
    """The shipped detector, on the frames whose people the mosaic uses. The others would only cost time."""
    frame_rate = FRAME_RATE / EVERY
    if (
        picture.frame
        and Cadence(frame_rate, frame_rate).due(picture.time, picture.time - 1 / frame_rate) < Due.SNAPSHOT
    ):
        return Detections(np.zeros((0, 4)), np.zeros(0), np.zeros(0, bool), np.zeros((0, 3)))
    return detect_as_set(picture, _network("detector"), _network("small"), pitchmap.Settings())


def with_real_marks(name: str, folder: Path) -> pitchmap.Result:
    """`folder` has the clip's result."""
    layout, marks = REAL_MARKS[name]
    (folder / "marks.csv").write_text("\n".join(["name,x,y,frame", *(",".join(map(str, mark)) for mark in marks)]))
    return pitchmap.redo(folder, landmarks=folder / "marks.csv", layout=layout)


def ground_errors(seed: int, folder: Path, seconds: float = LENGTH_S) -> tuple[np.ndarray, np.ndarray]:
    """With nothing given; and with the marks and the layout's name."""
    match, video, out = ClubMatch(seed), folder / f"{seed}.mp4", folder / str(seed)
    truth = match.write(video, seconds, EVERY)
    unaided = errors_m(
        pitchmap.run(video, out, overwrite=True, stages=pitchmap.Stages(detector=in_snapshots_only)), truth, match.pitch
    )
    marks = write_marks(folder / f"{seed}.csv", truth, match.pitch, np.random.default_rng(seed))
    try:
        marked = errors_m(pitchmap.redo(out, landmarks=marks, layout=match.pitch.layout), truth, match.pitch)
    except pitchmap.PitchmapError:
        marked = np.full(len(truth), np.nan)
    print(seed, match.kind, match.pitch.layout, *(_described(own) for own in (unaided, marked)), sep="; ", flush=True)
    return unaided, marked


def ground_figures(folder: Path, seeds: range = SCORED_SEEDS) -> dict[str, float]:
    unaided, marked = zip(*(ground_errors(seed, folder) for seed in seeds), strict=True)
    return {
        "percent of grounds solved with no marks": 100 * np.mean([*map(is_solved, unaided)]),
        "percent of grounds solved with six marks": 100 * np.mean([*map(is_solved, marked)]),
        "grounds accepted over 2 m off": sum(_mean(errors) > 2 for errors in (*unaided, *marked)),
    }


def is_solved(errors: np.ndarray) -> bool:
    return bool(np.isfinite(errors).mean() >= LEAST_WITH_A_CAMERA and _mean(errors) <= 1)


def _mean(errors: np.ndarray) -> float:
    return float(np.nanmean(errors)) if np.isfinite(errors).any() else np.nan


def _described(errors: np.ndarray) -> str:
    return f"{_mean(errors):.2f} m in {np.isfinite(errors).mean():.0%} of the frames"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(ground_figures(Path(scratch), range(*map(int, sys.argv[1:])) if sys.argv[1:] else SCORED_SEEDS))
