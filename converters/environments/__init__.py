"""One Python environment for each framework, built with uv from the pins in this folder."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..text import user_path

LINUX_X86 = "linux x86_64"
LINUX_ARM = "linux aarch64"
MAC_ARM = "darwin arm64"
WINDOWS = "win32 AMD64"
# What the package itself imports, so that it can be used beside the framework. A change to the
# first list makes every user install gigabytes again. The second is added to what is there.
OWN_NEEDS = ("ml_dtypes", "h5py", "PyYAML", "crc32c")
ADDED_NEEDS = ("filelock>=4.1",)
# transformers needs these for a tokenizer that has only SentencePiece's own file.
FOR_SENTENCEPIECE = ("sentencepiece==0.2.3", "protobuf==7.37.1")
PINS_STAMP, ADDED_STAMP = "pins.sha256", "added.txt"


@dataclass(frozen=True)
class Environment:
    """Its repr is part of the stamp, so a new field that changes no package has `repr=False`."""

    name: str
    python_version: str
    platforms: tuple[str, ...]
    _: KW_ONLY
    # Whether the pins name every package, and so are installed without their dependencies.
    locked: bool = False
    # Installed first, for a source package that builds only with these.
    build_needs: tuple[str, ...] = ()
    # Like ADDED_NEEDS, for this environment alone.
    added: tuple[str, ...] = field(default=(), repr=False)
    pins_folder: Path = field(default=Path(__file__).parent, repr=False)

    @property
    def pins(self) -> Path:
        return self.pins_folder / f"{self.name}.txt"

    @property
    def folder(self) -> Path:
        return cache_folder() / "environments" / self.name

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def is_ready(self) -> bool:
        """Whether it can run its framework, as `verify` asks of it."""
        return self.python.exists() and self._is_stamped(PINS_STAMP, self._pins_hash)

    @property
    def unsupported(self) -> str | None:
        here = f"{sys.platform} {platform.machine()}"
        if here in self.platforms:
            return None
        return f"the pinned {self.name} packages have no build for {here}"

    def install(self) -> None:
        if self.unsupported:
            raise ConversionError(f"{self.unsupported}. Use an environment of your own.")
        if self.is_ready and self._has_added_needs:
            return
        with self._lock():
            if not self.is_ready:
                self._remove()
                self._install_pins()
            if not self._has_added_needs:
                uv([*self._pip_install, *self._added_needs])
                (self.folder / ADDED_STAMP).write_text(" ".join(self._added_needs))

    def remove(self) -> None:
        if self.folder.exists():
            with self._lock():
                self._remove()

    def _lock(self) -> AbstractContextManager[object]:
        """Waits for another process that installs or removes this environment."""
        from filelock import FileLock

        self.folder.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder.with_name(f"{self.name}.lock"))

    @property
    def _pins_hash(self) -> str:
        described = repr((self, OWN_NEEDS)).encode()
        return hashlib.sha256(described + self.pins.read_bytes()).hexdigest()

    @property
    def _added_needs(self) -> tuple[str, ...]:
        return (*ADDED_NEEDS, *self.added)

    @property
    def _has_added_needs(self) -> bool:
        return self._is_stamped(ADDED_STAMP, " ".join(self._added_needs))

    def _is_stamped(self, name: str, content: str) -> bool:
        stamp = self.folder / name
        return stamp.is_file() and stamp.read_bytes() == content.encode()

    @property
    def _pip_install(self) -> list[object]:
        return ["pip", "install", "--compile-bytecode", "--python", self.python]

    def _install_pins(self) -> None:
        create(self.folder, self.python_version)
        command = self._pip_install
        if self.build_needs:
            uv([*command, *self.build_needs])
            command.append("--no-build-isolation")
        if self.locked:
            command.append("--no-deps")
        command += ["-r", self.pins, *OWN_NEEDS]
        attempts = [[*command, *source] for source in self._wheel_sources()]
        uv(*attempts)
        (self.folder / PINS_STAMP).write_text(self._pins_hash)

    def _wheel_sources(self) -> list[list[str]]:
        """The default torch for Linux is several gigabytes. Its CPU build comes from elsewhere."""
        if b"+cpu" not in self.pins.read_bytes():
            return [[]]
        sources = [["--torch-backend=cpu"]]
        # uv does not read pip's setting, by which an offline machine offers its own wheels.
        links = os.environ.get("PIP_FIND_LINKS", "").split()
        if links:
            sources.insert(0, [f"--find-links={link}" for link in links])
        return sources

    def _remove(self) -> None:
        if self.folder.exists():
            # First, so that a half-removed environment does not pass for a ready one.
            (self.folder / PINS_STAMP).unlink(missing_ok=True)
            shutil.rmtree(self.folder)


ENVIRONMENTS = {
    "pt": Environment(
        "pt", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS), added=FOR_SENTENCEPIECE
    ),
    "tf": Environment("tf", "3.11", (LINUX_X86, WINDOWS), locked=True),
    "ms": Environment("ms", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS)),
    "pd": Environment("pd", "3.11", (LINUX_X86, MAC_ARM, WINDOWS)),
    "of": Environment("of", "3.10", (LINUX_X86,), build_needs=("setuptools==69.5.1", "wheel")),
}
# By library, those that do not install beside their framework's pins.
FOR_LIBRARIES = {
    "timm": Environment("timm", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS), locked=True),
    "paddleclas": Environment("paddleclas", "3.11", (LINUX_X86, MAC_ARM, WINDOWS)),
    "mindformers": Environment("mindformers", "3.11", (LINUX_X86, LINUX_ARM)),
}


def all_of(framework: str) -> list[Environment]:
    """A framework's own environment, and then those of its libraries that this platform has."""
    names = [name for name in FRAMEWORKS[framework].libraries if name in FOR_LIBRARIES]
    further = [FOR_LIBRARIES[name] for name in names if not FOR_LIBRARIES[name].unsupported]
    return [ENVIRONMENTS[framework], *further]


