"""A layout: one library's names, axes, classes and files for a family."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, cast

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS, WRITTEN_FORMATS
from . import conventions
from .classes import LibraryHead, class_words, compile_heads, filled_in
from .conventions import BARE, CANONICAL
from .dialect import Dialect, compile_dialect
from .document import Section
from .expressions import Expression, Scope
from .family import BASE, Family, RefusedSetting, class_word, compile_refusals
from .folder_spec import FolderSpec, compile_folder
from .graphs import Graphs, compile_graphs
from .names import KnownNames
from .rules import COPIES, Copy, Guard, MoveRule, Reach, Rule, RuleCompiler, Table
from .templates import JsonTemplate, Template

KEYS = (
    *("version", "extends", "drop", "family", "library", "framework", "conventions", "format"),
    *("default", "mirrors", "model", "class_prefix", "heads", "prefix", "other_prefixes", "always"),
    *("layers", "rules", "ties", "untied", "ordered", "scope", "loses_leads", "instead"),
    *("refuse", "expresses_all", "differences", "config", "folder"),
    *("builder", "arguments", "inputs", "blocks", "graphs"),
)
BUILDERS = ("library", "compact", "none")
# How a library's input is made from one of the family's: as it is, with its channels last, or only
# from its shape.
INPUT_FORMS = ("same", "channels_last", "ones", "zeros", "positions")


class Difference(NamedTuple):
    """Something that the library computes otherwise than the config asks."""

    when: Expression
    says: Template
    remedy: Template
    correction: str
    layer: Template  # the path of the module that the correction is made on; empty for the model
    settings: tuple[str, ...]  # those that the condition depends on
    only_in_output: bool  # it is about loading a model, and says nothing of a source
    only_in_source: bool  # the config that is written for the library avoids it

    def what(self, scope: Scope) -> str:
        """With the settings' names, by which to find them in the config."""
        says = self.says.render(scope)
        unnamed = [name for name in self.settings if name not in says]
        return f"{says.removesuffix('.')} (see {', '.join(unnamed)})." if unnamed else says

    def warning(self, scope: Scope) -> str:
        return f"{self.what(scope)} {self.remedy.render(scope)}"


class LibraryInput(NamedTuple):
    name: str
    source: str  # the family's input
    form: str


class BlockModule(NamedTuple):
    """The library's module that holds a block's layers, or that ends the block."""

    block: Template
    module: Template


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout(Table):
    family: Family
    library: str
    place: str
    inherited: frozenset[Path]  # the folders of the tables that it takes rules from
    is_default: bool
    is_plain: bool  # it is for the framework itself, which has no class for the family
    instead: str  # the layout that takes its place as the default, for a model that it refuses
    # What its expressions see besides the settings and the head.
    constants: Scope
    heads: Mapping[str, LibraryHead]
    # The backbone's prefix in a model with a head, and all those that a source may have.
    prefix: str
    prefixes: tuple[str, ...]
    always: tuple[str, ...]  # parts that the library's classes have whatever their head
    # For loaders that go by position: write in the order of the rules, block by block.
    is_ordered: bool
    model_segment: str
    loses_leads: bool  # the names in a list of layers may start at their number
    rules_vary_by_head: bool
    used_by_kinds: frozenset[str]  # the names that the steps of its kinds of layer depend on
    refusals: tuple[RefusedSetting, ...]
    differences: tuple[Difference, ...]
    dialect: Dialect
    folder: FolderSpec
    builder: str
    # Whether its classes can be built from a config, though MODEL_CLASSES may prefer our own model.
    has_buildable_classes: bool
    arguments: JsonTemplate
    inputs: tuple[LibraryInput, ...]
    block_modules: tuple[BlockModule, ...]
    graphs: Graphs

    def stand_in(self, head: str) -> str:
        """The head that is written for `head`: itself, unless the library has no class for it."""
        return self.heads[head].stand_in if head in self.heads else head

    def has(self, head: str) -> bool:
        return head in self.heads and self.stand_in(head) == head

    def class_of(self, head: str) -> str:
        return self.heads[head].class_path if head in self.heads else ""

    def class_name(self, head: str) -> str:
        return self.class_of(head).rpartition(".")[2]

    def recorded_name(self, head: str) -> str:
        """What `architectures` says. The base's class gets the name of a head that it serves."""
        name = self.class_name(head)
        if name and head != BASE and name == self.class_name(BASE):
            return f"{name}For{head.title().replace('-', '')}"
        return name

    def can_build(self, head: str = BASE) -> bool:
        if self.builder == "library":
            return bool(self.class_of(self.stand_in(head)))
        return self.builder == "compact"

    def takes(self, input_name: str) -> bool:
        """Whether its classes have this input of the family's."""
        return not self.inputs or any(item.source == input_name for item in self.inputs)

    def normalised(self, name: str) -> str:
        return with_model_segment(name, self.model_segment)

    def refuse_inexpressible(self, scope: Scope, origin: object) -> None:
        for refusal in self.refusals:
            if refusal.when.value(scope):
                raise ConversionError(
                    f"{origin}: {self.library} cannot express {refusal.what(scope)}, so its "
                    "model would compute something else. Choose another target."
                )

    def differences_under(self, scope: Scope) -> list[Difference]:
        """Those of a model that is written for the library, or built in it."""
        holding = [item for item in self.differences if item.when.value(scope)]
        return [item for item in holding if not item.only_in_source]


