"""How automap pairs layers from their names and shapes, and what it asks."""

import h5py
import numpy as np
import pytest
import samples

from converters import ConversionError, automap, convert, open_checkpoint

NORM = ("weight", "bias", "running_mean", "running_var")


@pytest.fixture
def saved(tmp_path):
    """A layer is its weight's shape, or a batch norm's width. Every tensor has its own values."""

    def save(name, layers, format_name="torch"):
        generator = np.random.default_rng(list(name.encode()))
        shapes = {}
        for layer, shape in layers.items():
            if isinstance(shape, int):
                shapes |= {f"{layer}.{parameter}": (shape,) for parameter in NORM}
            elif layer.startswith("="):  # a bare tensor
                shapes[layer[1:]] = shape
            else:
                shapes |= {f"{layer}.weight": shape, f"{layer}.bias": shape[:1]}
        arrays = {key: generator.random(shape, np.float32) for key, shape in shapes.items()}
        arrays |= {
            f"{layer}.num_batches_tracked": np.array(0)
            for layer, shape in layers.items()
            if isinstance(shape, int)
        }
        ending = samples.FORMATS[format_name][0].partition(".")[2]
        return samples.write(tmp_path, arrays, format_name, f"{name}.{ending}")

    return save


def origins(source, table, output=None):
    """For each of the output's layers, the layer whose values it holds."""
    output = output or source.with_name("out.pt")
    convert(source, output, mapping=table, force=True)
    layer_of = {
        values.tobytes(): name.rpartition(".")[0]
        for name, values in open_checkpoint(source).items()
    }
    return {
        name.rpartition(".")[0]: layer_of.get(values.tobytes())
        for name, values in open_checkpoint(output).items()
        if name.endswith(".weight")
    }


def port(saved, layers, names, format_name="torch"):
    """`names` gives the port's name for each layer, in the port's order."""
    source = saved("source", layers, format_name)
    table = automap(source, saved("port", {new: layers[old] for old, new in names.items()}))
    return source, table, {new: old for old, new in names.items()}


@pytest.mark.parametrize("format_name", ["torch", "safetensors"])
def test_a_blocks_other_layers_show_where_its_norm_goes(format_name, saved):
    layers = {"stem.0": (4, 3, 4, 4), "stem.1": 4}
    names = {"stem.0": "entries.0.0", "stem.1": "entries.0.1"}
    names |= {"shrink.0": "entries.1.0", "shrink.1": "entries.1.1"}
    for at in range(2):
        layers |= {f"blocks.{at}.mix": (4, 1, 7, 7), f"blocks.{at}.norm": 4}
        names |= {f"blocks.{at}.mix": f"body.{at}.dw", f"blocks.{at}.norm": f"body.{at}.ln"}
    layers |= {"shrink.0": 4, "shrink.1": (8, 4, 2, 2)}
    source, table, expected = port(saved, layers, names, format_name)
    assert origins(source, table) == expected


def bottlenecks(widths, spellings):
    """The port defines the shortcut first, which has the shape of the first convolution."""
    layers, names = {}, {}
    for at, (inputs, outputs) in enumerate(widths):
        block = {"conv1": (outputs, inputs, 1, 1), "conv2": (outputs, 1, 3, 3)}
        if inputs != outputs:
            block["downsample"] = block["conv1"]
        for role, shape in block.items():
            layers |= {f"s.{at}.{role}.conv": shape, f"s.{at}.{role}.bn": outputs}
        for role in filter(block.__contains__, spellings):
            names[f"s.{at}.{role}.conv"] = f"stage.{at}.{spellings[role]}"
            names[f"s.{at}.{role}.bn"] = f"stage.{at}.{spellings[role]}_bn"
    return layers, names


SPELLINGS = {"downsample": "side", "conv1": "narrow", "conv2": "spatial"}


def test_a_role_in_other_blocks_tells_the_shortcut_from_the_first_convolution(saved):
    source, table, expected = port(saved, *bottlenecks([(2, 4), (4, 4), (4, 8)], SPELLINGS))
    assert origins(source, table) == expected


def test_a_doubt_is_asked_once_for_all_blocks_and_their_norms(saved):
    source, table, expected = port(saved, *bottlenecks([(2, 4), (4, 6), (6, 8)], SPELLINGS))
    assert list(table.questions) == ["partner"]
    assert "all 3 blocks" in table.questions["partner"]["ask"]
    assert origins(source, table.answer("partner", "stage.0.narrow")) == expected
    other = origins(source, table.answer("partner", "stage.0.side"))
    assert other["stage.2.side_bn"] == "s.2.conv1.bn"


