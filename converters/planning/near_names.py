"""How the names that a source has may be those that it lacks."""

import re
from collections.abc import Iterator, Sequence

MOST_COMPARED = 40
MOST_SEARCHED = 2000
# Segments and the separators between them, so that joining gives the name again.
PIECES = re.compile(r"([./])")


def with_nearest(names: Sequence[str], others: Sequence[str]) -> Iterator[str]:
    import difflib

    for name in names[:MOST_COMPARED]:
        close = difflib.get_close_matches(name, others[:MOST_SEARCHED], 1, 0.5)
        yield f"{name}  (nearest: {close[0]})" if close else name
    yield from names[MOST_COMPARED:]


def renames_between(unused: Sequence[str], missing: Sequence[str]) -> Iterator[tuple[str, str]]:
    """One change of segments that makes the unused names the missing ones, ever more narrowly.

    Where two changes are needed there is none: which name goes to which would be a guess.
    """
    if not unused or len(unused) != len(missing):
        return
    old, new = PIECES.split(min(unused)), PIECES.split(min(missing))
    # Both ends keep whole segments, and each side keeps at least one segment between them.
    shortest = min(len(old), len(new))
    start = min(_shared_length(old, new), shortest - 1) // 2 * 2
    kept = min(_shared_length(old[::-1], new[::-1]), shortest - 1 - start) // 2 * 2
    for first in range(start, -1, -2):
        before = "".join(old[first : len(old) - kept])
        after = "".join(new[first : len(new) - kept])
        if {name.replace(before, after) for name in unused} == set(missing):
            yield before, after


def _shared_length(first: Sequence[str], second: Sequence[str]) -> int:
    """Of what both begin with."""
    for position, (one, other) in enumerate(zip(first, second)):
        if one != other:
            return position
    return min(len(first), len(second))
