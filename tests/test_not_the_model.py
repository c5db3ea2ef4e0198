"""Quantised weights, adapters, placeholders and parts of a model are named, and never pass."""

import json
import re
import shlex
import shutil
from pathlib import Path

import models
import numpy as np
import pytest
import samples

from converters import ConversionError, automap, convert, diff, inspect, open_checkpoint

TRAINING = Path(__file__).parent / "data" / "training"
LLAMA = TRAINING / "peft_base"
CONFIG = LLAMA / "config.json"
QUANTISED = {
    "awq_int4": "awq",
    "bnb_int8": "bitsandbytes",
    "bnb_nf4": "bitsandbytes",
    "ct_fp8_channel": "compressed-tensors",
    "ct_int4": "compressed-tensors",
    "fp8_block": "fp8",
    "gptq_int4": "gptq",
}
NAMED_AS = {
    **{name: rf"quantised model \({scheme}\)" for name, scheme in QUANTISED.items()},
    "peft_adapter": "adapter of PEFT's",
    "peft_inside": "adapter of PEFT's",
    "paddlenlp_adapter": "adapter of paddlenlp's",
    "keras_hub_adapter": "adapter of keras-hub's",
}
RANKS = {
    "dcp": "torch.distributed.checkpoint",
    "dcp_safetensors": "torch.distributed.checkpoint in safetensors",
    "dtensor": "rank",
    "zero3": "DeepSpeed ZeRO",
    "meta_llama3": "Meta's layout",
    "paddlenlp_tp": "paddlenlp tensor-parallel",
    "paddle_distcp": "paddle.distributed",
    "mindspore_ranks": "rank",
}
LENIENT = {"allow_missing": True, "allow_unused": True}


def refusal(source, folder, **options):
    """What follows the path, in which any word might stand."""
    with pytest.raises(ConversionError) as refused:
        convert(source, folder / "out.npz", **options)
    assert not (folder / "out.npz").exists()
    return str(refused.value).partition(": ")[2]


def assert_never_passes(source, words, folder, config=CONFIG):
    table = folder / "table.yaml"
    table.write_text(
        'version: 1\nfrom_framework: pt\nframework: pt\nrules:\n  - {from: "{*}", to: "{*}"}\n'
    )
    for options in (
        {"raw": True},
        {"raw": True, "exclude": r"(scale\w*|lora_B|absmax|SCB|norm|1)\b"},
        {"config": config, **LENIENT},
        {"mapping": table, **LENIENT},
        {"dtype": "float32"},
    ):
        assert re.search(f"^this is [^:]*{words}", refusal(source, folder, **options)), options


@pytest.mark.parametrize("case", NAMED_AS)
def test_neither_a_folder_nor_any_file_of_it_passes(case, tmp_path):
    folder = TRAINING / case
    files = [path for path in folder.rglob("*") if path.suffix != ".json" and path.name != "latest"]
    assert files
    for source in (folder, *files):
        assert_never_passes(source, NAMED_AS[case], tmp_path)


@pytest.mark.parametrize("case", RANKS)
def test_one_ranks_file_is_refused_for_its_folder(case, tmp_path):
    files = [path for path in (TRAINING / case).rglob("*.*") if path.suffix != ".json"]
    assert files
    for path in files:
        assert_never_passes(path, RANKS[case], tmp_path)
        assert "Name the folder" in refusal(path, tmp_path, raw=True)


@pytest.mark.parametrize("case", QUANTISED)
def test_quantised_weights_are_known_without_their_config(case, tmp_path):
    path = shutil.copy(TRAINING / case / "model.safetensors", tmp_path / "w.safetensors")
    assert_never_passes(path, "quantised", tmp_path)


@pytest.mark.parametrize("case", QUANTISED)
def test_quantised_weights_can_be_looked_at(case):
    assert f"a quantised model ({QUANTISED[case]})" in repr(inspect(TRAINING / case))
    assert diff(TRAINING / case, TRAINING / case).ok


def test_automap_refuses_quantised_weights():
    with pytest.raises(ConversionError, match="quantised"):
        automap(TRAINING / "fp8_block", LLAMA, from_model="pt", to="pt")


