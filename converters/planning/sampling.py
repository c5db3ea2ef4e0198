"""Choosing a layout by one layer of each sort, as trying each on a whole model takes long."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence, Sized
from itertools import product

from ..tables.layout import Layout, with_model_segment
from .family_links import goes_by_numbers
from .model_config import ModelConfig
from .plan import Traced

# A source with more tensors is not tried whole against each layout and head, unless it has a fault.
MOST_TRIED_WHOLE = 2000
# Nor is one with more than these, where the layouts treat all the layers of a sort alike.
MOST_TRIED_NEEDLESSLY = 100


def is_worthwhile(config: ModelConfig, weights: Sized, layouts: Sequence[Layout]) -> bool:
    size = max(len(weights), len(config.layers))
    if size > MOST_TRIED_WHOLE:
        return True
    return size > MOST_TRIED_NEEDLESSLY and not any(map(goes_by_numbers, layouts))


def weights_for(
    sample: ModelConfig, weights: Mapping[str, Traced], layouts: Sequence[Layout]
) -> dict[str, Traced]:
    """Those whose names end as any of the layouts calls a tensor of the sample."""
    endings: dict[str, set[str]] = defaultdict(set)
    for layout, head in product(layouts, sample.family.heads):
        for link in sample.links(layout, head):
            endings[layout.model_segment].update(link.outputs)
    kept = {}
    for segment, wanted in endings.items():
        shortest = min(map(len, wanted))
        by_tail = _by_tail(wanted, shortest)
        for name, traced in weights.items():
            normalised = with_model_segment(name, segment) if segment else name
            if f".{normalised}".endswith(by_tail.get(normalised[-shortest:], ())):
                kept[name] = traced
    return kept


def _by_tail(names: Collection[str], length: int) -> dict[str, tuple[str, ...]]:
    """Each name after either separator, under its last characters."""
    found: dict[str, tuple[str, ...]] = {}
    for name in names:
        found[name[-length:]] = (*found.get(name[-length:], ()), f".{name}", f"/{name}")
    return found
