"""The layers that the networks share."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval


class Convolution(nn.Module):
    """A convolution with batch normalisation. Its kernel is kept as a matrix, which the Muon optimiser needs."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1, dilation: int = 1) -> None:
        super().__init__()
        self.shape, self.stride, self.dilation = (outputs, size, size, inputs), stride, dilation
        self.padding = (dilation * (size - 1) + 2 - stride) // 2
        self.kernel = nn.Parameter(torch.randn(outputs, size * size * inputs) / (size * inputs**0.5))
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        convolved = functional.conv2d(x, self.weight(), None, self.stride, self.padding, self.dilation)
        normalised: Tensor = self.norm(convolved)
        return normalised

    def weight(self) -> Tensor:
        return self.kernel.view(self.shape).permute(0, 3, 1, 2)

    def fused(self) -> nn.Conv2d:
        """One plain convolution that does the same, once the training is over."""
        outputs, size, _, inputs = self.shape
        plain = nn.Conv2d(inputs, outputs, size, self.stride, self.padding, self.dilation, bias=False)
        plain.weight = nn.Parameter(self.weight().contiguous())
        return fuse_conv_bn_eval(plain.eval(), self.norm.eval())


def step_down(inputs: int, outputs: int, size: int = 3, stride: int = 2) -> nn.Module:
    return nn.Sequential(Convolution(inputs, outputs, size, stride), nn.ReLU())


class Residual(nn.Module):
    def __init__(self, channels: int, dilation: int = 1) -> None:
        super().__init__()
        self.first = Convolution(channels, channels, dilation=dilation)
        self.second = Convolution(channels, channels)
        nn.init.constant_(self.second.norm.weight, 0.3)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(x + self.second(torch.relu(self.first(x))))


class Context(nn.Module):
    """Tells each place what its row, its column and the whole board look like."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.own = Convolution(channels, channels, 1)
        self.row, self.column, self.whole = (nn.Conv2d(channels, channels, 1, bias=False) for _ in range(3))
        self.mix = Convolution(channels, channels, 1)
        nn.init.constant_(self.mix.norm.weight, 0.3)

    def forward(self, x: Tensor, whole: Tensor) -> Tensor:
        lines = self.row(x.mean(3, keepdim=True)) + self.column(x.mean(2, keepdim=True))
        mixed: Tensor = self.mix(torch.relu(self.own(x) + lines + self.whole(whole)))
        return x + mixed


def masked_mean(x: Tensor, mask: Tensor) -> Tensor:
    return (x * mask).mean((2, 3), keepdim=True) / mask.mean((2, 3), keepdim=True)


def centred(pixels: Tensor) -> Tensor:
    """Values from 0 to 255 as values around zero."""
    return (pixels - 128) / 64


def mean_where(losses: Tensor, weights: Tensor) -> Tensor:
    return (losses * weights).sum() / weights.sum().clamp(min=1)


def binary_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """The mean cross entropy where the truth is 0 or 1. A negative truth means that it is unknown."""
    losses = functional.binary_cross_entropy_with_logits(logits, truth.clamp(min=0), reduction="none")
    return mean_where(losses, (truth >= 0).float())


def class_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """The mean cross entropy over the classes of the second axis, where the truth is not negative."""
    losses = functional.cross_entropy(logits, truth.clamp(min=0).long(), reduction="none")
    return mean_where(losses, (truth >= 0).float())
