"""Models of many tensors, whose layout is chosen by a sample of their layers.

benchmarks/ has the time and memory that their planning takes.
"""

import shutil
from pathlib import Path

import models
import numpy as np
import pytest

from converters import ConversionError, convert, diff, open_checkpoint
from converters.planning import sampling, to_canonical
from converters.tables import catalog

LAST_EXPERT = "model.layers.1.block_sparse_moe.experts.10.w3.weight"


@pytest.fixture
def whole_fits(monkeypatch):
    """Makes every source count as large, and lists the layouts that one is fitted to whole."""
    monkeypatch.setattr(sampling, "MOST_TRIED_WHOLE", 0)
    fit, layouts = to_canonical.fit, []

    def noting(stored, config, hypothesis):
        if config.sampled_from is None:
            layouts.append(hypothesis.layout.name)
        return fit(stored, config, hypothesis)

    monkeypatch.setattr(to_canonical, "fit", noting)
    return layouts


@pytest.mark.parametrize("layout", catalog.layouts("mixtral"))
def test_only_the_chosen_layout_is_fitted_whole(layout, tiny, whole_fits, tmp_path):
    source = tiny("mixtral-window")
    convert(source, tmp_path / "there", layout=layout)
    whole_fits.clear()
    convert(tmp_path / "there", tmp_path / "back", "hf")
    assert whole_fits == [layout]
    assert diff(source, tmp_path / "back").ok


@pytest.mark.parametrize(
    "damage",
    [
        lambda tensors: tensors.pop(LAST_EXPERT),
        lambda tensors: tensors.update({LAST_EXPERT: tensors[LAST_EXPERT].T}),
        lambda tensors: tensors.update({LAST_EXPERT.replace("10", "11"): tensors[LAST_EXPERT]}),
    ],
    ids=["missing", "transposed", "spare"],
)
@pytest.mark.usefixtures("whole_fits")
def test_a_fault_outside_the_sample_is_refused(damage, tiny, tmp_path):
    source = shutil.copytree(tiny("mixtral-window"), tmp_path / "source")
    models.edit(source, damage)
    with pytest.raises(ConversionError, match=r"layers\.1\.block_sparse_moe\.experts\.1[01]\.w3"):
        convert(source, tmp_path / "out", "tf")


@pytest.mark.usefixtures("whole_fits")
def test_layouts_that_fit_alike_are_not_guessed_between(tiny, tmp_path):
    square = dict.fromkeys(["vocab_size", "hidden_size", "moe_intermediate_size", "num_experts"], 4)
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2, "head_dim": 2}
    config = models.config_of(tiny("qwen3_moe")) | square | heads
    specs = [spec for layer in models.described(config).layers for spec in layer.tensors.values()]
    stored = {
        spec.name if "lm_head" in spec.name else f"model.{spec.name}": np.ones(spec.shape, "f4")
        for spec in specs
    }
    np.savez(tmp_path / "square.npz", **stored)
    with pytest.raises(ConversionError, match="--from-layout paddle"):
        convert(tmp_path / "square.npz", tmp_path / "out", "tf", config=config)


@pytest.mark.slow
def test_94_layers_of_128_experts_are_planned(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "benchmarks")
    from mixtures import HUGE

    source = HUGE.save_hollow(tmp_path / "source")
    report = convert(source, tmp_path / "out", layout="transformers5", dry_run=True)
    stacked = open_checkpoint(HUGE.save_hollow(tmp_path / "stacked", is_stacked=True))
    assert {item["name"] for item in report.tensors} == set(stacked)
    assert round(report.nbytes / 2e9) == 235
    assert "model.layers.93.mlp.experts.{0..127}.down_proj.weight" in repr(report)


def test_a_dry_run_warns_of_too_little_room(tiny, tmp_path, monkeypatch):
    full = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    report = convert(tiny("mixtral"), tmp_path / "out", "hf", dry_run=True)
    assert [warning for warning in report.warnings if "Make room" in warning]
    with pytest.raises(ConversionError, match="Make room"):
        convert(tiny("mixtral"), tmp_path / "out", "hf")