def test_a_norm_stays_with_its_convolution_where_the_numbers_shift(saved):
    layers = {"b.0.dw": (4, 1, 3, 3), "b.0.bn1": 4, "b.0.pwl": (4, 4, 1, 1), "b.0.bn2": 4}
    layers |= {"b.1.pw": (8, 4, 1, 1), "b.1.bn1": 8, "b.1.dw": (8, 1, 3, 3), "b.1.bn2": 8}
    layers |= {"b.1.pwl": (6, 8, 1, 1), "b.1.bn3": 6}
    roles = ["0.mid", "0.last", "1.first", "1.mid", "1.last"]
    names = dict(zip(layers, (f"units.{role}.{at}" for role in roles for at in range(2))))
    for format_name in ("torch", "safetensors"):
        source, table, expected = port(saved, layers, names, format_name)
        assert origins(source, table) == expected


def test_in_a_sorted_file_a_norm_stays_with_the_convolution_of_its_module(saved):
    roles = [("b.0.dw", (4, 1, 3, 3)), ("b.1.expand", (8, 4, 1, 1)), ("b.1.dw", (8, 1, 3, 3))]
    layers = {}
    for role, shape in roles:
        layers |= {f"{role}.conv": shape, f"{role}.bn": shape[0]}
    names = dict(zip(layers, ("u.0.0", "u.0.1", "u.1.0", "u.1.1", "u.1.3", "u.1.4")))
    source, table, expected = port(saved, layers, names, "safetensors")
    assert origins(source, table) == expected


def test_a_projection_may_be_fused_in_only_some_blocks(saved):
    apart = {f"last.{name}": (2, 2) for name in "qkv"}
    source = saved("source", {"first.qkv": (6, 2), **apart})
    table = automap(source, saved("port", {"first.qkv": (6, 2), "last.qkv": (6, 2)}))
    assert origins(source, table)["first.qkv"] == "first.qkv"
    parts = [open_checkpoint(source)[f"{name}.weight"] for name in apart]
    written = open_checkpoint(source.with_name("out.pt"))["last.qkv.weight"]
    assert np.array_equal(written, np.concatenate(parts))


def test_numbers_that_run_against_the_order_of_definition_are_a_doubt(saved):
    layers = {"fc1": (4, 4), "fc2": (4, 4)}
    assert list(port(saved, layers, {"fc2": "step4", "fc1": "step3"})[1].questions) == ["partner"]


def test_a_square_tensor_of_no_known_kind_is_never_moved_on_its_shape(saved):
    source = saved("source", {"=mixer.matrix": (3, 3)})
    table = automap(source, saved("port", {"=mixer.matrix": (3, 3)}, "paddle"))
    matrix = open_checkpoint(source)["mixer.matrix"]
    output = source.with_name("out.pdparams")
    for answer, expected in (("as-it-is", matrix), ("transposed", matrix.T)):
        convert(source, output, mapping=table.answer("axes", answer), force=True)
        assert np.array_equal(open_checkpoint(output)["mixer.matrix"], expected)


def test_the_targets_masks_keep_their_own_values(saved):
    source = saved("source", {"a": (2, 3)})
    fresh = saved("port", {"b": (2, 3), "=b.attn_mask": (4, 4)})
    assert origins(source, automap(source, fresh)) == {"b": "a"}
    written = open_checkpoint(source.with_name("out.pt"))
    assert np.array_equal(written["b.attn_mask"], open_checkpoint(fresh)["b.attn_mask"])


def test_a_name_may_hold_the_mark_of_a_slot(saved):
    source, table, expected = port(saved, {"a<>b": (2, 3), "<>": 2}, {"a<>b": "<>x", "<>": "y"})
    assert origins(source, table) == expected


TRAINED = {"fc1": (4, 4), "fc2": (4, 4), "aux.hidden": (4, 4), "aux.fc": (3, 4), "head": (5, 4)}
TUNED = {"a": (4, 4), "b": (4, 4), "classes": (2, 4)}


def test_an_auxiliary_head_and_new_classes_are_questions(saved):
    source, fresh = saved("source", TRAINED), saved("port", TUNED)
    table = automap(source, fresh)
    assert list(table.questions) == ["exclude", "keep_fresh"]
    assert all(name in table.questions["exclude"]["ask"] for name in ("aux.hidden", "head"))
    with pytest.raises(ConversionError, match="'exclude' is open"):
        origins(source, table)
    table.answer("exclude", "exclude").answer("keep_fresh", "keep-fresh")
    assert origins(source, table) == {"a": "fc1", "b": "fc2", "classes": None}
    written = open_checkpoint(source.with_name("out.pt"))
    assert np.array_equal(written["classes.weight"], open_checkpoint(fresh)["classes.weight"])

    fresh.unlink()
    report = convert(source, source.with_name("partial.pt"), mapping=table)
    assert "lacks the tensors that the target keeps fresh" in report.warnings[0]


