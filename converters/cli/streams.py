"""Standard output and error, which may be closed, on a full disk, or a pipe with no reader."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from ..errors import ConversionError

STANDARD_ERROR = 2


def stand_in_for_closed() -> None:
    """Put the null device in each closed stream's place.

    Otherwise the next file to be opened gets its number, and a library's messages land in that.
    """
    descriptor = os.open(os.devnull, os.O_RDWR)  # takes the lowest free number
    while descriptor <= STANDARD_ERROR:
        descriptor = os.open(os.devnull, os.O_RDWR)
    os.close(descriptor)
    sys.stdout = sys.stdout or _null_stream()
    sys.stderr = sys.stderr or _null_stream()


def _null_stream() -> TextIO:
    return open(os.devnull, "w", encoding="utf-8", errors="backslashreplace")


def show(text: str) -> None:
    """Print a result. A reader that has seen enough, such as `head`, is no failure."""
    try:
        _write(sys.stdout, f"{text}\n")
    except BrokenPipeError:
        pass
    except OSError as error:
        raise ConversionError(
            f"standard output: {error.strerror}. The command finished, but its result could not "
            "be printed."
        ) from None


def complain(text: str) -> None:
    """Print on standard error. If that fails, only the exit status is left to tell."""
    with suppress(OSError):
        _write(sys.stderr, f"{text}\n")


def flush_errors() -> None:
    """A library's message may be waiting in the buffer of a stream that cannot take it."""
    with suppress(OSError):
        _write(sys.stderr, "")


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError:
        # Python flushes once more as it exits, and would change the status to 120 on failing.
        with _null_stream() as null:
            os.dup2(null.fileno(), stream.fileno())
        raise
