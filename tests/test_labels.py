"""A classifier's labels, and the form of what paddlenlp's classes return."""

import json
import shutil

import models
import numpy as np
import pytest

from converters import convert
from converters.tables import catalog

LABELS = ['no "way"', "ja, schön\n", "猫"]
RETURN_KEYS = {"use_cache", "return_dict", "output_attentions", "output_hidden_states"}


@pytest.fixture
def source(tiny, tmp_path):
    def labelled(case, **changes):
        folder = shutil.copytree(tiny(case), tmp_path / "source")
        models.edit_config(folder, id2label=dict(enumerate(LABELS)), **changes)
        return folder

    return labelled


def labels_of(folder):
    return list(models.config_of(folder)["id2label"].values())


def about_labels(report):
    return " ".join(text for text in report.warnings if "labels" in text)


@pytest.mark.parametrize(
    ("case", "to"),
    [
        ("bert-sequence-classification", "tf"),
        ("bert-token-classification", "tf"),
        *(("vit", to) for to in ("tf", "pd", "of")),
    ],
)
def test_labels_json_is_written_and_an_edited_one_returns(case, to, source, facts, tmp_path):
    out = tmp_path / "out"
    convert(source(case), out, to)
    assert json.loads((out / "labels.json").read_text()) == facts["labels"] == LABELS
    (out / "labels.json").write_text('["x", "y", "z"]\r\n', encoding="utf-8-sig")
    report = convert(out, tmp_path / "back", "hf")
    assert labels_of(tmp_path / "back") == ["x", "y", "z"]
    assert models.config_of(tmp_path / "back")["label2id"] == {"x": 0, "y": 1, "z": 2}
    assert "labels.json" not in report.left_out


@pytest.mark.parametrize("text", ['["x", "y"]', '{"a": 1}', "[1, 2", "[null, [], 3]"])
def test_labels_that_do_not_fit_are_named(text, source, tmp_path):
    convert(source("vit"), tmp_path / "out", "tf")
    (tmp_path / "out/weightport.json").unlink()
    (tmp_path / "out/labels.json").write_text(text)
    assert "labels.json" in about_labels(convert(tmp_path / "out", tmp_path / "back", "hf"))
    assert "id2label" not in models.config_of(tmp_path / "back")


def test_a_backbone_has_no_labels(source, facts, tmp_path):
    convert(source("vit"), tmp_path / "out", "tf", head="base")
    assert facts["labels"] is None
    assert not (tmp_path / "out/labels.json").exists()


def test_labels_are_in_the_order_of_their_numbers(source, facts, tmp_path):
    folder = source("vit")
    models.edit_config(folder, id2label={"2": "c", "0": "a", "1": "b"})
    convert(folder, tmp_path / "out", "tf")
    assert facts["labels"] == ["a", "b", "c"]


def test_timms_names_and_descriptions(source, framework, tmp_path):
    call = framework("timm").call
    convert(source("vit"), tmp_path / "first", "pt", layout="timm")
    assert call("preparing", "timm_labels", tmp_path / "first") == (LABELS, None)
    names, descriptions = ["n1", "n2", "n3"], {"n1": "one", "n2": "two", "n3": "three"}
    labels = {"label_names": names, "label_descriptions": descriptions}
    call("preparing", "resave_timm", tmp_path / "first", tmp_path / "saved", {}, **labels)
    for to in ("hf", "tf"):
        convert(tmp_path / "saved", tmp_path / to, to)
        convert(tmp_path / to, tmp_path / f"{to}-back", "pt", layout="timm")
        assert call("preparing", "timm_labels", tmp_path / f"{to}-back") == (names, descriptions)
    assert labels_of(tmp_path / "hf") == names


@pytest.mark.parametrize("changes", [{}, {"id2label": {0: "x", 1: "y", 2: "z"}}])
def test_trained_and_saved_in_paddlenlp(changes, source, framework, tmp_path):
    out = tmp_path / "out"
    convert(source("bert-sequence-classification", use_cache=True, return_dict=True), out, "pd")
    expected = framework("pd").call("generating", "train_in_paddlenlp", out, out, changes)
    models.edit_config(out, return_dict=False)  # as earlier releases of paddlenlp save it
    if not changes:
        (out / "weightport.json").unlink(missing_ok=True)
    convert(out, tmp_path / "back", "hf")
    scores, labels = framework("pt").call("generating", "transformers_scores", tmp_path / "back")
    np.testing.assert_allclose(scores, expected, atol=1e-5)
    assert labels == changes.get("id2label", dict(enumerate(LABELS)))


def paddlenlp_cases():
    """The first case of each family and head."""
    cases = {}
    for name, case in models.CASES.items():
        layout = catalog.layouts(models.family_of(name)).get("paddlenlp")
        if layout and layout.has(case.head):
            cases.setdefault((layout, case.head), name)
    return [pytest.param(name, *key, id=name) for key, name in cases.items()]


@pytest.mark.parametrize(("case", "layout", "head"), paddlenlp_cases())
def test_paddlenlp_returns_what_its_own_models_do(case, layout, head, tiny, framework, tmp_path):
    folder = shutil.copytree(tiny(case), tmp_path / "source")
    models.edit_config(folder, **dict.fromkeys(RETURN_KEYS, True))
    convert(folder, tmp_path / "out", "pd")
    sizes = models.config_of(tmp_path / "out").keys() - RETURN_KEYS
    inputs = models.inputs(models.config_of(folder))
    inputs = {key: value for key, value in inputs.items() if key.endswith(("input_ids", "_values"))}
    loaded, made = framework("pd").call(
        "generating", "paddlenlp_forms", tmp_path / "out", layout.class_of(head), sizes, inputs
    )
    assert loaded == made


def test_every_family_leaves_those_keys_to_paddlenlp():
    for family in models.FAMILIES:
        layout = catalog.layouts(family).get("paddlenlp")
        if layout and layout.dialect.keeps_keys:
            assert set(layout.dialect.dropped) >= RETURN_KEYS, family


def test_paddlenlps_own_choice_stays_in_paddlenlp(bert, tmp_path):
    convert(bert, tmp_path / "out", "pd")
    models.edit_config(tmp_path / "out", return_dict=True)
    convert(tmp_path / "out", tmp_path / "half", "pd", dtype="float16")
    assert models.config_of(tmp_path / "half")["return_dict"] is True
