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


@dataclass(frozen=True, eq=False)
class Rows:
    """Parallel arrays with one row per item."""

    def __post_init__(self) -> None:
        lengths = {name: len(column) for name, column in self.columns().items()}
        if len(set(lengths.values())) > 1:
            raise ValueError(f"{type(self).__name__} needs columns of one length, got {lengths}")

    def columns(self) -> dict[str, NDArray[Any]]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def __getitem__(self, rows: Ints | Bools | slice) -> Self:
        return type(self)(**{name: column[rows] for name, column in self.columns().items()})

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        names = [field.name for field in fields(cls)]
        return cls(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in names})


def group_rows(keys: Ints) -> dict[int, Ints]:
    """The rows that hold each key, keys ascending and rows in their original order."""
    order = np.argsort(keys, kind="stable")
    unique, starts = np.unique(keys[order], return_index=True)
    return dict(zip(unique.tolist(), np.split(order, starts[1:]), strict=False))


def unit(vectors: Floats) -> Floats:
    """Vectors of length one along the last axis. Zero vectors stay zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def likeliest_labels(log_likelihood: Floats, switch_cost: Floats | float) -> Ints:
    """Viterbi's path through (steps, labels) scores, when each change of label has a cost, which may be per step."""
    best = np.zeros(log_likelihood.shape[1])
    came_from = np.zeros(log_likelihood.shape, int)
    labels = np.arange(len(best))
    for step, (scores, cost) in enumerate(
        zip(log_likelihood, np.broadcast_to(switch_cost, len(log_likelihood)), strict=True)
    ):
        leader = best.argmax()
        came_from[step] = np.where(best >= best[leader] - cost, labels, leader)
        best = np.maximum(best, best[leader] - cost) + scores
    path = np.full(len(log_likelihood), best.argmax())
    for step in range(len(path) - 1, 0, -1):
        path[step - 1] = came_from[step, path[step]]
    return path
