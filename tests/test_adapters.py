"""Where adapters are found, how they are rounded, and which are refused."""

import json
import shutil
from pathlib import Path

import ml_dtypes
import models
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from test_hub import server, user  # noqa: F401

from converters import ConversionError, convert, diff, inspect, open_checkpoint
from converters.api.verify import require_no_adapter
from converters.pipeline.assembling import Selection
from converters.tensors.lazy import InMemory
from converters.tensors.low_rank import LowRankSum, Rescaled

TRAINING = Path(__file__).parent / "data" / "training"
BASE, PEFT = TRAINING / "peft_base", TRAINING / "peft_adapter"
PADDLENLP, KERAS_HUB = TRAINING / "paddlenlp_adapter", TRAINING / "keras_hub_adapter"
INSIDE = TRAINING / "peft_inside"
LAYER = "model.layers.1.self_attn.q_proj"
Q, LEAD = f"{LAYER}.weight", f"base_model.model.{LAYER}"
FUSING = """
version: 1
family: llama
framework: pt
heads: {causal-lm: Fused}
rules:
  - {from: ["{*}.k_proj", "{*}.v_proj"], to: "{*}.kv_proj", ops: [{concatenate: {axis: 0}}]}
  - {from: "{*}", to: "{*}"}
"""


def product(library):
    """What each library's adapter adds to Q."""
    stored = open_checkpoint(library)
    if library == PEFT:
        return 3 * stored[f"{LEAD}.lora_B.weight"] @ stored[f"{LEAD}.lora_A.weight"]
    if library == PADDLENLP:
        a, b = (stored[f"llama.layers.1.self_attn.q_proj.lora_{part}"] for part in "AB")
        return 3 * (a @ b).T
    a, b = (stored[f"lora/22/vars/lora_kernel_{part}"] for part in "ab")
    return (a @ b).reshape(32, 32).T


def changed(adapter, tmp_path, edit=None, **settings):
    folder = shutil.copytree(adapter, tmp_path / "adapter")
    (config,) = folder.glob("*_config.json")
    config.write_text(json.dumps(json.loads(config.read_text()) | settings))
    if edit:
        tensors = load_file(folder / "adapter_model.safetensors")
        edit(tensors)
        save_file(tensors, folder / "adapter_model.safetensors")
    return folder


def refusal(source, tmp_path, to="hf", **options):
    with pytest.raises(ConversionError) as refused:
        convert(source, tmp_path / "refused", to, **options)
    assert not (tmp_path / "refused").exists()
    return str(refused.value).partition(": ")[2]


@pytest.mark.parametrize("adapter", [PEFT, PADDLENLP, KERAS_HUB], ids=lambda path: path.name)
@pytest.mark.slow
def test_each_librarys_adapter_is_merged_and_accounted_for(adapter, tmp_path):
    report = convert(BASE, tmp_path / "out", "hf", lora=adapter)
    base, merged = open_checkpoint(BASE), open_checkpoint(tmp_path / "out")
    np.testing.assert_allclose(merged[Q], base[Q] + product(adapter), atol=1e-6)
    sources = {name.partition(": ")[2] for item in report.tensors for name in item["sources"]}
    assert sources >= set(open_checkpoint(adapter)) - {"lora/vars/rank"}
    untouched = [item["name"] for item in report.tensors if len(item["sources"]) == 1]
    assert untouched and all(merged[name].tobytes() == base[name].tobytes() for name in untouched)

    folder = shutil.copytree(adapter, tmp_path / "model")
    shutil.copytree(BASE, folder, dirs_exist_ok=True)
    report = convert(folder, tmp_path / "own", "pd")
    assert diff(tmp_path / "own", tmp_path / "out").ok and diff(folder, tmp_path / "out").ok
    assert "in the source's folder was merged" in report.warnings[0]
    assert not report.left_out


