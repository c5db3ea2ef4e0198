"""Damaged and hostile files: exit 2, the cause, and no output."""

import collections
import json
import os
import pickle
import struct

import fuzz
import h5py
import numpy as np
import pytest
import samples
from models import bits, described_arrays
from samples import FORMATS, KEY

from converters import ConversionError, convert, inspect, open_checkpoint
from converters.formats.pickles import encoder
from converters.formats.pickles.inert import NewObject


@pytest.fixture
def refusal(cli, tmp_path):
    def run(source, *flags):
        status, output, message = cli(source, tmp_path / "out" / "w.safetensors", "--raw", *flags)
        assert (status, output) == (2, "")
        assert not list((tmp_path / "out").glob("*"))
        return message

    return run


def data_file(path):
    if path.is_dir():
        return path / "tensor_0" / "out"
    return path if path.exists() else path.with_name(f"{path.name}.data-00000-of-00001")


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("kept", [0.3, 0.97])
def test_truncated(format_name, kept, tmp_path, refusal):
    path = samples.write(tmp_path, {"a/w": samples.noise("float32", (50, 50))}, format_name)
    os.truncate(data_file(path), int(data_file(path).stat().st_size * kept))
    assert "truncated" in refusal(path)


@pytest.mark.parametrize("format_name", ["torch", "npz", "bundle", "mindspore"])
def test_a_flipped_bit_fails_the_checksum(format_name, tmp_path, refusal):
    values = samples.noise("float32", (50, 50))
    name, to = FORMATS[format_name]
    convert(samples.write(tmp_path, {"w": values}), tmp_path / name, to, raw=True, crc=to == "ms")
    data = bytearray(data_file(tmp_path / name).read_bytes())
    data[data.index(values.tobytes()) + 9000] ^= 1
    data_file(tmp_path / name).write_bytes(data)
    assert "checksum" in refusal(tmp_path / name)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n", "Git LFS pointer"),
        (b"\n\n<!DOCTYPE html><html>Not found</html>", "HTML page"),
        (b"", "empty"),
        (b"hello there, this is text", "not a checkpoint"),
        (pickle.dumps({"epoch": 3}), "no tensors"),
        (struct.pack("<Q", 1 << 39) + b"{}", "past the limit"),
        (
            struct.pack("<Q", 68)
            + b'{"w":{"dtype":"F32","shape":[1000000000000],"data_offsets":[0,4]}}  1234',
            "4 bytes of data",
        ),
    ],
)
def test_what_is_no_checkpoint(content, cause, tmp_path, refusal):
    (tmp_path / "model.bin").write_bytes(content)
    message = refusal(tmp_path / "model.bin")
    assert cause in message
    assert "model.bin" in message


@pytest.mark.parametrize("mode", ["AES-GCM", "AES-CBC", "SM4-CBC"])
def test_keys(mode, tmp_path, refusal, monkeypatch):
    path = tmp_path / "w.ckpt"
    convert(samples.write(tmp_path, samples.small()), path, "ms", raw=True, encrypt=mode, key=KEY)
    assert "needs a key" in refusal(path)
    for wrong in ("fedcba9876543210", "short"):
        monkeypatch.setenv("CONVERT_KEY", wrong)
        assert "wrong key" in refusal(path)
        assert wrong not in refusal(path)
    monkeypatch.setenv("CONVERT_KEY", KEY)
    assert bits(path) == described_arrays(samples.small())


class Runs:
    def __init__(self, *call):
        self.call = call

    def __reduce__(self):
        return self.call


def test_no_pickle_runs_code(tmp_path, refusal):
    trap = Runs(os.mkdir, (str(tmp_path / "ran"),))
    weights = {"fc.weight": np.ones(2)}
    path = tmp_path / "w.pdparams"
    path.write_bytes(pickle.dumps({"model": weights, "note": trap}))
    assert "mkdir" in convert(path, tmp_path / "w.npz", raw=True).left_out["note"]
    for needed in (
        weights | {"fc.bias": trap},
        trap,
        {"weight": np.ones(2), "bias": Runs(np.negative, (np.ones(2),))},
    ):
        path.write_bytes(pickle.dumps(needed))
        assert "never run" in refusal(path)
    assert not (tmp_path / "ran").exists()


