"""Porting the networks of nets_pt to the framework of this process."""

from importlib import import_module

import numpy as np

import converters


def _built(framework, name, keras_2=False):
    nets = import_module(f"in_frameworks.nets_{framework}")
    return nets, getattr(nets, name)(import_module("tf_keras")) if keras_2 else getattr(nets, name)()


def save_fresh(framework, name, path, keras_2=False):
    nets, model = _built(framework, name, keras_2)
    nets.save(model, path)


def load_and_run(framework, name, path, inputs, keras_2=False):
    nets, model = _built(framework, name, keras_2)
    nets.load(model, path)
    return nets.run(model, inputs)


def _drafted(source, model):
    table = converters.automap(source, model)
    return table.answer("flatten", "channels-last") if "flatten" in table.questions else table


def port_live(framework, name, folder, inputs):
    """Fill a live model from the file, verify it against the recording, and save it."""
    nets, model = _built(framework, name)
    nets.freeze(model)
    frozen, table = nets.frozen(model), _drafted(f"{folder}/trained.pt", model)
    converters.load_into(model, f"{folder}/trained.pt", table)
    assert nets.frozen(model) == frozen and frozen[0]
    result = converters.verify(f"{folder}/run.npz", model, mapping=table)
    return nets.run(model, inputs), result.to_dict()


def save_live(framework, name, path, inputs):
    nets, model = _built(framework, name)
    converters.convert(model, path)
    return nets.run(model, inputs)


def spoiled_load(framework, source):
    nets, model = _built(framework, "LeNet")
    inputs = np.ones((1, 3, 16, 16), "float32")
    before = nets.run(model, inputs)
    try:
        converters.load_into(model, source, _drafted(source, model))
    except converters.ConversionError as error:
        return str(error), np.array_equal(before, nets.run(model, inputs))
    return None, False


def both_live(name, inputs, fault=None):
    """PyTorch and Keras share a process."""
    source, (_, model) = import_module("in_frameworks.nets_pt").trained(name).train(), _built("tf", name)
    if fault == "epsilon":
        model.layers[3].epsilon, model.layers[3].momentum = 1e-2, 0.1
    table = _drafted(source, model)
    converters.load_into(model, source, table)
    if fault == "transposed":
        model.get_layer("a_narrow").kernel.assign(model.get_layer("a_narrow").kernel.numpy().T)
    result = converters.verify(source, model, inputs, mapping=table)
    assert source.training
    return table.warnings, result.to_dict()


def keras_traps():
    """Small cases whose right values can be worked by hand."""
    import keras
    import torch

    def ported(source, layer, shape, **values):
        source.load_state_dict(
            {
                key: torch.zeros_like(old) + torch.tensor(values.get(key, 0.0))
                for key, old in source.state_dict().items()
            }
        )
        model = keras.Sequential([keras.Input(shape), *(layer if isinstance(layer, list) else [layer])])
        try:
            table = _drafted(source, model)
        except converters.ConversionError as error:
            return str(error)
        converters.load_into(model, source, table)
        return model, table.warnings

    found, layers, nn = {}, keras.layers, torch.nn
    model, _ = ported(nn.GRU(1, 1), layers.GRU(1), (1, 1), weight_ih_l0=[[1.0], [2.0], [3.0]])
    found["gru"] = model.weights[0].numpy().tolist(), float(model(np.ones((1, 1, 1)))[0, 0])
    found["reset_after"] = ported(nn.GRU(1, 1), layers.GRU(1, reset_after=False), (1, 1))
    model, _ = ported(nn.LSTM(1, 1), layers.LSTM(1), (1, 1), bias_ih_l0=[1.0, 2, 3, 4], bias_hh_l0=[10.0, 20, 30, 40])
    converters.load_into(back := nn.LSTM(1, 1), model)
    found["lstm"] = model.weights[2].numpy().tolist(), back.bias_ih_l0.tolist(), back.bias_hh_l0.tolist()
    source = nn.Sequential(nn.Conv2d(2, 2, 1, bias=False), nn.Flatten(), nn.Linear(4, 1, bias=False))
    port = [layers.Conv2D(2, 1, use_bias=False), layers.Flatten(), layers.Dense(1, use_bias=False)]
    model, _ = ported(
        source, port, (1, 2, 2), **{"0.weight": [[[[1.0]], [[0]]], [[[0]], [[1]]]], "2.weight": [[1.0, 10, 100, 1000]]}
    )
    found["flatten"] = model.weights[1].numpy().ravel().tolist(), float(model(np.array([[[[1, 3], [2, 4]]]]))[0, 0])
    model, warnings = ported(
        nn.Conv1d(1, 1, 3, 2, 1, bias=False), layers.Conv1D(1, 3, 2, "same", use_bias=False), (4, 1), weight=1.0
    )
    found["padding"] = np.ravel(model(np.arange(1.0, 5)[None, :, None])).tolist(), warnings
    found["momentum"] = [
        ported(nn.BatchNorm1d(2, momentum=0.1), layers.BatchNormalization(epsilon=1e-5, momentum=value), (2,))[1]
        for value in (0.9, 0.1)
    ]
    return found


def through_live_gpt2(config_path, source, output):
    """A library's model, with ties: filled and saved with no table or config given."""
    import transformers

    model = transformers.GPT2LMHeadModel(transformers.GPT2Config.from_json_file(config_path))
    converters.load_into(model, source)
    converters.convert(model, output, "tf")
    return model.lm_head.weight is model.transformer.wte.weight
