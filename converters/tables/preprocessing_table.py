"""How one library stores image and audio preprocessing, generation settings and labels."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from . import document, resources
from .document import Section, plain
from .expressions import Definition, Expression
from .folder_spec import DocumentSpec
from .names import KnownNames
from .overlay import overlaid
from .templates import JsonTemplate, Template

FOLDER = resources.MAPPINGS / "preprocessing"
CANONICAL_LIBRARY = "transformers"
WITHOUT_FILES = "plain"
LABEL_STORES = ("id2label", "label_names", "file")
# A processor's `defaults` to `write` are laid over these keys of its section.
SHARED_KEYS = ("defaults", "let", "refuse", "read", "write")


class SettingsPlace(NamedTuple):
    """A JSON object: a whole file, or what lies under a dotted key of it."""

    file: str
    archive: str  # the suffix of a checkpoint that has the file within it
    key: str
    when: Expression


class Caveat(NamedTuple):
    when: Expression
    says: str
    only_in_output: bool


class ProcessorClass(NamedTuple):
    name: str
    title: str  # for messages
    families: tuple[str, ...]  # whose files mean this class if they name none
    defaults: Mapping[str, Any]
    definitions: tuple[Definition, ...]
    refusals: tuple[Caveat, ...]
    readings: Mapping[str, Expression]
    template: JsonTemplate | None  # None for a class that is only read


class ProcessorTable(NamedTuple):
    """For one kind of input."""

    places: tuple[SettingsPlace, ...]  # the first that holds something counts
    written: SettingsPlace
    class_name: Expression | None  # None where there is only one class
    suffixes: tuple[str, ...]  # what follows a class's `name` in the files
    classes: tuple[ProcessorClass, ...]
    wrapper: DocumentSpec | None
    channels_last: bool
    usage: tuple[str, ...]
    differences: tuple[Caveat, ...]


class SamplerChoice(NamedTuple):
    when: Expression
    code: Template


class GenerationTable(NamedTuple):
    is_own_file: Expression
    reads_config_instead: Expression
    from_config: tuple[str, ...]  # keys that the config supplies where the file lacks them
    dropped: tuple[str, ...]
    readings: Mapping[str, Expression]
    template: JsonTemplate  # empty where the library has transformers' keys
    honoured: tuple[str, ...]  # empty where it honours them all
    differences: tuple[Caveat, ...]
    samplers: tuple[SamplerChoice, ...]


class PreprocessingTable(NamedTuple):
    labels: str
    own_keys: tuple[str, ...]  # of the config, which pass to no other library
    in_config: tuple[str, ...]  # keys that count even where the user gives another config
    processors: Mapping[str, ProcessorTable]  # by the kind of input
    generation: GenerationTable


@cache
def for_library(library: str) -> PreprocessingTable:
    name = library.replace(" ", "")
    if name not in {path.stem for path in FOLDER.glob("*.yaml")}:
        name = WITHOUT_FILES
    top = _with_inherited(name).allow(
        "version", "labels", "own_keys", "in_config", "image", "audio", "generation"
    )
    known = KnownNames.of().unchecked()  # any key of the library's files may be named
    return PreprocessingTable(
        labels=top.choice("labels", LABEL_STORES),
        own_keys=tuple(top.several("own_keys", str)),
        in_config=tuple(top.several("in_config", str)),
        processors={
            kind: _processors(top.section(kind), known)
            for kind in ("image", "audio")
            if top.get(kind)
        },
        generation=_generation(top.section("generation"), known),
    )


def _with_inherited(name: str) -> Section:
    own = document.load(FOLDER / f"{name}.yaml")
    if "extends" not in own:
        return own
    return overlaid(own.without("extends"), _with_inherited(own.take("extends", str)))


def _processors(entry: Section, known: KnownNames) -> ProcessorTable:
    entry.allow(
        *("places", "written", "class", "suffixes", "classes", "wrapper", "channels_last", "usage"),
        "differences",
        *SHARED_KEYS,
    )
    shared = entry.without(*(key for key in entry if key not in SHARED_KEYS))
    classes = entry.section("classes")
    return ProcessorTable(
        places=tuple(_place(place, known) for place in entry.several("places", Section)),
        written=_place(entry.section("written"), known),
        class_name=known.expression(entry, "class") if "class" in entry else None,
        suffixes=tuple(entry.several("suffixes", str)),
        classes=tuple(
            _processor_class(name, classes.section(name), shared, known)
            for name in classes
            if classes[name] is not None
        ),
        wrapper=_wrapper(entry.section("wrapper"), known) if "wrapper" in entry else None,
        channels_last=entry.flag("channels_last"),
        usage=tuple(entry.several("usage", str)),
        differences=_caveats(entry, "differences", known),
    )


def _place(entry: Section, known: KnownNames) -> SettingsPlace:
    entry.allow("file", "archive", "key", "when")
    return SettingsPlace(
        file=entry.take("file", str),
        archive=entry.take("archive", str, ""),
        key=entry.take("key", str, ""),
        when=known.condition(entry),
    )


def _wrapper(entry: Section, known: KnownNames) -> DocumentSpec:
    entry.allow("file", "when", "content")
    content = known.json(entry.section("content"), entry.place)
    return DocumentSpec(entry.take("file", str), known.condition(entry), content)


def _processor_class(name: str, own: Section, shared: Section, known: KnownNames) -> ProcessorClass:
    entry = overlaid(own.allow("title", "families", *SHARED_KEYS), shared)
    return ProcessorClass(
        name=name,
        title=entry.take("title", str, f"the {name} processor"),
        families=tuple(entry.several("families", str)),
        defaults=plain(entry.section("defaults")),
        definitions=known.definitions(entry.section("let")),
        refusals=_caveats(entry, "refuse", known),
        readings=_readings(entry, known),
        template=known.json(entry.section("write"), entry.place) if "write" in own else None,
    )


def _generation(entry: Section, known: KnownNames) -> GenerationTable:
    entry.allow(
        *("when", "from_config_when", "from_config", "drop", "read", "write"),
        *("honours", "differences", "samplers"),
    )
    samplers = [sampler.allow("when", "code") for sampler in entry.several("samplers", Section)]
    return GenerationTable(
        is_own_file=known.expression(entry, "when", default=False),
        reads_config_instead=known.expression(entry, "from_config_when", default=False),
        from_config=tuple(entry.several("from_config", str)),
        dropped=tuple(entry.several("drop", str)),
        readings=_readings(entry, known),
        template=known.json(entry.section("write"), entry.place),
        honoured=tuple(entry.several("honours", str)),
        differences=_caveats(entry, "differences", known),
        samplers=tuple(
            SamplerChoice(known.condition(sampler), known.text(sampler, "code"))
            for sampler in samplers
        ),
    )


def _readings(entry: Section, known: KnownNames) -> dict[str, Expression]:
    readings = entry.section("read")
    return {name: known.expression(readings, name) for name in readings}


def _caveats(entry: Section, key: str, known: KnownNames) -> tuple[Caveat, ...]:
    items = [item.allow("when", "says", "only_in_output") for item in entry.several(key, Section)]
    return tuple(
        Caveat(known.required(item, "when"), item.take("says", str), item.flag("only_in_output"))
        for item in items
    )
