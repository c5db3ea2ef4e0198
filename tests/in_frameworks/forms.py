"""Layers in forms that compute the same, each built and run by its own framework."""

import numpy as np

import converters


def _torch_model(layers):
    """`layers` is Python for a list of them."""
    import torch
    from torch import nn
    from torch.nn import utils

    torch.manual_seed(0)
    model = nn.Sequential(*eval(layers, {"nn": nn, "utils": utils}))
    return model.eval()


def _torch_output(model, inputs):
    import torch

    with torch.no_grad():
        result = model(torch.tensor(inputs))
    return (result[0] if isinstance(result, tuple) else result).numpy()


def save_torch(layers, inputs, path, values=None):
    """With values of its own in every vector, but for those that `values` gives."""
    import torch

    model = _torch_model(layers)
    for _ in range(5):  # a spectral norm fits its vectors as it trains
        model.train()(torch.tensor(inputs))
    for name, tensor in model.state_dict().items():
        is_length = name.endswith(("weight_g", "original0"))
        if is_length or (tensor.ndim == 1 and not name.endswith(("_u", "_v"))):
            tensor.copy_(torch.rand_like(tensor) + 0.5)
    model.load_state_dict(
        {name: torch.tensor(item) for name, item in (values or {}).items()}, False
    )
    torch.save(model.state_dict(), path)
    converters.record(model.eval(), inputs, f"{path}.npz", force=True)
    return _torch_output(model, inputs)


def run_torch(layers, inputs, path):
    import torch

    model = _torch_model(layers)
    model.load_state_dict(torch.load(path, weights_only=True))
    return _torch_output(model, inputs)


def _paddle_model(layers):
    from paddle import nn

    model = nn.Sequential(*eval(layers, {"nn": nn, "utils": nn.utils}))
    model.eval()
    return model


def save_paddle(layers, path):
    import paddle

    paddle.save(_paddle_model(layers).state_dict(), path)


def run_paddle(layers, inputs, path):
    import paddle

    model = _paddle_model(layers)
    assert not any(model.set_state_dict(paddle.load(path)))
    return model(paddle.to_tensor(inputs)).numpy()


def _keras_model(layers, inputs, path, *, is_trained):
    """Keras 2 makes a plain .h5, and Keras 3 all else."""
    if path.endswith(".h5") and not path.endswith(".weights.h5"):
        import tensorflow as tf
        import tf_keras as keras
        from tf_keras.src.layers.rnn import cudnn_gru, cudnn_lstm

        names = {"CuDNNLSTM": cudnn_lstm.CuDNNLSTM, "CuDNNGRU": cudnn_gru.CuDNNGRU, "tf": tf}
    else:
        import keras

        names = {}
    built = eval(layers, vars(keras.layers) | names)
    model = keras.Sequential([keras.Input(inputs.shape[1:]), *built])
    if is_trained:
        generator = np.random.default_rng(0)
        model.set_weights(
            [generator.random(item.shape) - 0.5 + (item.ndim == 1) for item in model.get_weights()]
        )
    return model


def save_keras(layers, inputs, path, *, is_trained=True):
    model = _keras_model(layers, inputs, path, is_trained=is_trained)
    model.save_weights(path) if path.endswith(".weights.h5") else model.save(path)


def run_keras(layers, inputs, path):
    model = _keras_model(layers, inputs, path, is_trained=False)
    model.load_weights(path)
    return np.asarray(model(inputs))


def into_keras(layers, inputs, source, **options):
    """Gives the output, the warnings, and whether automap left the model as it was."""
    model = _keras_model(layers, inputs, "", is_trained=False)
    before = model.get_weights()
    converters.automap(source, model, **options)
    is_untouched = all(map(np.array_equal, before, model.get_weights()))
    report = converters.load_into(model, source, **options)
    return np.asarray(model(inputs)), report.warnings, is_untouched


def cause_with_a_new_head(source, layers, **options):
    model = _torch_model(layers)
    table = converters.automap(source, model, **options)
    converters.load_into(model, source, table)
    return converters.verify(source, model, mapping=table).cause.kind


def with_a_new_head(source, layers, **options):
    """Gives the model's tensors before and after."""
    model = _torch_model(layers)
    before = {name: item.numpy().copy() for name, item in model.state_dict().items()}
    try:
        converters.load_into(model, source, **options)
    except converters.ConversionError as error:
        return str(error)
    return before, {name: item.numpy() for name, item in model.state_dict().items()}
