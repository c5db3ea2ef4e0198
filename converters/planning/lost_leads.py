"""Names that start at a layer's number, as `0.mlp.weight` for `model.layers.0.mlp.weight`.

MindSpore renames the parameters of a list of layers so when a model takes a slice of that list.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from ..tables.layout import Layout
from . import wrappers
from .fitting import StoredWeights
from .model_config import ModelConfig

NUMBER_FIRST = re.compile(r"[0-9]+\.")


def restored(
    stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]
) -> tuple[StoredWeights, Sequence[Layout]]:
    """The source under its whole names, and the layouts that it may then be in."""
    cut = {name for name in stored.weights if NUMBER_FIRST.match(name)}
    for layout in layouts:
        if cut and layout.loses_leads:
            lead = _lost_lead(cut, stored.weights.keys() - cut, config.backbone_names(layout))
            if lead and not any(lead + name in stored.weights for name in cut):
                weights = {
                    lead + name if name in cut else name: traced
                    for name, traced in stored.weights.items()
                }
                return stored._replace(weights=weights), [layout]
    return stored, layouts


def _lost_lead(cut: set[str], whole: set[str], expected: Collection[str]) -> str:
    """That of the one list whose layers the source lacks and these names fit best, if any."""
    prefixes = wrappers.leads(whole, expected)
    prefix = max(prefixes, key=prefixes.__getitem__, default="")
    lacking = defaultdict(list)
    for name in expected:
        if prefix + name not in whole:
            for lead, rest in wrappers.splits(name):
                lacking[rest].append(lead)
    best = Counter(lead for name in cut for lead in lacking.get(name, ())).most_common(2)
    if not best or (len(best) == 2 and best[0][1] == best[1][1]):
        return ""
    return prefix + best[0][0]
