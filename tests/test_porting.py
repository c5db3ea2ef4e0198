"""Networks that no table knows, each written on its own in every framework."""

import shutil
from functools import cache

import models
import numpy as np
import pytest
import samples
from models import bits

from converters import ConversionError, automap, convert, diff, open_checkpoint

IMAGES = np.random.default_rng(0).standard_normal((2, 3, 16, 16), np.float32)
IDS = np.random.default_rng(0).integers(0, 8, (2, 8))
INPUTS = {name: IMAGES for name in ("ResNet20", "LeNet", "Depthwise", "UNet")}
INPUTS |= {"Tagger": IDS, "Transformer": IDS, "Volumes": IMAGES[:, :, :4].reshape(2, 3, 4, 4, 4)}
SUFFIXES = {"tf": ".weights.h5", "ms": ".ckpt", "pd": ".pdparams", "of": ""}
PORTS = [(name, to) for to in SUFFIXES for name in INPUTS]


@pytest.fixture(scope="session")
def trained(framework, tmp_path_factory):
    """A folder with trained.pt and the recording run.npz, and PyTorch's output."""

    @cache
    def save(name):
        folder = tmp_path_factory.mktemp(name)
        return folder, framework("pt").call("nets_pt", "save_trained", name, INPUTS[name], folder)

    return save


def assert_agrees(expected, actual):
    assert models.error(expected, actual, {}) < 1e-5


def port_files(source, fresh, output, cli):
    """As the manual says: draft, answer the flatten if it is asked, convert."""
    table = output.parent / "table.yaml"
    status, _, message = cli("automap", source, fresh, "-o", table, "--force")
    assert status == 0, message
    table.write_text(table.read_text().replace("answer:\n", "answer: channels-last\n", 1))
    status, _, message = cli(source, output, "--mapping", table)
    assert status == 0, message
    return table


@pytest.mark.parametrize(("name", "to"), PORTS)
def test_from_files(name, to, trained, framework, cli, tmp_path):
    folder, expected = trained(name)
    fresh = tmp_path / f"fresh{SUFFIXES[to]}"
    output = tmp_path / f"out{SUFFIXES[to]}"
    framework(to).call("porting", "save_fresh", to, name, fresh)
    table = port_files(folder / "trained.pt", fresh, output, cli)
    assert ("questions:" in table.read_text()) == ((name, to) == ("LeNet", "tf"))
    assert_agrees(
        expected, framework(to).call("porting", "load_and_run", to, name, output, INPUTS[name])
    )
    convert(output, tmp_path / "back.pt", mapping=table, reverse=True)
    assert_agrees(
        expected,
        framework("pt").call("nets_pt", "load_and_run", name, tmp_path / "back.pt", INPUTS[name]),
    )
    # Only Keras's summed LSTM biases cannot come back as they were.
    assert (bits(tmp_path / "back.pt") == bits(folder / "trained.pt")) == (
        (name, to) != ("Tagger", "tf")
    )


@pytest.mark.parametrize(("name", "to"), PORTS)
def test_into_live_models(name, to, trained, framework):
    folder, expected = trained(name)
    output, result = framework(to).call("porting", "port_live", to, name, folder, INPUTS[name])
    assert_agrees(expected, output)
    assert result["ok"], result
    assert len(result["blocks"]) > 3


@pytest.mark.parametrize(("name", "to"), PORTS)
def test_from_a_live_port_back_to_pytorch(name, to, trained, framework, cli, tmp_path):
    saved = tmp_path / f"saved{SUFFIXES[to]}"
    expected = framework(to).call("porting", "save_live", to, name, saved, INPUTS[name])
    assert_agrees(
        expected, framework(to).call("porting", "load_and_run", to, name, saved, INPUTS[name])
    )
    native = tmp_path / f"native{SUFFIXES[to]}"
    framework(to).call("porting", "save_fresh", to, name, native)
    expected = framework(to).call("porting", "load_and_run", to, name, native, INPUTS[name])
    port_files(native, trained(name)[0] / "trained.pt", tmp_path / "out.pt", cli)
    assert_agrees(
        expected,
        framework("pt").call("nets_pt", "load_and_run", name, tmp_path / "out.pt", INPUTS[name]),
    )


