"""Set each of a library's settings off its default, save, convert, and run both sides.

`make sweep` runs it whole, and test_sweep.py a share.
"""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import environments
import libraries
import models
from remote import Frameworks
from sweep_values import NO_SETTINGS, name_of, other_values

from converters import ConversionError, convert
from converters.api.configs import model_config
from converters.planning.key_account import lists_for
from converters.tables import catalog
from converters.tables.config_keys import covers

# The layouts whose library saves its settings, each with its module in in_frameworks/settings/.
SAVERS = {
    "hf": "of_transformers",
    "transformers4": "of_transformers4",
    "keras-hub": "of_keras_hub",
    "mindone": "of_mindone",
    "paddlenlp": "of_paddlenlp",
    "timm": "of_timm",
}
# These save weights alone, so they are only targets.
BARE = ("mindcv", "paddle-vision", "paddleclas", "flowvision", "torchvision", "keras-applications")
AGREES, CORRECTED, WARNED, REFUSED = "agree", "agree once corrected", "warned of", "refused"
NOT_RUN = "the library fails on it"
OUTPUT_FAILS = "the output fails"
OF_SOURCE = "In the source's library"


class Result(NamedTuple):
    key: str
    value: Any
    where: str  # the target, or else what stopped the source
    outcome: str  # one of the five above, or else a fault

    @property
    def is_fault(self):
        return self.outcome not in (AGREES, CORRECTED, WARNED, REFUSED, NOT_RUN)


def cases_of(family):
    """One with the family's first head, and one with its classifier, which has more settings."""
    heads = [head for head in catalog.family(family).heads if head != "base"]
    wanted = [*heads[:1], *(head for head in heads[1:] if head == "sequence-classification")]
    whole = catalog.family(family).heads["base"].parts
    if not heads or not set(whole) <= set(catalog.family(family).heads[heads[0]].parts):
        wanted = ["base"]  # which has a tower that the head lacks
    own = [case for case in models.CASES if models.family_of(case) == family]
    return [next(case for case in own if models.CASES[case].head == head) for head in wanted]


def sources(*families):
    """Each case, with each library that saves it."""
    found = []
    for family in families or models.FAMILIES:
        for index, case in enumerate(cases_of(family)):
            for name, layout in catalog.layouts(family).items():
                is_new = index == 0 or layout.has(models.CASES[case].head)
                if name in SAVERS and is_new and (case, name) not in models.REFUSED:
                    found.append((case, name))
    return found


def _fingerprint(folder):
    digest = hashlib.sha1()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.name not in ("weightport.json", "metadata.json"):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _last_line(error):
    return str(error).strip().splitlines()[-1][:200]


