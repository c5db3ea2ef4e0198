"""Each file beside the weights is carried, or named as left out."""

import json
import shutil
from pathlib import Path

import models
import pytest
import samples
from test_hub import MODEL, OFFLINE, server, user  # noqa: F401

from converters import convert

TRAINING = Path(__file__).parent / "data" / "training"
# What transformers' Trainer writes beside a model.
TRAINER = {
    "optimizer.pt": "optimizer state",
    "scheduler.pt": "training state",
    "scaler.pt": "training state",
    "rng_state.pth": "training state",
    "trainer_state.json": "training state",
    "training_args.bin": "training state",
}
OTHERS = {
    "pytorch_model.bin": "other weights",
    "model.fp16.safetensors": "other weights",
    "onnx/": "other weights",
    "modeling_mine.py": "code, which is never run",
    "pooling_config.json": "settings that the output does not hold",
    "task.json": "settings that the output does not hold",
    "calibration.dat": "of no known kind, and not read",
    "heads/": "of no known kind, and not read",
}


def add(folder, names):
    for name in names:
        path = folder / (f"{name}file" if name.endswith("/") else name)
        path.parent.mkdir(exist_ok=True)
        path.write_text("{}")


@pytest.mark.parametrize("named", ["", "model.safetensors"])
def test_every_file_is_carried_or_named(named, bert, tmp_path, cli):
    add(bert, [*TRAINER, *OTHERS, "vocab.txt", "README.md", "LICENSE", ".gitattributes"])
    command = (bert / named, tmp_path / "out", "--to", "pd", "--force")
    assert json.loads(cli(*command, "--json")[1])["left_out"] == TRAINER | OTHERS
    assert (tmp_path / "out" / "vocab.txt").is_file()
    printed = cli(*command)[1]
    assert [name for name in TRAINER | OTHERS if name not in printed] == []


def test_what_a_single_file_cannot_hold_is_named(bert, tmp_path):
    add(bert, ["vocab.txt"])
    assert list(convert(bert, tmp_path / "w.pdparams").left_out) == ["vocab.txt"]
    assert set(convert(bert, tmp_path / "w.npz", raw=True).left_out) == {"config.json", "vocab.txt"}


def test_a_config_that_was_overruled_is_named(bert, tmp_path):
    report = convert(bert, tmp_path / "out", "pd", config=models.config_of(bert))
    assert list(report.left_out) == ["config.json"]


def test_the_output_is_not_left_out_of_itself(bert):
    for _ in range(2):
        assert not convert(bert, bert / "paddle", "pd", force=True).left_out


@pytest.mark.parametrize("to", ["pt", "tf", "ms", "pd", "of"])
def test_our_own_folders_leave_nothing_out(to, bert, tmp_path):
    add(bert, ["tokenizer.json"])
    sharding = {} if to == "of" else {"max_shard_size": "4KB"}
    convert(bert, tmp_path / "there", to, **sharding)
    assert not convert(tmp_path / "there", tmp_path / "back", "hf").left_out
    assert (tmp_path / "back" / "tokenizer.json").is_file()


def test_beside_a_loose_file_only_what_training_leaves_is_named(tmp_path):
    add(tmp_path, ["holiday.zip", "other.pt", "w.pdopt", "adapter_config.json"])
    path = samples.write(tmp_path, samples.small(), "paddle")
    assert convert(path, tmp_path / "w.npz", raw=True).left_out == {
        "adapter_config.json": "an adapter",
        "w.pdopt": "optimizer state",
    }


def test_training_state_is_no_rival_to_the_weights(tmp_path):
    (tmp_path / "run").mkdir()
    samples.write(tmp_path / "run", samples.small(), "torch")
    add(tmp_path / "run", TRAINER)
    assert convert(tmp_path / "run", tmp_path / "w.npz", raw=True).left_out == TRAINER


def test_a_merged_sources_files_are_named_with_their_folder(bert, tmp_path):
    other = shutil.copytree(bert, tmp_path / "other")
    add(other, ["optimizer.pt"])
    report = convert(
        bert,
        tmp_path / "out",
        "hf",
        exclude="^encoder",
        merge=[(other, "^encoder")],
        from_layout="hf",
    )
    assert report.left_out[f"{other}/optimizer.pt"] == "optimizer state"


def assert_names_the_sentence_modules(report):
    assert {"modules.json", "1_Pooling/", "2_Dense/"} <= report["left_out"].keys()
    assert any("(1_Pooling, 2_Dense)" in warning for warning in report["warnings"])


def test_a_single_file_is_said_to_lack_the_sentence_modules(tmp_path):
    report = convert(TRAINING / "sentence_dense", tmp_path / "out.pdparams")
    assert_names_the_sentence_modules(report.to_dict())


def test_a_transformer_in_a_modules_folder_of_its_own(tmp_path):
    folder = shutil.copytree(TRAINING / "sentence_dense", tmp_path / "model")
    (folder / "0_Transformer").mkdir()
    for name in ("config.json", "model.safetensors"):
        (folder / name).rename(folder / "0_Transformer" / name)
    report = convert(folder / "0_Transformer", tmp_path / "out", "pd")
    assert_names_the_sentence_modules(report.to_dict())


def test_a_models_own_code_is_warned_of(bert, tmp_path):
    models.edit_config(bert, auto_map={"AutoModel": "modeling_mine.Mine"})
    assert any("auto_map" in warning for warning in convert(bert, tmp_path / "out", "pd").warnings)


def test_a_hub_models_files_are_named_though_not_fetched(server, user, tmp_path):  # noqa: F811
    folder = shutil.copytree(TRAINING / "sentence_dense", tmp_path / "model")
    add(folder, ["optimizer.pt"])
    commit = server.publish(MODEL, folder)
    for variables in ({}, OFFLINE):
        report = json.loads(user.convert("--json", variables=variables).stdout)
        assert report["left_out"] == {"optimizer.pt": "optimizer state"}
    fetched = {path.name for path in user.snapshot(commit).iterdir()}
    assert fetched == {"config.json", "model.safetensors", "modules.json", "1_Pooling", "2_Dense"}


@pytest.mark.parametrize("folders", [["peft_adapter"], ["peft_adapter", "peft_base"]])
def test_a_hub_models_adapter_is_refused(folders, server, user, tmp_path):  # noqa: F811
    for name in folders:
        shutil.copytree(TRAINING / name, tmp_path / "model", dirs_exist_ok=True)
    server.publish(MODEL, tmp_path / "model")
    done = user.convert()
    assert (done.returncode, "adapter of PEFT's" in done.stderr) == (2, True), done.stderr
