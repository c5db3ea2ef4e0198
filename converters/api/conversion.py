"""`convert` and `convert_weights`: a user's arguments, as a request to the pipeline."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..errors import refusing_os_errors
from ..pipeline import flow
from ..pipeline.assembling import Selection
from ..pipeline.opening import Key, PathLike, is_path
from ..pipeline.report import Report
from ..pipeline.request import Request, SourceRequest
from ..pipeline.target import Target
from ..planning.config_files import ConfigLike
from ..tables.direct_table import DirectTable
from ..tables.layout import Layout
from ..text import user_path

if TYPE_CHECKING:
    from ..pairing.draft import Draft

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
    mapping: "PathLike | Draft | None" = None,
    reverse: bool = False,
    raw: bool = False,
    head: str | None = None,
    dtype: str | None = None,
    dequantize: bool = False,
    lora: PathLike | None = None,
    optimizer: bool | Mapping[str, object] = False,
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
    strategy: PathLike | None = None,
    max_shard_size: int | str | None = None,
    resume: bool = False,
    scheduler: str | None = None,
    stream: bool = False,
    dry_run: bool = False,
    force: bool = False,
) -> Report:
    """Convert a checkpoint: a file, a folder, a TensorFlow prefix, a Hub id or a live model.

    Each keyword is the command line's flag of that name; `from_model` is `--from`. An output with a
    format's suffix is that one file, and any other is a folder that the target library opens.
    Raises ConversionError, and writes nothing, unless every tensor is accounted for.
    """
    with refusing_os_errors(output):
        target = output if isinstance(output, Target) else Target.of(user_path(output), to)
        selection = Selection(
            root=root,
            include=_as_list(include),
            exclude=_as_list(exclude),
            rename=list((rename or {}).items()),
        )
        main = SourceRequest(_path_or_checkpoint(source), selection, from_model)
        merged = [SourceRequest(path, Selection(include=[pattern])) for path, pattern in merge]
        request = Request(
            sources=[main, *merged],
            target=target,
            key=key,
            revision=revision,
            strategy=strategy,
            model_type=model_type,
            config=config,
            layout=layout,
            from_layout=from_layout,
            mapping=None if mapping is None else _table(mapping),
            reverse=reverse,
            raw=raw,
            head=head,
            allow_missing=allow_missing,
            allow_unused=allow_unused,
            dtype=dtype,
            dequantize=dequantize,
            lora=lora,
            optimizer=_stated_settings(optimizer),
            encrypt=encrypt,
            crc=crc,
            max_shard_size=max_shard_size,
            resume=resume,
            scheduler=scheduler,
            stream=stream,
            dry_run=dry_run,
            force=force,
        )
        return flow.run(request)


def convert_weights(
    model_type: str,
    from_model: str,
    from_path: PathLike,
    config_path: ConfigLike | None,
    to_model: str,
    dump_path: PathLike,
    **options: Any,
) -> Report:
    """Write the framework's native checkpoint at exactly `dump_path`.

    Further keywords are those of `convert`.
    """
    return convert(
        from_path,
        Target.exactly_at(user_path(dump_path), to_model),
        from_model=from_model,
        model_type=model_type,
        config=config_path,
        **options,
    )


def _as_list(patterns: Patterns) -> Sequence[str]:
    return [patterns] if isinstance(patterns, str) else patterns


def _stated_settings(optimizer: object) -> Mapping[str, object] | None:
    if isinstance(optimizer, Mapping):
        return optimizer
    return {} if optimizer else None


def _path_or_checkpoint(source: Any) -> Any:
    if is_path(source):
        return source
    from ..live.models import as_checkpoint

    return as_checkpoint(source)


def _table(mapping: "PathLike | Draft") -> Layout | DirectTable:
    from ..pairing.draft import as_table

    return as_table(mapping)
