"""`verify` on checkpoints."""

import json
import os
import pickle
import shutil
import sys

import campaign
import converter_faults
import models
import numpy as np
import pytest
from samples import KEY

from converters import ConversionError, convert, environments, verify
from converters.tables import catalog
from converters.verification import measures

FURTHER_CASES = (
    "bert-pre-training",
    "albert-question-answering",
    "t5-gated",
    "llama-tied",
    "vit-base",
)


@pytest.mark.parametrize(
    ("case", "to"),
    [
        (case, to)
        for case in (*models.FAMILIES, *FURTHER_CASES)
        for to in models.runnable(models.family_of(case))
    ],
)
def test_right_conversions_pass_as_the_frameworks_load_them(case, to, tiny, check, tmp_path):
    convert(tiny(case), tmp_path / "out", to)
    result = check(tiny(case), tmp_path / "out")
    notes = [note for note in result.notes if not note.startswith("These inputs do not show")]
    assert (result.ok, result.first_divergence, notes) == (True, None, [])
    assert len(result.blocks) >= 4
    has_library = not catalog.default_layout(models.family_of(case), to).is_plain
    assert result.independent == has_library


@pytest.mark.parametrize("fault", campaign.faults()[::7], ids=lambda fault: "-".join(fault[:3]))
def test_a_sample_of_the_campaign(fault, tiny, workers, tmp_path):
    allowed = ("right", "too small to see") if fault.kind == "activation" else ("right",)
    assert campaign.outcome(fault, tiny(fault.case), workers, tmp_path) in allowed


@pytest.mark.parametrize("fault", converter_faults.faults()[::9], ids="-".join)
def test_a_sample_of_the_converters_own_faults(fault, tiny, workers, tmp_path):
    outcome = converter_faults.outcome(fault, tiny(fault.case), workers, tmp_path)
    assert converter_faults.is_right(fault, outcome), outcome


def test_nan_fails_and_a_cast_passes(bert, tiny, check, tmp_path):
    for dtype in ("float16", "bfloat16"):
        convert(bert, tmp_path / dtype, "pd", dtype=dtype)
        assert check(bert, tmp_path / dtype).ok
    models.edit(bert, lambda tensors: tensors["encoder.layer.1.output.dense.bias"].put(0, np.nan))
    result = check(tiny("bert"), bert)
    assert (result.first_divergence, result.cause.kind) == ("encoder.layer.1", "not finite")
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["blocks"][-1]["error"] is None
    assert not check(bert, bert).ok


def test_the_tolerance_is_loose_only_where_digits_were_lost(bert, check, tmp_path):
    narrow, wide = tmp_path / "narrow", tmp_path / "wide"
    convert(bert, narrow, "hf", dtype="bfloat16")
    convert(narrow, wide, "hf", dtype="float32")
    assert [
        check(*pair).tolerance for pair in ((bert, narrow), (narrow, bert), (narrow, wide))
    ] == [0.1, 0.1, 5e-4]
    bias = "encoder.layer.1.output.dense.bias"
    models.edit(wide, lambda tensors: tensors.update({bias: tensors[bias] * np.float32(1.05)}))
    result = check(narrow, wide)
    assert (result.tolerance, result.first_divergence) == (1e-4, "encoder.layer.1")
    assert max(block.error for block in result.blocks) < 0.1


def test_what_has_no_evidence_is_not_explained(tiny, check, tmp_path):
    convert(tiny("bert"), tmp_path / "out", "of")
    assert "cause not found" in repr(check(tiny("bert"), tmp_path / "out", tolerance=0))


def test_a_pickle_with_foreign_objects_never_reaches_the_framework(tiny, check, tmp_path):
    convert(tiny("bert"), tmp_path / "out", "pd")
    weights = tmp_path / "out" / "model_state.pdparams"
    # Called and thrown away, so that it is in no object that a reader walks.
    trap = b"cos\nmkdir\n" + pickle.dumps((str(tmp_path / "ran"),), 2)[2:-1] + b"R0"
    weights.write_bytes(weights.read_bytes()[:2] + trap + weights.read_bytes()[2:])
    result = check(tiny("bert"), tmp_path / "out")
    assert (result.ok, "ran a copy" in result.notes[0], (tmp_path / "ran").exists()) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [("w.ckpt", {"layout": "google"}), ("w.ckpt", {"to": "ms", "encrypt": "AES-CBC", "key": KEY})],
)
def test_files_with_no_config_take_the_sources(name, options, tiny, check, tmp_path):
    convert(tiny("bert"), tmp_path / name, **options)
    assert check(tiny("bert"), tmp_path / name).ok