@pytest.mark.slow
def test_the_commands_take_the_flag(cli, tmp_path):
    out = tmp_path / "out"
    assert cli(BASE, out, "--to", "hf", "--lora", PEFT, "--max-shard-size", "20KB")[0] == 0
    assert (cli("diff", BASE, out, "--lora", PEFT)[0], cli("diff", BASE, out)[0]) == (0, 1)
    ours = json.loads(cli("inspect", BASE, "--lora", PEFT, "--hash", "--json")[1])
    assert sorted(map(str, ours["tensors"])) == sorted(map(str, inspect(out, hash=True).tensors))
    assert cli(BASE, tmp_path / "no", "--to", "hf", "--lora", PEFT, "--verify")[0] == 2
    assert cli(INSIDE, tmp_path / "no", "--to", "hf", "--verify")[0] == 2
    assert not (tmp_path / "no").exists()
    assert "--optimizer" in refusal(BASE, tmp_path, lora=PEFT, optimizer=True)


@pytest.mark.slow
def test_an_adapter_on_the_hub(server, user):  # noqa: F811
    server.publish("someone/adapter", PEFT)
    done = user.run(BASE, user.output, "--to=hf", "--lora=someone/adapter", "--revision=main")
    assert done.returncode == 0, done.stderr
    assert diff(BASE, user.output, lora=PEFT).ok


@pytest.mark.slow
def test_with_no_family_it_is_merged_by_name(tmp_path):
    convert(BASE, tmp_path / "raw.npz", raw=True, lora=PEFT)
    assert diff(BASE, tmp_path / "raw.npz", lora=PEFT).ok
    convert(BASE, tmp_path / "w.pdparams")
    assert "axes" in refusal(tmp_path / "w.pdparams", tmp_path, raw=True, lora=PEFT)
    lying = changed(PEFT, tmp_path, fan_in_fan_out=True)
    assert "fan_in_fan_out" in refusal(BASE, tmp_path, raw=True, lora=lying)
    assert diff(BASE, tmp_path / "raw.npz", lora=lying).ok


@pytest.mark.parametrize("dtype", [None, "float32"])
@pytest.mark.slow
def test_the_sum_is_rounded_once(dtype, tmp_path):
    convert(BASE, tmp_path / "narrow", "hf", dtype="bfloat16")
    # The table joins adapted weights with one that is not.
    (tmp_path / "table.yaml").write_text(FUSING)
    table = {"mapping": tmp_path / "table.yaml"}
    convert(tmp_path / "narrow", tmp_path / "fused.pt", lora=PEFT, dtype=dtype, **table)
    convert(tmp_path / "fused.pt", tmp_path / "out", "hf", reverse=True, config=BASE, **table)
    exact = open_checkpoint(tmp_path / "narrow")[Q].astype(np.float32) + product(PEFT)
    found = open_checkpoint(tmp_path / "out")[Q]
    assert found.dtype.name == (dtype or "bfloat16")
    wanted = exact if dtype else exact.astype(ml_dtypes.bfloat16).astype(np.float32)
    np.testing.assert_allclose(found.astype(np.float32), wanted, atol=1e-7)


@pytest.mark.parametrize("axis", [0, 1])
def test_a_merged_weight_is_the_same_in_whatever_parts_it_is_read(axis):
    generator = np.random.default_rng(0)
    shapes = [(600, 300), (600, 9), (9, 300), ((600, 300)[axis],)]
    base, left, right, lengths = (generator.standard_normal(shape, np.float32) for shape in shapes)
    added = LowRankSum(InMemory(base), InMemory(left), InMemory(right), 0.3)
    tensor = Rescaled(added, InMemory(lengths), axis)
    wanted = base + 0.3 * left @ right
    wanted *= np.expand_dims(lengths / np.linalg.norm(wanted, axis=1 - axis), 1 - axis)
    whole = tensor.numpy()
    np.testing.assert_allclose(whole, wanted, atol=1e-6)
    for box in (np.s_[255:256, 0:300], np.s_[3:599, 257:258], np.s_[250:520, 100:290]):
        assert tensor.values(box).tobytes() == whole[box].tobytes()


