"""What we write, read by the format's own loader."""

import h5py
import numpy as np
import pytest
import safetensors
import samples
from hypothesis import given
from hypothesis import strategies as st
from models import bits, described_arrays
from samples import FORMATS, KEY, noise

from converters import ConversionError, convert, formats, open_checkpoint
from converters.formats import mindspore, mindspore_crypto, zips
from converters.tensors import lazy
from converters.tensors.dtypes import ITEMSIZE

COMMON = {"float16", "float32", "float64", "int8", "int32", "int64", "uint8", "bool"}
UNSIGNED = {"uint16", "uint32", "uint64"}
COMPLEX = {"complex64", "complex128"}
HOLDS = {
    "torch": set(ITEMSIZE),
    "safetensors": set(ITEMSIZE) - {"complex128"},
    "npz": COMMON | UNSIGNED | COMPLEX | {"int16"},
    "mindspore": COMMON | UNSIGNED | {"int16", "bfloat16"},
    "paddle": COMMON | COMPLEX | {"int16", "bfloat16"},
    "oneflow": COMMON,
    "bundle": set(ITEMSIZE) - {"float8_e8m0fnu"},
    "keras3": COMMON | UNSIGNED | COMPLEX | {"int16", "bfloat16"},
    "keras2": COMMON | UNSIGNED | COMPLEX | {"int16"},
}


def everything(format_name):
    arrays = {f"a/{dtype}": noise(dtype, (2, 3)) for dtype in sorted(HOLDS[format_name])}
    arrays |= {
        "a/scalar": noise("float32", ()),
        "a/one": noise("int64", (1,)),
        "a/empty_2d": noise("float32", (2, 0)),
    }
    arrays |= {
        "编码器/权重": noise("float32", (3, 3)),
        "block 1/poids_é:0": noise("float32", (1, 2, 3, 4)),
    }
    arrays |= {f"many/{index}": noise("float32", (2,), index) for index in range(150)}
    return arrays | ({} if format_name == "mindspore" else {"a/empty": noise("float32", (0,))})


def written(tmp_path, format_name, arrays, **options):
    name, to = FORMATS[format_name]
    convert(
        samples.write(tmp_path, arrays, "torch", "source.pt"),
        tmp_path / name,
        to,
        raw=True,
        **options,
    )
    return tmp_path / name


@pytest.mark.parametrize("format_name", ["torch", "mindspore", "paddle", "oneflow", "bundle"])
def test_frameworks_read_every_dtype_and_shape(format_name, framework, tmp_path):
    arrays = everything(format_name)
    assert framework(FORMATS[format_name][1]).load(
        written(tmp_path, format_name, arrays)
    ) == described_arrays(arrays)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_keras_reads_each_float(dtype, framework, tmp_path):
    arrays = {"layers/dense/vars/0": noise(dtype, (2, 3))}
    loaded = framework("tf").load_into_dense(written(tmp_path, "keras3", arrays), dtype)
    assert loaded == described_arrays(arrays)["layers/dense/vars/0"]


@pytest.mark.parametrize("format_name", ["keras3", "keras2"])
def test_h5py_reads_every_dtype_and_shape(format_name, tmp_path):
    arrays = everything(format_name)
    with h5py.File(written(tmp_path, format_name, arrays)) as file:
        loaded = {name: np.asarray(file[name][()]) for name in arrays}
    if "a/bfloat16" in arrays:
        loaded["a/bfloat16"] = loaded["a/bfloat16"].view(arrays["a/bfloat16"].dtype)
    assert described_arrays(loaded) == described_arrays(arrays)


def test_safetensors_reads_every_dtype_and_shape(tmp_path):
    arrays = everything("safetensors")
    loaded = dict(safetensors.deserialize(written(tmp_path, "safetensors", arrays).read_bytes()))
    assert {name: (tuple(entry["shape"]), entry["data"]) for name, entry in loaded.items()} == {
        name: (array.shape, array.tobytes()) for name, array in arrays.items()
    }
    assert [loaded[f"a/{name}"]["dtype"] for name in ("bfloat16", "float8_e4m3fn", "uint16")] == [
        "BF16",
        "F8_E4M3",
        "U16",
    ]


def test_numpy_reads_every_dtype_and_shape(tmp_path):
    arrays = everything("npz")
    with np.load(written(tmp_path, "npz", arrays)) as archive:
        assert described_arrays(archive) == described_arrays(arrays)


@pytest.mark.parametrize("name", ["of", "pt"], ids=["NumPy 1.23", "NumPy 2"])
def test_files_of_numpy_arrays_load_under_old_and_new_numpy(name, framework, tmp_path):
    arrays = samples.small()
    paths = [written(tmp_path, format_name, arrays) for format_name in ("paddle", "npz")]
    version, *loaded = framework(name).call("common", "load_with_numpy", *paths)
    assert version.startswith("1.23" if name == "of" else "2.")
    assert loaded == [described_arrays(arrays)] * 2


