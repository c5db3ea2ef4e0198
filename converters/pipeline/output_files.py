"""The files of an output: one checkpoint, or a folder that the target library opens as it is."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ..engine.job import Job
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats import locate, shards
from ..formats.base import Tensors, Writer
from ..frameworks.known import HUB_TARGET
from ..planning import translation
from ..planning.from_canonical import LibraryModel
from ..planning.model_config import ORIGINAL_FILE
from ..planning.plan import main_dtype
from ..tables.family_settings import with_settings
from ..tables.folder_spec import FolderSpec
from ..tables.templates import rendered
from ..text import json_bytes, read_json
from .replacing import destination
from .target import FOLDER_WEIGHTS, Target

TOKENIZER_CONFIG = "tokenizer_config.json"


def plain_job(
    target: Target, format_name: str, writer: Writer, tensors: Tensors, *, force: bool
) -> Job:
    """The checkpoint alone."""
    name = FOLDER_WEIGHTS[format_name] if target.is_folder else target.path.name
    weights = [WeightsFile(name, writer, tensors)]
    return Job(destination(target, weights, force=force), weights)


def library_job(
    target: Target,
    writer: Writer,
    model: LibraryModel,
    companions: Mapping[str, Path],
    *,
    force: bool,
) -> Job:
    folder = model.layout.folder
    weights = _weights_files(target, writer, model)
    optional = [name for name in (folder.head_weights, folder.head_config, ORIGINAL_FILE) if name]
    return Job(
        destination(target, weights, optional=optional, force=force),
        weights,
        _documents(model, companions),
        _copies(folder, companions),
    )


def shard(job: Job, format_name: str, most_bytes: int) -> None:
    """Cut the job's main file of weights, if it is larger than that."""
    main = job.weights[0]
    if not job.destination.is_folder or format_name not in shards.SHARDABLE:
        raise ConversionError(
            f"{job.destination.path}: shards need a folder whose library reads an index: that of "
            "transformers, paddlenlp, mindone or keras-hub. Name such an output, or drop "
            "--max-shard-size."
        )
    parts, index_name, index = shards.split(
        main.name, main.tensors, most_bytes, shares_storage=main.writer.shares_storage
    )
    if len(parts) > 1:
        job.weights[:1] = [WeightsFile(name, main.writer, part) for name, part in parts.items()]
        job.indexes[index_name] = json_bytes(index)
        job.destination = replace(
            job.destination, superseded=[main.name, *job.destination.superseded]
        )


def _weights_files(target: Target, writer: Writer, model: LibraryModel) -> list[WeightsFile]:
    """One file, or two where the library keeps a head apart from its backbone."""
    folder = model.layout.folder
    name = FOLDER_WEIGHTS[target.format(model.layout)]
    if folder.weights and target.to != HUB_TARGET:
        name = folder.weights
    tensors = {key: traced.tensor for key, traced in model.plan.outputs.items()}
    if not folder.head_weights or not model.prefix:
        return [WeightsFile(name, writer, tensors)]
    backbone = {}
    head = {}
    for key, tensor in tensors.items():
        if key.startswith(model.prefix):
            backbone[key.removeprefix(model.prefix)] = tensor
        else:
            head[key] = tensor
    return [WeightsFile(name, writer, backbone), WeightsFile(folder.head_weights, writer, head)]


def _copies(folder: FolderSpec, companions: Mapping[str, Path]) -> dict[str, Path]:
    aside = f"{folder.companions}/" if folder.companions else ""
    copies = {aside + file: path for file, path in companions.items()}
    for file, original in folder.copies.items():
        if original in companions:
            copies[file] = companions[original]
    return copies


def _documents(model: LibraryModel, companions: Mapping[str, Path]) -> dict[str, bytes]:
    layout = model.layout
    dtype = main_dtype(model.plan.outputs.values())
    config = translation.write(layout, model.config, model.head, dtype)
    config.pop(locate.WEIGHTS_KEY, None)  # it names a file of the source
    documents = {layout.dialect.file: json_bytes(config)}
    original = translation.original_to_keep(
        layout, model.config, head=model.head, asked_head=model.asked_head, dtype=dtype
    )
    if original is not None:
        documents[ORIGINAL_FILE] = json_bytes(original.as_json())

    scope = translation.file_scope(layout, model.config, model.head, dtype)
    scope |= {"config": config, "companions": list(companions), "tokenizer": {}}
    if layout.folder.documents and TOKENIZER_CONFIG in companions:
        scope["tokenizer"] = read_json(companions[TOKENIZER_CONFIG])
    for document in layout.folder.documents:
        if document.when.value(scope):
            content = rendered(document.content, scope)
            if document.file == layout.folder.head_config:
                content = with_settings(content, model.config.keys.of_task())
            documents[document.file] = json_bytes(content)
    return documents | {file: text.encode() for file, text in layout.folder.texts.items()}
