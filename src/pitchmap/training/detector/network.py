"""A centre-heatmap detector with its head at stride 4."""

import timm
import torch
from torch import Tensor, nn

from pitchmap.training.layers import STAGE_CHANNELS, Backbone, conv_block, normalise, upsample

YOLO, YOLO_CHANNELS = "cs3darknet_m", (96, 192, 768)  # the backbone of YOLOv5m


class DetectorNetwork(nn.Module):
    def __init__(self, pretrained: bool = False, preset: str = "fast") -> None:
        super().__init__()
        fine, middle, coarse = STAGE_CHANNELS[:3] if preset == "fast" else YOLO_CHANNELS
        self.backbone = (
            Backbone(3, pretrained)
            if preset == "fast"
            else timm.create_model(
                YOLO, pretrained=pretrained, features_only=True, output_stride=16, out_indices=(-4, -3, -1)
            )
        )
        self.from_coarse = conv_block(coarse, middle, 1)
        self.at_middle = nn.Sequential(conv_block(middle, middle), conv_block(middle, fine))
        self.at_fine = conv_block(fine, fine)
        self.head = nn.Conv2d(fine, 9, 1)
        assert self.head.bias is not None
        with torch.no_grad():
            self.head.weight.mul_(0.2)
            self.head.bias.copy_(torch.tensor([-4.0, -5.0, 2.2, 3.0, 2.2, 3.0, 2.0, 0.0, 0.0]))

    def forward(self, image: Tensor) -> tuple[Tensor]:
        """Per cell: athlete and ball logits, log pixels to the box's four sides, and three role logits."""
        fine, middle, coarse = self.backbone(normalise(image))
        middle = self.at_middle(middle + upsample(self.from_coarse(coarse)))
        return (self.head(self.at_fine(fine + upsample(middle))),)
