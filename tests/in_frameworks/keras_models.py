"""Models that users wire around a library's backbone, saved by Keras itself."""

import keras
import keras_hub
import numpy as np
from keras import layers

TOKENS = np.array([[1, 5, 9, 2]])
TEXT = {"token_ids": TOKENS, "segment_ids": TOKENS * 0, "padding_mask": TOKENS * 0 + 1}
IMAGE = np.linspace(-1, 1, 3 * 32 * 32, dtype="float32").reshape(1, 3, 32, 32).transpose(0, 2, 3, 1)


def _bert():
    return keras_hub.models.BertBackbone(30, 2, 2, 8, 12, max_sequence_length=16)


def _vit(**options):
    return keras_hub.models.ViTBackbone((32, 32, 3), 16, 1, 2, 8, 12, **options)


def _resnet():
    return keras_hub.models.ResNetBackbone(
        [64], [7], [64, 128, 256, 512], [1, 1, 1, 1], [1, 2, 2, 2], "basic_block"
    )


def _llama():
    return keras_hub.models.LlamaBackbone(30, 1, 2, 8, 12, 2, rope_max_wavelength=50)


def _around(backbone, output, *steps):
    result = backbone(backbone.input)
    result = result[output] if output else result
    for step in steps:
        result = step(result)
    return keras.Model(backbone.input, result)


def _on_bert(output, *steps):
    return _around(_bert(), f"{output}_output", *steps)


def _dense(**options):
    return layers.Dense(3, **options)


def _with_residual():
    backbone = _bert()
    results = backbone(backbone.input)
    summed = layers.Add()([results["pooled_output"], results["sequence_output"][:, 0]])
    return keras.Model(backbone.input, _dense()(summed))


def _inlined():
    """The backbone's layers become the model's own, and its dense layer takes the pooler's name."""
    backbone = _bert()
    return keras.Model(backbone.input, layers.Dense(8)(backbone.output["sequence_output"][:, 1]))


def _with_preprocessor():
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokenizer = keras_hub.models.BertTokenizer(vocabulary=vocabulary)
    preprocessor = keras_hub.models.BertTextClassifierPreprocessor(tokenizer, sequence_length=4)
    return keras_hub.models.BertTextClassifier(_bert(), 3, preprocessor=preprocessor)


class Scorer(keras.Model):
    def __init__(self, **options):
        super().__init__(**options)
        self.backbone = _bert()
        self.out = _dense()

    def call(self, inputs):
        return self.out(keras.ops.max(self.backbone(inputs)["sequence_output"], axis=1))


def _sequence(*members):
    return keras.Sequential([keras.Input((32, 32, 3)), *members])


TEXT_MODELS = {
    "backbone": _bert,
    "task": lambda: keras_hub.models.BertTextClassifier(_bert(), 3),
    "task-preprocessor": _with_preprocessor,
    "task-softmax": lambda: keras_hub.models.BertTextClassifier(_bert(), 3, activation="softmax"),
    "pooled": lambda: _on_bert("pooled", layers.Dropout(0.3), _dense()),
    "tokens": lambda: _on_bert("sequence", _dense()),
    "mean": lambda: _on_bert("sequence", layers.GlobalAveragePooling1D(), _dense()),
    "mean-alone": lambda: _on_bert("sequence", layers.GlobalAveragePooling1D()),
    "first-token": lambda: _on_bert("sequence", lambda states: states[:, 0], _dense()),
    "tanh": lambda: _on_bert("pooled", _dense(activation="tanh")),
    "scaled": lambda: _on_bert("pooled", _dense(), lambda logits: logits * 2),
    "relu": lambda: _on_bert("pooled", layers.ReLU(), _dense()),
    "residual": _with_residual,
    "inlined": _inlined,
    "subclass": Scorer,
    "roberta": lambda: keras_hub.models.RobertaBackbone(30, 2, 2, 8, 12, max_sequence_length=16),
    "llama": lambda: keras_hub.models.LlamaCausalLM(_llama()),
}
IMAGE_MODELS = {
    "vit-token": lambda: _around(_vit(), "", lambda states: states[:, 0, :], _dense()),
    "vit-second-token": lambda: _around(_vit(), "", lambda states: states[:, 1], _dense()),
    "vit-task-mean": lambda: keras_hub.models.ViTImageClassifier(_vit(), 3, pooling="gap"),
    "resnet-mean": lambda: _sequence(_resnet(), layers.GlobalAveragePooling2D(), _dense()),
    "resnet-rescaled": lambda: _sequence(
        layers.Rescaling(2), _resnet(), layers.GlobalAveragePooling2D(), _dense()
    ),
    "resnet-task-max": lambda: keras_hub.models.ResNetImageClassifier(_resnet(), 3, pooling="max"),
}


def save(name, folder):
    """As model.keras and model.weights.h5. Returns the model's result, if it has just one."""
    keras.utils.set_random_seed(0)
    model = (TEXT_MODELS | IMAGE_MODELS)[name]()
    feed = IMAGE if name in IMAGE_MODELS else TEXT
    if name in ("roberta", "llama"):
        feed = {key: TEXT[key] for key in ("token_ids", "padding_mask")}
    result = model(feed)
    model.save(f"{folder}/model.keras")
    model.save_weights(f"{folder}/model.weights.h5")
    return None if isinstance(result, dict) else np.asarray(result)


def save_keras_2(folder, config):
    """transformers 4's BERT under mean pooling, as whole.h5 and weights.h5."""
    import tf_keras
    import transformers

    library_model = transformers.TFBertModel(transformers.BertConfig(**config))
    library_model.build_in_name_scope()
    tokens = tf_keras.Input((4,), dtype="int32")
    pooled = tf_keras.layers.GlobalAveragePooling1D()(library_model.bert(tokens)[0])
    model = tf_keras.Model(tokens, pooled)
    model.save(f"{folder}/whole.h5")
    model.save_weights(f"{folder}/weights.h5")
