from google.protobuf import struct_pb2 as _struct_pb2
from pitchmap.v1 import game_pb2 as _game_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PitchSize(_message.Message):
    __slots__ = ("length", "width", "layout", "markings")
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    MARKINGS_FIELD_NUMBER: _ClassVar[int]
    length: float
    width: float
    layout: str
    markings: _struct_pb2.Struct
    def __init__(self, length: _Optional[float] = ..., width: _Optional[float] = ..., layout: _Optional[str] = ..., markings: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ...) -> None: ...

class Detection(_message.Message):
    __slots__ = ("box", "score", "is_ball", "role_hint", "appearance", "track_id", "x", "y")
    BOX_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    IS_BALL_FIELD_NUMBER: _ClassVar[int]
    ROLE_HINT_FIELD_NUMBER: _ClassVar[int]
    APPEARANCE_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    box: _containers.RepeatedScalarFieldContainer[float]
    score: float
    is_ball: bool
    role_hint: _containers.RepeatedScalarFieldContainer[float]
    appearance: Appearance
    track_id: int
    x: float
    y: float
    def __init__(self, box: _Optional[_Iterable[float]] = ..., score: _Optional[float] = ..., is_ball: _Optional[bool] = ..., role_hint: _Optional[_Iterable[float]] = ..., appearance: _Optional[_Union[Appearance, _Mapping]] = ..., track_id: _Optional[int] = ..., x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...

class Appearance(_message.Message):
    __slots__ = ("team", "reid", "clarity", "facing", "shirt", "readable", "digits", "mirrored")
    TEAM_FIELD_NUMBER: _ClassVar[int]
    REID_FIELD_NUMBER: _ClassVar[int]
    CLARITY_FIELD_NUMBER: _ClassVar[int]
    FACING_FIELD_NUMBER: _ClassVar[int]
    SHIRT_FIELD_NUMBER: _ClassVar[int]
    READABLE_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    MIRRORED_FIELD_NUMBER: _ClassVar[int]
    team: _containers.RepeatedScalarFieldContainer[float]
    reid: _containers.RepeatedScalarFieldContainer[float]
    clarity: float
    facing: _containers.RepeatedScalarFieldContainer[float]
    shirt: _containers.RepeatedScalarFieldContainer[float]
    readable: float
    digits: _containers.RepeatedScalarFieldContainer[float]
    mirrored: float
    def __init__(self, team: _Optional[_Iterable[float]] = ..., reid: _Optional[_Iterable[float]] = ..., clarity: _Optional[float] = ..., facing: _Optional[_Iterable[float]] = ..., shirt: _Optional[_Iterable[float]] = ..., readable: _Optional[float] = ..., digits: _Optional[_Iterable[float]] = ..., mirrored: _Optional[float] = ...) -> None: ...

class Frame(_message.Message):
    __slots__ = ("time", "cut", "camera", "detections")
    TIME_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    DETECTIONS_FIELD_NUMBER: _ClassVar[int]
    time: float
    cut: bool
    camera: _game_pb2.Camera
    detections: _containers.RepeatedCompositeFieldContainer[Detection]
    def __init__(self, time: _Optional[float] = ..., cut: _Optional[bool] = ..., camera: _Optional[_Union[_game_pb2.Camera, _Mapping]] = ..., detections: _Optional[_Iterable[_Union[Detection, _Mapping]]] = ...) -> None: ...

class DetectRequest(_message.Message):
    __slots__ = ("image", "pitch")
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    image: bytes
    pitch: PitchSize
    def __init__(self, image: _Optional[bytes] = ..., pitch: _Optional[_Union[PitchSize, _Mapping]] = ...) -> None: ...

class DetectResponse(_message.Message):
    __slots__ = ("detections",)
    DETECTIONS_FIELD_NUMBER: _ClassVar[int]
    detections: _containers.RepeatedCompositeFieldContainer[Detection]
    def __init__(self, detections: _Optional[_Iterable[_Union[Detection, _Mapping]]] = ...) -> None: ...

class CalibrateRequest(_message.Message):
    __slots__ = ("image", "pitch")
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    image: bytes
    pitch: PitchSize
    def __init__(self, image: _Optional[bytes] = ..., pitch: _Optional[_Union[PitchSize, _Mapping]] = ...) -> None: ...

class CalibrateResponse(_message.Message):
    __slots__ = ("camera", "homography")
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    HOMOGRAPHY_FIELD_NUMBER: _ClassVar[int]
    camera: _game_pb2.Camera
    homography: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, camera: _Optional[_Union[_game_pb2.Camera, _Mapping]] = ..., homography: _Optional[_Iterable[float]] = ...) -> None: ...

class DescribeRequest(_message.Message):
    __slots__ = ("image", "detections")
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    DETECTIONS_FIELD_NUMBER: _ClassVar[int]
    image: bytes
    detections: _containers.RepeatedCompositeFieldContainer[Detection]
    def __init__(self, image: _Optional[bytes] = ..., detections: _Optional[_Iterable[_Union[Detection, _Mapping]]] = ...) -> None: ...

class DescribeResponse(_message.Message):
    __slots__ = ("detections",)
    DETECTIONS_FIELD_NUMBER: _ClassVar[int]
    detections: _containers.RepeatedCompositeFieldContainer[Detection]
    def __init__(self, detections: _Optional[_Iterable[_Union[Detection, _Mapping]]] = ...) -> None: ...

class TrackRequest(_message.Message):
    __slots__ = ("frame", "pitch")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    frame: Frame
    pitch: PitchSize
    def __init__(self, frame: _Optional[_Union[Frame, _Mapping]] = ..., pitch: _Optional[_Union[PitchSize, _Mapping]] = ...) -> None: ...

class TrackResponse(_message.Message):
    __slots__ = ("frame",)
    FRAME_FIELD_NUMBER: _ClassVar[int]
    frame: Frame
    def __init__(self, frame: _Optional[_Union[Frame, _Mapping]] = ...) -> None: ...

class PostprocessRequest(_message.Message):
    __slots__ = ("frame", "pitch")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    PITCH_FIELD_NUMBER: _ClassVar[int]
    frame: Frame
    pitch: PitchSize
    def __init__(self, frame: _Optional[_Union[Frame, _Mapping]] = ..., pitch: _Optional[_Union[PitchSize, _Mapping]] = ...) -> None: ...

class PostprocessResponse(_message.Message):
    __slots__ = ("state",)
    STATE_FIELD_NUMBER: _ClassVar[int]
    state: _game_pb2.GameState
    def __init__(self, state: _Optional[_Union[_game_pb2.GameState, _Mapping]] = ...) -> None: ...
