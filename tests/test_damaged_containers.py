"""HDF5 files and zip archives that disagree with themselves, or that break HDF5's parser."""

import shutil
import struct
import zipfile

import fuzz_processes
import h5py
import numpy as np
import pytest
import samples
from fuzz_processes import SAVED
from models import bits, described_arrays

from converters import ConversionError, formats, limits, open_checkpoint
from converters.formats import hdf5_server


@pytest.fixture(autouse=True)
def short_hangs(monkeypatch):
    monkeypatch.setattr(limits, "HDF5_STEP_SECONDS", 0.5)


def assert_refused(path, cause):
    with pytest.raises(ConversionError, match=cause):
        formats.read(path)


@pytest.mark.parametrize(
    ("name", "at", "mask"),
    [
        pytest.param("keras2.h5", 14481, 255, id="HDF5 crashes"),
        pytest.param("keras2.h5", 15608, 128, id="HDF5 loses a tensor"),
        pytest.param("keras2.h5", 2472, 255, id="HDF5 hangs"),
        pytest.param("model.keras", 8182, 255, id="HDF5 hangs in an archive"),
        pytest.param("dtypes.npz", 3714, 255, id="a tensor is renamed"),
    ],
)
def test_one_changed_byte_is_refused(name, at, mask, tmp_path, cli):
    path = samples.with_flipped_bits(SAVED / name, tmp_path, at, mask)
    status, output, message = cli(path, tmp_path / "out.safetensors", "--raw")
    assert (status, output) == (2, "")
    assert "damaged" in message.replace(str(path), "")
    assert list(tmp_path.iterdir()) == [path]
    assert cli("inspect", SAVED / name)[0] == 0


def test_hdf5_gets_no_byte_of_an_archive_that_fails_its_checksum(tmp_path, monkeypatch):
    path = samples.with_flipped_bits(SAVED / "model.keras", tmp_path, 8182, 255)
    sent = []
    send = hdf5_server.send

    def recording(stream, fields, data):
        sent.extend(data)
        send(stream, fields, data)

    monkeypatch.setattr(hdf5_server, "send", recording)
    assert_refused(path, "checksum of 'model.weights.h5'")
    assert not sent
    formats.read(SAVED / "model.keras")
    assert sent


@pytest.fixture(params=["torch", "npz", "keras"])
def archive(request, tmp_path):
    if request.param == "keras":
        return shutil.copyfile(SAVED / "model.keras", tmp_path / "model.keras")
    return samples.write(tmp_path, samples.small(), request.param)


def test_both_copies_of_every_members_name_are_compared(archive):
    sound = archive.read_bytes()
    with zipfile.ZipFile(archive) as opened:
        members = opened.infolist()
    for member in members:
        name = member.filename.encode()
        for at in (sound.index(name, member.header_offset), sound.rindex(name)):
            archive.write_bytes(sound[:at] + b"X" + sound[at + 1 :])
            assert_refused(archive, "named both")


def test_a_member_that_the_directory_swallows_is_missed(archive):
    data = bytearray(archive.read_bytes())
    last = data.rindex(b"PK\x01\x02")
    comment_length = data.rindex(b"PK\x01\x02", 0, last) + 32
    data[comment_length] = 255
    archive.write_bytes(data)
    assert_refused(archive, r"counts \d members, but lists")


def test_only_torch_may_go_without_checksums(tmp_path):
    path = samples.write(tmp_path, samples.small(), "npz")
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 16, 0)
    path.write_bytes(data)
    assert_refused(path, "checksum")


@pytest.mark.parametrize("size", [3, 3000])
def test_an_array_that_damage_turns_into_text_is_not_passed_over(size, tmp_path):
    np.savez(tmp_path / "w.npz", a=np.ones(size, "float32"), b=np.ones(2))
    (tmp_path / "w.npz").write_bytes((tmp_path / "w.npz").read_bytes().replace(b"<f4", b"<U4"))
    assert_refused(tmp_path / "w.npz", "checksum")


def _drop_a_dataset(file):
    del file["fc1/fc1/bias:0"]


def _rename_a_dataset(file):
    file.move("fc1/fc1/bias:0", "fc1/fc1/bjas:0")


def _drop_a_layer(file):
    del file["fc1"]


def _unlist_a_weight(file):
    file["fc1"].attrs["weight_names"] = file["fc1"].attrs["weight_names"][:1]


def _unlist_a_layer(file):
    file.attrs["layer_names"] = [name for name in file.attrs["layer_names"] if name != "fc1"]


def _drop_the_list_of_layers(file):
    del file.attrs["layer_names"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (_drop_a_dataset, "lists 'fc1/fc1/bias:0', but does not hold it"),
        (_rename_a_dataset, "lists 'fc1/fc1/bias:0', but does not hold it"),
        (_drop_a_layer, "lists 'fc1', but does not hold it"),
        (_unlist_a_weight, "holds 'fc1/fc1/bias:0', which its lists"),
        (_unlist_a_layer, "holds 'fc1', which its lists"),
        (_drop_the_list_of_layers, "which its lists"),
    ],
)
def test_keras_2s_lists_must_agree_with_its_datasets(change, cause, tmp_path):
    path = shutil.copyfile(SAVED / "keras2.h5", tmp_path / "w.h5")
    with h5py.File(path, "r+") as file:
        change(file)
    assert_refused(path, cause)


