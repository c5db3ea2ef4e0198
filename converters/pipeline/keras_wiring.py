"""Holding the layers and the wiring in a Keras file against the head that was chosen.

Its tensors' names cannot show these. Mean pooling under a dense layer has those of a classifier.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import ConversionError
from ..formats.keras_model import KerasModel, Node
from ..planning.canonical_model import CanonicalModel
from ..planning.key_account import in_words
from ..remedies import flag, remedy
from ..tables.family import BASE
from .keras_config import Backbone, find_backbone
from .source import OwnWiring

# What Keras calls a model that is wired by hand and given no name.
UNNAMED = ("functional", "sequential", "model")


@dataclass(frozen=True, kw_only=True)
class WiringCheck:
    stated: KerasModel
    model: CanonicalModel
    head: str  # the one that is to be written

    def run(self) -> None:
        """Refuse a head that the file wires otherwise, and warn of layers that are left out."""
        backbone = find_backbone(self.stated, self.model.family)
        if backbone is not None:
            self._check_graph(backbone)
        elif self.stated.graph is None:
            self._check_layer_list()
        elif not self.model.config.is_overruled:  # which has had its warning
            self._check_class(self.stated.graph)

    @property
    def _writes_head_tensors(self) -> bool:
        """Those that a library keeps within its backbone are wired by the backbone's class."""
        model = self.model
        stored = []
        for layer in model.layers:
            if layer.part not in model.family.inner_parts:
                found = (model.plan.outputs.get(spec.name) for spec in layer.tensors.values())
                stored += [traced.label for traced in found if traced]
        is_outside = any(not model.prefix or model.prefix not in name for name in stored)
        return is_outside and self.head != BASE

    def _check_graph(self, backbone: Backbone) -> None:
        holder = backbone.holder
        if holder is None:
            return
        inner = set(holder.descendants())
        around = [node for node in backbone.top.descendants() if node.calls and node not in inner]
        self._warn_of(self._active([node for node in around if holder not in node.descendants()]))
        if backbone.is_in_task:
            self._check_task(holder)
        elif holder.outputs:
            self._check_wiring(backbone.node, holder)
        else:
            self._check_class(holder)

    def _active(self, nodes: Sequence[Node]) -> list[str]:
        passive = self.model.layout.graphs.passive
        return [node.class_name for node in nodes if node.class_name not in passive]

    def _check_task(self, task: Node) -> None:
        """The tensors show which of the library's tasks it is. Only --head can say otherwise."""
        own = self.model.head.name
        if self._writes_head_tensors and self.head != own:
            raise self._refusal(f"is a {task.class_name}", fitting=[own])

    def _check_class(self, holder: Node) -> None:
        if self._writes_head_tensors:
            raise self._refusal(f"is a {holder.class_name}, whose code it does not hold")
        self._warn_of([f"the code of {holder.class_name}"])

    def _check_wiring(self, backbone: Node, holder: Node) -> None:
        graphs = self.model.layout.graphs
        beside = self._active([node for node in holder.members if node is not backbone])
        paths = [
            [step for step in path if step not in graphs.passive]
            for path in holder.paths_from(backbone)
        ]
        # A model may give the backbone's own results beside its head's.
        own_paths = [path for path in paths if _layers_on(path)]
        fitting = [
            head
            for head, steps in graphs.heads.items()
            if own_paths == [steps] and len(beside) == len(_layers_on(steps))
        ]
        if not beside or self.head in fitting:
            return
        if not self._writes_head_tensors:
            self._warn_of(beside)
            return
        wiring = "; ".join(" -> ".join([backbone.class_name, *path]) for path in paths)
        found = f"has the layers {in_words(beside)}, wired as {wiring:.400}"
        if self.head in graphs.heads:
            expected = " -> ".join([backbone.class_name, *graphs.heads[self.head]])
            found += f". That head would be {expected}"
        raise self._refusal(found, fitting=fitting)

    def _check_layer_list(self) -> None:
        """A file of weights alone lists its layers and names its model, but holds no wiring."""
        layout, name = self.model.layout, _plain(self.stated.name)
        if layout.prefix and not self.model.prefix:
            # The backbone's own layers lie at the top, so nothing tells a stray one from them.
            if name in UNNAMED:
                self._warn_of_doubt()
            return
        steps = layout.graphs.heads.get(self.head, []) if self._writes_head_tensors else []
        expected = {_plain(step) for step in (*layout.graphs.passive, *steps)}
        strays = [layer for layer in self.stated.weightless if _plain(layer) not in expected]
        if not self._writes_head_tensors:
            self._warn_of(strays)
        elif strays:
            raise self._refusal(f"also has the layers {in_words(strays)}")
        elif name and name != _plain(layout.class_name(self.head)):
            self._warn_of_doubt()

    def _warn_of_doubt(self) -> None:
        self.model.plan.warnings.append(
            f"The file holds the weights of a model named {self.stated.name!r:.80}, and not its "
            f"wiring. It was taken for the library's own {self.head} model. If it was wired "
            "otherwise, the output is wrong: convert its .keras file, which holds the wiring."
        )

    def _warn_of(self, left_out: Sequence[str]) -> None:
        if left_out:
            self.model.plan.warnings.append(
                f"The file's model also has {in_words(dict.fromkeys(left_out))}. The output lacks "
                "that, so it does not compute what the whole model did."
            )

    def _refusal(self, found: str, fitting: Sequence[str] = ()) -> ConversionError:
        model = self.model
        cause = (
            f"{self.stated.path}: it would be written as a {self.head} model, but the file says "
            f"that its model {found}."
        )
        if heads := [flag("--head", head) for head in fitting if head in model.family.heads]:
            return ConversionError(f"{cause}\n{remedy('That is another head', *heads)}")
        backbone = "Convert the backbone alone, and build the head anew on it"
        return OwnWiring(f"{cause}\n{remedy(backbone, flag('--head', BASE))}")


def _layers_on(path: Sequence[str]) -> list[str]:
    return [step for step in path if not step.startswith("output ")]


def _plain(name: str) -> str:
    """So that GlobalAveragePooling2D is global_average_pooling2d_1."""
    return re.sub(r"_\d+$|_", "", name).lower()
