"""Which family a source is of."""

from collections.abc import Callable, Collection, Mapping

from ..errors import ConversionError
from ..tables import catalog
from ..tables.family import BASE
from ..tables.layout import Table
from . import model_config, search, wrappers
from .model_config import Described, Native
from .plan import Traced
from .to_canonical import Reading

# A family is recognised by its names only where this many of the tensors, and this share, have one of them.
LEAST_NAMES, LEAST_SHARE = 10, 0.4


class UnknownFamily(ConversionError):
    """No table describes the source."""


def layouts_by_names(names: Collection[str], eligible: Callable[[Table], bool]) -> list[Table]:
    """The layouts whose names, under their family's default config, the source has most of."""
    scores = {}
    for name in catalog.family_names() if len(names) >= LEAST_NAMES else ():
        family = catalog.family(name)
        described = Described(family, dict(family.defaults), name)
        for table in filter(eligible, catalog.layouts(name).values()):
            links = described.links(table, BASE)
            expected = {stored for link in links for stored in link.outputs}
            score = wrappers.leads(map(table.normalised, names), expected).total()
            if score >= max(LEAST_NAMES, LEAST_SHARE * min(len(names), len(expected))):
                scores[table] = score
    return [table for table, score in scores.items() if score == max(scores.values())]


def describe(
    where: object,
    names: Mapping[str, Traced],
    native: Native | None,
    model_type: str | None,
    eligible: Callable[[Table], bool],
) -> Described:
    name = model_type or (native and model_config.family_of(native))
    if name is None:
        if native and (stated := native.content.get("model_type")):
            raise _unknown(
                native.origin,
                f"{stated!r} is not one of the families {', '.join(catalog.family_names())}",
            )
        found = list(dict.fromkeys(table.family for table in layouts_by_names(names, eligible)))
        if not found:
            raise _unknown(where, "no table knows its tensors' names")
        if len(found) > 1:
            raise ConversionError(
                f"{where}: its names fit {' and '.join(found)} alike. Say which with --model-type."
            )
        name = found[0]
    family = catalog.family(name)
    if native is None and family.search:
        tables = [table for table in layouts_by_names(names, eligible) if table.family == name]
        if (guessed := search.described_by_tensors(Reading(where, names), family, tables)) is None:
            raise _unknown(
                where, f"no table knows its tensors: they resemble a {name}'s, but fit none"
            )
        return guessed
    if native is None:
        presets = [
            key
            for key, path in catalog.presets().items()
            if model_config.family_of(model_config.load(path)) == name
        ]
        raise ConversionError(
            f"{where}: there is no config beside this {name} model, and its tensors do not give every setting. "
            f"Pass --config with a file, or with one of the presets {', '.join(presets)}; "
            "or --raw, to keep every name and axis."
        )
    return model_config.describe(family, native)


def _unknown(where: object, cause: str) -> UnknownFamily:
    return UnknownFamily(
        f"{where}: {cause}, and a change of container alone is silently wrong in most directions. "
        "Draft a table with `convert automap` and pass it as --mapping; or pass --model-type if it is a known "
        "family, or --raw to keep every name and axis."
    )
