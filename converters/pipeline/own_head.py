"""A model of the user's own that is built around a family's: parting the two, and joining them.

Nothing tells what such a head computes or which of its axes is which, so its tensors keep the
source's names and axes.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from ..errors import ConversionError
from ..planning import to_canonical, wrappers
from ..planning.canonical_model import CanonicalModel
from ..planning.from_canonical import LibraryModel
from ..planning.key_account import in_words
from ..planning.model_config import ModelConfig
from ..planning.name_lists import folded
from ..tables.family import BASE
from ..tables.layout import Layout
from .head_apart import WEIGHTS_FILE, HeadApart
from .source import Source


class Parted(NamedTuple):
    model: CanonicalModel
    head: HeadApart


class _Cut(NamedTuple):
    outside: Collection[str]  # the names of the head's tensors
    head: str | None  # what the rest must be read as


def parted(source: Source, config: ModelConfig, layout: Layout | None = None) -> Parted | None:
    """The family's model within the source and all the rest, if that model is whole."""
    try:
        found = source.model(config, layout=layout, partial=True, as_stored=True)
    except to_canonical.UnknownWrapper as refusal:
        found = refusal.model
    weights = source.unwrapped()
    for cut in _cuts(found, weights, states_wiring=source.checkpoint.keras_model is not None):
        inner = {
            name.removeprefix(found.wrapper): traced
            for name, traced in weights.items()
            if name not in cut.outside
        }
        model = _whole_reading(replace(source, weights=inner), found, cut.head)
        if model is None or not cut.outside:
            continue
        # A trainer's wrapper around the user's whole model is no part of it.
        around = _common_wrapper(found.wrapper, cut.outside)
        lead = found.wrapper + (model.prefix if model.head.name == BASE else "")
        head = HeadApart(
            tensors={name.removeprefix(around): weights[name] for name in cut.outside},
            family=config.family.name,
            layout=model.layout.name,
            beside=model.head.name,
            name=None,
            lead=lead.removeprefix(around),
            architectures=tuple(config.class_names) if config.head is None else (),
        )
        return Parted(model, head)
    return None


def _cuts(found: CanonicalModel, stored: Collection[str], *, states_wiring: bool) -> Iterator[_Cut]:
    """The ways to part the source, starting with the one that leaves the family's model most."""
    names = [name for name in stored if not _is_ignored(found, name)]
    if found.wrapper:
        yield _Cut([name for name in names if not name.startswith(found.wrapper)], head=None)
    # A head that fits the config's class is not the user's own, unless the file itself says so.
    if found.config.head == found.head.name != BASE and not states_wiring:
        return
    if found.prefix:
        lead = found.wrapper + found.prefix
        yield _Cut([name for name in names if not name.startswith(lead)], BASE)
    else:
        yield _Cut([name for name in names if _is_in_place_of_a_head(found, name)], BASE)


def _is_ignored(found: CanonicalModel, name: str) -> bool:
    return name.startswith(found.wrapper) and bool(
        found.reason_to_ignore(name.removeprefix(found.wrapper))
    )


def _is_in_place_of_a_head(found: CanonicalModel, name: str) -> bool:
    """With no prefix to mark the backbone, only a layer put under a head's own name is a head's."""
    links = found.config.links(found.layout, BASE)
    of_backbone = {_top(stored) for stored in found.config.backbone_names(found.layout)}
    of_heads = {_top(output) for link in links for output in link.outputs} - of_backbone
    return not name.startswith(found.wrapper) or _top(name.removeprefix(found.wrapper)) in of_heads


def _top(name: str) -> str:
    return wrappers.SEPARATOR.split(name)[0]


def _common_wrapper(wrapper: str, names: Collection[str]) -> str:
    leads = [*(lead for lead, _ in wrappers.splits(wrapper)), wrapper]
    shared = [lead for lead in leads if all(name.startswith(lead) for name in names)]
    return max(filter(wrappers.is_known, shared), key=len, default="")


def _whole_reading(inner: Source, found: CanonicalModel, head: str | None) -> CanonicalModel | None:
    # The class that the config names is the user's, or that of the model which was fine-tuned.
    config = found.config.with_settings({"architectures": []}) if head else found.config
    try:
        model = inner.model(config, layout=found.layout, head=head)
    except ConversionError:
        return None
    return None if model.plan.has_faults() else model


def join(head: HeadApart, arranged: LibraryModel, *, is_folder: bool) -> bool:
    """Put the head back among the library's tensors, if it has that layout. Returns whether."""
    layout = arranged.layout
    if (layout.name, arranged.head) != (head.layout, head.beside):
        return False
    lead = head.lead
    if is_folder:
        # A class that is built by hand, or whose heads have a file of their own, loads strictly.
        if layout.arguments is not None or layout.folder.head_weights:
            return False
        lead = layout.prefix if arranged.head == BASE else ""
    plan = arranged.plan
    outputs = {lead + name: traced for name, traced in plan.outputs.items()}
    if outputs.keys() & head.tensors.keys():
        return False
    plan.outputs = outputs | dict(head.tensors)
    plan.invented = {lead + name: reason for name, reason in plan.invented.items()}
    if is_folder:
        plan.warnings.append(_in_one_file(head, layout, lead))
    return True


def _in_one_file(head: HeadApart, layout: Layout, lead: str) -> str:
    warning = (
        f"The weights hold a head of the model's own ({_names(head)}), which {layout.library}'s "
        "classes pass over. Your own class computes with it."
    )
    if lead != head.lead:
        warning += (
            f" That class has the {head.family} model under {head.lead!r}, where from_pretrained "
            "would not find it. For those names, convert to a single file."
        )
    return warning


def kept_apart(head: HeadApart) -> str:
    return (
        f"The source has a head of its own ({_names(head)}), and nothing tells what that computes. "
        f"The output is its {head.family} {head.beside} model. The head lies beside it in "
        f"{WEIGHTS_FILE}, with the names and axes of the {head.layout} layout, and returns on the "
        "way back. Build it anew on the output's results."
    )


def left_behind(head: HeadApart) -> str:
    return (
        f"The source has a head of its own ({_names(head)}), which this output lacks. "
        "In a folder, it would be kept beside the backbone."
    )


def _names(head: HeadApart) -> str:
    return in_words(folded(list(head.tensors)))
