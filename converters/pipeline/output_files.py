"""The files of an output: one checkpoint, or a folder that the target library opens as it is."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ..engine.job import Job
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats import shards
from ..formats.base import Tensors, Writer
from ..planning import model_config
from ..planning.from_canonical import Written
from ..planning.plan import main_dtype
from ..tables.document import Section
from ..tables.expressions import evaluate
from ..tables.templates import render_document
from ..text import json_bytes, read_json
from .replacing import destination
from .target import FOLDER_WEIGHTS, Target


def plain_job(
    target: Target, format_name: str, writer: Writer, tensors: Tensors, force: bool
) -> Job:
    """The checkpoint alone."""
    name = FOLDER_WEIGHTS[format_name] if target.is_folder else target.path.name
    weights = [WeightsFile(name, writer, tensors)]
    return Job(destination(target, weights, force=force), weights)


def shard(job: Job, format_name: str, most_bytes: int) -> None:
    """Cut the job's main file of weights, if it is larger than that."""
    main = job.weights[0]
    if not job.destination.is_folder or format_name not in shards.SHARDABLE:
        raise ConversionError(
            f"{job.destination.path}: shards need a folder whose library reads an index: that of transformers, paddlenlp, "
            "mindone or keras-hub. Name such an output, or drop --max-shard-size."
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


def library_job(
    target: Target,
    writer: Writer,
    tensors: Tensors,
    written: Written,
    companions: Mapping[str, Path],
    force: bool,
) -> Job:
    table, folder = written.table, written.table.folder
    name = FOLDER_WEIGHTS[target.format(table)]
    name = name if target.to == "hf" else _relative(folder, folder.take("weights", str, name))
    weights = [WeightsFile(name, writer, tensors)]
    head_files = [
        _relative(folder, folder[key]) for key in ("head_weights", "head_config") if key in folder
    ]
    if "head_weights" in folder and written.prefix:
        inner = {
            key.removeprefix(written.prefix): item
            for key, item in tensors.items()
            if key.startswith(written.prefix)
        }
        outer = {key: item for key, item in tensors.items() if not key.startswith(written.prefix)}
        weights = [WeightsFile(name, writer, inner), WeightsFile(head_files[0], writer, outer)]
    aside = folder.take("companions", str, "")
    copies = {
        _relative(folder, f"{aside}/{file}" if aside else file): path
        for file, path in companions.items()
    }
    for file, original in folder.section("copies").items():
        if original in companions:
            copies[_relative(folder, file)] = companions[original]
    optional = [*head_files, model_config.ORIGINAL_FILE]
    return Job(
        destination(target, weights, optional=optional, force=force),
        weights,
        _documents(written, companions),
        copies,
    )


def _documents(written: Written, companions: Mapping[str, Path]) -> dict[str, bytes]:
    table, folder = written.table, written.table.folder
    model = (table, written.described, written.head, main_dtype(written.plan.outputs.values()))
    config = model_config.write(*model)
    documents = {table.dialect.file: json_bytes(config)}
    if (record := model_config.original_record(*model, written.asked)) is not None:
        documents[model_config.ORIGINAL_FILE] = json_bytes(record)
    for entry in folder.several("documents", Section):
        tokenizer = (
            read_json(companions["tokenizer_config.json"])
            if "tokenizer_config.json" in companions
            else {}
        )
        scope = model_config.native_scope(*model) | {
            "config": config,
            "companions": [*companions],
            "tokenizer": tokenizer,
        }
        if evaluate(entry.allow("file", "when", "content").get("when", True), scope, entry.place):
            documents[entry.take("file", str)] = json_bytes(
                render_document(entry.section("content"), scope, entry.place)
            )
    texts = folder.section("texts")
    documents.update({file: texts.take(file, str).encode() for file in texts})
    return {_relative(folder, file): content for file, content in documents.items()}


def _relative(folder: Section, name: object) -> str:
    if not isinstance(name, str) or not name or Path(name).anchor or ".." in Path(name).parts:
        raise folder.error(f"{name!r} is not a name within the output folder.")
    return name
