"""The assemble stage: out of all that a checkpoint holds, the weights of one model."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..planning import wrappers
from ..text import listing
from . import screening
from .source import Source

WHOLE_FILE = "."


class Selection(NamedTuple):
    """Which of a checkpoint's tensors are meant, and what they should be called."""

    root: str | None = None
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    rename: Sequence[tuple[str, str]] = ()


def require_whole(sources: Sequence[Source]) -> None:
    """Refuse a shard or a rank's share. A shard may add to another source, though."""
    main, *merged = sources
    others = [source.path for source in merged]
    screening.refuse(main.path, screening.as_a_part(main.checkpoint, others))
    for source in merged:
        screening.refuse(source.path, screening.as_a_part(source.checkpoint, None))


def assemble(source: Source, selection: Selection, *, is_merged: bool = False) -> Source:
    checkpoint = source.checkpoint
    left_out = {name: "training state" for name in source.weights if name in checkpoint.state}
    if len(left_out) == len(source.weights):
        raise ConversionError(
            f"{source.path}: the file holds only training state. Name the file with the weights."
        )
    root = _root(checkpoint, selection.root)
    include = _patterns(checkpoint, selection.include)
    exclude = _patterns(checkpoint, selection.exclude)
    weights = {}
    for name, traced in source.weights.items():
        if name in checkpoint.state:
            continue
        if not name.startswith(root):
            left_out[name] = f"outside {root[:-1]}"
        elif include and not any(pattern.search(name) for pattern in include):
            left_out[name] = "not matched by --merge" if is_merged else "not matched by --include"
        elif any(pattern.search(name) for pattern in exclude):
            left_out[name] = "matched by --exclude"
        else:
            weights[name.removeprefix(root)] = traced
    if not weights:
        raise ConversionError(
            f"{source.path}: --root, --include and --exclude leave no tensor. Widen them."
        )
    return replace(source, weights=weights, left_out=left_out, root=root)


def _root(checkpoint: Checkpoint, asked: str | None) -> str:
    """The prefix of the model's names, with its separator."""
    if asked is None:
        if len(checkpoint.roots) > 1:
            raise wrappers.several_models(checkpoint.path, checkpoint.roots)
        return checkpoint.roots[0] if checkpoint.roots else ""
    if asked in ("", WHOLE_FILE):
        return ""
    names = checkpoint.weights
    for separator in "./":
        root = asked.rstrip("./") + separator
        if any(name.startswith(root) for name in names):
            return root
    tops = checkpoint.roots or dict.fromkeys(re.split(r"(?<=[./])", name)[0] for name in names)
    raise ConversionError(
        f"{checkpoint.path}: no weights lie under --root {asked!r}. "
        f"Names start with:{listing(tops)}"
    )


def _patterns(checkpoint: Checkpoint, texts: Sequence[str]) -> list[re.Pattern[str]]:
    patterns = []
    for text in texts:
        try:
            pattern = re.compile(text)
        except re.error as error:
            raise ConversionError(
                f"{text!r} is not a regular expression: {error}. Write .* for any text."
            ) from None
        if not any(pattern.search(name) for name in checkpoint.tensors):
            raise ConversionError(
                f"{checkpoint.path}: no name matches {text!r}. `convert inspect` lists them."
            )
        patterns.append(pattern)
    return patterns
