"""Reading a tokenizer as `AutoTokenizer.from_pretrained` does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...tables.tokenizer_classes import FOLLOWS_FILE, OWN_FILES, ROLES, WORDPIECE, TokenizerClass
from ...tables.tokenizer_libraries import TokenizerLibrary, common, usual_library
from . import behaviour, chat, choosing, disagreements, pipeline_file, plain_files
from .canonical import AddedToken, CanonicalTokenizer, Json, TokenTable, UntranslatableError
from .shelf import ADDED_TOKENS_FILE, CONFIG_FILE, PIPELINE_FILE, SPECIAL_TOKENS_FILE, Shelf

FURTHER_SPECIAL_KEYS = ("additional_special_tokens", "extra_special_tokens")
SEGMENTS = "token_type_ids"
NO_LIMIT = 10**9  # a larger model_max_length means that there is none


@dataclass(kw_only=True)
class TokenizerReading:
    tokenizer: CanonicalTokenizer
    notes: list[str] = field(default_factory=list)  # warnings of how it was read
    rewriting_notes: list[str] = field(default_factory=list)  # of no concern to a plain copy
    uses_shelf: bool = True  # whether the files in Hugging Face's manner are this tokenizer's
    reads_pipeline_file: bool = True  # whether its class has any use for a tokenizer.json
    own_chat_form: bool = False  # the source has a chat template that has no canonical form
    # What the library computes, where `tokenizer` is the original that it was made from.
    in_library: CanonicalTokenizer | None = None


def stated_file(shelf: Shelf) -> CanonicalTokenizer | None:
    if PIPELINE_FILE not in shelf:
        return None
    return shelf.once(stated_file, lambda: pipeline_file.read(shelf.json(PIPELINE_FILE)))


def read(
    shelf: Shelf, library: TokenizerLibrary, families: Sequence[str], model_config: Json
) -> TokenizerReading:
    """Files that `library` cannot open were copied there, and are read as transformers does."""
    for reader in dict.fromkeys([library, usual_library()]):
        if reading := read_in(shelf, reader, families, model_config):
            return reading
    name = _class_name(shelf, library, families, model_config)
    if PIPELINE_FILE not in shelf:
        if library.classes_named(name) or not name:
            raise UntranslatableError("no file holds a vocabulary that its class reads")
        raise UntranslatableError(f"its class {name!r} is not known")
    reading = _read_as(shelf, usual_library(), usual_library().general_class, name)
    reading.notes.append(
        f"The tokenizer's class {name!r} is not known, so its tokenizer.json was taken as it "
        "stands. Whatever else that class does to a text, the output does not."
    )
    return reading


def read_in(
    shelf: Shelf, library: TokenizerLibrary, families: Sequence[str], model_config: Json
) -> TokenizerReading | None:
    """None if the library has no class that opens these files."""
    config = shelf.json(CONFIG_FILE)
    if any(key in config for key in library.foreign_keys) or "auto_map" in config:
        return None
    name = _class_name(shelf, library, families, model_config)
    for stated in library.classes_named(name):
        in_file = stated_file(shelf) if _takes_file(stated, config) else None
        if in_file and not stated.takes(in_file.kind):
            return _read_as(shelf, library, library.general_class, library.general)
        if in_file or plain_files.are_there(shelf, stated):
            return _read_as(shelf, library, stated, name)
    return None


def _class_name(
    shelf: Shelf, library: TokenizerLibrary, families: Sequence[str], model_config: Json
) -> str:
    config = shelf.json(CONFIG_FILE)
    names = [
        library.imposed.get(families[0]),
        config.get("tokenizer_class"),
        config.get("init_class"),
        model_config.get("tokenizer_class"),
        library.usual_name([str(model_config.get("model_type")), *families]),
        library.general,
    ]
    return str(next(filter(None, names), ""))


def _takes_file(stated: TokenizerClass, config: Json) -> bool:
    settings = behaviour.settings_of(stated, config)
    return stated.pipeline != OWN_FILES and not stated.ignores_file.value(settings)


def _read_as(
    shelf: Shelf, library: TokenizerLibrary, stated: TokenizerClass, name: str
) -> TokenizerReading:
    config = shelf.json(CONFIG_FILE)
    if "added_tokens_decoder" not in config:
        config = config | shelf.json(SPECIAL_TOKENS_FILE)
    config = config | _respelled(config)
    behaviour.require_usual({**library.requires, **stated.requires}, config)
    settings = behaviour.settings_of(stated, config)
    in_file = stated_file(shelf) if _takes_file(stated, config) else None
    behaviour.require_translatable(stated, settings, has_file=bool(in_file))
    if in_file:
        settings |= {key: stated.settings.get(key) for key in library.unread_beside_file}
    stored = in_file or plain_files.read(shelf, stated, library)
    if in_file is None:
        stored = _with_sentinels(stored, stated, settings)
    stored = _with_added_tokens(shelf, stored, config)
    stored = _with_special_tokens(stored, stated, settings, config)
    follows_file = in_file is not None and stated.pipeline == FOLLOWS_FILE
    tokenizer = (behaviour.followed if follows_file else behaviour.built)(stated, settings, stored)
    owner = choosing.owner(library, name)
    tokenizer = behaviour.finished(
        stated, settings, tokenizer, owner=owner, from_file=follows_file, has_file=bool(in_file)
    )
    behaviour.require_working(tokenizer)

    input_names = config.get("model_input_names")
    tokenizer = replace(
        tokenizer,
        gives_segments=SEGMENTS in input_names if input_names else stated.gives_segments,
        max_length=_max_length(config),
        options=_options(stated, config),
        chat_templates=chat.read(shelf, library),
    )
    reading = TokenizerReading(
        tokenizer=tokenizer, reads_pipeline_file=stated.pipeline != OWN_FILES
    )
    if in_file and (overruled := disagreements.in_steps(in_file, tokenizer)):
        reading.rewriting_notes.append(
            f"The output follows the source's class, not its tokenizer.json: {overruled.sentence}"
        )
    if stated.casing and stated.casing not in config and not in_file and is_cased(tokenizer):
        reading.notes.append(
            f"The vocabulary has capitals, but no file states the casing, so {owner} lowers "
            f'every text, and so does the output. If that is wrong, put "{stated.casing}": false '
            f"in the source's {CONFIG_FILE}."
        )
    return reading


def _respelled(config: Json) -> Json:
    """The settings that have several spellings, each in the one that the tables go by."""
    return {
        key: spellings.get(config[key].lower(), config[key].lower())
        for key, spellings in common().spellings.items()
        if isinstance(config.get(key), str)
    }


def _options(stated: TokenizerClass, config: Json) -> Json:
    return {
        key: values[key]
        for values in (stated.settings, config)
        for key in (*common().options, *common().wrapping_options)
        if values.get(key) is not None
    }


def is_cased(tokenizer: CanonicalTokenizer) -> bool:
    """Whether words of the vocabulary have capitals. Tokens in brackets do not count."""
    word = re.compile("(##)?[A-Z]" if tokenizer.kind == WORDPIECE else "▁?[A-Z]")
    return any(map(word.match, tokenizer.vocabulary.ids))


def _max_length(config: Json) -> int | None:
    length = config.get("model_max_length") or config.get("max_len")
    return int(length) if isinstance(length, int | float) and 0 < length < NO_LIMIT else None


def _sentinels(stated: TokenizerClass, settings: Json) -> list[str]:
    if stated.sentinels is None:
        return []
    count = settings[stated.sentinels.setting] or 0
    if not 0 <= count <= 100_000:
        raise UntranslatableError(f"its {stated.sentinels.setting} is {count}")
    return [stated.sentinels.numbered(number) for number in range(count)]


def _with_sentinels(
    stored: CanonicalTokenizer, stated: TokenizerClass, settings: Json
) -> CanonicalTokenizer:
    new = [token for token in _sentinels(stated, settings) if token not in stored.vocabulary.ids]
    if not new:
        return stored
    entries = [*stored.vocabulary.entries, *([token, 0.0] for token in reversed(new))]
    return replace(stored, vocabulary=TokenTable(entries))


def _with_added_tokens(
    shelf: Shelf, stored: CanonicalTokenizer, config: Json
) -> CanonicalTokenizer:
    special = set(map(_content, _stated_special(config)))
    if "added_tokens_decoder" in config:
        listed = config["added_tokens_decoder"].items()
        tokens = [*stored.added, *(AddedToken.stated(number, entry) for number, entry in listed)]
    else:
        tokens = [
            AddedToken(int(number), token, token in special, normalized=token not in special)
            for token, number in shelf.json(ADDED_TOKENS_FILE).items()
        ]
        tokens += stored.added
    latest = {token.content: token for token in tokens}
    return behaviour.with_tokens(replace(stored, added=()), sorted(latest.values()))


def _content(token: Any) -> str:
    return str(token["content"] if isinstance(token, dict) else token)


def _further_special(config: Json) -> list[Any]:
    tokens: list[Any] = []
    for key in FURTHER_SPECIAL_KEYS:
        stated = config.get(key) or []
        tokens += list(stated.values()) if isinstance(stated, dict) else stated
    return tokens


def _stated_special(config: Json) -> list[Any]:
    by_role = [config.get(f"{role}_token") for role in ROLES]
    return [*filter(None, by_role), *_further_special(config)]


def _with_special_tokens(
    stored: CanonicalTokenizer, stated: TokenizerClass, settings: Json, config: Json
) -> CanonicalTokenizer:
    by_role = {role: config.get(f"{role}_token", stated.tokens.get(role)) for role in ROLES}
    by_role = {role: token for role, token in by_role.items() if token}
    further = [*_further_special(config), *_sentinels(stated, settings), *stated.needs]
    taking_space = [by_role.get(role) for role in stated.takes_space_before]
    tokens = [
        AddedToken.stated(0, token | {"special": True})
        if isinstance(token, dict)
        else AddedToken(0, str(token), lstrip=token in taking_space)
        for token in (*by_role.values(), *further)
    ]
    return replace(
        behaviour.with_tokens(stored, tokens),
        roles={role: _content(token) for role, token in by_role.items()},
        further_special=tuple(dict.fromkeys(map(_content, further))),
    )
