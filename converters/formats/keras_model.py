"""What a Keras file says of its model besides the weights: classes, settings and wiring."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.storage import Storage
from ..text import parse_json

Document = dict[str, Any]
# The options of a layer that no tensor's shape shows, with the values that change nothing.
PLAIN_OPTIONS = {
    "activation": (None, "linear"),
    "data_format": (None, "channels_last"),
    "keepdims": (None, False),
}


class Tap(NamedTuple):
    """A tensor in a graph: one of the results of one of the calls of a layer."""

    layer: str
    call: int
    result: int


class LayerCall(NamedTuple):
    words: str  # the layer's class with what sets this call apart, as in `GetItem[:, 0]`
    inputs: tuple[Tap, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Node:
    """A layer, or a model with the layers in it."""

    name: str
    class_name: str
    package: str  # under which its class was registered, if it is not Keras's own
    document: Document  # its class and its config, as a preset's file has them
    calls: tuple[LayerCall, ...]
    members: tuple["Node", ...]
    outputs: tuple[Tap, ...]  # empty where the wiring lies in the class's code

    def descendants(self) -> Iterator["Node"]:
        """Itself first."""
        yield self
        for member in self.members:
            yield from member.descendants()

    def paths_from(self, start: "Node") -> list[list[str]]:
        """For each output, the calls that lead to it from a member."""
        members = {member.name: member for member in self.members}
        return [_path_to(output, start, members) for output in self.outputs]


def _path_to(tap: Tap, start: Node, members: dict[str, Node]) -> list[str]:
    steps: list[str] = []
    seen = set()
    while tap.layer != start.name:
        calls = members[tap.layer].calls if tap.layer in members else ()
        if tap in seen or not 0 <= tap.call < len(calls):
            return [f"no path from {start.class_name}", *reversed(steps)]
        seen.add(tap)
        call = calls[tap.call]
        if len(call.inputs) != 1:
            return [f"{call.words} of {len(call.inputs)} inputs", *reversed(steps)]
        steps.append(call.words)
        (tap,) = call.inputs
    if tap.result:
        steps.append(f"output {tap.result}")
    return steps[::-1]


@dataclass(frozen=True, kw_only=True)
class KerasModel:
    path: Path
    # The JSON of a whole model. A file of weights alone has none.
    config: Storage | str | None = None
    name: str = ""
    # The outermost layers that have no weights. Keras 3 lists them by class, Keras 2 by name.
    weightless: Collection[str] = ()

    @cached_property
    def graph(self) -> Node | None:
        if self.config is None:
            return None
        if isinstance(self.config, str):
            data = self.config.encode()
        elif self.config.size > limits.TEXT_BYTES:
            raise past_limit(self.path, "the size of its config in bytes", limits.TEXT_BYTES)
        else:
            data = self.config.read(0, self.config.size)
        try:
            return _node(parse_json(self.path, data))
        except (ConversionError, LookupError, TypeError, AttributeError, RecursionError):
            raise damaged(self.path, "its config describes no Keras model") from None


def _node(document: Document) -> Node:
    class_name, config = str(document["class_name"]), document["config"]
    layers = config.get("layers")
    if not isinstance(layers, list) or not all(map(_is_layer, layers)):
        layers = [value for key, value in config.items() if key != "dtype" and _is_layer(value)]
    words = class_name + _options(config)
    members = tuple(map(_node, layers))
    outputs = tuple(_taps(config.get("output_layers")))
    if class_name == "Sequential" and members:
        members = _in_sequence(members)
        outputs = (Tap(members[-1].name, 0, 0),)
    package, separator, _ = str(document.get("registered_name")).partition(">")
    return Node(
        name=str(document.get("name") or config.get("name")),
        class_name=class_name,
        package=package if separator else "",
        document={"class_name": class_name, "config": config},
        calls=tuple(_call(words, call) for call in document.get("inbound_nodes", [])),
        members=members,
        outputs=outputs,
    )


def _is_layer(value: Any) -> bool:
    return (
        isinstance(value, dict) and "class_name" in value and isinstance(value.get("config"), dict)
    )


def _in_sequence(layers: tuple[Node, ...]) -> tuple[Node, ...]:
    """A sequential model states no calls: each layer takes the one before it."""
    wired: list[Node] = []
    for layer in layers:
        words = layer.class_name + _options(layer.document["config"])
        inputs = tuple(Tap(earlier.name, 0, 0) for earlier in wired[-1:])
        wired.append(replace(layer, calls=(LayerCall(words, inputs),)))
    return tuple(wired)


def _options(config: Document) -> str:
    unusual = []
    for key, plain in PLAIN_OPTIONS.items():
        value = config.get(key)
        if isinstance(value, dict):  # a function of the user's or a library's
            value = value.get("config")
        if value not in plain:
            unusual.append(f"{key}={value!s:.40}")
    return f"({', '.join(unusual)})" if unusual else ""


def _call(words: str, call: Any) -> LayerCall:
    if isinstance(call, dict):  # Keras 3's form
        if words == "GetItem":
            words += _subscript(call["args"][1])
        if call.get("kwargs", {}).get("training") is True:
            words += "(training=True)"
    return LayerCall(words, tuple(_taps(call)))


def _subscript(key: Any) -> str:
    if isinstance(key, dict) and key.get("class_name") == "__tuple__":
        key = key["config"]["value"]
    parts = [_index(part) for part in (key if isinstance(key, list) else [key])]
    while parts and parts[-1] == ":":
        parts.pop()
    return f"[{', '.join(parts)}]"


def _index(part: Any) -> str:
    if not isinstance(part, dict):
        return str(part)
    if part.get("class_name") != "__slice__":
        return "..."
    bounds = [part["config"][key] for key in ("start", "stop", "step")]
    return ":".join("" if bound is None else str(bound) for bound in bounds).removesuffix(":")


def _taps(value: Any) -> Iterator[Tap]:
    """Both versions of Keras write a tensor as [layer, call, result], nested in other ways."""
    match value:
        case [str(layer), int(call), int(result), *_]:
            yield Tap(layer, call, result)
        case dict():
            yield from _taps(list(value.values()))
        case list():
            for item in value:
                yield from _taps(item)
