"""A ResNet under timm's and torchvision's names, for PyTorch environments that have neither."""

from typing import Any

from torch import nn

Module: Any = nn.Module


def _convolution(inputs: int, outputs: int, *, size: int, stride: int = 1, groups: int = 1) -> Any:
    return nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)


class ResidualBlock(Module):  # type: ignore[misc]
    def __init__(self, inputs: int, outputs: int, *, stride: int, settings: dict[str, Any]) -> None:
        super().__init__()
        if settings["bottleneck"]:
            groups = settings["groups"]
            narrow = outputs // 4 * settings["width_per_group"] // 64 * groups
            convolutions = [
                _convolution(inputs, narrow, size=1),
                _convolution(narrow, narrow, size=3, stride=stride, groups=groups),
                _convolution(narrow, outputs, size=1),
            ]
        else:
            convolutions = [
                _convolution(inputs, outputs, size=3, stride=stride),
                _convolution(outputs, outputs, size=3),
            ]
        self.depth = len(convolutions)
        for number, convolution in enumerate(convolutions, start=1):
            self.add_module(f"conv{number}", convolution)
            self.add_module(f"bn{number}", nn.BatchNorm2d(convolution.out_channels))
        self.downsample = nn.Sequential()
        if inputs != outputs or stride != 1:
            self.downsample.append(_convolution(inputs, outputs, size=1, stride=stride))
            self.downsample.append(nn.BatchNorm2d(outputs))

    def forward(self, x: Any) -> Any:
        y = self.bn1(self.conv1(x))
        for number in range(2, self.depth + 1):
            convolution = getattr(self, f"conv{number}")
            norm = getattr(self, f"bn{number}")
            y = norm(convolution(y.relu()))
        return (y + self.downsample(x)).relu()


class ResNet(Module):  # type: ignore[misc]
    def __init__(self, settings: dict[str, Any], *, has_classifier: bool) -> None:
        super().__init__()
        width = settings["embedding_size"]
        self.conv1 = _convolution(settings["num_channels"], width, size=7, stride=2)
        self.bn1 = nn.BatchNorm2d(width)
        self.maxpool = nn.MaxPool2d(3, stride=2, padding=1)
        stages = zip(settings["depths"], settings["widths"])
        for stage, (depth, outputs) in enumerate(stages, start=1):
            blocks = nn.Sequential()
            for index in range(depth):
                # Each stage after the first halves the image in its first block.
                stride = 2 if stage > 1 and index == 0 else 1
                blocks.append(ResidualBlock(width, outputs, stride=stride, settings=settings))
                width = outputs
            self.add_module(f"layer{stage}", blocks)
        self.fc = nn.Linear(width, settings["num_labels"]) if has_classifier else nn.Identity()

    def forward(self, x: Any) -> Any:
        x = self.maxpool(self.bn1(self.conv1(x)).relu())
        for stage in (self.layer1, self.layer2, self.layer3, self.layer4):
            x = stage(x)
        return self.fc(x.mean((2, 3)))
