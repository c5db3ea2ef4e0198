"""The command line."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from ..errors import ConversionError, refusing_os_errors
from ..text import printable
from . import grammar, streams
from .outcome import Outcome, Status, as_json

OBJECTS_BETWEEN_COLLECTIONS = 2_000_000
HDF5_SUFFIXES = (".h5", ".hdf5", ".keras")
BLAS_THREADS = "OPENBLAS_NUM_THREADS"


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _collect_garbage_seldom()
    streams.stand_in_for_closed()
    try:
        with _unwinding_on_signals():
            return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        streams.complain("Interrupted.")
        return Status.INTERRUPTED
    finally:
        streams.flush_errors()


def _collect_garbage_seldom() -> None:
    """For a process of our own. What it makes while it starts lives until it ends."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _import_numpy_without_threads() -> None:
    """Our own threads already fill the cores, and OpenBLAS's take long to start."""
    if "numpy" in sys.modules or BLAS_THREADS in os.environ:
        return
    os.environ[BLAS_THREADS] = "1"
    try:
        import numpy  # noqa: F401
    finally:
        del os.environ[BLAS_THREADS]  # the frameworks' processes do need them


def _start_hdf5_child_for(argv: Sequence[str]) -> None:
    """It then starts while we import the rest. This is only a guess: a reader starts its own."""
    guesses = [path for word in argv for path in (word, os.path.join(word, "model.weights.h5"))]
    if any(path.endswith(HDF5_SUFFIXES) and os.path.isfile(path) for path in guesses):
        from ..formats import hdf5_client

        hdf5_client.start_early()


def _run(argv: Sequence[str]) -> Status:
    wants_json = False
    try:
        with refusing_os_errors("convert"):
            arguments = grammar.parse(argv)
            wants_json = arguments.json
            _import_numpy_without_threads()
            _start_hdf5_child_for(argv)
            outcome: Outcome = arguments.run(arguments)
        streams.show(as_json(outcome.result.to_dict()) if wants_json else repr(outcome.result))
        return outcome.status
    except ConversionError as error:
        message = str(error)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in a library written in Rust is no Exception
        message = _unexpected(error)
    streams.complain(f"error: {_printable_lines(message)}")
    if wants_json:
        with suppress(ConversionError):
            streams.show(as_json({"ok": False, "error": message}))
    return Status.FAILED


def _unexpected(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return "there is not enough memory. Close other programs, or raise the process's limit."
    summary = f"unexpected {type(error).__name__}: {error}"
    if sys.flags.dev_mode:
        import traceback

        return f"{summary}\n{''.join(traceback.format_exception(error))}"
    return f"{summary}\nThis is a bug. Set PYTHONDEVMODE=1 to get the details for a report."


def _printable_lines(text: str) -> str:
    return "\n".join(printable(line) for line in text.split("\n"))


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """A polite kill or a closed terminal acts as Ctrl-C, which removes the half-written files."""
    previous = {signal.SIGTERM: signal.signal(signal.SIGTERM, signal.default_int_handler)}
    # Windows has no SIGHUP, and under nohup it must stay ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        previous[signal.SIGHUP] = signal.signal(signal.SIGHUP, _on_hangup)
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _on_hangup(number: int, frame: object) -> None:
    # A closed terminal sends two, and the second would cut the cleaning up short.
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
