"""Time conversions side by side with `cp` and with the tools that they replace."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agreement import Agreement, require_tensors, same_bits
from method import MANY_THREADS, Method
from printing import print_head, print_row
from timing import CONVERT, Command, Cost, ratio, summary

from converters.environments import Environment


@dataclass(frozen=True, kw_only=True)
class Rival:
    name: str
    environment: Environment
    arguments: Command  # of its Python
    # How its output must agree with ours. None if it names the tensors in another way.
    agreement: Agreement | None = same_bits

    @property
    def command(self) -> Command:
        return [self.environment.python, *self.arguments]


@dataclass(frozen=True, kw_only=True)
class Contest:
    name: str
    source: Path
    output: str  # its name within the method's `out`, which the rival gives it too
    flags: Command = ()
    check: Callable[[Path], None] | None = None  # of the output, with no rival's help
    rival: Rival | None = None

    def command(self, out: Path) -> Command:
        return [CONVERT, self.source, out / self.output, *self.flags]


def compare(
    title: str,
    contests: Sequence[Contest],
    method: Method,
    *,
    rounds: int,
    copied: Path | None = None,
) -> None:
    """Print a table. `cp` copies the file `copied`, or else the last contest's output."""
    if not method.with_rivals:
        contests = [replace(contest, rival=None) for contest in contests]
    kept = method.scratch / "kept"
    peaks = [_rehearse(contest, method, kept) for contest in contests]

    commands: dict[str, Command] = {
        "cp": ["cp", "-RL", copied or kept / contests[-1].output, method.out]
    }
    for contest in contests:
        commands[contest.name] = contest.command(method.out)
        if contest.rival:
            commands[contest.rival.name] = contest.rival.command
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(method.rounds or rounds):
        for name, command in commands.items():
            costs[name].append(method.measure(command))
    _print_table(title, contests, costs, peaks)


def _rehearse(contest: Contest, method: Method, kept: Path) -> float:
    """Run each side once off the clock, and check it. Our output stays in `kept`.

    The result is the peak memory with many threads.
    """
    ours, latest = kept / contest.output, method.out / contest.output
    shutil.rmtree(kept, ignore_errors=True)
    method.measure(contest.command(method.out))
    method.out.rename(kept)
    if method.with_checks and contest.check:
        contest.check(ours)

    peak_mib = method.peak_with_many_threads(contest.command(method.out))
    if method.with_checks:
        require_tensors(ours, latest)

    if rival := contest.rival:
        rival.environment.install()
        if method.with_checks and rival.agreement:
            method.measure(rival.command)
            require_tensors(latest, ours, rival.agreement)
    return peak_mib


def _print_table(
    title: str, contests: Sequence[Contest], costs: dict[str, list[Cost]], peaks: Sequence[float]
) -> None:
    def row(name: str, *, against_ours: str = "", many_threads: str = "") -> None:
        cost = summary(costs[name])
        times = (cost.seconds, cost.cpu_seconds, ratio(costs[name], costs["cp"]))
        cells = [f"{figure:.2f}" for figure in times]
        print_row(name, *cells, against_ours, f"{cost.peak_mib:.0f}", many_threads)

    times = ("seconds", "CPU seconds", "against cp", "against weightport")
    print_head(title, *times, "peak MiB", f"with {MANY_THREADS} threads")
    row("cp")
    for contest, peak_mib in zip(contests, peaks):
        row(contest.name, many_threads=f"{peak_mib:.0f}")
        if contest.rival:
            slower = ratio(costs[contest.rival.name], costs[contest.name])
            row(contest.rival.name, against_ours=f"{slower:.1f}")