class Sweep:
    """The settings of one library's model of one case."""

    def __init__(self, case, layout, framework, scratch):
        self.case = case
        self.family = models.family_of(case)
        self.layout = catalog.layout(self.family, layout)
        self.framework = framework
        self.scratch = scratch
        self.seed = scratch / "seed"
        self.head = convert(models.save(case, scratch / "case"), self.seed, layout=layout).head
        self.inputs = models.inputs(models.CASES[case].config, self.head)
        self._results = {}  # by all that a run depends on, as many changes give the same files

    def _call(self, layout, function, *arguments):
        remote = self.framework(libraries.LIBRARIES[layout.name].environment)
        return remote.call(f"settings.{SAVERS[layout.name]}", function, *arguments)

    @cached_property
    def keys(self):
        """Every key that the library takes or looks for, with its present value."""
        class_path = self.layout.class_of(self.head)
        return self._call(self.layout, "keys", self.seed, class_path, self.inputs)

    def claim(self, key):
        """What the tables say of a key: translated, fixed, inert, or nothing."""
        for keys in lists_for(self.layout.family, self.layout):
            for claim in ("translated", "fixed", "inert"):
                if covers(getattr(keys, claim), key):
                    return claim
        return None

    def changes(self):
        found = []
        is_first_case = self.case == cases_of(self.family)[0]
        for key, present in self.keys.items():
            # The first case has tried the library's inert keys, but not those of this task.
            is_wanted = is_first_case or self.claim(key) != "inert" or key.startswith("task.")
            if is_wanted and name_of(key) not in NO_SETTINGS:
                found += [(key, value) for value in other_values(key, present)]
        return found

    def saved(self, change):
        folder = self.scratch / "source"
        shutil.rmtree(folder, ignore_errors=True)
        self._call(self.layout, "save", self.seed, self.layout.class_of(self.head), change, folder)
        return folder

    def run(self, layout, folder, head, inputs, remedy):
        shapes = [values.shape for values in inputs.values()]
        known_as = repr((layout.name, _fingerprint(folder), head, shapes, remedy))
        if known_as not in self._results:
            arguments = layout.class_of(head), inputs, remedy
            if layout.name in SAVERS:
                result = self._call(layout, "run", folder, *arguments, head)
            else:
                result = self._run_bare(layout, folder, head, arguments)
            self._results[known_as] = result
        return self._results[known_as]

    def _run_bare(self, layout, folder, head, arguments):
        remote = self.framework(libraries.LIBRARIES[layout.name].environment)
        endings = (".ckpt", ".pdparams", ".bin", ".h5")
        (weights,) = [path for path in folder.iterdir() if path.suffix in endings] or [folder]
        config = models.config_of(folder)
        if self.family not in libraries.BUILT_BY_HAND or libraries.is_grouped(config):
            given = (layout.name, weights, config, head, arguments[1])
            return libraries.run_by_arguments(self.framework, *given)[0][0]
        return remote.run_file(weights, folder, *arguments)[0][0]

    def result_of(self, change):
        return self.run(self.layout, self.saved(change), self.head, self.inputs, {})

    @cached_property
    def unchanged(self):
        return self.result_of({})

    @cached_property
    def _usual_settings(self):
        source = self.saved({})
        return models.config_of(source) | model_config(source, None).settings

    @cached_property
    def targets(self):
        names = [name for name in catalog.layouts(self.family) if name in (*SAVERS, *BARE)]
        taking = [name for name in names if (self.case, name) not in models.REFUSED]
        if "pixel_values" in self.inputs:  # libraries end an image backbone at different points
            taking = [name for name in taking if catalog.layout(self.family, name).has(self.head)]
        return [name for name in taking if not self._is_always_refused(name)]

    def _is_always_refused(self, target):
        """Whether the library's own model has a setting that the cases know this target lacks."""
        known = [
            setting
            for (case, layout), setting in models.REFUSED.items()
            if layout == target and models.family_of(case) == self.family
        ]
        try:
            convert(self.saved({}), self.scratch / "unchanged", layout=target, dry_run=True)
        except ConversionError as error:
            return any(setting in str(error) for setting in known)
        return False

    def differs(self, expected, actual, *layouts):
        """Their difference, if it is more than rounding, and otherwise 0."""
        if expected.shape != actual.shape:
            return float("inf")
        usual = libraries.USUAL_TOLERANCE
        tolerance = max(libraries.TOLERANCES.get(layout.framework, usual) for layout in layouts)
        error = models.error(expected, actual, self.inputs)
        return 0 if error < tolerance else error

    def try_change(self, key, value):
        unchanged, usual, targets = self.unchanged, self._usual_settings, self.targets
        try:
            source = self.saved({key: value})
            settings, inputs = self._read(source)
            result = self.run(self.layout, source, self.head, inputs, {})
        except AssertionError as error:
            if " crashed:" in str(error):
                raise
            return [Result(key, value, _last_line(error), NOT_RUN)]
        if self.claim(key) == "inert" and self.differs(unchanged, result, self.layout):
            return [Result(key, value, "", "it is listed as inert, and changes the result")]
        # A message may use the name that the library saved it under, or the family's.
        present = models.config_of(source) | settings
        changed = [name for name in present if present[name] != usual.get(name)]
        changed = [name for name in changed if name != "config"]  # which holds all of Keras's
        named = re.compile(rf"\b({'|'.join([name_of(key), *changed])})\b")
        results = []
        for target in targets:
            outcome = self._outcome(source, target, settings, inputs, named)
            if outcome.startswith(OUTPUT_FAILS) and self._fails_at_home(target, key, value):
                outcome = NOT_RUN
            results.append(Result(key, value, target, outcome))
        return results

    def _fails_at_home(self, target, key, value):
        """Whether the target cannot run a model of its own with this setting either."""
        if target not in SAVERS:
            return False
        with tempfile.TemporaryDirectory() as scratch:
            home = Sweep(self.case, target, self.framework, Path(scratch))
            try:
                home.result_of({key: value})
            except AssertionError:
                return True
        return False

    def _read(self, source):
        try:
            config = model_config(source, None)
            return config.settings, models.inputs(config.content)
        except ConversionError:  # which every conversion will be
            return {}, self.inputs

    def _outcome(self, source, target, settings, inputs, named):
        output = self.scratch / "output"
        shutil.rmtree(output, ignore_errors=True)
        try:
            report = convert(source, output, layout=target)
        except ConversionError as error:
            message = " ".join(str(error).split())
            return REFUSED if named.search(message) else f"refused namelessly: {message:.300}"
        layout = catalog.layout(self.family, target)
        if report.head != self.head:  # which may take other inputs
            inputs = models.inputs(model_config(source, None).content, report.head)
        if target in BARE:
            _write_arguments(output, self.family, model_config(output, None).settings)
        ours, theirs = [], []
        if layout is not self.layout:
            for warning in report.warnings:
                (theirs if warning.startswith(OF_SOURCE) else ours).append(warning)
        theirs, ours = libraries.remedies(theirs, settings), libraries.remedies(ours, settings)
        try:
            expected = self.run(self.layout, source, report.head, inputs, theirs)
            actual = self.run(layout, output, report.head, inputs, ours)
        except AssertionError as error:
            return f"{OUTPUT_FAILS}: {_last_line(error)}"
        error = self.differs(expected, actual, self.layout, layout)
        if not error:
            return CORRECTED if theirs or ours else AGREES
        return WARNED if any(map(named.search, report.warnings)) else f"differs by {error:.1e}"


