"""Plant single faults in right conversions, and see what `verify` makes of each. `make campaign` runs it whole."""

import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import models
import numpy as np

from converters import convert, environments
from converters.pipeline.source import source_under
from converters.verification.checkpoints import Options, verify_checkpoints
from converters.verification.processes import Workers

TARGETS = ("pt", "tf", "ms", "pd", "of")
BERT = (
    "encoder.layer.{}",
    "attention.self.query",
    "attention.self.key",
    "attention.output.dense",
    "output.dense",
)
# For each case: its blocks' names, two siblings of one shape, a square matrix, and a layer with a bias.
SITES = {
    "bert": BERT,
    "electra": BERT,
    "albert-groups": (
        "encoder.albert_layer_groups.{}.albert_layers.1",
        "attention.query",
        "attention.key",
        "attention.dense",
        "ffn",
    ),
    "gpt2": ("h.{}", "attn.c_attn", None, "attn.c_proj", "mlp.c_fc"),
    "llama": ("layers.{}", "self_attn.k_proj", "self_attn.v_proj", "self_attn.q_proj", None),
    "t5": (
        "decoder.block.{}",
        "layer.0.SelfAttention.q",
        "layer.0.SelfAttention.k",
        "layer.1.EncDecAttention.v",
        None,
    ),
    "vit": (
        "encoder.layer.{}",
        "attention.attention.query",
        "attention.attention.key",
        "attention.output.dense",
        "output.dense",
    ),
    "resnet": ("layer1.{}", "conv1", "conv2", "conv2", "bn1"),
}
# A change of config, and the first block that it reaches.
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


def faults():
    generator, found = random.Random(0), []
    for case, (_, _, _, _, biased) in SITES.items():
        kinds = ["transposed", "swapped", "layers exchanged", *["initial values"] * bool(biased)]
        kinds += [kind for kind in SETTINGS if case in SETTINGS[kind]]
        found += [Fault(case, to, kind, generator.randrange(2)) for kind in kinds for to in TARGETS]
    return found


def plant(fault, folder):
    """Damage a model that is in its canonical layout. Returns the block and the cause that should be found."""
    if fault.kind in SETTINGS:
        change, block = SETTINGS[fault.kind][fault.case]
        models.edit_config(folder, **change)
        return block, fault.kind
    pattern, first, second, square, biased = SITES[fault.case]
    block = pattern.format(0 if fault.kind == "layers exchanged" else fault.index)

    def damage(tensors):
        def full(layer, parameter="weight"):
            return next(name for name in tensors if name.endswith(f"{block}.{layer}.{parameter}"))

        def exchange(one, other):
            tensors[one], tensors[other] = tensors[other], tensors[one]

        if fault.kind == "transposed":
            tensors[full(square)] = tensors[full(square)].swapaxes(-1, -2)
        elif fault.kind == "initial values":
            tensors[full(biased, "bias")] = np.zeros_like(tensors[full(biased, "bias")])
        elif fault.kind == "swapped" and second:
            exchange(full(first), full(second))
        elif fault.kind == "swapped":
            query, key, value = np.split(tensors[full(first)], 3, 1)
            tensors[full(first)] = np.concatenate([key, query, value], 1)
        else:
            for name in [name for name in tensors if f"{block}." in name]:
                if (other := name.replace(block, pattern.format(1))) in tensors:
                    exchange(name, other)

    models.edit(folder, damage)
    return block, "reordered" if fault.kind == "swapped" and not second else fault.kind


def outcome(fault, source, workers, scratch):
    """One of: too small to see, wrong block, wrong cause, right."""
    convert(source, scratch / "damaged", "hf")
    block, cause = plant(fault, scratch / "damaged")
    convert(scratch / "damaged", scratch / "output", fault.to)
    result = verify_checkpoints(
        *(source_under(path, None, None) for path in (source, scratch / "output")),
        Options(),
        workers,
    )
    shutil.rmtree(scratch / "damaged")
    shutil.rmtree(scratch / "output")
    if result.ok:
        return "too small to see"
    return (
        "wrong block"
        if result.first_divergence != block
        else "wrong cause"
        if result.cause.kind != cause
        else "right"
    )


def main():
    for name in TARGETS:
        environments.ENVIRONMENTS[name].install()
    counts = {}
    with tempfile.TemporaryDirectory() as scratch, closing(Workers({}, 600)) as workers:
        sources = {case: models.save(case, Path(scratch) / case) for case in SITES}
        for fault in faults():
            result = outcome(fault, sources[fault.case], workers, Path(scratch))
            counts.setdefault(fault.kind, Counter())[result] += 1
            if result != "right":
                print(f"{result}: {fault}", file=sys.stderr)
    counts["all"] = sum(counts.values(), Counter())
    columns = ("too small to see", "right", "wrong cause", "wrong block")
    print(f"| fault | planted | {' | '.join(columns)} |\n|{'-|' * 6}")
    for kind, found in counts.items():
        print(
            f"| {kind} | {found.total()} | {' | '.join(str(found[column]) for column in columns)} |"
        )
    return (
        bool(counts["all"]["wrong block"])
        or counts["all"]["wrong cause"] > counts["all"]["right"] / 9
    )


if __name__ == "__main__":
    sys.exit(main())
