"""A small U-Net from a window and the one before it to a ball's heatmap, after WASB (Tarashima et al., 2023)."""

import torch
from torch import Tensor, nn

from pitchmap.detector.ball import WINDOW_PX
from pitchmap.training.layers import conv_block, normalise, upsample


class BallNetwork(nn.Module):
    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.fine = nn.Sequential(conv_block(6, 24, stride=2), conv_block(24, 40, stride=2), conv_block(40, 40))
        self.coarse = nn.Sequential(
            conv_block(40, 64, stride=2), conv_block(64, 64), conv_block(64, 64, dilation=2), conv_block(64, 40, 1)
        )
        self.joined = conv_block(40, 24)
        self.head = nn.Conv2d(24, 3, 1)
        assert self.head.bias is not None
        with torch.no_grad():
            self.head.weight.mul_(0.2)
            self.head.bias.copy_(torch.tensor([-5.0, 0.0, 0.0]))

    def forward(self, image: Tensor) -> tuple[Tensor]:
        """Per cell: the ball's logit, and the cells from there to its centre."""
        both = normalise(image)
        now, before = both[:, :, :WINDOW_PX], both[:, :, WINDOW_PX:]
        fine = self.fine(torch.cat([now, now - before], dim=1))
        return (self.head(self.joined(fine + upsample(self.coarse(fine)))),)
