"""Ways in which a port goes wrong without an error, on inputs small enough to work by hand.

Paddle's bfloat16 and split parameters are in test_readers.py.
"""

import models
import numpy as np
import pytest
import samples

from converters import ConversionError, automap, convert, open_checkpoint

ERF_GELU, TANH_GELU = 1.954500, 1.954598  # of 2


def near(value):
    return pytest.approx(value, abs=1e-5)


@pytest.fixture
def keras(framework):
    return lambda name, *arguments: framework("tf").call("traps", name, *arguments)


@pytest.fixture
def by_rules(tmp_path):
    def run(rules, arrays, origin="pt", goal="pd"):
        (tmp_path / "table.yaml").write_text(
            f"version: 1\nfrom_framework: {origin}\nframework: {goal}\nrules:{rules}"
        )
        source = samples.write(
            tmp_path, {name: np.asarray(values, "float32") for name, values in arrays.items()}
        )
        convert(source, tmp_path / "out.pdparams", mapping=tmp_path / "table.yaml")
        return {
            name: values.tolist()
            for name, values in open_checkpoint(tmp_path / "out.pdparams").items()
        }

    return run


def test_a_square_matrix_is_transposed(keras, by_rules, framework, tmp_path):
    assert keras("square") == ([[1, 3], [2, 4]], [1, 3])
    by_rules(
        "\n- {layer: linear, from: fc, to: fc, without: [bias]}", {"fc.weight": [[1, 2], [3, 4]]}
    )
    assert framework("pd").call(
        "traps", "paddle_linear", tmp_path / "out.pdparams", "fc.weight", [1, 0]
    ) == [1, 3]


def test_a_kernel_keeps_its_height_and_width(keras):
    assert keras("kernel") == ([[[[1]], [[2]]], [[[3]], [[4]]]], [2])


def test_a_transposed_view_is_written_in_its_logical_order(framework, tmp_path):
    framework("pt").call("traps", "save_transposed_view", tmp_path / "view.pt")
    convert(tmp_path / "view.pt", tmp_path / "out.npz", raw=True)
    with np.load(tmp_path / "out.npz") as written:
        assert written["w"].tolist() == [[0, 3], [1, 4], [2, 5]]


def test_only_a_norms_gamma_and_beta_are_renamed(tmp_path):
    others = {"block.gamma": [0.5], "beta_head.weight": [[6, 6]], "beta_head.bias": [7]}

    def saved(norm, kind):
        arrays = {name: np.array(values, "float32") for name, values in (norm | others).items()}
        return samples.write(tmp_path, arrays, kind)

    source = saved({"norm.gamma": [2, 2], "norm.beta": [3, 3]}, "mindspore")
    target = saved({"norm.weight": [1, 1], "norm.bias": [0, 0]}, "torch")
    convert(source, tmp_path / "out.pt", mapping=automap(source, target))
    written = {
        name: values.tolist() for name, values in open_checkpoint(tmp_path / "out.pt").items()
    }
    assert written == {"norm.weight": [2, 2], "norm.bias": [3, 3]} | others


def test_a_familys_old_spellings_reach_no_other_tensor(bert, tmp_path):
    dense = "encoder.layer.0.output.dense"
    models.edit(
        bert, lambda tensors: tensors.update({f"{dense}.gamma": tensors.pop(f"{dense}.weight")})
    )
    with pytest.raises(ConversionError, match=rf"(?s)unused.*{dense}\.gamma"):
        convert(bert, tmp_path / "out", "pt")


def test_a_norms_epsilon_is_compared(keras):
    assert keras("epsilon", 1e-12) == (near(1), [], None)
    for value, output in ((1e-5, 0.30151), (1e-3, 0.03161)):
        found, (warning,), cause = keras("epsilon", value)
        assert (found, warning.split()[0], cause) == (near(output), "epsilon", "epsilon")


def test_another_gelu_is_named_though_the_tolerance_misses_it(keras):
    assert keras("gelu", "none") == (near(ERF_GELU), near(ERF_GELU), [], [])
    theirs, ours, (warning,), (note,) = keras("gelu", "tanh")
    assert (theirs, ours) == (near(TANH_GELU), near(ERF_GELU))
    assert warning == "GELU is tanh in the source and exact in the target."
    assert "activation differs" in note


@pytest.mark.parametrize("name", ["pt", "ms", "pd", "of"])
def test_a_gelu_module_computes_the_form_that_we_take_it_for(name, framework):
    found = framework(name).call("traps", "gelu_forms", name)
    assert [form for form, _ in found] == ["tanh" if name == "ms" else "exact", "exact", "tanh"]
    for form, value in found:
        assert (abs(value - TANH_GELU) < abs(value - ERF_GELU)) == (form == "tanh")


