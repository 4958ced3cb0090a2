"""Pitch points that a user marked, for cameras that the network cannot solve."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from pitchmap.calibration.fit import Constraints, Estimate, normal_equations
from pitchmap.calibration.paint import Paint
from pitchmap.calibration.resection import UNKNOWN, camera_through
from pitchmap.calibration.snap import snap, support
from pitchmap.core.arrays import Floats
from pitchmap.core.errors import PitchmapError
from pitchmap.core.spreadsheets import read_rows
from pitchmap.core.thresholds import CameraThresholds
from pitchmap.geometry.camera import DISTORTION, Camera, Size
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.state.guidance import Marks

CLICK_SPREAD_PX = 2.0


@dataclass(frozen=True, eq=False)
class Landmarks:
    frame: int
    camera: Camera  # for the source's pixels
    pixel: Floats
    xy: Floats

    def estimate(self, paint: Paint, size: Size, pitch: Pitch, thresholds: CameraThresholds) -> Estimate:
        """At the working size, moved onto the paint if enough of it lies near its lines."""
        camera = self.camera.resized(size)
        marked = Constraints.at_points(self.pixel * size[0] / self.camera.size[0], self.xy, CLICK_SPREAD_PX)
        deviations = np.where(np.arange(len(UNKNOWN)) == DISTORTION, 0.1, UNKNOWN)
        prior = Estimate(camera, normal_equations(camera, marked)[0] + Estimate.around(camera, deviations).information)
        snapped = snap(camera, paint, pitch, prior, (10.0, 6.0, 3.0))
        return snapped if support(snapped.camera, paint, pitch, thresholds)[0].is_painted else prior


def read_marks(path: Path, size: Size) -> Marks:
    """From a table with the columns name, x, y and, unless it is the first frame, frame."""
    marked: dict[str, tuple[float, float]] = {}
    frames: dict[str, int] = {}
    for place, row in read_rows(path, {"name", "x", "y"}):
        name = re.sub(r"[\s-]+", "_", row["name"].lower())
        if name not in STANDARD_PITCH.keypoints:
            near = get_close_matches(name, STANDARD_PITCH.keypoints, 1)
            raise PitchmapError(
                f"{place}: {row['name']!r} is not a pitch point" + "".join(f"; is it {n}?" for n in near)
            )
        x, y = (_number(row[axis], place, limit) for axis, limit in zip("xy", size, strict=True))
        if marked.setdefault(name, (x, y)) != (x, y):
            raise PitchmapError(f"{place}: {name} is given twice")
        if row.get("frame"):
            frames[name] = round(_number(row["frame"], place, 1e7))
    first = min(frames.values(), default=0)
    if len(set(frames.values())) > 1 and len(frames) < len(marked):
        raise PitchmapError(f"{path}: the points are in several frames, so {min(marked.keys() - frames)} needs one too")
    return Marks(frame=first, points=marked, frames={name: own for name, own in frames.items() if own != first})


def require_enough(marks: Marks, pitch: Pitch, name: object) -> None:
    if unknown := set(marks.points) - set(pitch.keypoints):
        raise PitchmapError(f"{name}: {min(unknown)!r} is not a point of this pitch")
    xy = np.array([pitch.keypoints[own] for own in marks.points])
    if len(xy) < 4 or any(np.linalg.matrix_rank(np.diff(np.delete(xy, i, 0), axis=0), 0.5) < 2 for i in range(len(xy))):
        raise PitchmapError(f"{name}: a camera needs four points, no three of them in one line")


def fit_landmarks(
    marks: Marks, size: Size, pitch: Pitch, thresholds: CameraThresholds, name: object = "the landmarks"
) -> Landmarks:
    """A pinhole camera for one frame."""
    require_enough(marks, pitch, name)
    if not marks.in_one_frame:
        raise PitchmapError(f"{name}: here all points must be in one frame")
    marked = marks.points
    pixel, xy = np.array(list(marked.values())), np.array([pitch.keypoints[name] for name in marked])
    camera = camera_through(pixel, xy, size)
    misfit = np.nan_to_num(np.linalg.norm(camera.to_pixels(xy) - pixel, axis=1), nan=np.inf)
    if misfit.max() > thresholds.most_landmark_misfit * size[0]:
        raise PitchmapError(
            f"{name}: no camera fits these points; check {list(marked)[misfit.argmax()]} first, and --pitch"
        )
    return Landmarks(marks.frame, camera, pixel, xy)


def _number(text: str, place: str, limit: float) -> float:
    if re.fullmatch(r"[1-9][.,]\d{3}", text):
        raise PitchmapError(f"{place}: {text} could be thousands or decimals; write it as a whole number")
    if not re.fullmatch(r"\d+([.,]\d*)?([eE][+-]?\d+)?", text) or float(text.replace(",", ".")) > limit:
        raise PitchmapError(f"{place}: {text!r} is not a number from 0 to {limit:.0f}")
    return float(text.replace(",", "."))
