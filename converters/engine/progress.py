"""A progress bar on standard error, for a terminal or a notebook."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty()) or "ipykernel" in sys.modules


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], object]]:
    if not is_watched():
        yield lambda count: None
        return
    from tqdm import tqdm

    with tqdm(total=total, unit="B", unit_scale=True, leave=False, delay=0.3) as bar:
        yield bar.update
