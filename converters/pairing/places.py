"""Where a layer lies in its model, as its name shows: within which blocks, and in what role."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

# What Keras calls a layer that was given no name. The count rises as the class's layers are made.
AUTOMATIC_NAME = re.compile(
    r"(?P<class>dense|embedding|(?:depthwise_|separable_)?conv[123]d(?:_transpose)?"
    r"|[a-z]+_normalization|p_re_lu)(?:_(?P<count>\d+))?"
)
# As in conv1 or bn_2.
STEM_AND_NUMBER = re.compile(r"[A-Za-z_]+?(\d+)")
# As in block5b, and not as in conv2d.
COUNTING_LETTER = re.compile(r"(?<=\d)(?<![Cc]onv\d)[a-z]$")
# Stands for the block that holds all the layers with one number, such as conv1 and bn1.
SAME_NUMBER = "#"

Segments = tuple[str, ...]


class LayerPlace(NamedTuple):
    segments: Segments
    # Whether the last segment is Keras's count of a class, which nobody chose.
    is_counted: bool = False

    def inner(self, segment: str) -> "LayerPlace":
        return LayerPlace((*self.segments, segment))

    def blocks(self) -> Iterator[Segments]:
        """Each set of layers that the name may put this one in."""
        segments = self.segments
        for length in range(1, len(segments) + 1):
            yield segments[:length]
        if segments and not self.is_counted:
            *parent, last = segments
            if "_" in last:  # as `stem_bn` belongs with `stem` or `stem_conv`
                yield (*parent, last.rpartition("_")[0])
            if numbered := STEM_AND_NUMBER.fullmatch(last):
                yield (*parent, SAME_NUMBER + numbered[1])

    def roles(self) -> Iterator[Segments]:
        """The ends of the name, which the like layers of other blocks share."""
        if not self.is_counted:
            for start in range(1, len(self.segments)):
                yield self.segments[start:]


def dotted_place(path: str) -> LayerPlace:
    return LayerPlace(tuple(filter(None, re.split(r"[./]", path))))


def keras_3_place(path: str, given_name: str) -> LayerPlace:
    """A member of a list is stored under its class and a count, and its given name says more."""
    *outer, last = path.split("/")
    segments = [segment for segment in outer if segment != "layers"]
    if outer[-1:] != ["layers"]:
        return LayerPlace((*segments, last))
    if not given_name or without_numbers(given_name) == without_numbers(last):
        return LayerPlace((*segments, last), is_counted=True)
    return LayerPlace((*segments, *re.split(r"[_/.]", given_name)))


def keras_2_place(path: str) -> LayerPlace:
    """A path starts with the layer's name, and then mostly repeats it."""
    parts = path.split("/")
    for length in range(1, len(parts) // 2 + 1):
        if parts[:length] == parts[length : 2 * length]:
            parts = parts[length:]
            break
    if AUTOMATIC_NAME.fullmatch(parts[-1]):
        return LayerPlace(tuple(parts), is_counted=True)
    return LayerPlace((*parts[:-1], *parts[-1].split("_")))


@cache
def without_numbers(segment: str) -> str:
    return re.sub(r"_?\d+", "", COUNTING_LETTER.sub("", segment))


def outline(segments: Segments) -> Segments:
    """The same for all the repeats of a block."""
    return tuple(map(without_numbers, segments))


def shared_length(first: Segments, second: Segments) -> int:
    for length, (ours, theirs) in enumerate(zip(first, second)):
        if ours != theirs:
            return length
    return min(len(first), len(second))
