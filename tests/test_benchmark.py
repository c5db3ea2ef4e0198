"""The benchmark still runs. Its times are not judged here."""

from dataclasses import replace
from pathlib import Path

import pytest

from converters import diff


@pytest.mark.slow
def test_a_small_llama_goes_through_every_format_and_back(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "benchmarks")
    monkeypatch.setattr("os.sync", lambda: None)  # it would wait for the other tests' files
    import bench

    model = bench.Llama(
        hidden_size=64, intermediate_size=96, num_hidden_layers=1, num_key_value_heads=4
    )
    bench.every_format(tmp_path, model, warm_bytes=0)

    rows = capsys.readouterr().out.splitlines()[-len(bench.FORMATS) :]
    assert [row.split("|")[1].strip() for row in rows] == list(bench.FORMATS)
    assert diff(tmp_path / "llama", model.save(tmp_path / "fresh", "float16")).ok
    assert bench.SCRIPT_ENVIRONMENT.pins.is_file()


@pytest.mark.slow
def test_a_small_mixture_is_planned_for_every_layout(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "benchmarks")
    monkeypatch.setattr("os.sync", lambda: None)
    import bench

    bench.planning(tmp_path, replace(bench.ONE_BLOCK, num_experts=8), rounds=1)
    assert "| keras-hub |" in capsys.readouterr().out