def _write_arguments(folder, family, settings):
    """A class with no loader is built by hand, so its config is cut down to the settings."""
    stated = {name: settings[name] for name in catalog.family(family).settings.defaults}
    stated |= {"model_type": family, "id2label": ["label"] * settings["num_labels"]}
    (folder / "config.json").write_text(json.dumps(stated))


def _installed(name):
    environments.ENVIRONMENTS[name].install()
    return environments.ENVIRONMENTS[name]


def main(*families):
    columns = (AGREES, CORRECTED, WARNED, REFUSED, NOT_RUN, "faults")
    print(f"| case | library | changes | {' | '.join(columns)} |")
    print("|-" * (len(columns) + 3) + "|")
    total = Counter()
    with closing(Frameworks(_installed)) as framework:
        for case, layout in sources(*families):
            counts = Counter()
            with tempfile.TemporaryDirectory() as scratch:
                sweep = Sweep(case, layout, framework, Path(scratch))
                for key, value in sweep.changes():
                    counts["changes"] += 1
                    for result in sweep.try_change(key, value):
                        counts["faults" if result.is_fault else result.outcome] += 1
                        if result.is_fault or result.outcome == NOT_RUN:
                            print(case, layout, *result, file=sys.stderr, flush=True)
            cells = " | ".join(str(counts[name]) for name in ("changes", *columns))
            print(f"| {case} | {layout} | {cells} |", flush=True)
            total += counts
    print(f"| all | | {' | '.join(str(total[name]) for name in ('changes', *columns))} |")
    return 1 if total["faults"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
