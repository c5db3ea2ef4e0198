"""Fused projections, and names that a forward pass has cut short."""

import libraries
import models
import pytest
from models import bits

from converters import ConversionError, convert, open_checkpoint
from converters.tables import catalog

QKV, FFN = "fuse_attention_qkv", "fuse_attention_ffn"
FUSED = [
    ("llama", [QKV]),
    ("llama", [FFN]),
    ("qwen2-tied", [QKV, FFN]),
    ("qwen2_moe", [QKV, FFN]),
    ("gpt2", [QKV]),
]


def class_of(case, layout):
    return catalog.layout(models.family_of(case), layout).class_of(models.CASES[case].head)


@pytest.mark.parametrize(("case", "keys"), FUSED)
def test_what_paddlenlp_fused_computes_the_same(case, keys, framework, check, tiny, tmp_path):
    plain, saved, back = tmp_path / "plain", tmp_path / "saved", tmp_path / "back"
    remedy = libraries.remedies(convert(tiny(case), plain, "pd").warnings, {})
    inputs = models.inputs(models.config_of(tiny(case)))
    arguments = plain, class_of(case, "paddlenlp"), dict.fromkeys(keys, True), inputs, remedy
    expected = framework("pd").call("saving", "fused_by_paddlenlp", *arguments, saved)
    assert open_checkpoint(saved).keys() != open_checkpoint(plain).keys()

    convert(saved, back, "hf")
    assert not {QKV, FFN} & models.config_of(back).keys()
    outputs, _ = framework("pt").run_folder(back, class_of(case, "hf"), inputs)
    assert models.error(expected[0], outputs[0], inputs) < libraries.USUAL_TOLERANCE
    result = check(saved, back)
    assert result.ok
    assert result.independent

    filled = framework("pd").call("saving", "filled_while_fused", *arguments, back)
    assert models.error(expected[0], filled[0], inputs) < libraries.USUAL_TOLERANCE
    convert(saved, tmp_path / "again", "pd")
    assert bits(tmp_path / "again") == bits(saved)
    assert all(models.config_of(tmp_path / "again")[key] for key in keys)


def test_the_names_overrule_a_config_that_says_fused(tiny, tmp_path):
    convert(tiny("llama"), tmp_path / "plain", "pd")
    models.edit_config(tmp_path / "plain", **{QKV: True})
    convert(tmp_path / "plain", tmp_path / "again", "pd")
    assert bits(tmp_path / "again") == bits(tmp_path / "plain")
    assert QKV not in models.config_of(tmp_path / "again")


@pytest.mark.parametrize("case", ["qwen3", "mistral"])
def test_what_mindone_saves_after_a_forward_pass(case, framework, check, tiny, tmp_path):
    convert(tiny(case), tmp_path / "ms", "ms")
    inputs = models.inputs(models.config_of(tiny(case)))
    saved = tmp_path / "used.ckpt"
    arguments = tmp_path / "ms", class_of(case, "mindone"), inputs, saved
    framework("ms").call("saving", "used_by_mindone", *arguments)
    assert "0.mlp.down_proj.weight" in open_checkpoint(saved)
    convert(saved, tmp_path / "back", "hf", config=tiny(case))
    assert bits(tmp_path / "back") == bits(tiny(case))
    assert check(tiny(case), saved).ok


def cut_short(case, leads, tiny, tmp_path, **options):
    """The case in mindone's names, less these leads."""
    convert(tiny(case), tmp_path / "whole.ckpt", "ms")
    renames = {lead.rstrip("."): "" for lead in leads}
    convert(
        tmp_path / "whole.ckpt", tmp_path / "cut.ckpt", "ms", raw=True, rename=renames, **options
    )
    return tmp_path / "cut.ckpt"


@pytest.mark.parametrize(
    ("case", "lead"),
    [("llama-linear", "layers."), ("qwen3_moe", "model.layers."), ("t5", "decoder.block.")],
)
def test_any_familys_list_may_lose_its_lead(case, lead, tiny, tmp_path):
    convert(cut_short(case, [lead], tiny, tmp_path), tmp_path / "back", "hf", config=tiny(case))
    assert bits(tmp_path / "back") == bits(tiny(case))


def test_a_lost_block_is_still_missed(tiny, tmp_path):
    cut = cut_short("llama", ["model.layers."], tiny, tmp_path, exclude=[r"layers\.1\."])
    with pytest.raises(ConversionError, match=r"model\.layers\.1\.mlp"):
        convert(cut, tmp_path / "back", "hf", config=tiny("llama"))


def test_square_matrices_from_transformers_are_not_taken_for_paddleformers(tmp_path, monkeypatch):
    square = models.CASES["llama"].config | {"intermediate_size": 32, "num_key_value_heads": 4}
    monkeypatch.setitem(models.CASES, "square", models.Tiny("causal-lm", square))
    source = models.save("square", tmp_path / "source")
    assert convert(source, tmp_path / "out", "pt").from_layout == "hf"
