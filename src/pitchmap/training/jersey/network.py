"""A small ResNet with the paper's two digit heads, and outputs for "readable" and "mirrored"."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from pitchmap.training.layers import conv_block, normalise


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.change = nn.Sequential(conv_block(channels, channels), conv_block(channels, channels)[:2])

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.change(features))


def halve(inputs: int, outputs: int, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride=2, padding=(kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class JerseyNetwork(nn.Module):
    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.features = nn.Sequential(
            halve(3, 32, 4), conv_block(32, 32), halve(32, 64), Residual(64), halve(64, 128), Residual(128)
        )
        self.head = nn.Sequential(conv_block(128, 256, 1), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(256, 22))

    def forward(self, image: Tensor) -> tuple[Tensor]:
        """One logit for readable, ten for the tens (0 for none), ten for the units, and one for mirrored."""
        return (self.head(self.features(normalise(image))),)


class PaperJerseyNetwork(nn.Module):
    """ResNet-18 at 32 by 32, without the early downsampling that would leave nothing of a digit."""

    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.resnet = timm.create_model("resnet18.a1_in1k", pretrained=pretrained, num_classes=22)
        self.resnet.maxpool = nn.Identity()

    def forward(self, image: Tensor) -> tuple[Tensor]:
        return (self.resnet(functional.interpolate(normalise(image), size=(32, 32), mode="bilinear")),)