def with_model_segment(name: str, segment: str) -> str:
    """Keras 2 puts the model's own name, which varies, second in each path."""
    if not segment or name.count("/") < 2:
        return name
    layer, _, rest = name.split("/", 2)
    return f"{layer}/{segment}/{rest}"


def compile_layout(
    name: str,
    top: Section,
    family: Family,
    *,
    inherited: Collection[Path],
    ancestors_models: Collection[str],
) -> Layout:
    """From a table that already holds what it extends."""
    top = top.without("habits").allow(*KEYS)
    framework = top.choice("framework", FRAMEWORKS)
    model = class_word(top, default=family.model, may_join="_")
    words = class_words(model)
    known = KnownNames.of(family.settings.names, inherited).with_choice("head", family.heads)
    heads = compile_heads(top, family, words, known)
    constants = _constants(family, heads, words)
    known = known.including([*constants, *top.section("config").section("switches")])

    stored = conventions.named_in(top, "conventions", framework)
    stored = conventions.with_kinds(stored, top.section("layers"), known)
    kinds = list(dict.fromkeys(layer.kind for layer in family.outline()))
    compiler = RuleCompiler(conventions.conventions(CANONICAL), stored, family_kinds=kinds)
    rules = compiler.compile(top.several("rules", Section), known)
    if not rules:
        raise top.error(f"the layout {name} has no rules, and inherits none. Add 'rules'.")
    rules += _tie_rules(top, family, known, group=rules[-1].reach.outer_group + 1)
    _check_parts(top, rules, family, known)
    used_by_kinds = _names_in_kinds(stored) | _names_in_kinds(conventions.conventions(CANONICAL))
    used_by_ties = {name for tie in family.ties for name in tie.when.names}
    varies_by_head = "head" in known.used | used_by_ties | used_by_kinds

    writing = known.with_choice("framework", FRAMEWORKS).including(["dtype"])
    in_files = writing.including(["module", "class_name"])
    own_refusals = compile_refusals(top, writing, family.settings)
    dialect = compile_dialect(top.section("config"), in_files, family.settings, constants)
    builder = top.choice("builder", BUILDERS, "library")
    library = top.take("library", str, name)
    return Layout(
        name=name,
        framework=framework,
        format=top.choice("format", WRITTEN_FORMATS, ""),
        conventions=stored,
        from_framework=CANONICAL,
        from_conventions=conventions.conventions(CANONICAL),
        rules=rules,
        family=family,
        library=library,
        place=top.place,
        inherited=frozenset(inherited),
        is_default=top.flag("default"),
        is_plain=library == FRAMEWORKS[framework].package and builder != "library",
        instead=top.take("instead", str, ""),
        constants=constants,
        heads=heads,
        prefix=filled_in(top.take("prefix", str, ""), words, top.place_of("prefix")),
        prefixes=_prefixes(top, [model, *ancestors_models]),
        always=tuple(top.several("always", str)),
        is_ordered=top.flag("ordered"),
        model_segment=top.take("scope", str, ""),
        loses_leads=top.flag("loses_leads"),
        rules_vary_by_head=varies_by_head,
        used_by_kinds=used_by_kinds,
        refusals=own_refusals if top.flag("expresses_all") else own_refusals + family.refusals,
        differences=tuple(
            _difference(entry, writing, family) for entry in top.several("differences", Section)
        ),
        dialect=dialect,
        folder=compile_folder(top.section("folder"), in_files),
        builder="none" if builder == "compact" and not family.forward else builder,
        has_buildable_classes=builder != "none",
        arguments=writing.json(top.section("arguments"), top.place) if "arguments" in top else None,
        inputs=_inputs(top.section("inputs"), family, known),
        block_modules=_block_modules(top.section("blocks"), known),
        graphs=compile_graphs(top.section("graphs"), family, known),
        slips=tuple(dict.fromkeys(known.slips)),  # last, when all of the above have added theirs
    )


