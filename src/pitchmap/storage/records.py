"""The state of pitchmap's own objects as data: JSON, followed by the bytes of their arrays.

Unlike unpickling, reading it calls nothing that it names. It makes plain containers, arrays of numbers, and
instances of the pitchmap classes that are already imported, whose attributes it sets.
"""

import json
import sys
from collections import defaultdict, deque
from enum import Enum
from typing import Any

import numpy as np
from pydantic import BaseModel

LENGTH_BYTES = 8
PLAIN = type(None), bool, int, float, str
COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}
FACTORIES: dict[str, Any] = {kind.__name__: kind for kind in (list, set, dict, int, float)}


def to_bytes(value: object) -> bytes:
    writer = _Writer()
    header = json.dumps(writer.node(value), separators=(",", ":")).encode()
    return b"".join([len(header).to_bytes(LENGTH_BYTES), header, writer.arrays])


def from_bytes(content: bytes) -> Any:
    end = LENGTH_BYTES + int.from_bytes(content[:LENGTH_BYTES])
    return _Reader(memoryview(content)[end:]).value(json.loads(content[LENGTH_BYTES:end]))


class _Writer:
    """A node is a plain value, or its kind, its number and its content. What two objects share is written once."""

    def __init__(self) -> None:
        self.arrays = bytearray()
        self._numbers: dict[int, tuple[int, object]] = {}  # holding an object keeps its id from being used again

    def node(self, value: Any) -> Any:
        if type(value) in PLAIN:
            return value
        if id(value) in self._numbers:
            return ["same", self._numbers[id(value)][0]]
        number = len(self._numbers)
        self._numbers[id(value)] = number, value
        kind, *content = self._content(value)
        return [kind, number, *content]

    def _content(self, value: Any) -> list[Any]:
        kind = type(value)
        if isinstance(value, np.ndarray | np.generic) and not value.dtype.hasobject:
            start = len(self.arrays)
            self.arrays += value.tobytes()
            return ["array", value.dtype.str, value.shape, start, isinstance(value, np.generic)]
        if kind in COLLECTIONS.values():
            return [kind.__name__, self._nodes(value)]
        if kind is deque:
            return ["deque", self._nodes(value), value.maxlen]
        if kind is dict or (kind is defaultdict and value.default_factory in FACTORIES.values()):
            factory = value.default_factory.__name__ if kind is defaultdict else None
            return ["dict", self._nodes(value), self._nodes(value.values()), factory]
        name = f"{kind.__module__}:{kind.__qualname__}"
        _own_class(name)
        if isinstance(value, Enum):
            return ["enum", name, value.value]
        if isinstance(value, BaseModel):
            return ["model", name, value.model_dump_json()]
        if isinstance(value, tuple):
            return ["named", name, self._nodes(value)]
        return ["object", name, {attribute: self.node(one) for attribute, one in vars(value).items()}]

    def _nodes(self, values: Any) -> list[Any]:
        return [*map(self.node, values)]


class _Reader:
    def __init__(self, arrays: memoryview) -> None:
        self._arrays, self._made = arrays, dict[int, Any]()

    def value(self, node: Any) -> Any:
        if not isinstance(node, list):
            return node
        kind, number, *content = node
        if kind != "same":
            self._made[number] = self._make(kind, number, content)
        return self._made[number]

    def _make(self, kind: str, number: int, content: list[Any]) -> Any:
        node: list[Any] = [kind, *content]
        match node:
            case "array", dtype, shape, start, is_scalar:
                array = np.frombuffer(self._arrays, dtype, int(np.prod(shape)), start).reshape(shape).copy()
                return array[()] if is_scalar else array
            case _, items if kind in COLLECTIONS:
                return COLLECTIONS[kind](map(self.value, items))
            case "deque", items, longest:
                return deque(map(self.value, items), longest)
            case "dict", keys, values, factory:
                pairs = zip([*map(self.value, keys)], map(self.value, values), strict=True)
                return defaultdict(FACTORIES[factory], pairs) if factory else dict(pairs)
            case "enum", name, value:
                return _own_class(name, Enum)(value)
            case "model", name, text:
                return _own_class(name, BaseModel).model_validate_json(text)
            case "named", name, items:
                return tuple.__new__(_own_class(name, tuple), map(self.value, items))
            case "object", name, attributes:
                made = self._made[number] = object.__new__(_own_class(name))  # its parts may refer back to it
                vars(made).update({attribute: self.value(one) for attribute, one in attributes.items()})
                return made
        raise ValueError(f"a record cannot hold a {kind!r}")


def _own_class(name: str, base: type = object) -> Any:
    module, _, own_name = name.partition(":")
    found = getattr(sys.modules.get(module), own_name, None)
    if not (isinstance(found, type) and found.__module__.startswith("pitchmap.") and issubclass(found, base)):
        raise ValueError(f"a record cannot hold a {name}")
    return found
