"""Call the functions of in_frameworks/ in a long-lived process of each environment."""

import os
import pickle
import subprocess
import sys
import tempfile
import traceback
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import room

if TYPE_CHECKING:
    from in_frameworks import in_ms, in_of, in_paddleclas, in_pd, in_pt, in_tf, in_timm

TESTS = Path(__file__).parent


class _Pickler(pickle.Pickler):
    """NumPy 1.23 cannot unpickle NumPy 2's arrays, so they cross as bytes."""

    def reducer_override(self, value):
        if isinstance(value, np.ndarray):
            return import_module("remote").array, (value.tobytes(), value.dtype.str, value.shape)
        if isinstance(value, Path):
            return str, (str(value),)
        return NotImplemented


def array(data, dtype, shape):
    return np.frombuffer(data, dtype).reshape(shape).copy()


def _send(stream, value):
    _Pickler(stream, 4).dump(value)
    stream.flush()


class Remote:
    """Its process starts on the first call, and again on one after `close`."""

    def __init__(self, environment, variables, overlays=(), name=None):
        self._name = name or environment.name
        self._python = environment.python
        path = os.pathsep.join(map(str, [TESTS, TESTS.parent, *overlays]))
        self._variables = variables | {"PYTHONPATH": path}
        self._process = None

    def _start(self):
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [self._python, "-c", "import remote; remote.serve()", self._name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=self._variables,
        )

    def call(self, module, function, *args, **kwargs):
        if self._process is None or self._process.poll() is not None:
            self._start()
        room.note_use(self._process, self.close)
        _send(self._process.stdin, (module, function, args, kwargs))
        try:
            succeeded, value = pickle.load(self._process.stdout)
        except EOFError:
            self._log.seek(0)
            raise AssertionError(
                f"{self._name} crashed:\n{self._log.read()[-3000:].decode(errors='replace')}"
            ) from None
        assert succeeded, f"in {self._name}:\n{value}"
        return value

    def __getattr__(self, function):
        return lambda *args, **kwargs: self.call(f"in_{self._name}", function, *args, **kwargs)

    def close(self):
        if self._process is not None:
            self._process.kill()
            with self._process, self._log:
                self._process = None


class Frameworks:
    """framework("pd").run_file(...) calls in_frameworks/in_pd.py's run_file in Paddle's process."""

    def __init__(self, environment_named):
        self._environment_named = environment_named
        self._started = {}

    def __call__(self, name):
        if TYPE_CHECKING:  # so that an editor can go to the function that is called
            return {
                "pt": in_pt,
                "tf": in_tf,
                "ms": in_ms,
                "pd": in_pd,
                "of": in_of,
                "timm": in_timm,
                "paddleclas": in_paddleclas,
            }[name]
        if name not in self._started:
            # Not at the top, as the frameworks' processes import this module too.
            import overlays

            from converters.environments import variables

            base, *packages = overlays.ON_TOP.get(name, [name])
            environment = self._environment_named(base)
            folders = overlays.usual_for(environment)
            if packages:
                folders.append(overlays.overlay(environment, *packages))
            self._started[name] = Remote(environment, variables(environment.python), folders, name)
        return self._started[name]

    def close(self):
        for remote in self._started.values():
            remote.close()


def serve():
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if sys.argv[1:] == ["timm"]:  # whichever call comes first, timm must be able to import
        import_module("in_frameworks.in_timm")
    while sys.stdin.buffer.peek(1):
        module, function, args, kwargs = pickle.load(sys.stdin.buffer)
        try:
            called = getattr(import_module(f"in_frameworks.{module}"), function)
            reply = True, called(*args, **kwargs)
        except Exception:
            reply = False, traceback.format_exc()[-4000:]
        _send(replies, reply)
