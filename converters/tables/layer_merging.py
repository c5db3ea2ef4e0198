"""A child family's layers and blocks, merged by name into those that it inherits."""

from collections.abc import Iterator, Sequence

from .document import Section, suggestion


def merged_entries(own: Sequence[Section], inherited: Sequence[Section]) -> list[Section]:
    """An entry overrides the keys of its inherited namesake. One with a new name is added."""
    entries = list(inherited)
    for entry in _one_name_each(own):
        entries = _with_entry(entries, entry, inherited)
    return entries


def _one_name_each(entries: Sequence[Section]) -> Iterator[Section]:
    for entry in entries:
        names = entry.several("name", str) or [""]
        for earlier, name in zip([None, *names], names):
            single = entry.changed(name=name)
            if "after" in entry and earlier:
                single["after"] = earlier
            yield single


def _with_entry(
    entries: list[Section], entry: Section, inherited: Sequence[Section]
) -> list[Section]:
    # Only inherited entries can be overridden:
    # a file may state one name twice, under two conditions.
    name = entry["name"]
    if name and any(other["name"] == name for other in inherited):
        return [_overridden(other, entry) if other["name"] == name else other for other in entries]
    for position, group in enumerate(entries):
        is_inherited = any(other["name"] == group["name"] for other in inherited)
        if is_inherited and _lies_in(name, group):
            inner = merged_entries([_relative(entry, group)], group["layers"])
            return [*entries[:position], group.changed(layers=inner), *entries[position + 1 :]]
    position = _position_after(entries, entry)
    return [*entries[:position], _overridden(Section(entry.place), entry), *entries[position:]]


def _overridden(base: Section, entry: Section) -> Section:
    merged = base.changed(**entry.without("after"))
    merged.places |= entry.places
    if "layers" in entry:
        inner = entry.several("layers", Section)
        merged["layers"] = merged_entries(inner, base.several("layers", Section))
    return merged


def _lies_in(name: str, group: Section) -> bool:
    return "layers" in group and bool(group["name"]) and name.startswith(group["name"])


def _relative(entry: Section, group: Section) -> Section:
    names = {key: entry.take(key, str) for key in ("name", "after") if key in entry}
    return entry.changed(**{key: name.removeprefix(group["name"]) for key, name in names.items()})


def _position_after(entries: list[Section], entry: Section) -> int:
    if "after" not in entry:
        return len(entries)
    names = [other["name"] for other in entries]
    return names.index(entry.choice("after", names)) + 1


def without_layers(parts: Section, drop: Section) -> Section:
    """Without the layers and groups that `drop` names in full, as in "layers.{i}.mlp.gate_proj"."""
    dropped = drop.several("layers", str)
    present = [name for part in parts for name in _full_names(parts[part], "")]
    for name in dropped:
        if name not in present:
            advice = suggestion(name, present)
            raise drop.error(
                f"{name!r} cannot be dropped, as it is not inherited. {advice}", "layers"
            )
    return parts.changed(**{part: _kept(parts[part], "", dropped) for part in parts})


def _full_names(entries: Sequence[Section], prefix: str) -> Iterator[str]:
    for entry in entries:
        yield prefix + entry["name"]
        yield from _full_names(entry.get("layers", ()), prefix + entry["name"])


def _kept(entries: Sequence[Section], prefix: str, dropped: list[str]) -> list[Section]:
    kept = []
    for entry in entries:
        name = prefix + entry["name"]
        if name in dropped:
            continue
        kept.append(
            entry.changed(layers=_kept(entry["layers"], name, dropped))
            if "layers" in entry
            else entry
        )
    return kept
