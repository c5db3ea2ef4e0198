"""Finding the class and settings under which a library comes closest to a tokenizer."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ...tables.tokenizer_classes import TokenizerClass
from ...tables.tokenizer_libraries import TokenizerLibrary
from . import behaviour, disagreements
from .canonical import CanonicalTokenizer, Json


class ChosenClass(NamedTuple):
    stated: TokenizerClass
    name: str
    settings: Json
    computes: CanonicalTokenizer


def owner(library: TokenizerLibrary, name: str) -> str:
    apostrophe = "'" if library.name.endswith("s") else "'s"
    return f"{library.name}{apostrophe} {name}"


def best_settings(
    stated: TokenizerClass,
    given: Json,
    wanted: CanonicalTokenizer,
    build: Callable[[TokenizerClass, Json, CanonicalTokenizer], CanonicalTokenizer],
    stored: CanonicalTokenizer,
) -> tuple[Json, CanonicalTokenizer]:
    """Every setting that varies is a switch. Where it makes no difference, it stays as given."""
    usual = behaviour.settings_of(stated, given)
    options = [(bool(usual[name]), not usual[name]) for name in stated.varies]
    candidates = [usual | dict(zip(stated.varies, values)) for values in product(*options)]

    def distance(settings: Json) -> int:
        limit = disagreements.in_steps(wanted, build(stated, settings, stored))
        return limit.weight if limit else 0

    settings = min(candidates, key=distance)
    return settings, build(stated, settings, stored)


def rebuilt_by(
    stated: TokenizerClass, library: TokenizerLibrary, given: Json, wanted: CanonicalTokenizer
) -> ChosenClass:
    """With the class's own steps around the wanted vocabulary."""
    settings, built = best_settings(stated, given, wanted, behaviour.built, wanted)
    computes = behaviour.finished(
        stated,
        settings,
        replace(built, wrapping=None),
        owner=owner(library, stated.name),
        from_file=True,
    )
    return ChosenClass(stated, stated.name, settings, computes)


def distance(wanted: CanonicalTokenizer, chosen: ChosenClass) -> int:
    return sum(limit.weight for limit in disagreements.differences(wanted, chosen.computes))


def closest(wanted: CanonicalTokenizer, choices: Iterable[ChosenClass]) -> ChosenClass | None:
    return min(choices, key=lambda chosen: distance(wanted, chosen), default=None)
