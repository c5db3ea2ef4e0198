"""A few numbers that tell one layer's input from another's, so a recording need not hold both."""

from typing import NamedTuple

import numpy as np

from ..tensors.dtypes import Array


class Summary(NamedTuple):
    """Neither the order of the axes nor padding with zeros changes it."""

    positives: float  # their sum
    negatives: float
    length: float
    largest: float

    @classmethod
    def of(cls, values: Array) -> "Summary | None":
        if not np.isfinite(values).all():
            return None
        return cls(
            positives=float(np.maximum(values, 0).sum(dtype=np.float64)),
            negatives=float(np.maximum(-values, 0).sum(dtype=np.float64)),
            length=float(np.sqrt(np.square(values, dtype=np.float64).sum())),
            largest=float(np.abs(values).max(initial=0)),
        )

    def distance(self, other: "Summary") -> float:
        """No more than about the relative error between the two inputs."""
        total = self.positives + self.negatives
        scales = (total, total, self.length, self.largest)
        gaps = [abs(ours - theirs) for ours, theirs in zip(self, other)]
        return max(gap / (scale or 1) for gap, scale in zip(gaps, scales))
