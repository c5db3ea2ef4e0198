"""A family's folder with all that it inherits, as one family.yaml and one table for each layout."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from . import document, extending, resources
from .document import Section, suggestion
from .extending import ExtensionChain
from .layer_merging import merged_entries, without_layers
from .overlay import after_dropping, overlaid
from .upgrades import in_current_form

# What says who a family is, which no child takes over.
NOT_INHERITED = ("model", "layouts")
# The key that lists the layouts which a family keeps from its children.
WITHHELD = "not_inherited"
# A child that states one of these computes something else than its parent's compact model does.
CHANGES_THE_COMPUTATION = ("settings", "derived", "parts", "heads", "inputs")


class Lineage:
    """Resolves names among family folders, of which an earlier one hides a later namesake."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = list(dict.fromkeys(folders))
        self._named: dict[str, list[Path]] = {}
        for folder in self.folders:
            self._named.setdefault(folder.name, []).append(folder)
        self._files: dict[Path, Section] = {}

    def names(self) -> list[str]:
        return sorted(self._named)

    def folder_of(self, name: str, asked_by: Path | None = None) -> Path | None:
        """A shipped family sees only shipped ones. One that names itself means the one it hides."""
        folders = self._named.get(name, [])
        if asked_by is not None and is_shipped(asked_by):
            folders = [folder for folder in folders if is_shipped(folder)]
        return folders[0] if folders else None

    def _load(self, path: Path) -> Section:
        if path not in self._files:
            self._files[path] = document.load(path)
        return self._files[path]

    def own_file(self, folder: Path) -> Section:
        top = in_current_form(self._load(folder / resources.FAMILY_FILE))
        if top.take("family", str) != folder.name:
            raise top.error(
                f"the family {top['family']!r} lies in a folder named {folder.name!r}. "
                "Name both after the config's model_type.",
                "family",
            )
        return top

    def _parent(self, folder: Path) -> Path | None:
        top = self.own_file(folder)
        name = top.take("extends", str, "")
        if not name:
            return None
        parent = self._hidden_by(folder) if name == folder.name else self.folder_of(name, folder)
        if parent is None:
            others = [other for other in self.names() if other != folder.name]
            raise top.error(
                f"there is no family {name!r} to extend. {suggestion(name, others)}", "extends"
            )
        return parent

    def _hidden_by(self, folder: Path) -> Path | None:
        later = self.folders[self.folders.index(folder) + 1 :]
        return next((other for other in later if other.name == folder.name), None)

    def ancestors(self, folder: Path) -> list[Path]:
        """The parent first."""
        line = [folder]
        while (parent := self._parent(line[-1])) is not None:
            if parent in line:
                circle = " extends ".join(member.name for member in (*line, parent))
                raise self.own_file(folder).error(f"{circle}, which is a circle.", "extends")
            line.append(parent)
        return line[1:]

    def family(self, folder: Path) -> Section:
        merged = Section()
        for member in reversed([folder, *self.ancestors(folder)]):
            merged = _child_over(self.own_file(member), merged)
        return merged

    def _listed_layouts(self, folder: Path) -> Section:
        """`layouts` in family.yaml: a list of names, or each name with its table."""
        top = self.own_file(folder)
        if isinstance(top.get("layouts"), Section):
            return top.section("layouts")
        listed = Section(top.place_of("layouts"))
        listed.update(dict.fromkeys(top.several("layouts", str)))
        return listed

    def layout_names(self, folder: Path) -> list[str]:
        top = self.own_file(folder)
        drop = top.section("drop")
        inherited = Section().changed(layouts=self._offered_to(folder))
        if "layouts" in drop:
            inherited = after_dropping(inherited, drop.without(*drop.keys() - {"layouts"}))
        own = [*self._listed_layouts(folder), *resources.layout_files(folder)]
        names = sorted({*inherited["layouts"], *own})
        for name in top.several(WITHHELD, str):
            if name not in names:
                raise top.error(f"there is no layout {name!r}. {suggestion(name, names)}", WITHHELD)
        return names

    def _offered_to(self, folder: Path) -> list[str]:
        """The parent's layouts that a family inherits unless it drops them."""
        ancestors = self.ancestors(folder)
        if not ancestors:
            return []
        parent = ancestors[0]
        if parent.name == folder.name:  # it hides its parent, and is the same model
            return self.layout_names(parent)
        namesakes = [member for member in ancestors if member.name == parent.name]
        withheld = {
            name for member in namesakes for name in self.own_file(member).several(WITHHELD, str)
        }
        return [name for name in self.layout_names(parent) if name not in withheld]

    def layout(self, folder: Path, name: str, chain: ExtensionChain) -> Section:
        own = self._own_layout(folder, name)
        if own.take("family", str, folder.name) != folder.name:
            raise own.error(f"this table lies in the folder of {folder.name}.", "family")
        if "extends" in own or "framework" in own:
            table = self.extended(own, chain, asked_by=folder)
        else:
            table = extending.over_base(own, self._usual_base(folder, name, own, chain))
        return table.changed(family=folder.name)

    def _own_layout(self, folder: Path, name: str) -> Section:
        listed = self._listed_layouts(folder)
        path = resources.layout_files(folder).get(name)
        if path is None:
            return listed.section(name)
        if listed.get(name) is not None:
            raise listed.error(f"{path.name} states the layout {name} too. Keep one.", name)
        return self._load(path)

    def _usual_base(self, folder: Path, name: str, own: Section, chain: ExtensionChain) -> Section:
        """The parent's layout of that name, or else the library's base table."""
        parent = self._parent(folder)
        is_dropped = name in self.own_file(folder).section("drop").several("layouts", str)
        if parent is not None and name in self._offered_to(folder) and not is_dropped:
            return self.layout(parent, name, chain)
        if name in extending.library_names():
            return extending.library(name)
        raise own.error(
            f"{name!r} is no inherited layout and no library, so its table needs 'extends' or "
            f"'framework'. {suggestion(name, extending.library_names())}"
        )

    def extended(
        self, top: Section, chain: ExtensionChain, asked_by: Path | None = None
    ) -> Section:
        def find_layout(family: str, name: str, chain: ExtensionChain) -> Section | None:
            folder = self.folder_of(family, asked_by)
            if folder is None or name not in self.layout_names(folder):
                return None
            return self.layout(folder, name, chain)

        return extending.extended(top, find_layout, chain)


