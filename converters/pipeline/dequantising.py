"""A quantised source as floats. Each layer's codes and scales become its one weight."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ConversionError
from ..formats import obstacles
from ..formats.base import Tensors
from ..formats.containment import inside
from ..formats.obstacles import Obstacle
from ..planning import config_files
from ..planning.config_files import ConfigLike
from ..planning.history import Derived, Read
from ..planning.key_account import DTYPE_KEYS
from ..planning.plan import Traced, main_dtype
from ..remedies import remedy
from ..tensors.casting import RoundedResult
from ..tensors.dtypes import CASTABLE
from ..tensors.views import permuted
from ..text import read_json
from . import neighbours, quantisation, screening
from .schemes import SCHEMES, CodedWeight, QuantisationScheme, UnknownCodes
from .source import Source

SETTINGS_KEYS = ("quantization_config", "compression_config")
GPTQ_FILE = "quantize_config.json"  # AutoGPTQ's older folders state the settings only there
ACTIVATION_SCALES = re.compile(
    r".*[._]((input|output|[qkv]|kv)_(scale|zero_point)|activation_scale)"
)
ACTIVATIONS = "it rounds activations, which a model of floats does not"
TRANSPOSED_KIND = "transposed_linear"


class Quantised(NamedTuple):
    """A source's quantised layers, as far as headers and settings show them."""

    name: str
    scheme: QuantisationScheme
    weights: Mapping[str, CodedWeight]  # by the stored name of the codes
    dtype: str  # that of the model's floats
    files: Collection[Path]  # those that state the scheme


def read(source: Source, codes: Obstacle, config: ConfigLike | None) -> Quantised:
    """`codes` is what shows the source to be quantised. What cannot be read is refused by name."""
    tensors = screening.under(source.checkpoint, source.root)
    stated, files = _stated(source, config)
    try:
        name, scheme = _scheme(stated, tensors)
        found = {key: scheme.weight(key, tensors) for key in tensors}
        weights = {key: weight for key, weight in found.items() if weight}
        if not weights:
            raise UnknownCodes(f"{codes.evidence}, which is not how {name} stores a weight")
    except UnknownCodes as cause:
        scheme_name = quantisation.stated_scheme(stated)
        named = obstacles.quantised(scheme_name, "") if scheme_name else codes
        unread = named._replace(evidence=f"{cause}", remedy=obstacles.QUANTISED_REMEDY)
        raise unread.refusal(source.path) from None
    dtypes = [stated[key] for key in DTYPE_KEYS if stated.get(key) in CASTABLE]
    taken = {part for weight in weights.values() for part in weight.parts.taken}
    rest = [item for item in source.weights.values() if item.label not in taken]
    dtype = dtypes[0] if dtypes else main_dtype(rest)
    return Quantised(name, scheme, weights, dtype if dtype in CASTABLE else "float32", files)


def without_flag(source: Source, codes: Obstacle) -> ConversionError:
    return codes._replace(remedy=remedy("To turn its weights into floats", "--dequantize")).refusal(
        source.path
    )


def _stated(source: Source, config: ConfigLike | None) -> tuple[dict[str, Any], list[Path]]:
    """The source's own config, and over it the one that the user gave."""
    stated = neighbours.stated_config(source.checkpoint)
    files = [source.folder / config_files.USUAL_FILE] if stated and source.checkpoint.files else []
    if config is not None:
        given = config_files.given(config)
        files += [given.origin] if isinstance(given.origin, Path) else []
        stated = stated | given.content
    if not quantisation.stated_scheme(stated) and GPTQ_FILE in _beside(source):
        files.append(inside(source.folder, GPTQ_FILE, source.path))
        stated = stated | {SETTINGS_KEYS[0]: {"quant_method": "gptq"} | read_json(files[-1])}
    return stated, files


def _beside(source: Source) -> list[str]:
    return neighbours.entries(source.folder) if source.checkpoint.files else []


