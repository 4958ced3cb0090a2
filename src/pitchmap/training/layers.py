"""Building blocks that the networks share."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"
STAGE_CHANNELS = (32, 64, 96, 128)  # at strides 4, 8, 16 and 32


def conv_block(inputs: int, outputs: int, kernel: int = 3, dilation: int = 1, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding=dilation * (kernel // 2), dilation=dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def upsample(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="nearest")


def normalise(pixels: Tensor) -> Tensor:
    """Bytes in (batch, height, width, RGB) order to the backbone's layout and range."""
    return (pixels.float().permute(0, 3, 1, 2) - 114.0) * (1 / 58.0)


def heatmap_loss(logits: Tensor, target: Tensor) -> Tensor:
    """Focal loss for soft targets (Li et al., Generalized Focal Loss), per element."""
    score = torch.sigmoid(logits.clamp(max=12))
    return (-torch.log(1 - score) - logits * target) * (score - target).square()


class _Float32Conv(nn.Conv2d):
    def forward(self, input: Tensor) -> Tensor:
        with torch.autocast(input.device.type, enabled=False):
            return super().forward(input.float()).to(input.dtype)


class Backbone(nn.Module):
    """The first stages of an ImageNet MobileNetV4. Returns each stage's features."""

    def __init__(self, stages: int, pretrained: bool) -> None:
        super().__init__()
        whole = timm.create_model(BACKBONE, pretrained=pretrained)
        self.stem = nn.Sequential(whole.get_submodule("conv_stem"), whole.get_submodule("bn1"))
        self.stages = nn.ModuleList(list(whole.get_submodule("blocks").children())[:stages])
        for layer in self.modules():
            # On a CPU, these layers' gradients take up to twenty times as long in bfloat16.
            if isinstance(layer, nn.Conv2d) and layer.groups > 1 and (layer.stride[0] > 1 or layer.kernel_size[0] > 3):
                layer.__class__ = _Float32Conv

    def forward(self, image: Tensor) -> list[Tensor]:
        features = [self.stem(image)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[1:]
