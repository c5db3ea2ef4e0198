"""How one YAML mapping is laid over the one that it extends, and what `drop` takes away first."""

from collections.abc import Collection, Sequence
from typing import Any

from .document import Section, suggestion

# An extending file's entries of these lists come before those that it inherits.
CUMULATIVE = ("rules", "differences", "refuse", "documents", "checks")
CUMULATIVE_NAMES = (
    *("keys", "inert", "inner_parts", "zero_parts"),
    *("nullable", "may_be_zero", "required", "from_shapes"),
)
# The keys by which `drop` finds an entry of a list.
ENTRY_NAMES = ("name", "setting", "correction", "from", "to", "file", "holds", "when")


def overlaid(own: Section, base: Section) -> Section:
    """Own keys win, and mappings within them are laid over their namesakes likewise."""
    merged = base.without()
    merged.place = own.place
    merged.places |= own.places
    for key, value in own.items():
        if key in CUMULATIVE and key in base:
            merged[key] = own.several(key, Section) + base.several(key, Section)
        elif isinstance(value, Section) and isinstance(base.get(key), Section):
            merged[key] = overlaid(value, base[key])
        elif key in CUMULATIVE_NAMES and key in base:
            merged[key] = list(dict.fromkeys(base.several(key, str) + own.several(key, str)))
        else:
            merged[key] = value
    return merged


def after_dropping(base: Section, drop: Section) -> Section:
    """`drop` maps the dotted path of a mapping or a list to the names that leave it."""
    for path in drop:
        base = _dropped(base, path.split("."), drop, path)
    return base


def _dropped(holder: Any, keys: Sequence[str], drop: Section, path: str) -> Any:
    if keys:
        inherited = holder if isinstance(holder, Section) else ()
        _require_inherited(keys[0], inherited, drop, path)
        return holder.changed(**{keys[0]: _dropped(holder[keys[0]], keys[1:], drop, path)})
    names = drop.several(path, str)
    if isinstance(holder, Section):
        for name in names:
            _require_inherited(name, holder, drop, path)
        return holder.without(*names)
    entries = holder if isinstance(holder, list) else [holder]
    options = [name for entry in entries for name in _names_of(entry)]
    for name in names:
        _require_inherited(name, options, drop, path)
    return [entry for entry in entries if not set(names) & set(_names_of(entry))]


def _names_of(entry: Any) -> list[str]:
    candidates = [entry.get(key) for key in ENTRY_NAMES] if isinstance(entry, Section) else [entry]
    return [name for name in candidates if isinstance(name, str)]


def _require_inherited(name: str, options: Collection[str], drop: Section, path: str) -> None:
    if name not in options:
        advice = suggestion(name, options) if options else ""
        raise drop.error(
            f"{name!r} cannot be dropped, as it is not inherited. {advice}".strip(), path
        )
