"""A family: its settings, its heads, and the canonical layers that a config gives it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from .. import limits
from ..errors import ConversionError, past_limit
from ..frameworks.known import COMPACT_MODELS
from . import layer_tree, probes
from .document import Section, plain, suggestion
from .expressions import Definition, Expression, Scope
from .family_settings import Settings, compile_settings
from .layer_tree import Entry, Layer, Outline
from .names import KnownNames
from .probes import Block, BlockEntry, InputEntry, ModelInput
from .templates import Template

BACKBONE = "backbone"
BASE = "base"
HUB_LAYOUT = "hf"
DEFAULTS = ("zeros", "sinusoids")
KEYS = (
    *("version", "family", "model", "canonical", "layouts", "forward"),
    *("settings", "required", "nullable", "may_be_zero", "from_shapes"),
    *("derived", "checks", "refuse", "search"),
    *("parts", "inner_parts", "zero_parts", "heads", "ties", "defaults", "inputs", "blocks"),
)


class Head(NamedTuple):
    name: str
    parts: tuple[str, ...]
    optional: tuple[str, ...]  # kept where the source has them
    ignores: tuple[str, ...]  # found in files, though this head does not use them
    outputs: tuple[str, ...]  # for each leading result, the layers that give it


class RefusedSetting(NamedTuple):
    """A setting that some library cannot express while a condition holds."""

    setting: str
    when: Expression
    others: tuple[str, ...]  # the further settings that the condition depends on

    def what(self, scope: Scope) -> str:
        stated = [name for name in self.others if scope[name] is not None]
        others = [f"{name} = {scope[name]!r:.100}" for name in stated]
        aside = f" (with {', '.join(others)})" if others else ""
        return f"{self.setting} = {scope.get(self.setting)!r}{aside}"


class Tie(NamedTuple):
    """A second name under which a library may store the tensor of a layer."""

    name: str
    layer: str
    part: str  # empty for the layer's own
    when: Expression


class Search(NamedTuple):
    """How to find, with no config, the settings that say which layers there are."""

    choose: Mapping[str, Sequence[Any]]
    measure: tuple[Definition, ...]
    grow: tuple[str, ...]
    says: Template


@dataclass(frozen=True, kw_only=True, eq=False)
class Family:
    name: str
    folder: Path
    ancestors: tuple[Path, ...]
    model: str  # what its classes' names start with
    states_model: bool  # or else that is made from its name
    canonical_layout: str
    forward: str  # the compact model that computes it, if there is one
    settings: Settings
    refusals: tuple[RefusedSetting, ...]
    search: Search | None
    parts: Mapping[str, tuple[Entry, ...]]
    # The parts that a library keeps inside its backbone, under that one's prefix.
    inner_parts: tuple[str, ...]
    zero_parts: tuple[str, ...]  # a model that lacks one computes as if it held zeros
    heads: Mapping[str, Head]
    ties: tuple[Tie, ...]
    defaults: Mapping[str, str]  # what a canonical tensor holds where a file leaves it out
    input_entries: tuple[InputEntry, ...]
    block_entries: tuple[BlockEntry, ...]
    slips: tuple[str, ...]

    @property
    def lineage(self) -> list[str]:
        """Its own name, and then those of its ancestors."""
        return [self.name, *(folder.name for folder in self.ancestors)]

    def head(self, name: str) -> Head:
        if name not in self.heads:
            raise ConversionError(
                f"{self.name} has no head {name!r}. {suggestion(name, self.heads)}"
            )
        return self.heads[name]

    def layers(self, settings: Scope, origin: object) -> list[Layer]:
        layers: list[Layer] = []
        for part, entries in self.parts.items():
            layers += islice(layer_tree.expand(entries, part, settings), limits.LAYERS + 1)
        if len(layers) > limits.LAYERS:
            raise past_limit(origin, "the number of layers", limits.LAYERS)
        return layers

    def outline(self) -> Iterator[Outline]:
        for part, entries in self.parts.items():
            yield from layer_tree.outline(entries, part)

    def inputs(self, scope: Scope) -> list[ModelInput]:
        return [entry.under(scope) for entry in self.input_entries if entry.when.value(scope)]

    def blocks(self, scope: Scope) -> list[Block]:
        return [block for entry in self.block_entries for block in entry.expand(scope)]


def compile_family(top: Section, *, folder: Path, ancestors: Sequence[Path]) -> Family:
    """From a family.yaml that already holds what it inherits."""
    top.allow(*KEYS, "extends", "drop")
    known = KnownNames.of(inherited=ancestors)
    settings = compile_settings(top, known)
    known = known.including(settings.names)
    parts = top.section("parts")
    if BACKBONE not in parts:
        raise top.error(
            f"'parts' needs one named {BACKBONE}, or the family one that it extends.", "parts"
        )
    for key in ("inner_parts", "zero_parts"):
        for part in top.several(key, str):
            known.require(top.place_of(key), "part", part, parts)
    heads = _heads(top.section("heads"), parts)
    with_head = known.with_choice("head", heads)
    in_layout = with_head.including(["framework", "dtype"])
    return Family(
        name=folder.name,
        folder=folder,
        ancestors=tuple(ancestors),
        model=class_word(top, default=_camel_case(folder.name)),
        states_model="model" in top,
        canonical_layout=top.take("canonical", str, HUB_LAYOUT),
        forward=top.choice("forward", COMPACT_MODELS, ""),
        settings=settings,
        refusals=compile_refusals(top, in_layout, settings),
        search=_search(top.section("search"), known, settings),
        parts={
            part: layer_tree.compile_entries(parts.several(part, Section), known) for part in parts
        },
        inner_parts=(BACKBONE, *top.several("inner_parts", str)),
        zero_parts=tuple(top.several("zero_parts", str)),
        heads=heads,
        ties=_ties(top.section("ties"), with_head, parts),
        defaults=_defaults(top.section("defaults")),
        input_entries=probes.compile_inputs(top.section("inputs"), with_head),
        block_entries=tuple(
            probes.compile_block(entry, with_head) for entry in top.several("blocks", Section)
        ),
        slips=tuple(dict.fromkeys(known.slips)),  # last, when all of the above have added theirs
    )


def _camel_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", name))


def class_word(top: Section, default: str, may_join: str = "") -> str:
    word = top.take("model", str, default)
    if not word.replace(may_join, "").isalnum():
        raise top.error(f"'model' starts the names of classes, and cannot be {word!r}.", "model")
    return word


def compile_refusals(
    top: Section, known: KnownNames, settings: Settings
) -> tuple[RefusedSetting, ...]:
    refusals = []
    for entry in top.several("refuse", Section):
        setting = entry.allow("setting", "when").take("setting", str)
        known.require(entry.place, "setting", setting, known.names)
        # With no condition, the setting must be off.
        when = known.expression(entry, "when", default=setting)
        others = tuple(name for name in settings.behind(when) if name != setting)
        refusals.append(RefusedSetting(setting, when, others))
    return tuple(refusals)


def _heads(heads: Section, parts: Section) -> dict[str, Head]:
    compiled = {BASE: Head(BASE, parts=(BACKBONE,), optional=(), ignores=(), outputs=())}
    for name in heads:
        entry = heads.section(name).allow("parts", "optional", "ignores", "outputs")
        for key in ("parts", "optional", "ignores"):
            for part in entry.several(key, str):
                if part not in parts:
                    raise entry.error(f"there is no part {part!r}. {suggestion(part, parts)}", key)
        compiled[name] = Head(
            name=name,
            parts=(BACKBONE, *entry.several("parts", str)),
            optional=tuple(entry.several("optional", str)),
            ignores=tuple(entry.several("ignores", str)),
            outputs=tuple(entry.several("outputs", str)),
        )
    return compiled


def _ties(ties: Section, known: KnownNames, parts: Section) -> tuple[Tie, ...]:
    compiled = []
    for name in ties:
        entry = ties.section(name).allow("to", "part", "when")
        if "part" in entry:
            known.require(entry.place, "part", entry.take("part", str), parts)
        compiled.append(
            Tie(name, entry.take("to", str), entry.take("part", str, ""), known.condition(entry))
        )
    return tuple(compiled)


def _defaults(defaults: Section) -> dict[str, str]:
    return {name: defaults.choice(name, DEFAULTS) for name in defaults}


def _search(entry: Section, known: KnownNames, settings: Settings) -> Search | None:
    if not entry.allow("choose", "measure", "grow", "says"):
        return None
    choose = entry.section("choose").allow(*settings.defaults)
    measure = entry.section("measure").allow(*settings.defaults)
    lists = [name for name, default in settings.defaults.items() if isinstance(default, list)]
    for name in entry.several("grow", str):
        if name not in lists:
            raise entry.error(f"{name!r} is not a setting that holds a list of counts.", "grow")
    return Search(
        choose={name: plain(choose.take(name, list)) for name in choose},
        measure=known.including(["shapes", "layout"]).definitions(measure),
        grow=tuple(entry.several("grow", str)),
        says=known.text(entry, "says"),
    )
