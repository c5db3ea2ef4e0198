"""A source: its checkpoint, its config, and the weights that the user picked from it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..formats.containment import inside
from ..frameworks import known
from ..planning import identify, model_config, to_canonical, wrappers
from ..planning.model_config import Described, Native
from ..planning.plan import Plan, Traced
from ..planning.to_canonical import Model, Reading
from ..tables import catalog
from ..tables.layout import Table
from ..text import listing
from .opening import COMPANIONS, Key, PathLike, open_path

ConfigLike = PathLike | Mapping[str, Any]
WHOLE_FILE = "."


def target_named(name: str) -> str:
    """The short name of a framework, or `hf`."""
    if (short := known.short_name(name)) is None:
        raise ConversionError(
            f"{name!r} is not a framework. Choose from: {', '.join(known.TARGETS)}."
        )
    return short


def framework_of(name: str) -> str:
    """`hf` is a way of saving PyTorch's layout, not a framework."""
    short = target_named(name)
    return known.HUB_FRAMEWORK if short == known.HUB_TARGET else short


def native_config(config: ConfigLike) -> Native:
    if isinstance(config, Mapping):
        return Native(dict(config), "the config")
    return model_config.load(model_config.locate(os.fspath(config)))


@dataclass(frozen=True)
class Selection:
    root: str | None = None
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    rename: Sequence[tuple[str, str]] = ()


class Source:
    def __init__(
        self,
        checkpoint: Checkpoint,
        selection: Selection | None = None,
        framework: str | None = None,
        name: str = "",
    ) -> None:
        self.checkpoint, self.path = checkpoint, checkpoint.path
        self.name = name or str(
            self.path
        )  # as the user gave it: a Hub id, and not its place in the cache
        self.framework = checkpoint.framework
        if framework and self.framework not in (None, framework_of(framework)):
            raise ConversionError(
                f"{self.path}: this is a {checkpoint.container} file, not one of {framework}'s. "
                f"Name the source framework as {self.framework}, or leave it out."
            )
        self.framework = framework_of(framework) if framework else self.framework
        self.left_out = dict.fromkeys(
            (name for name in checkpoint.tensors if name in checkpoint.state), "training state"
        )
        self.weights = self._select(selection or Selection())

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent

    def _select(self, selection: Selection) -> dict[str, Traced]:
        stored = self.checkpoint.weights
        if not stored:
            raise ConversionError(
                f"{self.path}: the file holds only training state. Name the file with the weights."
            )
        root = self._root(selection.root)
        include, exclude = (
            [*map(_pattern, patterns)] for patterns in (selection.include, selection.exclude)
        )
        for pattern in include + exclude:
            if not any(map(pattern.search, self.checkpoint.tensors)):
                raise ConversionError(
                    f"{self.path}: no name matches {pattern.pattern!r}. `convert inspect` lists them."
                )
        names = {}
        for name in stored:
            if not name.startswith(root):
                self.left_out[name] = f"outside {root[:-1]}"
            elif include and not any(pattern.search(name) for pattern in include):
                self.left_out[name] = "not matched by --include"
            elif any(pattern.search(name) for pattern in exclude):
                self.left_out[name] = "matched by --exclude"
            else:
                names[name] = name.removeprefix(root)
        if not names:
            raise ConversionError(
                f"{self.path}: --root, --include and --exclude leave no tensor. Widen them."
            )
        return self._under(_renamed(self.path, names, selection.rename))

    def _root(self, asked: str | None) -> str:
        roots = self.checkpoint.roots
        if asked is None:
            if len(roots) > 1:
                raise wrappers.several_models(self.path, roots)
            return roots[0] if roots else ""
        if asked in ("", WHOLE_FILE):
            return ""
        for root in (f"{asked.rstrip('./')}{separator}" for separator in "./"):
            if any(name.startswith(root) for name in self.checkpoint.weights):
                return root
        tops = roots or dict.fromkeys(
            re.split(r"(?<=[./])", name)[0] for name in self.checkpoint.weights
        )
        raise ConversionError(
            f"{self.path}: no weights lie under --root {asked!r}. Names start with:{listing(tops)}"
        )

    def _under(self, names: Mapping[str, str]) -> dict[str, Traced]:
        weights: dict[str, Traced] = {}
        for stored, name in names.items():
            if name in weights:
                raise ConversionError(
                    f"{self.path}: {weights[name].label!r} and {stored!r} would both be named {name!r}. "
                    "Change --rename, or drop one with --exclude."
                )
            weights[name] = Traced(self.checkpoint.tensors[stored], (stored,))
        return weights

    def unwrapped(self) -> dict[str, Traced]:
        """The weights as a table sees them."""
        return self._under(
            {traced.label: wrappers.without_noise(name) for name, traced in self.weights.items()}
        )

    def account_for_rest(self, plan: Plan) -> None:
        appended = [name for name in plan.unused if name in self.checkpoint.appended]
        plan.unused = [name for name in plan.unused if name not in appended]
        plan.left_out |= self.left_out | dict.fromkeys(
            appended, "a number that the training script appended"
        )
        plan.left_out |= {
            name: f"no tensor, but {what}" for name, what in self.checkpoint.others.items()
        }

    def may_be(self, table: Table) -> bool:
        return self.framework in (None, table.framework)

    def describe(
        self, model_type: str | None = None, config: ConfigLike | None = None
    ) -> Described:
        native = None
        if (config := config if config is not None else self.checkpoint.config) is not None:
            native = native_config(config)
        elif self.checkpoint.files and (found := model_config.find_in(self.folder)) is not None:
            native = model_config.load(inside(self.folder, found.name, self.path))
        return identify.describe(self.path, self.unwrapped(), native, model_type, self.may_be)

    def model(
        self,
        described: Described,
        layout: Table | None = None,
        head: str | None = None,
        partial: bool = False,
    ) -> Model:
        tables = (
            [layout]
            if layout
            else [*filter(self.may_be, catalog.layouts(described.family.name).values())]
        )
        tables.sort(
            key=lambda table: table.framework != self.checkpoint.made_for
        )  # of equals, the first is chosen
        appended = frozenset(self.checkpoint.appended)
        model = to_canonical.read(
            Reading(self.path, self.unwrapped(), head, partial, appended), described, tables
        )
        self.account_for_rest(model.plan)
        return model

    def companions(self, described: Described | None) -> dict[str, Path]:
        if not self.checkpoint.files:  # a live model
            return {}
        aside = (
            described
            and described.dialect_of
            and described.dialect_of.folder.take("companions", str, "")
        )
        names = {name: f"{aside}/{name}" if aside else name for name in COMPANIONS}
        return {
            name: inside(self.folder, at, self.path)
            for name, at in names.items()
            if (self.folder / at).is_file()
        }


