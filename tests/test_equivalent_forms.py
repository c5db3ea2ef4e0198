"""automap between layers that compute the same in other forms, proven by running both."""

import numpy as np
import pytest

from converters import ConversionError, automap, convert, open_checkpoint

GENERATOR = np.random.default_rng(0)
ROWS = GENERATOR.standard_normal((3, 4), np.float32)
LINES = GENERATOR.standard_normal((2, 4, 5), np.float32)
IMAGES = GENERATOR.standard_normal((2, 2, 3, 4), np.float32)


def channels_last(images):
    return np.ascontiguousarray(np.moveaxis(images, 1, -1))


def assert_close(expected, actual):
    np.testing.assert_allclose(actual.reshape(expected.shape), expected, rtol=1e-4, atol=1e-5)


@pytest.fixture
def forms(framework):
    environments = {"torch": "pt", "head": "pt", "paddle": "pd", "keras": "tf"}

    def call(function, *arguments, **options):
        process = framework(environments[function.rpartition("_")[2]])
        return process.call("forms", function, *arguments, **options)

    return call


def ported(source, fresh, **answers):
    table = automap(source, fresh)
    assert list(table.questions) == list(answers)
    for question, answer in answers.items():
        table.answer(question, answer)
    output = fresh.with_name(f"out-{fresh.name}")
    convert(source, output, mapping=table, force=True)
    return output


NEW = "utils.parametrizations"


@pytest.mark.parametrize(
    ("ours", "theirs", "inputs"),
    [
        ("utils.weight_norm(nn.Linear(4, 4))", "utils.weight_norm(nn.Linear(4, 4), dim=1)", ROWS),
        ("utils.weight_norm(nn.Linear(4, 4))", "utils.weight_norm(nn.Linear(4, 4))", ROWS),
        (f"{NEW}.weight_norm(nn.Linear(4, 3))", "utils.weight_norm(nn.Linear(4, 3), dim=1)", ROWS),
        ("utils.weight_norm(nn.Linear(4, 3), dim=None)", "nn.Linear(4, 3)", ROWS),
        ("utils.weight_norm(nn.Conv1d(4, 4, 2))", "nn.Conv1D(4, 4, 2)", LINES),
        (f"{NEW}.weight_norm(nn.Conv1d(4, 3, 2), dim=2)", "nn.Conv1D(4, 3, 2)", LINES),
        ("nn.Conv1d(4, 3, 2)", "utils.weight_norm(nn.Conv1D(4, 3, 2))", LINES),
        ("utils.spectral_norm(nn.Linear(4, 4))", "utils.spectral_norm(nn.Linear(4, 4))", ROWS),
        (
            f"{NEW}.spectral_norm(nn.Conv1d(4, 3, 2))",
            "utils.spectral_norm(nn.Conv1D(4, 3, 2))",
            LINES,
        ),
        (f"{NEW}.spectral_norm(nn.Linear(4, 4))", "nn.Linear(4, 4)", ROWS),
        ("utils.spectral_norm(nn.ConvTranspose1d(4, 4, 2))", "nn.Conv1DTranspose(4, 4, 2)", LINES),
        ("nn.Unflatten(1, (4, 1, 1)), nn.Conv2d(4, 4, 1)", "nn.Linear(4, 4)", ROWS),
        ("nn.Linear(4, 3, bias=False)", "nn.Unflatten(1, [4, 1, 1]), nn.Conv2D(4, 3, 1)", ROWS),
        ("nn.BatchNorm1d(4, affine=False)", "nn.BatchNorm1D(4)", ROWS),
    ],
)
def test_from_pytorch_to_paddle(ours, theirs, inputs, forms, tmp_path):
    source, fresh = tmp_path / "source.pt", tmp_path / "fresh.pdparams"
    expected = forms("save_torch", f"[{ours}]", inputs, source)
    forms("save_paddle", f"[{theirs}]", fresh)
    assert_close(expected, forms("run_paddle", f"[{theirs}]", inputs, ported(source, fresh)))


def test_a_square_weight_norm_keeps_its_bits_and_turns(forms, tmp_path):
    source, fresh = tmp_path / "source.pt", tmp_path / "fresh.pdparams"
    values = {"0.weight_g": [[10.0], [1.0]], "0.weight_v": [[3.0, 4.0], [0.0, 2.0]]}
    inputs = np.array([[1, 0], [1, 0]], np.float32)
    forms("save_torch", "[utils.weight_norm(nn.Linear(2, 2, bias=False))]", inputs, source, values)
    theirs = "[utils.weight_norm(nn.Linear(2, 2, bias_attr=False), dim=1)]"
    forms("save_paddle", theirs, fresh)
    output = ported(source, fresh)
    assert open_checkpoint(output)["0.weight_v"].tolist() == [[3, 0], [4, 2]]
    assert_close(np.array([[6, 0], [6, 0]]), forms("run_paddle", theirs, inputs, output))


