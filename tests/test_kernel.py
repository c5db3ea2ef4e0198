"""The compiled kernel gives NumPy's bytes, with each set of loops that this processor can run."""

import itertools
import shutil
import zlib

import numpy as np
import pytest

from converters.errors import ConversionError
from converters.tensors import kernel
from converters.tensors.casting import Cast, RoundedResult
from converters.tensors.codes import ByGroup, Nibbles, ScaledCodes, Tiled
from converters.tensors.copying import contiguous
from converters.tensors.dtypes import carrier, numpy_dtype, widened
from converters.tensors.lazy import InMemory
from converters.tensors.low_rank import LowRankSum, Widened

FLOATS = kernel.FLOATS
CASTS = list(itertools.permutations(FLOATS, 2))
# Around the widths of a register, a block, a tile and a step.
SIDES = (2, 7, 8, 17, 31, 64, 129, 255, 257, 513)
GUARD = 0xA5


@pytest.fixture(params=kernel.INSTRUCTION_SETS)
def loops(request, monkeypatch):
    monkeypatch.setattr(kernel, "LOOPS", request.param)
    return request.param


@pytest.fixture(params=[*kernel.INSTRUCTION_SETS, None])
def loops_or_numpy(request, monkeypatch):
    monkeypatch.setattr(kernel, "LOOPS", request.param)


@pytest.fixture
def random():
    return np.random.default_rng(17)


class Placed:
    """A matrix at any alignment, with gaps between its rows, amid bytes that must not change."""

    def __init__(self, shape, dtype, random, values=None):
        kind = np.dtype(dtype)
        start, gap = random.integers(64, 128), random.choice([0, 1, 6, 64])
        stride = shape[1] * kind.itemsize + gap
        self.memory = np.full(start + shape[0] * stride + 64, GUARD, np.uint8)
        self.matrix = np.ndarray(shape, kind, self.memory, start, (stride, kind.itemsize))
        if values is not None:
            self.matrix[...] = values

    def assert_holds(self, expected):
        assert np.array_equal(self.matrix, expected)
        self.matrix[...] = np.full(self.matrix.itemsize, GUARD, np.uint8).view(self.matrix.dtype)
        assert (self.memory == GUARD).all()


def placed(values, random):
    return Placed(values.shape, values.dtype, random, values).matrix


def random_bits(shape, itemsize, random):
    return random.integers(0, 1 << 8 * itemsize, shape, dtype=f"u{itemsize}")


def normal(shape, dtype, random):
    return random.normal(size=shape).astype(np.float32).astype(numpy_dtype(dtype))


def bits(values):
    return values.view(carrier(values.dtype.name))


def rounded(values, dtype):
    with np.errstate(all="ignore"):
        return values.astype(np.float32).astype(numpy_dtype(dtype))


def is_finite(values):
    return np.isfinite(rounded(values, "float32"))


def some_boxes(shape, random):
    yield tuple(slice(0, size) for size in shape)
    for _ in range(8):
        starts = [random.integers(size) for size in shape]
        yield tuple(
            slice(int(start), int(random.integers(start + 1, size + 1)))
            for start, size in zip(starts, shape)
        )


def assert_in_one_pass(tensor, dtype, expected, random):
    for box in some_boxes(tensor.shape, random):
        assert np.array_equal(tensor.read_rounded(box, dtype), bits(rounded(expected[box], dtype)))
        assert np.array_equal(tensor.values(box), expected[box])  # NumPy's way


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no compiler")
def test_it_is_built_where_there_is_a_compiler():
    assert "portable" in kernel.INSTRUCTION_SETS


@pytest.mark.parametrize("itemsize", [1, 2, 4])
def test_transposes(itemsize, loops, random):
    # The last two are large enough to be written past the cache.
    for shape in [*itertools.product(SIDES, SIDES), (1031, 1153), (1024, 2048)]:
        source = placed(random_bits(shape, itemsize, random), random)
        result = Placed(shape[::-1], source.dtype, random)
        assert kernel.transpose(result.matrix, source)
        result.assert_holds(source.T)


