import paddle
import paddle.nn.functional as F
from paddle import nn


class ConvBN(nn.Layer):
    def __init__(self, inputs, outputs, size, stride=1):
        super().__init__()
        self._conv = nn.Conv2D(inputs, outputs, size, stride, size // 2, bias_attr=False)
        self._batch_norm = nn.BatchNorm2D(outputs)

    def forward(self, x):
        return self._batch_norm(self._conv(x))


class Unit(nn.Layer):
    def __init__(self, inputs, outputs):
        super().__init__()
        self.branch0 = ConvBN(inputs, outputs, 3, outputs // inputs)
        self.short = ConvBN(inputs, outputs, 1, 2) if inputs != outputs else nn.Identity()
        self.branch1 = ConvBN(outputs, outputs, 3)

    def forward(self, x):
        return F.relu(self.branch1(F.relu(self.branch0(x))) + self.short(x))


class ResNet20(nn.Layer):
    def __init__(self):
        super().__init__()
        self.entry = ConvBN(3, 16, 3)
        self.units = nn.Sequential(
            *(Unit(16 << max(index - 1, 0) // 3, 16 << index // 3) for index in range(9))
        )
        self.predict = nn.Linear(64, 64)

    def forward(self, x):
        return self.predict(self.units(F.relu(self.entry(x))).mean((2, 3)))


class LeNet(nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv0, self.conv1 = nn.Conv2D(3, 6, 5), nn.Conv2D(6, 6, 3)
        self.fc0, self.fc1, self.fc2 = nn.Linear(24, 24), nn.Linear(24, 24), nn.Linear(24, 10)

    def forward(self, x):
        for layer in (self.conv0, self.conv1):
            x = F.max_pool2d(F.relu(layer(x)), 2)
        return self.fc2(F.relu(self.fc1(F.relu(self.fc0(x.flatten(1))))))


def Depthwise():
    return nn.Sequential(
        *(
            ("a", nn.Conv2D(3, 4, 1)),
            ("b", nn.PReLU(4)),
            ("c", nn.Conv2D(4, 8, 3, padding=1, groups=4)),
        ),
        *(
            ("e", nn.BatchNorm2D(8)),
            ("f", nn.Conv2D(8, 8, 1)),
            ("g", nn.Conv2D(8, 8, 3, padding=1, groups=8)),
        ),
        *(("h", nn.GroupNorm(2, 8)), ("i", nn.PReLU(8)), ("j", nn.Conv2D(8, 8, (3, 1), groups=2))),
        *(("pool", nn.AdaptiveAvgPool2D(1)), ("flat", nn.Flatten()), ("z", nn.Linear(8, 8))),
    )


class UNet(nn.Layer):
    def __init__(self):
        super().__init__()
        self.top, self.mid, self.low = (nn.Conv2D(inputs, 4, 3, padding=1) for inputs in (3, 4, 4))
        self.to_mid, self.to_top = nn.Conv2DTranspose(4, 4, 2, 2), nn.Conv2DTranspose(4, 2, 2, 2)
        self.join_mid, self.join_top = nn.Conv2D(8, 4, 3, padding=1), nn.Conv2D(6, 3, 1)

    def forward(self, x):
        top = F.relu(self.top(x))
        mid = F.relu(self.mid(F.max_pool2d(top, 2)))
        x = F.relu(
            self.join_mid(
                paddle.concat([self.to_mid(F.relu(self.low(F.max_pool2d(mid, 2)))), mid], 1)
            )
        )
        return self.join_top(paddle.concat([self.to_top(x), top], 1))


class Tagger(nn.Layer):
    def __init__(self):
        super().__init__()
        self.vocabulary, self.first = nn.Embedding(8, 8), nn.LSTM(8, 4, 2, direction="bidirect")
        self.second, self.labels = (
            nn.GRU(8, 4, direction="bidirect"),
            nn.Linear(8, 8, bias_attr=False),
        )

    def forward(self, ids):
        return self.labels(self.second(self.first(self.vocabulary(ids))[0])[0])


class Transformer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.offsets, self.table = self.create_parameter([1, 8, 8]), nn.Embedding(8, 8)
        self.body, self.readout = (
            nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 8, 0.0), 2),
            nn.Linear(8, 8),
        )

    def forward(self, ids):
        return self.readout(self.body(self.table(ids) + self.offsets))


def Volumes():
    return nn.Sequential(
        nn.Conv3D(3, 3, 3),
        nn.Flatten(2),
        nn.Conv1D(3, 3, 3),
        nn.InstanceNorm1D(3),
        nn.Conv1DTranspose(3, 3, 3),
    )


def resnet18():
    return paddle.vision.models.resnet18()


def minilm():
    from paddlenlp.transformers import BertConfig, BertModel

    return BertModel(
        BertConfig(hidden_size=384, num_hidden_layers=6, intermediate_size=1536, type_vocab_size=2)
    )


def save(model, path):
    paddle.save(model.state_dict(), path)


def load(model, path):
    assert model.set_state_dict(paddle.load(path)) == ([], [])


def run(model, inputs):
    model.eval()
    return model(paddle.to_tensor(inputs)).numpy()


def freeze(model):
    model.parameters()[0].stop_gradient = True


def frozen(model):
    return [parameter.stop_gradient for parameter in model.parameters()]