def test_pickles_that_blow_up(tmp_path, refusal):
    path = tmp_path / "w.pdparams"
    path.write_bytes(b"\x80\x02" + b"]" * 100_000 + b"a" * 99_999 + b".")
    assert "nesting is past the limit" in refusal(path)
    wide = [np.ones(1)] * 9
    for _ in range(30):
        wide = [wide] * 9
    path.write_bytes(pickle.dumps(wide))
    assert "past the limit" in refusal(path)
    circular = collections.OrderedDict(w=np.ones(2))
    circular["self"] = circular
    path.write_bytes(pickle.dumps(circular))
    assert list(open_checkpoint(path)) == ["w"]


@pytest.mark.parametrize("way", ["../w.safetensors", "absolute", "link"])
def test_shards_cannot_lead_outside(way, tmp_path, refusal):
    secret = samples.write(tmp_path, {"w": np.ones(2)})
    folder = tmp_path / "model"
    folder.mkdir()
    (folder / "link").symlink_to(secret)
    index = {"weight_map": {"w": str(secret) if way == "absolute" else way}}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    assert "leads outside" in refusal(folder)


def test_missing_and_foreign_shards(tmp_path, refusal):
    (tmp_path / "model.safetensors.index.json").write_text(
        json.dumps({"weight_map": {"w": "w.safetensors"}})
    )
    assert "'w.safetensors' is missing" in refusal(tmp_path)
    samples.write(tmp_path, {"v": np.ones(2)})
    assert "disagree" in refusal(tmp_path)


def test_oneflow_paths_cannot_lead_outside(tmp_path, refusal):
    samples.write(tmp_path, {"w": np.ones(2)}, "oneflow", "secret")
    path = samples.write(tmp_path, {"w": np.ones(2)}, "oneflow")
    data = {"w": NewObject("oneflow.Tensor", (), {"path": "../secret/tensor_0"})}
    (path / "pickled_data").write_bytes(encoder.dumps({"protocol_version": 1, "data": data}))
    assert "leads outside" in refusal(path)


@pytest.mark.parametrize("way", ["link", "storage", "virtual"])
def test_hdf5_cannot_lead_outside(way, tmp_path, refusal):
    secret = str(samples.write(tmp_path, {"w": np.ones(2)}, "keras3"))
    with h5py.File(tmp_path / "model.h5", "w") as file:
        if way == "link":
            file["w"] = h5py.ExternalLink(secret, "w")
        elif way == "storage":
            file.create_dataset("w", (8,), "u1", external=[(secret, 0, 8)])
        else:
            layout = h5py.VirtualLayout((2,), "f8")
            layout[:] = h5py.VirtualSource(secret, "w", (2,))
            file.create_virtual_dataset("w", layout)
    assert "outside the checkpoint" in refusal(tmp_path / "model.h5")


def test_names_stay_text(tmp_path, cli):
    name = "../\x1b[31m<b>[red]\nw"
    path = samples.write(tmp_path, {name: np.ones(2)})
    shown = [
        cli("inspect", path),
        cli(path, tmp_path / "of", "--to", "of", "--raw", "--dry-run"),
        cli(path, tmp_path / "w.npz", "--raw"),
    ]
    assert [status for status, _, _ in shown] == [0, 0, 2]
    assert all("\\x1b[31m<b>[red]\\nw" in output + message for _, output, message in shown)
    assert (
        "<b>"
        not in inspect(path)._repr_html_()
        + convert(path, tmp_path / "of", "of", raw=True)._repr_html_()
    )
    assert sorted(item.name for item in (tmp_path / "of").rglob("*")) == [
        "meta",
        "out",
        "pickled_data",
        "tensor_0",
        "usage.py",
    ]
    assert list(open_checkpoint(tmp_path / "of")) == [name]


def test_a_source_that_changes_is_noticed(tmp_path):
    opened = open_checkpoint(samples.write(tmp_path, samples.small()))
    samples.write(tmp_path, {"other": np.ones(50)})
    with pytest.raises(ConversionError, match="changed"):
        opened["fc/bias"]


@pytest.mark.parametrize("parser", fuzz.SEEDS)
@pytest.mark.slow
def test_mutations_give_only_results_or_refusals(parser, tmp_path):
    outcomes = fuzz.run(parser, 60, tmp_path)
    assert outcomes["refused"] > 0
    assert outcomes.keys() <= {"refused", "read"}, outcomes
