"""Each library's names and axes for an adapter's tensors."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from ..errors import ConversionError, damaged
from ..planning.plan import Traced
from ..tensors.dtypes import CASTABLE
from ..tensors.invented import Filled
from ..tensors.lazy import Tensor
from ..tensors.low_rank import LowRankSum
from ..tensors.reshaping import reshaped
from ..tensors.views import permuted
from .adapter import Lora, LoraUpdate
from .adapter_settings import LoraSettings
from .adapter_weights import KERAS_HUB, PADDLENLP, PEFT

Weights = Mapping[str, Traced]

PEFT_WRAPPER = re.compile(r"(?<![^.])base_model\.model\.")
# In a model's own state dict, each name also holds that of the adapter, such as `default`.
PEFT_FACTOR = re.compile(
    r"(?P<layer>.+)\.lora_(?P<part>(embedding_)?[AB]|magnitude_vector)"
    r"(\.(?P<adapter>(?!weight$|bias$)[^.]+))?(\.weight|(?P<bias>\.bias))?"
)
PEFT_COPY = re.compile(r"(?P<layer>.+)\.modules_to_save\.(?P<adapter>[^.]+)(?P<rest>\..+)")
PEFT_WRAPPED = re.compile(r"\.(base_layer|original_module)(?=\.)")
PEFT_HEADS = {
    "CAUSAL_LM": "causal-lm",
    "SEQ_2_SEQ_LM": "seq2seq-lm",
    "SEQ_CLS": "sequence-classification",
    "TOKEN_CLS": "token-classification",
    "QUESTION_ANS": "question-answering",
}
PADDLENLP_FACTOR = re.compile(r"(?P<layer>.+)\.lora_(?P<part>A|B|AB)")
KERAS_HUB_FACTOR = re.compile(r"lora/(?P<layer>0|[1-9]\d{0,8})/vars/lora_kernel_(?P<part>[ab])")
KERAS_HUB_RANK = "lora/vars/rank"


def is_adapters(library: str, name: str) -> bool:
    """Of the names in a model that has its adapter inside."""
    patterns = (PEFT_FACTOR, PEFT_COPY) if library == PEFT else (PADDLENLP_FACTOR,)
    return any(pattern.fullmatch(name) for pattern in patterns)


def unwrapped(name: str) -> str:
    """A tensor's name in the model that PEFT wraps."""
    return PEFT_WRAPPED.sub("", PEFT_WRAPPER.sub("", name, count=1))


class _AdaptedLayer:
    """One adapted layer's tensors, which must be just those that the config calls for."""

    def __init__(self, where: Path, name: str, parts: Weights, expected: Collection[str]) -> None:
        self._where = where
        self._name = name
        self._parts = parts
        if set(parts) != set(expected):
            raise ConversionError(
                f"{where}: of {name!r} it holds {', '.join(sorted(parts))}, and its settings call "
                f"for {', '.join(sorted(expected))}. Save the adapter again, with its config."
            )
        self.require(holds=all(item.tensor.size for item in parts.values()))
        self.require(holds=all(item.tensor.dtype in CASTABLE for item in parts.values()))

    def __getitem__(self, part: str) -> Tensor:
        return self._parts[part].tensor

    def sources(self, *, without: str = "") -> tuple[str, ...]:
        return tuple(item.label for part, item in self._parts.items() if part != without)

    def require(self, *, holds: bool) -> None:
        if not holds:
            forms = [
                f"{part} is {item.tensor.dtype} {list(item.tensor.shape)}"
                for part, item in self._parts.items()
            ]
            raise ConversionError(
                f"{self._where}: the tensors of {self._name!r} are no factors of a weight that can "
                f"be read: {', '.join(forms)}. Save the whole adapter again, or merge it with its "
                "library."
            )


def _add(where: Path, tensors: dict[str, Traced], name: str, traced: Traced) -> None:
    if name in tensors:
        raise damaged(where, f"{tensors[name].label!r} and {traced.label!r} are one tensor's names")
    tensors[name] = traced


def of_peft(path: Path, weights: Weights, settings: LoraSettings, files: Collection[Path]) -> Lora:
    _require_one_adapter(path, weights)
    layers: dict[str, dict[str, Traced]] = defaultdict(dict)
    loaded: dict[str, Traced] = {}
    copies: dict[str, Traced] = {}
    copied = tuple(settings.texts("modules_to_save"))
    for name, traced in weights.items():
        if factor := PEFT_FACTOR.fullmatch(name):
            _add(path, layers[factor["layer"]], factor["part"] + (factor["bias"] or ""), traced)
        elif copy := PEFT_COPY.fullmatch(name):
            _add(path, copies, unwrapped(copy["layer"] + copy["rest"]), traced)
        else:
            is_copy = any(name[: dot.start()].endswith(copied) for dot in re.finditer(r"\.", name))
            _add(path, copies if is_copy else loaded, unwrapped(name), traced)
    updates: dict[str, LoraUpdate] = {}
    for name, parts in layers.items():
        updates |= _peft_updates(path, name, parts, settings)
    return Lora(
        library=PEFT,
        path=path,
        files=files,
        updates=updates,
        loaded=loaded,
        copies=copies,
        head=PEFT_HEADS.get(settings.text("task_type")),
        is_rank_stabilised=settings.is_rank_stabilised,
        says_transposed=settings.flag("fan_in_fan_out"),
    )


