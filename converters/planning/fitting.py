"""Reading stored tensors as one layout and one head, and taking account of what does not fit."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..tables.family import BASE, Head
from ..tables.layout import Layout
from . import defaults
from .canonical_model import CanonicalModel
from .following import follow
from .links import Link
from .model_config import ModelConfig
from .plan import Plan, Traced


class StoredWeights(NamedTuple):
    """What is known of a source before it is matched."""

    where: object
    weights: Mapping[str, Traced]
    asked_head: str | None = None
    is_partial: bool = False  # one of several sources, so that what it lacks says nothing
    expendable: frozenset[str] = frozenset()  # stored names that need no place
    made_for: str | None = None  # the framework that the file names, if any may have written it
    allow_missing: bool = False
    allow_unused: bool = False

    def is_allowed(self, plan: Plan) -> bool:
        """Whether the user lets all of a reading's faults pass."""
        has_spare = bool(set(plan.unused) - self.expendable) and not self.allow_unused
        lacks = bool(plan.missing) and not (self.allow_missing or self.is_partial)
        return not (plan.misfits or has_spare or lacks)


class Hypothesis(NamedTuple):
    layout: Layout
    head: Head
    wrapper: str
    prefix: str

    @property
    def parts(self) -> set[str]:
        """Those that such a file may hold."""
        return {*self.head.parts, *self.head.optional, *self.head.ignores, *self.layout.always}


def fit(stored: StoredWeights, config: ModelConfig, hypothesis: Hypothesis) -> CanonicalModel:
    hypothesis = _with_needed_prefix(config, hypothesis)
    layout, wrapper = hypothesis.layout, hypothesis.wrapper
    weights = inside = stored.weights
    if layout.model_segment:
        weights = inside = {layout.normalised(name): item for name, item in weights.items()}
    if wrapper:
        inside = {
            name.removeprefix(wrapper): item
            for name, item in weights.items()
            if name.startswith(wrapper)
        }
    attempt = _follow_backwards(config, hypothesis, inside)
    while sizes := _unstated_sizes(attempt.model):
        attempt = _follow_backwards(attempt.model.config.with_settings(sizes), hypothesis, inside)

    model = attempt.model
    if not stored.is_partial:
        defaults.fill_in(model)
    model.plan.missing += _missing(model, attempt.links, inside)
    model.plan.misfits += _wrong_shapes(model)
    if len(weights) < len(stored.weights):  # two stored names became one when they were normalised
        labels = {item.label for item in weights.values()}
        model.plan.unused += sorted({item.label for item in stored.weights.values()} - labels)
    used = {wrapper + name for name in attempt.used} if wrapper else attempt.used
    for name, traced in weights.items():
        if name not in used:
            _account_for_stray(model, name, traced, stored.asked_head)
    return model


def links_of(
    config: ModelConfig, layout: Layout, head: str, parts: set[str], prefix: str
) -> list[Link]:
    """The links of some parts, with the backbone's under its prefix."""
    return [link for link in config.links(layout, head, prefix) if link.part in parts]


def _with_needed_prefix(config: ModelConfig, hypothesis: Hypothesis) -> Hypothesis:
    """The prefix is optional, unless head and backbone would have a name in common without it."""
    layout = hypothesis.layout
    if hypothesis.prefix or not layout.prefix:
        return hypothesis
    links = links_of(config, layout, hypothesis.head.name, hypothesis.parts, prefix="")
    names = [name for link in links if not link.copy for name in link.outputs]
    return hypothesis._replace(prefix=layout.prefix) if len(set(names)) < len(names) else hypothesis


class _FollowedBack(NamedTuple):
    model: CanonicalModel
    links: list[Link]
    used: set[str]


def _follow_backwards(
    config: ModelConfig, hypothesis: Hypothesis, weights: Mapping[str, Traced]
) -> _FollowedBack:
    parts = hypothesis.parts
    links = links_of(config, hypothesis.layout, hypothesis.head.name, parts, hypothesis.prefix)
    plan, used = follow(map(Link.reversed, sorted(links, key=_precedence)), weights)
    model = CanonicalModel(
        config=config,
        layout=hypothesis.layout,
        head=hypothesis.head,
        wrapper=hypothesis.wrapper,
        prefix=hypothesis.prefix,
        layers=[layer for layer in config.layers if layer.part in parts],
        plan=plan,
    )
    return _FollowedBack(model, links, used)


def _precedence(link: Link) -> int:
    """Of a tensor's stored names, the first to be followed gives its value."""
    if link.wins:
        return 0
    return 2 if link.copy else 1


def _unstated_sizes(model: CanonicalModel) -> dict[str, int]:
    """The settings that the config leaves out and the tensors' shapes give."""
    unstated = [name for name in model.family.settings.from_shapes if not model.config.states(name)]
    sizes: dict[str, int] = {}
    for form, traced in model.found():
        if len(sizes) == len(unstated):
            break
        for name, size in zip(form.size_names, traced.tensor.shape):
            if name in unstated:
                sizes.setdefault(str(name), size)
    return sizes


def _missing(
    model: CanonicalModel, links: Sequence[Link], present: Mapping[str, Traced]
) -> list[str]:
    """The stored names that a needed part lacks. An optional part is needed once it is begun."""
    needed = model.parts | set(model.head.parts)
    is_found = model.plan.outputs.__contains__
    missing = []
    for link in links:
        if link.part not in needed or link.copy or link.fill:
            continue
        if not all(map(is_found, link.inputs)):
            missing += [model.wrapper + name for name in link.outputs if name not in present]
    return missing


def _wrong_shapes(model: CanonicalModel) -> list[str]:
    misfits = []
    for form, found in model.found():
        if found.tensor.shape != form.shape:
            steps = ", ".join(found.in_words())
            seen = (
                f"{list(found.tensor.shape)} after {steps}" if steps else list(found.tensor.shape)
            )
            misfits.append(f"{found.label} is {seen}; the config gives {list(form.shape)}")
    return misfits


def _account_for_stray(
    model: CanonicalModel, name: str, traced: Traced, asked_head: str | None
) -> None:
    own_name = name.removeprefix(model.wrapper)
    is_beside_backbone = name.startswith(model.wrapper) and not own_name.startswith(model.prefix)
    if reason := model.reason_to_ignore(own_name):
        model.plan.leave_out(traced, reason)
    elif asked_head == BASE and is_beside_backbone:
        model.plan.leave_out(traced, "outside the backbone, which --head base keeps alone")
    else:
        model.plan.unused.append(traced.label)
