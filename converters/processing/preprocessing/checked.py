"""Checks of the numbers in users' files, which end up in code and in arithmetic."""

from typing import Any

from ...errors import ConversionError

LARGEST = 1 << 40


def number(name: str, value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) < LARGEST:
        raise ConversionError(f"{name} must be a number, and is {value!r:.60}.")
    return float(value)


def count(name: str, value: Any, least: int = 1) -> int:
    if not number(name, value).is_integer() or value < least:
        raise ConversionError(f"{name} must be a whole number from {least}, and is {value!r:.60}.")
    return int(value)


def several(name: str, value: Any, length: int) -> list[Any]:
    """One value stands for all."""
    values = value if isinstance(value, list) else [value]
    if len(values) not in (1, length):
        raise ConversionError(f"{name} must have 1 or {length} entries, and is {value!r:.60}.")
    return values * (length // len(values))
