"""Models that are in memory, in one of the frameworks."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from .. import frameworks
from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..frameworks import describing
from ..frameworks.adapter import Adapter
from ..frameworks.known import FRAMEWORKS
from ..pipeline import routes
from ..pipeline.opening import Key, open_path
from ..pipeline.report import Report, tensor_entries
from ..pipeline.source import Source
from ..planning import from_canonical
from ..planning.model_config import Described
from ..planning.plan import Plan
from ..planning.to_canonical import Model, ignored
from ..tables import catalog
from ..tensors.dtypes import FLOATS, Array, carrier, cast
from ..tensors.lazy import Box, Tensor
from ..text import listing

# Casts that change no value.
WIDER = {
    "float16": ("float32", "float64"),
    "bfloat16": ("float32", "float64"),
    "float32": ("float64",),
}


@contextmanager
def importing(framework: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ConversionError(
            f"a live {framework} model needs a library that does not import here: {error}. "
            f"Install weightport with its extra [{framework}]."
        ) from error


class LiveTensor(Tensor):
    def __init__(self, adapter: Adapter, handle: Any) -> None:
        self.adapter, self.handle = adapter, handle
        self.dtype, self.shape = adapter.dtype(handle), tuple(int(size) for size in handle.shape)

    def elements(self) -> Array:
        return (
            np.asarray(self.adapter.read(self.handle)).reshape(self.shape).view(carrier(self.dtype))
        )

    def read(self, box: Box) -> Array:
        return np.asarray(self.elements()[box])


def parameters(model: Any) -> tuple[str, dict[str, LiveTensor]]:
    """A model's framework, and its tensors under the names that its checkpoint has. Tied ones are one object."""
    if (framework := frameworks.framework_of_model(model)) is None:
        raise ConversionError(
            f"a {type(model).__name__} is neither a path nor a model of one of the five frameworks."
        )
    adapter = frameworks.adapter_for(framework)
    if not (handles := adapter.parameters(model)):
        raise ConversionError(
            f"the {type(model).__name__} has no weights. If it builds them on its first call, call it once."
        )
    tensors = {id(handle): LiveTensor(adapter, handle) for handle in handles.values()}
    return framework, {name: tensors[id(handle)] for name, handle in handles.items()}


def as_checkpoint(model: Any) -> Checkpoint:
    framework, tensors = parameters(model)
    adapter = frameworks.adapter_for(framework)
    checkpoint = Checkpoint(
        Path(f"<{type(model).__name__}>"),
        FRAMEWORKS[framework].live_format,
        framework,
        "live model",
        tensors=dict(tensors),
        is_ordered=True,
    )
    checkpoint.labels, checkpoint.config = adapter.labels(model), adapter.config(model)
    for path, module in adapter.modules(model).items():
        checkpoint.classes[path] = kind = describing.class_name(module, adapter.library)
        checkpoint.settings[path] = describing.settings_of(
            module, kind, keeps_old_share=adapter.momentum_keeps_old_share
        )
    return checkpoint


def is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def open_any(source: Any, key: Key, revision: str | None = None) -> Checkpoint:
    return open_path(source, key, revision) if is_path(source) else as_checkpoint(source)


def _head_of(model: Any, described: Described) -> str | None:
    """Heads with the same tensors differ in the model's class, unless one class serves several."""
    if head := frameworks.compact_head(model):
        return head
    tables = catalog.layouts(described.family.name).values()
    name = f".{type(model).__name__}"
    heads = {
        head
        for head in described.family.heads
        for table in tables
        if table.class_of(head).endswith(name)
    }
    return heads.pop() if len(heads) == 1 else None


def held_model(model: Any, target: Source, described: Described) -> Model:
    return routes.read_model(
        [target], described, None, routes.Request(head=_head_of(model, described))
    )


