"""A merged or moved adapter computes what it did in the library that trained it."""

import shutil
from contextlib import closing
from functools import partial

import environments
import models
import numpy as np
import overlays
import pytest
from remote import Remote

from converters import ConversionError, convert, diff, open_checkpoint
from converters.tables.layer_orders import counted_layers

PEFT = ("peft==0.22.0", "accelerate==1.16.0", "psutil==7.2.2")
LM, CLASSIFIER = "ForCausalLM", "ForSequenceClassification"
ATTENTION = ["q_proj", "v_proj", "down_proj"]
PATTERNS = {
    "target_modules": ATTENTION,
    "use_rslora": True,
    "rank_pattern": {"layers.1.self_attn.v_proj": 6, "v_proj": 3},
    "alpha_pattern": {r"^model\.layers\.0\..*proj": 7},
}
FUSED = {"fuse_attention_qkv": True, "fuse_attention_ffn": True}
TIED = {"tie_word_embeddings": True}


def case_of(family, head):
    return next(
        name
        for name, case in models.CASES.items()
        if (models.family_of(name), case.head) == (family, head)
    )


@pytest.fixture(scope="module")
def peft(environment):
    pt = environment("pt")
    overlay = overlays.overlay(pt, *PEFT)
    with closing(Remote(pt, environments.variables(pt.python), [overlay])) as remote:
        yield partial(remote.call, "adapters_pt")


@pytest.fixture
def paddlenlp(framework):
    return partial(framework("pd").call, "adapters_pd")


@pytest.fixture
def base(tiny, tmp_path):
    def make(family, head="causal-lm", **changes):
        folder = shutil.copytree(tiny(case_of(family, head)), tmp_path / "base")
        models.edit_config(folder, **changes)
        if changes.get("tie_word_embeddings"):
            models.edit(folder, lambda weights: weights.pop("lm_head.weight", None))
        return folder

    return make


def assert_close(found, expected):
    np.testing.assert_allclose(found, expected, atol=2e-5 * np.abs(expected).max(), rtol=0)


@pytest.mark.parametrize(
    ("family", "changes", "settings", "options"),
    [
        ("llama", {}, PATTERNS | {"modules_to_save": ["model.norm"]}, {}),
        ("llama", {}, {"target_modules": [*ATTENTION, "embed_tokens"], "use_dora": True}, {}),
        ("llama", TIED, {"target_modules": ["q_proj", "embed_tokens"]}, {}),
        ("llama", TIED, {"target_modules": ["lm_head"]}, {}),
        ("llama", TIED, {"target_modules": ["q_proj"], "modules_to_save": ["lm_head"]}, {}),
        ("llama", TIED, {"target_modules": ["q_proj"]}, {"vocabulary": 150}),
        ("gpt2", {}, {"target_modules": ["c_attn", "c_proj"], "use_dora": True}, {}),
        ("gpt2", {}, {"target_modules": ["c_proj", "lm_head"], "bias": "all"}, {}),
        ("gpt2", {}, {"target_modules": ["c_attn"], "lora_bias": True}, {}),
    ],
)
def test_pefts(family, changes, settings, options, base, peft, tmp_path):
    source, adapter, out = base(family, **changes), tmp_path / "adapter", tmp_path / "out"
    inside = adapter / "whole.pt"
    tuned = peft("tune", source, LM, adapter, settings, inside=inside, **options)
    convert(source, out, "hf", lora=adapter)
    assert_close(peft("result", out, LM), tuned)

    # From another library's base, and from the state dict that holds both.
    convert(source, tmp_path / "paddle", "pd")
    convert(tmp_path / "paddle", tmp_path / "from-paddle", "hf", lora=adapter)
    assert diff(tmp_path / "from-paddle", out).ok
    config = models.config_of(source) | {"vocab_size": models.config_of(out)["vocab_size"]}
    convert(inside, tmp_path / "from-inside", "hf", config=config)
    assert diff(tmp_path / "from-inside", out).ok


def test_pefts_with_a_new_head(base, peft, tmp_path):
    source, adapter = base("bert", "pre-training"), tmp_path / "adapter"
    settings = {"target_modules": ["query", "value"], "task_type": "SEQ_CLS"}
    tuned = peft("tune", source, CLASSIFIER, adapter, settings, num_labels=5)
    report = convert(source, tmp_path / "out", "hf", lora=adapter)
    assert report.head == "sequence-classification"
    assert "cls.seq_relationship.weight" in report.left_out
    assert_close(peft("result", tmp_path / "out", CLASSIFIER), tuned)


@pytest.mark.exhaustive
def test_pefts_on_convolutions(base, peft, tmp_path):
    source, adapter = tmp_path / "hf", tmp_path / "adapter"
    convert(base("resnet", "image-classification"), source, "hf", layout="hf")
    settings = {"target_modules": ["convolution"], "use_dora": True}
    tuned = peft("tune", source, "ForImageClassification", adapter, settings)
    convert(tmp_path / "base", tmp_path / "out", "hf", layout="hf", lora=adapter)
    assert_close(peft("result", tmp_path / "out", "ForImageClassification"), tuned)


