"""Builds, seeds, runs and ports the networks of network_pairs.py."""

import math
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np
import pair_answers
from network_pairs import PAIRS

import converters
from converters import frameworks
from converters.live.models import open_any
from converters.pairing.draft import Draft
from converters.verification import recording

from .common import imported

# The scales of weights that are tried, until the images' own share of the output is this large.
GAINS = (1.0, 1.3, 1.6, 2.0)
LEAST_SPREAD = 0.02
ROLES_IN_MINDSPORE = {
    "gamma": "weight",
    "beta": "bias",
    "moving_mean": "running_mean",
    "moving_variance": "running_var",
}


class _InPyTorch:
    """What the other frameworks' nets_*.py have."""

    def save(self, model, path):
        import_module("torch").save(model.state_dict(), path)

    def load(self, model, path):
        model.load_state_dict(import_module("torch").load(path, weights_only=True), strict=True)

    def run(self, model, inputs):
        return model.eval()(import_module("torch").tensor(inputs)).detach().numpy()


def _nets(network):
    if network.framework == "pt":
        return _InPyTorch()
    return import_module(f"in_frameworks.nets_{network.framework}")


def _build(network):
    if network.framework == "pt":
        import_module("converters.frameworks.loaders.for_torchvision")
    if network.framework == "tf":
        import_module("keras").utils.clear_session()  # so that layers are numbered from 0
    model = imported(network.builder)(**network.arguments)
    if network.framework == "pt":
        if network.unpadded:
            model.get_submodule(network.unpadded).padding = (0, 0)
        for module in model.modules():
            if network.epsilon and hasattr(module, "eps"):
                module.eps = network.epsilon
            if network.tanh_gelu and type(module).__name__ == "GELU":
                module.forward = import_module("torch").nn.GELU("tanh").forward
    if network.framework == "pd":
        for layer in model.sublayers():
            if type(layer).__name__ == "Dropout":  # some of paddle.vision's scale in inference
                layer.p = 0.0
    return model


def images(size):
    """Two, each with colours of its own, which pooling does not average away."""
    random = np.random.default_rng(0)
    noise = random.standard_normal((2, 3, size, size))
    return (noise + random.standard_normal((2, 3, 1, 1))).astype("float32")


def _inputs(network, size):
    return np.moveaxis(images(size), 1, -1) if network.framework == "tf" else images(size)


def _run(network, model, size):
    if network.framework != "tf":
        return np.array(_nets(network).run(model, images(size)))
    result = np.array(model(_inputs(network, size), training=False))
    return np.moveaxis(result, -1, 1) if result.ndim == 4 else result


def _seed(network, model, gain):
    adapter = frameworks.adapter_for(network.framework)
    random = np.random.default_rng(1)
    for name, handle in adapter.parameters(model).items():
        shape = tuple(handle.shape)
        if adapter.dtype(handle) != "float32" or "mask" in name:
            continue
        role = handle.name if network.framework == "tf" else name.rpartition(".")[2]
        values = random.standard_normal(shape, "float32")
        if len(shape) > 1:
            values *= gain / math.sqrt(_inputs_of_one_output(network.framework, shape))
        elif any(word in role for word in ("var", "weight", "gamma")):
            values = random.uniform(0.7, 1.3, shape).astype("float32")
        else:
            values *= 0.1
        adapter.write(handle, values)


def _inputs_of_one_output(framework, shape):
    if framework == "tf":
        is_depthwise = len(shape) == 4 and shape[-1] == 1
        return math.prod(shape[:2] if is_depthwise else shape[:-1])
    return shape[0] if framework == "pd" and len(shape) == 2 else math.prod(shape[1:])


def save_source(name, file, run):
    """Returns the seeded model's output."""
    pair = PAIRS[name]
    model = _build(pair.source)
    for gain in GAINS:
        _seed(pair.source, model, gain)
        output = _run(pair.source, model, pair.image_size)
        if np.ptp(output, axis=0).max() > LEAST_SPREAD * np.abs(output).max():
            break
    else:
        raise AssertionError(f"{name}: its output would not show a fault in an early layer")
    if file.endswith(".safetensors"):
        import_module("safetensors.torch").save_file(model.state_dict(), file)
    else:
        _nets(pair.source).save(model, file)
    converters.record(model, _inputs(pair.source, pair.image_size), run)
    return output


@cache
def _target(name):
    _target.cache_clear()  # one at a time
    return _build(PAIRS[name].target)


def save_target(name, file, run):
    pair = PAIRS[name]
    _target.cache_clear()
    _nets(pair.target).save(_target(name), file)
    converters.record(_target(name), _inputs(pair.target, pair.image_size), run)


def run_file(name, file):
    pair = PAIRS[name]
    _nets(pair.target).load(_target(name), file)
    return _run(pair.target, _target(name), pair.image_size)


def verify_by_definition(name, source_file, runs):
    """Of the port that pairs layers of one shape in the order of their definition."""
    ours, theirs = map(_layers_by_shapes, runs)
    rules = []
    for shapes, layers in ours.items():
        for layer, partner in zip(layers, theirs[shapes], strict=True):
            for role, tensor in layer.items():
                fate = {"to": partner[role]} if role in partner else {"ignore": "a count"}
                rules.append({"from": tensor} | fate)
    pair = PAIRS[name]
    header = {"from_framework": pair.source.framework, "framework": pair.target.framework}
    table = Draft({"version": 1} | header, rules)
    converters.load_into(_target(name), source_file, table)
    verdict = converters.verify(runs[0], _target(name), mapping=table)
    return _run(pair.target, _target(name), pair.image_size), verdict.to_dict()


def _layers_by_shapes(run):
    """Each layer is the names of its tensors, by their roles."""
    model = recording.read(open_any(run, None)).model
    roles = ROLES_IN_MINDSPORE if model.framework == "ms" else {}
    layers = {}
    for name in model.tensors:
        path, _, role = name.rpartition(".")
        layers.setdefault(path, {})[roles.get(role, role)] = name
    found = {}
    for layer in layers.values():
        shapes = [model.tensors[name].shape for name in layer.values()]
        found.setdefault(tuple(sorted(filter(None, shapes))), []).append(layer)
    return found


def port_live(name, fresh_file, source_file, runs, ported_run):
    """From the source's recording into the live target: questions, output and verify's verdict."""
    pair = PAIRS[name]
    model = _target(name)
    _nets(pair.target).load(model, fresh_file)
    try:
        table = converters.automap(runs[0], model)
        asked = pair_answers.answer_all(table, source_file, runs)
        converters.load_into(model, runs[0], table)
    except converters.ConversionError as error:
        return {"refusal": str(error)}
    table.save(Path(ported_run).with_suffix(".yaml"), force=True)
    converters.record(model, _inputs(pair.target, pair.image_size), ported_run, force=True)
    verdict = converters.verify(runs[0], ported_run, mapping=table)
    return {
        "asked": asked,
        "output": _run(pair.target, model, pair.image_size),
        "verified": verdict.ok,
        "verdict": " ".join(verdict.verdict()),
    }
