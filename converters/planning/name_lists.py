"""Long lists of tensors' names, folded as a shell's braces unfold them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby, islice

# A list of this length is easier to read, and to copy from, as it is.
MOST_UNFOLDED = 8
# Blocks within stages within groups.
MOST_INDEXES = 3
INDEX = re.compile(r"(?<![^./_])(0|[1-9][0-9]{0,8})(?=[./])")
LAST_SEGMENT = re.compile(r"(?<=[./])[\w:]+$")

Finder = Callable[[str], re.Match[str] | None]


def folded(names: Sequence[str]) -> list[str]:
    """As in `encoder.layer.{0..11}.output.dense.{weight,bias}`. A name may have words after it."""
    lines = list(names)
    if len(lines) <= MOST_UNFOLDED:
        return lines
    for position in reversed(range(MOST_INDEXES)):
        lines = _merged(lines, partial(_index_at, position), _as_ranges)
    return _merged(lines, LAST_SEGMENT.search, _as_choice)


def _index_at(position: int, line: str) -> re.Match[str] | None:
    return next(islice(INDEX.finditer(line), position, None), None)


def _merged(lines: Iterable[str], find: Finder, join: Callable[[list[str]], str]) -> list[str]:
    """The lines that differ only in what `find` finds, as one."""
    groups: dict[tuple[str, str], list[str]] = {}
    for line in dict.fromkeys(lines):
        if found := find(line):
            groups.setdefault((line[: found.start()], line[found.end() :]), []).append(found[0])
        else:
            groups.setdefault((line, "\0"), [])
    return [
        before + join(values) + after if values else before
        for (before, after), values in groups.items()
    ]


def _as_choice(values: list[str]) -> str:
    return values[0] if len(values) == 1 else f"{{{','.join(values)}}}"


def _as_ranges(values: list[str]) -> str:
    runs = []
    # Within a run, each number is as far from its place in the list as the first.
    for _, pairs in groupby(enumerate(sorted(map(int, values))), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        runs.append(str(run[0]) if len(run) == 1 else f"{{{run[0]}..{run[-1]}}}")
    return _as_choice(runs)
