"""Train, export and validate one network."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from torch import nn

from pitchmap.core.errors import PitchmapError
from pitchmap.inference.network import ModelFiles
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.training.export import export_float, export_int8, load_weights
from pitchmap.training.loop import fit
from pitchmap.training.recipes import RECIPES, Material

CALIBRATION_BATCHES = 24
FINE_TUNING_RATE = 0.3


@dataclass(frozen=True)
class Plan:
    preset: str = "fast"
    steps: int | None = None  # in all; the recipe's own if not given
    hold_out: Sequence[str] | None = None
    start: str = "shipped"  # or "imagenet" or "random"; only the fast preset has shipped weights
    compile: bool = False
    batches: int = 1  # in a step
    teacher: Path | None = None  # the folder of a detector of the `teacher` preset


def train(name: str, data: Path, out: Path, plan: Plan) -> dict[str, dict[str, float]]:
    """Leaves a checkpoint and the models in `out`. Returns validation figures for them and for the shipped model."""
    if (name, plan.preset) not in RECIPES:
        raise PitchmapError(f"the {name} network has no {plan.preset} preset")
    recipe, files, shipped = RECIPES[name, plan.preset], ModelFiles.at(out, name), ModelFiles.find(name)
    steps, checkpoint = recipe.steps if plan.steps is None else plan.steps, out / f"{name}-{plan.preset}.pt"
    if min(steps, plan.batches) < 1:
        raise PitchmapError("--steps and --batches must be at least 1")
    if plan.batches > 1 and name != "detector":
        raise PitchmapError("--batches is for the detector")
    if plan.teacher and (name != "detector" or plan.preset not in ("fast", "lean")):
        raise PitchmapError("--teacher is for the detector's fast and lean presets")
    if files.float_model.exists() and not checkpoint.exists():
        raise PitchmapError(
            f"{files.float_model} already exists, with no checkpoint to go on from: choose another folder"
        )
    teacher = ModelFiles.at(plan.teacher, name).float_model if plan.teacher else None
    task, validate = recipe.course(Material(data, plan.hold_out, steps, out, teacher))
    fine_tuning = plan.preset == "fast" and plan.start == "shipped"
    rate = recipe.learning_rate * plan.batches**0.5 * (FINE_TUNING_RATE if fine_tuning else 1)
    model = recipe.network(not fine_tuning and plan.start != "random" and not checkpoint.exists())
    if fine_tuning:
        load_weights(model, ModelFiles.find(recipe.starts_from or name).float_model)
    out.mkdir(parents=True, exist_ok=True)
    first = deepcopy(model)
    model = fit(model, task, steps, rate, checkpoint, plan.compile, plan.batches)
    if fine_tuning:
        _blend(model, first, recipe.kept_share)

    batches = [
        np.stack([s["image"] for s in task.batch(np.random.default_rng(seed))])
        for seed in range(1 if recipe.float_layers is None else CALIBRATION_BATCHES)
    ]
    files.int8_model.unlink(missing_ok=True)
    export_float(model, batches[0][:2], files.float_model)
    figures = {
        "shipped": validate(OpenVinoNetwork.fastest(shipped)),
        "float": validate(OpenVinoNetwork(files.float_model)),
    }
    if recipe.float_layers is not None:
        export_int8(files, batches, recipe.float_layers)
        figures["int8"] = validate(OpenVinoNetwork(files.int8_model))
    return {
        model: {measure: round(float(value), 4) for measure, value in values.items()}
        for model, values in figures.items()
    }


def _blend(model: nn.Module, first: nn.Module, share: float) -> None:
    """Part of the way back to the first weights, which learned none of a small set by heart (Wortsman et al., 2022)."""
    for weight, before in zip(model.state_dict().values(), first.state_dict().values(), strict=True):
        if weight.is_floating_point():
            weight.lerp_(before, share)
