"""Which of a family's canonical tensors an adapter's names stand for."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ..errors import ConversionError
from ..formats import obstacles
from ..planning.fitting import links_of
from ..planning.following import follow
from ..planning.links import Link
from ..planning.model_config import ModelConfig
from ..planning.name_lists import folded
from ..planning.plan import Traced
from ..tables import catalog
from ..tables.family import BASE, Head
from ..tables.layer_tree import Layer
from ..tables.layout import Layout
from ..text import listing
from .adapter import WRONG_BASE, Lora, LoraUpdate
from .adapter_weights import KERAS_HUB, PEFT

TRANSPOSED_KIND = "transposed_linear"


@dataclass(frozen=True, kw_only=True)
class LibraryView:
    """A model under the names that it has in an adapter's library."""

    config: ModelConfig
    layout: Layout
    head: Head
    prefix: str
    wrapper: str = ""

    @property
    def parts(self) -> set[str]:
        return {*self.head.parts, *self.head.optional, *self.layout.always}

    @cached_property
    def links(self) -> dict[str, Link]:
        """By each name that they give."""
        links = links_of(self.config, self.layout, self.head.name, self.parts, self.prefix)
        found: dict[str, Link] = {}
        for link in sorted(links, key=lambda link: link.copy is not None):
            if link.copy != "fallback":
                wrapped = link.under(self.wrapper)
                found.update({name: wrapped for name in wrapped.outputs if name not in found})
        return found

    @cached_property
    def layers(self) -> dict[str, Layer]:
        """By each of their tensors' canonical names."""
        layers = [layer for layer in self.config.layers if layer.part in self.parts]
        return {spec.name: layer for layer in layers for spec in layer.tensors.values()}

    def links_to(self, names: Iterable[str]) -> list[Link]:
        return list({self.links[name].outputs: self.links[name] for name in names}.values())

    def lacks(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name not in self.links or not self.links[name].inputs]

    def is_transposed(self, name: str, update: LoraUpdate) -> bool:
        """PEFT's files do not say which of its layers are transformers' Conv1D."""
        if update.is_transposed is not None:
            return update.is_transposed
        return self.layers[self.links[name].inputs[0]].kind == TRANSPOSED_KIND

    def ties_of(self, names: Collection[str]) -> dict[str, str]:
        """The second names of those among these canonical tensors that have any."""
        return {copy: kept for copy, kept in self.ties.items() if kept in names}

    @cached_property
    def ties(self) -> dict[str, str]:
        scope = self.config.scope(self.head.name, self.layout)
        return {
            tie.name: tie.layer if tie.layer in self.layers else f"{tie.layer}.weight"
            for tie in self.config.family.ties
            if tie.when.value(scope) and (not tie.part or tie.part in self.parts)
        }


def libraries_of(config: ModelConfig, framework: str) -> list[Layout]:
    layouts = catalog.layouts(config.family.name).values()
    own = [item for item in layouts if item.framework == framework and not item.is_plain]
    return sorted(own, key=lambda layout: not layout.is_default)


def named(adapter: Lora, config: ModelConfig) -> tuple[Lora, list[Layout]]:
    """The adapter with names for all its tensors, and the layouts that those may be of."""
    layouts = libraries_of(config, adapter.framework)
    if adapter.library == KERAS_HUB:
        layouts = [layout for layout in layouts if layout.library == KERAS_HUB]
    if not layouts:
        raise ConversionError(
            f"{adapter.path}: this is an adapter of {adapter.library}'s, and no table has "
            f"{config.family.name} in that library's framework. {WRONG_BASE}"
        )
    if adapter.library != KERAS_HUB:
        return adapter, layouts
    backbone = LibraryView(
        config=config, layout=layouts[0], head=config.family.head(BASE), prefix=""
    )
    return adapter.named_among(backbone.links), layouts


def views(
    adapter: Lora, config: ModelConfig, layouts: Iterable[Layout], head: str, wrapper: str = ""
) -> Iterator[LibraryView]:
    """All that the adapter may have been trained on under this head, the likeliest first."""
    for layout in layouts:
        if head not in layout.heads:
            continue
        stored = config.stored_under([layout], adapter.names)
        for prefix in dict.fromkeys([layout.heads[head].prefix, *layout.prefixes, ""]):
            view = LibraryView(
                config=stored, layout=layout, head=config.family.head(head), prefix=prefix
            )
            yield view
            if wrapper:
                yield replace(view, wrapper=wrapper)


def no_place(adapter: Lora, tried: Iterable[LibraryView], family: str) -> ConversionError:
    lacking = min((view.lacks(adapter.names) for view in tried), key=len, default=adapter.names)
    library = "transformers" if adapter.library == PEFT else adapter.library
    return ConversionError(
        f"{adapter.path}: it changes weights that this {family} model does not have in {library}. "
        f"{WRONG_BASE}{listing(folded(lacking))}"
    )


def no_head(adapter: Lora, family: str) -> ConversionError:
    return ConversionError(
        f"{adapter.path}: it makes a {adapter.head} model, and no table has that head for "
        f"{family}. {WRONG_BASE} If it is, load it with {adapter.library}, merge the adapter, and "
        f"convert the backbone of NEW with --head {BASE}: {obstacles.MERGING[adapter.library]}"
    )


def followed(adapter: Lora, link: Link, tensors: Mapping[str, Traced]) -> dict[str, Traced]:
    """What one link makes of its inputs, or nothing if some are absent."""
    inputs = {name: tensors[name] for name in link.inputs if name in tensors}
    plan = follow([link._replace(copy=None)], inputs).plan
    if plan.misfits:
        raise ConversionError(f"{adapter.path}: {plan.misfits[0]}. {WRONG_BASE}")
    return plan.outputs
