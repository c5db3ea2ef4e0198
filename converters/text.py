"""Reading JSON, and showing users' text so that it stays text."""

import html
import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from . import limits
from .errors import ConversionError, past_limit

Rows = Sequence[Sequence[object]]


def user_path(path: str | os.PathLike[str]) -> Path:
    """With ~ expanded as a shell would: `~model.pt` stays as it is, where pathlib raises."""
    return Path(os.path.expanduser(path))


def read_bytes(path: Path, limit: int = limits.TEXT_BYTES) -> bytes:
    if not path.is_file():
        raise ConversionError(f"{path}: there is no such file. Check the path.")
    if path.stat().st_size > limit:
        raise past_limit(path, "its size in bytes", limit)
    return path.read_bytes()


def parse_json(where: object, data: bytes) -> dict[str, Any]:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found and found[key] != value:
                raise ValueError(f"the key {key!r} is given twice, with different values")
            found[key] = value
        return found

    try:
        document = json.loads(data, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        raise ConversionError(
            f"{where}: not valid JSON: {error}. Mend the file or download it again."
        ) from None
    if not isinstance(document, dict):
        raise ConversionError(
            f"{where}: expected a JSON object, in braces. Check that this is the file you meant."
        )
    return document


def read_json(path: Path) -> dict[str, Any]:
    return parse_json(path, read_bytes(path))


def json_bytes(document: object) -> bytes:
    return (json.dumps(document, indent=2) + "\n").encode()


def printable(text: object) -> str:
    """Escape control codes, line breaks and direction marks."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def listing(items: Iterable[object], most: int = 40) -> str:
    lines = [f"\n  {printable(item)}" for item in items]
    return "".join(lines[:most]) + (
        f"\n  ... and {len(lines) - most:,} more" if len(lines) > most else ""
    )


def plain_table(header: Sequence[str], rows: Rows) -> str:
    cells = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def escaped(text: object) -> str:
    return html.escape(printable(text))


def html_table(header: Sequence[str], rows: Rows) -> str:
    def line(tag: str, row: Sequence[object]) -> str:
        return (
            "<tr>"
            + "".join(f'<{tag} style="text-align:left">{escaped(cell)}</{tag}>' for cell in row)
            + "</tr>"
        )

    return f"<table>{line('th', header)}{''.join(line('td', row) for row in rows)}</table>"


def byte_size(count: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if count < 1000:
            return f"{count:.0f} B" if unit == "B" else f"{count:.1f} {unit}"
        count /= 1000
    return f"{count:.1f} TB"


def parse_size(size: int | str) -> int:
    """Bytes, from a number or from text such as 5GB or 512MiB."""
    found = re.fullmatch(
        r"([0-9]{1,15}(?:\.[0-9]+)?) ?(?:([kmgt])(i?))?b?", str(size).strip().lower()
    )
    if (
        not found
        or (
            count := int(
                float(found[1]) * (1024 if found[3] else 1000) ** " kmgt".index(found[2] or " ")
            )
        )
        < 1
    ):
        raise ConversionError(f"{size!r} is not a size. Write it as 5GB, 500MB or 512MiB.")
    return count
