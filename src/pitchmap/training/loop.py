"""A resumable training loop, shared by all networks."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from pitchmap.training.feed import Batch, Sample, feed

log = logging.getLogger(__name__)

WARM_UP_STEPS = 100
DECAY_SHARE = 0.4
CHECKPOINT_STEPS = 200


class TrainingTask(Protocol):
    """One network's training data and loss."""

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]: ...

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]: ...


def learning_rate_factor(step: int, steps: int) -> float:
    """Warm up, hold, then decay: a run can be resumed with more steps while it holds."""
    return min((step + 1) / WARM_UP_STEPS, 1.0, (steps - step) / (DECAY_SHARE * steps) + 0.01)


def lower_precision(device: torch.device) -> torch.autocast:
    has_bfloat16 = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16)


def fit(
    model: nn.Module,
    task: TrainingTask,
    steps: int,
    learning_rate: float,
    checkpoint: Path,
    compiled: bool = False,
    batches: int = 1,
) -> nn.Module:
    """Train up to `steps`, from the checkpoint if it exists. Returns the moving average of the weights."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    optimiser = torch.optim.AdamW(
        [
            {"params": [p for p in model.parameters() if p.ndim > 1], "weight_decay": 0.03},
            {"params": [p for p in model.parameters() if p.ndim <= 1], "weight_decay": 0.0},
        ],
        betas=(0.9, 0.99),
        fused=True,
    )
    parts: dict[str, Any] = {"model": model, "average": average.module, "optimiser": optimiser}
    first_step = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        first_step = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    def measure(batch: Batch) -> dict[str, Tensor]:
        with lower_precision(device):
            outputs = model(batch["image"])
        return task.losses(tuple(output.float() for output in outputs), batch)

    losses_of: Callable[[Batch], dict[str, Tensor]] = torch.compile(measure, dynamic=False) if compiled else measure
    totals: dict[str, Tensor | float] = defaultdict(float)
    started = time.monotonic()
    for step, batch in enumerate(feed(task.batch, first_step, steps, batches, device), first_step):
        losses = losses_of(batch)
        for group in optimiser.param_groups:
            group["lr"] = learning_rate * learning_rate_factor(step, steps)
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)
        optimiser.step()
        if step % 4 == 0 or step + 1 == steps:
            average.update_parameters(model)
        for name, loss in losses.items():
            totals[name] += loss.detach()  # reading it would wait for the GPU
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
            count = step + 1 - first_step
            means = ", ".join(f"{name} {total / count:.3f}" for name, total in totals.items())
            log.info("step %d of %d, %.2f s each: %s", step + 1, steps, (time.monotonic() - started) / count, means)
            unfinished = checkpoint.with_suffix(".part")
            torch.save({"step": step + 1} | {name: part.state_dict() for name, part in parts.items()}, unfinished)
            unfinished.replace(checkpoint)
            totals.clear()
            first_step, started = step + 1, time.monotonic()
    return average.module.cpu().eval()
