"""Configs as the libraries' own releases save them."""

import shutil

import models
import pytest

from converters import convert


@pytest.fixture
def gemma_saved_by(tiny, tmp_path):
    def save(release, activation):
        source = shutil.copytree(tiny("gemma-first-release"), tmp_path / "source")
        models.edit_config(source, transformers_version=release, hidden_act=activation)
        return source

    return save


@pytest.mark.parametrize("to", ["tf", "ms", "of"])
def test_a_gemma_that_computed_the_exact_gelu_is_warned_of(to, gemma_saved_by, tmp_path):
    report = convert(gemma_saved_by("4.53.3", "gelu"), tmp_path / "out", to)
    (warning,) = [warning for warning in report.warnings if "exact GELU" in warning]
    assert "transformers 4.53.3 takes hidden_act gelu" in warning


@pytest.mark.parametrize(
    ("release", "activation"),
    [("4.38.0.dev0", "gelu"), ("5.27.1", "gelu"), (None, "gelu"), ("4.53.3", "gelu_python")],
)
def test_other_gemmas_are_not_warned_of(release, activation, gemma_saved_by, tmp_path):
    report = convert(gemma_saved_by(release, activation), tmp_path / "out", "ms")
    assert not models.of_the_model(report.warnings)


def test_a_gemma_that_mindone_saved_is_warned_of_once(gemma_saved_by, tmp_path):
    convert(gemma_saved_by("4.57.1", "gelu_pytorch_tanh"), tmp_path / "saved", "ms")
    (tmp_path / "saved" / "weightport.json").unlink(missing_ok=True)
    models.edit_config(tmp_path / "saved", hidden_act="gelu", transformers_version="4.57.1")
    (warning,) = models.of_the_model(convert(tmp_path / "saved", tmp_path / "out", "hf").warnings)
    assert "mindone takes" in warning
