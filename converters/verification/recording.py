"""A live model's run: its inputs, each layer's result, and its weights. A stored format, with a version."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from .. import formats, frameworks
from ..errors import ConversionError, damaged, refusing_os_errors
from ..formats.base import Checkpoint
from ..frameworks.known import FRAMEWORKS
from ..frameworks.taps import Activations
from ..live import models
from ..pipeline import output_files
from ..pipeline.opening import PathLike
from ..pipeline.target import Target, require_storable
from ..tensors.dtypes import NUMPY_NATIVE, Array
from ..tensors.lazy import InMemory, Tensor
from ..tensors.views import recast
from ..text import parse_json, user_path

VERSION = 1
ABOUT = "weightport-recording"
OUTPUT = "output"
DESCRIPTIVE = ("container", "labels", "classes", "settings")


@dataclass
class Recording:
    model: Checkpoint
    inputs: dict[str, Array]  # numbered, if they are passed by position
    activations: Activations


def as_arrays(inputs: Any) -> dict[str, Array]:
    """An array, a tuple of them, or a dictionary of keyword arguments; a framework's tensors will do."""
    named = (
        inputs
        if isinstance(inputs, Mapping)
        else dict(enumerate(inputs if isinstance(inputs, tuple) else (inputs,)))
    )
    arrays = {}
    for name, value in named.items():
        value = value.detach().cpu() if hasattr(value, "detach") else value
        array = np.asarray(value.numpy() if hasattr(value, "numpy") else value)
        if array.dtype.name not in NUMPY_NATIVE:
            raise ConversionError(
                f"the input {name} is no array of numbers. Pass an array, a tuple or a dictionary."
            )
        arrays[str(name)] = array
    return arrays


def run(model: Any, inputs: Mapping[str, Array]) -> Recording:
    checkpoint = models.as_checkpoint(model)
    adapter = frameworks.adapter_for(str(checkpoint.framework))
    activations: Activations = []

    def note(name: str, side: str, value: Any) -> None:
        if side == "output" and (tensors := adapter.tensors_in(value)):
            activations.append((name, adapter.numbers(tensors[0])))

    # NumPy's default is float64, and a model's is not.
    is_double = any(tensor.dtype == "float64" for tensor in checkpoint.tensors.values())
    feed = {
        name: adapter.tensor(a.astype(np.float32) if a.dtype == np.float64 and not is_double else a)
        for name, a in inputs.items()
    }
    with ExitStack() as stack:
        stack.enter_context(adapter.evaluating(model))
        for name, module in adapter.modules_with_weights(model).items():
            stack.callback(adapter.observe_layer(module, partial(note, name)))
        try:
            results = adapter.tensors_in(adapter.call(model, feed))
        except Exception as error:  # whatever the user's own model raises
            shapes = ", ".join(str(list(array.shape)) for array in inputs.values())
            raise ConversionError(
                f"{checkpoint.path} did not run on inputs of shape {shapes}: {type(error).__name__}: {error}\n"
                "If the two models take different inputs, pass target_inputs."
            ) from error
    return Recording(
        checkpoint,
        dict(inputs),
        activations + [(OUTPUT, adapter.numbers(value)) for value in results],
    )


def record(model: Any, inputs: Any, path: PathLike, *, force: bool = False) -> None:
    """Run a live model, and save what `verify` needs in order to compare it from another process, as an .npz."""
    if not str(path).endswith(".npz"):
        raise ConversionError(f"{path}: a recording's name ends in .npz.")
    recording = run(model, as_arrays(inputs))
    held = recording.model
    about = {
        "version": VERSION,
        "framework": held.framework,
        **{key: getattr(held, key) for key in DESCRIPTIVE},
    }
    about |= {
        "inputs": [*recording.inputs],
        "layers": [name for name, _ in recording.activations],
        "weights": [*held.tensors],
    }
    arrays = [*recording.inputs.values(), *(values for _, values in recording.activations)]
    weights = [
        item if item.dtype in NUMPY_NATIVE else recast(name, item, "float32")
        for name, item in held.tensors.items()
    ]
    tensors: dict[str, Tensor] = {
        ABOUT: InMemory(np.frombuffer(json.dumps(about).encode(), np.uint8))
    }
    tensors |= {
        str(number): tensor for number, tensor in enumerate([*map(InMemory, arrays), *weights])
    }
    with refusing_os_errors(path):
        target, writer = (
            Target.of(user_path(path), held.framework),
            formats.writer("npz", str(held.framework)),
        )
        require_storable(path, writer, tensors)
        job = output_files.plain_job(target, "npz", writer, tensors, force)
        job.check(())
        job.run(lambda: None)


def read(checkpoint: Checkpoint) -> Recording:
    match parse_json(checkpoint.path, checkpoint.tensors[ABOUT].numpy().tobytes()):
        case {
            "version": 1,
            "framework": str(framework),
            "container": str(container),
            "inputs": [*inputs],
            "layers": [*layers],
            "weights": [*weights],
            "labels": dict(labels),
            "classes": dict(classes),
            "settings": dict(settings),
        } if (
            framework in FRAMEWORKS
            and len(inputs) + len(layers) + len(weights) == len(checkpoint.tensors) - 1
        ):
            stored = iter(tensor for name, tensor in checkpoint.tensors.items() if name != ABOUT)
            fed = {name: next(stored).numpy() for name in inputs}
            activations = [(name, next(stored).numpy()) for name in layers]
            model = Checkpoint(
                checkpoint.path,
                FRAMEWORKS[framework].live_format,
                framework,
                container,
                tensors=dict(zip(weights, stored)),
                is_ordered=True,
            )
            model.labels, model.classes, model.settings = labels, classes, settings
            return Recording(model, fed, activations)
        case {"version": int(version)} if version > VERSION:
            raise ConversionError(
                f"{checkpoint.path}: a later release made this recording. Upgrade weightport."
            )
    raise damaged(checkpoint.path, "the recording's description does not match its arrays")
