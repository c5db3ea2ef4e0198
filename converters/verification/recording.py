"""A live model's run: its inputs, each layer's result, and its weights.

A saved run is an .npz. One member, ABOUT, is JSON that has a version and lists the names of the
inputs, layers and weights. The other members are those arrays, numbered in that order.
"""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from .. import formats, frameworks
from ..errors import ConversionError, damaged, refusing_os_errors
from ..formats.base import Checkpoint
from ..frameworks.adapter import Adapter
from ..frameworks.known import FRAMEWORKS
from ..frameworks.taps import Activations
from ..live import models
from ..pipeline import output_files
from ..pipeline.opening import PathLike
from ..pipeline.target import Target, require_storable
from ..tensors.casting import recast
from ..tensors.dtypes import NUMPY_NATIVE, Array
from ..tensors.lazy import InMemory, Tensor
from ..text import parse_json, user_path
from .summaries import Summary

VERSION = 1
ABOUT = "weightport-recording"
ABOUT_KEYS = {
    "framework": str,
    "container": str,
    "labels": dict,
    "classes": dict,
    "settings": dict,
    "inputs": list,
    "layers": list,
    "weights": list,
}
# The name of the whole model's results, among those of its layers.
OUTPUT = "output"
BASE_CLASSES = tuple(framework.layer_class for framework in FRAMEWORKS.values())


@dataclass
class Recording:
    model: Checkpoint
    inputs: dict[str, Array]  # numbered, if they are passed by position
    activations: Activations
    # Of the input behind each layer's activation, by that one's index. Release 0.1.0 kept none.
    taken: dict[int, Summary] = field(default_factory=dict)
    # The modules that are no plain layers of the framework, and so may compute anything.
    custom: frozenset[str] = frozenset()


def as_arrays(inputs: Any) -> dict[str, Array]:
    """From an array, a tuple of them, or a dictionary of keyword arguments. Tensors will do too."""
    if isinstance(inputs, tuple):
        inputs = dict(enumerate(inputs))
    elif not isinstance(inputs, Mapping):
        inputs = {0: inputs}
    return {str(name): _as_array(name, value) for name, value in inputs.items()}


def _as_array(name: object, value: Any) -> Array:
    if hasattr(value, "detach"):
        value = value.detach().cpu()
    if hasattr(value, "numpy"):
        value = value.numpy()
    array = np.asarray(value)
    if array.dtype.name not in NUMPY_NATIVE:
        raise ConversionError(
            f"the input {name} is no array of numbers. Pass an array, a tuple or a dictionary."
        )
    return array


def run(model: Any, inputs: Mapping[str, Array]) -> Recording:
    checkpoint = models.as_checkpoint(model)
    adapter = frameworks.adapter_for(str(checkpoint.framework))
    activations: Activations = []
    taken: dict[int, Summary] = {}
    latest_inputs: dict[str, Summary | None] = {}

    def note_input(name: str, side: str, value: Any) -> None:
        if side == "input" and (tensors := adapter.tensors_in(value)):
            latest_inputs[name] = Summary.of(adapter.numbers(tensors[0]))

    def note_result(name: str, side: str, value: Any) -> None:
        if side == "output" and (tensors := adapter.tensors_in(value)):
            if summary := latest_inputs.pop(name, None):
                taken[len(activations)] = summary
            activations.append((name, adapter.numbers(tensors[0])))

    modules = adapter.modules_with_weights(model)
    custom = frozenset(name for name in modules if not _is_plain(modules[name], adapter))
    feed = {name: adapter.tensor(_suited_to(checkpoint, array)) for name, array in inputs.items()}
    with ExitStack() as stack:
        stack.enter_context(adapter.evaluating(model))
        for name, module in modules.items():
            stack.callback(adapter.observe(module, partial(note_input, name)))
            stack.callback(adapter.observe_layer(module, partial(note_result, name)))
        try:
            results = adapter.tensors_in(adapter.call(model, feed))
        except Exception as error:  # whatever the user's own model raises
            shapes = ", ".join(str(list(array.shape)) for array in inputs.values())
            raise ConversionError(
                f"{checkpoint.path} did not run on inputs of shape {shapes}: "
                f"{type(error).__name__}: {error}\n"
                "If the two models take different inputs, pass target_inputs."
            ) from error
    activations += [(OUTPUT, adapter.numbers(result)) for result in results]
    return Recording(checkpoint, dict(inputs), activations, taken, custom)


def _is_plain(module: Any, adapter: Adapter) -> bool:
    code = getattr(type(module), adapter.forward_name)
    home = getattr(code, "__module__", None) or ""
    return home.startswith(adapter.library) and bool({"nn", "layers"} & set(home.split(".")))


