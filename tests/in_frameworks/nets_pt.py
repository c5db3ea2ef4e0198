"""The trained networks. The other nets_ modules are their ports, each with names of its own."""

import torch
import torch.nn.functional as F
from torch import nn


class Residual(nn.Module):
    def __init__(self, inputs, outputs, stride):
        super().__init__()
        self.conv1, self.bn1 = (
            nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False),
            nn.BatchNorm2d(outputs),
        )
        self.conv2, self.bn2 = (
            nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False),
            nn.BatchNorm2d(outputs),
        )
        projection = [nn.Conv2d(inputs, outputs, 1, stride, bias=False), nn.BatchNorm2d(outputs)]
        self.downsample = nn.Sequential(*projection * (stride > 1))

    def forward(self, x):
        return F.relu(self.bn2(self.conv2(F.relu(self.bn1(self.conv1(x))))) + self.downsample(x))


class ResNet20(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(
            nn.Conv2d(3, 16, 3, 1, 1, bias=False), nn.BatchNorm2d(16), nn.ReLU()
        )
        self.stages = nn.Sequential(
            *(
                nn.Sequential(
                    Residual(inputs, outputs, outputs // inputs),
                    Residual(outputs, outputs, 1),
                    Residual(outputs, outputs, 1),
                )
                for inputs, outputs in ((16, 16), (16, 32), (32, 64))
            )
        )
        self.fc = nn.Linear(64, 64)

    def forward(self, x):
        return self.fc(self.stages(self.stem(x)).mean((2, 3)))


class LeNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv1, self.conv2 = nn.Conv2d(3, 6, 5), nn.Conv2d(6, 6, 3)
        self.fc1, self.fc2, self.fc3 = nn.Linear(24, 24), nn.Linear(24, 24), nn.Linear(24, 10)

    def forward(self, x):
        x = F.max_pool2d(F.relu(self.conv2(F.max_pool2d(F.relu(self.conv1(x)), 2))), 2)
        return self.fc3(F.relu(self.fc2(F.relu(self.fc1(x.flatten(1))))))


class Depthwise(nn.Module):
    def __init__(self):
        super().__init__()
        self.features = nn.Sequential(
            *(
                nn.Conv2d(3, 4, 1),
                nn.PReLU(4),
                nn.Conv2d(4, 8, 3, padding=1, groups=4),
                nn.BatchNorm2d(8),
            ),
            *(
                nn.Conv2d(8, 8, 1),
                nn.Conv2d(8, 8, 3, padding=1, groups=8),
                nn.GroupNorm(2, 8),
                nn.PReLU(8),
            ),
            nn.Conv2d(8, 8, (3, 1), groups=2),
        )
        self.classifier = nn.Linear(8, 8)

    def forward(self, x):
        return self.classifier(self.features(x).mean((2, 3)))


class UNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.enc1, self.enc2, self.middle = (
            nn.Conv2d(inputs, 4, 3, padding=1) for inputs in (3, 4, 4)
        )
        self.up2, self.dec2 = nn.ConvTranspose2d(4, 4, 2, 2), nn.Conv2d(8, 4, 3, padding=1)
        self.up1, self.dec1 = nn.ConvTranspose2d(4, 2, 2, 2), nn.Conv2d(6, 3, 1)

    def forward(self, x):
        first = F.relu(self.enc1(x))
        second = F.relu(self.enc2(F.max_pool2d(first, 2)))
        x = F.relu(self.middle(F.max_pool2d(second, 2)))
        x = F.relu(self.dec2(torch.cat([self.up2(x), second], 1)))
        return self.dec1(torch.cat([self.up1(x), first], 1))


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(8, 8)
        self.lstm = nn.LSTM(8, 4, 2, batch_first=True, bidirectional=True)
        self.gru = nn.GRU(8, 4, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(8, 8, bias=False)

    def forward(self, ids):
        return self.tags(self.gru(self.lstm(self.words(ids))[0])[0])


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.positions = nn.Parameter(torch.zeros(1, 8, 8))
        self.tokens = nn.Embedding(8, 8)
        self.blocks = nn.Sequential(
            *(nn.TransformerEncoderLayer(8, 2, 8, 0.0, batch_first=True) for _ in range(2))
        )
        self.head = nn.Linear(8, 8)

    def forward(self, ids):
        return self.head(self.blocks(self.tokens(ids) + self.positions))


class Volumes(nn.Module):
    def __init__(self):
        super().__init__()
        self.cube, self.line = nn.Conv3d(3, 3, 3), nn.Conv1d(3, 3, 3)
        self.norm, self.deconv = nn.InstanceNorm1d(3, affine=True), nn.ConvTranspose1d(3, 3, 3)

    def forward(self, x):
        return self.deconv(self.norm(self.line(self.cube(x).flatten(2))))


def trained(name):
    torch.manual_seed(0)
    model = globals()[name]()
    for key, value in model.state_dict().items():
        if (
            value.is_floating_point()
            and value.ndim != 2
            and value.ndim < 4
            and (value == value.flatten()[0]).all()
        ):
            value.copy_(torch.rand_like(value) + (0.5 if key.endswith(("weight", "var")) else -0.5))
    return model.eval()


def save_trained(name, inputs, folder):
    import converters

    model = trained(name)
    torch.save(model.state_dict(), f"{folder}/trained.pt")
    converters.record(model, inputs, f"{folder}/run.npz")
    with torch.no_grad():
        return model(torch.tensor(inputs)).numpy()


def load_and_run(name, path, inputs):
    model = globals()[name]().eval()
    model.load_state_dict(torch.load(path, weights_only=True), strict=True)
    with torch.no_grad():
        return model(torch.tensor(inputs)).numpy()