def create(folder: Path, version: str) -> None:
    # uv finds or downloads an interpreter, but does not look among pyenv's inactive ones.
    pyenv = user_path(os.environ.get("PYENV_ROOT", "~/.pyenv"))
    from_pyenv = sorted(pyenv.glob(f"versions/{version}.*/bin/python"))[-1:]
    attempts: list[Sequence[object]] = [
        ["venv", "--no-project", "--python", python, folder] for python in (*from_pyenv, version)
    ]
    uv(*attempts)


def cache_folder() -> Path:
    if chosen := os.environ.get("WEIGHTPORT_CACHE"):
        return user_path(chosen).absolute()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    return user_path(base).absolute() / "weightport"


def variables(python: Path) -> dict[str, str]:
    """The variables to run an interpreter with. OneFlow must be shown its undeclared libraries."""
    result = {**os.environ, "TF_CPP_MIN_LOG_LEVEL": "2"}
    libraries = python.parent.parent.glob("lib/python*/site-packages/nvidia/cu[db]*/lib")
    search_path = sorted(map(str, libraries))
    if inherited := os.environ.get("LD_LIBRARY_PATH"):
        search_path.append(inherited)
    if search_path:
        result["LD_LIBRARY_PATH"] = os.pathsep.join(search_path)
    return result


def uv(*alternatives: Sequence[object]) -> None:
    """Run uv with the first list of arguments that succeeds."""
    program = _find_uv()
    for arguments in alternatives:
        command = [program, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode == 0:
            return
    raise ConversionError(
        "uv could not build the environment. Check the network and the free space.\n"
        + done.stderr[-2000:]
    )


def _find_uv() -> str:
    """Where pip puts programs, for an environment or for the user, need not be on the PATH."""
    user_scheme = sysconfig.get_preferred_scheme("user")
    places = [
        sysconfig.get_path("scripts"),
        sysconfig.get_path("scripts", user_scheme),
        *os.get_exec_path(),
    ]
    program = shutil.which("uv", path=os.pathsep.join(places))
    if program is None:
        raise ConversionError(
            "environments are built with uv, which is not installed. "
            "Install weightport with its extra [verify]."
        )
    return program
