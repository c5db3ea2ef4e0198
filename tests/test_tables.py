"""Tables that users write."""

import numpy as np
import pytest
import samples
from models import bits

from converters import ConversionError, convert, open_checkpoint
from converters.tables import document

HEADER = "version: 1\nfrom_framework: pt\nframework: pd\nrules:\n"


@pytest.fixture
def run(tmp_path):
    """Convert arrays by a table, and see that running it backwards gives them back."""

    def by_table(text, arrays, comes_back_as=None):
        (tmp_path / "table.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        source = samples.write(
            tmp_path, {name: np.asarray(values, "float32") for name, values in arrays.items()}
        )
        convert(source, tmp_path / "there.npz", mapping=tmp_path / "table.yaml", force=True)
        convert(
            tmp_path / "there.npz",
            tmp_path / "back.npz",
            mapping=tmp_path / "table.yaml",
            reverse=True,
            force=True,
        )
        back = {
            name: array.tolist() for name, array in open_checkpoint(tmp_path / "back.npz").items()
        }
        assert back == (comes_back_as or arrays)
        return {
            name: array.tolist() for name, array in open_checkpoint(tmp_path / "there.npz").items()
        }

    return by_table


def test_placeholders_groups_and_layer_kinds(run):
    table = (
        HEADER
        + """
  - from: "blocks.{i}."
    to: "stage{i:suffix}."
    rules:
      - {layer: linear, from: fc, to: dense, without: [bias]}
      - {from: scale, to: gain}
"""
    )
    arrays = {
        f"module.blocks.{i}.{name}": values
        for i in (0, 10)
        for name, values in (("fc.weight", [[1, 2], [3, i]]), ("scale", [i]))
    }
    unwrapped = {name.removeprefix("module."): values for name, values in arrays.items()}
    assert run(table, arrays, comes_back_as=unwrapped) == {
        "stage.dense.weight": [[1, 3], [2, 0]],
        "stage_10.dense.weight": [[1, 3], [2, 10]],
        "stage.gain": [0],
        "stage_10.gain": [10],
    }
    del arrays["module.blocks.10.scale"]
    with pytest.raises(ConversionError, match=r"1 unfilled:\n  stage_10\.gain"):
        run(table, arrays)


def test_every_operation(run):
    table = (
        HEADER
        + """
  - {from: a, to: a, ops: [{reshape: {axis: 0, from: [-1], to: [2, -1]}}, {permute: [1, 0]}]}
  - {from: b, to: [b1, b2], ops: [{split: {axis: 0, ratio: [1, 2]}}]}
  - from: [c1, c2]
    to: c
    ops: [{concatenate: {axis: 0}}, {reorder: {axis: 0, order: [1, 3, 0, 2]}}]
  - {to: d, fill: 1e-1, shape: [1 + 1]}
"""
    )
    arrays = {"a": [1, 2, 3, 4], "b": [5, 6, 7], "c1": [0, 1], "c2": [2, 3]}
    tenth = float(np.float32(0.1))
    assert run(table, arrays) == {
        "a": [[1, 3], [2, 4]],
        "b1": [5],
        "b2": [6, 7],
        "c": [1, 3, 0, 2],
        "d": [tenth, tenth],
    }


def test_ignored_and_tied_tensors(run):
    table = (
        HEADER
        + "  - {from: w, to: w}\n  - {from: w, to: head, copy: written}\n"
        + "  - {from: mask, ignore: rebuilt}\n"
    )
    assert run(table, {"w": [1], "mask": [0]}, comes_back_as={"w": [1]}) == {"w": [1], "head": [1]}


