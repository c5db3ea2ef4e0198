"""Where in a library's model each of a family's blocks can be seen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..planning.canonical_model import CanonicalModel
from ..tables.probes import Block


class BlockTap(NamedTuple):
    block: str
    module: str
    side: str  # "input" or "output"


def is_within(name: str, prefix: str) -> bool:
    return name == prefix or name.startswith(f"{prefix}.")


def tap_of(block: Block, held: CanonicalModel, modules: Collection[str]) -> BlockTap:
    """At the module that the layout states. Failing that, the block's tensors show which it is."""
    for stated in held.layout.block_modules:
        numbers = stated.block.match(block.name)
        if numbers is not None:
            module = stated.module.render({**numbers, "prefix": held.prefix})
            return BlockTap(block.name, module, "output")
    tensor_names: list[str] = []
    for name, traced in held.plan.outputs.items():
        if is_within(name, block.module):
            tensor_names += traced.sources
    holders = _holders(tensor_names, modules, held.layout.conventions.separator)
    namesake = held.prefix + block.module
    module = namesake if namesake in holders else max(holders, key=len, default="")
    return BlockTap(block.name, module, "input" if block.at_input else "output")


def _holders(tensor_names: Sequence[str], modules: Collection[str], separator: str) -> list[str]:
    """The modules that hold all these tensors."""
    return [
        module
        for module in modules
        if all(name.startswith(module + separator) for name in tensor_names)
    ]
