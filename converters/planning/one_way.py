"""Comparing weights of which a layout keeps less than it was given."""

from collections.abc import Iterable, Mapping

from .canonical_model import CanonicalModel
from .following import follow
from .operations import inverted
from .plan import Traced


def as_kept(weights: Mapping[str, Traced], models: Iterable[CanonicalModel]) -> dict[str, Traced]:
    """Canonical weights, as they would come back from each of these models' layouts."""
    kept = dict(weights)
    for model in models:
        there_and_back = [
            link._replace(
                outputs=link.inputs, operations=(*link.operations, *inverted(link.operations))
            )
            for link in model.config.links(model.layout, model.head.name)
            if not link.copy and any(operation.is_one_way for operation in link.operations)
        ]
        kept |= follow(there_and_back, kept).plan.outputs
    return kept
