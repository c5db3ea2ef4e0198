"""One tokenizer class of a library: its files, its settings, and what it computes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from .document import Section, plain
from .expressions import Expression, Scope
from .names import KnownNames
from .templates import JsonTemplate, Template, rendered

WORDPIECE, BYTE_LEVEL, UNIGRAM, PIECE_BPE = KINDS = (
    "wordpiece",
    "byte-level",
    "unigram",
    "piece-bpe",
)
# What a class takes from tokenizer.json: all of it, only the vocabulary, or nothing.
FOLLOWS_FILE, REBUILDS, OWN_FILES = PIPELINES = ("file", "rebuilt", "own")
ROLES = ("bos", "eos", "unk", "sep", "pad", "cls", "mask")
# What a quirk's condition sees besides the settings.
FACTS = (
    *("has_file", "from_file", "has_start_token", "has_added_words", "added_count"),
    *("has_ties", "has_character_map", "lacks_bytes"),
)
TEXT_TESTS = (
    *("tokens", "added_words", "repeats", "unusual_characters", "unusual_separators"),
    *("folding", "folding_without_accents", "missing_bytes"),
)
KEYS = (
    *("names", "kinds", "pipeline", "ignores_file", "vocabulary", "renumbered", "sentinels"),
    *("written", "settings", "varies", "writes", "requires", "casing", "added_key"),
    *("tokens", "needs", "takes_space_before", "packs", "model"),
    *("normalizers", "pre_tokenizers", "sentencepiece_steps", "adjusts"),
    *("always_wraps", "single", "pair", "segments", "quirks"),
    *("preferred", "refuse", "assumes", "appends", "id_keys", "adjusts_within"),
    "most_added",
)
TokenLists = Mapping[str, tuple[str, ...]]


class StatedSteps(NamedTuple):
    """Steps as tokenizer.json has them, each under a condition."""

    entries: tuple[tuple[Expression, JsonTemplate], ...]

    def under(self, scope: Scope) -> list[dict[str, Any]]:
        return [rendered(step, scope) for when, step in self.entries if when.value(scope)]


class StatedQuirk(NamedTuple):
    """A way in which a class departs from its stated steps. Any of the three tests may show it."""

    when: Expression
    says: str
    shows_on: str
    pattern: re.Pattern[str] | None
    test: str
    pre_tokenizers: StatedSteps  # what it does instead
    is_about_wrapping: bool


class ClassRefusal(NamedTuple):
    """When what a class computes has no canonical form."""

    when: Expression
    says: str


class Renumbering(NamedTuple):
    """How a class's ids differ from those of its SentencePiece model."""

    replaces: tuple[str, ...] = ()  # the model's first pieces
    first: tuple[str, ...] = ()
    last: tuple[str, ...] = ()


class Sentinels(NamedTuple):
    """Numbered special tokens, which follow the vocabulary from the highest number down."""

    setting: str  # which counts them
    form: str  # with # for the number

    def numbered(self, number: int) -> str:
        return self.form.replace("#", str(number))


@dataclass(frozen=True, kw_only=True, eq=False)
class TokenizerClass:
    paths: Mapping[str, str]  # by each name of it, with the module where the library needs that
    kinds: tuple[str, ...]  # empty if it takes any
    pipeline: str
    ignores_file: Expression
    vocabulary: tuple[str, ...]
    renumbering: Renumbering
    sentinels: Sentinels | None
    is_written: bool
    is_preferred: bool
    refusals: tuple[ClassRefusal, ...]
    settings: Mapping[str, Any]
    assumes: Mapping[str, Any]
    varies: tuple[str, ...]
    writes: JsonTemplate
    requires: Mapping[str, Any]
    casing: str
    added_key: str
    most_added: int | None
    id_keys: tuple[str, ...]
    tokens: Mapping[str, str]
    needs: tuple[str, ...]
    appends: tuple[str, ...]
    takes_space_before: tuple[str, ...]
    packs: Mapping[str, str]
    model: JsonTemplate
    normalizers: StatedSteps
    pre_tokenizers: StatedSteps
    has_sentencepiece_steps: bool
    adjusts: StatedSteps
    adjusts_within: bool
    always_wraps: bool
    single: Template
    pair: Template | None
    gives_segments: bool
    quirks: tuple[StatedQuirk, ...]

    @property
    def name(self) -> str:
        return next(iter(self.paths))

    def takes(self, kind: str) -> bool:
        return not self.kinds or kind in self.kinds


