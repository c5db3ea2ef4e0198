"""A family's test cases: the tiny configs in its folder's cases.yaml."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any

from . import document
from .document import Section, suggestion
from .family import BASE, Family
from .family_settings import with_settings
from .resources import FAMILY_FILE

EACH_HEAD = "{head}"


@dataclass(frozen=True, kw_only=True)
class Case:
    name: str
    head: str
    config: dict[str, Any]
    # For each layout that cannot express the case, a word that its refusal must name.
    refused: Mapping[str, str]
    place: str


def load_cases(
    path: Path, heads: Collection[str], layouts: Collection[str] | None = None
) -> tuple[Case, ...]:
    """The cases in a family's folder. With `layouts`, each refusal must name one of them."""
    top = document.load(path).allow("version", "config", "labels", "cases")
    shared = _config(top) | {"model_type": path.absolute().parent.name}
    entries = top.take("cases", Section)
    cases: dict[str, Case] = {}
    for pattern in entries:
        entry = entries.section(pattern).allow("head", "config", "refused")
        for head in _heads(pattern, entry, heads):
            name = pattern.replace(EACH_HEAD, head)
            if name in cases:
                raise entries.error(f"there are two cases named {name!r}. Rename one.", pattern)
            cases[name] = Case(
                name=name,
                head=head,
                config=shared | _labels(top, head) | _config(entry),
                refused=_refused(entry.section("refused"), layouts),
                place=entries.places[pattern],
            )
    return tuple(cases.values())


def default_cases(family: Family) -> tuple[Case, ...]:
    """For a family with no cases.yaml: each head, under the settings' defaults."""
    config = with_settings({"model_type": family.name}, family.settings.defaults)
    place = f"{family.folder / FAMILY_FILE}:1"
    return tuple(
        Case(name=head, head=head, config=config, refused={}, place=place) for head in family.heads
    )


def _heads(pattern: str, entry: Section, heads: Collection[str]) -> list[str]:
    """The heads that one entry stands for."""
    if EACH_HEAD in pattern:
        if "head" in entry:
            raise entry.error(f"{pattern} stands for each head. Remove 'head'.", "head")
        return [head for head in heads if head != BASE]
    head = entry.take("head", str, BASE)
    if head not in heads:
        raise entry.error(f"there is no head {head!r}. {suggestion(head, heads)}", "head")
    return [head]


def _config(owner: Section) -> dict[str, Any]:
    config = owner.section("config")
    if "model_type" in config:
        raise config.error("the folder's name is the model_type. Remove this key.", "model_type")
    return dict(document.plain(config))


def _labels(top: Section, head: str) -> dict[str, Any]:
    labels = top.several("labels", str)
    if not labels or not head.endswith("classification"):
        return {}
    return {"id2label": {str(index): label for index, label in enumerate(labels)}}


def _refused(refused: Section, layouts: Collection[str] | None) -> Mapping[str, str]:
    if layouts is not None:
        refused.allow(*layouts)
    return MappingProxyType({layout: refused.take(layout, str) for layout in refused})