@pytest.mark.slow
def test_no_sum_is_rounded_to_8_bits(tmp_path):
    folder = shutil.copytree(BASE, tmp_path / "base")
    models.edit(folder, lambda weights: weights.update({Q: weights[Q].astype("float8_e4m3fn")}))
    with pytest.raises(ConversionError, match="--dtype bfloat16"):
        convert(folder, tmp_path / "out", "hf", lora=PEFT)
    convert(folder, tmp_path / "out", "hf", lora=PEFT, dtype="bfloat16")


@pytest.mark.slow
def test_an_adapter_inside_needs_its_config(tmp_path):
    assert "scale is not known" in refusal(INSIDE, tmp_path)
    assert inspect(INSIDE).family == "llama"
    config = PEFT / "adapter_config.json"
    convert(INSIDE, tmp_path / "out", "hf", lora=config)
    stored, merged = open_checkpoint(INSIDE), open_checkpoint(tmp_path / "out")
    a, b = (stored[f"{LEAD}.lora_{part}.default.weight"] for part in "AB")
    wanted = stored[f"{LEAD}.base_layer.weight"] + 3 * b @ a
    np.testing.assert_allclose(merged[Q], wanted, atol=1e-6)
    head = stored["base_model.model.lm_head.modules_to_save.default.weight"]
    np.testing.assert_array_equal(merged["lm_head.weight"], head)
    assert "both or neither" in refusal(INSIDE, tmp_path, lora=config, exclude="lora_")
    assert "already" in refusal(INSIDE, tmp_path, lora=PEFT)


@pytest.mark.slow
def test_two_adapters_are_not_guessed_between(tmp_path):
    stored = dict(open_checkpoint(INSIDE))
    second = {name.replace("default", "other"): stored[name] for name in stored}
    save_file({**stored, **second}, tmp_path / "w.safetensors")
    shutil.copy(PEFT / "adapter_config.json", tmp_path)
    assert "default, other" in refusal(tmp_path / "w.safetensors", tmp_path, config=BASE)
    folder = shutil.copytree(BASE, tmp_path / "model")
    shutil.copytree(PEFT, folder, dirs_exist_ok=True)
    assert "second adapter" in refusal(folder, tmp_path, lora=KERAS_HUB)


@pytest.mark.slow
def test_a_part_of_the_base_takes_its_part_of_the_adapter(tmp_path):
    for options in ({"raw": True}, {"allow_missing": True}):
        out = tmp_path / "w.safetensors"
        report = convert(BASE, out, lora=PEFT, exclude=r"layers\.0", force=True, **options)
        np.testing.assert_allclose(
            open_checkpoint(out)[Q], open_checkpoint(BASE)[Q] + product(PEFT), atol=1e-6
        )
        assert sum("layers.0" in name and "lora" in name for name in report.left_out) == 6


@pytest.mark.parametrize(
    ("adapter", "settings", "words"),
    [
        (PEFT, {"lora_alpha": None}, "scale is not known"),
        (PEFT, {"r": 8}, "the rank 8"),
        (PEFT, {"peft_type": "ADALORA"}, "ADALORA"),
        (PEFT, {"use_dora": True}, "magnitude_vector"),
        (PEFT, {"use_new_thing": True}, "use_new_thing"),
        (PEFT, {"layer_replication": [[0, 2], [1, 2]]}, "layer_replication"),
        (PEFT, {"alora_invocation_tokens": [3]}, "alora_invocation_tokens"),
        (PEFT, {"init_lora_weights": "olora"}, "changed the base's weights"),
        (PEFT, {"alpha_pattern": {"(.*)*x": 1}}, "too many repeats"),
        (PEFT, {"alpha_pattern": {"[": 1}}, "is not read"),
        (PADDLENLP, {"pissa": True}, "changed the base's weights"),
        (PADDLENLP, {"use_mora": True}, "use_mora"),
        (PADDLENLP, {"lora_use_mixer": True}, "AB"),
        (PADDLENLP, {"tensor_parallel_degree": 2}, "tensor_parallel_degree"),
    ],
)
def test_unknown_settings_are_refused(adapter, settings, words, tmp_path):
    assert words in refusal(BASE, tmp_path, lora=changed(adapter, tmp_path, **settings))