def _scheme(config: Mapping[str, Any], tensors: Tensors) -> tuple[str, QuantisationScheme]:
    name = quantisation.stated_scheme(config)
    if name is None and any(map(quantisation.BITSANDBYTES_STATE.fullmatch, tensors)):
        name = "bitsandbytes"
    if name is None:
        raise UnknownCodes(
            "no quantization_config says how, so --dequantize cannot read it without the --config "
            "that has one"
        )
    if name not in SCHEMES:
        raise UnknownCodes(f"--dequantize reads only {', '.join(SCHEMES)}")
    settings = [config[key] for key in SETTINGS_KEYS if isinstance(config.get(key), dict)]
    return name, SCHEMES[name](settings[0] if settings else {})


def dequantised(source: Source, quantised: Quantised, dtype: str) -> Source:
    """A layer is taken if its codes were selected. Its scales go with them."""
    floats = {key: _traced(key, quantised, dtype) for key in quantised.weights}
    taken = {name for weight in quantised.weights.values() for name in weight.parts.taken}
    stored = screening.under(source.checkpoint, source.root)
    for_activations: set[str] = set()
    if quantised.scheme.rounds_activations:
        for_activations.update(filter(ACTIVATION_SCALES.fullmatch, stored))
    gone = taken | for_activations

    tensors = {key: item for key, item in source.checkpoint.tensors.items() if key not in gone}
    weights = {name: item for name, item in source.weights.items() if item.label not in gone}
    left_out = {**source.left_out, **dict.fromkeys(sorted(for_activations), ACTIVATIONS)}
    for key, weight in quantised.weights.items():
        if weight.name in tensors:
            raise ConversionError(
                f"{source.path}: it holds both {weight.name!r} and the codes {key!r}. "
                "Save the model with one of them."
            )
        tensors[weight.name] = floats[key].tensor
        for name in weight.parts.taken:
            if key in source.left_out:
                left_out[name] = source.left_out[key]
            else:
                left_out.pop(name, None)
        if key not in source.left_out:
            weights[weight.name.removeprefix(source.root)] = floats[key]
    places = {name: place for place, name in enumerate(stored)}
    files = source.checkpoint.files and source.checkpoint.files | set(quantised.files)
    return replace(
        source,
        checkpoint=replace(source.checkpoint, tensors=tensors, files=files),
        weights=dict(sorted(weights.items(), key=lambda item: places[item[1].label])),
        left_out=left_out,
        outdated_keys=SETTINGS_KEYS,
    )


def _traced(key: str, quantised: Quantised, dtype: str) -> Traced:
    weight = quantised.weights[key]
    tensor = RoundedResult(weight.name, weight.values, dtype)
    others = tuple(name for name in weight.parts.taken if name != key)
    history = Derived(Read(key), others, f"dequantise {quantised.name}")
    return Traced(permuted(tensor, (1, 0)) if weight.is_transposed else tensor, history)


def with_axes_of_family(
    source: Source, quantised: Quantised, model_type: str | None, config: ConfigLike | None
) -> Source:
    """A quantised layer is [out, in], also where the model's own is [in, out], as GPT-2's are."""
    if not quantised.scheme.makes_linear:
        return source
    try:
        layers = source.describe(model_type, config).layers
    except ConversionError:  # with no family, the weights stay as the library dequantises them
        return source
    endings = tuple(f".{layer.name}.weight" for layer in layers if layer.kind == TRANSPOSED_KIND)
    weights = dict(source.weights)
    for name, traced in weights.items():
        is_turned = f".{name.replace('.base_layer.', '.')}".endswith(endings)
        if is_turned and traced.label in quantised.weights:
            history = Derived(traced.history, (), "transpose")
            weights[name] = Traced(permuted(traced.tensor, (1, 0)), history)
    return replace(source, weights=weights)


def warnings(source: Source, quantised: Quantised, *, is_cast: bool) -> list[str]:
    """Of a source that is dequantised already."""
    found = []
    if quantised.scheme.rounds_activations:
        found.append(
            "On a GPU the quantised model also rounds its activations. The output does not, so "
            "its results differ by that rounding."
        )
    kept = {
        item.tensor.dtype for item in source.weights.values() if item.label not in quantised.weights
    }
    others = sorted(kept.intersection(CASTABLE) - {quantised.dtype})
    if others and not is_cast:
        found.append(
            f"The dequantised weights are {quantised.dtype}, and others stay "
            f"{' and '.join(others)}. --dtype gives them all one type."
        )
    return found
