"""Merged and dequantised weights with shards, --resume, a cluster, little memory and bad input."""

import json
import shutil
import tracemalloc
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from running import run_command, snapshot
from safetensors.numpy import save_file
from test_large_models import two_workers

from converters import ConversionError, convert, inspect
from converters.engine import cores, crew
from converters.tensors import lazy

TRAINING = Path(__file__).parent / "data" / "training"
KILL_AT_THIRD = """
    from converters.engine.weights_file import WeightsFile
    write = WeightsFile.write
    def striking(shard, *arguments):
        if "00003-of" in shard.name:
            os.kill(os.getpid(), signal.SIGKILL)
        write(shard, *arguments)
    WeightsFile.write = striking
"""
pytestmark = pytest.mark.slow


def flags(adapter):
    return "--to=pd", "--dequantize", "--lora", adapter, "--max-shard-size=8kB"


def test_resuming_checks_the_adapter(cli, tmp_path):
    source, resumed = TRAINING / "bnb_int8", tmp_path / "resumed"
    adapter = shutil.copytree(TRAINING / "peft_adapter", tmp_path / "adapter")
    assert run_command(source, resumed, *flags(adapter), before=KILL_AT_THIRD).returncode
    assert "has changed" in cli(source, resumed, *flags(TRAINING / "peft_adapter"), "--resume")[2]
    assert cli(source, resumed, *flags(adapter), "--resume")[0] == 0
    assert cli(source, tmp_path / "straight", *flags(adapter))[0] == 0
    assert snapshot(resumed) == snapshot(tmp_path / "straight")


@pytest.mark.exhaustive
def test_a_cluster_writes_the_same_bytes(cli, tmp_path):
    source, options = TRAINING / "bnb_int8", flags(TRAINING / "peft_adapter")
    assert cli(source, tmp_path / "local", *options)[0] == 0
    with two_workers(tmp_path) as (address, _):
        assert cli(source, tmp_path / "cluster", *options, "--scheduler", address)[0] == 0
    assert snapshot(tmp_path / "cluster") == snapshot(tmp_path / "local")


def test_memory_does_not_follow_a_weights_size(tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "PIECE", 1 << 16)
    monkeypatch.setattr(crew, "KEPT_BYTES", 1 << 18)
    monkeypatch.setattr(cores, "available", lambda: 2)
    size, lead = 3072, "base_model.model.fc.lora_"
    weights = {
        "fc.weight": np.ones((size, size), ml_dtypes.float8_e4m3fn),
        "fc.weight_scale_inv": np.ones((size // 128, size // 128), np.float32),
    }
    adapter = {
        f"{lead}A.weight": np.ones((4, size), np.float32),
        f"{lead}B.weight": np.ones((size, 4), np.float32),
        f"{lead}magnitude_vector": np.full(size, size**0.5, np.float32),
    }
    save_file(weights, tmp_path / "model.safetensors")
    save_file(adapter, tmp_path / "adapter_model.safetensors")
    scheme = {"quant_method": "fp8", "weight_block_size": [128, 128]}
    (tmp_path / "config.json").write_text(json.dumps({"quantization_config": scheme}))
    settings = {"peft_type": "LORA", "r": 4, "lora_alpha": 4, "use_dora": True}
    (tmp_path / "adapter_config.json").write_text(json.dumps(settings))
    tracemalloc.start()
    convert(tmp_path, tmp_path / "w.npz", raw=True, dequantize=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * size * size / 3
    (entry,) = inspect(tmp_path / "w.npz", stats=True).tensors
    assert (entry["min"], entry["max"]) == pytest.approx((1, 1))


def _with_each_value(content, value):
    """Copies of a JSON document, in each of which one entry has this value."""
    for key, old in content.items():
        yield content | {key: value}
        if isinstance(old, dict):
            yield from (content | {key: inner} for inner in _with_each_value(old, value))


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "case",
    ["peft_adapter", "paddlenlp_adapter", "fp8_block", "ct_int4", "gptq_int4", "awq_int4"],
)
def test_any_setting_may_be_of_any_type(case, tmp_path):
    folder = shutil.copytree(TRAINING / case, tmp_path / case)
    is_adapter = "adapter" in case
    (path,) = folder.glob("*_config.json" if is_adapter else "config.json")
    config = json.loads(path.read_text())
    source, lora = (TRAINING / "peft_base", folder) if is_adapter else (folder, None)
    refused = 0
    for value in (None, True, -1, 10**400, 0.5, "x", [[]], {"x": []}):
        for settings in _with_each_value(config.get("quantization_config", config), value):
            changed = settings if is_adapter else config | {"quantization_config": settings}
            path.write_text(json.dumps(changed))
            try:
                convert(
                    source, tmp_path / "w.npz", raw=True, lora=lora, dequantize=True, dry_run=True
                )
            except ConversionError:
                refused += 1
    assert refused > 10
