"""Tracked clips: SoccerNet's game-state and tracking sequences, and pitchmap's own results."""

import configparser
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.arrays import Floats, Image, Ints, Rows
from pitchmap.geometry.camera import PAN
from pitchmap.ingest.images import frame_files
from pitchmap.ingest.soccernet import LABELS_FILE
from pitchmap.ingest.source import open_source
from pitchmap.result.folder import MATCH_FILE, load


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
            yield _result(clip)


def _number(text: str | None) -> int | None:
    """SoccerNet gives a letter where it never saw the number."""
    return int(text) if text and text.strip().isdigit() and 0 < int(text) < 100 else None


def _corners(box: Floats) -> Floats:
    return np.hstack([box[:, :2], box[:, :2] + box[:, 2:]])


def _game_state(clip: Path) -> Sequence:
    labels = json.loads((clip / LABELS_FILE).read_bytes())
    objects = [entry for entry in labels["annotations"] if entry["supercategory"] == "object"]
    keys = [f"{axis}_bottom_{place}" for place in ("left", "middle", "right") for axis in "xy"]
    ground = np.array([[(entry.get("bbox_pitch") or {}).get(key, np.nan) for key in keys] for entry in objects], float)
    rightward = (ground[:, 4:] - ground[:, :2]) @ (1, 1j)
    boxes = TrackedBoxes(
        np.array([int(entry["image_id"][-6:]) - 1 for entry in objects]),
        np.array([entry["track_id"] for entry in objects]),
        _corners(np.array([[entry["bbox_image"][key] for key in "xywh"] for entry in objects], float)),
        ground[:, 2:4],
        np.where(rightward == 0, np.nan, np.angle(rightward)),
    )
    who = {e["track_id"]: Who(a["role"], a["team"], _number(a["jersey"])) for e in objects if (a := e["attributes"])}
    return Sequence(
        clip, str(labels["info"].get("game_id", clip.name)), float(labels["info"]["frame_rate"]), boxes, who
    )


def _tracking(clip: Path) -> Sequence:
    """Each track is described as in "player team left;10" or "referee;main"."""
    info = configparser.ConfigParser(strict=False, interpolation=None)
    info.read([clip / "seqinfo.ini", clip / "gameinfo.ini"], encoding="utf-8")
    facts, who = info["Sequence"], {}
    for key in (key for key in facts if key.startswith("trackletid_")):
        kind, _, number = facts[key].partition(";")
        role, *team = kind.split()
        who[int(key.split("_")[1])] = Who(role.removesuffix("s"), team[-1] if team else None, _number(number))
    rows = np.loadtxt(clip / "gt" / "gt.txt", delimiter=",", ndmin=2)
    unknown = np.full((len(rows), 2), np.nan)
    boxes = TrackedBoxes(
        rows[:, 0].astype(int) - 1, rows[:, 1].astype(int), _corners(rows[:, 2:6]), unknown, unknown[:, 0]
    )
    return Sequence(clip, facts.get("gameid", clip.name), facts.getfloat("framerate", 25.0), boxes, who)


def _result(clip: Path) -> Sequence:
    result = load(clip)
    sure = result.positions[result.positions.score > 0.5]
    boxes = TrackedBoxes(sure.frame, sure.track_id, sure.box, sure.xy, result.cameras.parameters[sure.frame, PAN])
    who = {identity.track_id: Who(identity.role, identity.team, None) for identity in result.match.identities}
    return Sequence(Path(result.source.path), clip.name, result.source.frame_rate, boxes, who, model_labelled=True)
