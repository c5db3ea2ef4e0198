"""How each library stores and runs tokenizers: the tables in mappings/tokenizers/."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from ..errors import ConversionError
from . import document, resources
from .document import Section, plain
from .names import KnownNames
from .templates import JsonTemplate, Template
from .tokenizer_classes import TokenizerClass, TokenLists, compile_class

FOLDER = resources.MAPPINGS / "tokenizers"
# tokenizer_config.json and its kin, a serialised Keras layer, or a vocabulary alone.
PRETRAINED, PRESET, BARE = FILE_STYLES = ("pretrained", "preset", "bare")
KEYS = (
    *("version", "library", "files", "load", "opens", "foreign_keys", "invents_vocabulary"),
    *("merges_by_id", "fast_is_another_class", "requires", "general", "usual", "imposed"),
    *("unread_beside_file", "chat", "exact", "correction", "preprocessors", "pairs", "classes"),
    "user_pieces_apart",
)


class StepType(NamedTuple):
    defaults: JsonTemplate
    former: tuple[str, ...]  # keys of earlier releases, which the defaults may read
    inert: tuple[str, ...]  # keys that change no id
    shows_on: str


class CommonFacts(NamedTuple):
    tables: Mapping[str, str]
    usual_table: str
    positions: tuple[str, ...]
    without_segments: tuple[str, ...]
    options: tuple[str, ...]
    wrapping_options: tuple[str, ...]
    spellings: Mapping[str, Mapping[str, str]]
    companions: tuple[str, ...]
    token_lists: TokenLists
    steps: Mapping[str, StepType]
    post_processors: Mapping[str, Mapping[str, str]]


class ChatDialect(NamedTuple):
    is_in_config: bool
    keeps_last_newline: bool
    own_file: str
    replaced_tags: Mapping[str, str]
    unknown_tags: tuple[str, ...]
    unknown_words: tuple[str, ...]


class TextPreprocessor(NamedTuple):
    models: tuple[str, ...]
    heads: tuple[str, ...]
    class_path: Template
    config: JsonTemplate
    needs: tuple[str, ...]  # the tokens that the class must have
    generates: bool  # it continues a prompt, up to the end token


@dataclass(frozen=True, kw_only=True, eq=False)
class TokenizerLibrary:
    table: str
    name: str
    files: str
    load: tuple[str, ...]
    opens: tuple[str, ...]  # the tables whose files it may take as they are
    foreign_keys: tuple[str, ...]
    invents_vocabulary: bool
    merges_by_id: bool
    sets_user_pieces_apart: bool  # those of a unigram model, as it does special tokens
    unread_beside_file: tuple[str, ...]  # settings that count only without a tokenizer.json
    fast_is_another_class: bool
    requires: Mapping[str, Any]
    general: str  # the class that follows any tokenizer.json
    usual: Mapping[str, str]
    imposed: Mapping[str, str]
    chat: ChatDialect
    exact_file: str
    correction: tuple[str, ...]
    preprocessors: tuple[TextPreprocessor, ...]
    pairs: Mapping[str, Template]  # by the model whose preprocessors have a way of their own
    classes: tuple[TokenizerClass, ...]

    def classes_named(self, name: str) -> list[TokenizerClass]:
        names = {name} if self.fast_is_another_class else {name, name.removesuffix("Fast")}
        return [item for item in self.classes if names & item.paths.keys()]

    def beside(self, model: str) -> "TokenizerLibrary":
        """With each class's pairs as this model's preprocessors pack them."""
        if model not in self.pairs:
            return self
        classes = [_packed_as(self.pairs[model], item) for item in self.classes]
        return replace(self, classes=tuple(classes))

    @property
    def general_class(self) -> TokenizerClass:
        return self.classes_named(self.general)[0]

    def usual_name(self, families: Sequence[str]) -> str:
        """`families` are a family and then those that it extends."""
        return next((self.usual[name] for name in families if name in self.usual), "")


def _packed_as(pair: Template, stated: TokenizerClass) -> TokenizerClass:
    if stated.pair is None or "start" not in stated.packs:
        return stated
    spelled = pair.render(stated.packs)
    return replace(stated, pair=Template(spelled, pair.place), gives_segments=":1" in spelled)


@cache
def common() -> CommonFacts:
    top = document.load(FOLDER / "common.yaml")
    top.allow(
        *("version", "libraries", "usual", "positions", "without_segments"),
        *("options", "wrapping_options", "spellings", "companions", "token_lists"),
        *("steps", "post_processors"),
    )
    steps, lists = top.section("steps"), top.section("token_lists")
    return CommonFacts(
        tables=plain(top.section("libraries")),
        usual_table=top.take("usual", str),
        positions=tuple(top.several("positions", str)),
        without_segments=tuple(top.several("without_segments", str)),
        options=tuple(top.several("options", str)),
        wrapping_options=tuple(top.several("wrapping_options", str)),
        spellings=plain(top.section("spellings")),
        companions=tuple(top.several("companions", str)),
        token_lists={name: _token_list(lists.take(name, str)) for name in lists},
        steps={name: _step_type(steps.section(name)) for name in steps},
        post_processors=plain(top.section("post_processors")),
    )


def _token_list(words: str) -> tuple[str, ...]:
    """`<a_2..4>` stands for `<a_2> <a_3> <a_4>`."""
    tokens = []
    for word in words.split():
        if found := re.fullmatch(r"(\D*)(\d+)\.\.(\d+)(\D*)", word):
            numbers = range(int(found[2]), int(found[3]) + 1)
            tokens += [f"{found[1]}{number}{found[4]}" for number in numbers]
        else:
            tokens.append(word)
    return tuple(tokens)


def library_of(layout_library: str) -> TokenizerLibrary:
    return _library(common().tables.get(layout_library, common().usual_table))


def usual_library() -> TokenizerLibrary:
    return _library(common().usual_table)


@cache
def _library(table: str) -> TokenizerLibrary:
    top = document.load(FOLDER / f"{table}.yaml").allow(*KEYS)
    known = KnownNames.of()
    pairs = top.section("pairs")
    library = TokenizerLibrary(
        table=table,
        name=top.take("library", str),
        files=top.choice("files", FILE_STYLES),
        load=tuple(top.several("load", str)),
        opens=tuple(top.several("opens", str)),
        foreign_keys=tuple(top.several("foreign_keys", str)),
        invents_vocabulary=top.flag("invents_vocabulary"),
        merges_by_id=top.flag("merges_by_id"),
        sets_user_pieces_apart=top.flag("user_pieces_apart"),
        unread_beside_file=tuple(top.several("unread_beside_file", str)),
        fast_is_another_class=top.flag("fast_is_another_class"),
        requires=plain(top.section("requires")),
        general=top.take("general", str, ""),
        usual=plain(top.section("usual")),
        imposed=plain(top.section("imposed")),
        chat=_chat(top.section("chat")),
        exact_file=top.take("exact", str, ""),
        correction=tuple(top.take("correction", str, "").splitlines()),
        preprocessors=tuple(
            _preprocessor(entry, known) for entry in top.several("preprocessors", Section)
        ),
        pairs={model: known.including(["start", "end"]).text(pairs, model) for model in pairs},
        classes=tuple(
            compile_class(entry, known, common().token_lists)
            for entry in top.several("classes", Section)
        ),
    )
    if known.slips:
        raise ConversionError(known.slips[0])
    return library


def _step_type(entry: Section) -> StepType:
    entry.allow(*StepType._fields)
    return StepType(
        defaults=KnownNames.of().unchecked().json(entry.section("defaults"), entry.place),
        former=tuple(entry.several("former", str)),
        inert=tuple(entry.several("inert", str)),
        shows_on=entry.take("shows_on", str),
    )


def _chat(entry: Section) -> ChatDialect:
    entry.allow("in_config", *ChatDialect._fields[1:])
    return ChatDialect(
        is_in_config=entry.flag("in_config"),
        keeps_last_newline=entry.flag("keeps_last_newline"),
        own_file=entry.take("own_file", str, ""),
        replaced_tags=plain(entry.section("replaced_tags")),
        unknown_tags=tuple(entry.several("unknown_tags", str)),
        unknown_words=tuple(entry.several("unknown_words", str)),
    )


def _preprocessor(entry: Section, known: KnownNames) -> TextPreprocessor:
    entry.allow("models", "heads", "class", "config", "needs", "generates")
    known = known.including(["model", "Model", "longest", "has_start", "lowers", "image_converter"])
    return TextPreprocessor(
        models=tuple(entry.several("models", str)),
        heads=tuple(entry.several("heads", str)),
        class_path=known.text(entry, "class"),
        config=known.json(entry.section("config"), entry.place),
        needs=tuple(entry.several("needs", str)),
        generates=entry.flag("generates"),
    )
