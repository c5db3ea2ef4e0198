"""One Python environment for each framework, built with uv from the pins in this folder and kept in the cache."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from ..errors import ConversionError
from ..text import user_path

LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS = (
    "linux x86_64",
    "linux aarch64",
    "darwin arm64",
    "win32 AMD64",
)
# What the package itself imports, so that it can be used beside the framework.
OWN_NEEDS = ("ml_dtypes", "h5py", "PyYAML", "crc32c")


@dataclass(frozen=True)
class Environment:
    name: str
    python_version: str
    platforms: tuple[str, ...]
    locked: bool = False
    # Installed first, for a source package that builds only with these.
    build_needs: tuple[str, ...] = ()

    @property
    def pins(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.txt")

    @property
    def folder(self) -> Path:
        return cache_folder() / "environments" / self.name

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def _stamp(self) -> str:
        return hashlib.sha256(repr((self, OWN_NEEDS)).encode() + self.pins.read_bytes()).hexdigest()

    @property
    def is_ready(self) -> bool:
        stamp = self.folder / "pins.sha256"
        return self.python.exists() and stamp.is_file() and stamp.read_text() == self._stamp

    @property
    def unsupported(self) -> str | None:
        here = f"{sys.platform} {platform.machine()}"
        return (
            None
            if here in self.platforms
            else f"the pinned {self.name} packages have no build for {here}"
        )

    def install(self) -> None:
        if self.unsupported:
            raise ConversionError(f"{self.unsupported}. Use an environment of your own.")
        if self.is_ready:
            return
        self.remove()
        create(self.folder, self.python_version)
        install: list[object] = ["pip", "install", "--compile-bytecode", "--python", self.python]
        if self.build_needs:
            uv([*install, *self.build_needs])
        install += ["--no-deps"] * self.locked + ["--no-build-isolation"] * bool(self.build_needs)
        uv(*([*install, *source, "-r", self.pins, *OWN_NEEDS] for source in self._wheel_sources()))
        (self.folder / "pins.sha256").write_text(self._stamp)

    def _wheel_sources(self) -> list[list[str]]:
        """The default torch for Linux is several gigabytes. Its CPU build comes from elsewhere."""
        if "+cpu" not in self.pins.read_text():
            return [[]]
        local = [f"--find-links={link}" for link in os.environ.get("PIP_FIND_LINKS", "").split()]
        return [*([local] if local else []), ["--torch-backend=cpu"]]

    def remove(self) -> None:
        if self.folder.exists():
            shutil.rmtree(self.folder)


ENVIRONMENTS = {
    "pt": Environment("pt", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS)),
    "tf": Environment("tf", "3.11", (LINUX_X86, WINDOWS), locked=True),
    "ms": Environment("ms", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS)),
    "pd": Environment("pd", "3.11", (LINUX_X86, MAC_ARM, WINDOWS)),
    # Libraries that the tests check tables against, and that do not install beside the ones above.
    "paddleclas": Environment("paddleclas", "3.11", (LINUX_X86, MAC_ARM, WINDOWS)),
    "timm": Environment("timm", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS), locked=True),
    # For the hand-written script that the benchmark compares with.
    "script": Environment("script", "3.11", (LINUX_X86, MAC_ARM, WINDOWS)),
    "of": Environment("of", "3.10", (LINUX_X86,), build_needs=("setuptools==69.5.1", "wheel")),
}


def create(folder: Path, version: str) -> None:
    # uv finds or downloads an interpreter, but does not look among pyenv's inactive ones.
    pyenv = user_path(os.environ.get("PYENV_ROOT", "~/.pyenv"))
    installed = sorted(pyenv.glob(f"versions/{version}.*/bin/python"))
    uv(
        *(
            ["venv", "--no-project", "--python", python, folder]
            for python in (*installed[-1:], version)
        )
    )


def cache_folder() -> Path:
    base = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    )
    return Path(os.environ.get("WEIGHTPORT_CACHE") or Path(base) / "weightport")


def variables(python: Path) -> dict[str, str]:
    """The process environment for an interpreter: OneFlow needs to be shown its undeclared libraries."""
    libraries = python.parent.parent.glob("lib/python*/site-packages/nvidia/cu[db]*/lib")
    path = [*map(str, sorted(libraries)), *filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
    return {
        **os.environ,
        "TF_CPP_MIN_LOG_LEVEL": "2",
        **({"LD_LIBRARY_PATH": os.pathsep.join(path)} if path else {}),
    }


def uv(*alternatives: list[object]) -> None:
    """Run uv with the first list of arguments that succeeds."""
    program = shutil.which(
        "uv", path=os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    )
    if program is None:
        raise ConversionError(
            "environments are built with uv, which is not installed. Install weightport with its extra [verify]."
        )
    for arguments in alternatives:
        done = subprocess.run(
            [program, *map(str, arguments)], capture_output=True, text=True, errors="replace"
        )
        if done.returncode == 0:
            return
    raise ConversionError(
        f"uv could not build the environment. Check the network and the free space.\n{done.stderr[-2000:]}"
    )
