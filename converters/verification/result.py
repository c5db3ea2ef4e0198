"""A verdict, as data, as a table for the terminal, and as a page."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from ..text import Rows, plain_table, printable
from . import page
from .causes import Cause
from .measures import Measure
from .text_results import TextResult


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
    # Whether each side was loaded by its own library from its own files.
    independent: bool = False
    # Sentences of the verdict: what was corrected, and what was not shown.
    _qualifiers: list[str] = field(default_factory=list)
    # The user's texts, and any of verify's own on which the tokenizers differ.
    texts: list[TextResult] = field(default_factory=list)
    # By a block's index: how its results were brought to one form, or why they cannot be.
    _remarks: dict[int, str] = field(default_factory=dict)
    # The indexes of the blocks that end at other points in the two models, and decide nothing.
    _uncompared: frozenset[int] = frozenset()

    def _compared(self) -> list[Measure]:
        return [block for index, block in enumerate(self.blocks) if index not in self._uncompared]

    def to_dict(self) -> dict[str, Any]:
        document = asdict(self)
        document["verdict"] = " ".join(self.verdict())
        for private in ("_qualifiers", "_remarks", "_uncompared"):
            del document[private]
        for block in document["blocks"]:  # JSON has no NaN or infinity
            for key in ("error", "scale"):
                if not math.isfinite(block[key]):
                    block[key] = None
        return document

    def verdict(self) -> list[str]:
        if self.ok:
            largest = max(measure.error for measure in self._compared())
            finding = (
                f"The models agree: the largest relative error is {largest:.1e}, "
                f"within {self.tolerance:g}."
            )
        else:
            finding = f"The models differ, first at {self.first_divergence}."
        lines = [" ".join([finding, *self._qualifiers])]
        if self.cause:
            lines.append(f"Probable cause: {self.cause.detail}.")
        return lines

    def table(self) -> tuple[Sequence[str], Rows]:
        """The headings, and a row for each block."""
        calls = [measure for measure in self.blocks if measure.name == self.first_divergence]
        rows = []
        for index, measure in enumerate(self.blocks):
            if calls and measure is calls[0]:
                remark = "<- first divergence"
            elif index in self._uncompared:
                remark = "not compared"
            elif measure.error > self.tolerance:
                remark = "differs"
            else:
                remark = "ok"
            if index in self._remarks:
                remark += f": {self._remarks[index]}"
            name = f"{measure.name} (call {measure.call})" if measure.call > 1 else measure.name
            error = f"{measure.error:.1e}" if math.isfinite(measure.error) else "NaN or other shape"
            rows.append((name, error, f"{measure.scale:.3g}", remark))
        return ("block", "relative error", "scale", ""), rows

    def __repr__(self) -> str:
        lines = [printable(f"source: {self.source}"), printable(f"output: {self.output}")]
        lines += ["", plain_table(*self.table()), ""]
        for text in self.texts:
            heading, *rows = text.rows()
            lines += [plain_table(heading, rows), ""]
        lines += [printable(f"Note: {note}") for note in self.notes]
        lines += [printable(line) for line in self.verdict()]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return page.fragment(self)
