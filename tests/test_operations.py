"""Lazy tensors and operations against NumPy, on any part of any shape."""

from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from converters.planning.axis_operations import Permute, Reshape
from converters.planning.join_operations import (
    Concatenate,
    Deinterleave,
    Interleave,
    Reorder,
    Split,
    Stack,
    Unstack,
)
from converters.planning.operations import Misfit
from converters.planning.sum_operations import Sum
from converters.tensors import boxes, dtypes, invented, lazy
from converters.tensors.lazy import InMemory, Stored
from converters.tensors.reshaping import reshaped
from converters.tensors.storage import Memory

shapes = st.lists(st.integers(1, 4), min_size=1, max_size=4).map(tuple)


def distinct(shape):
    return np.arange(np.prod(shape, dtype=int), dtype=np.int32).reshape(shape)


def assert_reads_as(tensor, expected, data):
    assert np.array_equal(tensor.numpy(), expected)
    starts = [data.draw(st.integers(0, size - 1)) for size in expected.shape]
    box = tuple(
        slice(start, data.draw(st.integers(start + 1, size)))
        for start, size in zip(starts, expected.shape)
    )
    assert np.array_equal(tensor.values(box), expected[box])


@st.composite
def operations(draw):
    """An operation, its inputs, and what NumPy makes of them."""
    shape = draw(shapes)
    axis = draw(st.integers(0, len(shape) - 1))
    counts = draw(st.lists(st.integers(1, 3), min_size=2, max_size=3))

    def stretched(factor):
        return distinct((*shape[:axis], shape[axis] * factor, *shape[axis + 1 :]))

    kind = draw(st.sampled_from(["permute", "reshape", "split", "concatenate", "reorder"]))
    if kind == "permute":
        axes = tuple(draw(st.permutations(range(len(shape)))))
        return Permute(axes), [distinct(shape)], [distinct(shape).transpose(axes)]
    if kind == "reshape":
        whole = stretched(counts[0])
        return (
            Reshape(axis, (-1,), (counts[0], -1)),
            [whole],
            [whole.reshape(*shape[:axis], counts[0], *shape[axis:])],
        )
    if kind == "reorder":
        order = tuple(draw(st.permutations(range(3))))
        blocks = np.split(stretched(3), 3, axis)
        return (
            Reorder(axis, order),
            [stretched(3)],
            [np.concatenate([blocks[index] for index in order], axis)],
        )
    whole = stretched(sum(counts))
    parts = np.split(whole, np.cumsum(counts[:-1]) * shape[axis], axis)
    if kind == "split":
        return Split(axis, tuple(counts)), [whole], parts
    return Concatenate(axis, tuple(counts)), parts, [whole]


@given(operations(), st.data())
def test_each_operation_and_its_inverse(case, data):
    operation, inputs, expected = case
    results = operation.apply([InMemory(array) for array in inputs])
    for result, array in zip(results, expected, strict=True):
        assert_reads_as(result, array, data)
    for result, array in zip(operation.inverse().apply(results), inputs, strict=True):
        assert_reads_as(result, array, data)


def in_any_order_of_axes(array, data):
    axes = data.draw(st.permutations(range(array.ndim)))
    return InMemory(array.transpose(axes).copy().transpose(np.argsort(axes)))


@given(shapes, st.integers(1, 5), st.lists(st.integers(1, 3), min_size=1, max_size=3), st.data())
def test_interleaving_and_its_inverse(shape, groups, ratio, data):
    axis = data.draw(st.integers(0, len(shape) - 1))
    lengths = [shape[axis] * groups * share for share in ratio]
    joined = distinct((*shape[:axis], sum(lengths), *shape[axis + 1 :]))
    parts = np.split(joined, np.cumsum(lengths[:-1], dtype=int), axis)
    by_group = zip(*(np.split(part, groups, axis) for part in parts))
    whole = np.concatenate([piece for group in by_group for piece in group], axis)
    operation = Interleave(axis, groups, tuple(ratio))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lazy, "STEP_BYTES", data.draw(st.sampled_from([4, 200, 1 << 20])))
        (result,) = operation.apply([in_any_order_of_axes(part, data) for part in parts])
        assert_reads_as(result, whole, data)
        back = operation.inverse().apply([in_any_order_of_axes(whole, data)])
        for result, part in zip(back, parts, strict=True):
            assert_reads_as(result, part, data)


@given(st.just(()) | shapes, st.integers(1, 4), st.integers(1, 2), st.data())
def test_stacking_and_its_inverse(shape, count, stacks, data):
    wholes = list(distinct((stacks, count, *shape)))
    members = [whole[index, ...] for whole in wholes for index in range(count)]
    results = Stack(count).apply([InMemory(member) for member in members])
    for result, whole in zip(results, wholes, strict=True):
        assert_reads_as(result, whole, data)
    apart = Stack(count).inverse().apply([InMemory(whole) for whole in wholes])
    for result, member in zip(apart, members, strict=True):
        assert_reads_as(result, member, data)
    order = data.draw(st.permutations(range(count)))
    (again,) = Stack(count).apply([apart[index] for index in order])
    assert_reads_as(again, wholes[0][order], data)


