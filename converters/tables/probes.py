"""What `verify` needs of a family: the inputs to feed, and the blocks at which to compare."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from ..errors import ConversionError
from .document import Section
from .expressions import Expression, Scope
from .layer_tree import REPETITION_KEYS, Repetition, compile_repetition
from .names import KnownNames
from .templates import Template

InputKind = Literal["tokens", "mask", "segments", "image", "audio"]
# The keys that each kind must have, and those that it may.
INPUT_KEYS = {
    "tokens": (("below",), ("longest", "length", "last")),
    "mask": (("of",), ()),
    "segments": (("of", "below"), ()),
    "image": (("shape",), ()),
    "audio": (("shape",), ()),
}


class ModelInput(NamedTuple):
    name: str  # as transformers has it
    kind: InputKind
    below: int  # every id is less than this; 0 for a kind that holds none
    longest: int | None
    shape: tuple[int, ...]  # of one image or recording
    of: str  # the tokens that a mask or segments go with
    length: int | None = None  # of every row, for a model that takes only one
    last: int | None = None  # the id that ends a row, for a model that looks for it


class InputEntry(NamedTuple):
    name: str
    kind: InputKind
    below: Expression
    longest: Expression
    length: Expression
    last: Expression
    shape: Expression
    of: str
    when: Expression

    def under(self, scope: Scope) -> ModelInput:
        below, longest = self.below.value(scope), self.longest.value(scope)
        shape = tuple(self.shape.value(scope))
        length, last = self.length.value(scope), self.last.value(scope)
        sizes = [size for size in (below, longest, length, *shape) if size is not None]
        if not all(type(size) is int and size > 0 for size in sizes):
            raise ConversionError(f"{self.when.place}: the sizes of {self.name} come to {sizes}.")
        if last is not None and last not in range(below):
            raise ConversionError(f"{self.when.place}: the last id of {self.name} is {last!r}.")
        return ModelInput(
            self.name, self.kind, below or 0, length or longest, shape, self.of, length, last
        )


class Block(NamedTuple):
    """A stretch of the network whose result two implementations can be compared on."""

    name: str
    owns: tuple[str, ...]  # prefixes of its layers' names
    module: str  # prefix of the layers that make up the module at which it is seen
    at_input: bool


class BlockEntry(NamedTuple):
    name: Template
    repetition: Repetition
    owns: tuple[Template, ...]
    module: Template
    at_input: bool

    def expand(self, scope: Scope) -> Iterator[Block]:
        for inner in self.repetition.scopes(scope):
            name = self.name.render(inner)
            owns = tuple(prefix.render(inner) for prefix in self.owns) or (name,)
            yield Block(name, owns, self.module.render(inner) or name, at_input=self.at_input)


def compile_inputs(inputs: Section, known: KnownNames) -> tuple[InputEntry, ...]:
    compiled: list[InputEntry] = []
    for name in inputs:
        entry = inputs.section(name)
        kind = entry.choice("kind", INPUT_KEYS)
        required, optional = INPUT_KEYS[kind]
        entry.allow("kind", "when", *required, *optional)
        for key in required:
            if entry.get(key) is None:
                raise entry.error(f"an input of the kind {kind} needs {key!r}.")
        earlier_tokens = [item.name for item in compiled if item.kind == "tokens"]
        entry.take("shape", list, [])
        compiled.append(
            InputEntry(
                name=name,
                kind=cast(InputKind, kind),
                below=known.expression(entry, "below"),
                longest=known.expression(entry, "longest"),
                length=known.expression(entry, "length"),
                last=known.expression(entry, "last"),
                shape=known.expression(entry, "shape", default=[]),
                of=entry.choice("of", earlier_tokens, ""),
                when=known.condition(entry),
            )
        )
    return tuple(compiled)


def compile_block(entry: Section, known: KnownNames) -> BlockEntry:
    entry.allow("name", "owns", "input_of", "output_of", *REPETITION_KEYS)
    if "input_of" in entry and "output_of" in entry:
        known.slip(entry.place, "a block has 'input_of' or 'output_of', and not both.")
    repetition, inner = compile_repetition(entry, known)
    module = entry.take("input_of", str, "") or entry.take("output_of", str, "")
    return BlockEntry(
        name=inner.text(entry, "name"),
        repetition=repetition,
        owns=tuple(inner.template(text, entry.place) for text in entry.several("owns", str)),
        module=inner.template(module, entry.place),
        at_input="input_of" in entry,
    )