def test_a_float_tensor_can_be_taken_from_a_quantised_model(tmp_path):
    source = TRAINING / "fp8_block"
    convert(source, tmp_path / "w.safetensors", raw=True, include="embed_tokens")
    assert list(open_checkpoint(tmp_path / "w.safetensors")) == ["model.embed_tokens.weight"]
    assert "quantised" in refusal(source, tmp_path, raw=True, include=r"weight$")
    assert "quantised" in refusal(source, tmp_path, include="embed_tokens", **LENIENT)


def test_codes_that_lost_their_scales_are_known_by_the_config(tmp_path):
    folder = shutil.copytree(TRAINING / "bnb_int8", tmp_path / "model")
    models.edit(folder, lambda weights: [weights.pop(n) for n in list(weights) if "SCB" in n])
    assert_never_passes(folder, "quantised", tmp_path)


@pytest.mark.parametrize("dtype", ["int8", "uint16", "int64", "bool"])
def test_a_familys_weights_are_floats(dtype, bert, tmp_path):
    name = "pooler.dense.weight"
    models.edit(bert, lambda weights: weights.update({name: weights[name].astype(dtype)}))
    assert f"{name!r} is {dtype}" in refusal(bert, tmp_path, dtype="float32", **LENIENT)
    assert inspect(bert).head == "base"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pooler.dense.weight_scale", "quantised"),
        ("pooler.dense.weight_fake_quant.scale", "quantised"),
        ("pooler.dense.lora_A", "adapter"),
        ("encoder.layer.0.output.adapters.task.up.weight", "adapter"),
    ],
)
def test_what_changes_float_weights_cannot_be_dropped(name, words, bert, tmp_path):
    models.edit(bert, lambda weights: weights.update({name: np.ones((1, 1), np.float32)}))
    assert words in refusal(bert, tmp_path, **LENIENT)
    assert words in refusal(bert, tmp_path, exclude=re.escape(name))
    convert(bert, tmp_path / "w.npz", raw=True)
    assert name in open_checkpoint(tmp_path / "w.npz")


def test_a_model_of_ones_own_keeps_its_integers_and_empty_tensors(tmp_path):
    arrays = {
        "attn.relative_position_index": np.ones((4, 4), np.int32),
        "attn.logit_scale": np.ones(2, np.float32),
        "table.weight": np.ones((2, 2), np.int8),
        "tokens": np.ones((2, 2), np.uint16),
        "unused.weight": np.ones(0, np.float32),
        "base_layer.weight": np.ones((2, 2), np.float32),
        "fc.lora_A.weight": np.ones((2, 2), np.float32),
    }
    convert(samples.write(tmp_path, arrays), tmp_path / "w.npz", raw=True)
    assert models.bits(tmp_path / "w.npz") == models.described_arrays(arrays)


def test_gguf_is_named(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "q4.gguf").write_bytes(b"GGUF\3\0\0\0" + bytes(16))
    for source in (tmp_path / "model", tmp_path / "model" / "q4.gguf"):
        assert_never_passes(source, "GGUF", tmp_path)


def test_zero_3s_placeholders_are_known_under_any_name(tmp_path):
    saved = TRAINING / "zero3" / "global_step2" / "zero_pp_rank_0_mp_rank_00_model_states.pt"
    path = shutil.copy(saved, tmp_path / "w.pt")
    assert_never_passes(path, "empty placeholders", tmp_path)
    assert "empty placeholders" in inspect(path).container


def test_zero_2s_model_file_is_whole(tmp_path):
    path = TRAINING / "zero2" / "global_step2" / "mp_rank_00_model_states.pt"
    report = convert(path, tmp_path / "w.npz", raw=True)
    assert open_checkpoint(tmp_path / "w.npz")["lm_head.weight"].shape == (67, 16)
    assert report.left_out["zero_pp_rank_2_mp_rank_00_optim_states.pt"] == "optimizer state"


@pytest.mark.parametrize(
    "saved", ["dcp/__0_0.distcp", "dcp_safetensors/shard-00001-model-00001-of-00001.safetensors"]
)
def test_a_share_is_known_by_its_content(saved, tmp_path):
    path = shutil.copy(TRAINING / saved, tmp_path / "w.bin")
    assert_never_passes(path, "one rank's share", tmp_path)


