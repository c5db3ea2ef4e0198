"""What `automap` knows of layers and of the words that name them: mappings/automap.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from . import extending
from .document import Section

# For each of a layer's parameters, an expression for the length of each axis, such as "4 * h".
ShapePatterns = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    # The shapes of each plain kind's parameters, in PyTorch's order of axes.
    shapes: Mapping[str, ShapePatterns]
    # For a kind that is a plain one under other names or axes, that plain one.
    plain_kinds: Mapping[str, str]
    # The kinds that a class's name stands for, the likeliest first.
    kinds_of_class: Mapping[str, tuple[str, ...]]
    # Words that tell layers apart, the surest first, and the word that each spelling stands for.
    telling_words: tuple[str, ...]
    word_of_spelling: Mapping[str, str]
    # Words that say only what kind of thing a layer is.
    filler: frozenset[str]
    # The last word in the name of a tensor that a model builds for itself.
    constants: frozenset[str]
    # Lists of words, each of which runs from a model's input to its output.
    orders: tuple[tuple[str, ...], ...]

    def plain_kind(self, kind: str) -> str:
        return self.plain_kinds.get(kind, kind)


@cache
def vocabulary() -> Vocabulary:
    top = extending.shipped("automap")
    top.allow("version", "shapes", "like", "classes", "words", "filler", "constants", "orders")
    shapes = top.section("shapes")
    like = top.section("like")
    words = _lists_of_text(top.section("words"))
    return Vocabulary(
        shapes=MappingProxyType({kind: _lists_of_text(shapes.section(kind)) for kind in shapes}),
        plain_kinds=MappingProxyType({kind: like.take(kind, str) for kind in like}),
        kinds_of_class=_lists_of_text(top.section("classes")),
        telling_words=tuple(words),
        word_of_spelling=_by_spelling(words),
        filler=frozenset(top.several("filler", str)),
        constants=frozenset(top.several("constants", str)),
        orders=tuple(_lists_of_text(top.section("orders")).values()),
    )


def _lists_of_text(section: Section) -> Mapping[str, tuple[str, ...]]:
    return MappingProxyType({key: tuple(section.several(key, str)) for key in section})


def _by_spelling(words: Mapping[str, tuple[str, ...]]) -> Mapping[str, str]:
    word_of_spelling = {}
    for word, other_spellings in words.items():
        for spelling in (word, *other_spellings):
            word_of_spelling[spelling] = word
    return MappingProxyType(word_of_spelling)
