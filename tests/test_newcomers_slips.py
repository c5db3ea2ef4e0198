"""Slips that are easily made in a first family, each planted in the docs' DistilBERT."""

import pytest
from test_docs import TUTORIAL, write_examples

FAMILY, LAYOUT = "family.yaml", "paddlenlp.yaml"
BLOCK = "{name: embeddings}"


@pytest.fixture
def folder(tmp_path):
    write_examples(TUTORIAL, tmp_path)
    return tmp_path / "families/distilbert"


def plant(path, old, new):
    """Returns the line of the change."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        (FAMILY, "ffn.lin1, layer: linear", "ffn.lin1, layer: conv2d", "the weight of a conv2d"),
        (FAMILY, "[hidden_dim, dim]", "[hidden_dim]", "the weight of a linear layer has 2 axes"),
        (FAMILY, "name: pre_classifier", "name: classifier", "there are several layers named"),
        (FAMILY, "[dim, dim]}", "[dim, dim], bias: no}", "'no' is not defined"),
        (FAMILY, BLOCK, "{name: embedings}", "'embedings' is no layer"),
        (FAMILY, BLOCK, "{name: start, input_of: transformer.0}", "'transformer.0' is no layer"),
        (FAMILY, BLOCK, "{name: embeddings, owns: words}", "'words' is no layer"),
        (FAMILY, BLOCK, "{name: a, input_of: classifier, output_of: classifier}", "a block has"),
        (FAMILY, "  hf:", "  keras-hub:\n  hf:", "the layout keras-hub has no rules"),
        (LAYOUT, '"{dim}"', "{dim}", '{dim} is read as a mapping. Write "{dim}"'),
        (LAYOUT, "layer_norm}", "layer_norm, wins: true}", "'wins' has no effect without 'copy'"),
    ],
)
def test_it_is_found_at_its_line(file, old, new, complaint, folder, cli):
    line = plant(folder / file, old, new)
    status, _, message = cli("check", folder)
    assert status == 2
    assert f"{folder / file}:{line}: {complaint}" in message


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        (FAMILY, "sequence-classification:", "sequence_classification:", "no layout has the head"),
        (FAMILY, '"transformer.layer.{i}."', "transformer.layer.", "the index of 'repeat'"),
        (LAYOUT, '"{dim}"', "dim", "drops the setting 'dim'"),
        (LAYOUT, '"{dim}"', '"{dim * 1}"', "must state 'dim'. Mend the table's 'config.write'"),
        (LAYOUT, '    hidden_act: "{activation}"\n', "", "drops the setting 'activation'"),
        (LAYOUT, "== family and hidden_size", "== 'bert'", "'config.when' must recognise it"),
    ],
)
def test_it_is_found_in_its_file(file, old, new, complaint, folder, cli):
    plant(folder / file, old, new)
    status, _, message = cli("check", folder)
    assert status == 2
    assert any(f"{folder / file}:" in line and complaint in line for line in message.splitlines())
