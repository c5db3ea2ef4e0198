"""Reading the two checkpoints as models of one head, and comparing any head that no class runs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..errors import ConversionError
from ..pipeline import head_apart, own_head
from ..pipeline.head_apart import HeadApart
from ..pipeline.preparing import whole_model
from ..pipeline.source import Source
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..planning.plan import Traced
from ..tables.layout import Layout
from . import causes


class FoundModel(NamedTuple):
    model: CanonicalModel
    # A head of the user's own, or one in head.safetensors. Its tensors are not in `model`.
    further: HeadApart | None

    @property
    def is_within_own_class(self) -> bool:
        """Whether its file is that of the user's class, which no library has."""
        return self.further is not None and not self.further.files


@dataclass(frozen=True, kw_only=True)
class Checkpointed:
    """A side's files, and what is known of how to read them."""

    source: Source
    config: ModelConfig
    layout: Layout | None = None  # as a conversion has just had it
    allow_unused: bool = False

    def read(self, head: str | None) -> FoundModel:
        if self.layout is None:
            model = whole_model(self.source, self.config, head)
        else:
            model = self.source.model(
                self.config, layout=self.layout, head=head, allow_unused=self.allow_unused
            )
            if not self.allow_unused:
                model.plan.require_complete(self.source.read_as(model))
        further = head_apart.lying_beside(self.source, model)
        if further and head is None and further.beside != model.head.name:
            return self.read(further.beside)  # a bare backbone was taken for one with a tied head
        return FoundModel(model, further)

    def parted(self) -> FoundModel | None:
        parted = own_head.parted(self.source, self.config, self.layout)
        return FoundModel(*parted) if parted else None

    def parted_like(self, own: HeadApart) -> FoundModel | None:
        """Where the other side's own head may have returned into this one's file."""
        if parted := self.parted():
            return parted
        weights = self.source.unwrapped()
        if not own.tensors.keys() <= weights.keys():
            return None
        rest = {name: traced for name, traced in weights.items() if name not in own.tensors}
        inner = replace(self, source=replace(self.source, weights=rest)).read(own.beside)
        tensors = {name: weights[name] for name in own.tensors}
        return FoundModel(inner.model, replace(own, tensors=tensors, files=()))

    def head_beside(self) -> HeadApart | None:
        """The one that an earlier conversion left in its folder."""
        if not (self.source.folder / head_apart.RECORD_FILE).is_file():
            return None
        return self.read(None).further

    def tensors_like(self, head: HeadApart, found: FoundModel) -> Mapping[str, Traced]:
        """Among these are its own tensors for the other side's further head, if it has that."""
        if found.further:
            return found.further.tensors
        if head.name is None:
            return {}
        model = self.source.model(
            self.config, layout=found.model.layout, head=head.name, partial=True, as_stored=True
        )
        return model.plan.outputs


class BothModels:
    def __init__(self, source: Checkpointed, output: Checkpointed, head: str | None) -> None:
        """`head` is the one to compare, if it is not simply the output's."""
        self._source = source
        self._output = output
        beside_source = source.head_beside()
        self.theirs = self._read_output(head, beside_source)
        self.head = self.theirs.model.head.name if self.theirs.further or not head else head
        if beside_source and beside_source.name == self.head != beside_source.beside:
            # The output's class has the head, but the source's library cannot run it.
            self.head = beside_source.beside
            self.theirs = output.read(self.head)
        self.ours = self._read_source()
        if not self.ours.model.parts.issuperset(output.config.family.head(self.head).parts):
            raise ConversionError(
                f"{source.source.path}: it lacks the output's {self.head} head. "
                "Pass --head base to compare the backbones."
            )

    def _read_output(self, head: str | None, beside_source: HeadApart | None) -> FoundModel:
        own = beside_source if beside_source and not beside_source.name else None
        if own and (parted := self._output.parted_like(own)):
            return parted
        try:
            return self._output.read(head)
        except ConversionError:
            # Tensors beyond the family's are a head only if the source has one too.
            ours = self._source.parted()
            if ours and ours.further and (parted := self._output.parted_like(ours.further)):
                return parted
            raise

    def _read_source(self) -> FoundModel:
        further = self.theirs.further
        if further and not further.name and (parted := self._source.parted()):
            return parted
        try:
            return self._source.read(self.head)
        except ConversionError:
            if parted := self._source.parted():
                return parted
            raise

    def further_head(self) -> tuple[str | None, str | None]:
        """What is wrong with the head that neither side runs, or else a sentence about it."""
        head = self.theirs.further or self.ours.further
        if head is None:
            return None, None
        ours = self._source.tensors_like(head, self.ours)
        theirs = self._output.tensors_like(head, self.theirs)
        words = head.in_words()
        if not self.theirs.further and not theirs.keys() & head.tensors.keys():
            return None, f"Not shown: {words}, which only the source has."
        for name in {**(self.ours.further or head).tensors, **head.tensors}:
            if name not in ours or name not in theirs:
                role = "source" if name in ours else "output"
                return f"only the {role} has {name}, in {words}", None
            if causes.differs(ours[name].tensor, theirs[name].tensor):
                return f"{name}, in {words}, differs from the source's", None
        return None, f"The tensors of {words} are equal, but were not run."