@pytest.mark.parametrize("flags", [("--include", "^fc"), ("--exclude", "aux", "--exclude", "head")])
def test_flags_answer_those_questions_beforehand(flags, saved, cli, tmp_path):
    source, table = saved("source", TRAINED), tmp_path / "table.yaml"
    arguments = (source, saved("port", TUNED), "-o", table, "--keep-fresh", "classes")
    assert cli("automap", *arguments, *flags)[0] == 0
    assert origins(source, table) == {"a": "fc1", "b": "fc2", "classes": None}


@pytest.mark.parametrize(("pattern", "cause"), [("haed", "matches no layer"), ("(", "no regular")])
def test_a_pattern_that_cannot_be_meant_is_refused(pattern, cause, saved):
    with pytest.raises(ConversionError, match=f"--keep-fresh .* {cause}"):
        automap(saved("source", TRAINED), saved("port", TUNED), keep_fresh=pattern)


def test_which_of_like_layers_is_spare_is_a_question(saved):
    source = saved("source", {"fc1": (4, 4), "fc2": (4, 4)})
    table = automap(source, saved("port", dict.fromkeys("abc", (4, 4))))
    assert table.questions["spare"]["options"] == ["a", "b", "c"]
    assert origins(source, table.answer("spare", "b")) == {"a": "fc1", "b": None, "c": "fc2"}


def test_models_that_share_nothing_are_refused(saved, cli, tmp_path):
    source, fresh = saved("source", {"fc": (4, 4)}), saved("port", {"last": (3, 4)})
    status, _, message = cli("automap", source, fresh, "-o", tmp_path / "table.yaml")
    assert (status, "source: fc" in message, "target: last" in message) == (2, True, True)
    assert not (tmp_path / "table.yaml").exists()


def test_inputs_are_refused_where_nothing_can_run_on_them(saved):
    with pytest.raises(ConversionError, match="a file from `record`"):
        automap(saved("source", TUNED), saved("port", TUNED), np.zeros((1, 4)))


def keras_port(folder, layers, weightless=()):
    """A Keras 3 file with a layer for each of these shapes in PyTorch's axes."""
    path = folder / "port.weights.h5"
    with h5py.File(path, "w") as file:
        for name, (given, taken, *window) in layers.items():
            file[f"layers/{name}/vars/0"] = np.zeros((*window, taken, given), np.float32)
            file[f"layers/{name}/vars/1"] = np.zeros(given, np.float32)
        for name in weightless:
            file.create_group(f"layers/{name}/vars")
    return path


def assert_reordered(source, table, layer, partner, channels):
    output = source.with_name("out.weights.h5")
    convert(source, output, mapping=table, force=True)
    weight = open_checkpoint(source)[f"{layer}.weight"]
    expected = weight.reshape(len(weight), channels, -1).T.reshape(-1, len(weight))
    np.testing.assert_array_equal(open_checkpoint(output)[f"layers/{partner}/vars/0"], expected)


def test_a_head_that_is_defined_first_may_follow_a_flatten(saved, tmp_path):
    head, stem = (6, 36), (4, 3, 3, 3)
    source = saved("source", {"fc": head, "conv": stem})
    table = automap(source, keras_port(tmp_path, {"conv2d": stem, "dense": head}))
    assert_reordered(source, table.answer("flatten", "channels-last"), "fc", "dense", 4)


def test_a_flatten_may_follow_either_of_two_branches(saved, tmp_path):
    layers = {"policy": (2, 4, 1, 1), "value": (1, 4, 1, 1), "moves": (5, 18), "score": (1, 9)}
    source = saved("source", layers)
    names = ("conv2d", "conv2d_1", "dense", "dense_1")
    table = automap(source, keras_port(tmp_path, dict(zip(names, layers.values()))))
    assert_reordered(source, table.answer("flatten", "channels-last"), "moves", "dense", 2)


def test_a_flattened_image_among_other_features_is_warned_of(saved, tmp_path):
    stem, head = (4, 3, 3, 3), (7, 36 + 3)
    source = saved("source", {"conv": stem, "fc": head})
    fresh = keras_port(tmp_path, {"conv2d": stem, "dense": head}, ["flatten", "concatenate"])
    (warning,) = automap(source, fresh).warnings
    assert warning.startswith("fc may take a flattened image joined with other features")
