"""A ResNet under timm's and torchvision's names, for PyTorch environments that have neither."""

from typing import Any

from torch import nn

Module: Any = nn.Module


def _convolution(inputs: int, outputs: int, size: int, stride: int = 1) -> Any:
    return nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)


class Block(Module):  # type: ignore[misc]
    def __init__(self, inputs: int, outputs: int, stride: int, bottleneck: bool) -> None:
        super().__init__()
        width = outputs // 4
        units = (
            [(inputs, width, 1, 1), (width, width, 3, stride), (width, outputs, 1, 1)]
            if bottleneck
            else [(inputs, outputs, 3, stride), (outputs, outputs, 3, 1)]
        )
        self.depth = len(units)
        for number, unit in enumerate(units, 1):
            self.add_module(f"conv{number}", _convolution(*unit))
            self.add_module(f"bn{number}", nn.BatchNorm2d(unit[1]))
        shortcut = [_convolution(inputs, outputs, 1, stride), nn.BatchNorm2d(outputs)]
        self.downsample = nn.Sequential(*(shortcut if inputs != outputs or stride != 1 else []))

    def forward(self, x: Any) -> Any:
        y = x
        for number in range(1, self.depth + 1):
            y = getattr(self, f"bn{number}")(
                getattr(self, f"conv{number}")(y if number == 1 else y.relu())
            )
        return (y + self.downsample(x)).relu()


class ResNet(Module):  # type: ignore[misc]
    def __init__(self, settings: dict[str, Any], has_classifier: bool) -> None:
        super().__init__()
        width = settings["embedding_size"]
        self.conv1, self.bn1 = (
            _convolution(settings["num_channels"], width, 7, 2),
            nn.BatchNorm2d(width),
        )
        self.maxpool = nn.MaxPool2d(3, 2, 1)
        for stage, (depth, outputs) in enumerate(zip(settings["depths"], settings["widths"]), 1):
            first = Block(width, outputs, min(stage, 2), settings["bottleneck"])
            others = [Block(outputs, outputs, 1, settings["bottleneck"]) for _ in range(depth - 1)]
            self.add_module(f"layer{stage}", nn.Sequential(first, *others))
            width = outputs
        self.fc = nn.Linear(width, settings["num_labels"]) if has_classifier else nn.Identity()

    def forward(self, x: Any) -> Any:
        x = self.maxpool(self.bn1(self.conv1(x)).relu())
        return self.fc(self.layer4(self.layer3(self.layer2(self.layer1(x)))).mean((2, 3)))
