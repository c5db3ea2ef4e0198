"""sentence-transformers' pooling, dense layers and norms, against that library itself."""

import json
import shutil
from functools import cache
from pathlib import Path

import models
import numpy as np
import pytest

from converters import convert

BY_HAND = Path(__file__).parent / "data/training/sentence_dense"
TEXTS = ["Where did Ada live?", "The weights have arrived in London. " * 3]
PROMPTS = {"prompts": {"query": "where ? "}, "default_prompt_name": "query"}
# The pooling's modes; each dense layer's width, activation and options; the model's options.
MODELS = {
    "every-pooling": (
        ["cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken"],
        [],
        {},
    ),
    "dense": (
        ["mean"],
        [(12, "Tanh", {}), (7, "GELU", {"bias": False}), (9, "SiLU", {}), (5, "Sigmoid", {})],
        {"norms": True, "safe_serialization": False},
    ),
    "residual": (
        ["max", "cls"],
        [(24, "ReLU", {"use_residual": True}), (6, "Identity", {"use_residual": True})],
        {"max_seq_length": 9, "truncate_dim": 4, **PROMPTS},
    ),
}


@pytest.fixture(scope="module")
def saved(sentence_transformers, tiny, tmp_path_factory):
    @cache
    def save(name):
        folder = tmp_path_factory.mktemp(name)
        models.with_tokenizer(tiny("bert"), folder / "transformer")
        arguments = folder / "transformer", folder / "model", *MODELS[name]
        sentence_transformers.call("answers", "save_sentence_model", *arguments)
        expected = sentence_transformers.call(
            "answers", "of_sentence_transformers", folder / "model", TEXTS
        )
        return folder / "model", expected

    return save


@pytest.mark.parametrize("to", ["pd", "tf"])
@pytest.mark.parametrize("name", MODELS)
def test_the_usage_lines_give_the_embedding(name, to, saved, framework, tmp_path):
    source, expected = saved(name)
    report = convert(source, tmp_path / "out", to)
    assert report.left_out == {}
    _, answers = framework(to).call("answers", "by_lines", report.usage, *zip(TEXTS))
    np.testing.assert_allclose(answers, expected, atol=2e-5)


@pytest.mark.parametrize("name", MODELS)
def test_the_modules_return(name, saved, sentence_transformers, tmp_path):
    source, expected = saved(name)
    convert(source, tmp_path / "keras", "tf", max_shard_size="4kB")
    convert(tmp_path / "keras", tmp_path / "back", "hf")
    assert not list(tmp_path.rglob("*.bin"))
    actual = sentence_transformers.call(
        "answers", "of_sentence_transformers", tmp_path / "back", TEXTS
    )
    assert np.array_equal(actual, expected)


@pytest.fixture
def by_hand(tmp_path):
    return shutil.copytree(BY_HAND, tmp_path / "model")


def edit_modules(folder, index, **changes):
    modules = json.loads((folder / "modules.json").read_text())
    modules[index] |= changes
    (folder / "modules.json").write_text(json.dumps(modules))


def test_with_no_tokenizer_they_start_from_ids(framework, tmp_path):
    report = convert(BY_HAND, tmp_path / "out", "pd")
    _, (answer,) = framework("pd").call("answers", "by_lines", report.usage, ([1, 5, 9, 2],))
    np.testing.assert_allclose(answer, [0.359986, -0.209476, -0.638867, -0.318974], atol=1e-5)


@pytest.mark.parametrize("kind", ["my_code.Dense", "sentence_transformers.models.LSTM"])
def test_a_module_that_the_lines_cannot_compute_is_carried_and_named(kind, by_hand, tmp_path):
    edit_modules(by_hand, 2, type=kind)
    report = convert(by_hand, tmp_path / "out", "pd")
    assert any(kind.rpartition(".")[2] in warning for warning in report.warnings)
    assert models.bits(tmp_path / "out/2_Dense") == models.bits(by_hand / "2_Dense")
    assert "embedding" not in report.usage


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: edit_modules(folder, 2, path="../2_Dense"),
        lambda folder: edit_modules(folder, 1, path=None),
        lambda folder: (folder / "modules.json").write_text("[{"),
        lambda folder: (folder / "2_Dense/model.safetensors").unlink(),
        lambda folder: (folder / "2_Dense/model.safetensors").write_bytes(b"cut"),
        lambda folder: shutil.rmtree(folder / "1_Pooling"),
    ],
)
def test_damaged_modules_are_never_silent(damage, by_hand, tmp_path):
    damage(by_hand)
    report = convert(by_hand, tmp_path / "out", "pd")
    assert any("modules are not carried" in warning for warning in report.warnings)
    assert not (tmp_path / "out/modules.json").exists()


def test_a_list_saved_on_windows(by_hand, tmp_path):
    listed = by_hand / "modules.json"
    listed.write_text(
        json.dumps(json.loads(listed.read_text()), indent=1), "utf-16", newline="\r\n"
    )
    assert "linear.weight" in convert(by_hand, tmp_path / "out", "pd").usage
