"""One small network for TeamID, ReID, anomaly and orientation."""

import torch
from torch import Tensor, nn

from pitchmap.state.athletes import REID_DIMENSIONS, TEAM_DIMENSIONS
from pitchmap.training.layers import STAGE_CHANNELS, Backbone, conv_block, normalise, upsample

PARTS = 6


class AthleteNetwork(nn.Module):
    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        _, fine, coarse = STAGE_CHANNELS[:3]
        self.backbone = Backbone(3, pretrained)
        self.from_coarse = conv_block(coarse, fine, 1)
        self.at_fine = conv_block(fine, 64)
        self.attend = nn.Conv2d(64, PARTS, 1)
        # Each part starts out on its own band of the body: head, shirt, shorts, legs, boots.
        rows = torch.arange(12.0)[None, :, None] - torch.tensor([0.8, 2.8, 4.3, 6.2, 8.8, 10.6])[:, None, None]
        self.band = nn.Parameter(-0.5 * rows.square() - 0.3 * (torch.arange(6.0) - 2.5).square())
        self.mix = nn.Sequential(nn.Linear(PARTS * 64, 256, bias=False), nn.BatchNorm1d(256), nn.ReLU())
        self.team = nn.Linear(256, TEAM_DIMENSIONS)
        self.reid = nn.Linear(256, REID_DIMENSIONS)
        self.clarity = nn.Linear(256, 1)
        # Which way someone faces lies in where their limbs are, which the parts' pooling throws away.
        self.facing = nn.Sequential(conv_block(coarse, 32, 1), nn.Flatten(), nn.Dropout(0.2), nn.Linear(32 * 6 * 3, 2))

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        _, fine, coarse = self.backbone(normalise(image))
        features = self.at_fine(fine + upsample(self.from_coarse(coarse)))
        attention = (self.attend(features) + self.band).flatten(2).softmax(dim=2)
        mixed = self.mix((attention @ features.flatten(2).transpose(1, 2)).flatten(1))
        return self.team(mixed), self.reid(mixed), self.clarity(mixed), self.facing(coarse)
