"""What an operation is. Each checks the shapes that it is given, and has an inverse.

The set is closed: see axis_operations, join_operations, sum_operations and norm_operations.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from ..tensors.lazy import Tensor

# A message spells out so many of an operation's tensors.
MOST_NAMED = 8


class Misfit(Exception):
    """An operation was given tensors that it cannot apply to."""


class Operation(ABC):
    # It loses something: its inverse gives tensors that compute the same, but not those it took.
    is_one_way = False

    @abstractmethod
    def apply(self, tensors: list[Tensor]) -> list[Tensor]: ...

    @abstractmethod
    def inverse(self) -> "Operation": ...

    def require(self, tensors: Sequence[Tensor], *, holds: bool) -> None:
        if not holds:
            forms = [f"{tensor.dtype} {list(tensor.shape)}" for tensor in tensors]
            given = ", ".join(forms if len(forms) <= MOST_NAMED else dict.fromkeys(forms))
            raise Misfit(f"cannot {self}: it is {given}")


@lru_cache(maxsize=256)  # a large model has the same few in each of its layers
def inverted(operations: tuple[Operation, ...]) -> tuple[Operation, ...]:
    return tuple(operation.inverse() for operation in reversed(operations))


def simplified(operations: Sequence[Operation]) -> tuple[Operation, ...]:
    """Without those that the next one undoes."""
    kept: list[Operation] = []
    for operation in operations:
        undoes_last = bool(kept) and kept[-1] == operation.inverse()
        if undoes_last and not kept[-1].is_one_way:
            kept.pop()
        else:
            kept.append(operation)
    return tuple(kept)
