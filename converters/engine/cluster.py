"""Write shards on a Dask cluster. A task is a shard's part of the plan: paths, offsets and steps, and no weights."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from .resuming import Hindered
from .weights_file import WeightsFile

CONNECT_SECONDS = 20


def _write(shard: WeightsFile, hidden: Path) -> int:
    if not hidden.is_dir():
        raise Hindered(
            f"{hidden}: a worker cannot see this folder. Use storage that all share, at the same path."
        )
    shard.write_durably(hidden, lambda count: None)
    return shard.nbytes


def write_shards(
    address: str, shards: Sequence[WeightsFile], hidden: Path, advance: Callable[[int], object]
) -> None:
    try:
        import distributed
    except ImportError:
        raise Hindered(
            "--scheduler needs Dask. Install weightport with its extra [cluster]."
        ) from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Hindered(
            f"{address}: no Dask scheduler answers there ({error}). Check --scheduler."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, CONNECT_SECONDS)
            tasks = [
                client.submit(_write, shard, hidden.absolute(), pure=False) for shard in shards
            ]
            for task in tasks:
                advance(task.result())
        except ConversionError:
            raise
        except Exception as error:  # a worker that keeps dying, or that lacks this package
            raise Hindered(
                f"{address}: the cluster failed: {error!r}. Mend it, and run again with --resume."
            ) from error
