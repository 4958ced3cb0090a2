"""Centre-heatmap detectors. Each gives, for every cell of four pixels: athlete and ball logits, log pixels to the
box's four sides, and three role logits.
"""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from pitchmap.training.layers import STAGE_CHANNELS, Backbone, conv_block, normalise, upsample

FIRST_BIASES = torch.tensor([-4.0, -5.0, 2.2, 3.0, 2.2, 3.0, 2.0, 0.0, 0.0])
# With their channels at strides 4, 8 and 16. The paper's is the backbone of YOLOv5m.
LARGE_BACKBONES = {"paper": ("cs3darknet_m", (96, 192, 768)), "teacher": ("resnet18.a1_in1k", (64, 128, 512))}


class DetectorNetwork(nn.Module):
    """On an ImageNet backbone: one of the large ones, or else a MobileNet."""

    def __init__(self, pretrained: bool = False, preset: str = "fast") -> None:
        super().__init__()
        name, (fine, middle, coarse) = LARGE_BACKBONES.get(preset, (None, STAGE_CHANNELS[:3]))
        self.backbone = (
            timm.create_model(
                name, pretrained=pretrained, features_only=True, output_stride=16, out_indices=(-4, -3, -1)
            )
            if name
            else Backbone(3, pretrained)
        )
        self.from_coarse = conv_block(coarse, middle, 1)
        self.at_middle = nn.Sequential(conv_block(middle, middle), conv_block(middle, fine))
        self.at_fine = conv_block(fine, fine)
        self.head = _head(fine, 1)

    def forward(self, image: Tensor) -> tuple[Tensor]:
        fine, middle, coarse = self.backbone(normalise(image))
        middle = self.at_middle(middle + upsample(self.from_coarse(coarse)))
        return (self.head(self.at_fine(fine + upsample(middle))),)


class LeanDetector(nn.Module):
    """Plain convolutions, which processors run best in INT8. Each cell of eight pixels answers for four of four."""

    def __init__(self, pretrained: bool = False, middle: int = 48, coarse: int = 64) -> None:
        super().__init__()
        self.to_middle = nn.Sequential(
            conv_block(3, 16, stride=2), conv_block(16, 32, stride=2), conv_block(32, middle, stride=2)
        )
        self.to_coarse = conv_block(middle, coarse, stride=2)
        self.at_coarse = nn.ModuleList(conv_block(coarse, coarse, dilation=dilation) for dilation in (1, 2, 2))
        self.from_coarse = conv_block(coarse, middle, 1)
        self.at_middle = nn.Sequential(conv_block(middle, middle), conv_block(middle, 96, 1))
        self.head = _head(96, 4)

    def forward(self, image: Tensor) -> tuple[Tensor]:
        middle = self.to_middle(normalise(image))
        coarse = self.to_coarse(middle)
        for block in self.at_coarse:
            coarse = coarse + block(coarse)
        middle = self.at_middle(middle + upsample(self.from_coarse(coarse)))
        return (functional.pixel_shuffle(self.head(middle), 2),)


def _head(channels: int, cells: int) -> nn.Conv2d:
    head = nn.Conv2d(channels, len(FIRST_BIASES) * cells, 1)
    assert head.bias is not None
    with torch.no_grad():
        head.weight.mul_(0.2)
        head.bias.copy_(FIRST_BIASES.repeat_interleave(cells))
    return head
