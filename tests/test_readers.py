"""Checkpoints as the frameworks themselves save them."""

import hashlib
import json
import pickle
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import h5py
import numpy as np
import pytest
import samples
from models import bits, described_arrays
from samples import KEY, noise

from converters import ConversionError, convert, diff, inspect, open_checkpoint
from converters.formats.pickles import arrays as pickled_arrays
from converters.tensors.dtypes import NUMPY_NATIVE

FORMS = {
    "pt": (
        "plain",
        "zero-crc",
        "protocol-4",
        "legacy",
        "views",
        "views-legacy",
        "module",
        "module-legacy",
        "training",
        "lightning",
    ),
    "ms": ("plain", "crc", "step-cell", "callback", "backup", "safetensors", "safetensors-crc"),
    "pd": (
        "protocol-2",
        "protocol-3",
        "protocol-4",
        "nested",
        "optimizer",
        "fortran",
        "bfloat16",
        "inference",
    ),
    "of": ("plain", "training"),
    "tf": (
        "adam",
        "rows",
        "columns",
        "objects",
        "shards",
        "saved-model",
        "keras2",
        "keras2-whole",
        "keras3",
        "keras3-shards",
        "archive",
    ),
}


def weights(path, **options):
    names = [
        entry["name"] for entry in inspect(path, **options).tensors if entry["role"] == "weight"
    ]
    return {name: value for name, value in bits(path, **options).items() if name in names}


@pytest.mark.parametrize(("name", "form"), [(name, form) for name in FORMS for form in FORMS[name]])
def test_weights_are_found_and_told_from_training_state(name, form, framework, tmp_path):
    path, expected = framework(name).save_form(form, tmp_path)
    assert weights(path) == expected
    assert len(inspect(path).roots) < 2


@pytest.mark.parametrize("mode", ["AES-GCM", "AES-CBC", "SM4-CBC"])
def test_encrypted(mode, framework, tmp_path):
    path, expected = framework("ms").save_form(mode, tmp_path, KEY.encode())
    assert weights(path, key=KEY) == expected


@pytest.mark.parametrize(("form", "cause"), [("sparse", "sparse"), ("script", "TorchScript")])
def test_what_is_no_dense_state_dict_is_refused(form, cause, framework, tmp_path):
    with pytest.raises(ConversionError, match=cause):
        inspect(framework("pt").save_form(form, tmp_path)[0])


def test_a_mindspore_training_run_converts_with_one_command(
    framework, bert, tmp_path, cli, monkeypatch
):
    path, before, after = framework("ms").train_bert(bert, tmp_path / "run", KEY.encode())
    assert before != after
    (tmp_path / "key").write_text(KEY + "\n")
    # So that no temporary file can be made.
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    status, output, _ = cli(
        path, tmp_path / "bert.pt", "--config", bert, "--key-file", tmp_path / "key"
    )
    assert (status, "training state" in output, "accuracy" in output) == (0, True, True)
    assert framework("pt").load(tmp_path / "bert.pt") == after


def test_sharded_folders_follow_their_index(framework, bert, tmp_path):
    framework("pt").resave(bert, "transformers.BertModel", tmp_path / "shards", "4KB")
    assert len(list((tmp_path / "shards").glob("*.safetensors"))) > 2
    samples.write(tmp_path / "shards", samples.small(), name="model-00009-of-00009.safetensors")
    assert bits(tmp_path / "shards") == bits(bert)


def test_sharded_keras_preset(framework, tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "preset", "tf")
    framework("tf").resave(
        tmp_path / "preset", "keras_hub.models.Backbone", tmp_path / "shards", 4e-6
    )
    assert (tmp_path / "shards" / "model.weights.json").exists()
    assert diff(tiny("bert"), tmp_path / "shards").ok


