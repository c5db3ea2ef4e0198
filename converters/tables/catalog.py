"""The families and their layouts: those in WEIGHTPORT_PATH, and then the shipped ones.

Each is compiled when it is first asked for, and again once a user has edited one of the files.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from ..errors import ConversionError
from . import document, resources
from .classes import require_supported
from .direct_table import DirectTable, compile_direct_table
from .document import Section, suggestion
from .extending import ExtensionChain
from .family import Family, compile_family
from .layout import Layout, compile_layout
from .lineage import Lineage, is_shipped
from .overlay import overlaid
from .resources import presets as presets


class Catalog:
    def __init__(self, users_folders: Sequence[Path]) -> None:
        self._lineage = Lineage([*users_folders, *resources.family_folders(resources.MAPPINGS)])
        self._families: dict[Path, Family] = {}
        self._layouts: dict[Path, dict[str, Layout]] = {}

    def family_names(self) -> list[str]:
        return self._lineage.names()

    def family(self, name: str) -> Family:
        folder = self._lineage.folder_of(name)
        if folder is None:
            raise ConversionError(
                f"there is no family {name!r}. {suggestion(name, self.family_names())}"
            )
        return self.family_in(folder)

    def family_in(self, folder: Path) -> Family:
        if folder not in self._families:
            self._families[folder] = compile_family(
                self._lineage.family(folder),
                folder=folder,
                ancestors=self._lineage.ancestors(folder),
            )
        return self._families[folder]

    def layouts(self, family: Family) -> dict[str, Layout]:
        """The canonical one, then each framework's default, then the others."""
        if family.folder not in self._layouts:
            names = self._lineage.layout_names(family.folder)
            if family.canonical_layout not in names:
                raise self._lineage.own_file(family.folder).error(
                    f"{family.name} has no layout {family.canonical_layout!r} for its canonical "
                    "names. "
                    "Add it to 'layouts', or name another as 'canonical'.",
                    "canonical",
                )
            layouts = [self._layout(family, name) for name in names]
            layouts.sort(
                key=lambda layout: (layout.name != family.canonical_layout, not layout.is_default)
            )
            self._layouts[family.folder] = {layout.name: layout for layout in layouts}
        return self._layouts[family.folder]

    def _layout(self, family: Family, name: str) -> Layout:
        top = self._lineage.layout(family.folder, name, ExtensionChain())
        top.choice("instead", self._lineage.layout_names(family.folder), "")
        layout = self._compiled_layout(name, top, family, own_folder=family.folder)
        require_supported(layout.heads.values(), layout.arguments, top.place_of("arguments"))
        return layout

    def _compiled_layout(
        self, name: str, top: Section, family: Family, own_folder: Path | None
    ) -> Layout:
        if "mirrors" in top:
            mirrored = top.choice("mirrors", self._lineage.layout_names(family.folder))
            top = overlaid(top, self._lineage.layout(family.folder, mirrored, ExtensionChain()))
        others = [folder for folder in self._lineage.folders if folder != own_folder]
        return compile_layout(
            name,
            top,
            family,
            inherited=[resources.LIBRARIES, *others],
            ancestors_models=[self.family_in(folder).model for folder in family.ancestors],
        )

    def table(self, name: str, top: Section) -> Layout | DirectTable:
        """One that is in no family's folder."""
        top = self._lineage.extended(top, ExtensionChain())
        if "family" not in top:
            return compile_direct_table(name, top)
        family = self.family(top.choice("family", self.family_names()))
        return self._compiled_layout(name, top, family, own_folder=None)

    def shipped_names(self) -> list[str]:
        return [folder.name for folder in self._lineage.folders if is_shipped(folder)]

    def is_users(self, name: str) -> bool:
        """Whether the name is that of a user's family, which may hide a shipped one."""
        folder = self._lineage.folder_of(name)
        return folder is not None and not is_shipped(folder)


_INCLUDED: ContextVar[tuple[Path, ...]] = ContextVar("included", default=())


@contextmanager
def including(folders: Sequence[Path]) -> Iterator[Catalog]:
    """Within this, these families are known as if they came first in WEIGHTPORT_PATH."""
    token = _INCLUDED.set(tuple(folders))
    try:
        yield current()
    finally:
        _INCLUDED.reset(token)


def current() -> Catalog:
    folders = [*_INCLUDED.get(), *resources.users_family_folders()]
    files = [path for folder in folders for path in folder.glob("*.y*ml") if path.is_file()]
    versions = tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in files)
    return _catalog(tuple(folders), versions)


@lru_cache(maxsize=2)
def _catalog(folders: tuple[Path, ...], versions: object) -> Catalog:
    return Catalog(folders)


def family_names() -> list[str]:
    return current().family_names()


def family(name: str) -> Family:
    return current().family(name)


def layouts(family_name: str) -> dict[str, Layout]:
    catalog = current()
    return catalog.layouts(catalog.family(family_name))


def layout(family_name: str, name: str) -> Layout:
    found = layouts(family_name)
    if name not in found:
        raise ConversionError(f"{family_name} has no layout {name!r}. {suggestion(name, found)}")
    return found[name]


def canonical_layout(family_name: str) -> Layout:
    return layout(family_name, family(family_name).canonical_layout)


def default_layout(family_name: str, framework: str) -> Layout:
    for found in layouts(family_name).values():
        if found.framework == framework:
            return found
    raise ConversionError(f"{family_name} has no layout for {framework}. See `convert list`.")


def load_table(path: Path) -> Layout | DirectTable:
    return current().table(str(path), document.load(path))


def parse_table(text: str, name: str) -> Layout | DirectTable:
    return current().table(name, document.parse(text, name))
