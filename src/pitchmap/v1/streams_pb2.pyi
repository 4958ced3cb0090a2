from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Work(_message.Message):
    __slots__ = ("job_id", "index", "input", "span", "piece")
    JOB_ID_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    SPAN_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    job_id: str
    index: int
    input: int
    span: Span
    piece: Piece
    def __init__(self, job_id: _Optional[str] = ..., index: _Optional[int] = ..., input: _Optional[int] = ..., span: _Optional[_Union[Span, _Mapping]] = ..., piece: _Optional[_Union[Piece, _Mapping]] = ...) -> None: ...

class Span(_message.Message):
    __slots__ = ("key", "after", "until", "earlier", "spare")
    KEY_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    UNTIL_FIELD_NUMBER: _ClassVar[int]
    EARLIER_FIELD_NUMBER: _ClassVar[int]
    SPARE_FIELD_NUMBER: _ClassVar[int]
    key: float
    after: float
    until: float
    earlier: _containers.RepeatedScalarFieldContainer[float]
    spare: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, key: _Optional[float] = ..., after: _Optional[float] = ..., until: _Optional[float] = ..., earlier: _Optional[_Iterable[float]] = ..., spare: _Optional[_Iterable[float]] = ...) -> None: ...

class Piece(_message.Message):
    __slots__ = ("picture_times", "frame_times")
    PICTURE_TIMES_FIELD_NUMBER: _ClassVar[int]
    FRAME_TIMES_FIELD_NUMBER: _ClassVar[int]
    picture_times: _containers.RepeatedScalarFieldContainer[float]
    frame_times: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, picture_times: _Optional[_Iterable[float]] = ..., frame_times: _Optional[_Iterable[float]] = ...) -> None: ...
