"""Tiny seeded models, one for each case in mappings/*/cases.yaml.

Every value is distinct, and each model has square and non-square matrices.
"""

import json
import math
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import save_file

from converters import convert, open_checkpoint
from converters.planning import defaults, from_canonical, translation
from converters.planning.config_files import LibraryConfig
from converters.planning.following import follow
from converters.planning.plan import Traced
from converters.tables import catalog, resources
from converters.tables.cases import load_cases
from converters.tensors.lazy import InMemory
from converters.verification.inputs import seeded

REFERENCES = ("hf", "torchvision", "timm")
SUFFIXES = {"pt": ".pt", "tf": ".weights.h5", "ms": ".ckpt", "pd": ".pdparams", "of": ""}


class Tiny(NamedTuple):
    head: str
    config: dict


def _load_all_cases():
    found = {}
    for family in FAMILIES:
        path = resources.MAPPINGS / family / "cases.yaml"
        for case in load_cases(path, catalog.family(family).heads, catalog.layouts(family)):
            assert case.name not in found, f"{case.place}: another family has a case of this name"
            found[case.name] = case
    return list(found.values())


FAMILIES = tuple(sorted(path.parent.name for path in resources.MAPPINGS.glob("*/family.yaml")))
_ALL_CASES = _load_all_cases()
CASES = {case.name: Tiny(case.head, case.config) for case in _ALL_CASES}
# What a layout cannot express, with the setting or head that its refusal must name.
REFUSED = {
    (case.name, layout): word for case in _ALL_CASES for layout, word in case.refused.items()
}
ELECTRA = CASES["electra"].config
# A config as Google's BERT has it, with no model_type.
ENCODER = {key: value for key, value in CASES["bert"].config.items() if key != "model_type"}


def family_of(case):
    return CASES[case].config["model_type"]


def source_layout(case):
    """The layout of a tiny model, and the library that is its reference: the first that has it."""
    layouts = catalog.layouts(family_of(case))
    return next(name for name in REFERENCES if name in layouts and (case, name) not in REFUSED)


def pairs(*frameworks):
    """Every case with every layout that can express it."""
    found = []
    for case in CASES:
        for layout, table in catalog.layouts(family_of(case)).items():
            is_wanted = not frameworks or table.framework in frameworks
            if is_wanted and (case, layout) not in REFUSED:
                found.append((case, layout))
    return found


# Only the next two functions use the package's planning.


def described(config):
    """The package's reading of a canonical config."""
    family = catalog.family(config["model_type"])
    return translation.read(family, LibraryConfig(config, "a test's config"))


def _as_stored(model, head, canonical, layout):
    """Canonical arrays under their names in a layout's files, and the config beside them."""
    family = model.family
    parts = {*family.heads[head].parts, *family.heads[head].optional}
    links = from_canonical.written_links(layout, model, head, parts, shares_storage=False)
    traced = {name: Traced.stored(name, InMemory(array)) for name, array in canonical.items()}
    plan = follow(links, traced).plan
    arrays = {name: item.tensor.numpy() for name, item in plan.outputs.items()}
    config = translation.write(layout, model, head)
    # timm passes over the canonical keys, which the tests read.
    return arrays, model.content | config if layout.name == "timm" else config


def _values(generator, spec):
    """Noise of a size that keeps each layer's results near 1."""
    if spec.counter:
        return np.array(0)
    noise = generator.standard_normal(spec.shape, np.float32)
    if len(spec.shape) <= 1:
        is_scale = spec.name.endswith((".weight", "_var"))
        return 1 + np.abs(noise) / 4 if is_scale else noise / 4
    is_named_as_table = any(word in spec.name for word in ("embed", "wte", "wpe", "shared"))
    if is_named_as_table and len(spec.shape) < 4:
        return noise * np.float32(0.5)
    return noise * np.float32(np.prod(spec.shape[1:]) ** -0.5)


