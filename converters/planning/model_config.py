"""A model's config under the canonical keys, and the layers and links that follow from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..tables import catalog
from ..tables.family import BASE, Family
from ..tables.family_settings import Config, stated, with_settings
from ..tables.layer_tree import Layer
from ..tables.layout import Layout
from ..tables.switches import shown
from ..tables.templates import skeleton_of
from .family_links import family_links
from .key_account import KeyAccount, with_values
from .links import Link

# Lies beside a translated config that cannot hold all of the canonical one,
# so that the way back loses nothing.
ORIGINAL_FILE = "weightport.json"
# The links of more layers would fill much memory, and their layout is chosen by a sample.
MOST_LAYERS_KEPT = 20_000


@dataclass(frozen=True)
class ModelConfig:
    family: Family
    content: Config
    origin: object  # for messages
    dialect_of: Layout | None = None  # the layout whose way of writing it was read in
    notes: tuple[str, ...] = ()  # warnings of how it was read
    keys: KeyAccount = field(default_factory=KeyAccount)
    is_overruled: bool = False  # it says that it is of another architecture
    is_restored: bool = False  # it comes from the record beside a config that we translated
    sampled_from: "ModelConfig | None" = None
    # How the source stores its tensors. An output of the same library is stored alike.
    switches: Mapping[str, bool] = field(default_factory=dict)

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self.family.settings.values(self.content, self.family.name, self.origin)

    @cached_property
    def layers(self) -> list[Layer]:
        if self.sampled_from is None:
            return self.family.layers(self.settings, self.origin)
        firsts: dict[tuple[str, bytes], Layer] = {}
        for layer in self.sampled_from.layers:
            firsts.setdefault((layer.pattern, skeleton_of(layer.name)), layer)
        return list(firsts.values())

    @cached_property
    def parts(self) -> set[str]:
        """Those that have layers."""
        return {layer.part for layer in self.layers}

    def sampled(self) -> "ModelConfig":
        """With only the first of the layers whose names differ in nothing but their indexes."""
        return replace(self, sampled_from=self)

    @cached_property
    def _links(self) -> dict[tuple[Layout, str], list[Link]]:
        return {}

    def links(self, layout: Layout, head: str, prefix: str = "") -> list[Link]:
        """Every canonical layer through a layout, with the backbone's under a prefix."""
        if len(self.layers) > MOST_LAYERS_KEPT:
            return family_links(layout, self.layers, self.scope(head, layout), prefix)
        key = (layout, head if layout.rules_vary_by_head else BASE)
        if key not in self._links:  # kept, as a source is tried against each head
            self._links[key] = family_links(layout, self.layers, self.scope(head, layout))
        inner = self.family.inner_parts
        return [link.under(prefix) if link.part in inner else link for link in self._links[key]]

    def backbone_names(self, layout: Layout) -> set[str]:
        """What a layout calls the tensors that go under the backbone's prefix, without it."""
        links = [link for link in self.links(layout, BASE) if link.part in self.family.inner_parts]
        return {stored for link in links for stored in link.outputs}

    def scope(self, head: str, layout: Layout | None = None) -> dict[str, Any]:
        """What expressions see."""
        constants = {**layout.constants, **self._switches_of(layout)} if layout else {}
        return {**constants, **self.settings, "head": head}

    def _switches_of(self, layout: Layout) -> dict[str, bool]:
        switches = layout.dialect.switches
        return {item.name: self.switches.get(item.name, item.written) for item in switches}

    def stored_under(self, layouts: Sequence[Layout], names: Collection[str]) -> "ModelConfig":
        """With the layouts' switches as these names show them."""
        values = shown((item for layout in layouts for item in layout.dialect.switches), names)
        present = [item for layout in layouts for item in self._switches_of(layout).items()]
        if all(values.get(name, value) == value for name, value in present):
            return self  # which keeps what it has worked out
        return replace(self, switches={**self.switches, **values})

    def unusual_settings(self, head: str, layout: Layout) -> list[str]:
        """Those that some library lacks. They may be why a source's tensors do not fit."""
        scope = self.scope(head, layout) | {"framework": layout.framework, "dtype": "float32"}
        holding = [
            item for item in self.family.refusals + layout.refusals if item.when.value(scope)
        ]
        refused = list(dict.fromkeys(item.what(scope) for item in holding))
        return refused + [with_values(dict([pair])) for pair in self.keys.untranslated.items()]

    def states(self, name: str) -> bool:
        return stated(self.content, name) is not None

    def with_settings(self, settings: Mapping[str, Any]) -> "ModelConfig":
        whole = self.sampled_from and self.sampled_from.with_settings(settings)
        return replace(self, content=with_settings(self.content, settings), sampled_from=whole)

    @property
    def class_names(self) -> list[str]:
        named = self.content.get("architectures")
        return (
            [name for name in named if name and isinstance(name, str)]
            if isinstance(named, list)
            else []
        )

    @cached_property
    def head(self) -> str | None:
        """The head of the class that the config names, in any library's spelling, or a parent's."""
        named = {name.lower() for name in self.class_names}
        if not named:
            return None
        families = catalog.current()
        for folder in (self.family.folder, *self.family.ancestors):
            for layout in families.layouts(families.family_in(folder)).values():
                for head in self.family.heads:
                    if layout.recorded_name(head).lower() in named:
                        return head
        return None
