"""A model's description as plain data, which can cross to a process that has only the framework."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from . import allowed_code


class Weight(NamedTuple):
    """One of a compact model's tensors."""

    name: str
    shape: list[int]
    canonical: list[str]  # the names of the canonical tensors that it holds
    is_copy: bool
    # From the stored tensor to the canonical ones: ["permute", axes] or ["split", parts].
    steps: list[list[Any]]


@dataclass(frozen=True, kw_only=True)
class Recipe:
    framework: str
    family: str
    forward: str  # the compact model that computes the family
    head: str
    class_path: str  # empty for the project's own compact model
    config: dict[str, Any]  # as the library writes it
    arguments: dict[str, Any] | None  # for a class that takes no config
    settings: dict[str, Any]  # canonical
    corrections: list[str]
    # For a correction that is made on one module, its path. A number in it is an index.
    corrected_layers: dict[str, str] = field(default_factory=dict)
    weights: list[Weight]
    images: list[str]  # the names of those of the family's inputs that are images
    # For a library with names of its own: each input's form, and the family's that it is made from.
    inputs: dict[str, list[str]]

    def library_class(self) -> Any:
        return allowed_code.library_class(self.framework, self.class_path)

    def construct(self) -> Any:
        """The library's model, from keyword arguments or else from a config object of its own."""
        model_class = self.library_class()
        if self.arguments is None:
            allowed_code.require_no_hub_kernel(self.config)
            return model_class(model_class.config_class.from_dict(dict(self.config)))
        return model_class(**{key: self._argument(value) for key, value in self.arguments.items()})

    def _argument(self, value: Any) -> Any:
        """`{class: path}` stands for that class, and with `with` or `each` for what it makes."""
        if not isinstance(value, dict):
            return value
        if "with" in value:
            return allowed_code.argument_maker(self.framework, value.get("class"))(*value["with"])
        if "each" in value:
            make = allowed_code.argument_maker(self.framework, value.get("class"))
            return [make(*row) for row in value["each"]]
        return allowed_code.library_class(self.framework, value.get("class", value))

    def layer_to_correct(self, model: Any, correction: str) -> Any:
        """The module that the table names for a correction, or else the whole model."""
        return _follow(model, allowed_code.steps_of(self.corrected_layers.get(correction, "")))

    def replace_layer(self, model: Any, correction: str, layer: Any, *, usual: str) -> None:
        *steps, last = allowed_code.steps_of(self.corrected_layers.get(correction) or usual)
        if isinstance(last, int):
            _follow(model, steps)[last] = layer
        else:
            setattr(_follow(model, steps), last, layer)

    def resize_dense_layers(self, model: Any, dense_class: type) -> None:
        """For a class with fixed widths. `dense_class` takes the sizes of input and output."""
        layers = self.layer_to_correct(model, "widths")
        sizes = pairwise(self.settings["dense_widths"])
        for index, layer in enumerate(list(layers)):
            if isinstance(layer, dense_class):
                layers[index] = dense_class(*next(sizes))


def _follow(model: Any, steps: list[str | int]) -> Any:
    for step in steps:
        model = model[step] if isinstance(step, int) else getattr(model, step)
    return model
