"""What to tell a user whose source does not fit its family or table.

A flag that would change the reading is first tried on the headers, and printed only if every tensor
is then accounted for. A flag that drops tensors comes last, and says what that may cost.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from ..errors import ConversionError
from ..planning import config_files, translation
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..planning.near_names import renames_between
from ..planning.plan import Plan
from ..planning.wrappers import SEPARATOR, RootNeeded
from ..remedies import flag, remedy
from ..tables import catalog
from ..tables.family import BASE
from ..tables.layout import Layout
from .decoding import renamed
from .request import Request
from .source import Source

Renames = Sequence[tuple[str, str]]


def for_table(plan: Plan, request: Request) -> list[str]:
    """Where no other reading can be tried."""
    check = "Check that the config or the table is this model's."
    return [check] if plan.misfits else [check, *_allowances(plan, request)]


@contextmanager
def for_source(*, is_merged: bool) -> Iterator[None]:
    """No flag reaches the names of a source that --merge adds."""
    try:
        yield
    except RootNeeded as refusal:
        if not is_merged:
            raise
        raise ConversionError(
            f"{refusal}\nThose flags apply to SOURCE alone. So convert this file by itself with "
            "them, and merge the result."
        ) from None


def _allowances(plan: Plan, request: Request) -> Iterator[str]:
    costs, flags = [], []
    if plan.missing and not request.allow_missing:
        costs.append("a library fills the unfilled tensors with random values, or refuses the file")
        flags.append("--allow-missing")
    if plan.unused and not request.allow_unused:
        costs.append(
            "the unused tensors are dropped, so if the model computes with them the output is "
            "another model"
        )
        flags.append("--allow-unused")
    if flags:
        yield remedy(
            f"The rest can be written as it is, but then {'; and '.join(costs)}. To accept that",
            " ".join(flags),
        )


@dataclass(frozen=True, kw_only=True)
class Adviser:
    """For one source, read as a family."""

    source: Source
    config: ModelConfig
    layout: Layout | None  # the one that the user named
    request: Request

    def other_reading(self, model: CanonicalModel) -> str:
        """The remedy under which all the tensors are those of a library's model, if any."""
        return (
            self.own_family()
            or self._other_head(model)
            or self._other_layout()
            or self._other_name(model)
        )

    def for_faults(self, model: CanonicalModel) -> list[str]:
        if mended := self.other_reading(model):
            return [mended]
        if model.plan.misfits:
            return [f"Check that {self.config.origin} is this model's config."]
        if model.plan.missing and self._is_a_part(model):
            return [self._part_alone(), *_allowances(model.plan, self.request)]
        return [
            f"Check that {self.config.origin} is this model's config.",
            *self.head_beside_wrapper(model),
            *self._backbone_alone(),
            *_allowances(model.plan, self.request),
        ]

    def for_wrapper(self, model: CanonicalModel, by_root: str) -> list[str]:
        """`by_root` is the remedy that takes what lies under the wrapper, and nothing else."""
        if overruled := self.own_family():
            return [overruled]
        return [*self.head_beside_wrapper(model), by_root]

    def head_beside_wrapper(self, model: CanonicalModel) -> Iterator[str]:
        if all(name.startswith(model.wrapper) for name in self.source.unwrapped()):
            return
        for renames in _ways_to_unwrap(model):
            if choices := self._choices_after(renames):
                yield remedy(
                    "The other tensors have the names of a head. If the model computes as the "
                    "library's own class with that head does, keep them",
                    *choices,
                )
                return

    def has_stated_head_beside_wrapper(self, model: CanonicalModel) -> bool:
        """Whether only the backbone's prefix sets it apart from the class that its config names."""
        for renames in _ways_to_unwrap(model) if model.wrapper else ():
            with suppress(ConversionError):
                whole = self._whole_reading(renamed(self.source, renames), None)
                if whole and whole.head.name == self.config.head != BASE:
                    return True
        return False

    def own_family(self) -> str:
        """Tensors that do not fit a family that was forced on them are the model's all the same."""
        asked = self.request.config
        given = None if asked is None else config_files.given(asked)
        for config in filter(None, (given, self._readable_own_config())):
            stated = translation.family_of(config) or config.content.get("model_type")
            if not stated or stated == self.config.family.name:
                continue
            cause = (
                f"{config.origin} says that the model is of the type {stated!r}, "
                f"and not a {self.config.family.name}"
            )
            if stated not in catalog.family_names():
                return (
                    f"{cause}. No family has that name, and what does not fit may be what sets it "
                    "apart. Draft a table for it with `convert automap`."
                )
            flags = [flag("--model-type", stated)]
            if given and config is not given:
                flags.append(flag("--config", str(config.origin)))
            return remedy(f"{cause}. Convert it as what it is", " ".join(flags))
        return ""

    def _readable_own_config(self) -> config_files.LibraryConfig | None:
        try:
            return self.source.own_config()
        except ConversionError:  # which may be why --config was given
            return None

    def _other_head(self, model: CanonicalModel) -> str:
        # What merely lacks a part, such as a pooler, is no model of a smaller head.
        heads = self._fitting_heads(self.source) if model.plan.unused else []
        choices = [flag("--head", head) for head in heads]
        if not choices:
            return ""
        return remedy(
            f"The tensors are not those of a {model.head.name} head, but fit another. "
            "Name the one that the model was trained with",
            *choices,
        )

    def _other_layout(self) -> str:
        if not self.request.from_layout:
            return ""
        found = replace(self, layout=None)._whole_reading(self.source, self.request.head)
        if found is None:
            return ""
        return remedy("The tensors fit another layout", flag("--from-layout", found.layout.name))

    def _other_name(self, model: CanonicalModel) -> str:
        names = {traced.label: name for name, traced in self.source.unwrapped().items()}
        unused = [names[label] for label in model.plan.unused if label in names]
        for old, new in renames_between(unused, model.plan.missing):
            if choices := self._choices_after([(old, new)]):
                return remedy(f"If {old!r} is the layer that the family calls {new!r}", *choices)
        return ""

    def _is_a_part(self, model: CanonicalModel) -> bool:
        selection, plan = self.request.sources[0].selection, model.plan
        is_mostly_missing = len(plan.missing) > len(plan.outputs) + len(plan.unused)
        return bool(selection.include or selection.exclude) or is_mostly_missing

    def _part_alone(self) -> str:
        given = [name for name, value in self.request.family_flags.items() if value is not None]
        without = f", and without {' and '.join(given)}" if given else ""
        return remedy(
            "These tensors are not the whole model that the config describes. They can be copied "
            "under the source's own names and axes, which another library would misread"
            f"{without}",
            "--raw",
        )

    def _backbone_alone(self) -> Iterator[str]:
        if self.request.head != BASE and self._whole_reading(self.source, BASE):
            yield remedy(
                "The backbone is whole. To write it alone, without the head that gives the model's "
                "results",
                flag("--head", BASE),
            )

    def _choices_after(self, renames: Renames) -> list[str]:
        """The flags under which the renamed source is whole, with --head where that is needed."""
        # All renames apply at once, so one cannot take up what another has made.
        taken = {
            segment
            for pair in self.request.sources[0].selection.rename
            for name in pair
            for segment in SEPARATOR.split(name)
        }
        if any(taken.intersection(SEPARATOR.split(old)) for old, _ in renames):
            return []
        try:
            source = renamed(self.source, renames)
        except ConversionError:
            return []
        flags = " ".join(flag("--rename", f"{old}={new}") for old, new in renames)
        if self._whole_reading(source, self.request.head):
            return [flags]
        return [f"{flags} {flag('--head', head)}" for head in self._fitting_heads(source)]

    def _fitting_heads(self, source: Source) -> list[str]:
        heads = []
        for head in self.config.family.heads:
            model = None if head == BASE else self._whole_reading(source, head)
            if model and model.head.name == head:
                heads.append(head)
        return heads

    def _whole_reading(self, source: Source, head: str | None) -> CanonicalModel | None:
        try:
            model = source.model(self.config, layout=self.layout, head=head)
        except ConversionError:
            return None
        return None if model.plan.has_faults() else model


def _ways_to_unwrap(model: CanonicalModel) -> Iterator[Renames]:
    """Renames that put the backbone where its library has it, beside the head."""
    wrapper = model.wrapper[:-1]
    prefix = "" if model.prefix else model.layout.prefix[:-1]
    innermost = SEPARATOR.split(wrapper)[-1]
    yield [(innermost, prefix)]
    if innermost != wrapper:
        outer = wrapper.removesuffix(innermost)[:-1]
        yield [(wrapper, prefix), (outer, "")]
