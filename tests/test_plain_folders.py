"""What a folder keeps of a model that goes through --raw or a table of the user's own."""

import json

import models
import numpy as np
import pytest
from safetensors.numpy import save_file

from converters import convert

SMALL_FILES = {
    "config.json": json.dumps({"model_type": "mine", "torch_dtype": "float32"}),
    "tokenizer_config.json": "{}",
    "vocab.txt": "a\nb\n",
    "sentencepiece.bpe.model": "pieces",
    "chat_template.jinja": "{{ messages }}",
    "generation_config.json": "{}",
    "preprocessor_config.json": "{}",
}
TABLE = (
    "version: 1\nfrom_framework: pt\nframework: pd\nrules: {layer: linear, from: dense, to: fc}\n"
)


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    dense = {"dense.weight": np.ones((2, 3), "float32"), "dense.bias": np.ones(2, "float32")}
    save_file(dense, folder / "model.safetensors", {"format": "pt"})
    for name, text in SMALL_FILES.items():
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    ("to", "by"), [("pt", "raw"), ("pd", "raw"), ("of", "raw"), ("pd", "table")]
)
def test_the_config_and_tokenizer_files_are_kept(to, by, source, tmp_path):
    (tmp_path / "table.yaml").write_text(TABLE)
    options = {"raw": True} if by == "raw" else {"mapping": tmp_path / "table.yaml"}
    report = convert(source, tmp_path / "out", to, **options)
    assert {name: (tmp_path / "out" / name).read_text() for name in SMALL_FILES} == SMALL_FILES
    assert report.left_out == {}
    assert any("would misread" in item for item in report.warnings) == (by == "raw" and to != "pt")


def test_a_cast_shows_in_the_config(source, tmp_path):
    report = convert(source, tmp_path / "out", "hf", raw=True, dtype="float16")
    assert models.config_of(tmp_path / "out") == {"model_type": "mine", "torch_dtype": "float16"}
    assert report.left_out == {}


def test_a_family_under_another_frameworks_names_gets_no_config_to_load_it_by(tiny, tmp_path):
    report = convert(tiny("bert"), tmp_path / "out", "pd", raw=True)
    assert not (tmp_path / "out/config.json").exists()
    assert "config.json" in report.left_out


def test_a_file_among_downloads_takes_none_of_its_neighbours(source, tmp_path):
    for name in ("config.json", "generation_config.json"):
        (source / name).unlink()
    file = (source / "model.safetensors").rename(source / "download.safetensors")
    convert(file, tmp_path / "out", "pt", raw=True)
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"pytorch_model.bin", "usage.py"}