@pytest.mark.parametrize(
    ("format_name", "dtype"),
    [(name, dtype) for name in HOLDS for dtype in sorted(ITEMSIZE.keys() - HOLDS[name])],
)
def test_other_dtypes_are_refused_by_name(format_name, dtype, tmp_path):
    remedy = "--dtype float32" if "float" in dtype else "another format"
    with pytest.raises(ConversionError, match=f"(?s)a/odd: it has no {dtype}.*{remedy}"):
        written(tmp_path, format_name, {"a/odd": noise(dtype, (2,))})
    assert [path.name for path in tmp_path.iterdir()] == ["source.pt"]


def test_mindspore_cannot_hold_an_empty_vector(tmp_path):
    with pytest.raises(ConversionError, match="nothing: MindSpore loads the shape"):
        written(tmp_path, "mindspore", {"nothing": noise("float32", (0,))})


@pytest.mark.parametrize("format_name", FORMATS)
@given(data=st.data())
def test_round_trip(format_name, data, tmp_path_factory):
    names = st.text(st.characters(categories=("L", "N")), min_size=1, max_size=6).map(
        "layer/{}".format
    )
    shapes = st.lists(st.integers(0, 3), max_size=4).filter(lambda shape: shape != [0])
    arrays = data.draw(
        st.dictionaries(
            names,
            st.builds(noise, st.sampled_from(sorted(HOLDS[format_name])), shapes),
            min_size=1,
            max_size=3,
        )
    )
    assert bits(
        samples.write(tmp_path_factory.mktemp("trip"), arrays, format_name)
    ) == described_arrays(arrays)


@pytest.mark.parametrize("format_name", FORMATS)
def test_tensors_larger_than_a_chunk(format_name, tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "CHUNK_BYTES", 64)
    arrays = {"a/big": noise("float32", (9, 50))}
    assert bits(written(tmp_path, format_name, arrays)) == described_arrays(arrays)


def test_zip64(framework, tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "ZIP64_FROM", 10)
    assert framework("pt").load(written(tmp_path, "torch", samples.small())) == described_arrays(
        samples.small()
    )
    assert bits(tmp_path / "w.pt") == described_arrays(samples.small())


def test_tied_tensors_are_stored_once(framework, tiny, tmp_path):
    convert(tiny("gpt2"), tmp_path / "w.pt")
    assert framework("pt").shares_storage(
        tmp_path / "w.pt", "lm_head.weight", "transformer.wte.weight"
    )


def test_mindspore_joins_our_slices(framework, tmp_path, monkeypatch):
    monkeypatch.setattr(mindspore, "SLICE_BYTES", 16)
    arrays = {"big": noise("float32", (3, 7))}
    assert written(tmp_path, "mindspore", arrays).read_bytes().count(b"Float32") == 6
    assert (
        framework("ms").load(tmp_path / "w.ckpt")
        == bits(tmp_path / "w.ckpt")
        == described_arrays(arrays)
    )


def test_mindspore_checks_our_crc(framework, tmp_path):
    path = written(tmp_path, "mindspore", samples.small(), crc=True)
    assert framework("ms").load(path, crc_check=True) == described_arrays(samples.small())
    path.write_bytes(path.read_bytes()[:-1] + bytes([path.read_bytes()[-1] ^ 1]))
    with pytest.raises(AssertionError, match="crc"):
        framework("ms").load(path, crc_check=True)


@pytest.mark.parametrize("mode", mindspore_crypto.MAGICS)
@pytest.mark.parametrize("block_bytes", [mindspore_crypto.BLOCK_BYTES, 48])
def test_mindspore_decrypts_our_files(mode, block_bytes, framework, tmp_path, monkeypatch):
    monkeypatch.setattr(mindspore_crypto, "BLOCK_BYTES", block_bytes)
    arrays = samples.small() | {"big": noise("float32", (9, 50))}
    path = written(tmp_path, "mindspore", arrays, encrypt=mode, key=KEY)
    assert b"fc/weight" not in path.read_bytes()
    assert (
        framework("ms").load(path, dec_key=KEY.encode(), dec_mode=mode)
        == bits(path, key=KEY)
        == described_arrays(arrays)
    )


def test_dtype_rounds_floats_and_leaves_integers(tmp_path):
    arrays = {
        "w": np.array([1.00390625, 1.01171875, np.inf, -0.0], "float32"),
        "n": np.array([70000]),
    }
    loaded = open_checkpoint(written(tmp_path, "safetensors", arrays, dtype="bfloat16"))
    assert loaded["w"].view("uint16").tolist() == [0x3F80, 0x3F82, 0x7F80, 0x8000]
    assert (loaded["n"].dtype, loaded["n"][0]) == ("int64", 70000)


@pytest.mark.parametrize(
    ("value", "dtype"),
    [(65520.0, "float16"), (3.4e38, "bfloat16"), (1e300, "float32"), (-1e300, "bfloat16")],
)
def test_overflow_is_refused_by_name(value, dtype, tmp_path):
    with pytest.raises(ConversionError, match=f"'large' holds .* overflows {dtype}"):
        written(
            tmp_path,
            "npz" if dtype != "bfloat16" else "paddle",
            {"large": np.array([1.0, value])},
            dtype=dtype,
        )
    assert [path.name for path in tmp_path.iterdir()] == ["source.pt"]


def test_every_writer_is_covered():
    assert set(FORMATS) == set(HOLDS) == {*formats.WRITERS, "safetensors"}
