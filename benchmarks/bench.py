"""Print the tables of speed and memory in docs/measurements.md.

Files go under BENCH_FOLDER, or else the temporary folder.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import suite_formats
import suite_kernel
import suite_sequential
import suite_speed
import suite_tensors
import suite_training
from method import Method

SUITES: dict[str, Callable[[Method], None]] = {
    "bert": suite_speed.bert,
    "llama": suite_speed.llama,
    "startup": suite_speed.startup,
    "kernel": suite_kernel.loops,
    "formats": suite_formats.formats,
    "scale": suite_formats.scale,
    **suite_training.SUITES,
    "sequential": suite_sequential.sequential,
    "small-tensors": suite_tensors.small_tensors,
    "planning": suite_tensors.planning,
    "experts": suite_tensors.experts,
}
GROUPS = {"speed": ["bert", "llama"], "training": list(suite_training.SUITES)}
USUAL = [name for name in SUITES if name != "scale"]


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    known = ", ".join([*SUITES, *GROUPS])
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("suites", nargs="*", default=USUAL, help=f"any of {known} (default: all but scale)")
    add("--rounds", type=int, metavar="N", help="in place of each suite's own number")
    add("--no-rivals", action="store_true", help="run only weightport and cp")
    add("--no-checks", action="store_true", help="do not check the values that were written")
    add("--tiny", action="store_true", help="try the suites on tiny models, except bert")
    add("--sources", type=Path, metavar="FOLDER", help="keep the sources here for the next run")
    arguments = parser.parse_args(argv)
    for name in arguments.suites:
        if name not in SUITES and name not in GROUPS:
            parser.error(f"there is no suite {name!r}. Choose from {known}.")
    if arguments.rounds is not None and arguments.rounds < 1:
        parser.error("--rounds must be 1 or more.")
    return arguments


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parse(argv)
    for name in (name for asked in arguments.suites for name in GROUPS.get(asked, [asked])):
        with tempfile.TemporaryDirectory(dir=os.environ.get("BENCH_FOLDER")) as scratch:
            method = Method(
                scratch=Path(scratch),
                sources=arguments.sources or Path(scratch, "sources"),
                is_tiny=arguments.tiny,
                rounds=arguments.rounds,
                with_rivals=not arguments.no_rivals,
                with_checks=not arguments.no_checks,
            )
            SUITES[name](method)


if __name__ == "__main__":
    main()
