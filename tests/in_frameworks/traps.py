"""Small ports whose right values can be worked by hand. PyTorch and Keras share a process."""

from importlib import import_module

import numpy as np

import converters

from .porting import drafted


def _ported(source, layers, shape, **values):
    """A Keras model filled from a PyTorch module that holds `values`, and zeros elsewhere."""
    import keras
    import torch

    held = {
        key: torch.zeros_like(old) + torch.tensor(values.get(key, 0.0))
        for key, old in source.state_dict().items()
    }
    source.load_state_dict(held)
    model = keras.Sequential([keras.Input(shape), *layers])
    table = drafted(source, model)
    converters.load_into(model, source, table)
    return model, table


def _both():
    return import_module("torch").nn, import_module("keras").layers


def _stored(model, index=0):
    return model.weights[index].numpy().tolist()


def _output(model, values):
    return np.ravel(model(np.array([values], "float32"))).tolist()


def square():
    nn, layers = _both()
    model, _ = _ported(nn.Linear(2, 2), [layers.Dense(2)], (2,), weight=[[1.0, 2], [3, 4]])
    return _stored(model), _output(model, [1, 0])


def kernel():
    nn, layers = _both()
    model, _ = _ported(
        nn.Conv2d(1, 1, 2), [layers.Conv2D(1, 2)], (2, 2, 1), weight=[[[[1.0, 2], [3, 4]]]]
    )
    return _stored(model), _output(model, [[[0], [1]], [[0], [0]]])


def epsilon(value):
    nn, layers = _both()
    source = nn.Sequential(nn.LayerNorm(2, eps=1e-12))
    inputs = np.array([[0, 0.002]], "float32")
    model, table = _ported(
        source, [layers.LayerNormalization(epsilon=value)], (2,), **{"0.weight": 1.0}
    )
    result = converters.verify(source, model, inputs, mapping=table)
    return _output(model, inputs[0])[1], table.warnings, result.cause and result.cause.kind


def gelu(approximate):
    nn, layers = _both()
    source = nn.Sequential(nn.Linear(1, 1), nn.GELU(approximate))
    model, table = _ported(source, [layers.Dense(1, "gelu")], (1,), **{"0.weight": 1.0})
    result = converters.verify(source, model, np.array([[2]], "float32"), mapping=table)
    return (
        source(import_module("torch").tensor([2.0])).item(),
        _output(model, [2])[0],
        table.warnings,
        result.notes,
    )


def gru(reset_after):
    nn, layers = _both()
    try:
        port = [layers.GRU(1, reset_after=reset_after)]
        model, _ = _ported(nn.GRU(1, 1), port, (1, 1), weight_ih_l0=[[1.0], [2], [3]])
    except converters.ConversionError as error:
        return str(error)
    return _stored(model), _output(model, [[1]])[0]


def lstm():
    nn, layers = _both()
    biases = {"bias_ih_l0": [1.0, 2, 3, 4], "bias_hh_l0": [10.0, 20, 30, 40]}
    model, _ = _ported(nn.LSTM(1, 1), [layers.LSTM(1)], (1, 1), **biases)
    back = nn.LSTM(1, 1)
    converters.load_into(back, model)
    return _stored(model, 2), back.bias_ih_l0.tolist(), back.bias_hh_l0.tolist()


def flatten():
    nn, layers = _both()
    source = nn.Sequential(
        nn.Conv2d(2, 2, 1, bias=False), nn.Flatten(), nn.Linear(4, 1, bias=False)
    )
    port = [layers.Conv2D(2, 1, use_bias=False), layers.Flatten(), layers.Dense(1, use_bias=False)]
    weights = {"0.weight": [[[[1.0]], [[0]]], [[[0]], [[1]]]], "2.weight": [[1.0, 10, 100, 1000]]}
    model, _ = _ported(source, port, (1, 2, 2), **weights)
    return _stored(model, 1), _output(model, [[[1, 3], [2, 4]]])


def padding():
    nn, layers = _both()
    port = [layers.Conv1D(1, 3, 2, "same", use_bias=False)]
    model, table = _ported(nn.Conv1d(1, 1, 3, 2, 1, bias=False), port, (4, 1), weight=1.0)
    return _output(model, [[1], [2], [3], [4]]), table.warnings


def momentum(value):
    nn, layers = _both()
    port = [layers.BatchNormalization(epsilon=1e-5, momentum=value)]
    model, table = _ported(nn.BatchNorm1d(2, momentum=0.1), port, (2,))
    model(np.full((2, 2), 10, "float32"), training=True)
    return _stored(model, 2)[0], table.warnings


def save_transposed_view(path):
    torch = import_module("torch")
    torch.save({"w": torch.arange(6.0).reshape(2, 3).T}, path)


def save_t5_embedding_under(folder, name, path):
    torch = import_module("torch")
    tensors = import_module("safetensors.torch").load_file(f"{folder}/model.safetensors")
    tensors[name] = tensors.pop("shared.weight")
    torch.save(tensors, path)


def t5_encoders_embedding(folder):
    model, info = import_module("transformers").T5EncoderModel.from_pretrained(
        folder, output_loading_info=True
    )
    complaints = [name for names in info.values() for name in names]
    return model.encoder.embed_tokens.weight.detach().numpy(), complaints


def paddle_linear(path, name, inputs):
    paddle = import_module("paddle")
    weight = paddle.load(path)[name]
    layer = paddle.nn.Linear(*weight.shape, bias_attr=False)
    layer.weight.set_value(weight)
    return layer(paddle.to_tensor([inputs], "float32")).tolist()[0]


def gelu_forms(framework):
    """For the module with each argument: the form that we take it for, and what it makes of 2."""
    from converters import frameworks
    from converters.frameworks import describing

    adapter = frameworks.adapter_for(framework)
    nn = import_module(f"{adapter.framework.package}.nn")
    choices = ("none", "tanh") if framework in ("pt", "of") else (False, True)
    modules = [nn.GELU(), *(nn.GELU(approximate=choice) for choice in choices)]
    two = adapter.tensor(np.array([2], "float32"))
    forms = []
    for module in modules:
        kind = describing.class_name(module, adapter.library)
        settings = describing.settings_of(module, kind, keeps_old_share=False)
        forms.append((settings["gelu"], float(adapter.numbers(module(two))[0])))
    return forms
