"""Whether what a source holds is the model, before any table sees it.

Each check looks at all the tensors under the root, so that no choice of tensors gets around it.
"""

from collections.abc import Collection
from pathlib import Path

from ..errors import ConversionError
from ..formats import locate
from ..formats.base import Checkpoint, Tensors
from ..formats.obstacles import Obstacle
from ..planning.canonical_model import CanonicalModel
from ..tensors.dtypes import FLOATS
from . import adapter_weights, neighbours, quantisation, shares


def under(checkpoint: Checkpoint, root: str) -> Tensors:
    if not root and not checkpoint.state:
        return checkpoint.tensors
    return {name: tensor for name, tensor in checkpoint.weights.items() if name.startswith(root)}


def refuse(where: object, obstacle: Obstacle | None) -> None:
    if obstacle is not None:
        raise obstacle.refusal(where)


def as_a_part(checkpoint: Checkpoint, merged: Collection[Path] | None = ()) -> Obstacle | None:
    """`merged` are the other sources' files, or None for a source that only adds to another."""
    shard = None if merged is None else shares.shard(checkpoint, merged)
    return shares.rank_share(checkpoint) or shard or _other_weights_named(checkpoint)


def in_adapters(checkpoint: Checkpoint, root: str = "") -> Obstacle | None:
    return adapter_weights.find(checkpoint, under(checkpoint, root).keys())


def in_codes(checkpoint: Checkpoint, root: str = "") -> Obstacle | None:
    config = neighbours.stated_config(checkpoint)
    return quantisation.stored_as_codes(under(checkpoint, root), config)


def first_obstacle(
    checkpoint: Checkpoint, root: str = "", *, is_partial: bool = False
) -> Obstacle | None:
    """Of those that stand in the way of any use of the model."""
    return (
        as_a_part(checkpoint, None if is_partial else ())
        or shares.placeholders(under(checkpoint, root))
        or in_codes(checkpoint, root)
        or in_adapters(checkpoint, root)
    )


def require_like(source: Checkpoint, root: str, target: Checkpoint) -> None:
    """A model that is itself quantised, or has an adapter, can take those tensors as they are."""
    if first_obstacle(target) is None:
        refuse(source.path, first_obstacle(source, root))


def for_a_family(checkpoint: Checkpoint, root: str, *, is_partial: bool) -> Obstacle | None:
    """Also those that a model of the user's own could carry along, and a family's cannot."""
    weights = under(checkpoint, root)
    return (
        first_obstacle(checkpoint, root, is_partial=is_partial)
        or quantisation.rounded_when_run(weights, neighbours.stated_config(checkpoint))
        or adapter_weights.foreign_to_families([name.removeprefix(root) for name in weights])
    )


def require_floats(where: object, model: CanonicalModel) -> None:
    if {traced.tensor.dtype for traced in model.plan.outputs.values()}.issubset(FLOATS):
        return
    for form, found in model.found():
        if not form.counter and found.tensor.dtype not in FLOATS:
            raise ConversionError(
                f"{where}: {found.label!r} is {found.tensor.dtype}, and a {model.family.name} "
                "model's weights are floats. It may be quantised, or hold the bits of another "
                "type. Save the model with float weights."
            )


def _other_weights_named(checkpoint: Checkpoint) -> Obstacle | None:
    if not checkpoint.is_found_in_folder:
        return None
    named = neighbours.stated_config(checkpoint).get(locate.WEIGHTS_KEY)
    if not named or named == checkpoint.path.name:
        return None
    return Obstacle(
        "not the file that transformers loads from this folder",
        f"the config's {locate.WEIGHTS_KEY} is {named!r:.80}",
        "Name that file, in a local copy if the model is on the Hub.",
    )
