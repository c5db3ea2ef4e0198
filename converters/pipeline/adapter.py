"""A LoRA adapter, whichever library trained it, and what it does to one weight."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from math import prod
from pathlib import Path
from typing import NamedTuple

from ..errors import ConversionError
from ..planning.history import Derived
from ..planning.plan import Traced
from ..tables.layer_orders import counted_layers
from ..tensors.boxes import Shape
from ..tensors.dtypes import FLOATS
from ..tensors.lazy import Tensor
from ..tensors.low_rank import LowRankSum, Rescaled, Widened
from ..tensors.reshaping import reshaped
from ..tensors.views import permuted
from .adapter_weights import KERAS_HUB, PADDLENLP, PEFT

FRAMEWORKS = {PEFT: "pt", PADDLENLP: "pd", KERAS_HUB: "tf"}
WRONG_BASE = "Check that this is the model that the adapter was trained on."


class LoraUpdate(NamedTuple):
    """What is added to one weight: scale * up @ down."""

    down: Tensor  # [rank, *in]
    up: Tensor  # [out, rank]
    scale: float
    sources: tuple[str, ...]
    # Whether the weight is kept as [*in, out]. None where the adapter's files do not tell.
    is_transposed: bool | None
    lengths: Tensor | None = None  # DoRA's, one for each output

    @property
    def rank(self) -> int:
        return self.down.shape[0]

    def weight_shape(self, *, is_transposed: bool) -> Shape:
        inputs, outputs = self.down.shape[1:], self.up.shape[0]
        return (*inputs, outputs) if is_transposed else (outputs, *inputs)


@dataclass(frozen=True, kw_only=True)
class Lora:
    """Its tensors go by the names that the base's weights have in its library."""

    library: str
    path: Path
    files: Collection[Path]
    updates: Mapping[str, LoraUpdate]  # keras-hub's go by a number until `named_among`
    # Whole tensors. The first are loaded into the base's, and so also into those tied to them.
    # The second belong to copies of layers, which are tied to nothing.
    loaded: Mapping[str, Traced] = field(default_factory=dict)
    copies: Mapping[str, Traced] = field(default_factory=dict)
    head: str | None = None  # the one that it says it was trained under
    is_rank_stabilised: bool = False
    says_transposed: bool = False  # PEFT's fan_in_fan_out, which is that of just one of its layers

    @property
    def framework(self) -> str:
        return FRAMEWORKS[self.library]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.loaded, *self.copies, *self.updates]))

    def named_among(self, names: Collection[str]) -> "Lora":
        """With keras-hub's numbers as the names of a backbone's kernels."""
        if self.library != KERAS_HUB:
            return self
        layers = counted_layers(names)
        if not layers:
            raise ConversionError(
                f"{self.path}: keras-hub's adapter knows its layers only by their places, and the "
                "order of this model's is not known. Merge it with keras-hub, and convert NEW: "
                "model.load_lora_weights(ADAPTER); model.save_to_preset(NEW)"
            )
        if (last := max(map(int, self.updates))) >= len(layers):
            raise ConversionError(
                f"{self.path}: it adapts layer {last}, and the base has {len(layers)}. {WRONG_BASE}"
            )
        updates = {f"{layers[int(place)]}/vars/0": item for place, item in self.updates.items()}
        return replace(self, updates=updates)

    def applied(self, name: str, weight: Traced, *, is_transposed: bool) -> Traced:
        """The weight with its update, not yet rounded."""
        update, base = self.updates[name], weight.tensor
        expected = update.weight_shape(is_transposed=is_transposed)
        if base.shape != expected or base.dtype not in FLOATS:
            raise ConversionError(
                f"{self.path}: it adapts {name!r} as a weight of {list(expected)}, and the base's "
                f"is {base.dtype} {list(base.shape)}. {WRONG_BASE}"
            )
        left, right = update.up, reshaped(update.down, (update.rank, prod(update.down.shape[1:])))
        if is_transposed:
            left, right = permuted(right, (1, 0)), permuted(left, (1, 0))
        matrix = reshaped(base, (left.shape[0], right.shape[1]))
        merged: Tensor = LowRankSum(matrix, left, right, update.scale)
        how = f"add the adapter's product of rank {update.rank}, times {update.scale:.9g}"
        if update.lengths is not None:
            merged = Rescaled(merged, update.lengths, axis=int(is_transposed))
            how += ", and rescale to its lengths"
        return Traced(reshaped(merged, base.shape), Derived(weight.history, update.sources, how))


def widened(traced: Traced) -> Traced:
    """In float32, in which all is worked out, so that tensors of two dtypes can be joined."""
    is_narrow = traced.tensor.dtype in FLOATS and traced.tensor.dtype not in ("float32", "float64")
    return traced._replace(tensor=Widened(traced.tensor)) if is_narrow else traced
