"""Users' paths, sizes and JSON, and showing their text so that it stays text."""

import errno
import json
import os
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from . import limits
from .errors import ConversionError, past_limit

Rows = Sequence[Sequence[object]]

SIZE = re.compile(r"(?P<number>[0-9]{1,15}(\.[0-9]+)?) ?(?P<unit>([kmgt]i?)?)b?")
UNIT_BYTES = {
    "": 1,
    "k": 10**3,
    "m": 10**6,
    "g": 10**9,
    "t": 10**12,
    "ki": 2**10,
    "mi": 2**20,
    "gi": 2**30,
    "ti": 2**40,
}


def user_path(path: str | os.PathLike[str]) -> Path:
    """A path that a user gave, refused if no file could ever lie there.

    A ~ is expanded as a shell would: `~model.pt` stays as it is, where pathlib raises.
    """
    try:
        expanded = Path(os.path.expanduser(path))
        expanded.stat()
    except ValueError:  # NUL, or what the file system's encoding lacks
        raise ConversionError(
            f"{printable(path)}: it has a character that no path can have. Check the path."
        ) from None
    except OSError as error:
        if error.errno in (errno.ELOOP, errno.ENAMETOOLONG):
            raise ConversionError(f"{path}: {error.strerror}. Check the path.") from None
    return expanded


def refuse_stream(path: Path) -> None:
    if path.is_fifo() or path.is_char_device() or path.is_socket():
        raise ConversionError(
            f"{path}: this is a pipe or a device, and a file is needed. Save it to one first."
        )


def read_bytes(path: Path, limit: int = limits.TEXT_BYTES) -> bytes:
    refuse_stream(path)
    if not path.is_file():
        raise ConversionError(f"{path}: there is no such file. Check the path.")
    if path.stat().st_size > limit:
        raise past_limit(path, "its size in bytes", limit)
    return path.read_bytes()


def parse_any_json(where: object, data: bytes) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            for key, value in pairs:
                if found[key] is not value and found[key] != value:
                    raise ValueError(f"the key {key!r} is given twice, with different values")
        return found

    try:
        return json.loads(data, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        raise ConversionError(
            f"{where}: not valid JSON: {error}. Mend the file or download it again."
        ) from None


def parse_json(where: object, data: bytes) -> dict[str, Any]:
    document = parse_any_json(where, data)
    if not isinstance(document, dict):
        raise ConversionError(
            f"{where}: expected a JSON object, in braces. Check that this is the file you meant."
        )
    return document


def read_json(path: Path) -> dict[str, Any]:
    return parse_json(path, read_bytes(path))


def json_bytes(document: object) -> bytes:
    return (json.dumps(document, indent=2) + "\n").encode()


def containing(names: Collection[str], *words: str) -> list[str]:
    """Those with any of the words. This is far quicker than trying a pattern on each of many."""
    whole = "\n".join(names)
    present = [word for word in words if word in whole]
    return [name for name in names if any(word in name for word in present)] if present else []


def printable(text: object) -> str:
    """Escape control codes, line breaks and direction marks."""
    whole = str(text)
    if whole.isprintable():
        return whole
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in whole)


def listing(items: Iterable[object], most: int = 40) -> str:
    """Indented lines to follow a message's colon."""
    lines = [printable(item) for item in items]
    if len(lines) > most:
        lines = [*lines[:most], f"... and {len(lines) - most:,} more"]
    return "".join(f"\n  {line}" for line in lines)


def plain_table(header: Sequence[str], rows: Rows) -> str:
    cells = [list(map(printable, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells)]
    lines = []
    for row in cells:
        padded = [cell.ljust(width) for cell, width in zip(row, widths)]
        lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)


def escaped(text: object) -> str:
    import html  # its table of entities would slow every command's start

    return html.escape(printable(text))


def html_table(header: Sequence[str], rows: Rows) -> str:
    body = "".join(_html_row("td", row) for row in rows)
    return f"<table>{_html_row('th', header)}{body}</table>"


def _html_row(tag: str, row: Sequence[object]) -> str:
    cells = "".join(f'<{tag} style="text-align:left">{escaped(cell)}</{tag}>' for cell in row)
    return f"<tr>{cells}</tr>"


def byte_size(count: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if count < 1000:
            return f"{count:.0f} B" if unit == "B" else f"{count:.1f} {unit}"
        count /= 1000
    return f"{count:.1f} TB"


def parse_size(size: int | str) -> int:
    """Bytes, from a number or from text such as 5GB or 512MiB."""
    found = SIZE.fullmatch(str(size).strip().lower())
    count = int(float(found["number"]) * UNIT_BYTES[found["unit"]]) if found else 0
    if count < 1:
        raise ConversionError(f"{size!r} is not a size. Write it as 5GB, 500MB or 512MiB.")
    return count
