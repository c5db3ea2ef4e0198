"""Lazy tensors and operations against NumPy, on any part of any shape."""

from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from converters.planning.operations import (
    Concatenate,
    Misfit,
    Permute,
    Reorder,
    Reshape,
    Split,
    Sum,
)
from converters.tensors import dtypes, lazy
from converters.tensors.lazy import InMemory, Stored
from converters.tensors.storage import Memory
from converters.tensors.views import reshaped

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


@pytest.mark.parametrize("shape", [(512, 512), (300, 777), (33, 1030)])
def test_tiled_transpose(shape):
    assert np.array_equal(
        Permute((1, 0)).apply([InMemory(distinct(shape))])[0].numpy(), distinct(shape).T
    )


@pytest.mark.parametrize(
    "operation",
    [
        Permute((1, 0, 2)),
        Reshape(1, (-1,), (2, -1)),
        Split(1, (1, 1)),
        Concatenate(0, (1, 1)),
        Reorder(1, (1, 0)),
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
