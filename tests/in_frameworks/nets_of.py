import oneflow as flow
from oneflow import nn


def unit(inputs, outputs, size, stride=1):
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False), nn.BatchNorm2d(outputs)
    )


class Basic(nn.Module):
    def __init__(self, inputs, outputs):
        super().__init__()
        self.side = unit(inputs, outputs, 1, 2) if inputs != outputs else nn.Identity()
        self.main = nn.Sequential(
            unit(inputs, outputs, 3, outputs // inputs), nn.ReLU(), unit(outputs, outputs, 3)
        )

    def forward(self, x):
        return flow.relu(self.main(x) + self.side(x))


def ResNet20():
    widths = [16] * 4 + [32] * 3 + [64] * 3
    body = [Basic(*pair) for pair in zip(widths, widths[1:])]  # noqa: RUF007
    return nn.Sequential(
        unit(3, 16, 3), nn.ReLU(), *body, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 64)
    )


def LeNet():
    return nn.Sequential(
        *(
            nn.Conv2d(3, 6, 5),
            nn.ReLU(),
            nn.MaxPool2d(2),
            nn.Conv2d(6, 6, 3),
            nn.ReLU(),
            nn.MaxPool2d(2),
            nn.Flatten(),
        ),
        *(nn.Linear(24, 24), nn.ReLU(), nn.Linear(24, 24), nn.ReLU(), nn.Linear(24, 10)),
    )


class Depthwise(nn.Module):
    def __init__(self):
        super().__init__()
        self.lift, self.bend = nn.Conv2d(3, 4, 1), nn.PReLU(4)
        self.spread, self.steady = nn.Conv2d(4, 8, 3, padding=1, groups=4), nn.BatchNorm2d(8)
        self.mix, self.smooth = nn.Conv2d(8, 8, 1), nn.Conv2d(8, 8, 3, padding=1, groups=8)
        self.settle, self.fold, self.halves = (
            nn.GroupNorm(2, 8),
            nn.PReLU(8),
            nn.Conv2d(8, 8, (3, 1), groups=2),
        )
        self.score = nn.Linear(8, 8)

    def forward(self, x):
        for layer in list(self.children())[:-1]:
            x = layer(x)
        return self.score(x.mean((2, 3)))


class UNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.contract = nn.ModuleList([nn.Conv2d(inputs, 4, 3, padding=1) for inputs in (3, 4, 4)])
        self.grow = nn.ModuleList([nn.ConvTranspose2d(4, outputs, 2, 2) for outputs in (4, 2)])
        self.fuse = nn.ModuleList([nn.Conv2d(8, 4, 3, padding=1), nn.Conv2d(6, 3, 1)])

    def forward(self, x):
        levels = []
        for layer in self.contract:
            levels.append(x := flow.relu(layer(nn.functional.max_pool2d(x, 2, 2) if levels else x)))
        x = flow.relu(self.fuse[0](flow.cat([self.grow[0](x), levels[1]], 1)))
        return self.fuse[1](flow.cat([self.grow[1](x), levels[0]], 1))


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.lookup = nn.Embedding(8, 8)
        self.reader = nn.LSTM(8, 4, 2, batch_first=True, bidirectional=True)
        self.refiner = nn.GRU(8, 4, batch_first=True, bidirectional=True)
        self.emit = nn.Linear(8, 8, bias=False)

    def forward(self, ids):
        return self.emit(self.refiner(self.reader(self.lookup(ids))[0])[0])


class Mixer(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv, self.merge, self.after_mixing = nn.Linear(8, 24), nn.Linear(8, 8), nn.LayerNorm(8)
        self.inner, self.outer, self.at_end = nn.Linear(8, 8), nn.Linear(8, 8), nn.LayerNorm(8)

    def forward(self, x):
        q, k, v = (
            part.reshape(-1, 8, 2, 4).permute(0, 2, 1, 3) for part in self.qkv(x).chunk(3, -1)
        )
        mixed = flow.matmul(flow.softmax(flow.matmul(q, k.transpose(2, 3)) / 2, -1), v)
        x = self.after_mixing(x + self.merge(mixed.permute(0, 2, 1, 3).reshape(-1, 8, 8)))
        return self.at_end(x + self.outer(flow.relu(self.inner(x))))


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.where, self.what = nn.Parameter(flow.zeros(8, 8)), nn.Embedding(8, 8)
        self.stack = nn.Sequential(Mixer(), Mixer(), nn.Linear(8, 8))

    def forward(self, ids):
        return self.stack(self.what(ids) + self.where)


def Volumes():
    norm = nn.InstanceNorm1d(3, affine=True)
    return nn.Sequential(
        nn.Conv3d(3, 3, 3), nn.Flatten(2), nn.Conv1d(3, 3, 3), norm, nn.ConvTranspose1d(3, 3, 3)
    )


def save(model, path):
    flow.save(model.state_dict(), path)


def load(model, path):
    model.load_state_dict(flow.load(path), strict=True)


def run(model, inputs):
    return model.eval()(flow.tensor(inputs)).numpy()


def freeze(model):
    next(model.parameters()).requires_grad = False


def frozen(model):
    return [not parameter.requires_grad for parameter in model.parameters()]
