"""What each quantisation scheme stores for a layer, and the floats that it stands for."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from math import isfinite, prod
from typing import Any, NamedTuple

from ..formats.base import Tensors
from ..tensors.boxes import Shape
from ..tensors.codes import (
    ByGroup,
    FlatBlocks,
    Nibbles,
    Reinterpreted,
    ScaledCodes,
    Tiled,
)
from ..tensors.dtypes import CASTABLE, FLOAT8, FLOATS, ITEMSIZE
from ..tensors.lazy import Tensor
from ..tensors.reshaping import reshaped

PER_WORD = 8
CODE_SHIFT = 8  # compressed-tensors packs -8 to 7 as 0 to 15
WORDS = ("int32",)
INDEXES = ("int32", "int64")
AWQ_ORDER = (0, 4, 1, 5, 2, 6, 3, 7)
STATE_BYTES = 4096
LARGEST_SIZE = 1 << 40


class UnknownCodes(Exception):
    """Why a scheme's settings or a layer's tensors are not what we know."""


class LayerParts:
    """One layer's stored tensors, by the endings of their names. It notes those that are taken."""

    def __init__(self, tensors: Tensors, stem: str) -> None:
        self._tensors = tensors
        self.stem = stem
        self.taken: list[str] = []

    def has(self, ending: str) -> bool:
        return self.stem + ending in self._tensors

    def take(self, ending: str, dtypes: Collection[str], shape: Shape | None = None) -> Tensor:
        name = self.stem + ending
        if name not in self._tensors:
            raise UnknownCodes(f"it lacks {name!r}")
        tensor = self._tensors[name]
        if tensor.dtype not in dtypes or not tensor.size or shape not in (None, tensor.shape):
            expected = f", where its settings give {list(shape)}" if shape else ""
            raise UnknownCodes(f"{name!r} is {tensor.dtype} {list(tensor.shape)}{expected}")
        self.taken.append(name)
        return tensor

    def matrix(self, ending: str, dtypes: Collection[str]) -> Tensor:
        tensor = self.take(ending, dtypes)
        if len(tensor.shape) != 2:
            raise UnknownCodes(f"{self.stem + ending!r} is no matrix")
        return tensor


class CodedWeight(NamedTuple):
    name: str
    values: Tensor  # in float32
    parts: LayerParts
    is_transposed: bool = False  # `values` is [in, out]


class QuantisationScheme(ABC):
    # Whether its library also quantises transformers' Conv1D, which it then keeps as [out, in].
    makes_linear = False
    rounds_activations = False

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.settings = settings

    @abstractmethod
    def weight(self, name: str, tensors: Tensors) -> CodedWeight | None:
        """What the tensor of this name stands for, if it holds a layer's codes."""


def require(settings: Mapping[str, Any], key: str, *allowed: object) -> None:
    """None among `allowed` lets the key be absent."""
    value = settings.get(key)
    if (value.lower() if isinstance(value, str) else value) not in allowed:
        known = " or ".join(json.dumps(item) for item in allowed if item is not None)
        raise UnknownCodes(
            f"its {key} is {json.dumps(value, default=str):.80}"
            + (f", and only {known} is read" if known else ", which is not read")
        )


def _size(value: object, what: str) -> int:
    if type(value) is not int or not 0 < value < LARGEST_SIZE:
        raise UnknownCodes(f"its {what} is {value!r:.80}")
    return value


def _two_sizes(value: object, what: str) -> Shape:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise UnknownCodes(f"its {what} is {value!r:.80}")
    return tuple(_size(size, what) for size in value)


