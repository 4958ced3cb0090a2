"""The stage RPCs' messages as the library's records, checked on the way in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct

from pitchmap.core.arrays import Rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import extents
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.layouts import pitch_of
from pitchmap.geometry.pitch import Pitch
from pitchmap.remote.messages import camera_of
from pitchmap.state.athletes import Appearance
from pitchmap.v1 import stages_pb2 as api
from pitchmap.video.images import LARGEST_SIDE, image_from_bytes
from pitchmap.video.picture import Picture

MOST_DETECTIONS = 200


def picture_of(image: bytes) -> Picture:
    return Picture.of(image_from_bytes(image, "the image"))


def settings_of(pitch: api.PitchSize) -> Settings:
    given = {"pitch_length": pitch.length, "pitch_width": pitch.width, "layout": pitch.layout}
    given |= {"markings": values_of(pitch.markings, "markings")}
    return Settings.checked({name: value for name, value in given.items() if value})


def values_of(message: Struct, name: str) -> Any:
    try:
        return MessageToDict(message)
    except ValueError as error:
        raise PitchmapError(f"{name}: {error}") from None


def row_fields(table: Rows) -> list[dict[str, Any]]:
    """A message's fields for each row; they have the columns' names."""
    columns = {n: (c.reshape(len(c), -1) if c.ndim > 2 and len(c) else c).tolist() for n, c in table.columns().items()}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def detections_of(messages: Sequence[api.Detection]) -> Detections:
    if len(messages) > MOST_DETECTIONS:
        raise PitchmapError(f"a frame can have {MOST_DETECTIONS} detections, not {len(messages)}")
    for message in messages:
        message.role_hint[:] = message.role_hint or [1 / 3] * 3
    found = _table(messages, Detections.none())
    if (extents(found.box) <= 0).any() or (found.box < 0).any() or (found.box > LARGEST_SIDE).any():
        raise PitchmapError("a box is left, top, right and bottom, inside the picture")
    return found


def _table[Table: Rows](messages: Sequence[Any], empty: Table) -> Table:
    columns = {}
    for name, template in empty.columns().items():
        shape = len(messages), *template.shape[1:]
        try:
            values = np.array([getattr(message, name) for message in messages], template.dtype)
            columns[name] = np.asarray_chkfinite(values).reshape(shape)
        except ValueError:
            raise PitchmapError(
                f"each detection needs a {name} of {np.prod(shape[1:], dtype=int)} finite values"
            ) from None
    return type(empty)(**columns)


@dataclass(frozen=True, eq=False)
class GivenFrame:
    message: api.Frame
    pitch: Pitch
    camera: Camera | None
    found: Detections
    appearance: Appearance


def given_frames(requests: Iterable[api.TrackRequest | api.PostprocessRequest]) -> Iterator[GivenFrame]:
    last_time, pitch = -1e-9, None
    for index, request in enumerate(requests):
        frame, pitch = request.frame, pitch or pitch_of(settings_of(request.pitch))
        if not last_time < frame.time < 1e6:
            raise PitchmapError(f"frame {index}: times must rise, from 0 to 1000000")
        last_time, camera, found = frame.time, camera_of(frame.camera), detections_of(frame.detections)
        appearance = _table([detection.appearance for detection in frame.detections], Appearance.blank(0))
        yield GivenFrame(frame, pitch, camera, found, appearance)
