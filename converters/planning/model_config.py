"""Configs: finding one, telling whose it is, and translating it to and from the canonical keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..tables import catalog
from ..tables.family import BASE, Config, Family, Layer
from ..tables.layout import Table
from ..text import read_json, user_path
from .links import Link, family_links

# Beside a translated config that cannot hold all of the canonical one, so that the way back loses nothing.
ORIGINAL_FILE = "weightport.json"
ORIGINAL_VERSION = 1
DTYPE_KEYS = ("dtype", "torch_dtype")


@dataclass(frozen=True)
class Native:
    """A config as some library wrote it."""

    content: Config
    origin: object
    record: Config = field(default_factory=dict)  # the content of ORIGINAL_FILE


@dataclass(frozen=True)
class Described:
    """A family with a canonical config."""

    family: Family
    config: Config
    origin: object
    dialect_of: Table | None = None
    notes: tuple[str, ...] = ()

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self.family.settings(self.config, self.origin)

    @cached_property
    def _layers(self) -> list[Layer]:
        return self.family.layers(self.settings, self.origin)

    def layers(self) -> list[Layer]:
        return self._layers

    @cached_property
    def _links(self) -> dict[tuple[Table, str], list[Link]]:
        return {}

    def links(self, table: Table, head: str) -> list[Link]:
        """Every canonical layer through a table. Kept, as a source is tried against each head."""
        key = table, head if table.rules_vary_by_head else BASE
        if key not in self._links:
            self._links[key] = family_links(table, self.family, self.layers(), self.scope(head))
        return self._links[key]

    def scope(self, head: str) -> dict[str, Any]:
        return {**self.settings, "head": head}

    def states(self, name: str) -> bool:
        return self.config.get(name) is not None

    def with_settings(self, settings: Mapping[str, Any]) -> "Described":
        return replace(self, config={**self.config, **settings})

    @cached_property
    def head(self) -> str | None:
        """The head of the class that the config names, in any library's spelling."""
        named = self.config.get("architectures")
        for table in catalog.layouts(self.family.name).values():
            for head in self.family.heads:
                if isinstance(named, list) and table.class_of(head).rpartition(".")[2] in filter(
                    None, named
                ):
                    return head
        return None


def file_names() -> list[str]:
    tables = (
        table for family in catalog.family_names() for table in catalog.layouts(family).values()
    )
    return list(dict.fromkeys(table.dialect.file for table in tables))


def find_in(folder: Path) -> Path | None:
    if (folder / "config.json").is_file():
        return folder / "config.json"
    return next((folder / name for name in file_names() if (folder / name).is_file()), None)


def locate(config: str | Path) -> Path:
    """A file, a folder that holds one, or the name of a preset."""
    path = user_path(config)
    if path.is_file():
        return path
    if found := (path.is_dir() and find_in(path)) or catalog.presets().get(str(config)):
        return found
    raise ConversionError(
        f"{config}: this is no config file, folder with a config, or preset. "
        f"The presets are {', '.join(catalog.presets())}."
    )


def load(path: Path) -> Native:
    record = {}
    if path.with_name(ORIGINAL_FILE).is_file():
        record = read_json(path.with_name(ORIGINAL_FILE))
        if record.get("version") != ORIGINAL_VERSION or not isinstance(record.get("config"), dict):
            raise ConversionError(
                f"{path.with_name(ORIGINAL_FILE)}: this release reads version {ORIGINAL_VERSION} of this file. "
                "Upgrade weightport, or remove the file."
            )
    return Native(read_json(path), path, record)


def family_of(native: Native) -> str | None:
    """The family that a config says it is of, if it says so."""
    stated = native.content.get("model_type")
    if stated in catalog.family_names():
        return str(stated)
    for name in catalog.family_names():
        if any(
            table.dialect.recognises(native.content) for table in catalog.layouts(name).values()
        ):
            return name
    return None


def describe(family: Family, native: Native) -> Described:
    table = next(
        (
            table
            for table in catalog.layouts(family.name).values()
            if table.dialect.recognises(native.content)
        ),
        None,
    )
    described = _read(family, table, native.content, native.origin)
    writer = catalog.layouts(family.name).get(str(native.record.get("layout")))
    if writer and native.record["config"].get("model_type") == family.name:
        # The original counts only while the translated config still says what was written from it.
        original = _read(family, None, native.record["config"], native.origin)
        written = write(writer, original, writer.stand_in(original.head or BASE))
        if _read(family, table, written, native.origin).settings == described.settings:
            return replace(original, dialect_of=table)
    return described


def _read(family: Family, table: Table | None, content: Config, origin: object) -> Described:
    config = table.dialect.read(content, family.defaults, origin) if table else dict(content)
    if isinstance(config.get("id2label"), dict) and "num_labels" in family.defaults:
        config["num_labels"] = len(config["id2label"])
    return Described(family, config | {"model_type": family.name}, origin, table)


def canonical(described: Described, head: str, dtype: str | None = None) -> Config:
    """The config of a model that is being written, under the canonical keys."""
    config = dict(described.config)
    config["architectures"] = [
        catalog.layout(described.family.name, "hf").class_of(head).rpartition(".")[2]
    ]
    if config.get("id2label"):
        config.pop("num_labels", None)
    return config | {key: dtype for key in DTYPE_KEYS if key in config and dtype}


def native_scope(
    table: Table, described: Described, head: str, dtype: str = "float32"
) -> dict[str, Any]:
    module, _, name = table.class_of(head).rpartition(".")
    return {**described.scope(head), "dtype": dtype, "module": module, "class_name": name}


def write(table: Table, described: Described, head: str, dtype: str = "float32") -> Config:
    return table.dialect.write(
        canonical(described, head, dtype), native_scope(table, described, head, dtype)
    )


def original_record(
    table: Table, described: Described, head: str, dtype: str, asked: str
) -> Config | None:
    """What to keep beside a translated config, if translating it back would not give the same model."""
    family = described.family
    # A head with no tensors of its own is still whole in a library that has only the backbone.
    nothing_lost = not any(
        layer.part in family.heads[asked].parts[1:] for layer in described.layers()
    )
    written, kept = (
        write(table, described, head, dtype),
        canonical(described, asked if nothing_lost else head, dtype),
    )
    back = _read(
        described.family,
        table if table.dialect.recognises(written) else None,
        written,
        described.origin,
    )
    whole = back.settings == described.settings and back.config.keys() >= kept.keys() - set(
        DTYPE_KEYS
    )
    return None if whole else {"version": ORIGINAL_VERSION, "layout": table.name, "config": kept}
