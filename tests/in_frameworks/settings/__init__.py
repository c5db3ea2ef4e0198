"""What the sweep asks of each library. A module for each, with these functions:

    keys(seed, class_path, inputs)         each setting that it takes, with its value in `seed`
    save(seed, class_path, change, into)   build a model with that change, and save it
    run(folder, class_path, inputs, remedy, head)    load it as users do, and give its first result

`seed` is a folder with a tiny model's config in the library's own keys.
"""

import inspect
from contextlib import contextmanager

import numpy as np

from converters.planning import defaults


def noise(index, name, shape):
    """Seeded values that keep each layer's results near 1."""
    if name == "final_logits_bias":  # a buffer, which training leaves at zero
        return np.zeros(shape, np.float32)
    if name.endswith("encoder.embed_positions.weight"):  # in some models, training never alters it
        return defaults.made("sinusoids", "float32", shape).tensor.numpy()
    values = np.random.default_rng(index).standard_normal(shape, np.float32)
    if any(word in name for word in ("bias", "beta", "mean")) and "relative" not in name:
        return values / 4
    if len(shape) <= 1:
        return np.asarray(1 + np.abs(values) / 4)
    inputs = np.prod(shape) / max(shape[0], shape[-1])
    return values * np.float32(inputs**-0.5)


def parameters_of(function):
    """Each named parameter with its default, or None."""
    return {
        name: None if item.default is item.empty else item.default
        for name, item in inspect.signature(function).parameters.items()
        if name != "self" and item.kind not in (item.VAR_KEYWORD, item.VAR_POSITIONAL)
    }


def as_json(value):
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    return value if isinstance(value, str | int | float) else None


@contextmanager
def absent_keys_read(config_class):
    """Collects what a model looks for in its config and does not find, as with `getattr`."""
    names = set()

    def note(_config, name):
        if not name.startswith("_"):
            names.add(name)
        raise AttributeError(name)

    config_class.__getattr__ = note
    try:
        yield names
    finally:
        del config_class.__getattr__


def keys_of_config(config, build_and_run):
    """For the libraries whose configs descend from transformers'."""
    inner = {name: item for name, item in vars(config).items() if hasattr(item, "attribute_map")}
    with absent_keys_read(type(config)) as absent:
        build_and_run()
    names = {*absent, *config.attribute_map, *vars(config)}
    for owner in type(config).__mro__[:-1]:
        names.update(parameters_of(owner.__init__))
    public = sorted(name for name in names if not name.startswith("_"))
    found = {name: as_json(getattr(config, name, None)) for name in public if name not in inner}
    for owner, tower in inner.items():
        its_own = keys_of_config(tower, build_and_run)
        found |= {f"{owner}.{name}": value for name, value in its_own.items()}
    return found


def first_of(result):
    """A model's first result that is no loss, from a tensor, a tuple or a mapping."""
    if not isinstance(result, dict | list | tuple):
        return result
    values = result.values() if isinstance(result, dict) else result
    return next(value for value in values if np.prod(value.shape) > 1)
