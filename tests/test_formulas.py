"""Fills whose values follow from their indexes."""

import numpy as np
import pytest
import yaml
from safetensors.numpy import save_file

from converters import ConversionError, convert, open_checkpoint


@pytest.fixture
def filled(tmp_path):
    def by_rule(**rule):
        save_file({"w": np.ones(2, np.float32)}, tmp_path / "in.safetensors")
        rules = [{"from": "w", "to": "w"}, {"to": "mask", "shape": [3, 4], **rule}]
        table = {"version": 1, "from_framework": "pt", "framework": "pt", "rules": rules}
        (tmp_path / "table.yaml").write_text(yaml.safe_dump(table))
        output = tmp_path / "out.safetensors"
        convert(tmp_path / "in.safetensors", output, mapping=tmp_path / "table.yaml")
        return open_checkpoint(output)["mask"]

    return by_rule


def test_comparisons_count_as_numbers(filled):
    mask = filled(axes=["row", "column"], fill="-2 * ((row > 0) + (column % 2 == 1))")
    assert mask.dtype == np.float32
    assert mask.tolist() == [[0, -2, 0, -2], [-2, -4, -2, -4], [-2, -4, -2, -4]]


def test_an_axis_that_the_formula_leaves_out_repeats_it(filled):
    mask = filled(axes=["row", "column"], fill="row * 5", dtype="int64")
    assert (mask.dtype, mask.tolist()) == (np.int64, [[0] * 4, [5] * 4, [10] * 4])


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"fill": "row"}, "an expression of its 'axes'"),
        ({"axes": ["row"], "fill": "row"}, "one name for each size"),
        ({"axes": ["row", "column"], "fill": "1 // row"}, "cannot work out"),
        ({"axes": ["row", "column"], "fill": "1 if row else 0"}, "cannot work out"),
        ({"axes": ["row", "column"], "fill": "'text'"}, "gives no number"),
        ({"fill": 0, "repeat": {"i": 2}}, "only a layout"),
    ],
)
def test_slips_are_refused(rule, words, filled):
    with pytest.raises(ConversionError, match=words):
        filled(**rule)