def _tile_counts(shape: Shape, tile: Shape) -> Shape:
    return tuple(-(-size // step) for size, step in zip(shape, tile))


def _words(count: int) -> int:
    return -(-count // PER_WORD)


class Fp8(QuantisationScheme):
    rounds_activations = True

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        require(settings, "fmt", None, "e4m3", "e5m2")
        require(settings, "scale_fmt", None, "float", "ue8m0")
        block = settings.get("weight_block_size")
        self.block = None if block is None else _two_sizes(block, "weight_block_size")

    def weight(self, name: str, tensors: Tensors) -> CodedWeight | None:
        if tensors[name].dtype not in FLOAT8 or name.endswith(("_scale_inv", "_scale")):
            return None
        parts = LayerParts(tensors, name)
        codes = parts.take("", FLOAT8)
        if len(codes.shape) < 2:
            raise UnknownCodes(f"{name!r} is no matrix")
        *stack, rows, columns = codes.shape
        tile = (*[1] * len(stack), *(self.block or (rows, columns)))
        counts = _tile_counts(codes.shape, tile)
        # Whatever its name, the scale is a factor.
        ending = "_scale" if parts.has("_scale") and not self.block else "_scale_inv"
        is_exponent = self.settings.get("scale_fmt") == "ue8m0"
        dtypes = (*FLOATS, "uint8") if is_exponent else FLOATS
        scales = parts.take(ending, dtypes, counts if self.block else None)
        if scales.size != prod(counts):
            raise UnknownCodes(f"{name!r} has {scales.size:,} scales, and no weight_block_size")
        if scales.dtype == "uint8":
            scales = Reinterpreted(scales, "float8_e8m0fnu")
        return CodedWeight(
            name, ScaledCodes(codes, Tiled(reshaped(scales, counts), tile, codes.shape)), parts
        )


class _ConfigGroup(NamedTuple):
    """How compressed-tensors quantises some of the layers."""

    is_packed: bool
    tile: tuple[int | None, ...]  # None for the whole of an axis
    is_symmetric: bool
    is_reordered: bool

    def tile_of(self, shape: Shape) -> Shape:
        return tuple(min(step or size, size) for step, size in zip(self.tile, shape))


class CompressedTensors(QuantisationScheme):
    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        require(settings, "transform_config", None, {})
        sparsity = settings.get("sparsity_config") or {}
        if not isinstance(sparsity, dict) or sparsity.get("format", "dense") != "dense":
            raise UnknownCodes("it is also stored sparsely, under sparsity_config")
        groups = settings.get("config_groups")
        if not isinstance(groups, dict) or not all(isinstance(g, dict) for g in groups.values()):
            raise UnknownCodes("it has no config_groups")
        self.groups = [self._group(group) for group in groups.values() if group.get("weights")]
        self.rounds_activations = bool(settings.get("kv_cache_scheme")) or any(
            group.get("input_activations") or group.get("output_activations")
            for group in groups.values()
        )

    def _group(self, group: Mapping[str, Any]) -> _ConfigGroup:
        stated = {"format": group.get("format") or self.settings.get("format")}
        require(stated, "format", "float-quantized", "naive-quantized", "pack-quantized")
        is_packed = str(stated["format"]).lower() == "pack-quantized"
        weights = group["weights"]
        if not isinstance(weights, dict):
            raise UnknownCodes("a group's weights have no settings")
        require(weights, "num_bits", 4 if is_packed else 8)
        require(weights, "type", "int" if is_packed else "float")
        require(weights, "strategy", "tensor", "channel", "group", "block")
        strategy = weights["strategy"].lower()
        tile: tuple[int | None, ...] = (None, None) if strategy == "tensor" else (1, None)
        if strategy == "group":
            tile = (1, _size(weights.get("group_size"), "group_size"))
        elif strategy == "block":
            tile = _two_sizes(weights.get("block_structure"), "block_structure")
        return _ConfigGroup(
            is_packed=is_packed,
            tile=tile,
            is_symmetric=weights.get("symmetric", True) is not False,
            is_reordered=weights.get("actorder") in (True, "group", "dynamic"),
        )

    def weight(self, name: str, tensors: Tensors) -> CodedWeight | None:
        is_packed = name.endswith(".weight_packed")
        if not is_packed and not (name.endswith(".weight") and tensors[name].dtype in FLOAT8):
            return None
        parts = LayerParts(tensors, name.removesuffix("_packed"))
        codes = self._unpacked(parts) if is_packed else parts.matrix("", FLOAT8)
        scales = parts.take("_scale", CASTABLE)
        tile = self._tile(parts, codes.shape, scales, is_packed=is_packed)
        counts = _tile_counts(codes.shape, tile)
        zeros: Tensor | None = None
        shift = CODE_SHIFT if is_packed else 0
        if parts.has("_zero_point") and tensors[f"{parts.stem}_zero_point"].dtype in WORDS:
            words = parts.take("_zero_point", WORDS, (_words(counts[0]), counts[1]))
            zeros, shift = Nibbles(words, 0, counts[0]), 0  # which are shifted as the codes are
        elif parts.has("_zero_point"):
            zeros = reshaped(parts.take("_zero_point", ("int8", *FLOAT8), scales.shape), counts)
        groups = parts.take("_g_idx", INDEXES, codes.shape[1:]) if parts.has("_g_idx") else None
        if groups and tile[0] != 1:
            raise UnknownCodes(f"{name!r} has a g_idx, and no groups")

        def spread(values: Tensor) -> Tensor:
            if groups:
                return ByGroup(f"{parts.stem}_g_idx", values, groups, axis=1)
            return Tiled(values, tile, codes.shape)

        values = ScaledCodes(
            codes, spread(reshaped(scales, counts)), zeros=zeros and spread(zeros), shift=shift
        )
        return CodedWeight(parts.stem, values, parts)

    @staticmethod
    def _unpacked(parts: LayerParts) -> Tensor:
        words = parts.matrix("_packed", WORDS)
        stated = parts.take("_shape", INDEXES, (2,)).numpy().tolist()
        rows, columns = _two_sizes(stated, f"{parts.stem}_shape")
        if words.shape != (rows, _words(columns)):
            raise UnknownCodes(f"{parts.stem + '_packed'!r} holds no {stated} codes of 4 bits")
        return Nibbles(words, 1, columns)

    def _tile(self, parts: LayerParts, shape: Shape, scales: Tensor, *, is_packed: bool) -> Shape:
        """That of the groups which fit the layer's tensors. They must agree."""
        tiles = set()
        for group in self.groups:
            counts = _tile_counts(shape, group.tile_of(shape))
            fits = (
                group.is_packed == is_packed
                and (scales.shape == counts or scales.size == prod(counts) == 1)
                and (group.is_symmetric or parts.has("_zero_point"))
                and (not group.is_reordered or parts.has("_g_idx"))
            )
            if fits:
                tiles.add(group.tile_of(shape))
        if len(tiles) != 1:
            count = "several" if tiles else "none"
            raise UnknownCodes(f"the tensors of {parts.stem!r} fit {count} of its config_groups")
        return tiles.pop()


class _GroupedInputs(QuantisationScheme):
    """Codes of 4 bits as [in, out], with a zero and a scale for each group of inputs."""

    makes_linear = True

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        require(settings, "bits", 4)
        size = settings.get("group_size")
        self.group_size = None if size == -1 else _size(size, "group_size")

    def weight(self, name: str, tensors: Tensors) -> CodedWeight | None:
        if not name.endswith(".qweight"):
            return None
        parts = LayerParts(tensors, name.removesuffix("qweight"))
        return CodedWeight(f"{parts.stem}weight", self._values(parts), parts, is_transposed=True)

    @abstractmethod
    def _values(self, parts: LayerParts) -> Tensor: ...

    def _tile(self, codes: Tensor) -> Shape:
        return self.group_size or codes.shape[0], 1

    @staticmethod
    def _zeros(parts: LayerParts, scales: Tensor, order: Shape = ()) -> Tensor:
        groups, outputs = scales.shape
        return Nibbles(parts.take("qzeros", WORDS, (groups, _words(outputs))), 1, outputs, order)


class Gptq(_GroupedInputs):
    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        require(settings, "checkpoint_format", None, "gptq")
        require(settings, "format", None, "gptq")
        for key in filter(settings.get, ("is_marlin_format", "adapter", "rotation")):
            require(settings, key)

    def _values(self, parts: LayerParts) -> Tensor:
        words = parts.matrix("qweight", WORDS)
        codes = Nibbles(words, 0, words.shape[0] * PER_WORD)
        tile = self._tile(codes)
        scales = parts.take("scales", CASTABLE, _tile_counts(codes.shape, tile))
        zeros = self._zeros(parts, scales)
        if parts.has("g_idx") or self.settings.get("desc_act"):
            groups = parts.take("g_idx", INDEXES, codes.shape[:1])
            scales, zeros = (ByGroup(parts.taken[-1], item, groups, 0) for item in (scales, zeros))
        else:
            scales, zeros = (Tiled(item, tile, codes.shape) for item in (scales, zeros))
        return ScaledCodes(codes, scales, zeros=zeros, shift=1)  # a zero is stored less one


class Awq(_GroupedInputs):
    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        require(settings, "version", None, "gemm")
        require(settings, "format", None, "gemm")
        if settings.get("zero_point") is False:
            require(settings, "zero_point")
        if settings.get("backend") == "llm-awq":
            raise UnknownCodes("its backend is llm-awq, which packs the codes otherwise")

    def _values(self, parts: LayerParts) -> Tensor:
        words = parts.matrix("qweight", WORDS)
        codes = Nibbles(words, 1, words.shape[1] * PER_WORD, AWQ_ORDER)
        tile = self._tile(codes)
        scales = parts.take("scales", CASTABLE, _tile_counts(codes.shape, tile))
        zeros = Tiled(self._zeros(parts, scales, AWQ_ORDER), tile, codes.shape)
        return ScaledCodes(codes, Tiled(scales, tile, codes.shape), zeros=zeros)


class BitsAndBytes(QuantisationScheme):
    """The tensors say how they were quantised, so the settings play no part."""

    makes_linear = True

    def weight(self, name: str, tensors: Tensors) -> CodedWeight | None:
        for kind in ("nf4", "fp4"):
            ending = f".quant_state.bitsandbytes__{kind}"
            if name + ending in tensors:
                parts = LayerParts(tensors, name)
                return CodedWeight(name, self._of_4_bits(parts, ending), parts)
        if name.endswith(".weight") and tensors[name].dtype == "int8":
            parts = LayerParts(tensors, name.removesuffix("weight"))
            return CodedWeight(name, self._of_8_bits(parts), parts)
        return None

    @staticmethod
    def _of_8_bits(parts: LayerParts) -> Tensor:
        codes = parts.matrix("weight", ("int8",))
        rows, columns = codes.shape
        scales = reshaped(parts.take("SCB", CASTABLE, (rows,)), (rows, 1))
        if parts.has("weight_format") and parts.take("weight_format", ("uint8",), ()).numpy():
            raise UnknownCodes(f"{parts.taken[-1]!r} says that the codes lie in a GPU's tiles")
        return ScaledCodes(codes, Tiled(scales, (1, columns), codes.shape), divisor=127)

    def _of_4_bits(self, parts: LayerParts, state_ending: str) -> Tensor:
        words = parts.take("", ("uint8", "int8", *CASTABLE))
        state = self._state(parts.take(state_ending, ("uint8",)), parts.stem)
        shape = _two_sizes(state.get("shape"), f"shape for {parts.stem!r}")
        block = _size(state.get("blocksize"), "blocksize")
        if words.nbytes != -(-prod(shape) // 2):
            raise UnknownCodes(f"{parts.stem!r} holds no {list(shape)} codes of 4 bits")
        per_word = 2 * ITEMSIZE[words.dtype]
        order = [place ^ 1 for place in range(per_word)]  # in each byte, the high nibble first
        codes: Tensor
        if shape[1] % per_word == 0:
            codes = Nibbles(reshaped(words, (shape[0], shape[1] // per_word)), 1, shape[1], order)
        else:
            codes = reshaped(Nibbles(reshaped(words, (words.size,)), 0, prod(shape), order), shape)
        scales = self._absmax(parts, state, count=-(-prod(shape) // block))
        table = parts.take(".quant_map", CASTABLE, (16,))
        if shape[1] % block:
            return ScaledCodes(codes, FlatBlocks(scales, block, shape), table=table)
        by_row = reshaped(scales, (shape[0], shape[1] // block))
        return ScaledCodes(codes, Tiled(by_row, (1, block), shape), table=table)

    @staticmethod
    def _absmax(parts: LayerParts, state: Mapping[str, Any], *, count: int) -> Tensor:
        if not parts.has(".nested_absmax"):
            return parts.take(".absmax", CASTABLE, (count,))
        block = _size(state.get("nested_blocksize"), "nested_blocksize")
        offset = state.get("nested_offset")
        if not isinstance(offset, float) or not isfinite(offset):
            raise UnknownCodes(f"its nested_offset is {offset!r:.80}")
        codes = parts.take(".absmax", ("uint8",), (count,))
        table = parts.take(".nested_quant_map", CASTABLE, (256,))
        scales = parts.take(".nested_absmax", CASTABLE, (-(-count // block),))
        return ScaledCodes(codes, Tiled(scales, (block,), (count,)), table=table, offset=offset)

    @staticmethod
    def _state(stored: Tensor, name: str) -> Mapping[str, Any]:
        try:
            state = json.loads(stored.numpy().tobytes()) if stored.size <= STATE_BYTES else None
        except (ValueError, RecursionError):
            state = None
        if not isinstance(state, dict):
            raise UnknownCodes(f"the quant_state of {name!r} is damaged")
        return state


SCHEMES: dict[str, type[QuantisationScheme]] = {
    "fp8": Fp8,
    "compressed-tensors": CompressedTensors,
    "gptq": Gptq,
    "awq": Awq,
    "bitsandbytes": BitsAndBytes,
}