def is_shipped(folder: Path) -> bool:
    return folder.parent == resources.MAPPINGS


def _child_over(child: Section, parent: Section) -> Section:
    if "model" in parent and "model" not in child and child["family"] == parent["family"]:
        child = child.changed(model=parent["model"])  # it hides its parent, and is the same model
    drop = child.section("drop")
    inherited = after_dropping(parent.without(*NOT_INHERITED), drop.without("layers", "layouts"))
    inherited = _without_mentions(
        inherited, drop.several("settings", str), drop.several("parts", str)
    )
    if "layers" in drop:
        inherited = inherited.changed(parts=without_layers(inherited.section("parts"), drop))
    if any(key in child for key in CHANGES_THE_COMPUTATION) or drop.keys() - {"layouts"}:
        inherited = inherited.without("forward")
    merged = overlaid(child.without("extends", "drop", WITHHELD), inherited)
    return merged.changed(
        settings=_replaced_by_name(child.section("settings"), inherited.section("settings")),
        heads=_replaced_by_name(child.section("heads"), inherited.section("heads")),
        inputs=_replaced_by_name(child.section("inputs"), inherited.section("inputs")),
        parts=_merged_parts(
            child.section("parts"), inherited.section("parts"), parent.section("parts")
        ),
        blocks=merged_entries(
            child.several("blocks", Section), inherited.several("blocks", Section)
        ),
        refuse=_merged_refusals(child, inherited),
    )


def _without_mentions(top: Section, settings: list[str], parts: list[str]) -> Section:
    """A dropped setting or part also leaves the lists that only name it."""
    lists = {
        "required": settings,
        "nullable": settings,
        "may_be_zero": settings,
        "from_shapes": settings,
        "inner_parts": parts,
        "zero_parts": parts,
    }
    kept = {
        key: [name for name in top.several(key, str) if name not in dropped]
        for key, dropped in lists.items()
    }
    refusals = [
        entry for entry in top.several("refuse", Section) if entry.get("setting") not in settings
    ]
    return top.changed(**kept, refuse=refusals)


def _replaced_by_name(own: Section, inherited: Section) -> Section:
    merged = inherited.changed(**own)
    merged.place = own.place
    merged.places |= own.places
    return merged


def _merged_parts(own: Section, inherited: Section, parents_order: Iterable[str]) -> Section:
    # A part that is dropped and stated anew keeps its place, as files follow this order.
    places = {
        part: inherited.get(part) for part in parents_order if part in own or part in inherited
    }
    merged = _replaced_by_name(own, inherited.without(*inherited).changed(**places))
    for part in own:
        merged[part] = merged_entries(own.several(part, Section), inherited.several(part, Section))
    return merged


def _merged_refusals(child: Section, inherited: Section) -> list[Section]:
    own = child.several("refuse", Section)
    restated = [entry.get("setting") for entry in own]
    others = inherited.several("refuse", Section)
    return [entry for entry in others if entry.get("setting") not in restated] + own