def test_a_table_for_a_family_extends_a_shipped_one(tiny, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "version: 1\nextends: bert/paddlenlp\nrules:\n  - {from: pooler.dense, to: pool}\n"
    )
    convert(tiny("bert"), tmp_path / "w.pdparams", mapping=tmp_path / "mine.yaml")
    assert np.array_equal(
        open_checkpoint(tmp_path / "w.pdparams")["pool.weight"],
        open_checkpoint(tiny("bert"))["pooler.dense.weight"].T,
    )
    convert(
        tmp_path / "w.pdparams",
        tmp_path / "back",
        "hf",
        mapping=tmp_path / "mine.yaml",
        reverse=True,
        config=tiny("bert"),
    )
    assert bits(tmp_path / "back") == bits(tiny("bert"))


@pytest.mark.parametrize(
    "names",
    [
        '[pooler.dense, "encoder.layer.{i}.output.dense"]',
        '["encoder.layer.{i}.output.dense", "pooler.{*}"]',
        '[classifier, pooler.dense, "encoder.layer.{i}.output.dense"]',
    ],
)
def test_each_name_of_a_layouts_ignore_rule_stands_alone(names, tiny, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        f"version: 1\nextends: bert/paddlenlp\nrules:\n  - {{from: {names}, ignore: not wanted}}\n"
    )
    report = convert(tiny("bert"), tmp_path / "w.pdparams", mapping=tmp_path / "mine.yaml")
    layers = ["pooler.dense", "encoder.layer.0.output.dense", "encoder.layer.1.output.dense"]
    ignored = [f"{layer}.{role}" for layer in layers for role in ("weight", "bias")]
    assert report.left_out == dict.fromkeys(ignored, "not wanted")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_tables_as_windows_saves_them(encoding, run):
    assert run(
        (HEADER + "  - {from: no, to: é}\n").replace("\n", "\r\n").encode(encoding), {"no": [1]}
    ) == {"é": [1]}


BOMB = "a: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            HEADER + "  - {form: w, to: v}\n",
            r"table.yaml:5: unknown key 'form'. Did you mean 'from'",
        ),
        (HEADER + "\t- {from: w, to: v}\n", r"table.yaml:5: .*not tabs"),
        (HEADER + "  - {from: w, to: v, to: u}\n", "table.yaml:5: the key 'to' is given twice"),
        (HEADER + "  - {from: w, to: 0.1}\n", "table.yaml:5: .*needs quotes"),
        (HEADER + "  - {from: w, to: v, layer: dense}\n", "table.yaml:5: .*no layer kind 'dense'"),
        (
            HEADER + "  - {from: w, to: v, ops: [{permute: [0, 0]}]}\n",
            "table.yaml:5: 'permute' must hold each",
        ),
        (
            HEADER + "  - {from: w, to: v, ops: [{permute: [1, 0]}]}\n",
            r"cannot transpose: it is float32 \[1\]",
        ),
        (HEADER + "  - {from: w, to: [u, v]}\n", "add split"),
        (
            HEADER + "  - {from: w, to: v}\n  - {from: w, to: v}\n",
            "table.yaml:6: 'v' is also written",
        ),
        (
            HEADER + "  - {from: w, to: v, when: \"__import__('os')\"}\n",
            "table.yaml:5: cannot work out",
        ),
        (HEADER + "  - {from: w, to: v, when: 9 ** 9 ** 9}\n", "table.yaml:5: cannot work out"),
        (
            HEADER + "  - !!python/object/apply:os.getcwd []\n",
            "table.yaml:5: a table is plain data",
        ),
        (HEADER.replace("1", "2") + "  - {from: w, to: v}\n", "Upgrade weightport"),
        ("version: 1\nextends: table.yaml\n", "circle"),
        (BOMB, "aliases expanded, is past the limit"),
        ("[" * 100_000, "nesting"),
    ],
    ids=range(16),
)
def test_mistakes_are_named_with_their_line(text, cause, run):
    with pytest.raises(ConversionError, match=cause):
        run(text, {"w": [1]})


def test_numbers_are_read_as_in_yaml_1_2():
    assert document.parse("version: 1\nx: [1e-12, 010, on, '3', -2]", "")["x"] == [
        1e-12,
        "010",
        "on",
        "3",
        -2,
    ]