def compile_class(entry: Section, known: KnownNames, lists: TokenLists) -> TokenizerClass:
    entry.allow(*KEYS)
    settings = plain(entry.section("settings"))
    known = known.including(settings)
    for kind in entry.several("kinds", str):
        known.require(entry.place_of("kinds"), "kind", kind, KINDS)
    for name in entry.several("varies", str):
        known.require(entry.place_of("varies"), "setting", name, settings)
    renumbered = entry.section("renumbered").allow(*Renumbering._fields)
    sentinels = entry.section("sentinels").allow("count", "form")
    return TokenizerClass(
        paths={path.rpartition(".")[2]: path for path in entry.several("names", str)},
        kinds=tuple(entry.several("kinds", str)),
        pipeline=entry.choice("pipeline", PIPELINES, OWN_FILES),
        ignores_file=known.expression(entry, "ignores_file", default=False),
        vocabulary=tuple(entry.several("vocabulary", str)),
        renumbering=Renumbering(**{key: _tokens(renumbered, key, lists) for key in renumbered}),
        sentinels=(
            Sentinels(sentinels.choice("count", settings), sentinels.take("form", str))
            if sentinels
            else None
        ),
        is_written=entry.flag("written"),
        is_preferred=entry.flag("preferred"),
        refusals=tuple(
            _refusal(item, known.including(["has_file"]))
            for item in entry.several("refuse", Section)
        ),
        settings=settings,
        assumes=plain(entry.section("assumes").allow(*settings)),
        varies=tuple(entry.several("varies", str)),
        writes=known.including(["model", "special_ids"]).json(entry.section("writes"), entry.place),
        requires=plain(entry.section("requires")),
        casing=entry.choice("casing", settings, ""),
        added_key=entry.take("added_key", str, ""),
        most_added=entry.take("most_added", int) if "most_added" in entry else None,
        id_keys=tuple(entry.several("id_keys", str)),
        tokens=plain(entry.section("tokens").allow(*ROLES)),
        needs=_tokens(entry, "needs", lists),
        appends=tuple(entry.several("appends", str)),
        takes_space_before=tuple(entry.several("takes_space_before", str)),
        packs=plain(entry.section("packs").allow("start", "end")),
        model=known.json(entry.section("model"), entry.place),
        normalizers=_steps(entry, "normalizers", known.including(["has_character_map"])),
        pre_tokenizers=_steps(entry, "pre_tokenizers", known),
        has_sentencepiece_steps=entry.flag("sentencepiece_steps"),
        adjusts=_steps(entry, "adjusts", known),
        adjusts_within=entry.flag("adjusts_within"),
        always_wraps=entry.flag("always_wraps"),
        single=known.template(entry.take("single", str, "A"), entry.place_of("single")),
        pair=known.text(entry, "pair") if "pair" in entry else None,
        gives_segments=entry.flag("segments"),
        quirks=tuple(
            _quirk(item, known.including(FACTS)) for item in entry.several("quirks", Section)
        ),
    )


def _tokens(entry: Section, key: str, lists: TokenLists) -> tuple[str, ...]:
    """The name of a list stands for its tokens."""
    return tuple(token for word in entry.several(key, str) for token in lists.get(word, [word]))


def _refusal(entry: Section, known: KnownNames) -> ClassRefusal:
    entry.allow(*ClassRefusal._fields)
    return ClassRefusal(known.condition(entry), entry.take("says", str))


def _steps(entry: Section, key: str, known: KnownNames) -> StatedSteps:
    return StatedSteps(
        tuple(
            (known.condition(step), known.json(step.without("when"), step.place))
            for step in entry.several(key, Section)
        )
    )


def _quirk(entry: Section, known: KnownNames) -> StatedQuirk:
    entry.allow("when", "says", "shows_on", "pattern", "test", "pre_tokenizers", "wraps")
    return StatedQuirk(
        when=known.condition(entry),
        says=entry.take("says", str),
        shows_on=entry.take("shows_on", str),
        pattern=re.compile(entry.take("pattern", str)) if "pattern" in entry else None,
        test=entry.choice("test", TEXT_TESTS, ""),
        pre_tokenizers=_steps(entry, "pre_tokenizers", known),
        is_about_wrapping=entry.flag("wraps"),
    )