@pytest.mark.parametrize("itemsize", [1, 2, 4, 8])
def test_any_order_of_axes_is_made_contiguous(itemsize, loops_or_numpy, random):
    array = random_bits((3, 70, 1, 131), itemsize, random)
    views = [array, array[::-1, ::-1], array[:, :, :, ::2], np.broadcast_to(array, (3, 70, 2, 131))]
    for view, axes in itertools.product(views, itertools.permutations(range(4))):
        result = contiguous(view.transpose(axes))
        assert result.flags.c_contiguous
        assert np.array_equal(result, view.transpose(axes))


@pytest.mark.parametrize(("dtype", "count"), [("bfloat16", 1 << 16), ("float8_e4m3fn", 1 << 8)])
def test_every_value_is_widened_as_ml_dtypes_does(dtype, count):
    every = np.arange(count, dtype=carrier(dtype))
    expected = every.view(numpy_dtype(dtype)).astype(np.float32)
    assert np.array_equal(bits(widened(every, dtype)), bits(expected))


def values_to_cast(dtype):
    """All of a 16-bit type. Of float32, those on and beside each tie of either 16-bit type."""
    if dtype != "float32":
        return np.arange(1 << 16, dtype=np.uint16).view(numpy_dtype(dtype))
    ties = np.arange(1 << 20, dtype=np.uint32) << 12
    return np.concatenate([ties - 1, ties, ties + 1]).view(np.float32)


