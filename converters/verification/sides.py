"""One checkpoint, built, loaded and run in its framework's process."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import takewhile
from pathlib import Path

import numpy as np

from .. import formats
from ..engine.fill import ThreadedFiller
from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..frameworks.known import FRAMEWORKS
from ..frameworks.recipe import Recipe
from ..frameworks.taps import Activations
from ..live import models
from ..live.building import recipe
from ..pipeline import routes
from ..pipeline.source import Source
from ..planning.model_config import Described
from ..planning.plan import Plan
from ..planning.to_canonical import Model, ignored
from ..tables import catalog
from ..tables.family import Block
from ..tables.templates import Template
from ..tensors.lazy import Tensor
from ..tensors.views import Filled
from ..text import listing
from .processes import Workers

# The files that each framework's own loader takes, by their format and the end of their names.
LOADABLE = {
    "pt": {"torch": "", "safetensors": ".safetensors"},
    "tf": {"keras3": ".weights.h5"},
    "ms": {"mindspore": ".ckpt", "safetensors": ".safetensors"},
    "pd": {"paddle": ""},
    "of": {"oneflow": ""},
}


class Side:
    def __init__(
        self, role: str, source: Source, model: Model, head: str, workers: Workers, scratch: Path
    ) -> None:
        self.role, self.source, self.model, self.head = role, source, model, head
        # A layout with no class of ours to run, such as a TensorFlow 1 checkpoint's, runs in PyTorch.
        self.table = (
            model.table
            if model.table.builder != "none"
            else catalog.canonical_layout(model.family.name)
        )
        self.worker, self.scratch = workers.get(role, self.table.framework), scratch
        self.notes: dict[str, None] = {}

    def recipe(self, described: Described | None = None) -> Recipe:
        return recipe(self.table, described or self.model.described, self.head)

    def run(self, built_from: Recipe, blocks: list[Block], outputs: list[str]) -> Activations:
        held, names = self._build(built_from)
        plan = models.plan_into(held, self.model, names)
        plan.check_ties(self.source.path)
        self._require_filled(held, names, plan)
        self.worker.call("load", **self._loading(plan))
        into = self.scratch / f"{self.role}.npz"
        taps = [_tap(held, block) for block in blocks]
        self.worker.call(
            "run",
            inputs=str(self.scratch / "inputs.npz"),
            taps=taps,
            outputs=outputs,
            into=str(into),
        )
        with np.load(into) as archive:
            return [(key.partition(" ")[2], archive[key]) for key in archive.files]

    def _build(self, built_from: Recipe) -> tuple[Model, dict[str, Tensor]]:
        """Build the model, and read its tensors' names as a layout: a live model's may not be its file's."""
        shared: dict[int, Tensor] = {}
        listed = self.worker.call("build", recipe=asdict(built_from))
        tensors = {
            name: shared.setdefault(identity, Filled("float32", tuple(shape), 0))
            for name, shape, identity in listed
        }
        target = Source(
            Checkpoint(
                Path(f"<{self.table.library}'s model>"),
                FRAMEWORKS[self.table.framework].live_format,
                self.table.framework,
                "live model",
                tensors=tensors,
            )
        )
        held = target.model(self.model.described, head=self.head)
        held.plan.require_complete(str(target.path))
        return held, tensors

    def _require_filled(self, held: Model, tensors: Mapping[str, Tensor], plan: Plan) -> None:
        filled = {tensors[name] for name in plan.outputs}
        if unfilled := [
            name
            for name, tensor in tensors.items()
            if tensor not in filled and not ignored(held, name)
        ]:
            raise ConversionError(
                f"{self.source.path}: it leaves these of the model's tensors unfilled:{listing(unfilled)}"
            )

    def _loading(self, plan: Plan) -> dict[str, object]:
        """Have the framework read the checkpoint itself where it can and may, and else a clean copy of its weights."""
        checkpoint, framework = self.source.checkpoint, self.table.framework
        files = self._files()
        # A tensor in the file that has no canonical one, such as keras-hub's ELECTRA pooler, is loaded as it is.
        stored = {name: traced for name, traced in plan.outputs.items() if traced.sources}
        names = {name: self._stored_as(name, traced.sources) for name, traced in stored.items()}
        same_axes = (
            self.model.table is self.table
        )  # and a live model's names may differ, but never its axes
        same_names = (
            framework != "tf" or len(files) == 2 or all(name == at for name, at in names.items())
        )
        if (
            files
            and same_axes
            and same_names
            and (framework != "tf" or len(checkpoint.weights) == len(plan.outputs))
        ):
            return {"files": files, "names": names, "key": checkpoint.key and checkpoint.key.hex()}
        if checkpoint.key:
            raise ConversionError(
                f"{checkpoint.path}: MindSpore cannot load this file as it is, and a copy would put the decrypted "
                "weights on disk. Convert it to a .ckpt with --encrypt, and verify that."
            )
        self.notes[
            f"The {self.role} is not a plain checkpoint that {framework}'s loader takes, so weightport read it and "
            f"{self.table.library} ran a copy of its weights. A fault in reading that layout would go unseen."
        ] = None
        routes.cast(plan, "float32")
        format_name = FRAMEWORKS[framework].live_format
        copy = self.scratch / f"{self.role}{'.weights.h5' if framework == 'tf' else '.ckpt'}"
        if not copy.exists():
            tensors = {name: traced.tensor for name, traced in plan.outputs.items()}
            formats.writer(format_name, framework).write(
                copy, tensors, ThreadedFiller(lambda count: None)
            )
        return {"files": [str(copy)], "names": {name: name for name in plan.outputs}, "key": None}

    def _stored_as(self, name: str, sources: tuple[str, ...]) -> str:
        """A split tensor is traced to all its siblings. Of those, its own name ends like the model's."""
        return max(sources, key=lambda source: len(_shared_start([source[::-1], name[::-1]])))

    def _files(self) -> list[str]:
        checkpoint = self.source.checkpoint
        kinds = LOADABLE[self.table.framework]
        ending = kinds.get(checkpoint.format)
        if ending is None or not checkpoint.is_plain or any(checkpoint.roots):
            return []
        if checkpoint.path.is_dir():
            return [str(checkpoint.path.absolute())]
        files = sorted(path for path in checkpoint.files if not path.name.endswith(".json"))
        is_sharded_keras = self.table.framework == "tf" and checkpoint.is_sharded
        suits = all(
            path.name.endswith(ending) and (ending or path.suffix != ".safetensors")
            for path in files
        )
        return [str(path.absolute()) for path in files] if suits and not is_sharded_keras else []


def _shared_start(sequences: Sequence[Sequence[str]]) -> list[str]:
    return [
        column[0] for column in takewhile(lambda column: len(set(column)) == 1, zip(*sequences))
    ]


def is_within(name: str, prefix: str) -> bool:
    return name == prefix or name.startswith(f"{prefix}.")


def _tap(held: Model, block: Block) -> list[str]:
    """The module in which a block's tensors lie is the longest path that their names share."""
    for pattern, layer in held.table.top.section("blocks").items():
        if (found := Template(pattern, held.table.top.place).match(block.name)) is not None:
            return [block.name, Template(layer, held.table.top.place).render(found), "output"]
    names = [
        source
        for name, item in held.plan.outputs.items()
        if is_within(name, block.module)
        for source in item.sources
    ]
    paths = [re.split(r"(?=[./])", re.sub(r"/vars/\d+$|\.[^.]+$", "", name)) for name in names]
    path = "".join(_shared_start(paths))
    if block.module[-1].isdigit():  # a numbered block may keep all its layers in one more container
        path = re.sub(r"(\.\d+)(\.[A-Za-z_]+)+$", r"\1", path)
    return [block.name, path, "input" if block.at_input else "output"]
