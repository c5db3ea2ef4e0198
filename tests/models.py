"""Tiny seeded models. Every value is distinct, and each has square and non-square matrices."""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from converters import open_checkpoint
from converters.planning import from_canonical, model_config
from converters.planning.plan import Traced, follow
from converters.tables import catalog
from converters.tensors.lazy import InMemory

ENCODER = {
    "vocab_size": 37,
    "hidden_size": 12,
    "num_hidden_layers": 2,
    "num_attention_heads": 3,
    "intermediate_size": 20,
    "max_position_embeddings": 32,
    "type_vocab_size": 2,
}
LABELS = {"id2label": {"0": "a", "1": "b", "2": "c"}}
BERT = ENCODER | {"model_type": "bert"}
ALBERT = ENCODER | {"model_type": "albert", "embedding_size": 8}
ELECTRA = ENCODER | {"model_type": "electra", "embedding_size": 8}
GPT2 = {
    "model_type": "gpt2",
    "vocab_size": 37,
    "n_embd": 12,
    "n_layer": 2,
    "n_head": 3,
    "n_positions": 32,
}
GPT2 |= {"bos_token_id": 1, "eos_token_id": 2}
LLAMA = ENCODER | {
    "model_type": "llama",
    "hidden_size": 32,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
}
LLAMA3_ROPE |= {"original_max_position_embeddings": 24}
T5 = {
    "model_type": "t5",
    "vocab_size": 37,
    "d_model": 12,
    "d_kv": 4,
    "d_ff": 20,
    "num_layers": 2,
    "num_heads": 3,
}
T5 |= {"decoder_start_token_id": 0}
VIT = {
    key: ENCODER[key]
    for key in ("hidden_size", "num_hidden_layers", "num_attention_heads", "intermediate_size")
}
VIT |= {"model_type": "vit", "image_size": 12, "patch_size": 4}
RESNET = {"model_type": "resnet", "layer_type": "basic", "depths": [2, 2, 2, 2]}
ENCODER_HEADS = (
    "masked-lm",
    "pre-training",
    "sequence-classification",
    "token-classification",
    "question-answering",
)

# Each case is a head and a config.
CASES = {
    **{config["model_type"]: ("base", config) for config in (BERT, ALBERT, ELECTRA)},
    **{
        f"{config['model_type']}-{head}": (
            head,
            config | (LABELS if "classification" in head else {}),
        )
        for config in (BERT, ALBERT, ELECTRA)
        for head in ENCODER_HEADS
    },
    "bert-settings": (
        "masked-lm",
        BERT | {"hidden_act": "gelu_new", "layer_norm_eps": 1e-3, "type_vocab_size": 3},
    ),
    "bert-epsilon": ("base", BERT | {"layer_norm_eps": 1e-3}),
    "bert-untied": ("masked-lm", BERT | {"tie_word_embeddings": False, "hidden_act": "relu"}),
    "albert-groups": (
        "pre-training",
        ALBERT
        | {
            "num_hidden_layers": 4,
            "num_hidden_groups": 2,
            "inner_group_num": 2,
            "hidden_act": "gelu",
            "layer_norm_eps": 1e-3,
        },
    ),
    "electra-unprojected": ("base", ELECTRA | {"embedding_size": 12, "layer_norm_eps": 1e-3}),
    "gpt2": ("causal-lm", GPT2),
    "gpt2-base": ("base", GPT2 | {"n_inner": 20, "layer_norm_epsilon": 1e-3}),
    "gpt2-untied": ("causal-lm", GPT2 | {"tie_word_embeddings": False}),
    "llama": (
        "causal-lm",
        LLAMA | {"rope_parameters": {"rope_type": "default", "rope_theta": 50.0}},
    ),
    "llama-tied": (
        "causal-lm",
        LLAMA | {"tie_word_embeddings": True, "rope_theta": 50.0, "rope_scaling": LLAMA3_ROPE},
    ),
    "llama-linear": (
        "base",
        LLAMA | {"rope_parameters": {"rope_type": "linear", "factor": 3.0, "rope_theta": 99.0}},
    ),
    "llama-biased": (
        "causal-lm",
        LLAMA | {"attention_bias": True, "mlp_bias": True, "head_dim": 6, "rms_norm_eps": 1e-3},
    ),
    "t5": ("seq2seq-lm", T5),
    "t5-gated": (
        "seq2seq-lm",
        T5 | {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False, "d_kv": 6},
    ),
    "t5-base": (
        "base",
        T5
        | {
            "num_decoder_layers": 3,
            "relative_attention_num_buckets": 8,
            "layer_norm_epsilon": 1e-3,
        },
    ),
    "t5-encoder": ("encoder", T5),
    "vit": ("image-classification", VIT | LABELS),
    "vit-base": ("base", VIT | {"layer_norm_eps": 1e-3}),
    "resnet": ("image-classification", RESNET | {"num_labels": 5}),
    "resnet-bottleneck": (
        "image-classification",
        RESNET | {"layer_type": "bottleneck", "depths": [2, 1, 2, 1], "num_labels": 5},
    ),
    "resnet-base": ("base", RESNET),
}
# What a layout cannot express, with the setting or head that its refusal must name.
REFUSED = {
    ("bert-untied", "keras-hub"): "hidden_act",
    ("bert-untied", "google"): "tie_word_embeddings",
    ("bert-untied", "transformers4"): "tie_word_embeddings",
    **{
        ("gpt2-untied", layout): "tie_word_embeddings"
        for layout in ("keras-hub", "paddlenlp", "openai", "transformers4")
    },
    ("gpt2-base", "openai"): "n_inner",
    ("llama-linear", "keras-hub"): "rope_type",
    **{("llama-biased", layout): "attention_bias" for layout in ("keras-hub", "paddlenlp")},
    ("t5-base", "keras-hub"): "num_decoder_layers",
    ("t5-encoder", "keras-hub"): "encoder",
    ("resnet-bottleneck", "paddle-vision"): "depths",
}
FAMILIES = ("bert", "albert", "electra", "gpt2", "llama", "t5", "vit", "resnet")


