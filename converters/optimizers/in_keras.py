"""Keras 3's optimizers, whose numbered variables follow the model's trainable ones."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import ConversionError, damaged
from ..formats import keras
from ..formats.base import Checkpoint, Filler, Tensors
from ..tensors.boxes import Shape
from ..tensors.casting import recast
from ..tensors.dtypes import CASTABLE
from ..tensors.lazy import Tensor
from ..tensors.storage import Storage
from ..tensors.views import Computed
from ..text import parse_json
from . import forms, lines, positions, settings
from .following import in_short
from .forms import ADAM, ADAMW, EITHER, MOMENTUM
from .keras_order import Layer, as_saved, chain_of, chains_of, layers_in
from .state import (
    Moments,
    Placed,
    Recipient,
    Saved,
    State,
    count_in,
    not_carried,
    number_in,
    scalar,
)

GROUP = "optimizer/vars"
# The name that Keras gives an optimizer of each kind. The last is our own.
NAMES = {ADAM: "adam", ADAMW: "adam_w", MOMENTUM: "sgd", EITHER: "adam_or_adam_w"}
OTHER_NAMES = {"adamw": ADAMW}
# Options that change the steps or add variables.
OPTIONS = ("amsgrad", "use_ema", "gradient_accumulation_steps")
CLIPPING = ("clipnorm", "clipvalue", "global_clipnorm")
BY_DRAFT = (
    "Convert with a table that `automap` drafted from the live Keras model, or list the paths of "
    "its `trainable_variables` under `{key}` in yours."
)


def read(saved: Saved) -> State:
    checkpoint = saved.checkpoint
    where = checkpoint.path
    names = [name for name in checkpoint.tensors if name.startswith(f"{GROUP}/")]
    if checkpoint.format != "keras3":
        raise ConversionError(
            f"{where}: of TensorFlow's files, only Keras 3's give their optimizer. "
            "Save a .weights.h5 or a .keras file with Keras 3."
        )
    if set(names) != {f"{GROUP}/{number}" for number in range(len(names))}:
        raise damaged(where, "its optimizer's variables are not numbered in turn")
    variables = [checkpoint.tensors[f"{GROUP}/{number}"] for number in range(len(names))]
    if len(variables) < 3:
        raise saved.lacks_state("the file has no built optimizer that keeps moments")
    class_name, config = _compiled(checkpoint)
    kind = _kind(saved, class_name or checkpoint.labels.get(f"{GROUP}/0", ""), config)
    form = forms.for_kind(forms.KERAS, kind)
    values = {name: config.get(argument) for name, argument in form.arguments.items()}
    if config and values["weight_decay"] is None:
        values["weight_decay"] = 0
    step = count_in(where, variables.pop(0))
    # With a schedule there is no variable for the rate.
    values["lr"] = number_in(where, variables.pop(0)) if variables[0].shape == () else None
    state = State(form=form, kind=kind, moments={}, groups=[settings.recorded(values)])
    if kind == MOMENTUM:
        rate = _rate(where, (saved.stated | state.groups[0]).get("lr"))
        variables = [_times(tensor, -1 / rate) for tensor in variables]
    width = len(form.slots)
    slots = [tuple(variables[start : start + width]) for start in range(0, len(variables), width)]
    if any(len(item) < width or item[0].shape != item[-1].shape for item in slots):
        raise not_carried(where, f"its optimizer's variables are not those of {kind} alone")
    for position, name in sorted(_names(saved, [item[0].shape for item in slots]).items()):
        state.moments[name] = Moments(slots[position], step)
    state.taken = set(names)
    if clipping := [option for option in CLIPPING if config.get(option)]:
        state.warnings.append(f"The optimizer's {clipping[0]} is not carried. Clip in the target.")
    return state


def _compiled(checkpoint: Checkpoint) -> tuple[str, dict[str, Any]]:
    """The optimizer's class and settings, which only a .keras archive has."""
    model = checkpoint.keras_model
    if model is None or not isinstance(model.config, Storage) or model.graph is None:
        return "", {}
    match parse_json(checkpoint.path, model.config.read(0, model.config.size)):
        case {"compile_config": {"optimizer": {"class_name": str(name), "config": dict(given)}}}:
            return name, given
    return "", {}


def _kind(saved: Saved, name: str, config: dict[str, Any]) -> str:
    where = saved.checkpoint.path
    for option in OPTIONS:
        if config.get(option):
            raise not_carried(where, f"its optimizer has {option} set")
    kinds = {own: kind for kind, own in NAMES.items()} | OTHER_NAMES
    found = kinds.get(re.sub(r"_\d+$", "", name.lower()))
    if found is None and (config or settings.KIND not in saved.stated):
        raise ConversionError(
            f"{where}: its optimizer is called {name!r}, and only Adam, AdamW and SGD are carried. "
            "If it is one of them under another name, say which with --optimizer=kind=adam, "
            "kind=adamw or kind=momentum."
        )
    # Keras's Adam applies a decay as its AdamW does.
    if found == ADAM and (config.get("weight_decay") or saved.stated.get("weight_decay")):
        found = ADAMW
    return settings.kind_of(where, found or saved.stated[settings.KIND], saved.stated)


def _rate(where: object, rate: float | None) -> float:
    if not rate:
        raise ConversionError(
            f"{where}: Keras keeps momentum times the learning rate, and the source records no "
            f"rate above 0. State it with {settings.stating('lr')}"
        )
    return rate