def save(case, folder):
    """Write a case in its reference's layout, by our own tables. manifests.py does without them."""
    model = described(CASES[case].config)
    generator = np.random.default_rng(0)
    canonical = {}
    for layer in model.layers:
        for spec in layer.tensors.values():
            canonical[spec.name] = _values(generator, spec)
            if spec.name in model.family.defaults:  # which some libraries have no place for
                default = model.family.defaults[spec.name]
                canonical[spec.name] = defaults.made(default, "float32", spec.shape).tensor.numpy()
    layout = catalog.layout(family_of(case), source_layout(case))
    arrays, config = _as_stored(model, CASES[case].head, canonical, layout)
    folder.mkdir(parents=True)
    save_file(arrays, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def inputs(config, head=None):
    """Seeded inputs of the kinds that the family's `inputs` state."""
    model = described(config)
    return seeded(model.family.inputs(model.scope(head or model.head or "base")))


def count_parameters(config):
    """Under the head that the config names. Buffers are no parameters."""
    model = described(config)
    head = model.family.heads[model.head or "base"]
    count = 0
    for layer in model.layers:
        if layer.part in (*head.parts, *head.optional):
            for spec in layer.tensors.values():
                if not spec.counter and not re.search(r"\.running_|logits_bias", spec.name):
                    count += math.prod(spec.shape)
    return count


def runnable(family):
    """The layouts that MODEL_CLASSES builds for a family, by framework."""
    tables = [catalog.default_layout(family, framework) for framework in SUFFIXES]
    return {table.framework: table.name for table in tables if table.can_build()}


def file_name(family, layout):
    """A name that asks for a layout's weights alone, in its framework's own kind of file."""
    if layout in ("google", "openai"):
        return "model.ckpt"
    if layout == "transformers4":
        return "model.h5"
    if catalog.layout(family, layout).format == "safetensors":
        return "model.safetensors"
    return "model" + SUFFIXES[catalog.layout(family, layout).framework]


def convert_back(file, source, layout, head, folder, to="hf"):
    """From such a file to the layout of its reference, with the source's config."""
    config = config_of(source)
    config.pop("architectures", None)  # the file may have a smaller head
    # An output has each switch at the table's value, which only a config of its own would say.
    switches = catalog.layout(config["model_type"], layout).dialect.switches
    config |= {switch.name: switch.written for switch in switches if not switch.shown_by}
    return convert(file, folder, "hf", config=config, head=head, from_layout=layout, layout=to)


def error(expected, actual, feed):
    """The largest difference at unpadded positions, over the largest expected value."""
    assert expected.shape == actual.shape
    mask = feed.get("attention_mask")
    if mask is not None and expected.shape[:2] == mask.shape:
        expected = expected[mask == 1]
        actual = actual[mask == 1]
    return float(np.abs(expected - actual).max() / np.abs(expected).max())


def config_of(folder):
    return json.loads((Path(folder) / "config.json").read_text())


def bits(path, **options):
    """A checkpoint's tensors in a form that compares bit for bit."""
    return described_arrays(open_checkpoint(path, **options))


def described_arrays(arrays):
    return {
        name: (array.dtype.name, array.shape, array.tobytes()) for name, array in arrays.items()
    }


def edit(folder, change):
    """Rewrite model.safetensors through `change`, which alters a dictionary in place."""
    tensors = {name: array.copy() for name, array in open_checkpoint(folder).items()}
    change(tensors)
    save_file(
        {name: array.copy(order="C") for name, array in tensors.items()},
        Path(folder) / "model.safetensors",
    )


def edit_config(folder, **changes):
    (Path(folder) / "config.json").write_text(json.dumps(config_of(folder) | changes))


def with_tokenizer(source, folder):
    """A copy of a case's folder, with a WordPiece tokenizer of a few words. Returns its tokens."""
    shutil.copytree(source, folder)
    words = "the weights have arrived . ada lovelace lived in london where did she live ? of"
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words.split(), "##s", "##ed"]
    tokens += [f"unused{index}" for index in range(len(tokens), config_of(folder)["vocab_size"])]
    (folder / "vocab.txt").write_text("\n".join(tokens) + "\n")
    settings = {"tokenizer_class": "BertTokenizer", "do_lower_case": True, "model_max_length": 32}
    if config_of(folder).get("type_vocab_size") == 1:
        settings["model_input_names"] = ["input_ids", "attention_mask"]
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    return tokens


def of_the_model(warnings):
    """Without those about its tokenizer."""
    of_tokenizers = ("The source has no tokenizer", "Some texts get other ids")
    return [warning for warning in warnings if not warning.startswith(of_tokenizers)]
