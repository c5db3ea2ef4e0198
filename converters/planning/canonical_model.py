"""A source as a family's canonical tensors, with how it was read."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..tables.conventions import CANONICAL, conventions
from ..tables.family import Family, Head
from ..tables.layer_tree import Layer, TensorForm, TensorSpec
from ..tables.layout import Layout
from ..tables.rules import IgnoreRule
from .model_config import ModelConfig
from .plan import Plan, Traced


@dataclass(eq=False, kw_only=True)
class CanonicalModel:
    config: ModelConfig
    layout: Layout
    head: Head
    wrapper: str  # what a trainer put before every name
    prefix: str  # what the library put before the backbone's
    layers: list[Layer]
    plan: Plan  # its outputs are the canonical tensors

    @property
    def family(self) -> Family:
        return self.config.family

    @property
    def parts(self) -> set[str]:
        """Those of which the source has something, or for which there is nothing to have."""
        parts = set(self.family.parts) - self.config.parts
        for layer in self.layers:
            if layer.part not in parts and any(
                spec.name in self.plan.outputs for spec in layer.tensors.values()
            ):
                parts.add(layer.part)
        return parts

    def found(self) -> Iterator[tuple[TensorForm, Traced]]:
        """The tensors that the source has, each with what the config says of it."""
        tensor_name, outputs = conventions(CANONICAL).tensor_name, self.plan.outputs
        for layer in self.layers:
            for form in layer.forms.values():
                if traced := outputs.get(tensor_name(layer.name, form.parameter)):
                    yield form, traced

    def found_specs(self) -> Iterator[TensorSpec]:
        """Those of the tensors that the source has."""
        for layer in self.layers:
            yield from (spec for spec in layer.tensors.values() if spec.name in self.plan.outputs)

    def reason_to_ignore(self, name: str) -> str:
        """The layout's reason for passing over a stored tensor, if it has one."""
        scope = self.config.scope(self.head.name, self.layout)
        for rule in self.layout.rules:
            if not isinstance(rule, IgnoreRule):
                continue
            for template in rule.reach.targets:
                found = template.match(name.removeprefix(self.prefix))
                if found is not None and rule.reach.scope(scope, found) is not None:
                    return rule.reason
        return ""
