"""Flags as a message prints them: ready to be added to the command that was refused."""

import re
import shlex
from collections.abc import Iterable

from .text import listing


def flag(name: str, value: str) -> str:
    """A flag with its value, which a POSIX shell passes on unchanged."""
    separator = "=" if value.startswith("-") else " "  # or the value is taken for another flag
    return f"{name}{separator}{_quoted(value)}"


def _quoted(value: str) -> str:
    if value.isprintable():
        return shlex.quote(value)
    # A control code must not reach the terminal, and only this form of quoting has escapes.
    data = value.encode(errors="backslashreplace")
    escaped = (chr(byte) if bytes([byte]).isalnum() else f"\\x{byte:02x}" for byte in data)
    return f"$'{''.join(escaped)}'"


def excluding_names(names: Iterable[str]) -> str:
    return " ".join(flag("--exclude", f"^{re.escape(name)}$") for name in names)


def excluding_lead(lead: str) -> str:
    return flag("--exclude", f"^{re.escape(lead)}")


def choosing_root(lead: str) -> str:
    """`lead` ends in its separator, or is empty for the whole file."""
    return flag("--root", lead[:-1] or ".")


def remedy(sentence: str, *choices: str) -> str:
    """Each choice has a line of its own, so that no punctuation is copied with it."""
    return f"{sentence}:{listing(choices)}"