@pytest.mark.parametrize(
    "name",
    ["", "w.ckpt", "w.ckpt.index", "w.ckpt.data-00000-of-00001", "w.ckpt.meta", "checkpoint"],
)
def test_any_of_a_bundles_names(name, tmp_path):
    samples.write(tmp_path, {"other": np.zeros(2)}, "bundle", "old.ckpt")
    samples.write(tmp_path, samples.small(), "bundle")
    (tmp_path / "w.ckpt.meta").write_bytes(b"graph")
    (tmp_path / "checkpoint").write_text('model_checkpoint_path: "/home/someone/run/w.ckpt"\n')
    assert bits(tmp_path / name) == described_arrays(samples.small())


def test_a_folder_without_its_checkpoint_file(tmp_path):
    samples.write(tmp_path, samples.small(), "bundle")
    assert bits(tmp_path) == described_arrays(samples.small())
    samples.write(tmp_path, samples.small(), "bundle", "other.ckpt")
    with pytest.raises(ConversionError, match="several checkpoints"):
        inspect(tmp_path)


@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_pickled_arrays_of_any_size(protocol, tmp_path, monkeypatch):
    monkeypatch.setattr(pickled_arrays, "BLOCK", 1001)
    arrays = {
        "large": noise("float32", (300, 100)),
        "fortran": noise("int64", (3, 4)).T,
        "empty": np.zeros((0, 2)),
    }
    (tmp_path / "w.pdparams").write_bytes(pickle.dumps(arrays, protocol))
    assert bits(tmp_path / "w.pdparams") == described_arrays(arrays)


def test_paddles_split_parameter(tmp_path):
    saved = {"w@@.0": np.array([1, 2, 3]), "w@@.1": np.array([4, 5, 6])}
    saved["UnpackBigParamInfor@@"] = {"w": {"OriginShape": (2, 3), "slices": list(saved)}}
    (tmp_path / "w.pdparams").write_bytes(pickle.dumps(saved, 2))
    assert {
        name: array.tolist() for name, array in open_checkpoint(tmp_path / "w.pdparams").items()
    } == {"w": [[1, 2, 3], [4, 5, 6]]}


def test_paddles_uint16_is_bfloat16(tmp_path):
    (tmp_path / "w.pdparams").write_bytes(
        pickle.dumps({"w": np.array([16256, 49152, 18371], "uint16")})
    )
    convert(tmp_path / "w.pdparams", tmp_path / "w.npz", raw=True, dtype="float32")
    assert np.load(tmp_path / "w.npz")["w"].tolist() == [1, -2, 99840]


def test_paddle_2_inference_model(framework, tmp_path):
    path, expected = framework("pd").save_as_paddle_2(tmp_path)
    assert Path(path).with_suffix(".pdmodel").exists()
    assert weights(path) == expected


def test_oneflows_older_directory(framework, tmp_path):
    path, expected = framework("of").save_form("plain", tmp_path)
    older = tmp_path / "older"
    samples.write(tmp_path, open_checkpoint(path), "oneflow")
    for number, name in enumerate(open_checkpoint(path)):
        shutil.copytree(tmp_path / "w" / f"tensor_{number}", older / name)
    (older / "snapshot_done").touch()
    assert framework("of").load(older) == bits(older) == expected


def test_oneflows_single_file(framework, tmp_path):
    expected = framework("of").save_as_single_file(tmp_path / "model.pth")
    assert (inspect(tmp_path / "model.pth").format, bits(tmp_path / "model.pth")) == (
        "of",
        expected,
    )


def test_compressed_and_big_endian_arrays(tmp_path):
    arrays = {"a": noise("float32", (700, 500)), "b": noise("int16", (3, 4)).T}
    np.savez_compressed(tmp_path / "w.npz", **arrays)
    with h5py.File(tmp_path / "w.h5", "w") as file:
        file.create_dataset("a", data=arrays["a"], compression="gzip")
        file["b"] = arrays["b"].astype(">i2")
    assert bits(tmp_path / "w.npz") == bits(tmp_path / "w.h5") == described_arrays(arrays)


