"""The paper's four-term camera loss (section 3.1 and appendix D), and the Adaptive Wing loss."""

import torch
from torch import Tensor

from pitchmap.calibration.prediction import INPUT_SIZE
from pitchmap.geometry.pitch import STANDARD_PITCH

WEIGHTS = {"world": 0.048, "camera": 2.49, "parameters": 1.0, "uv": 10.0}
GRID_STEPS = 36
# The paper gives no units. World errors are in metres; the other terms count lengths in hundreds of metres.
LENGTH_UNIT_M = 100.0
ALPHA, OMEGA, THETA = 2.1, 14.0, 0.5  # Wang et al., 2019, with epsilon 1
PEAK_WEIGHT = 10.0


def _rotation(angle: Tensor, first: int, second: int) -> Tensor:
    axes = torch.eye(3, device=angle.device)
    a, b = axes[first], axes[second]
    cos, sin = angle.cos()[:, None, None], angle.sin()[:, None, None]
    return axes + (cos - 1) * (a.outer(a) + b.outer(b)) + sin * (b.outer(a) - a.outer(b))


def _orientation_and_zoom(camera: Tensor) -> tuple[Tensor, Tensor]:
    orientation = _rotation(camera[:, 3], 0, 1) @ _rotation(camera[:, 4], 1, 2) @ _rotation(camera[:, 5], 0, 1)
    focal = 1 / torch.tan(camera[:, 6].clamp(0.1, 2.6) / 2)
    return orientation, torch.stack([focal, focal * INPUT_SIZE[0] / INPUT_SIZE[1], torch.ones_like(focal)], dim=1)[
        :, None
    ]


def to_ndc(camera: Tensor, points: Tensor) -> Tensor:
    """World points (batch, n, 3) to device coordinates, before the perspective divide."""
    orientation, zoom = _orientation_and_zoom(camera)
    return (points - camera[:, None, :3]) @ orientation * zoom


def from_ndc(camera: Tensor, points: Tensor) -> Tensor:
    orientation, zoom = _orientation_and_zoom(camera)
    return (points / zoom) @ orientation.transpose(1, 2) + camera[:, None, :3]


def _length(vectors: Tensor) -> Tensor:
    return (vectors.square().sum(dim=-1) + 1e-5).sqrt()


def camera_losses(
    camera: Tensor, true_camera: Tensor, uv: Tensor, true_uv: Tensor, on_pitch: Tensor
) -> dict[str, Tensor]:
    steps = torch.linspace(-0.5, 0.5, GRID_STEPS, device=camera.device)
    grid = torch.cartesian_prod(steps * STANDARD_PITCH.length, steps * STANDARD_PITCH.width, steps[:1] * 0)[None]
    true_ndc = to_ndc(true_camera, grid)
    difference = (camera - true_camera).abs()
    terms = {
        "world": _length(from_ndc(camera, true_ndc) - grid).mean(),
        "camera": _length(to_ndc(camera, grid) - true_ndc).mean() / LENGTH_UNIT_M,
        "parameters": (difference[:, :3].sum(dim=1) / LENGTH_UNIT_M + difference[:, 3:].sum(dim=1)).mean(),
        "uv": (_length(uv - true_uv) * on_pitch).sum() / on_pitch.sum().clamp(min=1),
    }
    return {name: WEIGHTS[name] * term for name, term in terms.items()}


def adaptive_wing(heat: Tensor, target: Tensor) -> Tensor:
    """Per element: like a squared error on the background, and sharp near the peaks, which also weigh more."""
    error, power = (heat - target).abs() + 1e-6, ALPHA - target
    # Beyond theta the curve goes on along its tangent.
    curved = torch.exp(power * error.clamp(max=THETA).log())
    slope = power * curved / THETA / (1 + curved)
    return OMEGA * (torch.log1p(curved) + slope * (error - THETA).clamp(min=0)) * (1 + PEAK_WEIGHT * (target > 0.1))
