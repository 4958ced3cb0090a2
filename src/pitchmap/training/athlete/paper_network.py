"""The paper's separate networks behind the same four outputs: ResNet-50, OSNet and ResNet-18."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from pitchmap.state.athletes import REID_DIMENSIONS, TEAM_DIMENSIONS
from pitchmap.training.layers import conv_block, normalise


class OmniScaleBlock(nn.Module):
    """Zhou et al., 2019: streams of one to four light convolutions, weighed by one shared gate."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        middle = outputs // 4

        def light() -> nn.Sequential:
            depthwise = nn.Conv2d(middle, middle, 3, padding=1, groups=middle, bias=False)
            return nn.Sequential(nn.Conv2d(middle, middle, 1, bias=False), depthwise, nn.BatchNorm2d(middle), nn.ReLU())

        self.narrow = conv_block(inputs, middle, 1)
        self.streams = nn.ModuleList(nn.Sequential(*(light() for _ in range(depth))) for depth in range(1, 5))
        self.gate = nn.Sequential(
            nn.AdaptiveAvgPool2d(1), nn.Conv2d(middle, 4, 1), nn.ReLU(), nn.Conv2d(4, middle, 1), nn.Sigmoid()
        )
        self.widen = conv_block(middle, outputs, 1)[:2]
        self.shortcut = conv_block(inputs, outputs, 1)[:2] if inputs != outputs else nn.Identity()

    def forward(self, features: Tensor) -> Tensor:
        narrow = self.narrow(features)
        scales = [stream(narrow) for stream in self.streams]
        return torch.relu(self.widen(sum(scale * self.gate(scale) for scale in scales)) + self.shortcut(features))


def osnet(outputs: int) -> nn.Sequential:
    """At a quarter of the width, which has the paper's 0.3 million parameters or fewer."""
    layers: list[nn.Module] = [
        nn.Conv2d(3, 16, 7, 2, 3, bias=False),
        nn.BatchNorm2d(16),
        nn.ReLU(),
        nn.MaxPool2d(3, 2, 1),
    ]
    for inputs, width in ((16, 64), (64, 96), (96, 128)):
        layers += [OmniScaleBlock(inputs, width), OmniScaleBlock(width, width), conv_block(width, width, 1)]
        layers.append(nn.AvgPool2d(2) if width < 128 else nn.AdaptiveAvgPool2d(1))
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(128, outputs))


class PaperAthleteNetwork(nn.Module):
    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.reid = timm.create_model("resnet50.a1_in1k", pretrained=pretrained, num_classes=REID_DIMENSIONS)
        self.team = osnet(TEAM_DIMENSIONS)
        self.clarity = timm.create_model("resnet18.a1_in1k", pretrained=pretrained, num_classes=1)
        self.facing = timm.create_model("resnet18.a1_in1k", pretrained=pretrained, num_classes=2)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        large = normalise(image)
        small = functional.avg_pool2d(large, 4)
        return self.team(small), self.reid(large), self.clarity(small), self.facing(small)
