"""A file past a limit is refused by counting, before an object is made for each thing in it."""

import json
import pickle
import pickletools
import struct
import zipfile
from collections import OrderedDict
from pathlib import Path

import fuzz
import numpy as np
import pytest
import samples
from hypothesis import given, settings
from hypothesis import strategies as st

from converters import ConversionError, formats, limits
from converters.formats import hdf5_client, leveldb, protobuf, safetensors
from converters.formats.base import Checkpoint
from converters.formats.pickles import parser, step_count
from converters.tensors.storage import Memory

TOO_MANY = "number of tensors is past the limit"


@pytest.fixture
def calls(monkeypatch):
    """calls(owner, "name") is a list that grows by one with each call of that function."""

    def watch(owner, name):
        made = []
        function = getattr(owner, name)

        def counting(*arguments, **keywords):
            made.append(name)
            return function(*arguments, **keywords)

        monkeypatch.setattr(owner, name, counting)
        return made

    return watch


def assert_refused(path, cause):
    with pytest.raises(ConversionError, match=cause):
        formats.read(path)


def forty():
    return {f"layer/{number}": np.ones(2) for number in range(40)}


@pytest.mark.parametrize(
    ("format_name", "owner", "parsing"),
    [
        ("safetensors", safetensors, "parse_json"),
        ("torch", zipfile, "ZipFile"),
        ("npz", zipfile, "ZipFile"),
        ("mindspore", protobuf, "Message"),
        ("oneflow", parser, "load"),
        ("bundle", protobuf, "Message"),
        ("keras2", hdf5_client._Child, "ask"),
        ("keras3", hdf5_client._Child, "ask"),
    ],
)
def test_tensors_are_counted_first(format_name, owner, parsing, tmp_path, monkeypatch, calls):
    path = samples.write(tmp_path, forty(), format_name)
    parsed = calls(owner, parsing)
    monkeypatch.setattr(limits, "TENSORS", 39)
    assert_refused(path, TOO_MANY)
    assert not parsed
    # All members of a zip count, and torch's have three that are no tensors.
    monkeypatch.setattr(limits, "TENSORS", 43 if format_name == "torch" else 40)
    assert len(formats.read(path).tensors) == 40
    assert parsed


def test_an_index_is_counted_before_its_shards_are_opened(tmp_path, monkeypatch):
    index = tmp_path / "model.safetensors.index.json"
    index.write_text(json.dumps({"weight_map": dict.fromkeys(forty(), "absent.safetensors")}))
    monkeypatch.setattr(limits, "TENSORS", 39)
    assert_refused(index, TOO_MANY)


@pytest.mark.parametrize("seed", ["paddle json", "pdmodel"])
def test_a_paddle_program_is_counted_first(seed, tmp_path, monkeypatch, calls):
    fuzz.SEEDS[seed](tmp_path)
    added = calls(Checkpoint, "add")
    monkeypatch.setattr(limits, "TENSORS", 0)
    assert_refused(tmp_path / "w.pdiparams", TOO_MANY)
    assert not added


def test_the_arrays_of_protocol_5_are_counted_first(tmp_path, monkeypatch, calls):
    (tmp_path / "w.pdparams").write_bytes(pickle.dumps(forty(), 5))
    monkeypatch.setattr(limits, "TENSORS", 39)
    monkeypatch.setattr(parser, "UNCOUNTED_STEPS", 0)
    steps = calls(parser._Machine, "step")
    assert_refused(tmp_path / "w.pdparams", TOO_MANY)
    assert not steps


def test_500_001_tensors(tmp_path, calls):
    entry = b'"%d":{"dtype":"U8","shape":[0],"data_offsets":[0,0]}'
    header = b"{%b}" % b",".join(entry % number for number in range(500_001))
    (tmp_path / "w.safetensors").write_bytes(struct.pack("<Q", len(header)) + header)
    parsed = calls(safetensors, "parse_json")
    assert_refused(tmp_path / "w.safetensors", f"{TOO_MANY} of 500,000")
    assert not parsed
    (tmp_path / "w.safetensors").unlink()


@pytest.mark.parametrize("in_zip", [False, True])
def test_a_10_mb_pickle_past_the_step_limit(in_zip, tmp_path, calls):
    data = pickle.PROTO + b"\x02" + pickle.EMPTY_LIST * 10_000_000 + pickle.STOP
    if in_zip:
        with zipfile.ZipFile(tmp_path / "w", "w") as archive:
            archive.writestr("archive/data.pkl", data)
    else:
        (tmp_path / "w").write_bytes(data)
    steps = calls(parser._Machine, "step")
    assert_refused(tmp_path / "w", "steps in its pickle is past the limit of 10,000,000")
    assert len(steps) <= 100_000
    (tmp_path / "w").unlink()


leaves = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(),
    st.sampled_from([255, 256, 30_000]).map(lambda size: b"].\n" * (size // 3) + b"(" * (size % 3)),
    st.sampled_from(
        [1 << 3000, "é" * 200, bytearray(b"ab"), {1}, frozenset([2]), OrderedDict(a=1)]
    ),
    st.sampled_from([np.ones(3), list(range(3000))]),
)


@settings(max_examples=25)
@given(st.lists(st.lists(leaves).map(tuple)), st.integers(2, 5))
def test_steps_are_counted_as_pickletools_counts_them(value, protocol):
    data = pickle.dumps(value, protocol)
    steps = len(list(pickletools.genops(data)))
    followed = Memory(Path("w"), data + pickle.NONE * 9)  # as in torch's legacy files
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(step_count, "BLOCK", step_count.LONGEST_SHORT_STEP + 500)
        patch.setattr(limits, "PICKLE_STEPS", steps)
        step_count.check(followed, 0, 0)
        patch.setattr(limits, "PICKLE_STEPS", steps - 1)
        with pytest.raises(ConversionError, match="number of steps"):
            step_count.check(followed, 0, 0)


def test_an_index_cannot_list_one_block_over_and_over(tmp_path):
    table = leveldb.encode({b"": b"", b"w": bytes(500)})
    size = 3 + 5 + 500 + 8  # of its first block: both entries, and the restart point
    handle = protobuf.varint(0) + protobuf.varint(size)
    top = (b"\0\0" + protobuf.varint(len(handle)) + handle) * 9 + struct.pack("<II", 0, 1) + b"\0"
    top += struct.pack("<I", leveldb.masked(leveldb.crc32c(top)))
    footer = b"\0\0" + protobuf.varint(len(table)) + protobuf.varint(len(top) - 5)
    (tmp_path / "w.index").write_bytes(table + top + footer.ljust(40, b"\0") + leveldb.MAGIC)
    assert_refused(tmp_path / "w.index", "overlap")
