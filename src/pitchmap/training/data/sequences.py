"""Tracked clips: SoccerNet's game-state and tracking sequences, and pitchmap's own results."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.analysis.corrected import load
from pitchmap.core.arrays import Floats, Image, Ints, Rows
from pitchmap.detector.mot import read_mot
from pitchmap.geometry.boxes import from_sizes
from pitchmap.geometry.camera import PAN
from pitchmap.result.names import MATCH_FILE
from pitchmap.result.result import Result
from pitchmap.video.images import frame_files
from pitchmap.video.soccernet import LABELS_FILE, described_tracks, shirt_number, tracking_facts
from pitchmap.video.source import open_source


@dataclass(frozen=True)
class Who:
    role: str
    team: str | None
    number: int | None


@dataclass(frozen=True, eq=False)
class TrackedBoxes(Rows):
    frame: Ints
    track: Ints
    box: Floats
    ground: Floats  # (n, 2) on the pitch; NaN if not known
    pan: Floats  # of the camera; NaN if not known


@dataclass(frozen=True, eq=False)
class Sequence:
    source: Path
    match: str
    frame_rate: float
    boxes: TrackedBoxes
    who: dict[int, Who]
    model_labelled: bool = False  # its boxes miss athletes, and its numbers may be wrong

    def images(self, frames: set[int]) -> Iterator[tuple[int, Path | Image]]:
        opened = open_source(self.source)
        if opened.path.is_dir():
            return ((index, file) for index, file in enumerate(frame_files(opened.path)) if index in frames)
        return ((index, frame.image(opened.size)) for index, frame in enumerate(opened.frames()) if index in frames)


def read_sequences(folder: Path) -> Iterator[Sequence]:
    """From the folders inside one set."""
    for clip in sorted(folder.glob("*/")):
        if (clip / LABELS_FILE).exists():
            yield _game_state(clip)
        elif (clip / "gameinfo.ini").exists():
            yield _tracking(clip)
        elif (clip / MATCH_FILE).exists():
            yield result_sequence(load(clip), clip.name)


def _game_state(clip: Path) -> Sequence:
    labels = json.loads((clip / LABELS_FILE).read_bytes())
    objects = [entry for entry in labels["annotations"] if entry["supercategory"] == "object"]
    keys = [f"{axis}_bottom_{place}" for place in ("left", "middle", "right") for axis in "xy"]
    ground = np.array([[(entry.get("bbox_pitch") or {}).get(key, np.nan) for key in keys] for entry in objects], float)
    rightward = (ground[:, 4:] - ground[:, :2]) @ (1, 1j)
    boxes = TrackedBoxes(
        np.array([int(entry["image_id"][-6:]) - 1 for entry in objects]),
        np.array([entry["track_id"] for entry in objects]),
        from_sizes(np.array([[entry["bbox_image"][key] for key in "xywh"] for entry in objects], float)),
        ground[:, 2:4],
        np.where(rightward == 0, np.nan, np.angle(rightward)),
    )
    who = {
        e["track_id"]: Who(a["role"], a["team"], shirt_number(a["jersey"])) for e in objects if (a := e["attributes"])
    }
    return Sequence(
        clip, str(labels["info"].get("game_id", clip.name)), float(labels["info"]["frame_rate"]), boxes, who
    )


def _tracking(clip: Path) -> Sequence:
    facts, who = tracking_facts(clip), {}
    for track, text in described_tracks(clip).items():
        kind, _, number = text.partition(";")
        role, *team = kind.split()
        who[track] = Who(role.removesuffix("s"), team[-1] if team else None, shirt_number(number))
    rows = read_mot((clip / "gt" / "gt.txt").read_bytes(), clip)
    unknown = np.full((len(rows), 2), np.nan)
    boxes = TrackedBoxes(rows.frame, rows.track, rows.box, unknown, unknown[:, 0])
    return Sequence(clip, facts.get("gameid", clip.name), float(facts.get("framerate", 25)), boxes, who)


def result_sequence(result: Result, match: str) -> Sequence:
    sure = result.positions[result.positions.score > 0.5]
    boxes = TrackedBoxes(sure.frame, sure.track_id, sure.box, sure.xy, result.cameras.parameters[sure.frame, PAN])
    who = {identity.track_id: Who(identity.role, identity.team, None) for identity in result.match.identities}
    return Sequence(Path(result.source.path), match, result.source.frame_rate, boxes, who, model_labelled=True)
