"""The files of an output: one checkpoint, or a folder that the target library opens as it is."""

from dataclasses import replace

from .. import formats
from ..engine.job import Job
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats import shards
from ..formats.base import Tensors, Writer
from ..frameworks.known import HUB_FRAMEWORK, HUB_TARGET
from ..planning.from_canonical import LibraryModel
from ..planning.model_config import ORIGINAL_FILE
from ..processing.side_files import SideFiles
from ..text import json_bytes
from .replacing import destination
from .target import FOLDER_WEIGHTS, Target, require_storable


def plain_job(
    target: Target,
    format_name: str,
    writer: Writer,
    tensors: Tensors,
    *,
    force: bool,
) -> Job:
    """The checkpoint alone."""
    name = FOLDER_WEIGHTS[format_name] if target.is_folder else target.path.name
    weights = [WeightsFile(name, writer, tensors)]
    return Job(destination(target, weights, force=force), weights)


def library_job(
    target: Target,
    writer: Writer,
    model: LibraryModel,
    side_files: SideFiles,
    *,
    force: bool,
) -> Job:
    folder = model.layout.folder
    weights = _weights_files(target, writer, model)
    for name, tensors in side_files.weights.items():
        lazy = {key: traced.tensor for key, traced in tensors.items()}
        weights.append(WeightsFile(name, formats.writer("safetensors", HUB_FRAMEWORK), lazy))
        require_storable(target.path / name, weights[-1].writer, lazy)
    optional = [name for name in (folder.head_weights, folder.head_config, ORIGINAL_FILE) if name]
    return Job(
        destination(target, weights, optional=optional, force=force),
        weights,
        side_files.documents,
        side_files.copies,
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
