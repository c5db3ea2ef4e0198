"""Finding a family's backbone in a Keras file, and holding its settings against a config."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..errors import ConversionError
from ..formats.keras_model import KerasModel, Node
from ..planning import translation
from ..planning.config_files import LibraryConfig
from ..planning.key_account import in_words, with_values
from ..planning.model_config import ModelConfig
from ..tables import catalog
from ..tables.config_keys import TASK
from ..tables.family import BASE, Family

# The packages under which keras-hub, by either of its names, registers its classes.
LIBRARY_PACKAGES = ("keras_hub", "keras_nlp")


class Backbone(NamedTuple):
    """A family's backbone in a file's graph."""

    node: Node
    config: LibraryConfig
    top: Node
    holder: Node | None  # the model that it is a layer of

    @property
    def is_in_task(self) -> bool:
        """Whether its holder is a class of the library, which wires it as the tables say."""
        return self.holder is not None and self.holder.package in LIBRARY_PACKAGES


def own_config(stated: KerasModel) -> LibraryConfig | None:
    backbone = find_backbone(stated, None)
    return backbone.config if backbone else None


def find_backbone(stated: KerasModel, family: Family | None) -> Backbone | None:
    top = stated.graph
    if top is None:
        return None
    holders = {member: node for node in top.descendants() for member in node.members}
    for node in top.descendants():
        for content in _configs_in(node):
            config = LibraryConfig(content, f"the config in {stated.path}")
            if not _is_of(family, config):
                continue
            found = Backbone(node, config, top, holders.get(node))
            if found.holder and found.is_in_task:
                with_task = content | {TASK: found.holder.document}
                return found._replace(config=config._replace(content=with_task))
            return found
    return None


def _configs_in(node: Node) -> Iterator[dict[str, object]]:
    """keras-hub's config is the whole document. transformers' lies one or two levels down."""
    yield node.document
    own = node.document["config"]
    for inner in (own, own.get("config")):
        if isinstance(inner, dict) and "model_type" in inner:
            yield inner


def _is_of(family: Family | None, config: LibraryConfig) -> bool:
    if family is None:
        return translation.family_of(config) is not None
    layouts = catalog.layouts(family.name).values()
    is_recognised = any(layout.dialect.recognises(config.content) for layout in layouts)
    return is_recognised or config.content.get("model_type") == family.name


def held_config(stated: KerasModel, config: ModelConfig, *, is_forced: bool) -> ModelConfig:
    """The config, with the settings that only the file states. `is_forced` is by --model-type."""
    top = stated.graph
    if top is None:
        return config
    backbone = find_backbone(stated, config.family)
    if backbone is None:
        return _without_backbone(stated, top, config, is_forced=is_forced)
    own = translation.read(config.family, backbone.config)
    _require_agreement(stated, own, config)
    keys = config.keys._replace(untranslated={**config.keys.untranslated, **own.keys.untranslated})
    return replace(config, keys=keys, notes=tuple(dict.fromkeys(config.notes + own.notes)))


def _without_backbone(
    stated: KerasModel, top: Node, config: ModelConfig, *, is_forced: bool
) -> ModelConfig:
    is_another_family = own_config(stated) is not None
    if not (top.outputs or top.package in LIBRARY_PACKAGES or is_another_family):
        return config  # a class of the user's, which may hold a backbone and not say so
    family = config.family.name
    classes = in_words(dict.fromkeys(node.class_name for node in (top, *top.members)))
    cause = f"the file says that its model is made of {classes}, and none is a {family} backbone"
    if is_forced:
        note = f"It was read as {family}, but {cause}. The output may compute something else."
        return replace(config, notes=(*config.notes, note), is_overruled=True)
    if is_another_family:
        advice = "Leave out --config, and the file's own is used."
    else:
        advice = "Save the library's backbone itself, or draft a table with `convert automap`."
    raise ConversionError(f"{stated.path}: {cause}. {advice}")


def _require_agreement(stated: KerasModel, own: ModelConfig, config: ModelConfig) -> None:
    family = config.family
    layouts = catalog.layouts(family.name).values()
    free = {*family.settings.from_shapes}  # for which the tensors' shapes are checked
    free.update(name for layout in layouts for name in layout.graphs.training)
    spellings = [_as_the_file_spells(config, own, head) for head in (own.head or BASE, BASE)]
    differing = [
        name
        for name in family.settings.defaults
        if name not in free
        and own.states(name)
        and all(spelled.settings[name] != own.settings[name] for spelled in spellings)
    ]
    if differing:
        in_file = with_values({name: own.settings[name] for name in differing})
        given = with_values({name: spellings[0].settings[name] for name in differing})
        raise ConversionError(
            f"{stated.path}: the file says that its model has {in_file}, but {config.origin} has "
            f"{given}. Mend that config. With no config given or beside the file, the file's own "
            "is used."
        )


def _as_the_file_spells(config: ModelConfig, own: ModelConfig, head: str) -> ModelConfig:
    """Through the library's config and back, which leaves only what that can state."""
    if own.dialect_of is None:
        return config
    written = translation.write(own.dialect_of, config, head)
    return translation.read(config.family, LibraryConfig(written, config.origin))
