"""Plant single faults in right conversions, and in the converter, and see what `verify` says.

`make campaign` runs it whole, and test_verify.py a sample.
"""

import random
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

import converter_faults
import environments
import models
import numpy as np

from converters import convert
from converters.pipeline.preparing import source_under
from converters.tables import catalog
from converters.verification.checkpoints import Options, verify_checkpoints
from converters.verification.processes import Workers

TARGETS = ("pt", "tf", "ms", "pd", "of")
OUTCOMES = ("too small to see", "right", "wrong cause", "wrong block")
# For some cases, a change of config and the first block that it reaches.
SETTINGS = {
    "epsilon": {
        **dict.fromkeys(("bert", "electra"), ({"layer_norm_eps": 1e-3}, "embeddings")),
        "albert-groups": ({"layer_norm_eps": 1e-12}, "embeddings"),
        "gpt2": ({"layer_norm_epsilon": 1e-3}, "h.0"),
        "llama": ({"rms_norm_eps": 1e-3}, "layers.0"),
        "t5": ({"layer_norm_epsilon": 1e-3}, "encoder.block.0"),
        "vit": ({"layer_norm_eps": 1e-3}, "encoder.layer.0"),
    },
    "activation": {
        **dict.fromkeys(("bert", "electra"), ({"hidden_act": "gelu_new"}, "encoder.layer.0")),
        "albert-groups": (
            {"hidden_act": "gelu_new"},
            "encoder.albert_layer_groups.0.albert_layers.0",
        ),
    },
    "rope": {
        "llama": ({"rope_parameters": {"rope_type": "default", "rope_theta": 10000.0}}, "layers.0")
    },
}


class Fault(NamedTuple):
    case: str
    to: str
    kind: str
    index: int


class Sites(NamedTuple):
    """Where to plant faults in a case. Layers are named within their block."""

    blocks: tuple[str, str]  # two that are alike
    siblings: tuple[str, str] | None  # two layers of one shape
    fused: str | None  # a layer that holds query, key and value
    square: str | None
    biased: str | None


def layers_within(model, block):
    """The shape of each tensor, by layer and role."""
    found = {}
    for layer in model.layers:
        if layer.name.startswith(f"{block}."):
            shapes = {role: spec.shape for role, spec in layer.tensors.items()}
            found[layer.name.removeprefix(f"{block}.")] = shapes
    return found


def sites_of(case):
    """The sites in a case's first two blocks that are alike, or None if it has no such blocks."""
    model = models.described(models.CASES[case].config)
    blocks = [block.name for block in model.family.blocks(model.scope(models.CASES[case].head))]
    for first, second in pairwise(blocks):
        layers = layers_within(model, second)
        has_matrix = any(len(shapes.get("weight", ())) > 1 for shapes in layers.values())
        if has_matrix and layers.items() <= layers_within(model, first).items():
            return _sites_in((first, second), layers)
    return None


def _sites_in(blocks, layers):
    weights = {name: shapes.get("weight", ()) for name, shapes in layers.items()}
    matrices = {name: shape for name, shape in weights.items() if len(shape) > 1}
    neighbours = [*pairwise(matrices), *combinations(matrices, 2)]
    siblings = [(one, other) for one, other in neighbours if matrices[one] == matrices[other]]
    fused = [name for name, shape in matrices.items() if max(shape[:2]) == 3 * min(shape[:2])]
    square = [name for name, shape in matrices.items() if shape[-1] == shape[-2] > 1]
    biased = [name for name, shapes in layers.items() if "bias" in shapes]
    return Sites(
        blocks,
        siblings=next(iter(siblings), None),
        fused=next(iter(fused), None),
        square=next(iter(square), None),
        biased=next(iter(biased), None),
    )


def chosen_cases():
    """Each family's first case that has sites, and that its canonical layout takes."""
    by_family = {}
    for case in models.CASES:
        family = catalog.family(models.family_of(case))
        is_taken = (case, family.canonical_layout) not in models.REFUSED
        if family.name not in by_family and is_taken and sites_of(case):
            by_family[family.name] = case
    return list(by_family.values())


def kinds_for(case):
    sites = sites_of(case)
    is_possible = {
        "transposed": sites.square,
        "swapped": sites.siblings or sites.fused,
        "layers exchanged": True,
        "initial values": sites.biased,
    }
    kinds = [kind for kind in is_possible if is_possible[kind]]
    return kinds + [kind for kind in SETTINGS if case in SETTINGS[kind]]


