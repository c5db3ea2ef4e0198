"""The manifests in data/manifests/: what real libraries read from our files, and found right.

Their sources owe nothing to our tables. The names and shapes are those that transformers saved,
and each tensor's values follow from its name.
"""

import hashlib
import json
import math
from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np
import yaml
from safetensors.numpy import save_file

from converters.planning import defaults
from converters.tables import catalog

FOLDER = Path(__file__).parent / "data" / "manifests"
PRESETS = FOLDER / "presets.yaml"
SOURCE = "source"  # the manifest of what transformers saves, beside those of the layouts


@dataclass
class Manifest:
    confirmed_by: str
    how: str
    cases: dict  # for each case, a few facts
    tensors: dict  # for each case, each tensor's entry by name


def path_of(family, layout):
    return FOLDER / family / f"{layout}.yaml"


def remake(family):
    return f"Run `make manifests FAMILY={family}`."


def _by_layer(entries):
    """One line a layer: {"a.weight": x, "a.bias": y} as {"a.": "weight x; bias y"}."""
    layers = defaultdict(list)
    for name, text in entries.items():
        cut = max(name.rfind("."), name.rfind("/")) + 1
        layers[name[:cut]].append(f"{name[cut:]} {text}")
    return {layer: "; ".join(texts) for layer, texts in layers.items()}


def _by_name(layers):
    entries = {}
    for layer, line in layers.items():
        for item in line.split("; "):
            last, _, text = item.partition(" ")
            entries[layer + last] = text
    return entries


def write(family, layout, manifest):
    """A head, then a YAML document for each set of cases, with the tensors that they share."""
    head = asdict(manifest)
    holders = defaultdict(list)
    for case, entries in head.pop("tensors").items():
        for name, text in entries.items():
            holders[name, text].append(case)
    shared = defaultdict(dict)
    for (name, text), cases in sorted(holders.items()):
        shared[" ".join(cases)][name] = text
    documents = [{"of": cases} | _by_layer(shared[cases]) for cases in sorted(shared)]
    body = yaml.safe_dump_all(documents, sort_keys=False, width=1000, explicit_start=True)
    top = yaml.safe_dump(head, sort_keys=False, width=100, default_flow_style=None)
    path = path_of(family, layout)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"# Made by `make manifests FAMILY={family}`.\n{top}{body}")


@cache
def _read(path):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    head, *documents = yaml.load_all(path.read_text(), loader)
    tensors = defaultdict(dict)
    for layers in documents:
        for case in layers.pop("of").split():
            tensors[case].update(_by_name(layers))
    return Manifest(**head, tensors=dict(tensors))


def read(family, layout, case):
    """A layout's manifest, which must have this case."""
    path = path_of(family, layout)
    assert path.is_file(), f"{path} is missing. {remake(family)}"
    assert case in _read(path).cases, f"{path} lacks {case}. {remake(family)}"
    return _read(path)


def form(dtype, shape):
    """As "f4[37,12]": NumPy's code for the dtype, and the shape."""
    return f"{np.dtype(dtype).str[1:]}[{','.join(map(str, shape))}]"


def short_hash(data):
    return hashlib.sha256(data).hexdigest()[:6]


def entries(tensors):
    """Each tensor's form and hash, from its dtype, shape and bytes."""
    return {
        name: f"{form(dtype, shape)} {short_hash(data)}"
        for name, (dtype, shape, data) in tensors.items()
    }


def digest(tensors):
    """One hash of all names, dtypes, shapes and values."""
    return short_hash(json.dumps(entries(tensors), sort_keys=True).encode())


def seeded(name, dtype, shape):
    """Values of a size that keeps each layer's results near 1.

    NumPy's generators may change from release to release. SHAKE cannot, and IEEE 754 fixes the
    result of each step after it.
    """
    if np.dtype(dtype).kind != "f":
        return np.zeros(shape, dtype)  # a counter
    stream = hashlib.shake_128(name.encode()).digest(4 * math.prod(shape))
    integers = np.frombuffer(stream, "<i4").reshape(shape) >> 8  # 24 bits fit a float32 exactly
    noise = integers.astype(np.float32) / np.float32(2**23)
    if len(shape) > 1:
        # A power of two near the square root of the number of inputs, for noise of variance 1/3.
        divisor = 2 ** ((math.prod(shape[1:]) // 3).bit_length() // 2)
        values = noise / np.float32(divisor)
    elif name.endswith((".weight", "_var")):
        values = np.float32(1) + np.abs(noise) / np.float32(2)
    else:
        values = noise / np.float32(2)
    return np.asarray(values, dtype)


def save_source(config, forms, folder):
    arrays = {}
    for name, text in forms.items():
        dtype, bracket, sizes = text.partition("[")
        arrays[name] = seeded(name, dtype, json.loads(bracket + sizes))
        # Some libraries have no place for such a tensor, and take only its default.
        for canonical, default in catalog.family(config["model_type"]).defaults.items():
            if canonical in (name, name.partition(".")[2]):
                arrays[name] = defaults.made(default, "float32", arrays[name].shape).tensor.numpy()
    folder.mkdir(parents=True)
    save_file(arrays, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    return folder