def test_inputs_of_ones_own(tiny, check, tmp_path):
    convert(tiny("bert"), tmp_path / "out", "of")
    np.savez(tmp_path / "inputs.npz", input_ids=[[3, 4, 5]])
    assert check(tiny("bert"), tmp_path / "out", inputs=tmp_path / "inputs.npz").ok
    for inputs, cause in (
        ({"ids": [[1]]}, "needs input_ids"),
        ({"input_ids": [[37]]}, "between 0 and 36"),
        ({"input_ids": [1]}, "like"),
    ):
        with pytest.raises(ConversionError, match=cause):
            check(tiny("bert"), tmp_path / "out", inputs=inputs)


def test_convert_and_verify_with_a_page(environment, tiny, cli, tmp_path):
    source, page = shutil.copytree(tiny("bert"), tmp_path / "<script>"), tmp_path / "report.html"
    pythons = [f"--python={name}={environment(name).python}" for name in ("pt", "of")]
    status, output, _ = cli(
        source, tmp_path / "out", "--to", "of", "--verify", "--json", "--report", page, *pythons
    )
    assert (status, json.loads(output)["ok"], json.loads(output)["first_divergence"]) == (
        0,
        True,
        None,
    )
    assert page.read_text().count("<circle") == 5
    assert "&lt;script&gt;" in page.read_text()
    assert not any(word in page.read_text() for word in ("<script", "http", "src="))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("kill -SEGV $$", "ended with status -11"),
        ("exec sleep 60", "within 1 seconds"),
        (f'exec {sys.executable} "$@"', "No module named 'torch'"),
    ],
)
def test_a_side_that_cannot_run_is_a_refusal(script, cause, tiny, cli, tmp_path):
    (python := tmp_path / "python").write_text(f"#!/bin/sh\n{script}\n")
    python.chmod(0o700)
    status, output, message = cli(
        "verify",
        tiny("bert"),
        tiny("bert"),
        "--python",
        f"pt={python}",
        "--timeout",
        1 if "sleep" in script else 60,
    )
    assert (status, output, cause in message) == (2, "", True), message


def test_nothing_large_is_installed_unasked(tiny, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("WEIGHTPORT_CACHE", str(tmp_path))
    with pytest.raises(ConversionError, match="convert env install pt"):
        verify(tiny("bert"), tiny("bert"))
    assert not os.listdir(tmp_path)
    assert {
        row["state"] for row in json.loads(cli("env", "list", "pt", "--json")[1])["environments"]
    } == {"not installed"}


def test_env_install_and_remove(environment, cli, tmp_path, monkeypatch):
    environment("pt")  # so that uv has the wheels
    monkeypatch.setenv("WEIGHTPORT_CACHE", str(tmp_path))
    assert "ready" in cli("env", "install", "pt")[1]
    assert environments.ENVIRONMENTS["pt"].python.is_relative_to(tmp_path)
    assert "not installed" in cli("env", "remove", "pt")[1]
    assert not list(tmp_path.rglob("python"))


def test_the_onset_is_where_the_error_leaps():
    def onset(*errors):
        return measures.onset([measures.Measure("", 1, error, 1) for error in errors], 1e-4)

    assert [
        onset(1e-7, 5e-5, 9e-5),
        onset(1e-7, 5e-5, 2e-4),
        onset(5e-6, 2e-5, 2e-4),
        onset(1, 1),
    ] == [None, 1, 2, 0]


def test_a_setting_that_the_tolerance_misses_is_noted(bert, tiny, check):
    models.edit_config(bert, hidden_act="gelu_new")
    result = check(tiny("bert"), bert, tolerance=1e-2)
    assert result.ok
    assert [note.split(",")[0] for note in result.notes] == ["The activation differs"]
