"""Keys of a library's config that change how its tensors are stored, and not what they compute."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from .document import Section
from .expressions import Expression, Scope
from .names import KnownNames


class Switch(NamedTuple):
    name: str
    written: bool  # its value where the source has no such switch
    # A segment that stored names have only while it is on. Without one, only a config can tell.
    shown_by: str
    # Its value under a config that leaves the key out, or null where that says nothing.
    unstated: Expression


def compile_switches(entries: Section, native: KnownNames) -> tuple[Switch, ...]:
    switches = []
    for name in entries:
        entry = entries.section(name).allow("written", "shown_by", "unstated")
        unstated = native.expression(entry, "unstated", default=None)
        shown_by = entry.take("shown_by", str, "")
        switches.append(Switch(name, entry.flag("written"), shown_by, unstated))
    return tuple(switches)


def shown(switches: Iterable[Switch], names: Collection[str]) -> dict[str, bool]:
    """The values that a source's names give."""
    return {
        switch.name: _has_segment(names, switch.shown_by) for switch in switches if switch.shown_by
    }


def _has_segment(names: Iterable[str], segment: str) -> bool:
    return any(segment in name.split(".") for name in names if segment in name)


def stated(switches: Iterable[Switch], native: Scope) -> dict[str, bool]:
    """The values that the library's config gives, of the switches that no name shows."""
    values: Mapping[str, object] = {
        switch.name: native[switch.name] if switch.name in native else switch.unstated.value(native)
        for switch in switches
        if not switch.shown_by
    }
    return {name: value for name, value in values.items() if isinstance(value, bool)}
