import mindspore as ms
import numpy as np
from mindspore import nn, ops

from .common import mindspore_on_cpu

mindspore_on_cpu()


def conv(inputs, outputs, size, stride=1, padding=0, bias=True, group=1):
    return nn.Conv2d(inputs, outputs, size, stride, "pad", padding, group=group, has_bias=bias)


class ResidualCell(nn.Cell):
    def __init__(self, inputs, outputs):
        super().__init__()
        # All the convolutions first, and then all the norms.
        self.first, self.second = (
            conv(inputs, outputs, 3, outputs // inputs, 1, False),
            conv(outputs, outputs, 3, 1, 1, False),
        )
        self.bypass = conv(inputs, outputs, 1, 2, 0, False) if inputs != outputs else None
        self.n_first, self.n_second = nn.BatchNorm2d(outputs), nn.BatchNorm2d(outputs)
        self.n_bypass = nn.BatchNorm2d(outputs) if inputs != outputs else None

    def construct(self, x):
        y = self.n_second(self.second(ops.relu(self.n_first(self.first(x)))))
        return ops.relu(y + (x if self.bypass is None else self.n_bypass(self.bypass(x))))


class ResNet20(nn.Cell):
    def __init__(self):
        super().__init__()
        self.begin, self.begin_norm = conv(3, 16, 3, 1, 1, False), nn.BatchNorm2d(16)
        widths = [16, *np.repeat([16, 32, 64], 3).tolist()]
        self.trunk = nn.SequentialCell(
            [ResidualCell(widths[index], widths[index + 1]) for index in range(9)]
        )
        self.end_point = nn.Dense(64, 64)

    def construct(self, x):
        return self.end_point(self.trunk(ops.relu(self.begin_norm(self.begin(x)))).mean((2, 3)))


class LeNet(nn.Cell):
    def __init__(self):
        super().__init__()
        self.c1, self.c3, self.pool = conv(3, 6, 5), conv(6, 6, 3), nn.MaxPool2d(2, 2)
        self.f5, self.f6, self.gaussian = nn.Dense(24, 24), nn.Dense(24, 24), nn.Dense(24, 10)

    def construct(self, x):
        x = self.pool(ops.relu(self.c3(self.pool(ops.relu(self.c1(x))))))
        return self.gaussian(ops.relu(self.f6(ops.relu(self.f5(ops.flatten(x))))))


class Depthwise(nn.Cell):
    def __init__(self):
        super().__init__()
        self.early = nn.SequentialCell(
            conv(3, 4, 1), nn.PReLU(4), conv(4, 8, 3, padding=1, group=4), nn.BatchNorm2d(8)
        )
        self.late = nn.SequentialCell(
            conv(8, 8, 1), conv(8, 8, 3, padding=1, group=8), nn.GroupNorm(2, 8), nn.PReLU(8)
        )
        self.paired, self.verdict = conv(8, 8, (3, 1), group=2), nn.Dense(8, 8)

    def construct(self, x):
        return self.verdict(self.paired(self.late(self.early(x))).mean((2, 3)))


class UNet(nn.Cell):
    def __init__(self):
        super().__init__()
        self.inc, self.down1, self.down2 = (conv(inputs, 4, 3, padding=1) for inputs in (3, 4, 4))
        self.deconv1, self.merge = (
            nn.Conv2dTranspose(4, 4, 2, 2, "valid", has_bias=True),
            conv(8, 4, 3, padding=1),
        )
        self.deconv2, self.outc = (
            nn.Conv2dTranspose(4, 2, 2, 2, "valid", has_bias=True),
            conv(6, 3, 1),
        )
        self.pool = nn.MaxPool2d(2, 2)

    def construct(self, x):
        x1 = ops.relu(self.inc(x))
        x2 = ops.relu(self.down1(self.pool(x1)))
        x = ops.relu(
            self.merge(ops.cat([self.deconv1(ops.relu(self.down2(self.pool(x2)))), x2], 1))
        )
        return self.outc(ops.cat([self.deconv2(x), x1], 1))


class Tagger(nn.Cell):
    def __init__(self):
        super().__init__()
        self.symbols, self.memory = (
            nn.Embedding(8, 8),
            nn.LSTM(8, 4, 2, batch_first=True, bidirectional=True),
        )
        self.gated, self.hidden2tag = (
            nn.GRU(8, 4, batch_first=True, bidirectional=True),
            nn.Dense(8, 8, has_bias=False),
        )

    def construct(self, ids):
        return self.hidden2tag(self.gated(self.memory(self.symbols(ids))[0])[0])


class Attending(nn.Cell):
    def __init__(self):
        super().__init__()
        self.mha, self.post = (
            nn.MultiheadAttention(8, 2, batch_first=True),
            nn.LayerNorm((8,), epsilon=1e-5),
        )
        self.mlp, self.final = (
            nn.SequentialCell(nn.Dense(8, 8), nn.ReLU(), nn.Dense(8, 8)),
            nn.LayerNorm((8,), epsilon=1e-5),
        )

    def construct(self, x):
        x = self.post(x + self.mha(x, x, x)[0])
        return self.final(x + self.mlp(x))


class Transformer(nn.Cell):
    def __init__(self):
        super().__init__()
        self.places, self.pieces = ms.Parameter(ops.zeros((1, 8, 8))), nn.Embedding(8, 8)
        self.lower, self.upper, self.generator = Attending(), Attending(), nn.Dense(8, 8)

    def construct(self, ids):
        return self.generator(self.upper(self.lower(self.pieces(ids) + self.places)))


class Volumes(nn.Cell):
    def __init__(self):
        super().__init__()
        self.space, self.time = (
            nn.Conv3d(3, 3, 3, pad_mode="valid", has_bias=True),
            nn.Conv1d(3, 3, 3, pad_mode="valid", has_bias=True),
        )
        # InstanceNorm has no CPU kernel.
        self.each, self.widen = (
            nn.GroupNorm(3, 3),
            nn.Conv1dTranspose(3, 3, 3, pad_mode="valid", has_bias=True),
        )

    def construct(self, x):
        return self.widen(self.each(self.time(self.space(x).flatten(start_dim=2))))


def resnet18():
    import mindcv

    return mindcv.create_model("resnet18")


def save(model, path):
    ms.save_checkpoint(model, path)


def load(model, path):
    assert ms.load_param_into_net(model, ms.load_checkpoint(path), strict_load=True) == ([], [])


def run(model, inputs):
    return model.set_train(False)(ms.Tensor(inputs)).asnumpy()


def freeze(model):
    next(model.get_parameters()).requires_grad = False


def frozen(model):
    return [not parameter.requires_grad for parameter in model.get_parameters()]
