"""One run of one checkpoint, in its framework's process."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import ConversionError
from ..frameworks.taps import Activations
from ..live import family_loading, models
from ..pipeline.preparing import prepared
from ..pipeline.source import Source
from ..planning.canonical_model import CanonicalModel
from ..planning.plan import Plan
from ..planning.to_canonical import UnknownWrapper
from ..tables.family import BASE
from ..tables.probes import Block
from ..tensors.dtypes import Array
from ..tensors.invented import Filled
from ..tensors.lazy import Tensor
from ..text import listing
from . import loadable
from .block_taps import BlockTap, tap_of
from .processes import Worker
from .setups import Setup


@dataclass(frozen=True, kw_only=True)
class Probe:
    """What both sides are fed, and where they are compared."""

    head: str
    feed: Mapping[str, Array]  # for any head of the family
    blocks: Sequence[Block]
    results: Sequence[str]
    unfed: Sequence[str] = ()  # inputs that one side lacks, so that the other gets zeros


class Run:
    def __init__(
        self, worker: Worker, setup: Setup, source: Source, model: CanonicalModel, stem: Path
    ) -> None:
        """Make the model and fill it. The names of scratch files start with `stem`."""
        self._worker = worker
        self._setup = setup
        self._source = source
        self._model = model
        self._stem = stem
        self.is_of_a_copy = False
        self.unfilled: list[str] = []
        self._held = self._build_and_fill() if setup.path is None else self._open(setup.path)

    def activations(self, probe: Probe) -> Activations:
        family = self._model.family
        head = self._setup.recipe.head
        # A class that the tables lack may have a head, though it was read as a base model.
        class_path = self._setup.recipe.class_path
        is_foreign = class_path and class_path != self._setup.layout.class_of(head)
        backbone_only = probe.head == BASE and (head != BASE or bool(is_foreign))
        taken = family.inputs(self._model.config.scope(BASE if backbone_only else head))
        feed: dict[str, Any] = {item.name: probe.feed[item.name] for item in taken}
        inputs = self._stem.with_name(f"{self._stem.name}-inputs.npz")
        np.savez(inputs, **feed)
        into = self._stem.with_suffix(".npz")
        self._worker.call(
            "run",
            inputs=str(inputs),
            taps=self._taps(probe.blocks),
            outputs=family.heads[BASE if backbone_only else head].outputs,
            into=str(into),
            backbone_only=backbone_only,
        )
        with np.load(into) as archive:
            found = [(key.partition(" ")[2], archive[key]) for key in archive.files]
        wanted = {block.name for block in probe.blocks} | set(probe.results)
        if not backbone_only and head != probe.head:
            wanted -= set(family.heads[BASE].outputs)  # each head means another thing by these
        return [(name, values) for name, values in found if name in wanted]

    def _taps(self, blocks: Sequence[Block]) -> list[BlockTap]:
        """A class of another family may lack some blocks."""
        modules = self._worker.call("modules")
        taps = [tap_of(block, self._held, modules) for block in blocks]
        return [tap for tap in taps if tap.module or not self._setup.recipe.class_path]

    def _open(self, path: Path) -> CanonicalModel:
        unfilled = self._worker.call(
            "open",
            recipe=asdict(self._setup.recipe),
            library=self._setup.layout.library,
            path=str(path),
        )
        tensors = self._blanks()
        try:
            held = self._as_layout(tensors)
        except UnknownWrapper:  # a class of another family, whose backbone --root has named
            held = self._as_layout(tensors, root=self._source.root)
        self.unfilled = [name for name in unfilled if not held.reason_to_ignore(name)]
        return held

    def _build_and_fill(self) -> CanonicalModel:
        library = self._setup.layout.library if self._setup.needs_library else ""
        self._worker.call("build", recipe=asdict(self._setup.recipe), library=library)
        tensors = self._blanks()
        held = self._as_layout(tensors)
        held.plan.require_complete(
            f"the class that {self._setup.layout.library} built, held against its table"
        )
        plan = family_loading.plan_into(held, self._model, tensors)
        plan.check_ties(self._source.path)
        self._require_filled(held, tensors, plan)
        self._worker.call("load", **self._loading(plan)._asdict())
        return held

    def _blanks(self) -> dict[str, Tensor]:
        """For the model's tensors. Tied ones are one object."""
        by_identity: dict[int, Tensor] = {}
        tensors = {}
        for name, shape, identity in self._worker.call("tensors"):
            tensors[name] = by_identity.setdefault(identity, Filled("float32", tuple(shape), 0))
        return tensors

    def _as_layout(self, tensors: dict[str, Tensor], root: str | None = None) -> CanonicalModel:
        """A live model's names may not be those of its files, so they are read as a layout too."""
        layout = self._setup.layout
        live = models.checkpoint_of(f"{layout.library}'s model", layout.framework, tensors)
        return prepared(live, root=root).model(self._model.config, head=self._setup.recipe.head)

    def _require_filled(
        self, held: CanonicalModel, tensors: Mapping[str, Tensor], plan: Plan
    ) -> None:
        filled = {tensors[name] for name in plan.outputs}
        unfilled = [name for name, tensor in tensors.items() if tensor not in filled]
        needed = [name for name in unfilled if not held.reason_to_ignore(name)]
        if needed:
            raise ConversionError(
                f"{self._source.path}: it leaves these of the model's tensors "
                f"unfilled:{listing(needed)}"
            )

    def _loading(self, plan: Plan) -> loadable.Loading:
        """Have the framework read the checkpoint itself where it can, and else a clean copy."""
        checkpoint, framework = self._source.checkpoint, self._setup.layout.framework
        if as_it_lies := loadable.as_it_lies(checkpoint, framework, plan):
            return as_it_lies
        if checkpoint.key:
            raise ConversionError(
                f"{checkpoint.path}: MindSpore cannot load this file as it is, and a copy would "
                "put the decrypted weights on disk. Convert it to a .ckpt with --encrypt, and "
                "verify that."
            )
        self.is_of_a_copy = True
        return loadable.as_a_copy(self._stem, framework, plan)
