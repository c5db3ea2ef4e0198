"""What a verdict says besides its finding: what was corrected, and what was not shown."""

from collections.abc import Iterator, Mapping

from .running import Probe
from .sides import Side, SideRun, head_of_class


def sentences(runs: Mapping[Side, SideRun], probe: Probe, *, agree: bool) -> list[str]:
    found: list[str] = []
    if agree and not any(run.shortfall for run in runs.values()):
        found.append("Each side was loaded by its own library.")
    for side, run in runs.items():
        if run.setup.recipe.corrections:
            names = ", ".join(run.setup.recipe.corrections)
            found.append(f"The {side.role} ran with these corrections: {names}.")
    for side, run in runs.items():
        if run.shortfall:
            found.append(
                f"Not shown: what the {side.role} computes for its own users "
                f"({run.shortfall}, so {_what_ran(run)})."
            )
        if agree:
            found += _not_compared(side, run, probe)
    found += [f"Not shown: {name} other than 0, which one side lacks." for name in probe.unfed]
    return found


def _not_compared(side: Side, run: SideRun, probe: Probe) -> Iterator[str]:
    setup = run.setup
    if setup.path is not None:
        class_name = setup.recipe.class_path.rpartition(".")[2]
        if head_of_class(setup.layout, setup.recipe.class_path, probe.head) is None:
            yield (
                f"Not shown: the {side.role} on other inputs, such as longer ones. It is a "
                f"{class_name}, which the tables of {side.model.family.name} do not describe."
            )
        elif setup.recipe.head != setup.layout.stand_in(probe.head):
            yield (
                f"Not shown: the whole of the {side.role}'s {class_name}, which was compared as "
                f"a {probe.head} model."
            )
    seen = {name for name, _ in run.activations}
    if lacking := [name for name in dict.fromkeys(probe.results) if name not in seen]:
        yield f"Not shown: {', '.join(lacking)}, which the {side.role}'s class does not give."


def _what_ran(run: SideRun) -> str:
    setup = run.setup
    if setup.path is not None:
        return f"it was loaded as a {setup.recipe.class_path.rpartition('.')[2]}"
    if not setup.needs_library:
        return "weightport's own model ran"
    return f"a class of {setup.layout.library} was built from weightport's reading of the config"
