"""Models that a library makes and saves itself, as sources for `verify`."""

import numpy as np

from .common import imported


def save_transformers(class_name, config, folder):
    import torch

    torch.manual_seed(0)
    model_class = imported(f"transformers.{class_name}")
    model_class(model_class.config_class(**config, initializer_range=0.3)).save_pretrained(folder)


def resave_mindone(folder, class_path, into):
    from .in_ms import _mindone

    _mindone()
    imported(class_path).from_pretrained(folder).save_pretrained(into)


def save_keras_task(folder, class_name, into):
    """As a task, which is how keras-hub's users hold a model: a preset, or else a .keras file."""
    task = imported(f"keras_hub.models.{class_name}").from_preset(folder, preprocessor=None)
    if into.endswith(".keras"):
        task.save(into)
    else:
        task.save_to_preset(into)


def errors_of_cpu_operators():
    """By operator, how far its stand-in is from NumPy, or from a layer that has a CPU kernel."""
    import mindspore as ms
    from mindspore import mint, nn, ops

    from converters.frameworks.loaders import cpu_operators

    from . import in_ms  # noqa: F401 (it sets the device)

    cpu_operators.install()
    values = np.random.default_rng(0).standard_normal((2, 4, 5, 6)).astype(np.float32)
    tensor = ms.Tensor(values)
    convolution = mint.nn.Conv2d(4, 6, (3, 2), stride=(2, 1), padding=(1, 2), groups=2)
    twin = nn.Conv2d(4, 6, (3, 2), (2, 1), "pad", (1, 1, 2, 2), group=2, has_bias=True)
    twin.weight, twin.bias = convolution.weight, convolution.bias
    centred = values - values.mean((2, 3), keepdims=True)
    filled, scattered = tensor.copy(), ms.Tensor(np.zeros((2, 3), np.float32))
    filled.masked_fill_(tensor > 0, 2)
    scattered.scatter_(1, ms.Tensor([[2], [0]]), ms.Tensor([[5.0], [7.0]]))
    pairs = {
        "argmax": (mint.argmax(tensor, dim=-1), np.argsort(values)[..., -1]),
        "masked_fill_": (filled, values * (values <= 0) + 2 * (values > 0)),
        "scatter_": (scattered, np.array([[0, 0, 5], [7, 0, 0]])),
        "cumsum": (mint.cumsum(tensor, dim=2), values.cumsum(2)),
        "einsum": (
            mint.einsum("abcd,abed->ace", tensor, tensor),
            (values @ values.swapaxes(2, 3)).sum(1),
        ),
        "full": (mint.full((2, 3), -1.5, dtype=ms.float32), np.full((2, 3), -1.5)),
        "ones_like": (mint.ones_like(tensor), np.ones_like(values)),
        "zeros_like": (mint.zeros_like(tensor), np.zeros_like(values)),
        "repeat_interleave": (
            tensor.repeat_interleave(2, dim=1),
            values[:, [0, 0, 1, 1, 2, 2, 3, 3]],
        ),
        "stack": (mint.stack((tensor, -tensor), dim=1), np.stack((values, -values), 1)),
        "full_like": (mint.full_like(tensor, 2), np.full_like(values, 2)),
        "index_select": (mint.index_select(tensor, 1, ms.Tensor([3, 0])), values[:, [3, 0]]),
        "roll": (mint.roll(tensor, 1, 1), values[:, [3, 0, 1, 2]]),
        "repeat": (tensor.repeat(1, 2, 1, 1), np.concatenate([values, values], 1)),
        "rms_norm": (
            ops.rms_norm(tensor, tensor[0, 0, 0], epsilon=0.5)[0],
            values / np.sqrt((values**2).mean(-1, keepdims=True) + 0.5) * values[0, 0, 0],
        ),
        "tanh": (mint.tanh(3 * tensor), np.tanh(3 * values.astype(np.float64))),
        "tril": (mint.tril(tensor, 1), values * (np.arange(6) <= np.arange(5)[:, None] + 1)),
        "pad": (
            mint.nn.functional.pad(tensor, (1, 0, 0, 2), value=3.0),
            np.pad(values, [(0, 0), (0, 0), (0, 2), (1, 0)], constant_values=3),
        ),
        "conv2d": (convolution(tensor), twin(tensor).asnumpy()),
        "layer_norm": (
            mint.nn.LayerNorm((5, 6), eps=0.5)(tensor),
            centred / np.sqrt(centred.var((2, 3), keepdims=True) + 0.5),
        ),
    }
    errors = {}
    for name, (ours, expected) in pairs.items():
        assert ours.shape == expected.shape, name
        errors[name] = float(np.abs(ours.asnumpy() - expected).max())
    return errors