def plan_into(held: Model, found: Model, names: Collection[str]) -> Plan:
    """From a source's model to the tensors, called `names`, of a model that is in memory."""
    optional = held.parts.intersection(held.head.optional)
    plan = from_canonical.write(
        found, held.table, held.head.name, shares_storage=True, always=optional
    ).plan
    plan.warnings = []  # they are about the library's class as it ships, which the builders correct
    placed = {
        source for name in plan.outputs if name in names for source in plan.outputs[name].sources
    }
    for name in [name for name in plan.outputs if name not in names]:
        plan.invented.pop(name, None)
        if not placed >= set((traced := plan.outputs.pop(name)).sources):
            plan.leave_out(traced, "the model was built without it")
    return plan


def load_family(
    model: Any, described: Described, source: Source, framework: str | None = None
) -> Report:
    target = Source(as_checkpoint(model), framework=framework)
    held = held_model(model, target, described)
    found = routes.read_model([source], held.described, None, routes.Request(head=held.head.name))
    tensors = parameters(model)[1]
    plan = plan_into(held, found, tensors)
    fill(
        target.path,
        {name: tensor for name, tensor in tensors.items() if not ignored(held, name)},
        plan,
        source.path,
    )
    return report(
        source,
        target,
        plan,
        (described.family.name, held.head.name, found.table.name, held.table.name),
    )


def report(
    source: Source,
    target: Source,
    plan: Plan,
    model: tuple[str | None, str | None, str | None, str | None],
) -> Report:
    nbytes = sum(traced.tensor.nbytes for traced in plan.outputs.values())
    return Report(
        *(
            str(source.path),
            str(target.path),
            str(target.framework),
            "live model",
            *model,
            False,
            [],
            nbytes,
        ),
        *(
            tensor_entries(plan),
            plan.left_out,
            plan.invented,
            plan.missing,
            plan.unused,
            plan.warnings,
        ),
    )


def fill(where: object, tensors: Mapping[str, LiveTensor], plan: Plan, origin: object) -> None:
    """Give every tensor its planned value and see that it arrived, or else leave all as they were."""
    sources: dict[LiveTensor, str] = {}
    problems = [
        f"{name}: the model has no such tensor" for name in plan.outputs if name not in tensors
    ]
    for name in filter(tensors.__contains__, plan.outputs):
        ours, theirs = tensors[name], plan.outputs[name].tensor
        if ours.shape != theirs.shape:
            problems.append(
                f"{name}: {list(ours.shape)} in the model, {list(theirs.shape)} from the source"
            )
        elif ours.dtype != theirs.dtype and ours.dtype not in WIDER.get(theirs.dtype, ()):
            problems.append(
                f"{name}: {ours.dtype} in the model cannot hold the source's {theirs.dtype}"
            )
        elif sources.setdefault(ours, name) != name:
            plan.ties.append((plan.outputs[sources[ours]], plan.outputs[name]))
    problems += [
        f"{name}: unfilled"
        for name, tensor in tensors.items()
        if tensor not in sources and name not in plan.outputs
    ]
    if problems:
        raise ConversionError(
            f"{where}: {origin} does not fit the model, which is unchanged. "
            f"Check the config or the table:{listing(problems)}"
        )
    plan.check_ties(origin)
    before: list[tuple[LiveTensor, Array]] = []
    try:
        for tensor, name in sources.items():
            values = plan.outputs[name].tensor.numpy()
            values = (
                cast(values, tensor.dtype)
                if values.dtype.name != tensor.dtype in FLOATS
                else values
            )
            before.append((tensor, tensor.numpy()))
            tensor.adapter.write(tensor.handle, values)
            if not np.array_equal(tensor.elements(), values.view(carrier(tensor.dtype))):
                raise ConversionError(
                    f"{where}: {name!r} did not take the value given to it, so the model is unchanged."
                )
    except BaseException:
        for tensor, values in before:
            tensor.adapter.write(tensor.handle, values)
        raise
