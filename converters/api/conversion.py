"""`convert` and `convert_weights`: open, plan, check, write."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..engine.job import Job, Sharding
from ..engine.resuming import fingerprint
from ..errors import ConversionError, refusing_os_errors
from ..live import models
from ..pairing.draft import Draft, as_table
from ..pipeline import output_files, replacing, routes
from ..pipeline.opening import COMPANIONS, Key, PathLike, key_bytes, open_path
from ..pipeline.report import Report, tensor_entries
from ..pipeline.routes import Planned, Request
from ..pipeline.source import ConfigLike, Selection, Source
from ..pipeline.target import Target, choose_writer, require_storable
from ..planning import model_config
from ..tables.layout import Table
from ..text import parse_size, user_path

Patterns = str | Sequence[str]


def convert(
    source: Any,
    output: PathLike | Target,
    to: str | None = None,
    *,
    from_model: str | None = None,
    model_type: str | None = None,
    config: ConfigLike | None = None,
    layout: str | None = None,
    from_layout: str | None = None,
    mapping: PathLike | Draft | None = None,
    reverse: bool = False,
    raw: bool = False,
    head: str | None = None,
    dtype: str | None = None,
    root: str | None = None,
    include: Patterns = (),
    exclude: Patterns = (),
    rename: Mapping[str, str] | None = None,
    merge: Sequence[tuple[PathLike, str]] = (),
    allow_missing: bool = False,
    allow_unused: bool = False,
    encrypt: str | None = None,
    crc: bool = False,
    key: Key = None,
    revision: str | None = None,
    max_shard_size: int | str | None = None,
    resume: bool = False,
    scheduler: str | None = None,
    dry_run: bool = False,
    force: bool = False,
) -> Report:
    """Convert a checkpoint: a file, a folder, a TensorFlow prefix, a Hub id or a live model.

    Each keyword is the command line's flag of that name; `from_model` is `--from`. An output with a format's
    suffix is that one file, and any other is a folder that the target library opens. Raises ConversionError,
    and writes nothing, unless every tensor is accounted for.
    """
    with refusing_os_errors(output):
        target = output if isinstance(output, Target) else Target.of(user_path(output), to)
        include, exclude = (
            [given] if isinstance(given, str) else given for given in (include, exclude)
        )
        selection = Selection(root, include, exclude, [*(rename or {}).items()])
        sources = [Source(models.open_any(source, key, revision), selection, from_model)]
        sources += [
            Source(open_path(path, key), Selection(include=[pattern])) for path, pattern in merge
        ]
        table = as_table(mapping) if mapping is not None else None
        edits = any(
            (root, include, exclude, rename, merge, dtype, encrypt, crc, max_shard_size)
        ) or not models.is_path(source)
        request = Request(
            model_type,
            config,
            layout,
            from_layout,
            table,
            reverse,
            raw,
            head,
            allow_missing,
            allow_unused,
            edits,
        )
        planned = routes.make(sources, target, request)
        if dtype is not None:
            routes.cast(planned.plan, dtype)
        job = _job(planned, sources[0], encrypt, crc, key, force or dry_run)
        if max_shard_size is not None:
            _shard(job, planned, sources, parse_size(max_shard_size), resume, scheduler)
        elif resume or scheduler:
            raise ConversionError(
                "--resume and --scheduler work shard by shard. Pass --max-shard-size too."
            )
        job.check(_files_read(sources, planned), dry_run=dry_run)
        planned.plan.warnings += replacing.warnings(job)
        if not dry_run:
            job.run(lambda: planned.plan.check_ties(sources[0].path))
        return _report(
            source if models.is_path(source) else sources[0].path, planned, job, table, dry_run
        )


def convert_weights(
    model_type: str,
    from_model: str,
    from_path: PathLike,
    config_path: ConfigLike | None,
    to_model: str,
    dump_path: PathLike,
    **options: Any,
) -> Report:
    """Write the framework's native checkpoint at exactly `dump_path`. Further keywords are those of `convert`."""
    target = Target.of(user_path(dump_path), to_model, exact=True)
    return convert(
        from_path,
        target,
        from_model=from_model,
        model_type=model_type,
        config=config_path,
        **options,
    )


def _job(
    planned: Planned, source: Source, encrypt: str | None, crc: bool, key: Key, force: bool
) -> Job:
    target, written = planned.target, planned.written
    tensors = {name: traced.tensor for name, traced in planned.plan.outputs.items()}
    if not tensors:
        raise ConversionError(
            f"{source.path}: no tensor is left to write. Check the table and the patterns."
        )
    writer = choose_writer(target, planned.format, encrypt, crc, key_bytes(key))
    require_storable(target.path, writer, tensors)
    if (
        planned.format == "mindspore"
        and not target.is_folder
        and not target.path.name.endswith("ckpt")
    ):
        planned.plan.warnings.append(
            "MindSpore's load_checkpoint takes only a name that ends in ckpt. Rename the file."
        )
    if source.checkpoint.key and not encrypt:
        planned.plan.warnings.append("The source is encrypted, and the output is not.")
    if written and target.is_folder:
        return output_files.library_job(
            target, writer, tensors, written, source.companions(written.described), force
        )
    return output_files.plain_job(target, planned.format, writer, tensors, force)


def _shard(
    job: Job,
    planned: Planned,
    sources: Sequence[Source],
    most_bytes: int,
    resume: bool,
    scheduler: str | None,
) -> None:
    if planned.written and not planned.written.table.folder.take("shards", bool, False):
        raise ConversionError(
            f"{planned.written.table.library} reads no shards. Drop --max-shard-size."
        )
    if (resume or scheduler) and not all(source.checkpoint.files for source in sources):
        raise ConversionError(
            "--resume and --scheduler need the source in files. Save the live model first."
        )
    output_files.shard(job, planned.format, most_bytes)
    layout = [
        (file.name, file.writer.description, planned.target.framework, [*file.tensors])
        for file in job.weights
    ]
    files = {path for source in sources for path in source.checkpoint.files}
    job.sharding = Sharding(
        fingerprint(files, [tensor_entries(planned.plan), layout, [*job.documents, *job.copies]]),
        resume,
        scheduler,
    )


def _files_read(sources: Sequence[Source], planned: Planned) -> set[Path]:
    files = {path for source in sources for path in source.checkpoint.files}
    if files:
        folder = sources[0].folder
        files |= {
            folder / name for name in ("config.json", model_config.ORIGINAL_FILE, *COMPANIONS)
        }
        if planned.written and (own_config := model_config.find_in(folder)):
            files.add(own_config)
    config = planned.model and planned.model.described.origin
    if isinstance(config, Path):
        files.add(config)
    return files


def _report(
    source: PathLike, planned: Planned, job: Job, table: Table | None, dry_run: bool
) -> Report:
    plan, model, written = planned.plan, planned.model, planned.written
    return Report(
        source=str(source),
        output=str(planned.target.path),
        to=str(planned.target.to),
        format=job.weights[0].writer.description,
        family=model.family.name if model else None,
        head=written.head if written else None,
        from_layout=model.table.name if model else None,
        layout=written.table.name if written else table.name if table else None,
        dry_run=dry_run,
        files=[str(job.destination.folder / name) for name in job.names],
        nbytes=job.nbytes,
        tensors=tensor_entries(plan),
        left_out=plan.left_out,
        invented=plan.invented,
        missing=plan.missing,
        unused=plan.unused,
        warnings=plan.warnings,
    )
