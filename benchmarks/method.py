"""How one run of the benchmark measures, and where it keeps its files."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from llamas import SMALL, TINY, Llama
from timing import WARM_BYTES, Command, Cost, measure, summary

MANY_THREADS = 16
LAUNCHER = Path(__file__).with_name("many_threads.py")


@dataclass(frozen=True, kw_only=True)
class Method:
    scratch: Path
    sources: Path
    is_tiny: bool = False
    rounds: int | None = None  # in place of each suite's own number
    with_rivals: bool = True
    with_checks: bool = True

    @property
    def out(self) -> Path:
        """Where every measured command writes."""
        return self.scratch / "out"

    @property
    def model(self) -> Llama:
        return TINY if self.is_tiny else SMALL

    def source(self, name: str, save: Callable[[Path], object]) -> Path:
        """A folder that `save` makes, unless an earlier run has left it."""
        folder = self.sources / (f"tiny-{name}" if self.is_tiny else name)
        if not folder.exists():
            unfinished = folder.with_suffix(".unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            self.sources.mkdir(parents=True, exist_ok=True)
            save(unfinished)
            unfinished.rename(folder)
        return folder

    def llama(self) -> Path:
        return self.source("llama", self.model.save)

    def measure(self, command: Command, out: Path | None = None) -> Cost:
        return measure(command, out or self.out, warm_bytes=0 if self.is_tiny else WARM_BYTES)

    def repeat(self, command: Command, *, rounds: int) -> Cost:
        return summary([self.measure(command) for _ in range(self.rounds or rounds)])

    def peak_with_many_threads(self, command: Command) -> float:
        _, *arguments = command
        launched: Command = [sys.executable, LAUNCHER, str(MANY_THREADS), *arguments]
        return measure(launched, self.out, warm_bytes=0).peak_mib