@pytest.mark.parametrize("left", [[0.6, 0.8], [-0.6, -0.8]])
def test_a_fresh_spectral_norms_random_vectors_do_not_choose_its_axis(left, forms, tmp_path):
    source, fresh = tmp_path / "source.pt", tmp_path / "fresh.pt"
    layers, inputs = "[utils.spectral_norm(nn.Linear(2, 2))]", ROWS[:, :2]
    expected = forms("save_torch", layers, inputs, source)
    values = {"0.weight_orig": [[1.0, 4.0], [0.0, 1.0]], "0.weight_v": [0.0, 1.0]}
    forms("save_torch", layers, inputs, fresh, values | {"0.weight_u": left})
    assert_close(expected, forms("run_torch", layers, inputs, ported(source, fresh)))


def test_making_a_spectral_norm_is_named_as_unsupported(forms, tmp_path):
    forms("save_torch", "[nn.Linear(4, 3)]", ROWS, tmp_path / "source.pt")
    forms("save_paddle", "[utils.spectral_norm(nn.Linear(4, 3))]", tmp_path / "fresh.pdparams")
    with pytest.raises(ConversionError, match="weightport cannot yet"):
        automap(tmp_path / "source.pt", tmp_path / "fresh.pdparams")


SEPARABLE = "nn.Conv2d(2, 4, 2, groups=2, bias=False), nn.Conv2d(4, 3, 1)"
FLATTENED = "nn.Conv2d(2, 2, 1), nn.Flatten(), nn.BatchNorm1d(24, 1e-3), nn.Linear(24, {})"
FLATTENED_IN_KERAS = "Conv2D(2, 1), Flatten(), BatchNormalization(), Dense({})"
NORM = "nn.BatchNorm2d(2, 1e-3)"
LAST = {"flatten": "channels-last"}


@pytest.mark.parametrize(
    ("ours", "theirs", "name", "answers"),
    [
        ("SeparableConv2D(3, 2, depth_multiplier=2)", SEPARABLE, "a.weights.h5", {}),
        ("SeparableConv2D(3, 2, depth_multiplier=2)", SEPARABLE, "a.h5", {}),
        (FLATTENED_IN_KERAS.format(3), FLATTENED.format(3), "a.weights.h5", LAST),
        (FLATTENED_IN_KERAS.format(24), FLATTENED.format(24), "a.weights.h5", LAST),
        ("BatchNormalization(scale=False)", NORM, "a.h5", {}),
        ("BatchNormalization(center=False)", NORM, "a.keras", {}),
        ("BatchNormalization(scale=False)", NORM, "a.weights.h5", {"norm": "no-scale"}),
        ("BatchNormalization(center=False, scale=False)", NORM, "a.weights.h5", {}),
    ],
)
def test_from_keras_to_pytorch(ours, theirs, name, answers, forms, tmp_path):
    source, fresh = tmp_path / name, tmp_path / "fresh.pt"
    forms("save_keras", f"[{ours}]", channels_last(IMAGES), source)
    expected = forms("run_keras", f"[{ours}]", channels_last(IMAGES), source)
    forms("save_torch", f"[{theirs}]", IMAGES, fresh)
    output = forms("run_torch", f"[{theirs}]", IMAGES, ported(source, fresh, **answers))
    assert_close(expected, channels_last(output))


def test_a_scale_that_the_target_lacks_must_be_one(forms, tmp_path):
    theirs, images = "[BatchNormalization(scale=False)]", channels_last(IMAGES)
    plain, scaled, fresh = (tmp_path / name for name in ("a.pt", "b.pt", "fresh.weights.h5"))
    forms("save_keras", theirs, images, fresh, is_trained=False)
    expected = forms("save_torch", f"[{NORM}]", IMAGES, plain, {"0.weight": [1.0, 1.0]})
    assert_close(channels_last(expected), forms("run_keras", theirs, images, ported(plain, fresh)))
    forms("save_torch", f"[{NORM}]", IMAGES, scaled)
    with pytest.raises(ConversionError, match=r"no place for 0\.weight"):
        automap(scaled, fresh)
    with pytest.raises(ConversionError, match=r"0\.weight is not all 1"):
        convert(scaled, tmp_path / "wrong.weights.h5", mapping=automap(plain, fresh))


@pytest.mark.parametrize("kind", ["LSTM", "GRU"])
def test_cudnn_layers_move_as_keras_itself_converts_them(kind, forms, tmp_path):
    source, fresh = tmp_path / "cudnn.h5", tmp_path / "fresh.pt"
    forms("save_keras", f"[CuDNN{kind}(3, return_sequences=True)]", LINES, source)
    expected = forms("run_keras", f"[{kind}(3, return_sequences=True)]", LINES, source)
    theirs = f"[nn.{kind}(5, 3, batch_first=True)]"
    forms("save_torch", theirs, LINES, fresh)
    assert_close(expected, forms("run_torch", theirs, LINES, ported(source, fresh)))


