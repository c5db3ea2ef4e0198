"""All that a library's folder holds besides the weights."""

from functools import partial
from pathlib import Path
from typing import Any

from ..formats import locate
from ..formats.containment import inside
from ..planning import translation
from ..planning.canonical_model import CanonicalModel
from ..planning.from_canonical import LibraryModel
from ..planning.model_config import ORIGINAL_FILE
from ..planning.plan import main_dtype
from ..processing import preprocessing, sentence_modules, tokenizing
from ..processing.side_files import SideFiles, SourceFolder
from ..tables.family_settings import Config, with_settings
from ..tables.folder_spec import CARRIED_NAMES
from ..tables.templates import rendered
from ..text import json_bytes, read_json
from . import head_apart
from .routes import Output
from .source import Source

TOKENIZER_CONFIG = "tokenizer_config.json"


def side_files(source: Source, output: Output) -> SideFiles:
    read, model = output.read, output.arranged
    assert read is not None and model is not None
    folder = source_folder(source, read)
    carried = SideFiles(facts=dict.fromkeys(CARRIED_NAMES))
    prepared = preprocessing.carry(folder, model)
    carried.add(tokenizing.carry(folder, model, prepared))
    carried.add(prepared)
    carried.add(sentence_modules.carry(folder))
    carried.add(_of_head(output))
    files = _configs(model, carried.config)
    files.add(carried)
    files.add(_from_table(model, source.companions(model.config), files.facts))
    return files


def source_folder(source: Source, read: CanonicalModel) -> SourceFolder | None:
    if not source.checkpoint.files:  # a live model
        return None
    return SourceFolder(
        path=source.folder,
        weights=source.path,
        layout=read.config.dialect_of or read.layout,
        contained=partial(inside, source.folder, named_by=source.path),
    )


def _of_head(output: Output) -> SideFiles:
    found, apart = output.found_head, output.head_apart
    files = SideFiles(translated=list(found.files) if found else [])
    if apart:
        files.weights[head_apart.WEIGHTS_FILE] = apart.tensors
        files.documents[head_apart.RECORD_FILE] = json_bytes(apart.record())
        files.carried.append(f"{apart.in_words()} in {head_apart.WEIGHTS_FILE}")
    elif found and found.architectures:  # the head has returned to the class that it came from
        files.config["architectures"] = list(found.architectures)
    return files


def _configs(model: LibraryModel, further_keys: Config) -> SideFiles:
    layout = model.layout
    dtype = main_dtype(model.plan.outputs.values())
    config = with_settings(translation.write(layout, model.config, model.head, dtype), further_keys)
    config.pop(locate.WEIGHTS_KEY, None)  # it names a file of the source
    documents = {layout.dialect.file: json_bytes(config)}
    original = translation.original_to_keep(
        layout, model.config, head=model.head, asked_head=model.asked_head, dtype=dtype
    )
    if original is not None:
        documents[ORIGINAL_FILE] = json_bytes(original.as_json())
    scope = translation.file_scope(layout, model.config, model.head, dtype)
    return SideFiles(documents=documents, facts=scope | {"config": config})


def _from_table(
    model: LibraryModel, companions: dict[str, Path], facts: dict[str, Any]
) -> SideFiles:
    """The files that the layout's own `folder` states."""
    folder = model.layout.folder
    scope = facts | {"companions": list(companions), "tokenizer": {}}
    if folder.documents and TOKENIZER_CONFIG in companions:
        scope["tokenizer"] = read_json(companions[TOKENIZER_CONFIG])
    files = SideFiles()
    for document in folder.documents:
        if document.when.value(scope):
            content = rendered(document.content, scope)
            if document.file == folder.head_config:
                content = with_settings(content, model.config.keys.of_task())
            files.documents[document.file] = json_bytes(content)
    files.documents |= {file: text.encode() for file, text in folder.texts.items()}
    for file, original in folder.copies.items():
        if original in companions:
            files.copies[file] = companions[original]
    return files
