"""A progress bar on standard error, for a terminal or a notebook."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Is told each count of bytes that has been written.
Advance = Callable[[int], object]


def is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty()) or "ipykernel" in sys.modules


@contextmanager
def progress_bar(total: int) -> Iterator[Advance]:
    if not is_watched():
        yield lambda count: None
        return
    from tqdm import tqdm

    with tqdm(total=total, unit="B", unit_scale=True, leave=False, delay=0.3) as bar:
        yield bar.update
