"""Ask the libraries in which order their classes define parameters, for mappings/optimizers/.

`make orders`, or with FAMILY=bert for one family. A family is written only if what is written
gives back the library's order in each of its cases.
"""

import atexit
import sys
from contextlib import closing, suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

import environments
import libraries
import models
import overlays
import yaml
from make_manifests import installed
from remote import Frameworks, Remote

from converters.optimizers import parameter_names
from converters.optimizers.paths import members_of
from converters.tables import catalog, resources
from converters.tables.parameter_orders import FOLDER, LibraryOrder

# Each file's name, with the environment that has its library.
LAYOUTS = {"hf": "pt", "paddlenlp": "pd", "keras-hub": "tf", "timm": "timm", "torchvision": "timm"}
# transformers 4 saves the same names as 5, and defines some families' in another order.
OLDER = "hf-4"
LAYOUTS[OLDER] = "pt"
OLDER_PACKAGES = (
    *("transformers==4.57.1", "tokenizers==0.22.2", "huggingface-hub==0.36.0", "requests==2.32.5"),
    *("urllib3==2.5.0", "charset-normalizer==3.4.3", "certifi==2026.10.19.post1", "idna==3.22"),
)


class Answer(NamedTuple):
    """What a library's class has, under the names that it saves."""

    names: list  # of its parameters, a tied one under each
    order: list  # as its optimizer is given them
    buffers: list
    internal: dict  # Paddle's names


def cases_of(family, layout):
    """Those that the library has a class for."""
    layout = "hf" if layout == OLDER else layout
    table = catalog.layouts(family).get(layout)
    return [
        case
        for case, (head, _) in models.CASES.items()
        if table
        and models.family_of(case) == family
        and (case, layout) not in models.REFUSED
        and table.class_of(table.stand_in(head))
        and table.can_build(table.stand_in(head))
    ]


@cache
def older_transformers():
    pt = installed("pt")
    remote = Remote(pt, environments.variables(pt.python), [overlays.overlay(pt, *OLDER_PACKAGES)])
    atexit.register(remote.close)
    return remote


def _asked_of_older(cases):
    """It cannot build every case."""
    found = []
    for case in cases:
        recipe = libraries.recipe_for("hf", *models.CASES[case][::-1])
        with suppress(AssertionError):
            found += older_transformers().call("training", "parameter_lists", [recipe])
    return [fields and Answer(**fields) for fields in found]


def asked(framework, layout, cases):
    if layout == OLDER:
        return _asked_of_older(cases)
    recipes = [libraries.recipe_for(layout, *models.CASES[case][::-1]) for case in cases]
    found = framework(LAYOUTS[layout]).call("training", "parameter_lists", recipes)
    return [fields and Answer(**fields) for fields in found]


def _folded(children):
    """With `layer*` for a class of members that stand together, in the order of their numbers."""
    runs = [
        list(run)
        for _, run in groupby(children, lambda name: parameter_names.stem_and_number(name)[0])
    ]
    stems = [parameter_names.stem_and_number(run[0])[0] for run in runs]
    folded = []
    for stem, run in zip(stems, runs):
        is_rising = run == sorted(run, key=parameter_names.stem_and_number)
        is_series = run != [stem] and stems.count(stem) == 1 and is_rising
        folded += [f"{stem}*"] if is_series else run
    return tuple(folded)


def _is_within(short, long):
    rest = iter(long)
    return short != long and all(item in rest for item in short)


def _uncounted(internal):
    found, highest = {}, {}
    for name, label in internal.items():
        layer, _, own = label.partition(".")
        kind, number = parameter_names.stem_and_number(layer)
        passed_over = max(number - highest.get(kind, -1) - 1, 0)
        highest[kind] = max(number, highest.get(kind, -1))
        found.setdefault(parameter_names.ending(name), f"{kind}{'+' * passed_over}.{own}")
    return found


def _without_wrong_names(library, answers):
    """A model that has a tensor with no internal name here gets none at all."""
    for _, order, _, internal in answers:
        given = parameter_names.internal_names(library, order)
        if wrong := [name for name in given if given[name] != internal[name]]:
            del library.internal_names[parameter_names.ending(wrong[0])]
            return _without_wrong_names(library, answers)
    has_use = any(parameter_names.internal_names(library, answer.order) for answer in answers)
    return library.internal_names if has_use else {}


def learned(answers):
    members, buffers, internal_names = {}, set(), {}
    for names, _, its_buffers, internal in answers:
        for parent, children in members_of(names).items():
            if len(children) > 1 or next(iter(children)).isdigit():
                members.setdefault(parameter_names.module_name(parent), set()).add(
                    _folded(children)
                )
        buffers.update(map(parameter_names.ending, its_buffers))
        internal_names = _uncounted(internal) | internal_names
    longest = {
        module: tuple(one for one in sorted(lists) if not any(_is_within(one, o) for o in lists))
        for module, lists in sorted(members.items())
    }
    return LibraryOrder(longest, sorted(buffers), dict(sorted(internal_names.items())))


def entry_for(answers):
    if not answers or None in answers:
        return None
    library = learned(answers)
    for names, order, _, _ in answers:
        given = [
            name for name in sorted(names) if parameter_names.ending(name) not in library.buffers
        ]
        found = parameter_names.in_defined_order(library, given)
        if found != names or [name for name in found if name in order] != order:
            return None
    entry = {
        "members": {key: [" ".join(one) for one in lists] for key, lists in library.members.items()}
    }
    if library.buffers:
        entry["buffers"] = library.buffers
    if internal_names := _without_wrong_names(library, answers):
        entry["internal_names"] = internal_names
    return entry


def _tied(family, cases, answers):
    """paddlenlp ties less than transformers does, and not alike under each head."""
    table, found = catalog.layout(family, "paddlenlp"), {}
    for case, answer in zip(cases, answers, strict=True):
        further = map(parameter_names.ending, set(answer.names) - set(answer.order))
        found.setdefault(table.stand_in(models.CASES[case].head), set()).update(further)
    return {head: sorted(endings) for head, endings in found.items()}


def made(framework, family, layout):
    cases = cases_of(family, layout)
    answers = asked(framework, layout, cases)
    entry = entry_for(answers)
    if entry and layout == "paddlenlp":
        entry["tied"] = _tied(family, cases, answers)
    return entry


def main(families, layouts=LAYOUTS):
    with closing(Frameworks(installed)) as framework:
        for layout in layouts:
            path = resources.MAPPINGS / FOLDER / f"{layout}.yaml"
            entries = yaml.safe_load(path.read_text())["families"] if path.exists() else {}
            for family in families or models.FAMILIES:
                if cases_of(family, layout):
                    entries[family] = made(framework, family, layout)
                    print(layout, family, "" if entries[family] else "has no order", flush=True)
            known = {family: entries[family] for family in sorted(entries) if entries[family]}
            text = yaml.safe_dump(
                {"version": 1, "families": known},
                sort_keys=False,
                default_flow_style=None,
                width=120,
            )
            path.write_text(f"# Made by `make orders`, from the library's own classes.\n{text}")


if __name__ == "__main__":
    main(sys.argv[1:])
