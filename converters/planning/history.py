"""How a tensor was made from stored ones, as data that can be replayed on other tensors."""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.boxes import Shape
from ..tensors.casting import recast
from ..tensors.invented import Filling, Formula, filled
from ..tensors.lazy import Tensor
from .axis_operations import Permute
from .operations import Operation, inverted

TRANSPOSE = Permute((1, 0))


class Read(NamedTuple):
    name: str  # as the source stores it


class Invented(NamedTuple):
    dtype: str
    shape: Shape
    value: Filling

    def __str__(self) -> str:
        if isinstance(self.value, Formula):
            return "fill by the table's formula"
        return "fill with 0, 1, 2..." if self.value == "range" else f"fill with {self.value:g}"


class Moved(NamedTuple):
    inputs: "tuple[History, ...]"
    operations: tuple[Operation, ...]
    result: int  # which of the tensors that the operations give


class Rounded(NamedTuple):
    input: "History"
    dtype: str

    def __str__(self) -> str:
        return f"cast to {self.dtype}"


class Derived(NamedTuple):
    """Worked out from a tensor and further stored ones, such as its scales or an adapter."""

    input: "History"
    others: tuple[str, ...]
    how: str

    def __str__(self) -> str:
        return self.how


History = Read | Invented | Moved | Rounded | Derived


def replay(history: History, stored: Mapping[str, Tensor]) -> Tensor:
    """The same steps on other tensors of the same names and shapes."""
    if isinstance(history, Read):
        return stored[history.name]
    if isinstance(history, Invented):
        return filled(history.dtype, history.shape, history.value)
    if isinstance(history, Rounded):
        name = " + ".join(stored_names(history))
        return recast(repr(name), replay(history.input, stored), history.dtype)
    if isinstance(history, Derived):
        raise ConversionError(f"the step {history.how!r} cannot be taken on other tensors.")
    tensors = [replay(item, stored) for item in history.inputs]
    for operation in history.operations:
        tensors = operation.apply(tensors)
    return tensors[history.result]


def stored_names(history: History, *, with_others: bool = True) -> tuple[str, ...]:
    if isinstance(history, Read):
        return (history.name,)
    if isinstance(history, Moved) and len(history.inputs) == 1:
        return stored_names(history.inputs[0], with_others=with_others)
    if isinstance(history, Invented):
        return ()
    if isinstance(history, Rounded):
        return stored_names(history.input, with_others=with_others)
    if isinstance(history, Derived):
        names = list(stored_names(history.input, with_others=with_others))
        names += history.others if with_others else ()
    else:
        inputs = (stored_names(item, with_others=with_others) for item in history.inputs)
        names = [name for of_input in inputs for name in of_input]
    return tuple(dict.fromkeys(names))


def actions(history: History) -> tuple[Operation | Invented | Rounded | Derived, ...]:
    """What was done, in order. Where several tensors were joined, this follows the first."""
    if isinstance(history, Read):
        return ()
    if isinstance(history, Invented):
        return (history,)
    if not isinstance(history, Moved):
        return (*actions(history.input), history)
    done = (*actions(history.inputs[0]), *history.operations)
    # One table's transpose, by the other's.
    is_undone = len(done) > 1 and done[:2] == (TRANSPOSE, TRANSPOSE)
    return done[2:] if is_undone else done


def loses_something(history: History) -> bool:
    """Whether the stored tensors cannot be had back from this one. Rounding does not count."""
    while not isinstance(history, (Read, Invented)):
        if isinstance(history, Moved):
            for operation in history.operations:
                if operation.is_one_way:
                    return True
            history = history.inputs[0]
        else:
            history = history.input
    return False


def unchanged_name(history: History) -> str:
    """The stored tensor that this one equals, as one table only undid the other's steps; or ""."""
    if isinstance(history, Read):
        return history.name
    if not isinstance(history, Moved) or not isinstance(history.inputs[0], Moved):
        return ""
    stored = history.inputs[0].inputs
    undone = inverted(history.operations)
    all_in_order = tuple(Moved(stored, undone, result) for result in range(len(history.inputs)))
    return unchanged_name(stored[history.result]) if history.inputs == all_in_order else ""


def with_prefix(history: History, prefix: str) -> History:
    """With every stored name marked, as those of a second source are."""
    if isinstance(history, Read):
        return Read(prefix + history.name)
    if isinstance(history, Rounded):
        return history._replace(input=with_prefix(history.input, prefix))
    if isinstance(history, Derived):
        others = tuple(prefix + name for name in history.others)
        return Derived(with_prefix(history.input, prefix), others, history.how)
    if isinstance(history, Moved):
        return history._replace(inputs=tuple(with_prefix(item, prefix) for item in history.inputs))
    return history