class Watched(invented.Filled):
    """Notes the size of each part that is read."""

    def __init__(self, shape, sizes):
        super().__init__("int8", shape, 0)
        self.sizes = sizes

    def read(self, box):
        self.sizes.append(np.prod(boxes.extent(box)))
        return super().read(box)


@pytest.mark.parametrize(
    ("operation", "given_shapes"),
    [
        (Stack(16), [(64, 32)] * 16),
        (Unstack(16), [(16, 64, 32)]),
        (Interleave(0, 2, (30, 1, 1)), [(960, 32), (32, 32), (32, 32)]),
        (Deinterleave(0, 2, (30, 1, 1)), [(1024, 32)]),
        (Deinterleave(0, 256, (3, 1)), [(1024, 32)]),
    ],
    ids=str,
)
def test_no_more_than_a_chunk_is_read_at_once(operation, given_shapes, monkeypatch):
    monkeypatch.setattr(lazy, "CHUNK_BYTES", 1000)
    monkeypatch.setattr(lazy, "STEP_BYTES", 1000)
    sizes = []
    results = operation.apply([Watched(shape, sizes) for shape in given_shapes])
    assert sum(len(chunk) for result in results for chunk in result.chunks()) == 1 << 15
    assert max(sizes) <= 1000


@given(shapes, st.data())
def test_a_range_runs_along_the_last_axis(shape, data):
    expected = np.zeros(shape, np.int16) + np.arange(shape[-1], dtype=np.int16)
    assert_reads_as(invented.filled("int16", shape, "range"), expected, data)
    assert invented.is_range(InMemory(expected.astype(np.float32)))
    expected.flat[data.draw(st.integers(0, expected.size - 1))] += 1
    assert not invented.is_range(InMemory(expected))


@given(shapes)
def test_a_sum_comes_back_as_the_sum_and_zeros(shape):
    (total,) = Sum(2).apply([InMemory(distinct(shape)), InMemory(distinct(shape) * 10)])
    first, second = Sum(2).inverse().apply([total])
    assert np.array_equal(first.numpy(), distinct(shape) * 11)
    assert np.array_equal(second.numpy(), np.zeros(shape))


@given(shapes, st.data())
def test_any_reshape(shape, data):
    other = tuple(data.draw(st.permutations([*shape, 1])))
    assert_reads_as(
        reshaped(InMemory(distinct(shape[::-1]).T), other),
        distinct(shape[::-1]).T.reshape(other),
        data,
    )


@given(shapes, st.data())
def test_any_strides_through_small_windows(shape, data):
    strides = [data.draw(st.integers(0, 30)) for _ in shape]
    base = distinct((400,))
    expected = np.lib.stride_tricks.as_strided(base[7:], shape, [4 * stride for stride in strides])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lazy, "SPAN_BYTES", 40)
        patch.setattr(lazy, "CHUNK_BYTES", 20)
        stored = Stored(Memory(None, base.tobytes()), "int32", shape, 7, strides)
        assert_reads_as(stored, expected, data)
        chunks = [bytes(chunk) for chunk in stored.chunks()]
    assert b"".join(chunks) == expected.tobytes()
    assert max(map(len, chunks)) <= 20


@pytest.mark.parametrize("shape", [(512, 512), (300, 777), (33, 1030), (3, 1, 300, 40)])
def test_tiled_transpose(shape):
    *outer, rows, columns = range(len(shape))
    (result,) = Permute((*outer, columns, rows)).apply([InMemory(distinct(shape))])
    assert np.array_equal(result.numpy(), distinct(shape).swapaxes(-1, -2))


@pytest.mark.parametrize(
    "operation",
    [
        Permute((1, 0, 2)),
        Reshape(1, (-1,), (2, -1)),
        Split(1, (1, 1)),
        Concatenate(0, (1, 1)),
        Reorder(1, (1, 0)),
        Interleave(0, 1, (1, 1)),
        Interleave(1, 2, (1,)),
        Deinterleave(1, 3, (1, 1)),
        Deinterleave(2, 1, (1, 1)),
        Stack(2),
        Unstack(3),
    ],
)
def test_a_shape_that_does_not_fit_is_a_misfit(operation):
    with pytest.raises(Misfit, match=r"\[2, 3\]"):
        operation.apply([InMemory(distinct((2, 3)))])


@given(
    st.integers(0x3F00, 0x4100),
    st.sampled_from([-(2.0**-40), 0.0, 2.0**-40]),
    st.sampled_from([1, -1]),
)
def test_bfloat16_is_rounded_once_to_nearest_even(bits, nudge, sign):
    below, above = np.array([bits, bits + 1], np.uint16).view(ml_dtypes.bfloat16).astype(np.float64)
    value = (below + above) / 2 + nudge
    nearest = min(
        (below, above) if bits % 2 == 0 else (above, below),
        key=lambda end: abs(Fraction(end) - Fraction(value)),
    )
    assert float(dtypes.cast(np.array([sign * value]), "bfloat16")[0]) == sign * nearest
