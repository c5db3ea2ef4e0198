"""The command line. Exit status: 0 done, 1 a difference was found, 2 refused."""

import os
import signal
import sys
from collections.abc import Sequence

from ..errors import ConversionError, refusing_os_errors
from ..text import printable
from . import commands, parsers


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parsers.parse(sys.argv[1:] if argv is None else argv)
    # A polite kill unwinds as Ctrl-C does, which removes the half-written files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with refusing_os_errors("convert"):
            result, status = commands.run(arguments)
    except ConversionError as error:
        print("error:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        if arguments.json:
            _emit(commands.as_json({"ok": False, "error": str(error)}))
        return 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    _emit(result)
    return status


def _emit(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:  # `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
