"""The decode stage: one-way repairs under the stored names, before any table sees them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..errors import ConversionError
from .source import Source


def decode(source: Source, renames: Sequence[tuple[str, str]]) -> Source:
    if not renames:
        return source
    return replace(source, weights=source.under(_renamed(source, renames)))


def _renamed(source: Source, renames: Sequence[tuple[str, str]]) -> list[str]:
    """All renames at once, so that two names can be exchanged.

    Of two that overlap, the longer wins.
    """
    replacements = dict(renames)
    if len(replacements) < len(renames) or "" in replacements:
        raise ConversionError("--rename needs a different, non-empty OLD each time.")
    choices = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    whole_segments = re.compile(f"(?<![^./])({choices})([./]|$)")
    found = set()

    def replacement(match: re.Match[str]) -> str:
        old, separator = match.groups()
        found.add(old)
        return replacements[old] + separator if replacements[old] else ""

    names = [whole_segments.sub(replacement, name) for name in source.weights]
    idle = replacements.keys() - found
    if idle:
        raise ConversionError(
            f"{source.path}: no name has the whole segment {min(idle)!r}. "
            "`convert inspect` lists the names."
        )
    return names