@pytest.mark.parametrize(("of", "to"), CASTS)
def test_every_finite_value_is_cast_as_numpy_does(of, to, loops):
    values = values_to_cast(of)
    values = values[is_finite(rounded(values, to))]
    # Rows of 7 are too short for a register, and so try the code for a row's end.
    for columns in (values.size, 7):
        source = np.resize(values, (-(-values.size // columns), columns))
        result = np.empty(source.shape, carrier(to))
        assert kernel.cast(result, to, bits(source), of)
        assert np.array_equal(result, bits(rounded(source, to)))


@pytest.mark.parametrize(("of", "to"), CASTS)
def test_each_other_value_is_left_to_numpy(of, to, loops):
    values = values_to_cast(of)
    values = values[~is_finite(rounded(values, to))]
    if of == "float32":
        with np.errstate(invalid="ignore"):
            values = values[np.argsort(np.abs(values))]
        values = np.concatenate([values[:64], values[::499]])
    source, result = np.zeros((1, 11), values.dtype), np.empty((1, 11), carrier(to))
    for number, value in enumerate(bits(values)):
        bits(source)[:] = 0
        bits(source)[0, number % 11] = value
        assert not kernel.cast(result, to, bits(source), of)


@pytest.mark.parametrize(("of", "to"), CASTS)
def test_a_tensor_with_infinities_and_nans_has_the_same_bytes_each_way(of, to, loops_or_numpy):
    values = values_to_cast(of)
    values = values[is_finite(rounded(values, to)) | ~is_finite(values)]
    assert np.array_equal(bits(Cast("w", InMemory(values), to).numpy()), bits(rounded(values, to)))


@pytest.mark.parametrize(
    ("of", "to", "least"),
    [
        ("float32", "float16", 65520),
        ("bfloat16", "float16", 65536),
        ("float32", "bfloat16", 3.4e38),
    ],
)
def test_an_overflow_is_refused_each_way(of, to, least, loops_or_numpy):
    values = np.zeros((300, 300), numpy_dtype(of))
    values[299, 298] = -least
    with pytest.raises(ConversionError, match=f"overflows {to}"):
        Cast("w", InMemory(values), to).numpy()


@pytest.mark.parametrize(("of", "to"), [*CASTS, *zip(FLOATS, FLOATS)])
def test_casts_and_sums_at_any_width_and_alignment(of, to, loops, random):
    for columns in (*SIDES, 1100):
        base, change = normal((3, columns), of, random), normal((3, columns), "float32", random)
        result = Placed(base.shape, carrier(to), random)
        assert kernel.cast(result.matrix, to, placed(bits(base), random), of)
        result.assert_holds(bits(rounded(base, to)))

        arguments = (placed(bits(base), random), of, placed(change, random), 0.3)
        assert kernel.add_scaled(result.matrix, to, *arguments)
        result.assert_holds(bits(rounded(base.astype(np.float32) + change * np.float32(0.3), to)))


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_low_rank_sum(dtype, loops, random):
    base = normal((150, 1100), dtype, random)
    left, right = normal((150, 4), "float32", random), normal((4, 1100), "float32", random)
    tensor = LowRankSum(Widened(InMemory(base)), InMemory(left), InMemory(right), 1.7)
    by_numpy = tensor.numpy()
    assert np.allclose(by_numpy, base.astype(np.float32) + 1.7 * left @ right, atol=1e-5)
    assert_in_one_pass(tensor, dtype, by_numpy, random)


@pytest.mark.parametrize(
    ("itemsize", "order"), [(1, (0, 1)), (1, (1, 0)), (4, range(8)), (4, (0, 4, 1, 5, 2, 6, 3, 7))]
)
@pytest.mark.parametrize("axis", [0, 1])
def test_nibbles(itemsize, order, axis, loops_or_numpy, random):
    for shape in itertools.product((1, 5), (1, 2, 3, 9, 70)):
        words = random_bits(shape, itemsize, random)
        expected = np.stack([words >> 4 * nibble & 15 for nibble in order], axis + 1)
        expected = expected.reshape((-1, shape[1]) if axis == 0 else (shape[0], -1))
        tensor = Nibbles(InMemory(placed(words, random)), axis, expected.shape[axis], order)
        for box in some_boxes(tensor.shape, random):
            assert np.array_equal(tensor.read(box), expected[box])


def spread_over(values, tile, shape):
    for axis, size in enumerate(tile):
        values = values.repeat(size, axis)
    return values[tuple(slice(0, size) for size in shape)].astype(np.float32)


@pytest.mark.parametrize("to", FLOATS)
@pytest.mark.parametrize("codes_dtype", ["float8_e4m3fn", "float8_e5m2", "int8", "uint8"])
@pytest.mark.parametrize("tile", [(1, 128, 128), (1, 1, 7), (1, 1, 1), (2, 5, 2000)])
def test_codes_with_a_scale_for_each_tile(tile, codes_dtype, to, loops, random):
    shape = (2, 131, 1030)
    every_code = np.arange(256, dtype=np.uint8).view(numpy_dtype(codes_dtype))
    codes = random.choice(every_code[is_finite(every_code)], shape)
    counts = [-(-size // side) for size, side in zip(shape, tile)]
    scales = random.uniform(-1, 1, counts).astype(np.float32)
    tensor = ScaledCodes(InMemory(codes), Tiled(InMemory(scales), tile, shape), divisor=127)
    expected = codes.astype(np.float32) * spread_over(scales, tile, shape) / np.float32(127)
    assert_in_one_pass(tensor, to, expected, random)


@pytest.mark.parametrize("to", FLOATS)
@pytest.mark.parametrize("width", [1, 20, 64])
def test_codes_that_stand_for_a_tables_entries(width, to, loops, random):
    shape, tile = (9, 1280), (1, width)
    table, scales = normal(16, "float32", random), normal((9, 1280 // width), "float32", random)
    codes = random.integers(0, 16, shape, np.uint8)
    spread = Tiled(InMemory(scales), tile, shape)
    tensor = ScaledCodes(InMemory(codes), spread, table=InMemory(table))
    assert_in_one_pass(tensor, to, table[codes] * spread_over(scales, tile, shape), random)


@pytest.mark.parametrize("to", FLOATS)
@pytest.mark.parametrize("axis", [0, 1])
def test_codes_with_zeros_in_groups_of_any_order(axis, to, loops, random):
    shape = (70, 600)
    by_group = (5, 600) if axis == 0 else (70, 5)
    groups = random.integers(0, 5, shape[axis], np.int32)
    codes, zeros = (random.integers(0, 16, sizes, np.uint8) for sizes in (shape, by_group))
    scales = normal(by_group, "float16", random)
    tensor = ScaledCodes(
        InMemory(codes),
        ByGroup("w", InMemory(scales), InMemory(groups), axis),
        zeros=ByGroup("w", InMemory(zeros), InMemory(groups), axis),
        shift=1,
    )
    expected = (codes.astype(np.float32) - zeros.take(groups, axis) - 1) * scales.take(groups, axis)
    assert_in_one_pass(tensor, to, expected, random)


def test_a_code_that_is_no_number_stays_one_and_an_overflow_is_refused(loops_or_numpy):
    codes = np.arange(256, dtype=np.uint8).view(numpy_dtype("float8_e4m3fn")).reshape(2, 128)

    def decoded(scale):
        scales = Tiled(InMemory(np.full((1, 1), scale, np.float32)), codes.shape, codes.shape)
        return RoundedResult("w", ScaledCodes(InMemory(codes), scales), "float16").numpy()

    assert np.array_equal(bits(decoded(1)), bits(rounded(codes, "float16")))
    with pytest.raises(ConversionError, match="overflows float16"):
        decoded(1000)


def test_checksums_are_zlibs(loops_or_numpy, random):
    data = memoryview(random.bytes(100_000))
    least = kernel.LEAST_FOLDED
    for length in (0, 1, least - 1, *range(least, least + 130), 99_000):
        start, value = random.integers(64), int(random.integers(1 << 32))
        run = data[start : start + length]
        assert kernel.crc32(run, value) == zlib.crc32(run, value)


def matrix(rows, columns, dtype="u2"):
    return np.zeros((rows, columns), dtype)


def dequantising(**changes):
    arguments = {
        "result": matrix(2, 8),
        "to": 1,
        "codes": matrix(2, 8, "u1"),
        "table": matrix(1, 256, "f4"),
        "zeros": None,
        "scales": (matrix(1, 2, "f4"), matrix(1, 2, "i8"), 4, 0),
        "shift": 0,
        "divisor": 1,
    }
    return ("dequantise", *(arguments | changes).values())


MISFITS = {
    "another shape": ("transpose", matrix(2, 3), matrix(2, 3)),
    "another type": ("transpose", matrix(3, 2), matrix(2, 3, "u4")),
    "eight bytes": ("transpose", matrix(3, 2, "u8"), matrix(2, 3, "u8")),
    "gaps in a row": ("transpose", matrix(3, 2), matrix(2, 6)[:, ::2]),
    "three axes": ("transpose", matrix(3, 2), np.zeros((2, 3, 1), "u2")),
    "read-only": ("transpose", np.broadcast_to(matrix(1, 2), (3, 2)), matrix(2, 3)),
    "an unknown format": ("cast", matrix(2, 2), 3, matrix(2, 2), 1),
    "too narrow a type": ("cast", matrix(2, 2), 0, matrix(2, 2), 1),
    "too small a change": ("add_scaled", matrix(2, 2), 1, matrix(2, 2), 1, matrix(1, 2, "f4"), 1),
    "a ninth nibble": ("pick_nibble", matrix(2, 2, "u1"), matrix(2, 2, "u4"), 8),
    "a nibble past the row": (
        "unpack_along_rows",
        matrix(1, 2, "u1"),
        matrix(1, 1, "u1"),
        matrix(1, 16, "u1") + 2,
    ),
    "a part of a fold": ("fold_crc32", matrix(1, 65, "u1"), 0),
    "a short table": dequantising(table=matrix(1, 16, "f4")),
    "too few scales": dequantising(scales=(matrix(1, 2, "f4"), matrix(1, 2, "i8"), 4, 1)),
    "a row with no scales": dequantising(scales=(matrix(1, 2, "f4"), matrix(1, 2, "i8") + 1, 4, 0)),
    "zeros of no width": dequantising(zeros=(matrix(1, 2, "f4"), matrix(1, 2, "i8"), 0, 0)),
}


@pytest.mark.parametrize("misfit", MISFITS)
def test_arrays_that_do_not_fit_are_refused_before_any_is_touched(misfit, loops):
    assert kernel._kernel.dequantise(loops, *dequantising()[1:])
    name, *arguments = MISFITS[misfit]
    with pytest.raises(ValueError):
        getattr(kernel._kernel, name)(loops, *arguments)
