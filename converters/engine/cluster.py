"""Write shards on a Dask cluster. A task holds paths, offsets and steps, and no weights."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from . import resuming
from .hindered import Hindered
from .progress import Advance
from .weights_file import WeightsFile

CONNECT_SECONDS = 20


def write_shards(
    address: str, shards: Sequence[WeightsFile], hidden: Path, advance: Advance
) -> None:
    with _connect(address) as client:
        try:
            # An adaptive cluster starts workers only once it has tasks, and a batch queue may take
            # hours to grant them. So the tasks go first, and there is no limit to the wait.
            tasks = [client.submit(_write, shard, hidden, pure=False) for shard in shards]
            if not client.nthreads():
                logging.getLogger(__name__).warning("Waiting for the cluster's first worker.")
            for task in tasks:
                advance(task.result())
        except ConversionError:
            raise
        except Exception as error:  # a worker that keeps dying, or that lacks this package
            raise Hindered(
                f"{address}: the cluster failed: {error!r}. Mend it, and run again with --resume."
            ) from error


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise Hindered(
            "--scheduler needs Dask. Install weightport with its extra [cluster]."
        ) from None
    untyped: Any = distributed
    try:
        return untyped.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Hindered(
            f"{address}: no Dask scheduler answers there ({error}). Check --scheduler."
        ) from None


def _write(shard: WeightsFile, hidden: Path) -> int:
    if not hidden.is_dir():
        raise Hindered(
            f"{hidden}: a worker cannot see this folder. "
            "Use storage that all share, at the same path."
        )
    resuming.complete(shard, hidden, lambda count: None)
    return shard.nbytes
