"""The index of the shipped families, and recognising a family by it."""

import json
import shutil
import subprocess
import sys

import matrix
import models
import numpy as np
import pytest
import samples

from converters import convert, inspect
from converters.planning import family_index
from converters.tables import catalog, resources

COUNT_COMPILED = """
import sys
from converters.tables import catalog
compile_family, compiled = catalog.compile_family, []
def noting(top, **more):
    compiled.append(top["family"])
    return compile_family(top, **more)
catalog.compile_family = noting
import converters
{statement}
print(*sorted(compiled))
"""


def compiled_by(statement, *paths):
    program = COUNT_COMPILED.format(statement=statement)
    command = [sys.executable, "-c", program, *paths]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_the_index_is_current():
    assert resources.INDEX.read_text() == family_index.as_text(), "Run `make index`."


@pytest.mark.slow
def test_the_matrix_is_current():
    assert matrix.PAGE.read_text(encoding="utf-8") == matrix.page(), "Run `make index`."


def test_the_matrix_tells_the_kinds_of_proof_apart():
    cells = [("bert", "paddlenlp"), ("electra", "paddlenlp"), ("bert", "oneflow")]
    proofs = [matrix.proof(catalog.layout(*cell)) for cell in cells]
    assert proofs == [matrix.REAL, matrix.SEEDED, matrix.CONVERTS]


def test_listing_compiles_no_family():
    assert compiled_by("converters.MODEL_CLASSES, converters.LOAD_WEIGHTS_MAPS") == []


@pytest.mark.parametrize("output", ["folder", "bare.weights.h5"])
@pytest.mark.slow
def test_recognising_compiles_only_the_family_that_is_found(output, tiny, tmp_path):
    path = tmp_path / "alone" / output
    convert(tiny("t5"), path, "tf")
    assert compiled_by("converters.inspect(sys.argv[1])", path) == ["t5"]


def test_a_models_depth_does_not_choose_its_family(tmp_path, monkeypatch):
    """A child that is deeper by default has more of a deep model's names, and is no likelier."""
    family = tmp_path / "families" / "deep_llama"
    family.mkdir(parents=True)
    table = {"version": 1, "family": "deep_llama", "extends": "llama"}
    table["settings"] = {"num_hidden_layers": 40}
    table["parts"] = {"backbone": {"name": "gain", "shape": ["hidden_size"]}}
    (family / "family.yaml").write_text(json.dumps(table))
    monkeypatch.setenv("WEIGHTPORT_PATH", str(family))
    deep = models.Tiny("causal-lm", models.CASES["llama"].config | {"num_hidden_layers": 40})
    monkeypatch.setitem(models.CASES, "deep", deep)
    source = models.save("deep", tmp_path / "deep")
    (source / "config.json").unlink()
    assert inspect(source).family == "llama"


def test_a_users_family_hides_the_indexed_one_of_its_name(tmp_path, monkeypatch):
    shutil.copytree(resources.MAPPINGS / "gpt2", tmp_path / "gpt2")
    (tmp_path / "gpt2" / "openai.yaml").unlink()
    monkeypatch.setenv("WEIGHTPORT_PATH", str(tmp_path))
    assert "openai" not in [layout.name for layout in family_index.entry("gpt2").layouts]
    assert all(("gpt2", "openai") not in naming.layouts for naming in family_index.namings())


def test_a_child_with_its_parents_layers_is_known_by_names_of_its_own(tiny, tmp_path):
    path = tmp_path / "alone" / "bare.weights.h5"
    convert(tiny("gemma"), path, "tf")
    assert inspect(path).family == "gemma"


def test_a_plain_keras_model_is_of_no_family(tmp_path):
    kinds = ("dense", "layer_normalization")
    names = [f"layers/{kind}_{index}/vars/0" for kind in kinds for index in range(1, 20)]
    path = samples.write(tmp_path, dict.fromkeys(names, np.ones(3, np.float32)), "keras3")
    assert inspect(path).family is None