def _constants(family: Family, heads: Mapping[str, LibraryHead], words: Scope) -> dict[str, str]:
    module, _, name = (heads[BASE].class_path if BASE in heads else "").rpartition(".")
    return {**words, "family": family.name, "base_module": module, "base_class": name}


def _prefixes(top: Section, models: Collection[str]) -> tuple[str, ...]:
    """A child's checkpoint may have been saved by a subclass of its parent's class."""
    patterns = [top.take("prefix", str, ""), *top.several("other_prefixes", str)]
    found = [
        filled_in(pattern, class_words(model), top.place_of("other_prefixes"))
        for model in models
        for pattern in patterns
        if pattern
    ]
    return tuple(dict.fromkeys(found))


def _tie_rules(top: Section, family: Family, known: KnownNames, group: int) -> tuple[Rule, ...]:
    """The family's ties, stored in this library's way."""
    untied = top.several("untied", str)
    for name in untied:
        known.require(top.place_of("untied"), "tie", name, [tie.name for tie in family.ties])
    if top.get("ties") in (None, False):
        return ()
    copy = cast(Copy, top.choice("ties", COPIES))
    rules = []
    for tie in family.ties:
        reach = Reach(
            sources=(Template(tie.layer, tie.when.place),),
            targets=(Template(tie.name, tie.when.place),),
            place=tie.when.place,
            stored_kind=BARE,
            part=tie.part,
            guards=(Guard((), tie.when),),
            outer_group=group,
        )
        if tie.name not in untied:
            rules.append(MoveRule(reach, copy=copy))
    return tuple(rules)


def _check_parts(top: Section, rules: Collection[Rule], family: Family, known: KnownNames) -> None:
    for part in top.several("always", str):
        known.require(top.place_of("always"), "part", part, family.parts)
    for rule in rules:
        if rule.reach.part:
            known.require(rule.reach.place, "part", rule.reach.part, family.parts)
        if rule.reach.without and rule.reach.sources:
            known.slip(
                rule.reach.place, "'without' has no effect: the family says what a layer has."
            )


def _names_in_kinds(stated: conventions.Conventions) -> frozenset[str]:
    parameters = [parameter for kind in stated.kinds.values() for parameter in kind.values()]
    names = {name for parameter in parameters for step in parameter.steps for name in step.names}
    return frozenset(name.partition(".")[0] for name in names)


def _difference(entry: Section, known: KnownNames, family: Family) -> Difference:
    entry.allow("when", "says", "remedy", "correction", "layer", "only_in_output", "only_in_source")
    correction = entry.take("correction", str, "")
    if correction:
        corrections = {name for framework in FRAMEWORKS.values() for name in framework.corrections}
        known.require(entry.place_of("correction"), "correction", correction, corrections)
    when = known.condition(entry)
    return Difference(
        when=when,
        says=known.text(entry, "says"),
        remedy=known.text(entry, "remedy"),
        correction=correction,
        layer=known.template(entry.take("layer", str, ""), entry.place),
        settings=family.settings.behind(when),
        only_in_output=entry.flag("only_in_output"),
        only_in_source=entry.flag("only_in_source"),
    )


def _inputs(entries: Section, family: Family, known: KnownNames) -> tuple[LibraryInput, ...]:
    """`token_ids: input_ids`, or `padding_mask: {ones: input_ids}`."""
    inputs = []
    for name in entries:
        if isinstance(entries[name], Section):
            made = entries.section(name).allow(*INPUT_FORMS)
            if len(made) != 1:
                raise made.error(f"write one of {', '.join(INPUT_FORMS)}.")
            (form,) = made
            source = made.take(form, str)
        else:
            form, source = "same", entries.take(name, str)
        known.require(
            entries.place_of(name), "input", source, [item.name for item in family.input_entries]
        )
        inputs.append(LibraryInput(name, source, form))
    return tuple(inputs)


def _block_modules(entries: Section, known: KnownNames) -> tuple[BlockModule, ...]:
    modules = []
    for pattern in entries:
        block = Template(pattern, entries.place_of(pattern))
        if block.matching_fault:
            known.slips.append(block.matching_fault)
        inner = known.including(["prefix", *(variable.name for variable in block.variables)])
        modules.append(BlockModule(block, inner.text(entries, pattern)))
    return tuple(modules)
