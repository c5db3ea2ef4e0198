"""The canonical tensors forwards into a layout."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..errors import ConversionError
from ..remedies import flag, remedy
from ..tables import catalog
from ..tables.config_keys import TASK, covers
from ..tables.family import BASE, Head
from ..tables.layout import Layout
from . import defaults
from .canonical_model import CanonicalModel
from .fitting import links_of
from .following import follow
from .key_account import in_words, with_values
from .links import Link
from .model_config import ModelConfig
from .plan import Plan, Traced, main_dtype
from .source_warnings import source_warnings


@dataclass(kw_only=True)
class LibraryModel:
    """A model in a library's layout."""

    config: ModelConfig
    layout: Layout
    head: str
    asked_head: str  # the one that `head` stands in for
    plan: Plan  # its outputs are the stored tensors
    # The canonical tensors of the asked head that the library's class has no place for.
    apart: dict[str, Traced] = field(default_factory=dict)

    @property
    def prefix(self) -> str:
        return self.layout.heads[self.head].prefix


def written_links(
    layout: Layout, config: ModelConfig, head: str, parts: set[str], *, shares_storage: bool
) -> list[Link]:
    """The links that make up a library's model."""
    links = links_of(config, layout, head, parts, layout.heads[head].prefix)
    return [link for link in links if link.is_written(shares_storage=shares_storage)]


def require_honoured(layout: Layout, config: ModelConfig, head: str) -> None:
    """A setting with no canonical form can go only to a library that has it."""
    settings = config.keys.of_backbone() if head == BASE else config.keys.untranslated
    for key, value in settings.items():
        if key not in layout.dialect.keys.fixed:
            takers = dict.fromkeys(
                other.library
                for other in catalog.layouts(config.family.name).values()
                if key in other.dialect.keys.fixed
            )
            backbone = ", or take the backbone with --head base" if covers([TASK], key) else ""
            raise ConversionError(
                f"{config.origin}: {layout.library} cannot express {with_values({key: value})}, "
                "so its model would compute something else. Choose a target that has this setting "
                f"({', '.join(takers)}){backbone}. Remove the key only if the source's code "
                "ignores it."
            )


def expressible_scope(layout: Layout, config: ModelConfig, head: str, dtype: str) -> dict[str, Any]:
    """What a layout's conditions see, provided that the library can express the model."""
    if not layout.has(head):
        raise ConversionError(
            f"{layout.library} has no {config.family.name} {head} model. Choose another target."
        )
    scope = config.scope(head, layout) | {"framework": layout.framework, "dtype": dtype}
    layout.refuse_inexpressible(scope, config.origin)
    require_honoured(layout, config, head)
    return scope


def default_for(usual: Layout, config: ModelConfig, head: str) -> tuple[Layout, list[str]]:
    """A framework's usual layout, or else the one that it names instead, with a warning."""

    def refused(layout: Layout) -> list[str]:
        scope = config.scope(head, layout) | {"framework": layout.framework, "dtype": "float32"}
        return [item.what(scope) for item in layout.refusals if item.when.value(scope)]

    if not usual.instead:
        return usual, []
    other = catalog.layout(config.family.name, usual.instead)
    # A table may have inherited the key from that of another framework.
    if other.framework != usual.framework or not refused(usual) or refused(other):
        return usual, []
    cause = f"{usual.library} cannot express {refused(usual)[0]}"
    return other, [f"{cause}, so the output has the layout {other.name}."]


def arrange(
    model: CanonicalModel,
    layout: Layout,
    *,
    head: str | None,
    shares_storage: bool,
    dtype: str | None = None,
    allow_missing: bool = False,
    further_parts: Collection[str] = (),
    keeps_head_apart: bool = False,
) -> LibraryModel:
    """`dtype` is what the floats will be rounded to.

    `further_parts` are the target's, whatever its table says.
    """
    asked = model.family.head(head or model.head.name)
    if not allow_missing:
        _require_parts(model, asked)
    target = model.family.head(layout.stand_in(asked.name))
    present_dtype = main_dtype(model.plan.outputs.values())
    scope = expressible_scope(layout, model.config, target.name, dtype or present_dtype)

    parts = {
        *target.parts,
        *layout.always,
        *further_parts,
        *model.parts.intersection(target.optional),
    }
    blank_parts = parts - model.parts - set(target.parts)
    links = written_links(layout, model.config, target.name, parts, shares_storage=shares_storage)
    available = model.plan.outputs | _zeros(model.config, blank_parts, present_dtype)
    plan, used = follow(links, available)

    _require_ties(plan, layout)
    plan.absorb(model.plan)
    # What the source lacks was reported under its own names. From here on, it is the output's.
    plan.missing = [name for link in links for name in link.outputs if name not in plan.outputs]
    if not allow_missing:
        _refuse_ignored_setting(model, plan.missing)
    _account_for_invented(plan, links, blank_parts, layout)
    defaults.account(plan, model, links)
    apart = _unplaced(model, links, asked) if keeps_head_apart else {}
    for traced in apart.values():  # a table may have given a reason to leave it out
        for name in traced.sources:
            plan.left_out.pop(name, None)
    used.update(apart)
    _account_for_dropped(plan, model, used, asked, layout)
    plan.warnings += source_warnings(model, layout, asked)
    if target is not asked:
        plan.warnings.append(_without_class(layout, asked, target, is_kept=keeps_head_apart))
    if head is None and _lacks_stated_head(model):
        plan.warnings.append(
            f"The config names a {model.config.head} head, but the source holds no tensor of one."
        )
    plan.warnings += [item.warning(scope) for item in layout.differences_under(scope)]
    return LibraryModel(
        config=model.config,
        layout=layout,
        head=target.name,
        asked_head=asked.name,
        plan=plan,
        apart=apart,
    )