@pytest.mark.parametrize("name", ["ResNet20", "LeNet", "Depthwise", "Tagger"])
def test_keras_2_which_loads_by_position(name, trained, framework, cli, tmp_path):
    folder, expected = trained(name)
    framework("tf").call("porting", "save_fresh", "tf", name, tmp_path / "fresh.h5", keras_2=True)
    port_files(folder / "trained.pt", tmp_path / "fresh.h5", tmp_path / "out.h5", cli)
    assert_agrees(
        expected,
        framework("tf").call(
            "porting", "load_and_run", "tf", name, tmp_path / "out.h5", INPUTS[name], keras_2=True
        ),
    )


@pytest.mark.parametrize("name", INPUTS)
def test_two_live_models(name, framework):
    warnings, result = framework("tf").call("porting", "both_live", name, INPUTS[name])
    assert result["ok"], result
    assert all("A padding layer before it" in warning for warning in warnings)


def test_live_verify_finds_the_layer_and_the_cause(framework):
    _, result = framework("tf").call("porting", "both_live", "LeNet", IMAGES, "transposed")
    assert (result["ok"], result["first_divergence"], result["cause"]["kind"]) == (
        False,
        "fc2",
        "transposed",
    )
    warnings, result = framework("tf").call("porting", "both_live", "Depthwise", IMAGES, "epsilon")
    assert [warning.split()[0] for warning in warnings] == ["epsilon", "momentum"]
    assert (result["first_divergence"], result["cause"]["kind"]) == ("features.3", "epsilon")


@pytest.mark.parametrize("to", SUFFIXES)
def test_a_load_that_fails_midway_leaves_the_model_untouched(to, trained, framework, tmp_path):
    source = shutil.copy(trained("LeNet")[0] / "trained.pt", tmp_path / "damaged.pt")
    last = open_checkpoint(source)["fc3.bias"].tobytes()
    source.write_bytes(source.read_bytes().replace(last, last[::-1]))
    message, is_untouched = framework(to).call("porting", "spoiled_load", to, source)
    assert ("checksum" in message, is_untouched) == (True, True)


def test_a_live_model_of_a_family_keeps_its_ties(framework, tiny, tmp_path):
    convert(tiny("gpt2"), tmp_path / "paddle", "pd")
    assert framework("pt").call(
        "porting",
        "through_live_gpt2",
        tiny("gpt2") / "config.json",
        tmp_path / "paddle",
        tmp_path / "keras",
    )
    assert diff(tiny("gpt2"), tmp_path / "keras").ok


@pytest.mark.network
@pytest.mark.parametrize(
    ("model", "to", "port"),
    [
        ("timm/resnet18.a1_in1k", "pd", "resnet18"),
        ("timm/resnet18.a1_in1k", "ms", "resnet18"),
        ("sentence-transformers/all-MiniLM-L6-v2", "pd", "minilm"),
    ],
)
def test_third_parties_models_pair_as_the_shipped_tables_do(model, to, port, framework, tmp_path):
    fresh, drafted, shipped = (
        tmp_path / f"{name}{SUFFIXES[to]}" for name in ("fresh", "drafted", "shipped")
    )
    framework(to).call("porting", "save_fresh", to, port, fresh)
    table = automap(model, fresh)
    assert len(table.rules) < 20
    convert(model, drafted, mapping=table)
    convert(model, shipped, to)
    assert bits(drafted) == bits(shipped)
    shutil.rmtree(tmp_path)


def linears(sizes, transposed=False):
    shapes = {name: shape[::-1] if transposed else shape for name, shape in sizes.items()}
    weights = {
        f"{name}.weight": samples.noise("int8", shape, seed).astype("float32")
        for seed, (name, shape) in enumerate(shapes.items())
    }
    return weights | {f"{name}.bias": np.ones(shape[0], "float32") for name, shape in sizes.items()}