def faults():
    found = []
    for case in chosen_cases():
        generator = random.Random(case)  # a new family then changes no other's faults
        targets = [to for to in TARGETS if to in models.runnable(models.family_of(case))]
        for kind in kinds_for(case):
            found += [Fault(case, to, kind, generator.randrange(2)) for to in targets]
    return found


def _exchange(tensors, one, other):
    tensors[one], tensors[other] = tensors[other], tensors[one]


def _exchange_blocks(tensors, first, second):
    for name in list(tensors):
        twin = name.replace(f"{first}.", f"{second}.")
        if twin != name and twin in tensors:
            _exchange(tensors, name, twin)


def _damage_block(tensors, kind, block, sites):
    def stored(layer, role="weight"):
        return next(name for name in tensors if name.endswith(f"{block}.{layer}.{role}"))

    if kind == "transposed":
        name = stored(sites.square)
        tensors[name] = tensors[name].swapaxes(-1, -2)
    elif kind == "initial values":
        name = stored(sites.biased, "bias")
        tensors[name] = np.zeros_like(tensors[name])
    elif sites.siblings:
        _exchange(tensors, *map(stored, sites.siblings))
    else:
        name = stored(sites.fused)
        axis = np.argmax(tensors[name].shape)
        query, key, value = np.split(tensors[name], 3, axis)
        tensors[name] = np.concatenate([key, query, value], axis)


def plant(fault, folder):
    """Damage a model in its canonical layout. Returns the block and the cause to be found."""
    if fault.kind in SETTINGS:
        change, block = SETTINGS[fault.kind][fault.case]
        models.edit_config(folder, **change)
        return block, fault.kind
    sites = sites_of(fault.case)
    if fault.kind == "layers exchanged":
        models.edit(folder, lambda tensors: _exchange_blocks(tensors, *sites.blocks))
        return sites.blocks[0], fault.kind
    block = sites.blocks[fault.index]
    models.edit(folder, lambda tensors: _damage_block(tensors, fault.kind, block, sites))
    is_within_a_tensor = fault.kind == "swapped" and not sites.siblings
    return block, "reordered" if is_within_a_tensor else fault.kind


def outcome(fault, source, workers, scratch):
    """One of OUTCOMES."""
    convert(source, scratch / "damaged", "hf")
    block, cause = plant(fault, scratch / "damaged")
    convert(scratch / "damaged", scratch / "output", fault.to)
    result = verify_checkpoints(
        *(source_under(path, None, None) for path in (source, scratch / "output")),
        Options(),
        workers,
    )
    if result.ok:
        return "too small to see"
    if result.first_divergence != block:
        return "wrong block"
    return "right" if result.cause.kind == cause else "wrong cause"


def print_table(results, outcomes):
    counts = defaultdict(Counter)
    for fault, result in results.items():
        counts[fault.kind][result] += 1
    print(f"| fault | planted | {' | '.join(outcomes)} |")
    print("|-" * (len(outcomes) + 2) + "|")
    for kind, found in counts.items():
        cells = [str(found[name]) for name in outcomes]
        print(f"| {kind} | {found.total()} | {' | '.join(cells)} |")
    print(flush=True)


def tried(planted, outcome_of, workers):
    """Each fault's outcome."""
    results = {}
    with tempfile.TemporaryDirectory() as models_folder:
        source_of = cache(lambda case: models.save(case, Path(models_folder) / case))
        for fault in planted:
            with tempfile.TemporaryDirectory() as scratch:
                results[fault] = outcome_of(fault, source_of(fault.case), workers, Path(scratch))
    return results


def main():
    for environment in environments.ENVIRONMENTS.values():
        environment.install()
    with closing(Workers({}, 600)) as workers:
        damage = tried(faults(), outcome, workers)
        print_table(damage, OUTCOMES)
        own = tried(converter_faults.faults(), converter_faults.outcome, workers)
        print_table(own, converter_faults.OUTCOMES)
    misjudged = {fault: result for fault, result in damage.items() if result != "right"}
    missed = {
        fault: result
        for fault, result in own.items()
        if not converter_faults.is_right(fault, result)
    }
    for fault, result in (misjudged | missed).items():
        print(f"{result}: {fault}", file=sys.stderr)
    total = Counter(damage.values())
    # Every fault that is seen must be placed, and nine in ten must be named.
    is_placed = not total["wrong block"] and total["wrong cause"] <= total["right"] / 9
    return 0 if is_placed and not missed else 1


if __name__ == "__main__":
    sys.exit(main())