@pytest.mark.exhaustive
def test_pefts_pissa_needs_the_weights_that_it_changed(base, peft, tmp_path):
    source, adapter = base("llama"), tmp_path / "adapter"
    settings = {"target_modules": ATTENTION, "init_lora_weights": "pissa"}
    tuned = peft("tune", source, LM, adapter, settings, inside=adapter / "whole.pt")
    with pytest.raises(ConversionError, match="pissa"):
        convert(source, tmp_path / "out", "hf", lora=adapter)
    convert(adapter / "whole.pt", tmp_path / "out", "hf", config=source)
    assert_close(peft("result", tmp_path / "out", LM), tuned)


@pytest.mark.exhaustive
def test_a_tie_that_cannot_be_undone(base, peft, tmp_path):
    source, adapter = base("t5", "seq2seq-lm", **TIED), tmp_path / "adapter"
    peft("tune", source, "ForSeq2SeqLM", adapter, {"target_modules": ["lm_head"]})
    with pytest.raises(ConversionError, match="keeps them as one tensor"):
        convert(source, tmp_path / "out", "hf", lora=adapter)


@pytest.mark.parametrize(
    ("family", "head", "kind", "settings"),
    [
        ("llama", "causal-lm", LM, PATTERNS | {"modules_to_save": ["model.norm"]}),
        ("gpt2", "causal-lm", LM, {"target_modules": ["c_attn", "c_proj"], "bias": "lora_only"}),
        ("bert", "sequence-classification", CLASSIFIER, {"task_type": "SEQ_CLS"}),
    ],
)
def test_from_peft_to_paddlenlp(family, head, kind, settings, base, peft, paddlenlp, tmp_path):
    source, adapter, moved = base(family, head), tmp_path / "adapter", tmp_path / "moved"
    tuned = peft("tune", source, kind, adapter, settings)
    convert(source, tmp_path / "paddle", "pd")
    convert(adapter, moved, "pd", config=source)
    assert_close(paddlenlp("result", tmp_path / "paddle", kind, moved), tuned)


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("llama", {"target_modules": [".*[qv]_proj", ".*down_proj"], "rslora": True}),
        ("llama", {"target_modules": [".*o_proj"], "lora_use_mixer": True}),
        ("llama", {"target_modules": [".*k_proj"], "trainable_modules": [".*norm.*"]}),
        ("llama", {"target_modules": [".*qkv_proj", ".*gate_up_fused_proj"]}),
        ("gpt2", {"target_modules": [".*[qv]_proj", ".*linear1", ".*out_proj"]}),
    ],
)
def test_paddlenlps(family, settings, base, peft, paddlenlp, tmp_path):
    source, paddle, adapter = base(family), tmp_path / "paddle", tmp_path / "adapter"
    fused = FUSED if ".*qkv_proj" in settings["target_modules"] else {}
    convert(source, paddle, "pd")
    inside = tmp_path / "whole.pdparams"
    tuned = paddlenlp("tune", paddle, LM, adapter, settings, inside, **fused)
    convert(source, tmp_path / "out", "hf", lora=adapter)
    assert_close(peft("result", tmp_path / "out", LM), tuned)
    assert diff(paddle, tmp_path / "out", lora=adapter).ok
    assert diff(inside, tmp_path / "out", lora=adapter / "lora_config.json").ok

    convert(adapter, tmp_path / "moved", "hf")
    assert_close(peft("result", source, LM, tmp_path / "moved"), tuned)


KERAS_FAMILIES = (
    *("mistral", "qwen2", "qwen3", "gemma", "gemma2", "gemma3_text", "phi3", "gpt2", "gpt_neox"),
    *("opt", "bloom", "bert", "roberta", "xlm-roberta", "distilbert", "electra"),
)


@pytest.mark.parametrize(
    "family",
    ["llama", *(pytest.param(name, marks=pytest.mark.exhaustive) for name in KERAS_FAMILIES)],
)
def test_keras_hubs(family, tiny, framework, tmp_path):
    keras_hub = partial(framework("tf").call, "adapters_tf")
    preset, adapter = tmp_path / "preset", tmp_path / "tuned.lora.h5"
    convert(tiny(family), preset, "tf")
    stored = open_checkpoint(preset / "model.weights.h5")
    assert counted_layers(stored) == keras_hub("counted_layers", preset)

    without = ["pooled_dense"] if family == "electra" else []  # which only keras-hub's has
    keras_hub("tune", preset, adapter, tmp_path / "merged", without)
    convert(preset, tmp_path / "out", "tf", lora=adapter)
    ours, theirs = (tmp_path / name / "model.weights.h5" for name in ("out", "merged"))
    assert diff(ours, theirs, raw=True, atol=1e-6).ok
    assert not diff(preset / "model.weights.h5", theirs, raw=True, atol=1e-2).ok
    assert diff(tiny(family), tmp_path / "out", lora=adapter).ok