@pytest.mark.parametrize(
    ("name", "shape", "words"),
    [
        (f"{LEAD}.lora_B.weight", None, "call for A, B"),
        (f"{LEAD}.lora_B.weight", (0,), "no factors"),
        (f"{LEAD}.lora_B.weight", (31, 4), "[31, 32]"),
        (f"{LEAD}.lora_E", (4, 1), "lora_E"),
        ("base_model.model.value_head.weight", (1, 32), "value_head"),
        ("base_model.model.model.norm.weight", (31,), "needs [32]"),
        ("base_model.model.lm_head.weight", (70, 32), "needs [70, 32]"),
    ],
)
@pytest.mark.slow
def test_tensors_that_do_not_fit_are_refused(name, shape, words, tmp_path):
    def edit(tensors):
        tensors.pop(name, None)
        tensors.update({name: np.ones(shape, np.float32)} if shape else {})

    adapter = changed(PEFT, tmp_path, edit)
    assert words in refusal(BASE, tmp_path, lora=adapter, allow_unused=True, allow_missing=True)


@pytest.mark.slow
def test_an_adapter_of_another_model_is_refused(bert, tiny, tmp_path):
    for adapter in (PEFT, PADDLENLP, KERAS_HUB):
        assert "trained on" in refusal(bert, tmp_path, lora=adapter)
    assert "order" in refusal(tiny("t5"), tmp_path, lora=KERAS_HUB)


@pytest.mark.slow
def test_an_adapter_alone_keeps_its_bits(tmp_path):
    assert "--config" in refusal(PEFT, tmp_path, "pd")
    assert "--lora" in refusal(PEFT, tmp_path, "ms", config=BASE)
    convert(PEFT, tmp_path / "paddle", "pd", config=BASE)
    convert(tmp_path / "paddle", tmp_path / "back", "hf", config=BASE)
    assert models.bits(tmp_path / "back") == models.bits(PEFT)
    settings = json.loads((tmp_path / "back" / "adapter_config.json").read_text())
    assert (settings["r"], settings["lora_alpha"]) == (4, 12)


@pytest.mark.slow
def test_a_tokenizer_beside_the_adapter_is_named(tmp_path):
    adapter = changed(PEFT, tmp_path)
    (adapter / "added_tokens.json").write_text("{}")
    assert "added_tokens.json" in convert(BASE, tmp_path / "out", "hf", lora=adapter).warnings[0]


def test_a_folder_of_adapters_names_them(tmp_path):
    step = shutil.copytree(PEFT, tmp_path / "run" / "checkpoint-3")
    assert refusal(BASE, tmp_path, lora=step.parent).endswith(str(step))


def test_a_head_that_the_family_lacks_is_named(tmp_path):
    def add_head(tensors):
        tensors["base_model.model.score.weight"] = np.ones((3, 32), np.float32)

    adapter = changed(PEFT, tmp_path, add_head, task_type="SEQ_CLS")
    assert "no table has that head for llama" in refusal(BASE, tmp_path, lora=adapter)


@pytest.mark.slow
def test_a_target_that_cannot_untie_is_told_of_the_adapter(tiny, tmp_path):
    base = tiny("gpt2")
    (embedding,) = [item for name, item in open_checkpoint(base).items() if "wte" in name]
    rows, width = embedding.shape

    def on_embedding(tensors):
        tensors.clear()
        lead = "base_model.model.transformer.wte.lora_embedding"
        tensors[f"{lead}_A"] = np.ones((4, rows), np.float32)
        tensors[f"{lead}_B"] = np.ones((width, 4), np.float32)

    adapter = changed(PEFT, tmp_path, on_embedding)
    assert "The adapter changes tied layers" in refusal(base, tmp_path, "pd", lora=adapter)


def test_a_source_with_an_adapter_cannot_be_verified(tmp_path):
    beside = shutil.copytree(BASE, shutil.copytree(PEFT, tmp_path / "model"), dirs_exist_ok=True)
    require_no_adapter(BASE, Selection(), key=None, revision=None)
    for source in (beside, INSIDE, PEFT):
        with pytest.raises(ConversionError, match="--verify cannot run an adapter"):
            require_no_adapter(source, Selection(), key=None, revision=None)