@pytest.mark.parametrize("case", ["meta_llama3", "paddle_distcp"])
def test_the_first_rank_is_a_share_without_the_others(case, tmp_path):
    others = shutil.ignore_patterns("*.01.pth", "1_0.distcp")
    folder = shutil.copytree(TRAINING / case, tmp_path / "run", ignore=others)
    (path,) = [path for path in folder.iterdir() if path.suffix in (".pth", ".distcp")]
    assert_never_passes(path, "one rank's share", tmp_path)


@pytest.mark.parametrize("name", ["layers.0.attention.wq.weight", "encoder.weight"])
def test_metas_one_file_is_whole(name, tmp_path):
    arrays = {name: np.ones((4, 4), np.float32)}
    (tmp_path / "params.json").write_text('{"dim": 4}')
    samples.write(tmp_path, arrays, "torch", "consolidated.00.pth")
    convert(tmp_path, tmp_path / "w.npz", raw=True)
    assert models.bits(tmp_path / "w.npz") == models.described_arrays(arrays)


@pytest.mark.parametrize(
    "names",
    [
        ("rank_0/net-1_5.ckpt", "rank_1/net-1_5.ckpt"),
        ("rank_0/net_rank_0-1_5.ckpt", "rank_1/net_rank_1-1_5.ckpt"),
        ("mp_rank_00_000/w.ckpt", "mp_rank_00_001/w.ckpt"),
        ("w-rank0.ckpt", "w-rank1.ckpt"),
    ],
)
def test_ranks_that_saved_the_same_weights_hold_the_model(names, tmp_path):
    def save(name, seed):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        arrays = {
            "fc.weight": samples.noise("float32", (2, 3), seed),
            "mean": np.ones(2) * len(name),
        }
        return samples.write(tmp_path, arrays, "mindspore", name)

    paths = [save(name, 0) for name in names]
    for path in paths:
        convert(path, tmp_path / "w.npz", raw=True, force=True)
    save(names[1], 1)
    for path in paths:
        assert "one rank's share" in refusal(path, tmp_path, raw=True)


@pytest.mark.parametrize("to", ["hf", "pd", "tf"])
def test_one_shard_is_refused_for_its_index(to, bert, tmp_path):
    files = convert(bert, tmp_path / "sharded", to, max_shard_size="4KB").files
    index, shard = files[:2]
    assert_never_passes(shard, "one shard", tmp_path, bert)
    assert f"Convert {index} instead" in refusal(shard, tmp_path, raw=True)
    assert diff(index, bert).ok


def test_shards_without_their_index(bert, tmp_path):
    index, *files = convert(bert, tmp_path / "sharded", "hf", max_shard_size="4KB").files
    Path(index).unlink()
    first, *others = [name for name in files if name.endswith(".safetensors")]
    assert "without their index" in refusal(tmp_path / "sharded", tmp_path)
    assert_never_passes(first, "one shard", tmp_path, bert)
    assert "one shard" in refusal(first, tmp_path, raw=True, merge=[(others[0], ".")])
    convert(first, tmp_path / "w.npz", raw=True, merge=[(other, ".") for other in others])
    assert diff(tmp_path / "w.npz", bert, raw=True).ok


@pytest.mark.parametrize("adapter", ["peft_adapter", "paddlenlp_adapter", "keras_hub_adapter"])
def test_an_adapter_in_the_models_folder(adapter, tmp_path):
    folder = shutil.copytree(TRAINING / adapter, tmp_path / "model")
    shutil.copytree(LLAMA, folder, dirs_exist_ok=True)
    for source in (folder, folder / "model.safetensors"):
        assert not diff(source, LLAMA).ok
        with pytest.raises(ConversionError, match=NAMED_AS[adapter]):
            automap(source, LLAMA, from_model="pt", to="pt")
    assert inspect(folder).family == "llama"

    (folder / "tuned").mkdir()
    for path in (TRAINING / adapter).iterdir():
        if path.name != "config.json":
            (folder / path.name).rename(folder / "tuned" / path.name)
    assert list(convert(folder, tmp_path / "out", "hf").left_out) == ["tuned/"]


