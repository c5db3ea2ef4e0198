"""Porting the networks of nets_pt to the framework of this process."""

from importlib import import_module

import numpy as np

import converters


def _built(framework, name, keras_2=False):
    nets = import_module(f"in_frameworks.nets_{framework}")
    build = getattr(nets, name)
    model = build(import_module("tf_keras")) if keras_2 else build()
    return nets, model


def save_fresh(framework, name, path, keras_2=False):
    nets, model = _built(framework, name, keras_2)
    nets.save(model, path)


def load_and_run(framework, name, path, inputs, keras_2=False):
    nets, model = _built(framework, name, keras_2)
    nets.load(model, path)
    return nets.run(model, inputs)


def drafted(source, model):
    table = converters.automap(source, model)
    return table.answer("flatten", "channels-last") if "flatten" in table.questions else table


def port_live(framework, name, folder, inputs):
    """Fill a live model from the file, verify it against the recording, and save it."""
    nets, model = _built(framework, name)
    nets.freeze(model)
    frozen = nets.frozen(model)
    table = drafted(f"{folder}/trained.pt", model)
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
        converters.load_into(model, source, drafted(source, model))
    except converters.ConversionError as error:
        return str(error), np.array_equal(before, nets.run(model, inputs))
    return None, False


def both_live(name, inputs, fault=None):
    """PyTorch and Keras share a process."""
    source = import_module("in_frameworks.nets_pt").trained(name).train()
    _, model = _built("tf", name)
    if fault == "epsilon":
        model.layers[3].epsilon = 1e-2
        model.layers[3].momentum = 0.1
    table = drafted(source, model)
    converters.load_into(model, source, table)
    if fault == "transposed":
        model.get_layer("a_narrow").kernel.assign(model.get_layer("a_narrow").kernel.numpy().T)
    result = converters.verify(source, model, inputs, mapping=table)
    assert source.training
    return table.warnings, result.to_dict()


def through_live_gpt2(config_path, source, output):
    """A library's model, with ties: filled and saved with no table or config given."""
    import transformers

    model = transformers.GPT2LMHeadModel(transformers.GPT2Config.from_json_file(config_path))
    converters.load_into(model, source)
    converters.convert(model, output, "tf")
    return model.lm_head.weight is model.transformer.wte.weight