def test_gru_gates_are_reordered(keras):
    assert keras("gru", True) == ([[2, 1, 3]], near(0.118613))
    assert "reset_after=False is another function" in keras("gru", False)


def test_lstm_biases_are_summed(keras):
    assert keras("lstm") == ([11, 22, 33, 44], [11, 22, 33, 44], [0, 0, 0, 0])


def test_a_flatten_changes_the_order_of_features(keras):
    assert keras("flatten") == ([[1], [100], [10], [1000]], [4321])


def test_same_padding_with_a_stride_is_a_difference_of_the_models(keras):
    output, (warning,) = keras("padding")
    assert (output, warning.split()[0]) == ([6, 7], "padding")


def test_momentum_means_the_opposite_in_keras(keras):
    assert keras("momentum", 0.9) == (near(1), [])
    mean, (warning,) = keras("momentum", 0.1)
    assert (mean, warning.split()[0]) == (near(9), "momentum")


@pytest.mark.parametrize(
    "survivor", ["decoder.embed_tokens.weight", "encoder.embed_tokens.weight", "lm_head.weight"]
)
def test_any_of_the_tied_names_may_survive(survivor, tiny, framework, tmp_path):
    framework("pt").call(
        "traps", "save_t5_embedding_under", tiny("t5"), survivor, tmp_path / "w.pt"
    )
    convert(tmp_path / "w.pt", tmp_path / "out", "hf", config=tiny("t5"), head="encoder")
    embedding, complaints = framework("pt").call("traps", "t5_encoders_embedding", tmp_path / "out")
    assert (embedding.tolist(), complaints) == (
        open_checkpoint(tiny("t5"))["shared.weight"].tolist(),
        [],
    )


def test_a_tied_head_has_its_own_orientation(by_rules, framework, tmp_path):
    rules = """
- {layer: embedding, from: embed, to: embed}
- {layer: embedding, as: linear, from: embed, to: head, without: [bias], copy: written}"""
    embedding = [[1, 2], [3, 4], [5, 6]]
    written = by_rules(rules, {"embed.weight": embedding})
    assert written == {"embed.weight": embedding, "head.weight": [[1, 3, 5], [2, 4, 6]]}
    assert framework("pd").call(
        "traps", "paddle_linear", tmp_path / "out.pdparams", "head.weight", [1, 0]
    ) == [1, 3, 5]


def test_a_layer_under_another_name_is_no_partial_load(by_rules, tmp_path):
    with pytest.raises(
        ConversionError, match=r"(?s)(?=.*1 unused:\n  dense_191/kernel)(?=.*1 unfilled)"
    ):
        by_rules("\n- {from: dense/kernel, to: dense.weight}", {"dense_191/kernel": [[5]]})
    assert not (tmp_path / "out.pdparams").exists()


@pytest.mark.parametrize("name", ["pt", "tf", "ms", "pd", "of"])
def test_a_builders_loader_refuses_a_partial_load(name, bert, framework):
    models.edit(
        bert,
        lambda tensors: tensors.update({"pooler.dense_191.bias": tensors.pop("pooler.dense.bias")}),
    )
    message, is_untouched = framework(name).call("in_any", "failed_load", name, bert, bert)
    assert ("pooler.dense_191.bias" in message, is_untouched) == (True, True)


def test_fused_projections_are_regrouped_by_head(by_rules):
    rules = """
- layer: linear
  from: qkv
  to: qkv
  ops: [{reorder: {axis: 0, order: [0, 2, 4, 1, 3, 5]}}]"""
    by_head = [0, 1, 4, 5, 8, 9, 2, 3, 6, 7, 10, 11]
    written = by_rules(rules, {"qkv.weight": np.arange(12)[:, None], "qkv.bias": np.arange(12)})
    assert written == {"qkv.weight": [by_head], "qkv.bias": by_head}


def test_rotary_halves_are_interleaved_within_each_key_head(by_rules):
    rules = """
- from: k
  to: k
  let: {key_heads: 2}
  ops:
    - {reshape: {axis: 0, from: [-1], to: [key_heads, 2, -1]}}
    - {permute: [0, 2, 1]}
    - {reshape: {axis: 0, from: [key_heads, -1, 2], to: [-1]}}"""
    assert by_rules(rules, {"k": np.arange(16)}) == {
        "k": [0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15]
    }
