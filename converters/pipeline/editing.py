"""The edit stage: what the user asks to have done to the values, between the two tables."""

from typing import NamedTuple

from ..errors import ConversionError
from ..planning.canonical_model import CanonicalModel
from ..planning.plan import Plan
from ..tensors.dtypes import CASTABLE
from .head_apart import HeadApart


class Midway(NamedTuple):
    """The weights between the source's table and the target's."""

    plan: Plan
    model: CanonicalModel | None = None  # where a family describes them
    head: HeadApart | None = None  # one that did not come from the family's model's own file
    # What the floats become. The rounding waits for the end, so that it happens once, after any
    # sum, and so that a transpose which the target's table undoes still costs nothing.
    dtype: str | None = None


def edit(weights: Midway, *, dtype: str | None) -> Midway:
    if dtype is not None and dtype not in CASTABLE:
        raise ConversionError(f"--dtype cannot be {dtype!r}. Choose from: {', '.join(CASTABLE)}.")
    return weights._replace(dtype=dtype)
