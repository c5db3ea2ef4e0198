"""The one exception that callers catch."""

from collections.abc import Iterator
from contextlib import contextmanager


class ConversionError(Exception):
    """A refusal. The message names the file, the cause and the remedy."""


def damaged(where: object, cause: str) -> ConversionError:
    return ConversionError(f"{where}: the file is damaged: {cause}. Download or save it again.")


def truncated(where: object) -> ConversionError:
    return ConversionError(
        f"{where}: the file is truncated: it ends before its data does. Download or save it again."
    )


def past_limit(where: object, what: str, limit: int) -> ConversionError:
    return ConversionError(
        f"{where}: {what} is past the limit of {limit:,}. Check that this is the file you meant."
    )


@contextmanager
def refusing_os_errors(where: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConversionError(
            f"{error.filename or where}: {error.strerror or error}. "
            "Check the path, its permissions and the free space."
        ) from error
