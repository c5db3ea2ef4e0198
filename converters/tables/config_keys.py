"""What a table says of each key of its library's config.

A key is dotted where it lies in a nested object, and stands for all that lies within it.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from .document import Section
from .expressions import Scope
from .names import KnownNames
from .templates import JsonTemplate, rendered

# The name under which a head's own config, such as keras-hub's task.json, joins the model's.
TASK = "task"
# What a config within another says of itself. Only the outer one's word counts.
RECORDS = ("model_type", "architectures", "dtype", "torch_dtype")


class ConfigKeys(NamedTuple):
    # These become the family's settings, or a condition of `config.refuse` judges them.
    translated: frozenset[str]
    # For each that has no canonical form, the values under which it changes nothing.
    fixed: Mapping[str, tuple[JsonTemplate, ...]]
    # Whatever their values, the model gives the same results in inference.
    inert: frozenset[str]

    @property
    def listed(self) -> set[str]:
        return {*self.translated, *self.fixed, *self.inert}

    def is_default(self, key: str, value: Any, native: Scope) -> bool:
        defaults = [rendered(default, native) for default in self.fixed[key]]
        return value in defaults or (None in defaults and value in ([], {}))


def compile_keys(
    entry: Section, known: KnownNames, *, translated: Collection[str], mentioned: Collection[str]
) -> ConfigKeys:
    """`mentioned` are the keys that the table drops, or writes as constants."""
    inner = entry.several("inner", str)

    def everywhere(key: str) -> list[str]:
        within = [f"{owner}.{key}" for owner in inner]
        return within if key in inner else [key, *within]

    fixed = {}
    for key, listed in leaves(entry.section("fixed")):
        defaults = listed if isinstance(listed, list) else [listed]
        for name in everywhere(key):
            if name not in translated:
                fixed[name] = tuple(known.json(item, entry.place_of("fixed")) for item in defaults)
    inert = {name for key in (*entry.several("inert", str), *mentioned) for name in everywhere(key)}
    inert |= {f"{owner}.{key}" for owner in inner for key in RECORDS}
    return ConfigKeys(
        translated=frozenset(translated),
        fixed=fixed,
        inert=frozenset(inert - fixed.keys() - set(translated)),
    )


def leaves(nested: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, inner in nested.items():
        if isinstance(inner, dict):
            yield from ((f"{key}.{path}", value) for path, value in leaves(inner))
        else:
            yield key, inner


def covers(listed: Collection[str], key: str) -> bool:
    while key and key not in listed:
        key = key.rpartition(".")[0]
    return key != ""


def unlisted(config: Mapping[str, Any], listed: Collection[str], owner: str = "") -> Iterator[str]:
    for name, value in config.items():
        key = f"{owner}{name}"
        if key in listed:
            continue
        if not any(other.startswith(f"{key}.") for other in listed):
            yield key
        elif isinstance(value, dict):
            yield from unlisted(value, listed, f"{key}.")