def _suited_to(model: Checkpoint, array: Array) -> Array:
    """NumPy's default is float64, and a model's is not."""
    is_double = any(tensor.dtype == "float64" for tensor in model.tensors.values())
    if array.dtype == np.float64 and not is_double:
        return array.astype(np.float32)
    return array


def record(model: Any, inputs: Any, path: PathLike, *, force: bool = False) -> None:
    """Run a live model, and save as an .npz what `verify` needs of it in another process."""
    if not str(path).endswith(".npz"):
        raise ConversionError(f"{path}: a recording's name ends in .npz.")
    recording = run(model, as_arrays(inputs))
    _write_npz(path, _members(recording), str(recording.model.framework), force=force)


def _members(recording: Recording) -> dict[str, Tensor]:
    model = recording.model
    about = {
        "version": VERSION,
        "framework": model.framework,
        "container": model.container,
        "labels": model.labels,
        "classes": model.classes,
        "settings": model.settings,
        "inputs": list(recording.inputs),
        "layers": [name for name, _ in recording.activations],
        "weights": list(model.tensors),
        "taken": [recording.taken.get(index) for index in range(len(recording.activations))],
        "custom": sorted(recording.custom),
    }
    arrays: list[Tensor] = [InMemory(values) for values in recording.inputs.values()]
    arrays += [InMemory(values) for _, values in recording.activations]
    for name, weight in model.tensors.items():
        arrays.append(weight if weight.dtype in NUMPY_NATIVE else recast(name, weight, "float32"))

    about_bytes = np.frombuffer(json.dumps(about).encode(), np.uint8)
    numbered = {str(number): array for number, array in enumerate(arrays)}
    return {ABOUT: InMemory(about_bytes), **numbered}


def _write_npz(path: PathLike, members: dict[str, Tensor], framework: str, *, force: bool) -> None:
    with refusing_os_errors(path):
        target = Target.of(user_path(path), framework)
        writer = formats.writer("npz", framework)
        require_storable(path, writer, members)
        job = output_files.plain_job(target, "npz", writer, members, force=force)
        job.check(())
        job.run(lambda: None)


def is_recording(checkpoint: Checkpoint) -> bool:
    return ABOUT in checkpoint.tensors


def read(checkpoint: Checkpoint) -> Recording:
    about = _about(checkpoint)
    arrays = iter(tensor for name, tensor in checkpoint.tensors.items() if name != ABOUT)
    inputs = {name: next(arrays).numpy() for name in about["inputs"]}
    activations = [(name, next(arrays).numpy()) for name in about["layers"]]
    model = Checkpoint(
        path=checkpoint.path,
        format=FRAMEWORKS[about["framework"]].live_format,
        framework=about["framework"],
        container=about["container"],
        tensors=dict(zip(about["weights"], arrays)),
        is_ordered=True,
        labels=about["labels"],
        classes=about["classes"],
        settings=about["settings"],
    )
    summaries = enumerate(about.get("taken", []))
    taken = {index: Summary(*numbers) for index, numbers in summaries if numbers}
    of_no_layer_class = [name for name, kind in model.classes.items() if kind in BASE_CLASSES]
    custom = frozenset(about.get("custom", of_no_layer_class))
    return Recording(model, inputs, activations, taken, custom)


def _about(checkpoint: Checkpoint) -> dict[str, Any]:
    about = parse_json(checkpoint.path, checkpoint.tensors[ABOUT].numpy().tobytes())
    if isinstance(about, dict):
        version = about.get("version")
        if isinstance(version, int) and version > VERSION:
            raise ConversionError(
                f"{checkpoint.path}: a later release made this recording. Upgrade weightport."
            )
        if version == VERSION and _describes(about, array_count=len(checkpoint.tensors) - 1):
            return about
    raise damaged(checkpoint.path, "the recording's description does not match its arrays")


def _describes(about: dict[str, Any], array_count: int) -> bool:
    if not all(isinstance(about.get(key), kind) for key, kind in ABOUT_KEYS.items()):
        return False
    taken, custom = about.get("taken", []), about.get("custom", [])
    if not isinstance(taken, list) or not all(map(_is_summary, filter(None, taken))):
        return False
    if not isinstance(custom, list) or not all(isinstance(name, str) for name in custom):
        return False
    names = about["inputs"] + about["layers"] + about["weights"]
    return about["framework"] in FRAMEWORKS and len(names) == array_count


def _is_summary(numbers: Any) -> bool:
    is_whole = isinstance(numbers, list) and len(numbers) == len(Summary._fields)
    return is_whole and all(isinstance(number, float) for number in numbers)