@pytest.mark.parametrize("container", ["npz", "compressed npz", "hdf5", "chunked hdf5", "pickle"])
def test_big_endian_arrays_of_every_type(container, tmp_path):
    arrays = {dtype: noise(dtype, (3, 4)) for dtype in NUMPY_NATIVE if dtype != "uint16"}
    arrays["fortran"] = noise("complex64", (3, 4)).T
    arrays["scalar"] = np.array(258, "int32")
    arrays["empty"] = np.zeros((0, 2))
    swapped = {
        name: array.byteswap().view(array.dtype.newbyteorder(">")) for name, array in arrays.items()
    }
    path = tmp_path / "w.npz"
    if container == "npz":
        np.savez(path, **swapped)
    elif container == "compressed npz":
        np.savez_compressed(path, **swapped)
    elif container == "pickle":
        path.write_bytes(pickle.dumps(swapped, 4))
    else:
        with h5py.File(path, "w") as file:
            for name, array in swapped.items():
                is_chunked = container == "chunked hdf5" and array.size > 1
                file.create_dataset(name, data=array, chunks=is_chunked or None)
    assert bits(path) == described_arrays(arrays)


def test_a_big_endian_npz_converts_to_the_values_that_numpy_reads(tmp_path):
    np.savez(tmp_path / "big.npz", w=np.array([1.5, -2], ">f4"), z=np.array([1 + 2j], ">c16"))
    convert(tmp_path / "big.npz", tmp_path / "w.npz", raw=True)
    with np.load(tmp_path / "w.npz") as loaded:
        assert loaded["w"].tolist() == [1.5, -2]
        assert loaded["z"].tolist() == [1 + 2j]


def test_a_snapshot_folder_that_lost_its_meta_is_named(tmp_path):
    path = samples.write(tmp_path, {"a": np.ones(2), "b": np.ones(3)}, "oneflow")
    (path / "pickled_data").rename(path / "snapshot_done")
    (path / "tensor_1" / "meta").unlink()
    assert "meta" in convert(path, tmp_path / "w.npz", raw=True).left_out["tensor_1"]


def test_a_torch_file_that_was_zipped_again(tmp_path):
    with (
        zipfile.ZipFile(samples.write(tmp_path, samples.small(), "torch")) as old,
        zipfile.ZipFile(tmp_path / "new.pt", "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name))
    assert bits(tmp_path / "new.pt") == described_arrays(samples.small())


def test_inspect_gives_roles_hashes_and_statistics(tmp_path, cli):
    arrays = {
        "w": np.array([1, np.nan, -np.inf, -3], "float32"),
        "moment1.w": np.zeros(4, "float32"),
    }
    status, output, _ = cli(
        "inspect", samples.write(tmp_path, arrays, "mindspore"), "--json", "--hash", "--stats"
    )
    document = json.loads(output)
    assert (status, document["format"], document["parameters"]) == (0, "ms", 4)
    assert document["tensors"][0] == {
        "name": "w",
        "dtype": "float32",
        "shape": [4],
        "role": "weight",
        "min": -3,
        "max": 1,
        "nan": 1,
        "inf": 1,
        "sha256": hashlib.sha256(arrays["w"].tobytes()).hexdigest(),
    }
    assert document["tensors"][1]["role"] == "state"


def test_inspect_folds_layers_and_names_the_family_without_a_config(tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "w.pdparams")
    shown = repr(inspect(tmp_path / "w.pdparams"))
    assert "family bert, layout paddlenlp" in shown
    assert [
        line.split()[-1] for line in shown.splitlines() if "encoder.layers.*.linear1.weight" in line
    ] == ["2"]


def test_inspecting_safetensors_imports_no_other_format(tmp_path):
    path = samples.write(tmp_path, samples.small())
    program = "import converters, sys; converters.inspect(sys.argv[1]); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program, path], text=True).split()
    others = ("bundle", "keras", "mindspore", "npz", "pickles", "zips")
    assert "converters.formats.safetensors" in imported
    assert not {f"converters.formats.{name}" for name in others} & set(imported)
