"""Processes that hold a framework: finding an interpreter, and talking to it with a time limit."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import environments, frameworks
from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..pipeline.framework_names import framework_of
from ..pipeline.opening import PathLike
from ..text import user_path

# Imports the frameworks folder as a package of its own,
# so that the interpreter needs nothing else of ours.
BOOTSTRAP = """
import sys
sys.path = [entry for entry in sys.path if entry]
import importlib, importlib.util
spec = importlib.util.spec_from_file_location("weightport_frameworks", sys.argv[1])
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[spec.name])
importlib.import_module("weightport_frameworks.worker").main()
"""
# Whatever a config names, no library fetches it.
OFFLINE = {"HF_HUB_OFFLINE": "1"}
REPLY_STARTS = (b'{"result"', b'{"error"')


class LibraryFailure(ConversionError):
    """The framework or the library raised an error, and its process lives on."""

    def __init__(self, message: str, error: str, *, is_import: bool, is_forbidden: bool) -> None:
        super().__init__(message)
        self.summary = textwrap.shorten(error, 200)
        self.is_import = is_import
        self.is_forbidden = is_forbidden  # it was weightport that refused what the files name


def interpreter(framework: str, library: str, chosen: Mapping[str, PathLike]) -> Path:
    """The user's choice, else this one if it has the framework, else a managed one."""
    if framework in chosen:
        path = user_path(chosen[framework])
        found = shutil.which(path / "bin" / "python" if path.is_dir() else path)
        if found is None:
            raise ConversionError(
                f"{path}: there is no such interpreter. Check --python {framework}=PATH."
            )
        return Path(found).absolute()
    own = environments.FOR_LIBRARIES.get("timm" if library == "torchvision" else library)
    if own and own.is_ready and not importlib.util.find_spec(library):
        return own.python
    package = FRAMEWORKS[framework].package
    if importlib.util.find_spec(package):
        return Path(sys.executable)
    managed = environments.ENVIRONMENTS[framework]
    if managed.is_ready:
        return managed.python
    raise ConversionError(
        f"running a {framework} model needs {package}, which is not installed here. "
        f"Pass --python {framework}=PATH, or install it in an environment of its own "
        "(several gigabytes) with:\n"
        f"  convert env install {framework}"
    )


class Worker:
    """A process that runs frameworks/worker.py."""

    def __init__(self, framework: str, python: Path, timeout: float) -> None:
        self.framework = framework
        self.python = python
        self.timeout = timeout
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [python, "-c", BOOTSTRAP, os.path.abspath(frameworks.__file__)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=environments.variables(python) | OFFLINE,
        )

    def call(self, do: str, **arguments: Any) -> Any:
        """Call the method `do` of the process's ModelHost."""
        model = f"{self.python}: the {self.framework} model"
        try:
            line = self._exchange({"do": do, **arguments})
        except TimeoutError:
            self._process.kill()
            raise ConversionError(
                f"{model} did not {do} within {self.timeout:g} seconds. Raise --timeout."
            ) from None
        if line is None:
            self._process.kill()
            raise ConversionError(
                f"{model} could not {do}: its process ended with status {self._process.wait()}. "
                f"Check that interpreter and the free memory. {self._end_of_log()}"
            )
        reply = json.loads(line)
        if "error" in reply:
            message = f"{model} could not {do}: {reply['error'][:1500]}."
            if reply["is_import"]:
                message += f" Install that there, or use `convert env install {self.framework}`."
            raise LibraryFailure(
                message,
                reply["error"],
                is_import=reply["is_import"],
                is_forbidden=reply["is_forbidden"],
            )
        return reply["result"]

    def _exchange(self, request: dict[str, Any]) -> bytes | None:
        """The line that answers a request, or None if the process ended first."""
        requests = self._process.stdin
        output = self._process.stdout
        assert requests and output
        reply = None

        def send_and_receive() -> None:
            nonlocal reply
            with suppress(OSError, ValueError):  # the pipes were closed
                requests.write(json.dumps(request).encode() + b"\n")
                requests.flush()
                # An interpreter's start-up hooks may print before the worker takes the stream over.
                reply = next((line for line in output if line.startswith(REPLY_STARTS)), None)

        thread = threading.Thread(target=send_and_receive, daemon=True)
        thread.start()
        thread.join(self.timeout)
        if thread.is_alive():
            raise TimeoutError
        return reply

    def _end_of_log(self) -> str:
        size = self._log.seek(0, os.SEEK_END)
        self._log.seek(max(0, size - 1000))
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        return " ".join(lines[-3:])

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process, self._log:
            pass  # leaving this block closes the pipes and the log, and waits for the process


class Workers:
    """A process for each side, started when first needed and kept for as long as this is open."""

    def __init__(self, python: Mapping[str, PathLike], timeout: float) -> None:
        self._python = {framework_of(name): path for name, path in python.items()}
        self._timeout = timeout
        self._running: dict[tuple[str, str, Path], Worker] = {}

    def get(self, side: str, framework: str, library: str) -> Worker:
        python = interpreter(framework, library, self._python)
        key = (side, framework, python)
        if key not in self._running:
            self._running[key] = Worker(framework, python, self._timeout)
        return self._running[key]

    def close(self) -> None:
        while self._running:
            _, worker = self._running.popitem()
            worker.close()
