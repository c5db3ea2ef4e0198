"""A layer with its partner in the other model."""

from dataclasses import dataclass
from typing import NamedTuple

from .kinds import Interpretation, Signature
from .layers import FoundLayer, Third


class Channels(NamedTuple):
    taken: int  # in each group, for a grouped convolution
    given: int


@dataclass(frozen=True)
class LayerPair:
    source: FoundLayer
    target: FoundLayer
    by_order: bool = False  # whether nothing but the order of definition speaks for it

    @property
    def signatures(self) -> list[Signature]:
        """Those that both layers may have."""
        return [
            signature
            for signature in self.source.interpretations
            if signature in self.target.interpretations
        ]

    @property
    def signature(self) -> Signature:
        return self.signatures[0]

    @property
    def readings(self) -> tuple[Interpretation, Interpretation]:
        signature = self.signature
        return self.source.interpretations[signature], self.target.interpretations[signature]

    @property
    def third(self) -> Third | None:
        """If either layer is part of a fused projection, its place in that."""
        return self.source.third or self.target.third

    @property
    def channels(self) -> Channels:
        """Of a convolution, a linear layer, or one direction of a recurrent layer."""
        signature = self.signature
        if state := signature.shape_of("state_weight"):
            return Channels(taken=signature.shape_of("input_weight")[1], given=state[1])
        given, taken = signature.shape_of("weight")[:2]
        kinds = [layer.interpretations[signature].kind for layer in (self.source, self.target)]
        if any("transpose" in kind for kind in kinds):
            given, taken = taken, given
        bias = signature.shape_of("bias")
        return Channels(taken=taken, given=bias[0] if bias else given)