def _require_one_adapter(path: Path, names: Collection[str]) -> None:
    found = (PEFT_FACTOR.fullmatch(name) or PEFT_COPY.fullmatch(name) for name in names)
    adapters = sorted({str(match["adapter"]) for match in found if match})
    if len(adapters) > 1:
        raise ConversionError(
            f"{path}: it holds the adapters {', '.join(adapters):.200}, and does not say which "
            "were active. Save one with PEFT's save_pretrained, and name it with --lora."
        )


def _peft_updates(
    path: Path, name: str, parts: Weights, settings: LoraSettings
) -> dict[str, LoraUpdate]:
    is_embedding = any(part.startswith("embedding_") for part in parts)
    a, b = ("embedding_A", "embedding_B") if is_embedding else ("A", "B")
    has_lengths, has_bias = settings.flag("use_dora"), settings.flag("lora_bias")
    expected = [a, b, *["magnitude_vector"] * has_lengths, *["B.bias"] * has_bias]
    layer = _AdaptedLayer(path, name, parts, expected)
    down, up = layer[a], layer[b]
    layer.require(holds=len(down.shape) == len(up.shape) >= 2)
    outputs, rank = up.shape[0], down.shape[0]
    layer.require(holds=up.shape[1] == rank and up.size == outputs * rank)
    layer.require(holds=all(layer[part].size == outputs for part in expected[2:]))
    update = LoraUpdate(
        down=down,
        up=reshaped(up, (outputs, rank)),
        scale=settings.scale(PEFT_WRAPPER.split(name, maxsplit=1)[-1], rank),
        sources=layer.sources(without="B.bias"),
        is_transposed=True if is_embedding else None,
        lengths=reshaped(layer["magnitude_vector"], (outputs,)) if has_lengths else None,
    )
    updates = {unwrapped(f"{name}.weight"): update}
    if has_bias:  # as a product of rank 1
        updates[unwrapped(f"{name}.bias")] = LoraUpdate(
            down=Filled("float32", (1,), 1),
            up=reshaped(layer["B.bias"], (outputs, 1)),
            scale=update.scale,
            sources=(parts["B.bias"].label,),
            is_transposed=False,
        )
    return updates


def _by_layer(weights: Weights, pattern: re.Pattern[str]) -> tuple[dict[str, Weights], Weights]:
    """The factors, and the other tensors."""
    layers: dict[str, dict[str, Traced]] = defaultdict(dict)
    others = {}
    for name, traced in weights.items():
        if factor := pattern.fullmatch(name):
            layers[factor["layer"]][factor["part"]] = traced
        else:
            others[name] = traced
    return dict(layers), others


def of_paddlenlp(
    path: Path, weights: Weights, settings: LoraSettings, files: Collection[Path]
) -> Lora:
    layers, loaded = _by_layer(weights, PADDLENLP_FACTOR)
    has_mixer = settings.flag("lora_use_mixer")
    updates = {}
    for name, parts in layers.items():
        layer = _AdaptedLayer(path, name, parts, ["A", "B", *["AB"] * has_mixer])
        a, b = layer["A"], layer["B"]
        layer.require(holds=len(a.shape) == len(b.shape) == 2 and a.shape[1] == b.shape[0])
        rank = b.shape[0]
        if has_mixer:
            layer.require(holds=layer["AB"].shape == (rank, rank))
            a = LowRankSum(Filled("float32", a.shape, 0), a, layer["AB"], 1)
        updates[f"{name}.weight"] = LoraUpdate(
            down=permuted(a, (1, 0)),
            up=permuted(b, (1, 0)),
            scale=settings.scale(name, rank),
            sources=layer.sources(),
            is_transposed=True,
        )
    return Lora(
        library=PADDLENLP,
        path=path,
        files=files,
        updates=updates,
        loaded=loaded,
        is_rank_stabilised=settings.is_rank_stabilised,
    )


def of_keras_hub(path: Path, weights: Weights, files: Collection[Path]) -> Lora:
    """keras-hub has no alpha. A kernel may have any number of axes, and B makes its last."""
    layers, others = _by_layer(weights, KERAS_HUB_FACTOR)
    if unknown := sorted(others.keys() - {KERAS_HUB_RANK}):
        raise damaged(path, f"{unknown[0]!r} is no tensor of keras-hub's adapters")
    updates = {}
    for place, parts in layers.items():
        layer = _AdaptedLayer(path, f"lora/{place}", parts, ["a", "b"])
        a, b = layer["a"], layer["b"]
        layer.require(holds=len(a.shape) >= len(b.shape) == 2 and a.shape[-1] == b.shape[0])
        last = len(a.shape) - 1
        updates[place] = LoraUpdate(
            down=permuted(a, (last, *range(last))),
            up=permuted(b, (1, 0)),
            scale=1.0,
            sources=layer.sources(),
            is_transposed=True,
        )
    return Lora(library=KERAS_HUB, path=path, files=files, updates=updates)