def _times(tensor: Tensor, factor: float) -> Tensor:
    if tensor.dtype not in CASTABLE:  # which is refused along with wrong shapes
        return tensor
    wide = tensor if tensor.dtype == "float64" else recast("a moment", tensor, "float32")
    return Computed(wide.dtype, partial(np.multiply, factor), wide)


def _names(saved: Saved, shapes: Sequence[Shape]) -> dict[int, str]:
    order = saved.known.order or [n for n in as_saved(saved.checkpoint) if n in saved.weights]
    if order:
        # With whole layers frozen, and not single variables, fewer answers fit.
        layers = groupby(order, key=lambda name: name.rpartition("/")[0])
        chain = [{name: saved.weights[name].shape for name in names} for _, names in layers]
        answer = positions.among_chains(shapes, [chain])
    else:
        answer = positions.among_chains(shapes, list(chains_of(layers_in(saved.weights)).values()))
    if answer.names is None:
        remedy = BY_DRAFT.format(key="from_parameters")
        raise positions.unsettled(saved.checkpoint.path, answer, remedy)
    return answer.names


def write(state: State, wanted: Recipient) -> Placed:
    if wanted.format != "keras3" or wanted.is_sharded:
        raise ConversionError(
            f"{wanted.path}: for TensorFlow, only one Keras 3 file holds an optimizer. "
            "Name a .weights.h5 as the output, without --max-shard-size."
        )
    form = forms.for_kind(forms.KERAS, state.kind)
    given = lines.main_settings(state)
    warnings = lines.group_warnings(state)
    order = [name for name in wanted.known.order if name in state.moments]
    if not order:
        order = _order_by_shapes(state, wanted)
        warnings.append(
            "The order of the target's layers was taken from the source. If it is another, "
            "`load_weights` fails on a shape. " + BY_DRAFT.format(key="parameters")
        )
    trainable = wanted.known.order or [
        n for layer in layers_in(wanted.weights).values() for n in layer
    ]
    if frozen := [name for name in trainable if name not in state.moments]:
        warnings.append(
            f"The source has no state for {in_short(frozen)}. Freeze them before building the "
            "optimizer, or Keras skips all its state."
        )
    variables = [scalar(state.common_step(wanted.path, "Keras") or 0, "int64")]
    # Loading replaces the optimizer's rate. Any number would pass for the right one.
    variables.append(scalar(given.get("lr", math.nan), "float32"))
    if "lr" not in given:
        warnings.append("The file has NaN for the learning rate. Set the rate after loading it.")
    for name in order:
        variables += state.moments[name].tensors
    if state.kind == MOMENTUM:
        rate = _rate(wanted.path, given.get("lr"))
        variables[2:] = [_times(tensor, -rate) for tensor in variables[2:]]
    tensors = wanted.weights | {f"{GROUP}/{i}": tensor for i, tensor in enumerate(variables)}
    writer = replace(wanted.writer, write=partial(_write_named, name=NAMES[state.kind]))
    code = _lines(state, form, order, wanted)
    return Placed(form, {wanted.file.name: (writer, tensors)}, code, warnings)


def _order_by_shapes(state: State, wanted: Recipient) -> list[str]:
    """The source's, provided that a model with any other order has other shapes in turn."""
    layers = layers_in(wanted.weights)
    layers = {path: layer for path, layer in layers.items() if layer.keys() & state.moments.keys()}
    chains = chains_of(layers)
    waiting = {key: iter(chain) for key, chain in chains.items()}
    shapes: Layer = {}
    for path in layers:
        shapes |= next(waiting[chain_of(path)])
    answer = positions.among_chains(list(shapes.values()), list(chains.values()))
    if answer.names is None or shapes.keys() != state.moments.keys():
        raise ConversionError(
            f"{wanted.path}: Keras's optimizers know variables by position, and nothing says in "
            f"which order the target has its own. {BY_DRAFT.format(key='parameters')}"
        )
    return list(shapes)


def _write_named(path: Path, tensors: Tensors, filler: Filler, *, name: str) -> None:
    import h5py

    keras.write(path, tensors, filler)
    with h5py.File(path, "r+") as file:
        file[GROUP].attrs["name"] = name


def _lines(state: State, form: forms.Form, order: list[str], wanted: Recipient) -> list[str]:
    given = lines.main_settings(state)
    code = ["import keras"]
    listed = wanted.known.order
    if frozen := [number for number, name in enumerate(listed) if name not in state.moments]:
        code += [
            "variables = model.trainable_variables",
            f"for number in {frozen} if len(variables) == {len(listed)} else []:",
            "    variables[number].trainable = False  # the source has no state for it",
        ]
    code.append(lines.building(form, given))
    if spared := set(lines.undecayed(state)):
        numbers = [number for number, name in enumerate(order) if name in spared]
        code.append(
            "optimizer.exclude_from_weight_decay("
            f"[model.trainable_variables[number] for number in {numbers}])"
        )
    return [
        *code,
        f"assert len(model.trainable_variables) == {len(order)}",
        "model.compile(optimizer)  # and your loss",
        "optimizer.build(model.trainable_variables)",
        f"model.load_weights({str(wanted.file)!r})",
        f"optimizer.learning_rate = {lines.value_of('lr', given)}",
    ]
