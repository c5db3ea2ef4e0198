"""A family's cases.yaml."""

import pytest

from converters import ConversionError
from converters.tables.cases import load_cases

HEADS = ("base", "masked-lm", "token-classification")
LAYOUTS = ("hf", "keras-hub")


def loaded(tmp_path, *lines):
    path = tmp_path / "toy" / "cases.yaml"
    path.parent.mkdir()
    path.write_text("\n".join(["version: 1", *lines]))
    return {case.name: case for case in load_cases(path, HEADS, LAYOUTS)}


def test_a_case_is_the_shared_config_with_its_changes(tmp_path):
    cases = loaded(
        tmp_path,
        "config: {width: 4, rope: {theta: 5.0}}",
        "cases:",
        "  toy:",
        "  toy-wide: {head: masked-lm, config: {width: 8}, refused: {keras-hub: width}}",
    )
    assert (cases["toy"].head, cases["toy"].refused) == ("base", {})
    wide = cases["toy-wide"]
    assert wide.config == {"model_type": "toy", "width": 8, "rope": {"theta": 5.0}}
    assert type(wide.config["rope"]) is dict
    assert (wide.head, wide.refused) == ("masked-lm", {"keras-hub": "width"})
    assert wide.place.endswith("cases.yaml:5")


def test_one_entry_stands_for_each_head_and_only_classifiers_get_labels(tmp_path):
    cases = loaded(tmp_path, "labels: [a, b]", "cases:", "  toy-{head}: {}")
    assert {name: case.config.get("id2label") for name, case in cases.items()} == {
        "toy-masked-lm": None,
        "toy-token-classification": {"0": "a", "1": "b"},
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("toy: {head: masked_lm}", "Did you mean 'masked-lm'"),
        ("toy: {confg: {}}", "Did you mean 'config'"),
        ("toy: {config: {model_type: bert}}", "the folder's name is the model_type"),
        ("toy: {refused: {keras: width}}", "Did you mean 'keras-hub'"),
        ("toy: {refused: {hf: [width]}}", "must be text"),
        ("toy: masked-lm", "must be a mapping"),
        ("toy-masked-lm: {}", "two cases named 'toy-masked-lm'"),
        ("other-{head}: {head: base}", "stands for each head"),
    ],
)
def test_a_slip_is_reported_at_its_line(line, message, tmp_path):
    with pytest.raises(ConversionError, match=f"cases.yaml:4: .*{message}"):
        loaded(tmp_path, "cases:", "  toy-{head}: {}", f"  {line}")
