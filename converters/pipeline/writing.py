"""The write stage: check that the output can be stored where it is to go, and then store it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..engine.job import Job, Sharding
from ..engine.resuming import Identity, fingerprint
from ..errors import ConversionError
from ..formats.file_kinds import WEIGHTS_SUFFIXES
from ..planning import config_files
from ..planning.model_config import ORIGINAL_FILE
from ..planning.plan import Plan
from ..processing.side_files import SideFiles
from ..text import parse_size
from . import neighbours, output_files, plain_folder, replacing, usage
from .head_apart import label
from .opening import COMPANIONS, key_bytes
from .report import Report, tensor_entries
from .request import Request
from .routes import Output
from .source import Source
from .target import choose_writer, require_storable

if TYPE_CHECKING:
    from .optimizing import Carried


class _ReadyToWrite(NamedTuple):
    job: Job
    side_files: SideFiles
    optimizer: "Carried | None"
    usage: str


def write(output: Output, sources: Sequence[Source], request: Request) -> Report:
    job, side_files, optimizer, usage_lines = _checked(output, sources, request)
    if request.dry_run:
        output.plan.warnings += filter(None, [job.lack_of_room()])
    else:
        job.run(lambda: output.plan.check_ties(sources[0].path, sources[0].checkpoint.tensors))
    return replace(
        _report(output, sources[0], job, side_files, request),
        usage=usage_lines,
        optimizer=optimizer.account if optimizer else None,
    )


def rehearse(output: Output, sources: Sequence[Source], request: Request) -> None:
    """Refuse all that `write` would refuse before it reads the weights."""
    _checked(output, sources, request)


def _checked(output: Output, sources: Sequence[Source], request: Request) -> _ReadyToWrite:
    side_files = _side_files(output, sources[0], request)
    job = _job(output, sources[0], side_files, request)
    optimizer = _add_optimizer(job, output, sources[0], request)
    optimizer_files = optimizer.files if optimizer else set()
    if request.max_shard_size is not None:
        _shard(job, output, sources, request, optimizer)
    elif request.resume or request.scheduler:
        raise ConversionError(
            "--resume and --scheduler work shard by shard. Pass --max-shard-size too."
        )
    how_to_use = usage.of_output(output, job, side_files, is_encrypted=bool(request.encrypt))
    output.plan.warnings += usage.add_to_folder(how_to_use, job)
    read = _files_read(sources, output) | _side_weights_read(side_files) | optimizer_files
    job.check(read, dry_run=request.dry_run)
    _account_for_files(output, sources, job, [*side_files.translated, *optimizer_files])
    output.plan.warnings += side_files.warnings
    output.plan.warnings += _container_warnings(output, sources[0], request)
    output.plan.warnings += replacing.warnings(job)
    return _ReadyToWrite(job, side_files, optimizer, how_to_use.lines)


def _add_optimizer(job: Job, output: Output, source: Source, request: Request) -> "Carried | None":
    if request.optimizer is None:
        return None
    from . import optimizing

    return optimizing.add(job, output, source, request)


def _side_files(output: Output, source: Source, request: Request) -> SideFiles:
    if not output.target.is_folder:
        return SideFiles(translated=list(output.found_head.files) if output.found_head else [])
    if output.arranged is None:
        is_raw = request.mapping is None
        return plain_folder.side_files(source, output, is_raw=is_raw, dtype=request.dtype)
    from . import carrying  # with every tokenizer and preprocessor, which one file does without

    files = carrying.side_files(source, output)
    if request.dtype:
        for name, tensors in files.weights.items():
            plan = Plan(dict(tensors))
            plan.round_floats(request.dtype)
            files.weights[name] = plan.outputs
    return files


def _job(output: Output, source: Source, side_files: SideFiles, request: Request) -> Job:
    target = output.target
    tensors = {name: traced.tensor for name, traced in output.plan.outputs.items()}
    if not tensors:
        raise ConversionError(
            f"{source.path}: no tensor is left to write. Check the table and the patterns."
        )
    writer = choose_writer(
        target, output.format, encrypt=request.encrypt, crc=request.crc, key=key_bytes(request.key)
    )
    require_storable(target.path, writer, tensors)
    force = request.force or request.dry_run
    if output.arranged and target.is_folder:
        return output_files.library_job(target, writer, output.arranged, side_files, force=force)
    job = output_files.plain_job(target, output.format, writer, tensors, force=force)
    job.documents, job.copies = side_files.documents, side_files.copies
    return job


def _account_for_files(
    output: Output, sources: Sequence[Source], job: Job, also_read: Sequence[Path]
) -> None:
    used = [path for source in sources for path in source.checkpoint.files]
    used += [*job.copies.values(), *also_read, output.target.path]
    used += [job.destination.folder / name for name in job.names]
    if output.read:
        used += neighbours.config_paths(output.read.config.origin)
    main, *merged = sources
    if main.checkpoint.files:
        used += usage.written_earlier(main.folder)
    neighbours.account(main.checkpoint, used, output.plan)
    for source in merged:
        if source.folder != main.folder:
            place = source.name if source.snapshots else source.folder
            neighbours.account(source.checkpoint, used, output.plan, mark=f"{place}/")


def _container_warnings(output: Output, source: Source, request: Request) -> list[str]:
    warnings = []
    target = output.target
    if (
        output.format == "mindspore"
        and not target.is_folder
        and not target.path.name.endswith("ckpt")
    ):
        warnings.append(
            "MindSpore's load_checkpoint takes only a name that ends in ckpt. Rename the file."
        )
    if source.checkpoint.key and not request.encrypt:
        warnings.append("The source is encrypted, and the output is not.")
    return warnings


def _shard(
    job: Job,
    output: Output,
    sources: Sequence[Source],
    request: Request,
    optimizer: "Carried | None",
) -> None:
    most_bytes = parse_size(str(request.max_shard_size))
    if output.arranged and not output.arranged.layout.folder.takes_shards:
        raise ConversionError(
            f"{output.arranged.layout.library} reads no shards. Drop --max-shard-size."
        )
    is_in_files = all(source.checkpoint.files for source in sources)
    if (request.resume or request.scheduler) and not is_in_files:
        raise ConversionError(
            "--resume and --scheduler need the source in files. Save the live model first."
        )
    output_files.shard(job, output.format, most_bytes)
    files = {path for source in sources for path in source.checkpoint.files}
    unchanging = _what_must_not_change(job, output)
    if optimizer:
        files |= optimizer.files
        unchanging.append(optimizer.account["groups"])
    snapshots = [snapshot for source in sources for snapshot in source.snapshots]
    commits = {snapshot.model_id: snapshot.commit for snapshot in snapshots}
    if request.stream:  # a commit stands for its files, whichever of them the cache has by now
        unchanging.append(commits)
        files = {path for path in files if not any(item.holds(path) for item in snapshots)}
    files -= {snapshot.folder / name for snapshot in snapshots for name in snapshot.distant}
    job.sharding = Sharding(
        Identity(fingerprint(files, unchanging), commits),
        resume=request.resume,
        scheduler=request.scheduler,
    )


def _what_must_not_change(job: Job, output: Output) -> list[object]:
    """Its hash is in stored resume state. The small files are written last, and do not count."""
    framework = output.target.framework
    shards = [
        [file.name, file.writer.description, framework, list(file.tensors)] for file in job.weights
    ]
    return [tensor_entries(output.plan), shards]


def _files_read(sources: Sequence[Source], output: Output) -> set[Path]:
    files = {path for source in sources for path in source.checkpoint.files}
    if files:
        folder = sources[0].folder
        files |= {folder / name for name in (config_files.USUAL_FILE, ORIGINAL_FILE, *COMPANIONS)}
        own_config = config_files.find_in(folder) if output.arranged else None
        if own_config:
            files.add(own_config)
    if output.read and isinstance(output.read.config.origin, Path):
        files.add(output.read.config.origin)
    return files


def _side_weights_read(side_files: SideFiles) -> set[Path]:
    return {path for path in side_files.translated if path.name.endswith(WEIGHTS_SUFFIXES)}


def _report(
    output: Output, source: Source, job: Job, side_files: SideFiles, request: Request
) -> Report:
    table = output.arranged.layout if output.arranged else request.mapping
    apart = {
        label(name, file): traced
        for file, tensors in side_files.weights.items()
        for name, traced in tensors.items()
    }
    return Report.of(
        replace(output.plan, outputs=output.plan.outputs | apart),
        source=source.name,
        output=str(output.target.path),
        to=str(output.target.to),
        format=job.weights[0].writer.description,
        family=output.read.family.name if output.read else None,
        head=output.arranged.head if output.arranged else None,
        from_layout=output.read.layout.name if output.read else None,
        layout=table.name if table else None,
        dry_run=request.dry_run,
        files=[str(job.destination.folder / name) for name in job.names],
        nbytes=job.nbytes,
        _carried=side_files.carried,
    )
