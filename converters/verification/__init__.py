"""Prove a port by running it: both models on the same inputs, compared block by block."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from ..engine.publish import write_text
from ..errors import ConversionError, refusing_os_errors
from ..source import ConfigLike, Key, PathLike, source_under
from . import page
from .checkpoints import Options, verify_checkpoints
from .result import Verification
from .workers import Workers


def verify(
    source: PathLike,
    output: PathLike,
    inputs: PathLike | Mapping[str, Any] | None = None,
    *,
    python: Mapping[str, PathLike] | None = None,
    model_type: str | None = None,
    config: ConfigLike | None = None,
    head: str | None = None,
    root: str | None = None,
    tolerance: float | None = None,
    stock: bool = False,
    timeout: float = 600,
    report: PathLike | None = None,
    key: Key = None,
) -> Verification:
    """Run both models and compare them. The result has `ok`, `first_divergence` and `cause`.

    A difference is a result, not an error; ConversionError means that the comparison could not be made.
    """
    if not (tolerance is None or 0 <= tolerance < float("inf")) or not 0 < timeout < 1e9:
        raise ConversionError("--tolerance must be a number of at least 0, and --timeout a positive one.")
    if report is not None and Path(report).suffix.lower() not in (".html", ".htm"):
        raise ConversionError(f"{report}: the report is a page. Give it a name that ends in .html.")
    with refusing_os_errors(output):
        with closing(Workers(python or {}, timeout)) as workers:
            sides = source_under(source, root, key), source_under(output, root, key)
            result = verify_checkpoints(*sides, Options(model_type, config, head, inputs, tolerance, stock), workers)
        if report is not None:
            write_text(Path(report).expanduser(), page.document(result), force=True)
    return result
