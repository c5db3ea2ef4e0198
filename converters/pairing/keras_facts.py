"""What a Keras file, or a live Keras model, says of its layers besides their weights."""

import re
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from ..formats.base import Checkpoint
from ..formats.keras_model import Node
from ..frameworks import describing

GLOBAL_POOL = re.compile(r"global\w*pool")
REGROUPING = re.compile(r"flatten|reshape|lambda")


class KerasFacts:
    """Layers go by the names that they were given. All is empty for any other framework."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        stated = checkpoint.keras_model
        graph = stated.graph if stated else None
        self._nodes: dict[str, Node] = {}
        self._inputs: dict[str, list[str]] = {}
        repeated = set()
        for node in graph.descendants() if graph else ():
            if self._nodes.setdefault(node.name, node) is not node:
                repeated.add(node.name)
            self._inputs[node.name] = [tap.layer for call in node.calls for tap in call.inputs]
        for name in repeated:
            del self._nodes[name], self._inputs[name]

        classes = [*checkpoint.classes.values(), *(n.class_name for n in self._nodes.values())]
        if not classes and stated:
            classes = list(stated.weightless)
        self._classes = [name.replace("_", "").lower() for name in classes]
        model_class = graph.class_name if graph else checkpoint.classes.get("", "")
        name = stated.name if stated else ""
        self.is_sequential = model_class == "Sequential" or name.startswith("sequential")

    def class_of(self, layer: str) -> str:
        return self._nodes[layer].class_name if layer in self._nodes else ""

    def settings_of(self, layer: str) -> dict[str, Any]:
        if layer not in self._nodes:
            return {}
        node = self._nodes[layer]
        config = node.document["config"]
        kind = node.class_name
        if isinstance(wrapped := config.get("layer"), dict):  # as in a Bidirectional
            kind, config = str(wrapped.get("class_name")), wrapped.get("config")
        try:
            return describing.settings_of(SimpleNamespace(**config), kind, keeps_old_share=True)
        except (TypeError, AttributeError):  # a class of the user's, with a config of its own
            return {}

    def upstream(self, layer: str) -> Iterator[str]:
        """The layers that lead to this one, the nearest first, back to where paths join."""
        seen = {layer}
        while len(self._inputs.get(layer, ())) == 1 and self._inputs[layer][0] not in seen:
            layer = self._inputs[layer][0]
            seen.add(layer)
            yield layer

    @property
    def only_pools(self) -> bool:
        """Whether one global pooling is all that could take away an image's rows and columns."""
        pools = sum(bool(GLOBAL_POOL.match(kind)) for kind in self._classes)
        return pools == 1 and not any(REGROUPING.match(kind) for kind in self._classes)

    @property
    def pools_and_never_flattens(self) -> bool:
        return "flatten" not in self._classes and any(map(GLOBAL_POOL.match, self._classes))

    @property
    def flattens(self) -> bool:
        return "flatten" in self._classes

    @property
    def concatenates(self) -> bool:
        return "concatenate" in self._classes

    def is_pooled_before(self, layer: str) -> bool | None:
        """Whether a global pooling lies between it and the last convolution, if the graph tells."""
        for earlier in self.upstream(layer):
            kind = self.class_of(earlier).lower()
            if GLOBAL_POOL.match(kind):
                return True
            if "conv" in kind:
                return False
        return None
