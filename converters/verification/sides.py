"""One of the two checkpoints, loaded as nearly as can be in the way that its own users load it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..frameworks.loaders import LOADERS
from ..frameworks.taps import Activations
from ..pipeline.source import Source
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..tables import catalog
from ..tables.family import BASE
from ..tables.layout import Layout
from . import own_loader, setups
from .own_loader import NotLoadable
from .processes import LibraryFailure, Worker, Workers
from .running import Probe, Run
from .setups import Setup

SOURCE = "source"
OUTPUT = "output"
Either = TypeVar("Either")
Done = TypeVar("Done")


@dataclass(frozen=True, kw_only=True)
class SideRun:
    """What one run of a side gave, and how the side was loaded for it."""

    setup: Setup
    activations: Activations
    is_of_a_copy: bool
    unfilled: list[str]
    # Why it was not loaded as its users load it, as a clause. None if it was.
    shortfall: str | None
    # The head of the class that its config names, where its library's loader was asked.
    named_head: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Side:
    role: str
    source: Source
    model: CanonicalModel
    is_within_own_class: bool = False
    corrected: bool
    workers: Workers = field(repr=False)
    scratch: Path

    def __post_init__(self) -> None:
        if not own_class(self.model.layout, self.model.head.name):
            _buildable_layout(self.source, self.model, self.model.head.name)  # or refuse at once

    def run(self, setup: Setup, probe: Probe, shortfall: str | None = None) -> SideRun:
        stem = self.scratch / self.role
        run = Run(self.worker(setup.layout), setup, self.source, self.model, stem)
        if run.is_of_a_copy:
            shortfall = shortfall or "its file holds other than the class's own tensors"
        return SideRun(
            setup=setup,
            activations=run.activations(probe),
            is_of_a_copy=run.is_of_a_copy,
            unfilled=run.unfilled,
            shortfall=shortfall,
        )

    def first_run(self, probe: Probe) -> SideRun:
        layout = self.model.layout
        shortfall = None
        if self.is_within_own_class:
            shortfall = "its class is the user's own"
        elif layout.library in LOADERS and own_class(layout, probe.head):
            try:
                return self._run_by_own_loader(probe)
            except NotLoadable as reason:
                shortfall = str(reason)
            except LibraryFailure as failure:
                # Its own library's refusal of an output is just what verify is there to find.
                if self.role == OUTPUT and not failure.is_import:
                    raise
                shortfall = _in_words(failure, layout)
        elif layout.arguments is None:
            shortfall = "no library has a loader for it"
        elif not own_loader.is_folder_with_config(self.source):
            shortfall = own_loader.BARE_FILE
        return self._run_as_built(probe, shortfall)

    def _run_by_own_loader(self, probe: Probe) -> SideRun:
        layout = self.model.layout
        path = own_loader.path_for(self.source, layout)
        head = layout.stand_in(probe.head)
        usual = layout.class_of(head)
        named = self.worker(layout).call(
            "named_class", path=str(path), library=layout.library, usual=usual
        )
        named_head = head_of_class(layout, named, preferred=head)
        class_path, class_head, shortfall = named, named_head or head, None
        if not self._can_stand_for(class_head, head):
            shortfall = f"its config names {named.rpartition('.')[2]}, which is no {head} model"
            class_path, class_head = usual, head
        setup = setups.loaded(
            layout,
            self.model.config,
            class_head,
            corrected=self.corrected,
            path=path,
            class_path=class_path,
        )
        return replace(self.run(setup, probe, shortfall), named_head=named_head)

    def _can_stand_for(self, named_head: str, head: str) -> bool:
        """Whether a model with the one head computes all or some of what the other does."""
        heads = self.model.family.heads
        named, wanted = heads[named_head], heads[head]
        own_results = set(wanted.outputs) - set(heads[BASE].outputs)
        return set(wanted.parts) <= set(named.parts) or bool(own_results & set(named.outputs))

    def _run_as_built(self, probe: Probe, shortfall: str | None) -> SideRun:
        layout = _buildable_layout(self.source, self.model, probe.head)
        if _has_class(layout, probe.head):
            try:
                setup = self.built(layout, probe.head, needs_library=True)
                return self.run(setup, probe, shortfall)
            except LibraryFailure as failure:
                if not failure.is_import or not layout.can_build(probe.head):
                    raise
                shortfall = _in_words(failure, layout)
        return self.run(self.built(layout, probe.head, needs_library=False), probe, shortfall)

    def built(
        self, layout: Layout, head: str, *, needs_library: bool, config: ModelConfig | None = None
    ) -> Setup:
        return setups.built(
            layout,
            config or self.model.config,
            head,
            corrected=self.corrected,
            needs_library=needs_library,
        )

    def built_like(self, setup: Setup, head: str, config: ModelConfig | None = None) -> Setup:
        """From our own reading of the config, or from `config`, whichever way `setup` took."""
        layout = _buildable_layout(self.source, self.model, head)
        return self.built(layout, head, needs_library=setup.needs_library, config=config)

    def worker(self, layout: Layout) -> Worker:
        return self.workers.get(self.role, layout.framework, layout.library)


def on_both(sides: Sequence[Either], step: Callable[[Either], Done]) -> dict[Either, Done]:
    """At the same time, as each side has a process of its own."""
    pool = ThreadPoolExecutor(len(sides))
    try:
        running = {side: pool.submit(step, side) for side in sides}
        return {side: future.result() for side, future in running.items()}
    finally:
        pool.shutdown(wait=False)  # if one side failed, closing the workers ends the other


def head_of_class(layout: Layout, class_path: str, preferred: str) -> str | None:
    """One class may serve several heads. None for a class that the layout does not have."""
    heads = [head for head in layout.heads if layout.class_of(head) == class_path]
    return preferred if preferred in heads else next(iter(heads), None)


def _in_words(failure: LibraryFailure, layout: Layout) -> str:
    if failure.is_import:
        return (
            f"{layout.library} does not import in its interpreter "
            f"(`convert env install {layout.framework}` brings it)"
        )
    return f"{layout.library} failed on it ({failure.summary})"


def _has_class(layout: Layout, head: str) -> bool:
    return layout.has_buildable_classes and bool(own_class(layout, head))


def own_class(layout: Layout, head: str) -> str:
    """Empty also where a layout only borrows the classes' names of another framework's library."""
    if layout.is_plain and not layout.has_buildable_classes:
        return ""
    path = layout.class_of(layout.stand_in(head))
    libraries = FRAMEWORKS[layout.framework].libraries
    return path if path.startswith(tuple(f"{library}." for library in libraries)) else ""


def _buildable_layout(source: Source, model: CanonicalModel, head: str) -> Layout:
    """A layout with no class to build, such as TensorFlow 1's, runs in the canonical one's."""
    for layout in (model.layout, catalog.canonical_layout(model.family.name)):
        if layout.can_build(head) or _has_class(layout, head):
            return layout
    raise ConversionError(
        f"{source.path}: {model.family.name} names no class that could run this model. "
        "`convert diff` compares its weights."
    )
