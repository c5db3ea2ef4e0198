"""The account of a config's keys: those that no translation covers, and what may take them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..tables import catalog
from ..tables.config_keys import TASK, ConfigKeys, covers, unlisted
from ..tables.dialect import COMMON_KEYS
from ..tables.family import Family
from ..tables.family_settings import Config, has_key, stated
from ..tables.layout import Layout

DTYPE_KEYS = ("dtype", "torch_dtype")
MOST_NAMED = 20


class KeyAccount(NamedTuple):
    # The `fixed` keys that are off their defaults, under their library's names.
    untranslated: Mapping[str, Any] = {}
    unknown: tuple[str, ...] = ()

    def of_backbone(self) -> dict[str, Any]:
        return {key: value for key, value in self.untranslated.items() if not covers([TASK], key)}

    def of_task(self) -> dict[str, Any]:
        """Under their names in the head's own config."""
        return {
            key.removeprefix(f"{TASK}."): value
            for key, value in self.untranslated.items()
            if covers([TASK], key)
        }


def lists_for(family: Family, dialect_of: Layout | None) -> list[ConfigKeys]:
    """What is known of a config's keys. The first to list a key decides.

    Libraries that use the canonical keys keep one another's in the configs that they save.
    """
    own = [dialect_of] if dialect_of else []
    if dialect_of and not dialect_of.dialect.keeps_keys:
        return [dialect_of.dialect.keys]
    layouts = catalog.layouts(family.name).values()
    return [layout.dialect.keys for layout in (*own, *layouts) if layout.dialect.keeps_keys]


def account_for(native: Config, family: Family, dialect_of: Layout | None) -> KeyAccount:
    scope = defaultdict(lambda: None, native)
    listed = {*COMMON_KEYS, *DTYPE_KEYS}
    untranslated = {}
    for keys in lists_for(family, dialect_of):
        for key in keys.fixed:
            if covers(listed, key) or not has_key(native, key):
                continue
            if not keys.is_default(key, stated(native, key), scope):
                untranslated[key] = stated(native, key)
        listed |= keys.listed
    return KeyAccount(untranslated, unknown=tuple(unlisted(native, listed)))


def passed_over(native: Config, family: Family) -> list[str]:
    """The keys of another architecture's config that this family does not read.

    A key that leaves one architecture alone may well matter in another.
    """
    read = {*COMMON_KEYS, *DTYPE_KEYS, *family.settings.defaults}
    return sorted(key for key in unlisted(native, read) if stated(native, key) is not None)


def with_values(settings: Mapping[str, Any]) -> str:
    """For messages, as a config spells them."""
    pairs = [f"{key} = {json.dumps(value, default=str):.80}" for key, value in settings.items()]
    return " and ".join(pairs)


def in_words(keys: Iterable[str]) -> str:
    names: Sequence[str] = [f"{key:.80}" for key in keys]
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
