"""Batches for each step. A GPU is faster than pictures can be made, so it gets several cores' worth, and repeats."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

Sample = dict[str, NDArray[Any]]  # "image", and the targets that the loss needs
Batch = dict[str, Tensor]
MakeBatch = Callable[[np.random.Generator, float], list[Sample]]  # with the share of the run that is done

REPEATS = 3  # of each new batch, on average, where a step has that many: data echoing (Choi et al., 2019)
REMEMBERED = 500  # batches


class _NewBatches(Dataset[list[Batch]]):
    def __init__(self, make: MakeBatch, steps: int, count: int) -> None:
        self._make, self._steps, self._count = make, steps, count

    def __getitem__(self, step: int) -> list[Batch]:
        rng = np.random.default_rng(step)
        made = (self._make(rng, step / self._steps) for _ in range(self._count))
        return [{key: torch.from_numpy(np.stack([s[key] for s in samples])) for key in samples[0]} for samples in made]


def feed(make: MakeBatch, first_step: int, steps: int, batches: int, device: torch.device) -> Iterator[Batch]:
    """For each step, so many `batches` joined into one."""
    is_shared_out = batches > 1 and device.type == "cuda"
    new_count, recent = -(-batches // (REPEATS + 1)), deque[Batch](maxlen=REMEMBERED * (batches > 1))
    loader = DataLoader(
        _NewBatches(make, steps, new_count),
        batch_size=None,
        sampler=range(first_step, steps),
        num_workers=max(cv2.getNumberOfCPUs() - 2, 1) if is_shared_out else 0,
        pin_memory=is_shared_out,
        multiprocessing_context="fork" if is_shared_out and sys.platform == "linux" else None,  # they share the frames
        worker_init_fn=_keep_to_one_core,
    )
    rng = np.random.default_rng(first_step)
    for made in loader:
        parts = [{key: values.to(device, non_blocking=True) for key, values in batch.items()} for batch in made]
        recent.extend(parts)
        parts += [recent[rng.integers(len(recent))] for _ in range(batches - new_count)]
        yield {key: torch.cat([part[key] for part in parts]) for key in parts[0]}


def _keep_to_one_core(worker: int) -> None:
    cv2.setNumThreads(0)