def source_under(path: PathLike, root: str | None, key: Key, revision: str | None = None) -> Source:
    """One of two checkpoints that are compared: `root` applies to whichever has it."""
    checkpoint = open_path(path, key, revision)
    has_root = root and (
        root == WHOLE_FILE
        or any(name.startswith((f"{root}.", f"{root}/")) for name in checkpoint.tensors)
    )
    return Source(checkpoint, Selection(root if has_root else None), name=os.fspath(path))


def described_together(
    sources: Sequence[Source], model_type: str | None, config: ConfigLike | None
) -> list[Described]:
    """Each source under its own config. One that has none takes the other's."""
    own = [
        source.describe(model_type, config)
        if config or model_config.find_in(source.folder)
        else None
        for source in sources
    ]
    shared = next(filter(None, own), None)
    return [
        described or shared or source.describe(model_type)
        for source, described in zip(sources, own)
    ]


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise ConversionError(
            f"{text!r} is not a regular expression: {error}. Write .* for any text."
        ) from None


def _renamed(
    where: object, names: Mapping[str, str], renames: Sequence[tuple[str, str]]
) -> Mapping[str, str]:
    """All renames at once, so that two names can be exchanged. Where two overlap, the longer wins."""
    if not renames:
        return names
    replacements = dict(renames)
    if len(replacements) < len(renames) or "" in replacements:
        raise ConversionError("--rename needs a different, non-empty OLD each time.")
    choices = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    pattern, found = re.compile(f"(?<![^./])({choices})([./]|$)"), set()

    def replace(match: re.Match[str]) -> str:
        found.add(match[1])
        return replacements[match[1]] + match[2] if replacements[match[1]] else ""

    result = {stored: pattern.sub(replace, name) for stored, name in names.items()}
    if idle := replacements.keys() - found:
        raise ConversionError(
            f"{where}: no name has the whole segment {min(idle)!r}. `convert inspect` lists the names."
        )
    return result