def test_a_config_that_names_other_weights(bert, tmp_path):
    shutil.copy(bert / "model.safetensors", bert / "tuned.safetensors")
    models.edit_config(bert, transformers_weights="tuned.safetensors")
    assert "tuned.safetensors" in refusal(bert, tmp_path)
    convert(bert / "tuned.safetensors", tmp_path / "out", "hf")
    assert "transformers_weights" not in json.loads((tmp_path / "out" / "config.json").read_text())


# What the frameworks save while the tests run.


@pytest.mark.parametrize("whole", [True, False])
def test_torchs_quantised_modules(whole, framework, tmp_path):
    framework("pt").call("leftovers_pt", "save_quantised", tmp_path / "w.pt", whole)
    assert_never_passes(tmp_path / "w.pt", "quantised", tmp_path)


def test_the_meta_device(framework, tmp_path):
    framework("pt").call("leftovers_pt", "save_on_meta", tmp_path / "w.pt")
    assert_never_passes(tmp_path / "w.pt", "empty placeholders", tmp_path)


def test_a_whole_modules_other_tensors_are_named(framework, tmp_path):
    framework("pt").call("leftovers_pt", "save_with_attribute", tmp_path / "w.pt")
    assert list(convert(tmp_path / "w.pt", tmp_path / "w.npz", raw=True).left_out) == ["0.mask"]


def test_the_remedy_for_a_distcp_file_names_its_folder(framework, tmp_path):
    folder = tmp_path / "a run's $step"
    expected = framework("pt").call("leftovers_pt", "save_distributed", folder)
    message = refusal(folder / "__0_0.distcp", tmp_path, raw=True)
    (named,) = shlex.split(message.partition("instead: ")[2])
    convert(named, tmp_path / "w.npz", raw=True)
    assert models.bits(tmp_path / "w.npz") == models.described_arrays(expected)


def test_what_one_paddle_process_saved_is_whole(framework, tmp_path):
    expected = framework("pd").call("leftovers_pd", "save_distributed", tmp_path / "run")
    convert(tmp_path / "run" / "0_0.distcp", tmp_path / "w.npz", raw=True)
    assert models.bits(tmp_path / "w.npz") == models.described_arrays(expected)


def test_a_live_model_is_filled_only_with_the_model(framework, tmp_path):
    folder = shutil.copytree(LLAMA, tmp_path / "model")
    (folder / "optimizer.pt").touch()
    assert framework("pt").call("in_any", "fill_llama", LLAMA, folder) == ["optimizer.pt"]
    shutil.copytree(TRAINING / "peft_adapter", folder, dirs_exist_ok=True)
    for source, words in ((folder, "adapter of PEFT's"), (TRAINING / "fp8_block", "quantised")):
        assert words in framework("pt").call("in_any", "fill_llama", LLAMA, source)


@pytest.mark.parametrize("mode", ["int8", "int4", "float8"])
def test_what_keras_quantised(mode, framework, bert, tmp_path):
    convert(bert, tmp_path / "preset", "tf")
    framework("tf").call("leftovers_tf", "save_quantised", tmp_path / "preset", tmp_path, mode)
    path = tmp_path / "model.weights.h5"
    assert "quantised model (Keras's" in refusal(path, tmp_path, config=bert, **LENIENT)
    if mode != "float8":  # whose weights stay floats
        assert_never_passes(path, "quantised", tmp_path, bert)


def test_the_remedy_for_paddlenlps_adapter_gives_the_tuned_model(framework, tmp_path):
    def paddle(function, *arguments):
        return framework("pd").call("leftovers_pd", function, *arguments)

    base, adapter, new, out = (tmp_path / name for name in ("base", "adapter", "new", "out"))
    convert(LLAMA, base, "pd")
    tuned = paddle("tune", base, adapter)
    paddle("follow", refusal(adapter, tmp_path).partition("NEW: ")[2], base, adapter, new)
    convert(new, out, "pd")
    assert np.abs(paddle("logits", base) - tuned).max() > 1e-2
    np.testing.assert_allclose(paddle("logits", out), tuned, atol=1e-5)
