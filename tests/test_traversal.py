"""Writing large tensors by tiles, from many threads, with each byte of the source read once."""

import itertools
import os
import threading
import zlib
from pathlib import Path

import crc32c
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from converters.engine import budget, cores, fill, traversal
from converters.engine.fill import ThreadedFiller
from converters.errors import ConversionError
from converters.formats import inflating
from converters.formats.base import Slot
from converters.formats.inflating import Inflated
from converters.tensors import boxes, checksums, lazy
from converters.tensors.casting import Cast
from converters.tensors.checksums import Checked, PartialSums
from converters.tensors.lazy import InMemory, Stored, same_bits
from converters.tensors.reshaping import elements_between
from converters.tensors.storage import Access, Memory
from converters.tensors.views import permuted

shapes = st.lists(st.integers(1, 9), min_size=1, max_size=4).map(tuple)


class Counted(Memory):
    """It notes how often each byte is read."""

    def __init__(self, data, access=Access.RANDOM):
        super().__init__(Path("source"), data)
        self.access = access
        self.reads = np.zeros(len(data), int)
        self.offsets = []
        self._lock = threading.Lock()

    def read(self, offset, length):
        self._note(offset, length)
        return super().read(offset, length)

    def _read_into(self, offset, buffer):
        self._note(offset, len(buffer))
        super()._read_into(offset, buffer)

    def _note(self, offset, length):
        with self._lock:
            self.reads[offset : offset + length] += 1
            self.offsets.append(offset)


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    """So that a matrix of a megabyte is as many bands and pieces as one of a gigabyte."""
    monkeypatch.setattr(budget, "BANDS_BYTES", 1 << 18)
    monkeypatch.setattr(lazy, "PIECE", 1 << 13)
    monkeypatch.setattr(lazy, "CHUNK_BYTES", 1 << 17)
    monkeypatch.setattr(lazy, "SPAN_BYTES", 1 << 13)
    monkeypatch.setattr(lazy, "LONG_RUN_BYTES", 64)
    monkeypatch.setattr(checksums, "STRETCH_BYTES", 1 << 16)
    monkeypatch.setattr(fill, "SMALL_BYTES", 1 << 10)
    monkeypatch.setattr(traversal, "SHORTEST_WRITE_BYTES", dict.fromkeys(Access, 64))


@pytest.fixture(params=[1, 2, 16])
def threads(request, monkeypatch):
    monkeypatch.setattr(cores, "available", lambda: request.param)


def distinct(shape):
    return np.arange(np.prod(shape), dtype=np.float32).reshape(shape)


def written(tensors, folder, checksum=None, advance=lambda count: None):
    path = folder / "output"
    offsets = [0, *itertools.accumulate(tensor.nbytes for tensor in tensors)]
    path.write_bytes(bytes(offsets[-1]))
    slots = [Slot(path, offset, tensor) for offset, tensor in zip(offsets, tensors)]
    sums = ThreadedFiller(advance).fill(slots, checksum)
    return path.read_bytes(), sums


def deflated(data):
    packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    return packer.compress(data) + packer.flush()


@pytest.mark.parametrize("access", Access)
@pytest.mark.parametrize(
    ("shape", "axes"),
    [
        ((701, 403), (0, 1)),
        ((701, 403), (1, 0)),
        ((3001, 97), (1, 0)),
        ((5, 211, 199), (0, 2, 1)),
        ((61, 67, 3, 3), (2, 3, 1, 0)),
    ],
)
def test_each_byte_is_read_once(shape, axes, access, threads, tmp_path):
    values = distinct(shape)
    source = Counted(values.tobytes(), access)
    data, _ = written([permuted(Stored(source, "float32", shape), axes)], tmp_path)
    assert data == values.transpose(axes).tobytes()
    assert (source.reads == 1).all()
    if access == Access.IN_ORDER:
        assert source.offsets == sorted(source.offsets)


def test_threads_share_one_tensor(monkeypatch, tmp_path):
    monkeypatch.setattr(cores, "available", lambda: 4)
    all_are_reading = threading.Barrier(4, timeout=30)
    readers = set()

    class Waiting(Counted):
        def _note(self, offset, length):
            if threading.get_ident() not in readers:
                readers.add(threading.get_ident())
                all_are_reading.wait()

    values = distinct((500, 400))
    matrix = Stored(Waiting(values.tobytes()), "float32", values.shape)
    assert written([permuted(matrix, (1, 0))], tmp_path)[0] == values.T.tobytes()
    assert len(readers) == 4


def test_threads_share_the_check_of_one_storage(monkeypatch, tmp_path):
    monkeypatch.setattr(cores, "available", lambda: 4)
    all_are_summing = threading.Barrier(4, timeout=30)
    summers = set()

    def waiting_crc32(data, value):
        if threading.get_ident() not in summers:
            summers.add(threading.get_ident())
            all_are_summing.wait()
        return zlib.crc32(data, value)

    values = distinct((500, 401))
    source = Counted(values.tobytes())
    checked = Checked(source, waiting_crc32, zlib.crc32(values), "w")
    assert written([Stored(checked, "float32", values.shape)], tmp_path)[0] == values.tobytes()
    assert len(summers) == 4
    assert (source.reads == 2).all()