@pytest.mark.parametrize(
    ("ours", "theirs", "name", "said"),
    [
        ("LSTM(3, recurrent_activation='hard_sigmoid')", "nn.LSTM(5, 3)", "a.h5", "hard_sigmoid"),
        ("BatchNormalization(axis=1)", "nn.BatchNorm1d(4)", "a.h5", "epsilon is 0.001"),
        ("BatchNormalization(axis=1)", "nn.BatchNorm1d(4)", "a.keras", "epsilon is 0.001"),
        ("BatchNormalization(axis=1, epsilon=1e-5)", "nn.BatchNorm1d(4)", "a.keras", None),
        ("LSTM(3)", "nn.LSTM(5, 3)", "a.h5", None),
    ],
)
def test_a_keras_files_settings_are_warned_of(ours, theirs, name, said, forms, tmp_path):
    forms("save_keras", f"[{ours}]", LINES, tmp_path / name)
    forms("save_torch", f"[{theirs}]", LINES, tmp_path / "fresh.pt")
    warnings = automap(tmp_path / name, tmp_path / "fresh.pt").warnings
    assert [said in warning for warning in warnings] == ([True] if said else [])


@pytest.mark.parametrize("permute", ["", "Permute((3, 1, 2)),"])
def test_a_recording_settles_the_flatten(permute, forms, tmp_path):
    expected = forms("save_torch", f"[{FLATTENED.format(24)}]", IMAGES, tmp_path / "a.pt")
    theirs = f"[Conv2D(2, 1), {permute} Flatten(), BatchNormalization(momentum=0.9), Dense(24)]"
    output, *rest = forms("into_keras", theirs, channels_last(IMAGES), tmp_path / "a.pt.npz")
    assert_close(expected, output)
    assert rest == [[], True]


@pytest.mark.parametrize("kind", ["LSTM", "GRU"])
def test_a_recurrent_layer_takes_an_images_columns_in_both_directions(kind, forms, tmp_path):
    """Every layer takes 6 features, and only the first takes them from the image."""
    source, fresh = tmp_path / "a.weights.h5", tmp_path / "fresh.pt"
    both = f"Bidirectional({kind}(3, return_sequences=True))"
    ours = f"[Conv2D(2, 1), Permute((2, 1, 3)), Reshape((4, 6)), {both}, {both}]"
    forms("save_keras", ours, channels_last(IMAGES), source)
    expected = forms("run_keras", ours, channels_last(IMAGES), source)
    members = "{'__module__': 'user', 'forward': lambda _, images: images.flatten(1, 2).mT}"
    columns = f"type('Columns', (nn.Module,), {members})()"
    recurrent = f"nn.{kind}(6, 3, 2, batch_first=True, bidirectional=True)"
    theirs = f"[nn.Conv2d(2, 2, 1), {columns}, {recurrent}]"
    forms("save_torch", theirs, IMAGES, fresh)
    assert_close(expected, forms("run_torch", theirs, IMAGES, ported(source, fresh, **LAST)))


def test_a_port_that_computes_something_else_is_warned_of(forms, tmp_path):
    forms("save_torch", "[nn.Linear(4, 4), nn.ReLU(), nn.Linear(4, 4)]", ROWS, tmp_path / "a.pt")
    theirs = "[Dense(4, 'tanh'), Dense(4)]"
    _, warnings, _ = forms("into_keras", theirs, ROWS, tmp_path / "a.pt.npz")
    assert "they part at layers/dense_1" in warnings[0]


def test_a_live_model_takes_a_port_in_part(forms, tmp_path):
    source, theirs = tmp_path / "a.pt", "[nn.Linear(4, 5), nn.Linear(5, 2)]"
    forms("save_torch", "[nn.Linear(4, 5), nn.Linear(5, 3)]", ROWS, source)
    assert "'keep_fresh' is open" in forms("with_a_new_head", source, theirs)
    trained = open_checkpoint(source)
    for path in (source, f"{source}.npz"):
        before, after = forms("with_a_new_head", path, theirs, exclude=r"^1\.", keep_fresh=["^1"])
        assert np.array_equal(after["0.bias"], trained["0.bias"])
        assert np.array_equal(after["1.bias"], before["1.bias"])
    assert forms("cause_with_a_new_head", path, theirs, exclude=r"^1\.", keep_fresh="^1") == "fresh"


@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 250), marks=pytest.mark.exhaustive)], ids=str
)
def test_shuffled_and_renamed_ports(seeds, framework):
    misled = []
    for seed in seeds:
        from_files, with_inputs, is_disguised = framework("pt").call("shuffled", "outcomes", seed)
        assert with_inputs == "right", seed
        if from_files not in ("right", "asks"):
            assert is_disguised, seed
            misled.append(seed)
    assert len(misled) <= len(seeds) // 100
