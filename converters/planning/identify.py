"""Which family a source is of."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from ..errors import ConversionError
from ..tables import catalog
from ..tables.family import Family
from ..tables.layout import Layout
from ..tables.resources import PATH_VARIABLE
from . import config_files, family_index, search, translation
from .config_files import LibraryConfig
from .fitting import StoredWeights
from .model_config import ModelConfig
from .name_matching import Eligible, NameMatch, layouts_of
from .plan import Traced


class UnknownFamily(ConversionError):
    """No table describes the source."""


def describe(
    where: object,
    weights: Mapping[str, Traced],
    config: LibraryConfig | None,
    model_type: str | None,
    eligible: Eligible,
) -> ModelConfig:
    stored = StoredWeights(where, weights)
    by_names = NameMatch(weights, eligible)
    if config is None and model_type is None:
        # Image networks share many names, so only their shapes tell them apart.
        found = search.config_from_tensors(stored, by_names.to_search())
        if found is not None:
            return found
        alike = {layout.family.name for layout in by_names.best}
        if len(alike) > 1 and all(catalog.family(name).search for name in alike):
            names = " or ".join(sorted(alike))
            raise _unknown(where, f"no table knows its tensors: their shapes fit no {names}")
    name = model_type or _stated_family(config) or _family_by_names(where, by_names.best)
    family = catalog.family(name)
    if config is not None:
        read = translation.read(family, config)
        is_named = model_type or config.content.get("model_type") or read.class_names
        return read if is_named else _warned_of_twins(read, weights, eligible)
    if family.search is None:
        raise _no_config(where, family)
    layouts = list(filter(eligible, catalog.layouts(name).values()))
    found = search.config_from_tensors(stored, layouts)
    if found is None:
        raise _unknown(where, f"no table knows its tensors: they resemble a {name}'s, but fit none")
    return found


def _stated_family(config: LibraryConfig | None) -> str | None:
    if config is None:
        return None
    name = translation.family_of(config)
    stated = config.content.get("model_type")
    if name is None and stated:
        known = ", ".join(catalog.family_names())
        raise UnknownFamily(
            f"{config.origin}: {stated!r:.80} is not one of the families {known}, and a change of "
            "container alone is silently wrong in most directions. Add it as a family of your own, "
            f"in a folder that {PATH_VARIABLE} names; or draft a table with `convert automap` and "
            "pass it as --mapping; or pass --raw to keep every name and axis. --model-type would "
            "read it as another architecture, which gives a wrong model unless the two compute "
            "exactly the same. So would a family that only `extends` another: try each target "
            "with `convert verify`."
        )
    return name


def _family_by_names(where: object, layouts: Sequence[Layout]) -> str:
    found = list(dict.fromkeys(layout.family.name for layout in layouts))
    if not found:
        raise _unknown(where, "no table knows its tensors' names")
    if len(found) > 1:
        raise ConversionError(
            f"{where}: its names fit {' and '.join(found)} alike. Say which with --model-type."
        )
    return found[0]


def _warned_of_twins(
    config: ModelConfig, names: Collection[str], eligible: Eligible
) -> ModelConfig:
    twins = _twins(config, names, eligible)
    if not twins:
        return config
    note = (
        f"The config has no model_type, and was read as {config.family.name}. "
        f"A model of {' or '.join(twins)} has the same tensors, and may compute something else. "
        "Say which it is with --model-type."
    )
    return replace(config, notes=(*config.notes, note))


def _twins(config: ModelConfig, names: Collection[str], eligible: Eligible) -> list[str]:
    """The families that extend the config's, and whose backbone would have these names too."""
    parent = config.family
    # Tensors in the layout that the config was written for confirm what the config suggests.
    layouts = [
        item for item in layouts_of(parent, names, eligible) if item is not config.dialect_of
    ]
    if not layouts:
        return []
    heirs = [name for name in catalog.family_names() if parent.name in family_index.ancestors(name)]
    return [
        child.name
        for child in map(catalog.family, heirs)
        if parent.folder in child.ancestors
        and any(_is_stored_alike(child, config, layout, names) for layout in layouts)
    ]


def _is_stored_alike(
    child: Family, config: ModelConfig, layout: Layout, names: Collection[str]
) -> bool:
    childs_layout = catalog.layouts(child.name).get(layout.name)
    if childs_layout is None:
        return False
    has_parents_prefix = layout.prefix and any(name.startswith(layout.prefix) for name in names)
    if has_parents_prefix and childs_layout.prefix != layout.prefix:
        return False
    try:
        as_child = ModelConfig(child, config.content, config.origin)
        return as_child.backbone_names(childs_layout) == config.backbone_names(layout)
    except ConversionError:  # the child has no model with these settings
        return False


def _no_config(where: object, family: Family) -> ConversionError:
    presets = [
        name
        for name, path in catalog.presets().items()
        if translation.family_of(config_files.load(path)) == family.name
    ]
    or_preset = ""
    if presets:  # other settings may have the same shapes
        or_preset = f", or with the preset that it was made from, if any of {', '.join(presets)}"
    return ConversionError(
        f"{where}: there is no config beside this {family.name} model, and its tensors do not give "
        f"every setting. Pass --config with a file{or_preset}; "
        "or --raw, to keep every name and axis, which another library would misread."
    )


def _unknown(where: object, cause: str) -> UnknownFamily:
    return UnknownFamily(
        f"{where}: {cause}, and a change of container alone is silently wrong in most directions. "
        "Draft a table with `convert automap` and pass it as --mapping; or pass --model-type if it "
        "is a known family, or --raw to keep every name and axis. Families of your own go in a "
        f"folder that {PATH_VARIABLE} names."
    )