@pytest.mark.parametrize("access", Access)
@pytest.mark.parametrize("place", [0, 65535, 65536, 400_000, -1])
def test_one_wrong_byte_fails_a_shared_check(access, place, threads, tmp_path):
    values = distinct((500, 401))
    data = bytearray(values.tobytes())
    data[place] ^= 1
    checked = Checked(Counted(bytes(data), access), zlib.crc32, zlib.crc32(values), "w")
    with pytest.raises(ConversionError, match="the checksum of w does not match"):
        written([Stored(checked, "float32", values.shape)], tmp_path)
    assert not any((tmp_path / "output").read_bytes())


@pytest.mark.parametrize("checksum", [zlib.crc32, crc32c.crc32c])
def test_checksums_and_progress_of_tensors_of_all_sizes(checksum, threads, tmp_path):
    arrays = [
        distinct(shape) for shape in [(3, 2), (700, 301), (0, 4), (90, 80), (1, 1), (9, 9999)]
    ]
    tensors = [permuted(InMemory(array), (1, 0)) for array in arrays]
    steps = []
    data, sums = written(tensors, tmp_path, checksum, steps.append)
    assert data == b"".join(array.T.tobytes() for array in arrays)
    assert sums == [checksum(array.T.tobytes()) for array in arrays]
    assert sum(steps) == len(data)


@given(st.lists(st.binary(min_size=1, max_size=300), max_size=6), st.randoms())
def test_parts_are_summed_in_any_order(parts, random):
    placed = list(zip([0, *itertools.accumulate(map(len, parts))], parts))
    random.shuffle(placed)
    sums = PartialSums(zlib.crc32)
    for offset, part in placed:
        sums.add(offset, memoryview(part))
    assert sums.total() == zlib.crc32(b"".join(parts))


@pytest.mark.parametrize("access", Access)
def test_an_error_stops_the_threads_that_wait_for_memory(access, threads, tmp_path):
    values = np.ones((900, 500), np.float32)
    values[200, 7] = 1e6
    source = Counted(values.tobytes(), access)
    tensor = permuted(Cast("w", Stored(source, "float32", values.shape), "float16"), (1, 0))
    before = threading.active_count()
    with pytest.raises(ConversionError, match="w holds 1e\\+06"):
        written([tensor] * 3, tmp_path)
    assert threading.active_count() == before


@given(shapes, st.data())
def test_tiles_cover_a_box_once(shape, data):
    axes = tuple(data.draw(st.permutations(range(len(shape)))))
    most, shortest_run = data.draw(st.integers(1, 200)), data.draw(st.integers(1, 30))
    covered, values = np.zeros(shape, int), distinct(shape)
    for tile in boxes.tiles(boxes.whole_box(shape), axes, most, shortest_run):
        covered[tile] += 1
        assert covered[tile].size <= most
        starts, length = boxes.runs_of(shape, tile)
        runs = [values.reshape(-1)[start : start + length] for start in starts]
        assert np.array_equal(np.concatenate(runs), values[tile].reshape(-1))
    assert (covered == 1).all()


@given(shapes, st.data())
def test_any_stretch_of_a_transposed_tensor(shape, data):
    values = distinct(shape)
    start = data.draw(st.integers(0, values.size - 1))
    stop = data.draw(st.integers(start + 1, values.size))
    tensor = permuted(InMemory(values), range(len(shape))[::-1])
    stretch, expected = elements_between(tensor, start, stop), values.T.tobytes()
    assert b"".join(stretch.chunks()) == expected[4 * start : 4 * stop]
    parts = (chunk for segment in stretch.segments() for chunk in segment.chunks())
    assert b"".join(parts) == expected[4 * start : 4 * stop]


def test_tensors_that_lie_differently_are_compared_by_their_values():
    values = distinct((701, 403))
    transposed = permuted(Stored(Counted(values.tobytes()), "float32", values.shape), (1, 0))
    copy = values.T.copy()
    assert same_bits(transposed, InMemory(copy))
    copy[-1, -2] += 1
    assert not same_bits(InMemory(copy), transposed)


def test_a_compressed_member_is_read_at_any_place_without_starting_over(monkeypatch):
    monkeypatch.setattr(inflating, "BLOCK", 1 << 12)
    monkeypatch.setattr(inflating, "PACKED_BYTES", 1 << 10)
    random = np.random.default_rng(17)
    data = random.normal(size=1 << 18).astype(np.float32).tobytes()
    packed = Counted(deflated(data))
    member = Inflated(packed, len(data))
    assert member.read(0, len(data)) == data
    for offset in random.integers(len(data) - 5000, size=50):
        packed.reads[:] = 0
        assert member.read(offset, 5000) == data[offset : offset + 5000]
        assert packed.reads.sum() < packed.size / 16


@pytest.mark.parametrize(
    ("quota", "count"),
    [(None, 8), ("max 100000\n", 8), ("250000 100000\n", 3), ("50000 100000\n", 1), ("9 1\n", 8)],
)
def test_cores_are_those_that_the_process_may_have(quota, count, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: set(range(8)), raising=False)
    monkeypatch.setattr(cores, "QUOTA", tmp_path / "cpu.max")
    if quota:
        cores.QUOTA.write_text(quota)
    assert cores.available() == count
