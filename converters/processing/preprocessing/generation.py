"""Carrying the settings of a model's generate()."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import ConversionError
from ...planning.key_account import with_values
from ...tables.expressions import Scope
from ...tables.family_settings import Config
from ...tables.preprocessing_table import GenerationTable
from ...tables.templates import rendered
from ...text import json_bytes, read_json
from ..side_files import SideFiles
from . import checked
from .generation_keys import DEFAULTS, TOKEN_IDS, in_effect
from .passage import Passage, open_scope, unchanged

FILE = "generation_config.json"
# The heads that generate, each with whether the prompt goes to an encoder.
GENERATORS = {"causal-lm": False, "seq2seq-lm": True}


class FoundSettings(NamedTuple):
    settings: Config
    path: Path | None
    is_canonical: bool  # the file has transformers' keys and meanings


def carry(passage: Passage) -> SideFiles:
    model, table = passage.model, passage.target_table.generation
    if model.asked_head not in GENERATORS:
        return SideFiles()
    try:
        found = _read(passage)
    except ConversionError as error:
        raise ConversionError(f"{FILE} or the config: {error}") from None
    settings = found.settings
    further = {
        "has_encoder": GENERATORS[model.asked_head],
        "vocabulary": model.config.settings.get("vocab_size", checked.LARGEST),
    }
    scope = open_scope(settings, further)

    files = _written(passage, found, scope)
    if files.documents or files.copies:
        files.carried.append("generation settings")
    files.facts["generation"] = settings or None
    sampler = next(
        (choice.code.render(scope) for choice in table.samplers if choice.when.value(scope)), None
    )
    files.facts["keras_sampler"] = sampler
    if passage.source_library == passage.target_library:
        return files
    files.warnings += _differences(passage, found, scope)
    if sampler and (found.path or _steers(settings)):
        files.warnings.append(
            f"{passage.target_library} reads no generation settings from a folder, and by default "
            f"draws from the likeliest tokens at random. To generate as the source does, call "
            f"model.compile(sampler={sampler})."
        )
    return files


def _read(passage: Passage) -> FoundSettings:
    table = passage.source_table.generation
    path = passage.find_aside(FILE)
    in_config = {key: passage.config[key] for key in DEFAULTS if key in passage.config}
    native = read_json(path) if path else in_config
    if not table.is_own_file.value(open_scope(native)):
        return FoundSettings(in_effect(native), path, is_canonical=True)
    if table.reads_config_instead.value(open_scope(native)):
        native = in_config
    fallbacks = {key: in_config.get(key) for key in table.from_config}
    native = dict(open_scope(fallbacks, native))
    kept = {key: value for key, value in native.items() if key not in table.dropped}
    worked_out = {key: item.value(open_scope(native)) for key, item in table.readings.items()}
    return FoundSettings(in_effect(kept | worked_out), path, is_canonical=False)


def _steers(settings: Config) -> bool:
    """Whether there is more than the tokens' ids, which a config holds too."""
    return any(key not in TOKEN_IDS for key in settings)


def _written(passage: Passage, found: FoundSettings, scope: Scope) -> SideFiles:
    layout, table = passage.model.layout, passage.target_table.generation
    name = layout.folder.aside(FILE)
    if table.template:
        is_understood = not found.is_canonical and passage.source_library == layout.library
    else:
        is_understood = found.is_canonical
    if found.path and is_understood:
        return unchanged(name, found.path)
    is_needed = bool(found.settings) if table.template else _steers(found.settings)
    if not found.path and not is_needed:
        return SideFiles()
    return SideFiles(documents={name: json_bytes(_native(table, found.settings, scope))})


def _native(table: GenerationTable, settings: Config, scope: Scope) -> dict[str, Any]:
    """What the library does not honour stays in its file, and so returns."""
    kept = {key: value for key, value in settings.items() if key not in table.dropped}
    native = kept | rendered(table.template, scope)
    return {key: value for key, value in native.items() if value is not None}


def _differences(passage: Passage, found: FoundSettings, scope: Scope) -> Iterator[str]:
    table = passage.target_table.generation
    ignored = {
        key: value
        for key, value in found.settings.items()
        if table.honoured and key not in (*table.honoured, *TOKEN_IDS)
    }
    if ignored:
        yield (
            f"{passage.target_library} does not honour these generation settings, so it may "
            f"generate other text: {with_values(ignored)}."
        )
    caveats = list(table.differences)
    if not found.is_canonical:
        of_source = passage.source_table.generation.differences
        caveats += [caveat for caveat in of_source if not caveat.only_in_output]
    yield from (caveat.says for caveat in caveats if caveat.when.value(scope))
