"""Rules that stack layers, and rules that fill a tensor with 0, 1, 2..."""

import numpy as np
import pytest
import samples
from models import bits, described_arrays

from converters import ConversionError, convert

HEADER = "version: 1\nfrom_framework: pt\nframework: pt\nrules:\n"
EXPERTS = """
  - from: "blocks.{i}.experts.{e}."
    to: "blocks.{i}."
    stack: {e: 11}
    layer: linear
    without: [bias]
    as: tensor
    rules:
      - {from: down, to: down, ops: [{permute: [0, 2, 1]}]}
      - {from: [gate, up], to: gate_up, ops: [{interleave: {axis: 1, groups: 3}}]}
"""
POSITIONS = """
  - {from: table, to: table}
  - {to: places, fill: range, dtype: int64, shape: [2, 3]}
"""
TABLE = np.ones(3, np.float32)


@pytest.fixture
def run(tmp_path):
    def by_rules(rules, arrays, **options):
        table, output = tmp_path / "table.yaml", tmp_path / "output.npz"
        table.write_text(HEADER + rules)
        convert(samples.write(tmp_path, arrays), output, mapping=table, force=True, **options)
        return bits(output)

    return by_rules


def experts(count=11):
    generator = np.random.default_rng(0)
    return {
        f"blocks.{i}.experts.{e}.{name}.weight": generator.standard_normal((3, 4), np.float32)
        for i in range(2)
        for e in range(count)
        for name in ("gate", "up", "down")
    }


def test_experts_are_stacked_in_the_order_of_their_numbers(run):
    apart, expected = experts(), {}
    for i in range(2):
        gate, up, down = (
            np.stack([apart[f"blocks.{i}.experts.{e}.{name}.weight"] for e in range(11)])
            for name in ("gate", "up", "down")
        )
        expected[f"blocks.{i}.down"] = down.transpose(0, 2, 1).copy()
        expected[f"blocks.{i}.gate_up"] = np.stack([gate, up], axis=2).reshape(11, 6, 4)
    assert run(EXPERTS, apart) == described_arrays(expected)
    assert run(EXPERTS, expected, reverse=True) == described_arrays(apart)


@pytest.mark.parametrize(("count", "fault"), [(10, "4 unfilled"), (12, "6 unused")])
def test_another_number_of_experts_is_refused(run, count, fault):
    with pytest.raises(ConversionError, match=fault):
        run(EXPERTS, experts(count))


def test_an_expert_of_another_dtype_is_refused_in_few_words(run):
    odd = {"blocks.1.experts.7.down.weight": np.ones((3, 4), np.float16)}
    words = r"and 10 more: cannot stack 11: it is float32 \[3, 4\], float16 \[3, 4\] \("
    with pytest.raises(ConversionError, match=words):
        run(EXPERTS, experts() | odd)


def test_a_range_is_written_in_its_own_dtype(run):
    expected = {"table": TABLE.astype(np.float16), "places": np.array([[0, 1, 2]] * 2, np.int64)}
    assert run(POSITIONS, {"table": TABLE}, dtype="float16") == described_arrays(expected)


def test_only_a_range_is_passed_over_on_the_way_back(run):
    def back(places, **options):
        stored = {"table": TABLE, "places": np.array(places, np.int32)}
        return run(POSITIONS, stored, reverse=True, **options)

    assert back([[0, 1, 2], [0, 1, 2]]) == described_arrays({"table": TABLE})
    with pytest.raises(ConversionError, match=r"it is \[1, 3\], and the range is \[2, 3\]"):
        back([[0, 1, 2]])
    with pytest.raises(ConversionError, match=r"(?s)'places' should hold 0, 1, 2.*exclude"):
        back([[0, 1, 2], [0, 0, 0]])
    assert back([[0, 1, 2], [0, 0, 0]], exclude="places") == described_arrays({"table": TABLE})


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("{to: a, fill: range, shape: [3]}", "dtype"),
        ("{to: a, fill: range, dtype: float32, shape: [3]}", "float32"),
        ("{to: a, fill: range, dtype: int8, shape: [129]}", "no int8 range"),
        ("{from: table, to: a, stack: {e: 2}}", "has no {e}"),
        ("{from: 'a.{e}', to: a, stack: {e: 0}}", "no number of layers"),
        ("{from: 'a.{e}', ignore: spare, stack: {e: 2}}", "'stack' takes one placeholder"),
        ("{from: 'a.{e}', to: 'b.{e}', stack: {e: 2}}", "not defined"),
    ],
)
def test_a_slip_is_refused_at_its_line(run, rule, complaint):
    with pytest.raises(ConversionError, match=r"table\.yaml:6") as refusal:
        run(f"  - {{from: table, to: table}}\n  - {rule}\n", {"table": TABLE})
    assert complaint in str(refusal.value)
