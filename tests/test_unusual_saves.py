"""Sound checkpoints that the frameworks save in a less usual way."""

import models
import numpy as np
import pytest
import samples
from safetensors.numpy import save_file

from converters import ConversionError, convert, diff, open_checkpoint


def assert_holds(path, expected, dtype):
    found = open_checkpoint(path)
    assert {array.dtype.name for array in found.values()} == {dtype}
    widened = {name: array.astype(np.float32) for name, array in found.items()}
    assert models.described_arrays(widened) == models.described_arrays(expected)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    "rebuild", ["_rebuild_device_tensor_from_cpu_tensor", "_rebuild_device_tensor_from_numpy"]
)
def test_tensors_saved_from_xla(rebuild, dtype, framework, tmp_path):
    path = tmp_path / "w.pt"
    expected = framework("pt").call("leftovers_pt", "save_from_device", path, rebuild, dtype)
    assert_holds(path, expected, dtype)


def test_a_sharded_variant(framework, bert, tmp_path):
    folder = tmp_path / "variant"
    assert framework("pt").call("leftovers_pt", "save_variant", bert, folder) > 1
    for source in (folder, folder / "model.safetensors.index.fp16.json"):
        assert not convert(source, tmp_path / "out", "pd", force=True).left_out
        assert diff(tmp_path / "out", bert).ok
    with pytest.raises(ConversionError, match=r"one shard.*index\.fp16\.json"):
        convert(next(folder.glob("*.safetensors")), tmp_path / "w.npz", raw=True)


def test_paddlenlps_bfloat16_in_safetensors(framework, tiny, tmp_path):
    convert(tiny("llama"), tmp_path / "base", "pd")
    saved = tmp_path / "saved"
    expected = framework("pd").call("leftovers_pd", "save_bfloat16", tmp_path / "base", saved)
    assert b'"U16"' in (saved / "model.safetensors").read_bytes()
    assert_holds(saved, expected, "bfloat16")


def test_uint16_that_is_not_paddles_stays(tmp_path):
    values = samples.noise("uint16", (2, 3))
    save_file({"tokens": values}, tmp_path / "tokens.safetensors", {"format": "np"})
    assert open_checkpoint(tmp_path / "tokens.safetensors")["tokens"].dtype == np.uint16
    source = samples.write(tmp_path, {"fc.weight": values}, "npz")
    convert(source, tmp_path / "ours.safetensors", "ms", raw=True)
    assert open_checkpoint(tmp_path / "ours.safetensors")["fc.weight"].dtype == np.uint16


@pytest.mark.parametrize("kind", ["LSTM", "GRU"])
def test_an_exported_recurrent_network(kind, framework, tmp_path):
    expected = framework("pd").call("leftovers_pd", "export_recurrent", tmp_path / "model", kind)
    assert_holds(tmp_path / "model.pdiparams", expected, "float32")
