"""Reading SoccerNet Game State labels and predictions. A half's run to gigabytes, so they are read in batches."""

import logging
from functools import lru_cache
from typing import IO

import msgspec
import numpy as np

from pitchmap.core.errors import PitchmapError
from pitchmap.core.json_arrays import array_batches
from pitchmap.geometry.boxes import from_sizes
from pitchmap.outputs.evaluation.objects import (
    GOALKEEPER,
    NO_JERSEY,
    PLAYER,
    ROLES,
    SIDE_NAMES,
    Annotations,
    Objects,
    span_of,
)
from pitchmap.video.soccernet import NO_SEQUENCE

log = logging.getLogger(__name__)

FRAME_DIGITS = 6
NOT_TEXT = -2  # a jersey that is an integer matches no label, as in the official evaluator


class _Box(msgspec.Struct, gc=False):
    x: float
    y: float
    w: float
    h: float


class _Ground(msgspec.Struct, gc=False):
    x_bottom_middle: float
    y_bottom_middle: float


class _Attributes(msgspec.Struct, frozen=True, gc=False):
    role: str | None = None
    team: str | None = None
    jersey: str | int | float | None = None


class _Entry(msgspec.Struct, gc=False):
    image_id: str
    supercategory: str
    track_id: int | float = -1
    attributes: _Attributes | None = None
    bbox_image: _Box | None = None
    bbox_pitch: _Ground | None = None


class _Image(msgspec.Struct, gc=False):
    image_id: str
    has_labeled_person: bool
    has_labeled_pitch: bool
    has_labeled_camera: bool
    height: int = 1080


def read_game_state(file: IO[bytes], name: str, is_labels: bool) -> Annotations:
    wanted, kind = ("annotations", "label") if is_labels else ("predictions", "predictions")
    parts, images, prefixes = list[Objects](), list[_Image](), set[str]()
    try:
        for key, batch in array_batches(file):
            if key == "images" and is_labels:
                images += msgspec.json.decode(batch, type=list[_Image])
            elif key == wanted:
                entries = [
                    one for one in msgspec.json.decode(batch, type=list[_Entry]) if one.supercategory == "object"
                ]
                prefixes |= {image_id[:-FRAME_DIGITS] for image_id in {entry.image_id for entry in entries}}
                parts.append(_objects(entries))
        if not parts or (is_labels and not images):
            raise ValueError(f"it has no {'images' if parts else wanted}")
        scored = [one for one in images if one.has_labeled_person and one.has_labeled_pitch and one.has_labeled_camera]
        labelled = np.unique([_frame(image.image_id) for image in scored]).astype(int)
    except (ValueError, OverflowError, RecursionError, msgspec.DecodeError) as error:
        raise PitchmapError(f"{name} is not a SoccerNet Game State {kind} file: {error}") from error
    objects, prefixes = Objects.concatenate(parts), prefixes | {image.image_id[:-FRAME_DIGITS] for image in images}
    if len(prefixes) > 1:
        raise PitchmapError(f"{name} mixes the image ids of sequences {' and '.join(sorted(prefixes)[:2])}")
    if (objects.jersey == NOT_TEXT).any():
        log.warning("%s has jersey numbers that are not strings, and the official evaluator takes those as wrong", name)
    frames, height = (labelled, images[0].height) if is_labels else (span_of(objects.frame), 1080)
    return Annotations(name, objects, frames, prefix=min(prefixes, default=NO_SEQUENCE), picture_height=height)


def _frame(image_id: str) -> int:
    return int(image_id[-FRAME_DIGITS:]) - 1


@lru_cache(4096)
def _codes(attributes: _Attributes | None) -> tuple[int, int, int]:
    if attributes is None or attributes.role not in ROLES:
        raise ValueError(f"an object's role must be one of {', '.join(ROLES)}")
    role, jersey = ROLES.index(attributes.role), attributes.jersey
    if role <= GOALKEEPER and attributes.team not in SIDE_NAMES:
        raise ValueError(f"a team must be left, right or null, not {attributes.team!r}")
    number = NO_JERSEY if jersey is None or role != PLAYER else int(jersey) if isinstance(jersey, str) else NOT_TEXT
    return role, SIDE_NAMES.index(attributes.team) if role <= GOALKEEPER else 0, number


def _objects(entries: list[_Entry]) -> Objects:
    no_box, nowhere = (np.nan,) * 4, (np.nan,) * 2
    boxes = [(b.x, b.y, b.w, b.h) if (b := entry.bbox_image) else no_box for entry in entries]
    places = [(g.x_bottom_middle, g.y_bottom_middle) if (g := entry.bbox_pitch) else nowhere for entry in entries]
    return Objects(
        np.array([_frame(entry.image_id) for entry in entries], np.int32),
        np.array([entry.track_id for entry in entries], np.int64),
        from_sizes(np.array(boxes, np.float32).reshape(-1, 4)),
        np.array(places, float).reshape(-1, 2),
        *np.array([_codes(entry.attributes) for entry in entries], np.int16).reshape(-1, 3).T,
    )
