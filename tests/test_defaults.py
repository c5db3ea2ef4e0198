"""Tensors that a file may leave out, and those that a library has no place for."""

import shutil

import models
import numpy as np
import pytest

from converters import ConversionError, convert, diff, open_checkpoint

BIAS = "final_logits_bias"
POSITIONS = ["model.encoder.embed_positions.weight", "model.decoder.embed_positions.weight"]


@pytest.fixture
def edited(tiny, tmp_path):
    """A copy of a case without some tensors, and with noise in others."""

    def make(case, *, without=(), noisy=()):
        def change(tensors):
            generator = np.random.default_rng(1)
            for name in without:
                del tensors[name]
            for name in noisy:
                tensors[name] = generator.standard_normal(tensors[name].shape, np.float32)

        folder = shutil.copytree(tiny(case), tmp_path / case)
        models.edit(folder, change)
        return folder

    return make


def test_an_absent_bias_is_written_as_zeros_and_reported(edited, tmp_path):
    source = edited("bart", without=[BIAS])
    report = convert(source, tmp_path / "out", "pd")
    assert (report.head, list(report.invented)) == ("seq2seq-lm", [BIAS])
    assert not open_checkpoint(tmp_path / "out")[BIAS].any()
    assert diff(source, tmp_path / "out").ok


def test_diff_sees_a_bias_that_only_one_side_has(edited, tiny, tmp_path):
    convert(tiny("bart"), tmp_path / "keras", "tf")
    assert not diff(edited("bart", noisy=[BIAS]), tmp_path / "keras").ok


def test_a_bias_that_the_target_has_no_place_for_is_refused(edited, tmp_path):
    source = edited("bart", noisy=[BIAS])
    with pytest.raises(ConversionError, match=f"'{BIAS}' holds other values than zeros"):
        convert(source, tmp_path / "out", "tf")
    assert not (tmp_path / "out").exists()
    assert convert(source, tmp_path / "out", "tf", head="base").head == "base"


def test_sinusoids_that_are_not_written_may_have_been_rounded(edited, tiny, tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text(
        "version: 1\nextends: pegasus/paddlenlp\n"
        "rules: {from: encoder.embed_positions, ignore: this port computes them}\n"
    )
    convert(tiny("pegasus"), tmp_path / "narrow", "hf", dtype="bfloat16")
    convert(tmp_path / "narrow", tmp_path / "wide", "hf", dtype="float32")
    assert POSITIONS[0] in convert(tmp_path / "wide", tmp_path / "out", mapping=table).left_out
    with pytest.raises(ConversionError, match="other values than sinusoids"):
        convert(edited("pegasus", noisy=POSITIONS), tmp_path / "other", mapping=table)


@pytest.mark.parametrize("to", ["ms", "pd"])
@pytest.mark.parametrize("change", ["without", "noisy"])
def test_the_libraries_compute_the_same(change, to, edited, check, tmp_path):
    """Where the source lacks them, transformers makes its own."""
    source = edited("pegasus", **{change: [BIAS, *POSITIONS]})
    convert(source, tmp_path / "out", to)
    result = check(source, tmp_path / "out")
    assert (result.ok, result.independent) == (True, True), result
