"""`make pairs`: automap on the same network in two libraries, and each port checked by running it.

Prints a table, and exits with 1 if a port is wrong or verify misjudges one.
"""

import argparse
import hashlib
import re
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import environments
import numpy as np
import pair_answers
from network_pairs import PAIRS
from remote import Frameworks

from converters import ConversionError, automap, convert, open_checkpoint

RIGHT, ASKED, REFUSED, WRONG = OUTCOMES = ("right", "asked", "refused", "wrong")
WAYS = ("files", "live")
ENDINGS = {"pt": ".pt", "tf": ".weights.h5", "ms": ".ckpt", "pd": ".pdparams", "of": ""}
# Of the difference between the two images' outputs: what all images share would hide a fault.
TOLERANCE = 1e-3
FEW_QUESTIONS = 2


@dataclass
class Result:
    error: float | None = None
    asked: list = field(default_factory=list)
    message: str = ""  # the refusal, or verify's verdict
    verified: bool | None = None

    @property
    def outcome(self):
        if self.error is None:
            return REFUSED
        if not self.error < TOLERANCE:
            return WRONG
        return ASKED if self.asked else RIGHT

    @property
    def is_misjudged(self):
        return self.verified is not None and self.verified == (self.outcome == WRONG)

    def __str__(self):
        if self.error is None:
            return REFUSED
        questions = f" {len(self.asked)}" if self.outcome == ASKED else ""
        return f"{self.outcome}{questions} ({self.error:.0e})"


class Trial:
    """One pair, with its files in a folder. What is there already is not made again."""

    def __init__(self, name, framework, folder):
        self.name = name
        self.pair = PAIRS[name]
        self.folder = folder
        self._framework = framework
        ending = self.pair.source_ending or ENDINGS[self.pair.source.framework]
        self.source = folder / f"source{ending}"
        self.fresh = folder / f"fresh{ENDINGS[self.pair.target.framework]}"
        self.runs = [folder / "source-run.npz", folder / "fresh-run.npz"]
        self.ported_run = folder / "ported-run.npz"
        expected = folder / "expected.npy"
        if not expected.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            output = self.call(self.pair.source, "save_source", self.source, self.runs[0])
            self.call(self.pair.target, "save_target", self.fresh, self.runs[1])
            np.save(expected, output)
        self._expected = np.load(expected)

    def call(self, network, function, *arguments):
        process = self._framework(network.environment)
        return process.call("networks", function, self.name, *arguments)

    def error_of(self, output):
        gap = np.abs(output.reshape(self._expected.shape) - self._expected).max()
        return float(gap / np.ptp(self._expected, axis=0).max())

    def files(self):
        ported = self.fresh.with_name(self.fresh.name.replace("fresh", "ported"))
        try:
            table = automap(self.source, self.fresh)
            table.save(self.folder / "draft.yaml", force=True)
            asked = pair_answers.answer_all(table, self.source, self.runs)
            convert(self.source, ported, mapping=table, force=True)
        except ConversionError as error:
            return Result(message=str(error))
        output = self.folder / f"output-{_digest(ported)}.npy"
        if not output.exists():
            np.save(output, self.call(self.pair.target, "run_file", ported))
        return Result(self.error_of(np.load(output)), asked)

    def live(self):
        files = self.fresh, self.source, self.runs, self.ported_run
        found = self.call(self.pair.target, "port_live", *files)
        if "refusal" in found:
            return Result(message=found["refusal"])
        error = self.error_of(found["output"])
        return Result(error, found["asked"], found["verdict"], found["verified"])


def _digest(path):
    digest = hashlib.sha256()
    for name, values in sorted(open_checkpoint(path).items()):
        digest.update(name.encode() + values.tobytes())
    return digest.hexdigest()[:16]


def _installed(name):
    environments.ENVIRONMENTS[name].install()
    return environments.ENVIRONMENTS[name]


def _options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="searched in the pairs' names")
    parser.add_argument("--way", choices=WAYS, help="only this one")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the files for the next run")
    return parser.parse_args()


def main():
    options = _options()
    ways = [options.way] if options.way else WAYS
    results = {way: [] for way in ways}
    print(f"| pair | source | target | {' | '.join(ways)} |\n{'|-' * (3 + len(ways))}|")
    with closing(Frameworks(_installed)) as framework:
        for name in filter(re.compile(options.pattern).search, PAIRS):
            with tempfile.TemporaryDirectory() as scratch:
                trial = Trial(name, framework, (options.keep or Path(scratch)).resolve() / name)
                found = {way: getattr(trial, way)() for way in ways}
            cells = [name, trial.pair.source.library, trial.pair.target.library, *found.values()]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            for way, result in found.items():
                results[way].append(result)
                if result.outcome in (REFUSED, WRONG) or result.is_misjudged:
                    print(f"{name}, {way}: {result.message[:600]}", file=sys.stderr, flush=True)
    return _summary(results)


def _summary(results):
    print(f"\n| way | {' | '.join(OUTCOMES)} | over {FEW_QUESTIONS} questions | verify erred |")
    print("|-" * (len(OUTCOMES) + 3) + "|")
    faults = 0
    for way, found in results.items():
        counts = Counter(result.outcome for result in found)
        many = sum(len(result.asked) > FEW_QUESTIONS for result in found)
        misjudged = sum(result.is_misjudged for result in found)
        cells = [way, *(counts[outcome] for outcome in OUTCOMES), many, misjudged]
        print(f"| {' | '.join(map(str, cells))} |")
        faults += counts[WRONG] + misjudged
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
