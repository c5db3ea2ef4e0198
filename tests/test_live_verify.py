"""`verify` on live models whose modules end at other points, and on tables that mispair."""

import json

import numpy as np
import pytest
from test_release import STORED

from converters import ConversionError, verify
from converters.verification import recording


@pytest.fixture
def port(framework):
    return lambda name, *arguments: framework("pt").call("boundaries", name, *arguments)


def blame(result):
    assert not result["ok"]
    return result["first_divergence"], result["cause"]["kind"]


def errors(result):
    return {block["name"]: block["error"] for block in result["blocks"]}


@pytest.mark.parametrize(
    "activation",
    ["relu", "relu6", "leaky_relu", "elu", "silu", "hardswish", "mish", "gelu", "hardsigmoid"],
)
def test_a_norm_may_include_its_activation(activation, port):
    result, text, _ = port("norm_with", activation, activation)
    assert (result["ok"], result["notes"]) == (True, [])
    assert errors(result)["norm"] < 1e-5
    assert "ok: the source includes" in text


def test_a_module_may_include_any_step_if_the_next_layer_agrees(port):
    result, text, page = port("norm_with", "wavy", "wavy")
    assert result["ok"] and errors(result)["norm"] > 0.01
    assert result["notes"][0].endswith("compared: norm.")
    assert "not compared" in text and "not compared" in page
    assert float(result["verdict"].split("error is ")[1].split(",")[0]) < 1e-5


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("relu", "nothing"), ("last", "not found")),
        (("relu", "silu"), ("last", "not found")),
        (("wavy", "nothing"), ("norm", "not found")),
        (("relu", "relu", 1e-2), ("norm", "epsilon")),
        (("wavy", "wavy", 1e-2), ("norm", "epsilon")),
    ],
)
def test_a_boundary_excuses_no_fault(arguments, expected, port):
    assert blame(port("norm_with", *arguments)[0]) == expected


def test_a_fault_fails_though_the_output_hides_it(port):
    result, *_ = port("fault_in_a_silenced_branch")
    assert errors(result)["output"] < 1e-5
    assert blame(result) == ("b", "not found")


def test_results_of_other_shapes_have_a_row(port):
    result, text, _ = port("pooled_earlier")
    assert result["ok"] and list(errors(result)) == ["a", "b", "output"]
    assert "not compared: [2, 5, 4], and [2, 4] from the target's a" in text
    assert blame(port("other_stride")[0]) == ("a", "stride")
    assert blame(port("pooled_before_the_norm")[0]) == ("norm", "not found")


@pytest.mark.parametrize(("in_source", "rows"), [(True, ["qkv"]), (False, ["q", "k", "v"])])
def test_a_fused_projection_is_compared_part_by_part(in_source, rows, port):
    result, *_ = port("fused", in_source)
    assert list(errors(result)) == [*rows, "out", "output"]
    assert max(errors(result).values()) < 1e-5


def test_a_last_softmax_is_a_difference_and_is_named(port):
    result, *_ = port("with_softmax")
    assert blame(result) == ("output", "activation")
    assert "the target includes softmax" in result["cause"]["detail"]


@pytest.mark.parametrize(("name", "layer"), [("in_a_row_exchanged", "b"), ("query_for_key", "q")])
def test_a_mispaired_layer_is_named_with_the_one_that_fits(name, layer, port):
    result, *_ = port(name)
    assert blame(result) == (layer, "mispaired")
    assert result["cause"]["detail"].endswith(f" is {layer}")


def test_without_the_table_a_mispairing_shows_in_the_weights(port):
    result, *_ = port("in_a_row_exchanged", False)
    assert blame(result) == ("b", "layers exchanged")
    assert result["cause"]["detail"] == (
        "the target's b.weight holds the source's c.weight, which belongs in c.weight. "
        "It should hold the source's b.weight"
    )


@pytest.mark.parametrize(
    "stated", [{"taken": 3}, {"taken": [[1.0]]}, {"taken": [["a"] * 4]}, {"custom": [[]]}]
)
def test_a_recording_with_a_damaged_description_is_refused(stated, tmp_path):
    with np.load(STORED / "recordings" / "run-pt.npz") as stored:
        members = dict(stored)
    about = json.loads(members[recording.ABOUT].tobytes()) | stated
    members[recording.ABOUT] = np.frombuffer(json.dumps(about).encode(), np.uint8)
    np.savez(tmp_path / "run.npz", **members)
    with pytest.raises(ConversionError, match="description does not match"):
        verify(tmp_path / "run.npz", STORED / "recordings" / "run-pd.npz")