def _require_ties(plan: Plan, layout: Layout) -> None:
    """Those that only the target has, so that nothing is wrong with a source that breaks them."""
    for pair in plan.ties:
        cause = (
            f"{pair.kept.label!r} and {pair.other.label!r} differ, and {layout.library} keeps "
            "them as one tensor whatever tie_word_embeddings says"
        )
        plan.required.append((pair, cause))
    plan.ties = []


def _unplaced(model: CanonicalModel, links: Sequence[Link], head: Head) -> dict[str, Traced]:
    placed = {name for link in links if link.outputs for name in link.inputs}
    layers = [layer for layer in model.layers if layer.part in (*head.parts, *head.optional)]
    specs = [spec for layer in layers for spec in layer.tensors.values()]
    names = [spec.name for spec in specs if not spec.counter]
    names = [name for name in names if name not in model.family.defaults]
    found = model.plan.outputs
    return {name: found[name] for name in names if name in found and name not in placed}


def _without_class(layout: Layout, asked: Head, target: Head, *, is_kept: bool) -> str:
    fate = "In a folder, the head would be kept beside it."
    if is_kept:
        fate = "The rest of the head lies beside it, and returns on the way back."
    return (
        f"{layout.library} has no class for a {asked.name} head, so the output is a "
        f"{target.name} model. {fate}"
    )


def _require_parts(model: CanonicalModel, head: Head) -> None:
    lacking = sorted(set(head.parts) - model.parts)
    if head is model.head:
        _refuse_ignored_setting(model, lacking)
    if lacking:
        whole = dict.fromkeys([model.head.name, BASE])
        sentence = (
            f"{model.config.origin}: the head {head.name} needs the part {' and '.join(lacking)}, "
            f"which this {model.head.name} model lacks. Keep its own head, or the backbone alone"
        )
        raise ConversionError(remedy(sentence, *(flag("--head", name) for name in whole)))


def _refuse_ignored_setting(model: CanonicalModel, lacking: Sequence[str]) -> None:
    """A whole source lacks tensors where its library ignored the setting that asks for them."""
    if lacking and (unusual := model.config.unusual_settings(model.head.name, model.layout)):
        raise ConversionError(
            f"{model.config.origin}: the config has {' and '.join(unusual)}, but the source "
            f"holds no {in_words(lacking)}. If {model.layout.library} ignored that setting, "
            "remove it from the config."
        )


def _zeros(config: ModelConfig, parts: set[str], dtype: str) -> dict[str, Traced]:
    specs = [
        spec for layer in config.layers if layer.part in parts for spec in layer.tensors.values()
    ]
    return {spec.name: Traced.invented(dtype, spec.shape) for spec in specs}


def _account_for_invented(
    plan: Plan, links: Sequence[Link], blank_parts: set[str], layout: Layout
) -> None:
    for link in links:
        if link.part in blank_parts and link.part in layout.family.zero_parts:
            reason = f"the source has no {link.part}, and zeros compute the same"
            plan.invented.update(dict.fromkeys(link.outputs, reason))
        elif link.part in blank_parts:
            reason = (
                f"{layout.library}'s class has a {link.part} and the source has none, "
                "so its output means nothing"
            )
            plan.invented.update(dict.fromkeys(link.outputs, reason))
        elif link.fill:  # a counter may have been filled in on the way to the canonical tensors
            made_up = [name for name in link.outputs if not plan.outputs[name].sources]
            plan.invented.update(dict.fromkeys(made_up, link.reason))


def _account_for_dropped(
    plan: Plan, model: CanonicalModel, used: set[str], asked: Head, layout: Layout
) -> None:
    if used.issuperset(model.plan.outputs):
        return
    for layer in model.layers:
        if layer.part in asked.parts:
            reason = f"{layout.library} has no {asked.name} head"
        else:
            reason = f"no part of a {asked.name} model"
        for spec in layer.tensors.values():
            if spec.name in model.plan.outputs and spec.name not in used:
                plan.leave_out(model.plan.outputs[spec.name], reason)


def _lacks_stated_head(model: CanonicalModel) -> bool:
    """Whether the source is a backbone, though its library could have saved the config's head."""
    expected = model.layout.stand_in(model.config.head or BASE)
    return model.head.name == BASE and expected != BASE
