import keras
import numpy as np


def _normed(layers, x, outputs, size, stride=1):
    x = layers.Conv2D(outputs, size, stride, use_bias=False)(layers.ZeroPadding2D(size // 2)(x))
    return layers.BatchNormalization(epsilon=1e-5, momentum=0.9)(x)


def ResNet20(keras=keras):
    layers, image = keras.layers, keras.Input((16, 16, 3))
    x = layers.ReLU()(_normed(layers, image, 16, 3))
    for outputs in np.repeat([16, 32, 64], 3).tolist():
        stride = outputs // x.shape[-1]
        skip = _normed(layers, x, outputs, 1, 2) if stride > 1 else x
        x = layers.ReLU()(
            _normed(layers, layers.ReLU()(_normed(layers, x, outputs, 3, stride)), outputs, 3)
            + skip
        )
    return keras.Model(image, layers.Dense(64)(layers.GlobalAveragePooling2D()(x)))


def LeNet(keras=keras):
    layers = keras.layers
    features = [
        layers.Conv2D(6, 5, activation="relu"),
        layers.MaxPool2D(),
        layers.Conv2D(6, 3, activation="relu"),
        layers.MaxPool2D(),
    ]
    scores = [
        layers.Dense(24, "relu", name="z_wide"),
        layers.Dense(24, "relu", name="a_narrow"),
        layers.Dense(10),
    ]
    return keras.Sequential([keras.Input((16, 16, 3)), *features, layers.Flatten(), *scores])


def Depthwise(keras=keras):
    layers = keras.layers
    return keras.Sequential(
        [
            *(keras.Input((16, 16, 3)), layers.Conv2D(4, 1), layers.PReLU(shared_axes=[1, 2])),
            *(
                layers.DepthwiseConv2D(3, padding="same", depth_multiplier=2),
                layers.BatchNormalization(epsilon=1e-5, momentum=0.9),
            ),
            *(
                layers.Conv2D(8, 1),
                layers.DepthwiseConv2D(3, padding="same"),
                layers.GroupNormalization(2, epsilon=1e-5),
            ),
            *(
                layers.PReLU(shared_axes=[1, 2]),
                layers.Conv2D(8, (3, 1), groups=2),
                layers.GlobalAveragePooling2D(),
                layers.Dense(8),
            ),
        ]
    )


class _UNet(keras.Model):
    """Subclassed, so its file has attribute names in alphabetical order."""

    def __init__(self):
        super().__init__()
        self.c_fine, self.b_coarse, self.a_coarsest = (
            keras.layers.Conv2D(4, 3, padding="same", activation="relu") for _ in range(3)
        )
        self.expand, self.blend = (
            keras.layers.Conv2DTranspose(4, 2, 2),
            keras.layers.Conv2D(4, 3, padding="same", activation="relu"),
        )
        self.expand_again, self.finish = (
            keras.layers.Conv2DTranspose(2, 2, 2),
            keras.layers.Conv2D(3, 1),
        )

    def call(self, x):
        fine = self.c_fine(x)
        coarse = self.b_coarse(keras.ops.max_pool(fine, 2))
        x = self.expand(self.a_coarsest(keras.ops.max_pool(coarse, 2)))
        x = self.expand_again(self.blend(keras.ops.concatenate([x, coarse], -1)))
        return self.finish(keras.ops.concatenate([x, fine], -1))


def UNet():
    model = _UNet()
    model(np.zeros((1, 16, 16, 3), "float32"))
    return model


def Tagger(keras=keras, reset_after=True):
    layers = keras.layers
    recurrent = [layers.LSTM(4, return_sequences=True) for _ in range(2)] + [
        layers.GRU(4, return_sequences=True, reset_after=reset_after)
    ]
    body = [
        layers.Embedding(8, 8),
        *map(layers.Bidirectional, recurrent),
        layers.Dense(8, use_bias=False),
    ]
    return keras.Sequential([keras.Input((8,), dtype="int32"), *body])


class _Offsets(keras.layers.Layer):
    def build(self, shape):
        self.offsets = self.add_weight(shape=(8, 8))

    def call(self, x):
        return x + self.offsets


def Transformer():
    layers, ids = keras.layers, keras.Input((8,), dtype="int32")
    x = _Offsets(name="position")(layers.Embedding(8, 8)(ids))
    for _ in range(2):
        x = layers.LayerNormalization(epsilon=1e-5)(x + layers.MultiHeadAttention(2, 4)(x, x))
        x = layers.LayerNormalization(epsilon=1e-5)(x + _mlp(x))
    return keras.Model(ids, layers.Dense(8)(x))


def _mlp(x):
    inner = keras.layers.Dense(8, "relu")(x)
    return keras.layers.Dense(8)(inner)


def Volumes():
    layers = keras.layers
    return keras.Sequential(
        [
            *(
                keras.Input((4, 4, 4, 3)),
                layers.Conv3D(3, 3),
                layers.Reshape((-1, 3)),
                layers.Conv1D(3, 3),
            ),
            *(layers.GroupNormalization(-1, epsilon=1e-5), layers.Conv1DTranspose(3, 3)),
        ]
    )


def save(model, path):
    model.save_weights(path)


def load(model, path):
    model.load_weights(path)


def run(model, inputs):
    """Takes and gives images with their channels first."""
    is_image = inputs.ndim > 2
    result = np.asarray(model(np.moveaxis(inputs, 1, -1) if is_image else inputs))
    return np.moveaxis(result, -1, 1) if is_image else result


def freeze(model):
    model.weights[0].trainable = False


def frozen(model):
    return [not variable.trainable for variable in model.weights]
