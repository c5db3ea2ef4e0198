"""The benchmark still runs, on tiny models and with no rival installed. No time is judged here."""

import importlib
import sys
from pathlib import Path
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest

from converters import diff, open_checkpoint
from converters.environments import ENVIRONMENTS, Environment

pytestmark = pytest.mark.slow


@pytest.fixture
def module(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "benchmarks")
    monkeypatch.setattr("os.sync", lambda: None)  # it would wait for the other tests' files
    return importlib.import_module


@pytest.fixture
def method(module, tmp_path):
    return module("method").Method(scratch=tmp_path, sources=tmp_path, is_tiny=True, rounds=1)


@pytest.fixture
def rows_of(module, capsys):
    def run(suite):
        module("bench").main([suite, "--tiny", "--no-rivals", "--rounds=1"])
        return row_names(capsys)

    return run


def row_names(capsys):
    _, rows = capsys.readouterr().out.split("-|\n")
    return [row.split("|")[1].strip() for row in rows.splitlines()]


@pytest.mark.parametrize(
    ("suite", "row"),
    [
        ("llama", "weightport to float16"),
        ("startup", "convert --help"),
        ("kernel", "bfloat16 to float16"),
        ("lora", "weightport"),
        ("fp8", "weightport"),
        ("sequential", "AES-CBC"),
        ("small-tensors", "inspect"),
        ("planning", "keras-hub"),
        pytest.param("experts", "from keras-hub", marks=pytest.mark.exhaustive),
    ],
)
def test_a_suite_passes_its_checks_and_prints_its_table(suite, row, rows_of):
    assert row in rows_of(suite)


@pytest.mark.parametrize("name", ["nf4", "compressed-tensors", "gptq", "awq"])
def test_codes_of_four_bits_stand_for_the_llamas_weights(name, module, method, tmp_path):
    module("suite_training").SCHEMES[name].quantiser.save(tmp_path / name, method.model)
    assert diff(tmp_path / name, method.llama(), dequantize=True, atol=0.015).ok


@pytest.mark.framework
@pytest.mark.exhaustive
@pytest.mark.parametrize("suite", ["zero3", "dcp"])
def test_the_ranks_are_saved_and_joined(suite, module, rows_of, monkeypatch):
    # Saving them needs only torch.
    monkeypatch.setattr(module("rivals"), "DEEPSPEED", ENVIRONMENTS["pt"])
    assert rows_of(suite) == ["cp", "weightport"]


def test_a_llama_goes_through_every_format_and_back(module, method, tmp_path, capsys):
    module("suite_formats").formats(method)
    assert row_names(capsys) == list(module("suite_formats").FORMATS)
    assert diff(tmp_path / "llama", method.model.save(tmp_path / "fresh", "float16")).ok


def test_a_rival_counts_only_if_it_writes_the_same_values(module, method, tmp_path, capsys):
    contests, source = module("contests"), method.llama()

    def compare_with(*flags):
        rival = contests.Rival(
            name="rival",
            environment=SimpleNamespace(python=sys.executable, install=lambda: None),
            arguments=["-m", "converters", source, method.out / "w.pt", *flags],
        )
        contest = contests.Contest(name="ours", source=source, output="w.pt", rival=rival)
        contests.compare("title", [contest], method, rounds=1)

    compare_with()
    assert row_names(capsys) == ["cp", "ours", "rival"]
    module("adapters").save_lora(tmp_path / "adapter", method.model)
    with pytest.raises(SystemExit, match="differ in"):
        compare_with("--lora", tmp_path / "adapter")


@pytest.mark.parametrize(("steps", "agrees"), [(0, True), (1, True), (2, False)])
def test_a_merge_may_differ_by_one_rounding(steps, agrees, module):
    values = np.array([0.02, -0.003, 0.11], ml_dtypes.bfloat16)
    moved = (values.view(np.uint16) + np.uint16(steps)).view(values.dtype)
    assert module("agreement").within_one_rounding(values, moved) == agrees


def test_the_weights_are_normal_and_no_two_tensors_are_alike(method):
    arrays = open_checkpoint(method.llama())
    values = arrays["lm_head.weight"].astype(np.float32)
    assert values.std() == pytest.approx(0.02, rel=0.02)
    assert np.mean(np.abs(values) < 0.02) == pytest.approx(0.683, abs=0.01)
    assert len({array.tobytes() for array in arrays.values()}) == len(arrays)


def test_each_rival_has_its_pins(module):
    known = vars(module("rivals")).values()
    environments = [item for item in known if isinstance(item, Environment)]
    assert environments
    assert all(environment.pins.is_file() for environment in environments)