def test_sorted_names_give_no_order_so_it_asks(tmp_path):
    weights = linears({"apple": (4, 4), "pear": (4, 4)})
    source = samples.write(tmp_path, weights)
    table = automap(source, samples.write(tmp_path, linears({"x": (4, 4), "y": (4, 4)}), "paddle"))
    with pytest.raises(ConversionError, match=r"'partner' is open.*apple.*x, y"):
        convert(source, tmp_path / "out.pdparams", mapping=table)
    with pytest.raises(ConversionError, match="also written"):
        convert(
            source,
            tmp_path / "out.pdparams",
            mapping=table.answer("partner", "y").answer("partner_2", "y"),
        )
    table.answer("partner_2", "x").save(tmp_path / "table.yaml")
    convert(source, tmp_path / "out.pdparams", mapping=tmp_path / "table.yaml")
    assert np.array_equal(
        open_checkpoint(tmp_path / "out.pdparams")["y.weight"], weights["apple.weight"].T
    )


def test_a_square_matrix_of_unknown_kind_is_a_question(tmp_path):
    square = np.array([[1, 2], [3, 4]], "float32")
    source = samples.write(tmp_path, {"a.weight": square}, "torch")
    table = automap(source, samples.write(tmp_path, {"b.weight": square}, "paddle"))
    for answer, expected in (("linear", square.T), ("embedding", square)):
        convert(source, tmp_path / "out.pdparams", mapping=table.answer("kind", answer), force=True)
        assert np.array_equal(open_checkpoint(tmp_path / "out.pdparams")["b.weight"], expected)


@pytest.mark.slow
def test_thousands_of_tensors_fold_into_a_few_rules(tmp_path):
    ours = {f"blocks.{index}.{name}": (2, 2) for index in range(1250) for name in ("fc1", "fc2")}
    theirs = {
        f"stage{index + 1}.{name}": (2, 2) for index in range(1250) for name in ("inner", "outer")
    }
    source = samples.write(tmp_path, linears(ours))
    table = automap(source, samples.write(tmp_path, linears(theirs), "paddle"))
    assert [(rule["from"], rule["to"], rule["comment"]) for rule in table.rules] == [
        ("blocks.{i}.fc1", "stage{i + 1}.inner", "paired by order alone"),
        ("blocks.{i}.fc2", "stage{i + 1}.outer", "paired by order alone"),
    ]
    with pytest.raises(ConversionError, match="tensors: 5000"):
        convert(source, tmp_path / "out.pdparams", mapping=table, exclude=r"\.1249\.")


def test_which_rules_rest_on_order_does_not_hang_on_their_comments(tmp_path):
    source = samples.write(tmp_path, linears({"a": (4, 4), "b": (4, 4), "c": (2, 2)}), "torch")
    target = samples.write(tmp_path, linears({"x": (4, 4), "y": (4, 4), "z": (2, 2)}), "paddle")
    table = automap(source, target)
    table.rules[0]["comment"] = "checked by hand"
    table.rules[2]["comment"] = "not paired by order alone"
    assert [rule["from"] for rule in table._by_order()] == ["a", "b"]
    del table.rules[1]
    assert [rule["from"] for rule in table._by_order()] == ["a"]
    assert list(table.to_dict()) == ["header", "rules", "questions", "warnings"]


def test_odd_names_survive_the_table(tmp_path):
    name = 'a"{b}\\ #é\x1b<i>'
    source = samples.write(tmp_path, linears({name: (2, 3)}), "torch")
    table = automap(
        source, samples.write(tmp_path, linears({"no": (2, 3)}, transposed=True), "paddle")
    )
    assert "<i>" not in table._repr_html_()
    assert convert(source, tmp_path / "out.pdparams", mapping=table).tensors[0]["sources"] == [
        f"{name}.weight"
    ]
