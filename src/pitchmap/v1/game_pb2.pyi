from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Camera(_message.Message):
    __slots__ = ("x", "y", "z", "pan_deg", "tilt_deg", "roll_deg", "focal_px", "distortion", "width", "height", "left", "top")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    PAN_DEG_FIELD_NUMBER: _ClassVar[int]
    TILT_DEG_FIELD_NUMBER: _ClassVar[int]
    ROLL_DEG_FIELD_NUMBER: _ClassVar[int]
    FOCAL_PX_FIELD_NUMBER: _ClassVar[int]
    DISTORTION_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    z: float
    pan_deg: float
    tilt_deg: float
    roll_deg: float
    focal_px: float
    distortion: float
    width: int
    height: int
    left: int
    top: int
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ..., pan_deg: _Optional[float] = ..., tilt_deg: _Optional[float] = ..., roll_deg: _Optional[float] = ..., focal_px: _Optional[float] = ..., distortion: _Optional[float] = ..., width: _Optional[int] = ..., height: _Optional[int] = ..., left: _Optional[int] = ..., top: _Optional[int] = ...) -> None: ...

class Athlete(_message.Message):
    __slots__ = ("track_id", "role", "team", "side", "number", "x", "y", "box")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    BOX_FIELD_NUMBER: _ClassVar[int]
    track_id: int
    role: str
    team: str
    side: str
    number: int
    x: float
    y: float
    box: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, track_id: _Optional[int] = ..., role: _Optional[str] = ..., team: _Optional[str] = ..., side: _Optional[str] = ..., number: _Optional[int] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., box: _Optional[_Iterable[float]] = ...) -> None: ...

class Ball(_message.Message):
    __slots__ = ("x", "y", "z", "state", "error_m", "box")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    Z_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    ERROR_M_FIELD_NUMBER: _ClassVar[int]
    BOX_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    z: float
    state: str
    error_m: float
    box: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ..., z: _Optional[float] = ..., state: _Optional[str] = ..., error_m: _Optional[float] = ..., box: _Optional[_Iterable[float]] = ...) -> None: ...

class GameState(_message.Message):
    __slots__ = ("frame", "time", "camera", "athletes", "ball")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    ATHLETES_FIELD_NUMBER: _ClassVar[int]
    BALL_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time: float
    camera: Camera
    athletes: _containers.RepeatedCompositeFieldContainer[Athlete]
    ball: Ball
    def __init__(self, frame: _Optional[int] = ..., time: _Optional[float] = ..., camera: _Optional[_Union[Camera, _Mapping]] = ..., athletes: _Optional[_Iterable[_Union[Athlete, _Mapping]]] = ..., ball: _Optional[_Union[Ball, _Mapping]] = ...) -> None: ...
