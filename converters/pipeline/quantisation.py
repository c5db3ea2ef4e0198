"""Recognise quantised weights: codes that mean nothing without the scales beside them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ..formats import obstacles
from ..formats.base import Tensors
from ..formats.obstacles import Obstacle
from ..tensors.dtypes import FLOAT8, FLOATS
from ..tensors.lazy import Tensor
from ..text import containing

CODE_DTYPES = ("int8", "uint8", "int16", "uint16", "int32", "uint32", *FLOAT8)
# The last segments of names: of the codes, and of what turns them into numbers.
CODES = re.compile(
    r"(?i).*(weight|kernel|embedding|blocks|_proj).*|w(_q|_\d+)?|codes|trellis|_?q?data"
)
SCALES = re.compile(r"(?i).*(scale|absmax|codebook).*|scb|suh")
# A name that only one scheme gives. Where the config names none, the first that fits is shown.
MARKS = {
    "bitsandbytes": r"SCB|absmax|bitsandbytes__\w+",
    "GPTQ": r"g_idx",
    "AWQ or GPTQ": r"qweight",
    "compressed-tensors": r"weight_packed",
    "FP8 with block scales": r"weight_scale_inv",
    "paddlenlp's quantisation": r"quant_weight",
    "HQQ": r"W_q",
    "AQLM": r"codebooks",
}
# bitsandbytes can store its codes as any type, floats among them.
BITSANDBYTES_STATE = re.compile(r"(.*)\.weight\.quant_state\.bitsandbytes__\w+")
KERAS_VARIABLES = re.compile(r"(.*/)?vars")
# What a model keeps beside float weights that it rounds as it runs, or whose activations it does.
ROUNDING_STATE = re.compile(
    r".*\.((weight|input|output|act|quant|[qkv])_(scale|scale_inv|zero_point)"
    r"|\w+_quantizer\._?amax|(weight_fake_quant|activation_post_process)\..*)"
)
ROUNDING_WORDS = ("_scale", "_zero_point", "_quant", "_post_process")  # each such name has one
# Keras's float8 layers keep three pairs of a scale and its history after their weights.
KERAS_FLOAT8_AXES = [0, 1] * 3
DEQUANTISE_FIRST = "`convert` with --dequantize makes floats of the schemes that it knows."


def stated_scheme(config: Mapping[str, Any]) -> str | None:
    """paddlenlp writes a quantization_config of empty values for a model that is not quantised."""
    for key in ("quantization_config", "compression_config", "quantization"):
        stated = config.get(key)
        if not isinstance(stated, dict):
            continue
        for naming in ("quant_method", "weight_quantize_algo", "quant_type", "quant_algo"):
            if stated.get(naming):
                return f"{stated[naming]!s:.40}"
        if stated.get("load_in_4bit") or stated.get("load_in_8bit"):
            return "bitsandbytes"
        if stated.get("bits"):
            return f"{stated['bits']!s:.10} bits"
    return None


def stored_as_codes(weights: Tensors, config: Mapping[str, Any]) -> Obstacle | None:
    """Its `tensors` are all those of the quantised layers."""
    has_codes = not {tensor.dtype for tensor in weights.values()}.isdisjoint(CODE_DTYPES)
    layers = _by_layer(weights) if has_codes else {}
    stated = stated_scheme(config)
    evidence = []
    concerned = set()
    for layer, tensors in layers.items():
        if found := _evidence(layer, tensors, layers, is_stated=stated is not None):
            evidence.append(found)
            concerned.add(layer)
    for state in filter(
        None, map(BITSANDBYTES_STATE.fullmatch, containing(weights, "bitsandbytes"))
    ):
        evidence.append(f"it holds {state[0]!r}")
        concerned.add(state[1])
    if not evidence:
        return None
    names = [name for name in weights if concerned.intersection(_enclosing(name))]
    obstacle = obstacles.quantised(stated or _scheme_by_names(names, weights), evidence[0], names)
    return obstacle._replace(remedy=f"{DEQUANTISE_FIRST} {obstacle.remedy}")


def rounded_when_run(weights: Tensors, config: Mapping[str, Any]) -> Obstacle | None:
    """Float weights that are not what the model computes with. No family's class does that."""
    stated = stated_scheme(config)
    for name in filter(ROUNDING_STATE.fullmatch, containing(weights, *ROUNDING_WORDS)):
        return obstacles.quantised(stated or "rounded as it runs", f"it holds {name!r}")
    of_keras = {name: weights[name] for name in containing(weights, "vars")}
    for layer, tensors in _by_layer(of_keras).items():
        if KERAS_VARIABLES.fullmatch(layer) and len(tensors) > len(KERAS_FLOAT8_AXES):
            axes = [len(tensor.shape) for tensor in tensors.values()]
            if axes[-len(KERAS_FLOAT8_AXES) :] == KERAS_FLOAT8_AXES:
                return obstacles.quantised("Keras's float8", f"{layer!r} holds scales")
    return None


def _split(name: str) -> tuple[str, str]:
    """Into the layer and the last segment."""
    cut = max(name.rfind("."), name.rfind("/"))
    return name[: max(cut, 0)], name[cut + 1 :]


def _enclosing(name: str) -> list[str]:
    """A layer's tensors lie up to three segments below it, as weight.quant_state.NAME does."""
    layers = [_split(name)[0]]
    while len(layers) < 3 and _split(layers[-1])[0]:
        layers.append(_split(layers[-1])[0])
    return layers


def _by_layer(weights: Tensors) -> dict[str, dict[str, Tensor]]:
    layers: dict[str, dict[str, Tensor]] = defaultdict(dict)
    for name, tensor in weights.items():
        layers[_split(name)[0]][name] = tensor
    return dict(layers)


def _evidence(
    layer: str, tensors: Tensors, layers: Mapping[str, Tensors], *, is_stated: bool
) -> str | None:
    for name, tensor in tensors.items():
        if tensor.dtype not in CODE_DTYPES or len(tensor.shape) < 2:
            continue
        codes = f"{name!r} is {tensor.dtype}"
        if KERAS_VARIABLES.fullmatch(layer):  # whose names are only numbers
            has_floats = any(other.dtype in FLOATS for other in tensors.values())
            if tensor.dtype in ("int8", "uint8") and has_floats:
                return f"{codes}, with scales beside it"
        elif CODES.fullmatch(_split(name)[1]):
            # bitsandbytes keeps the scales below the codes, and quanto its packed codes below them.
            above = layers.get(layer.removesuffix("._data"), {})
            for other in (*tensors, *layers.get(name, {}), *above):
                if other != name and SCALES.fullmatch(_split(other)[1]):
                    return f"{codes}, to be scaled by {other!r}"
            if is_stated:
                return codes
    return None


def _scheme_by_names(names: list[str], weights: Tensors) -> str:
    lasts = {_split(name)[1] for name in names}
    for scheme, mark in MARKS.items():
        if any(re.fullmatch(mark, last) for last in lasts):
            return scheme
    if KERAS_VARIABLES.fullmatch(_split(names[0])[0]):
        return "Keras's quantize"
    is_fp8 = any(weights[name].dtype in FLOAT8 for name in names)
    return "FP8 with scales" if is_fp8 else "integers with scales"