def family_of(case):
    return CASES[case][1]["model_type"]


def pairs(*frameworks):
    """Every case with every layout that can express it."""
    return [
        (case, name)
        for case in CASES
        for name, table in catalog.layouts(family_of(case)).items()
        if (case, name) not in REFUSED and (not frameworks or table.framework in frameworks)
    ]


def _values(generator, spec):
    if spec.counter:
        return np.array(0)
    noise = generator.standard_normal(spec.shape, np.float32)
    if len(spec.shape) > 1:
        is_table = (
            any(word in spec.name for word in ("embed", "wte", "wpe", "shared"))
            and len(spec.shape) < 4
        )
        return noise * np.float32(0.5 if is_table else np.prod(spec.shape[1:]) ** -0.5)
    return 1 + np.abs(noise) / 4 if spec.name.endswith((".weight", "_var")) else noise / 4


def save(case, folder):
    """In transformers' layout. The tests that load it there, strictly, are what check the family's description."""
    head, config = CASES[case]
    family, table = catalog.family(config["model_type"]), catalog.layout(config["model_type"], "hf")
    described = model_config.describe(family, model_config.Native(config, case))
    generator = np.random.default_rng(0)
    specs = [spec for layer in described.layers() for spec in layer.tensors.values()]
    canonical = {
        spec.name: Traced(InMemory(_values(generator, spec)), (spec.name,)) for spec in specs
    }
    parts = {*family.heads[head].parts, *family.heads[head].optional}
    plan, _ = follow(
        from_canonical.head_links(table, described, head, parts, ("written",))[0], canonical
    )
    folder.mkdir(parents=True)
    save_file(
        {name: item.tensor.numpy() for name, item in plan.outputs.items()},
        folder / "model.safetensors",
        {"format": "pt"},
    )
    (folder / "config.json").write_text(json.dumps(model_config.write(table, described, head)))
    return folder


def inputs(config, length=14):
    generator, family = np.random.default_rng(1), config["model_type"]
    if family in ("vit", "resnet"):
        size = config.get("image_size", 64)
        return {"pixel_values": generator.standard_normal((2, 3, size, size), np.float32)}
    feed = {
        "input_ids": generator.integers(5, config["vocab_size"], (2, length)),
        "attention_mask": np.ones((2, length), int),
    }
    feed["attention_mask"][1, -3:] = 0
    if family in ("bert", "albert", "electra"):
        feed["token_type_ids"] = np.tile(np.arange(length) * 2 // length, (2, 1))
    if family == "t5" and config.get("architectures") != ["T5EncoderModel"]:
        feed["decoder_input_ids"] = generator.integers(5, config["vocab_size"], (2, 7))
    return feed


def error(expected, actual, feed):
    """The largest difference at unpadded positions, over the largest expected value."""
    assert expected.shape == actual.shape
    mask = feed.get("attention_mask")
    if mask is not None and expected.shape[:2] == mask.shape:
        expected, actual = expected[mask == 1], actual[mask == 1]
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
    """Rewrite a folder's model.safetensors through `change`, which alters the dictionary in place."""
    tensors = {name: array.copy() for name, array in open_checkpoint(folder).items()}
    change(tensors)
    save_file(
        {name: array.copy(order="C") for name, array in tensors.items()},
        Path(folder) / "model.safetensors",
    )


def edit_config(folder, **changes):
    (Path(folder) / "config.json").write_text(json.dumps(config_of(folder) | changes))
