"""Meta's layout of Llama: its params.json, and how each release cuts the model."""

import json
import shutil

import libraries
import models
import numpy as np
import pytest
import samples
from models import bits
from rank_files import JOINED, SAVED, digest

from converters import ConversionError, convert, inspect, open_checkpoint

SCALING = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
SCALING["original_max_position_embeddings"] = 8192
COLUMNS = ("wo", "w2")


@pytest.fixture
def release(tmp_path):
    return shutil.copytree(SAVED / "meta_llama3", tmp_path / "release")


def edit_params(folder, **changes):
    path = folder / "params.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_it_is_what_transformers_converter_makes(release, tmp_path):
    report = convert(release, tmp_path / "out", "hf")
    assert digest(open_checkpoint(tmp_path / "out")) == JOINED["meta_llama3"]["weights"]
    assert not report.left_out
    expected = {"intermediate_size": 48, "num_key_value_heads": 2, "rope_theta": 500000}
    expected |= {"max_position_embeddings": 8192, "rms_norm_eps": 1e-5, "vocab_size": 68}
    assert models.config_of(tmp_path / "out").items() >= expected.items()


@pytest.mark.parametrize(("count", "embedding_axis"), [(1, 0), (2, 1), (4, 0)])
def test_other_releases_cuts(count, embedding_axis, release, tmp_path):
    """Llama 2 cuts the embedding's width, and the largest Llama 3 has more ranks than key heads."""
    whole = dict(open_checkpoint(release))
    for rank in range(2):
        (release / f"consolidated.0{rank}.pth").unlink()
    for rank in range(count):
        share = {"rope.freqs": np.ones(4, np.float32)}
        for name, array in whole.items():
            layer = name.split(".")[-2]
            axis = embedding_axis if layer == "tok_embeddings" else int(layer in COLUMNS)
            pieces = 1 if array.ndim == 1 else min(count, 2) if layer in ("wk", "wv") else count
            share[name] = np.split(array, pieces, axis)[rank * pieces // count].copy()
        samples.write(release, share, "torch", f"consolidated.{rank:02}.pth")
    edit_params(release, vocab_size=-1)
    convert(release, tmp_path / "out", "hf")
    assert digest(open_checkpoint(tmp_path / "out")) == JOINED["meta_llama3"]["weights"]
    assert models.config_of(tmp_path / "out")["vocab_size"] == 68


def test_scaled_rope_and_a_tied_head_in_metas_class(framework, tmp_path, monkeypatch):
    tiny = models.CASES["llama-tied"]
    config = tiny.config | {"rope_scaling": SCALING, "rope_theta": 500000.0}
    monkeypatch.setitem(models.CASES, "llama-tied", tiny._replace(config=config))
    source = models.save("llama-tied", tmp_path / "hf")
    port = libraries.Port("llama-tied", "meta", source, framework, tmp_path)
    libraries.in_metas_code(port)
    (port.folder / "weightport.json").unlink()
    report = convert(port.folder, tmp_path / "back", "hf")
    assert models.config_of(tmp_path / "back")["rope_scaling"] == SCALING
    assert any("Llama 3.2's 1B and 3B have 32" in warning for warning in report.warnings)
    convert(port.folder, tmp_path / "as told", "hf", config=source)
    assert bits(tmp_path / "as told") == bits(source)


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"moe_args": {"num_experts": 2}}, "experts"), ({"multiple_of": 64}, "wrong shape")],
)
def test_what_params_json_rules_out(changes, words, release, tmp_path):
    edit_params(release, **changes)
    with pytest.raises(ConversionError, match=words):
        convert(release, tmp_path / "out", "hf")


@pytest.mark.slow
def test_a_training_scripts_params_json_is_no_config(tiny, tmp_path):
    shutil.copy(tiny("resnet") / "model.safetensors", tmp_path)
    (tmp_path / "params.json").write_text('{"learning_rate": 0.1}')
    assert inspect(tmp_path).head == models.CASES["resnet"].head
