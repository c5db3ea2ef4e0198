"""Processes that hold a framework: finding an interpreter for each, and talking to it within a time limit."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import environments, frameworks
from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..pipeline.opening import PathLike
from ..pipeline.source import framework_of
from ..text import user_path

# Imports the frameworks folder as a package of its own, so that the interpreter needs nothing else of ours.
BOOTSTRAP = """
import sys
sys.path = [entry for entry in sys.path if entry]
import importlib, importlib.util
spec = importlib.util.spec_from_file_location("weightport_frameworks", sys.argv[1])
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[spec.name])
importlib.import_module("weightport_frameworks.worker").main()
"""


def interpreter(framework: str, chosen: Mapping[str, PathLike]) -> Path:
    """The user's choice, else this one if it has the framework, else a managed one."""
    if framework in chosen:
        path = user_path(chosen[framework])
        if (found := shutil.which(path / "bin" / "python" if path.is_dir() else path)) is None:
            raise ConversionError(
                f"{path}: there is no such interpreter. Check --python {framework}=PATH."
            )
        return Path(found).absolute()
    if importlib.util.find_spec(FRAMEWORKS[framework].package):
        return Path(sys.executable)
    if (managed := environments.ENVIRONMENTS[framework]).is_ready:
        return managed.python
    raise ConversionError(
        f"running a {framework} model needs {FRAMEWORKS[framework].package}, which is not installed here. Pass "
        f"--python {framework}=PATH, or install it in an environment of its own (several gigabytes) with:\n"
        f"  convert env install {framework}"
    )


class Worker:
    def __init__(self, framework: str, python: Path, timeout: float) -> None:
        self.framework, self.python, self.timeout = framework, python, timeout
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [python, "-c", BOOTSTRAP, os.path.abspath(frameworks.__file__)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=environments.variables(python),
        )

    def call(self, do: str, **arguments: Any) -> Any:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        lines: list[bytes] = []

        def exchange() -> None:
            with suppress(OSError, ValueError):
                requests.write(json.dumps({"do": do, **arguments}).encode() + b"\n")
                requests.flush()
                # An interpreter's start-up hooks may print before the worker takes the stream over.
                lines.append(
                    next(
                        (line for line in replies if line.startswith((b'{"result"', b'{"error"'))),
                        b"",
                    )
                )

        thread = threading.Thread(target=exchange, daemon=True)
        thread.start()
        thread.join(self.timeout)
        where = f"{self.python}: the {self.framework} model"
        if thread.is_alive():
            self._process.kill()
            raise ConversionError(
                f"{where} did not {do} within {self.timeout:g} seconds. Raise --timeout."
            )
        if not any(lines):
            self._process.kill()
            self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 1000))
            words = self._log.read().decode(errors="replace").strip().splitlines()[-3:]
            raise ConversionError(
                f"{where} could not {do}: its process ended with status {self._process.wait()}. "
                f"Check that interpreter and the free memory. {' '.join(words)}"
            )
        reply = json.loads(lines[0])
        if "error" in reply:
            remedy = (
                f" Install that there, or use `convert env install {self.framework}`."
                * reply["is_import"]
            )
            raise ConversionError(f"{where} could not {do}: {reply['error'][:1500]}.{remedy}")
        return reply["result"]

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process, self._log:
            pass


class Workers:
    """A process for each side, started when first needed and kept for as long as this is open."""

    def __init__(self, python: Mapping[str, PathLike], timeout: float) -> None:
        self._python = {framework_of(name): path for name, path in python.items()}
        self._timeout = timeout
        self._running: dict[tuple[str, str], Worker] = {}

    def get(self, side: str, framework: str) -> Worker:
        if (side, framework) not in self._running:
            self._running[side, framework] = Worker(
                framework, interpreter(framework, self._python), self._timeout
            )
        return self._running[side, framework]

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()
