"""A verdict, as data, as a table for the terminal, and as a page."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ..text import Rows, plain_table, printable
from . import page
from .causes import Cause
from .measures import Measure


@dataclass(repr=False)
class Verification:
    ok: bool
    first_divergence: str | None
    cause: Cause | None
    tolerance: float
    source: str
    output: str
    blocks: list[Measure]
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        document = asdict(self)
        for block in document["blocks"]:  # JSON has no NaN or infinity
            block.update({key: None for key in ("error", "scale") if not math.isfinite(block[key])})
        return document

    def verdict(self) -> list[str]:
        if self.ok:
            largest = max(measure.error for measure in self.blocks)
            return [
                f"The models agree: the largest relative error is {largest:.1e}, within {self.tolerance:g}."
            ]
        return [
            f"The models differ, first at {self.first_divergence}.",
            *([f"Probable cause: {self.cause.detail}."] if self.cause else []),
        ]

    def table(self) -> tuple[Sequence[str], Rows]:
        first = next(
            (measure for measure in self.blocks if measure.name == self.first_divergence), None
        )
        rows = [
            (
                measure.name + (f" (call {measure.call})" if measure.call > 1 else ""),
                f"{measure.error:.1e}" if math.isfinite(measure.error) else "NaN or other shape",
                f"{measure.scale:.3g}",
                "<- first divergence"
                if measure is first
                else "differs"
                if measure.error > self.tolerance
                else "ok",
            )
            for measure in self.blocks
        ]
        return ("block", "relative error", "scale", ""), rows

    def __repr__(self) -> str:
        sides = [f"source: {self.source}", f"output: {self.output}"]
        ending = [*(f"Note: {note}" for note in self.notes), *self.verdict()]
        return "\n".join(
            [*map(printable, sides), "", plain_table(*self.table()), "", *map(printable, ending)]
        )

    def _repr_html_(self) -> str:
        return page.fragment(self)
