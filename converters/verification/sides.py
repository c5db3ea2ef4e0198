"""One checkpoint, built, loaded and run in its framework's process."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from ..errors import ConversionError
from ..frameworks.recipe import Recipe
from ..frameworks.taps import Activations
from ..live import family_loading, models
from ..live.building import recipe
from ..pipeline.preparing import prepared
from ..pipeline.source import Source
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..planning.plan import Plan
from ..tables import catalog
from ..tables.layout import Layout
from ..tables.probes import Block
from ..tensors.lazy import Tensor
from ..tensors.views import Filled
from ..text import listing
from . import loadable
from .block_taps import tap_of
from .processes import Workers

INPUTS_FILE = "inputs.npz"


class Side:
    def __init__(
        self,
        role: str,
        source: Source,
        model: CanonicalModel,
        head: str,
        workers: Workers,
        scratch: Path,
    ) -> None:
        self.role = role
        self.source = source
        self.model = model
        self.head = head
        self.layout = _runnable_layout(source, model, head)
        self.worker = workers.get(role, self.layout.framework)
        self.scratch = scratch
        self.notes: dict[str, None] = {}

    def recipe(self, config: ModelConfig | None = None) -> Recipe:
        return recipe(self.layout, config or self.model.config, self.head)

    def run(self, built_from: Recipe, blocks: Sequence[Block], outputs: list[str]) -> Activations:
        tensors = self._build(built_from)
        held = self._held(tensors)
        plan = family_loading.plan_into(held, self.model, tensors)
        plan.check_ties(self.source.path)
        self._require_filled(held, tensors, plan)
        self.worker.call("load", **self._loading(plan)._asdict())
        modules = self.worker.call("modules")
        into = self.scratch / f"{self.role}.npz"
        self.worker.call(
            "run",
            inputs=str(self.scratch / INPUTS_FILE),
            taps=[tap_of(block, held, modules) for block in blocks],
            outputs=outputs,
            into=str(into),
        )
        with np.load(into) as archive:
            return [(key.partition(" ")[2], archive[key]) for key in archive.files]

    def _build(self, built_from: Recipe) -> dict[str, Tensor]:
        """Have the model built, and give blanks for its tensors. Tied ones are one object."""
        by_identity: dict[int, Tensor] = {}
        tensors = {}
        for name, shape, identity in self.worker.call("build", recipe=asdict(built_from)):
            tensors[name] = by_identity.setdefault(identity, Filled("float32", tuple(shape), 0))
        return tensors

    def _held(self, tensors: dict[str, Tensor]) -> CanonicalModel:
        """A live model's names may not be those of its files, so they are read as a layout too."""
        label = f"{self.layout.library}'s model"
        target = prepared(models.checkpoint_of(label, self.layout.framework, tensors))
        held = target.model(self.model.config, head=self.head)
        held.plan.require_complete(str(target.path))
        return held

    def _require_filled(
        self, held: CanonicalModel, tensors: Mapping[str, Tensor], plan: Plan
    ) -> None:
        filled = {tensors[name] for name in plan.outputs}
        unfilled = [name for name, tensor in tensors.items() if tensor not in filled]
        needed = [name for name in unfilled if not held.reason_to_ignore(name)]
        if needed:
            raise ConversionError(
                f"{self.source.path}: it leaves these of the model's tensors "
                f"unfilled:{listing(needed)}"
            )

    def _loading(self, plan: Plan) -> loadable.Loading:
        """Have the framework read the checkpoint itself where it can, and else a clean copy."""
        checkpoint, framework = self.source.checkpoint, self.layout.framework
        if as_it_lies := loadable.as_it_lies(checkpoint, framework, plan):
            return as_it_lies
        if checkpoint.key:
            raise ConversionError(
                f"{checkpoint.path}: MindSpore cannot load this file as it is, and a copy would "
                "put "
                "the decrypted weights on disk. Convert it to a .ckpt with --encrypt, and verify "
                "that."
            )
        note = (
            f"The {self.role} is not a plain checkpoint that {framework}'s loader takes, so "
            f"weightport read it and {self.layout.library} ran a copy of its weights. "
            "A fault in reading that layout would go unseen."
        )
        self.notes[note] = None
        return loadable.as_a_copy(self.scratch / self.role, framework, plan)


def _runnable_layout(source: Source, model: CanonicalModel, head: str) -> Layout:
    """A layout with no class to run, such as TensorFlow 1's, runs in the canonical one's."""
    for layout in (model.layout, catalog.canonical_layout(model.family.name)):
        if layout.can_build(head):
            return layout
    raise ConversionError(
        f"{source.path}: {model.family.name} names no class that could run this model. "
        "`convert diff` compares its weights."
    )
