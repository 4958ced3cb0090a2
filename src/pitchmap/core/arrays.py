"""Array type names, and the base of records that hold one row per item."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Image = NDArray[Any]  # uint8 unless stated: (height, width, 3) in RGB order, or (height, width)


_COLUMN_NAMES: dict[type, tuple[str, ...]] = {}  # asking a dataclass is slow
ROWS_AT_ONCE = 100_000  # of a match's table, where a copy of all would take too much memory
UNSET: Any = None  # the default of a column that its table fills in


@dataclass(frozen=True, eq=False)
class Rows:
    """Parallel arrays with one row per item."""

    def __post_init__(self) -> None:
        if len({len(getattr(self, name)) for name in _column_names(type(self))}) > 1:
            lengths = {name: len(column) for name, column in self.columns().items()}
            raise ValueError(f"{type(self).__name__} needs columns of one length, got {lengths}")

    def _fill_unset(self, **values: Any) -> None:
        """Each column that was left out gets its value here in every row."""
        for name, value in values.items():
            if getattr(self, name) is None:
                object.__setattr__(self, name, np.full((len(self), *np.shape(value)), value))

    def columns(self) -> dict[str, NDArray[Any]]:
        return {name: getattr(self, name) for name in _column_names(type(self))}

    def __len__(self) -> int:
        return len(getattr(self, _column_names(type(self))[0]))

    def __getitem__(self, rows: Ints | Bools | slice) -> Self:
        return type(self)(**{name: getattr(self, name)[rows] for name in _column_names(type(self))})

    def cut_down_to(self, rows: Ints | Bools) -> Self:
        """As `self[rows]`, but in its own memory, which spoils it. For a match's largest tables."""
        # Under a mask rows only move forward, so a few can go at a time.
        chosen, at_once = (np.flatnonzero(rows), ROWS_AT_ONCE) if rows.dtype == bool else (rows, len(rows) + 1)
        kept = self[: len(chosen)]
        for name, column in self.columns().items():
            for first in range(0, len(chosen), at_once):
                getattr(kept, name)[first : first + at_once] = column[chosen[first : first + at_once]]
        return kept

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        names = _column_names(cls)
        parts = [part for part in parts if len(part)] or parts[:1]  # an empty table may not know its columns' widths
        return cls(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in names})


def _column_names(table: type[Rows]) -> tuple[str, ...]:
    if table not in _COLUMN_NAMES:
        _COLUMN_NAMES[table] = tuple(field.name for field in fields(table))
    return _COLUMN_NAMES[table]


def group_rows(keys: Ints) -> dict[int, Ints]:
    """The rows that hold each key, keys ascending and rows in their original order."""
    order = np.argsort(keys, kind="stable")
    unique, starts = np.unique(keys[order], return_index=True)
    return dict(zip(unique.tolist(), np.split(order, starts[1:]), strict=False))


def unit(vectors: Floats) -> Floats:
    """Vectors of length one along the last axis. Zero vectors stay zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def mahalanobis(offset: Floats, covariance: Floats) -> tuple[Floats, Floats]:
    """Squared distances of (..., 2) offsets, and the log of each Gaussian's area in square metres."""
    xx, xy, yy = covariance[..., 0, 0], covariance[..., 0, 1], covariance[..., 1, 1]
    x, y = offset[..., 0], offset[..., 1]
    determinant = xx * yy - xy * xy
    return (yy * x * x - 2 * xy * x * y + xx * y * y) / determinant, np.log(2 * np.pi * np.sqrt(determinant))


def limited(vectors: Floats, longest: float) -> Floats:
    """Shortened where they are longer."""
    return unit(vectors) * np.minimum(np.linalg.norm(vectors, axis=-1, keepdims=True), longest)


def runs(chosen: Bools) -> list[list[int]]:
    """The first and the end of each stretch that is true."""
    return np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2).tolist()


def resampled(at: Floats | Ints, known: Floats | Ints, values: Floats) -> Floats:
    """Each column of (len(known), n) values, along straight lines."""
    return np.column_stack([np.interp(at, known, column) for column in values.T])
