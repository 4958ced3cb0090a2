"""One encoder with heads for keypoints, lines, the UV map and the seven camera parameters."""

import timm
import torch
from torch import Tensor, nn

from pitchmap.calibration.prediction import INPUT_SIZE
from pitchmap.geometry.pitch import Pitch
from pitchmap.training.layers import STAGE_CHANNELS, Backbone, conv_block, normalise, upsample

KEYPOINTS, LINES = len(Pitch().keypoints), len(Pitch().markings)
SEGFORMER, SEGFORMER_CHANNELS = "pvt_v2_b0", (32, 64, 160, 256)  # the design of SegFormer-B0
# x, y, z, pan, tilt, roll and field of view: a usual camera, and how far cameras differ from it.
USUAL_CAMERA = (0.0, 62.0, -16.0, 0.0, 1.33, 0.0, 0.6)
CAMERA_SPREAD = (25.0, 20.0, 8.0, 0.5, 0.1, 0.03, 0.3)


class PolarizedSelfAttention(nn.Module):
    """Liu et al., 2021: one gate per channel from all places, and one per place from all channels."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        half = channels // 2
        self.project = nn.Linear(channels, 1 + 3 * half)
        self.channel_gate = nn.Sequential(nn.Linear(half, channels), nn.LayerNorm(channels), nn.Sigmoid())

    def forward(self, features: Tensor) -> Tensor:
        tokens = features.flatten(2).transpose(1, 2)
        half = features.shape[1] // 2
        where, channel_values, what, place_values = self.project(tokens).split([1, half, half, half], dim=2)
        by_channel = self.channel_gate((where.softmax(dim=1) * channel_values).sum(dim=1, keepdim=True))
        by_place = (what.mean(dim=1, keepdim=True).softmax(dim=2) * place_values).sum(dim=2, keepdim=True).sigmoid()
        return (tokens * (by_channel + by_place)).transpose(1, 2).reshape(features.shape)


class AttentionBlock(nn.Module):
    """Lets every place see the whole picture: one line says little about which line it is."""

    def __init__(self, channels: int, heads: int = 4) -> None:
        super().__init__()
        self.heads = heads
        self.project = nn.Sequential(nn.LayerNorm(channels), nn.Linear(channels, 3 * channels))
        self.merge = nn.Linear(channels, channels)
        self.mix = nn.Sequential(
            nn.LayerNorm(channels), nn.Linear(channels, 2 * channels), nn.ReLU(), nn.Linear(2 * channels, channels)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        query, key, value = self.project(tokens).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attention = (query @ key.transpose(2, 3) * query.shape[3] ** -0.5).softmax(dim=3)
        tokens = tokens + self.merge((attention @ value).transpose(1, 2).flatten(2))
        return tokens + self.mix(tokens)


class PitchNetwork(nn.Module):
    def __init__(self, pretrained: bool = False, preset: str = "fast") -> None:
        super().__init__()
        _, fine, middle, coarse = STAGE_CHANNELS if preset == "fast" else SEGFORMER_CHANNELS
        # The paper starts its encoder from random weights.
        self.backbone = (
            Backbone(4, pretrained) if preset == "fast" else timm.create_model(SEGFORMER, features_only=True)
        )
        down, across = torch.meshgrid(*(torch.linspace(-1, 1, side // 32) for side in INPUT_SIZE[::-1]), indexing="ij")
        waves = torch.stack([across, down], dim=2).flatten(0, 1) @ (2 * torch.randn(2, coarse))
        self.place = nn.Parameter(torch.sin(waves + 6.28 * torch.rand(coarse)))
        self.before_attention = nn.BatchNorm2d(coarse)
        self.attention = nn.Sequential(AttentionBlock(coarse), AttentionBlock(coarse), nn.LayerNorm(coarse))
        self.from_coarse = conv_block(coarse, middle, 1)
        self.at_middle = nn.Sequential(conv_block(middle, 128), conv_block(128, fine))
        self.at_fine = nn.Sequential(conv_block(fine, 64), conv_block(64, 96))
        self.heatmaps = nn.Conv2d(96, KEYPOINTS + LINES, 1)
        self.uv = nn.Sequential(PolarizedSelfAttention(fine), nn.Conv2d(fine, 3 * 4, 3, padding=1), nn.PixelShuffle(2))
        self.camera = nn.Sequential(
            PolarizedSelfAttention(coarse),
            conv_block(coarse, 128, 1),
            nn.AdaptiveAvgPool2d(1),
            nn.Flatten(),
            nn.Linear(128, 7),
        )
        assert self.heatmaps.bias is not None
        nn.init.constant_(self.heatmaps.bias, -4.5)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """At stride 8: keypoint then line logits; u, v and an on-the-pitch logit. And the camera."""
        _, fine, middle, coarse = self.backbone(normalise(image))
        tokens = self.attention(self.before_attention(coarse).flatten(2).transpose(1, 2) + self.place)
        coarse = tokens.transpose(1, 2).reshape(coarse.shape).contiguous(memory_format=torch.channels_last)
        middle = self.at_middle(middle + upsample(self.from_coarse(coarse)))
        heatmaps = self.heatmaps(self.at_fine(fine + upsample(middle)))
        camera = self.camera(coarse).float()
        return heatmaps, self.uv(middle), camera * camera.new_tensor(CAMERA_SPREAD) + camera.new_tensor(USUAL_CAMERA)
