"""Translating a config between a library's keys and the canonical ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..tables import catalog
from ..tables.family import BACKBONE, BASE, HUB_LAYOUT, Family
from ..tables.family_settings import Config, stated, with_settings
from ..tables.layout import Layout
from . import config_files, family_index, key_account
from .config_files import LibraryConfig, Original
from .key_account import DTYPE_KEYS, in_words, with_values
from .model_config import ModelConfig


def family_of(config: LibraryConfig) -> str | None:
    """The family that a config says it is of, if it says so."""
    names = catalog.family_names()
    stated_type = config.content.get("model_type")
    if stated_type in names:
        return str(stated_type)
    # A child's config may look just like its parent's. Only the record beside it then tells.
    recorded = config.original and config.original.content.get("model_type")
    if recorded in names and _dialect_of(str(recorded), config.content):
        return str(recorded)
    for name in family_index.by_precedence():
        if any(layout.recognises(config.content) for layout in family_index.entry(name).layouts):
            return name
    return None


def _dialect_of(family: str, content: Config) -> Layout | None:
    for layout in catalog.layouts(family).values():
        if layout.dialect.recognises(content):
            return layout
    return None


def read(family: Family, config: LibraryConfig) -> ModelConfig:
    layout = _dialect_of(family.name, config.content)
    native = config.content
    if layout is not None:
        native = layout.dialect.in_current_form(config_files.with_task(config, layout))
    translated = _read(family, layout, native, config.origin)
    model = _original(config, translated) or translated
    if layout is not None:
        model = replace(model, switches=layout.dialect.stated_switches(native))
    stated_type = native.get("model_type")
    if layout is None and stated_type not in (None, family.name):
        note = _overruling(stated_type, family, key_account.passed_over(native, family))
        return replace(model, notes=(note,), is_overruled=True)
    keys = key_account.account_for(native, family, layout)
    notes = [*_of_unknown(keys.unknown, family), *_of_mended(native, model)]
    return replace(model, keys=keys, notes=tuple(notes))


def in_place_of(given: ModelConfig, own: LibraryConfig) -> ModelConfig:
    """A config that the user gave, with warnings of what the source's own says against it."""
    replaced = read(given.family, own)
    notes = list(replaced.notes) if replaced.is_overruled else []
    lost = {
        key: value
        for key, value in replaced.keys.untranslated.items()
        if key not in given.keys.untranslated
    }
    if lost:
        notes.append(
            f"The source's own config has {with_values(lost)}, and the given one does not. "
            "The output follows the given one, and may compute something else than the source."
        )
    return replace(given, notes=tuple(dict.fromkeys([*given.notes, *notes])))


def _original(config: LibraryConfig, translated: ModelConfig) -> ModelConfig | None:
    """It counts only while the translated config still says what was written from it."""
    family, layout = translated.family, translated.dialect_of
    if config.original is None or config.original.content.get("model_type") != family.name:
        return None
    written_as = catalog.layouts(family.name).get(config.original.layout)
    if written_as is None:
        return None
    original = _read(family, None, config.original.content, config.origin)
    rewritten = write(written_as, original, written_as.stand_in(original.head or BASE))
    if _read(family, layout, rewritten, config.origin).settings != translated.settings:
        return None
    return replace(original, dialect_of=layout, is_restored=True)


def _overruling(stated_type: object, family: Family, passed_over: list[str]) -> str:
    keys = f" These keys were passed over: {in_words(passed_over)}." if passed_over else ""
    return (
        f"The config's own model_type is {stated_type!r:.80}, and it was read as {family.name}. "
        "Architectures with the same tensors can compute different things, so the output may "
        f"be wrong: check it with `convert verify`.{keys}"
    )


def _of_unknown(keys: Sequence[str], family: Family) -> Iterator[str]:
    if keys:
        yield (
            f"The config has keys that no table of {family.name} knows: {in_words(keys)}. "
            "If the source's code reads them, the output may compute something else."
        )


def _of_mended(native: Config, model: ModelConfig) -> Iterator[str]:
    """Where a library does otherwise than its config says, `read` gives what it does."""
    layout = model.dialect_of
    if layout is None or not layout.dialect.keeps_keys:
        return
    for name in layout.dialect.readings:
        said = stated(native, name)
        if name in model.settings and said not in (None, model.settings[name]):
            yield (
                f"{layout.library} computes with {name} = {model.settings[name]!r}, though "
                f"the config says {said!r:.80}. The output follows {layout.library}."
            )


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
    name = layouts.get(HUB_LAYOUT, layouts[config.family.canonical_layout]).recorded_name(head)
    if config.family.states_model:
        return name
    # The capitals of the model's word are only guessed from the family's name. The config knows.
    length = len(config.family.model)
    for spelled in config.class_names:
        if spelled.lower() == name.lower():
            return spelled[:length] + name[length:]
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
    written = layout.dialect.write(
        canonical(config, head, dtype), file_scope(layout, config, head, dtype)
    )
    untranslated = config.keys.of_backbone()
    own = {key: value for key, value in untranslated.items() if key in layout.dialect.keys.fixed}
    return with_settings(written, own)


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
