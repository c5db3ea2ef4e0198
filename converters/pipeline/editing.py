"""The edit stage: what the user asks to have done to the values, between the two tables."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import ConversionError
from ..planning.canonical_model import CanonicalModel
from ..planning.plan import Plan
from ..tensors.dtypes import CASTABLE
from .decoding import Decoded
from .head_apart import HeadApart


class Midway(NamedTuple):
    """The weights between the source's table and the target's."""

    plan: Plan
    model: CanonicalModel | None = None  # where a family describes them
    head: HeadApart | None = None  # one that did not come from the family's model's own file
    # What the floats become. The rounding waits for the end, so that it happens once, after any
    # sum, and so that a transpose which the target's table undoes still costs nothing.
    dtype: str | None = None


def require_castable(dtype: str | None) -> None:
    if dtype is not None and dtype not in CASTABLE:
        raise ConversionError(f"--dtype cannot be {dtype!r}. Choose from: {', '.join(CASTABLE)}.")


def edit(weights: Midway, decoded: Sequence[Decoded], *, dtype: str | None) -> Midway:
    """With no family, an adapter has been merged by name already."""
    if weights.model is not None:
        model = decoded[0].merged_into(weights.model)
        weights = weights._replace(plan=model.plan, model=model)
    # What is worked out has this dtype already, and the target's table may join it with the rest.
    if dtype and any(item.is_computed for item in decoded):
        weights.plan.round_floats(dtype)
    return weights._replace(dtype=dtype)
