"""Slips in a family.yaml that no conversion stumbles on, or that would show far from their line."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from .expressions import Scope
from .family import Family
from .layer_tree import Entry, GroupEntry, Layer
from .layout import Layout
from .resources import FAMILY_FILE
from .vocabulary import vocabulary


def wrong_axes(entries: Sequence[Entry]) -> Iterator[str]:
    """A linear layer that is called a convolution would reach Paddle untransposed."""
    for entry in entries:
        if isinstance(entry, GroupEntry):
            yield from wrong_axes(entry.entries)
            continue
        shapes = vocabulary().shapes.get(vocabulary().plain_kind(entry.kind), {})
        usual, stated = len(shapes.get("weight", ())), len(entry.shape.written)
        # A norm's weight has one axis as a rule, and may have more.
        if usual > 1 and stated != usual:
            yield (
                f"{entry.shape.place}: the weight of a {entry.kind} layer has {usual} axes, and "
                f"the shape of {entry.name.text!r} has {stated}."
            )


def unserved_heads(family: Family, layouts: Collection[Layout]) -> Iterator[str]:
    for head in family.heads:
        if not any(layout.has(head) for layout in layouts):
            yield (
                f"{family.folder / FAMILY_FILE}:1: no layout has the head {head!r}. Check its "
                "spelling, or give its class in a layout's 'heads'."
            )


def repeated_layers(family: Family, layers: Sequence[Layer]) -> Iterator[str]:
    """Two parts may share a name, as no model need have both."""
    counts = Counter((layer.part, layer.name) for layer in layers)
    repeated = [key for key, count in counts.items() if count > 1]
    for outline in family.outline():
        if outline.name.matching_fault:
            continue
        for part, name in repeated:
            if part == outline.part and outline.name.match(name) is not None:
                yield (
                    f"{outline.name.place}: there are several layers named {name!r}. Rename one, "
                    "or put the index of 'repeat' in the name."
                )
                break


def blocks_without_layers(layout: Layout, layers: Sequence[Layer], scope: Scope) -> Iterator[str]:
    """`verify` finds a block's module by its layers, unless the layout names the module."""
    # A block may own a layer that only some configs have.
    stated_names = {outline.name.text for outline in layout.family.outline()}
    for entry in layout.family.block_entries:
        for block in entry.expand(scope):
            prefixes = [name for name in block.owns if entry.owns and name not in stated_names]
            if all(stated.block.match(block.name) is None for stated in layout.block_modules):
                prefixes.append(block.module)
            for prefix in prefixes:
                if not any(f"{layer.name}.".startswith(f"{prefix}.") for layer in layers):
                    yield (
                        f"{entry.name.place}: {prefix!r} is no layer of {layout.family.name}, and "
                        "holds none. Check its spelling, or give the block 'input_of' or "
                        "'output_of'."
                    )
