"""The decode stage: one-way repairs under the stored names, before any table sees them.

Stored numbers that are not the model's weights stop here.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..errors import ConversionError
from . import screening, shares
from .assembling import Selection
from .source import Source


def decode(source: Source, selection: Selection) -> Source:
    checkpoint = source.checkpoint
    screening.refuse(source.path, shares.placeholders(screening.under(checkpoint, source.root)))
    codes = screening.in_codes(checkpoint, source.root)
    if codes and not (selection.include and _takes_none_of(source, codes.tensors)):
        raise codes.refusal(source.path)
    screening.refuse(source.path, screening.in_adapters(checkpoint, source.root))
    return renamed(source, selection.rename)


def renamed(source: Source, renames: Sequence[tuple[str, str]]) -> Source:
    if not renames:
        return source
    return replace(source, weights=source.under(_new_names(source, renames)))


def _takes_none_of(source: Source, names: Collection[str]) -> bool:
    """Tensors that were asked for by name, such as a float embedding, do not pass for a model."""
    return all(name in source.left_out for name in names)


def _new_names(source: Source, renames: Sequence[tuple[str, str]]) -> list[str]:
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
