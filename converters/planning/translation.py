"""Translating a config between a library's keys and the canonical ones."""

from dataclasses import replace
from typing import Any

from ..tables import catalog
from ..tables.family import BACKBONE, BASE, HUB_LAYOUT, Family
from ..tables.family_settings import Config
from ..tables.layout import Layout
from .config_files import LibraryConfig, Original
from .model_config import ModelConfig

DTYPE_KEYS = ("dtype", "torch_dtype")


def family_of(config: LibraryConfig) -> str | None:
    """The family that a config says it is of, if it says so."""
    names = catalog.family_names()
    stated = config.content.get("model_type")
    if stated in names:
        return str(stated)
    # A child's config may look just like its parent's. Only the record beside it then tells.
    recorded = config.original and config.original.content.get("model_type")
    if recorded in names and _dialect_of(str(recorded), config.content):
        return str(recorded)
    for family in catalog.current().by_precedence():
        if _dialect_of(family.name, config.content):
            return family.name
    return None


def _dialect_of(family: str, content: Config) -> Layout | None:
    for layout in catalog.layouts(family).values():
        if layout.dialect.recognises(content):
            return layout
    return None


def read(family: Family, config: LibraryConfig) -> ModelConfig:
    layout = _dialect_of(family.name, config.content)
    translated = _read(family, layout, config.content, config.origin)
    if config.original is None or config.original.content.get("model_type") != family.name:
        return translated
    written_as = catalog.layouts(family.name).get(config.original.layout)
    if written_as is None:
        return translated
    # The original counts only while the translated config still says what was written from it.
    original = _read(family, None, config.original.content, config.origin)
    rewritten = write(written_as, original, written_as.stand_in(original.head or BASE))
    if _read(family, layout, rewritten, config.origin).settings != translated.settings:
        return translated
    return replace(original, dialect_of=layout)


def _read(family: Family, layout: Layout | None, content: Config, origin: object) -> ModelConfig:
    content = layout.dialect.read(content, family.settings, origin) if layout else dict(content)
    if isinstance(content.get("id2label"), dict) and "num_labels" in family.settings.defaults:
        content["num_labels"] = len(content["id2label"])
    return ModelConfig(family, content | {"model_type": family.name}, origin, layout)


def canonical(config: ModelConfig, head: str, dtype: str) -> Config:
    """The config of a model that is being written, under the canonical keys."""
    content = dict(config.content)
    if class_name := _canonical_class(config, head):
        content["architectures"] = [class_name]
    else:
        content.pop("architectures", None)
    if content.get("id2label"):
        content.pop("num_labels", None)
    return content | {key: dtype for key in DTYPE_KEYS if key in content}


def _canonical_class(config: ModelConfig, head: str) -> str:
    layouts = catalog.layouts(config.family.name)
    name = layouts.get(HUB_LAYOUT, layouts[config.family.canonical_layout]).class_name(head)
    if config.family.states_model:
        return name
    # The capitals of the model's word are only guessed from the family's name. The config knows.
    length = len(config.family.model)
    for stated in config.class_names:
        if stated.lower() == name.lower():
            return stated[:length] + name[length:]
    return name


def file_scope(layout: Layout, config: ModelConfig, head: str, dtype: str) -> dict[str, Any]:
    """What the templates of a layout's files see."""
    module, _, class_name = layout.class_of(head).rpartition(".")
    return config.scope(head, layout) | {
        "framework": layout.framework,
        "dtype": dtype,
        "module": module,
        "class_name": class_name,
    }


def write(layout: Layout, config: ModelConfig, head: str, dtype: str = "float32") -> Config:
    return layout.dialect.write(
        canonical(config, head, dtype), file_scope(layout, config, head, dtype)
    )


def original_to_keep(
    layout: Layout, config: ModelConfig, *, head: str, asked_head: str, dtype: str
) -> Original | None:
    """What to keep beside a translated config, if translating it back would not give the same."""
    # A head with no tensors of its own is still whole in a library that has only the backbone.
    head_parts = set(config.family.heads[asked_head].parts) - {BACKBONE}
    has_tensors = any(layer.part in head_parts for layer in config.layers)
    kept = canonical(config, head if has_tensors else asked_head, dtype)
    written = write(layout, config, head, dtype)
    dialect = layout if layout.dialect.recognises(written) else None
    back = _read(config.family, dialect, written, config.origin)
    comes_back = (
        back.settings == config.settings
        and back.content.keys() >= kept.keys() - set(DTYPE_KEYS)
        and (
            not config.family.ancestors
            or family_of(LibraryConfig(written, "")) == config.family.name
        )
    )
    return None if comes_back else Original(layout.name, kept)