def test_keras_2s_lists_may_be_in_pieces_and_name_layers_with_slashes(tmp_path):
    with h5py.File(tmp_path / "w.h5", "w") as file:
        file.attrs["layer_names0"] = np.array([b"conv1/conv"])
        file.attrs["layer_names1"] = np.array([b"conv1/bn", b"pool"])
        file.create_group("pool").attrs["weight_names"] = []
        for group in ("conv1/conv", "conv1/bn", "top_level_model_weights"):
            file[f"{group}/w:0"] = np.ones(2)
            file[group].attrs["weight_names"] = ["w:0"]
        file["added_by_a_script"] = np.ones(2)
    assert list(open_checkpoint(tmp_path / "w.h5")) == [
        "conv1/conv/w:0",
        "conv1/bn/w:0",
        "added_by_a_script",
        "top_level_model_weights/w:0",
    ]


@pytest.mark.parametrize("signature", [b"SNOD", b"TREE"])
def test_a_group_whose_count_is_lowered_loses_nothing_in_silence(signature, tmp_path):
    path = samples.write(tmp_path, {f"vars/{n}": np.ones(2) for n in range(3)}, "keras3")
    data = bytearray(path.read_bytes())
    data[data.rindex(signature) + 6] -= 1
    path.write_bytes(data)
    assert_refused(path, "lists 4 groups and datasets, but [13] can be reached")


@pytest.mark.parametrize("libver", ["earliest", "latest"])
def test_a_file_that_was_edited_is_sound(libver, tmp_path):
    arrays = {f"layers/{number}/w": np.full(2, number) for number in range(400)}
    with h5py.File(tmp_path / "w.h5", "w", libver=libver) as file:
        file.update(arrays)
    with h5py.File(tmp_path / "w.h5", "r+", libver=libver) as file:
        for number in [*range(0, 100, 3), *range(100, 399)]:
            del file[f"layers/{number}"], arrays[f"layers/{number}/w"]
        file.move("layers/1", "moved")
        arrays["moved/w"] = arrays.pop("layers/1/w")
        file["tied"] = file["moved/w"]
        arrays["tied"] = arrays["moved/w"]
    assert bits(tmp_path / "w.h5") == described_arrays(arrays)


def test_a_dataset_whose_address_lands_in_another_is_refused(tmp_path):
    path = samples.write(tmp_path, {"a": np.ones(9), "b": np.zeros(9)}, "keras3")
    with h5py.File(path) as file:
        offset = file["b"].id.get_offset()
    layout = struct.pack("<QQ", offset, 72)
    path.write_bytes(path.read_bytes().replace(layout, struct.pack("<QQ", offset - 8, 72)))
    assert_refused(path, "overlaps")


def test_missing_chunks_are_not_read_as_zeros(tmp_path):
    with h5py.File(tmp_path / "w.h5", "w") as file:
        file.create_dataset("w", (10,), "f4", chunks=(4,))[:8] = 1
    assert_refused(tmp_path / "w.h5", "its data is missing")


def test_a_damaged_chunk_is_refused_when_it_is_read(tmp_path):
    with h5py.File(tmp_path / "w.h5", "w") as file:
        dataset = file.create_dataset("w", data=np.arange(900), chunks=(900,), compression="gzip")
        at = dataset.id.get_chunk_info(0).byte_offset + 99
    opened = open_checkpoint(samples.with_flipped_bits(tmp_path / "w.h5", tmp_path, at, 255))
    with pytest.raises(ConversionError, match="HDF5 file is truncated or damaged"):
        opened["w"]


def test_a_torch_storage_must_have_its_stated_length(tmp_path):
    path = samples.write(tmp_path, {"w": np.ones(7)}, "torch")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(tmp_path / "new.pt", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"cpuJ\x07", b"cpuJ\x08"))
    assert_refused(tmp_path / "new.pt", "shorter than it is said to be")


@pytest.mark.slow
@pytest.mark.parametrize("name", fuzz_processes.FILES)
def test_mutations_as_whole_processes(name, tmp_path):
    outcomes = fuzz_processes.run(name, 8, tmp_path)
    assert outcomes[fuzz_processes.REFUSED] > 0
    assert outcomes.keys() <= set(fuzz_processes.NO_FAULTS), outcomes


def test_the_fuzzer_excuses_only_what_cannot_be_seen():
    def judged(file_name, damaged, **hashes):
        def listed(hashes):
            return [
                {"name": name, "dtype": "int8", "shape": [], "sha256": digest}
                for name, digest in hashes.items()
            ]

        expected = listed({"ab": "1", "c": "2"})
        return fuzz_processes.judge(file_name, b"..ab\0", damaged, expected, listed(hashes))

    assert judged("w.weights.h5", b"..xb\0", xb="1", c="2") == fuzz_processes.UNSEEN_NAME
    assert judged("w.h5", b"x.ab\0", ab="3", c="2") == fuzz_processes.UNSEEN_VALUES
    faults = [
        judged("w.weights.h5", b"x.ab\0", xb="1", c="2"),
        judged("w.weights.h5", b"..xb\0", c="2"),
        judged("w.h5", b"..xb\0", xb="1", c="2"),
        judged("w.npz", b"x.ab\0", ab="3", c="2"),
    ]
    assert not set(faults) & set(fuzz_processes.NO_FAULTS)
