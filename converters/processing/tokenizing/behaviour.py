"""What a library's class computes, given what its files state."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ...tables.templates import rendered
from ...tables.tokenizer_classes import BYTE_LEVEL, ROLES, UNIGRAM, TokenizerClass
from .canonical import AddedToken, CanonicalTokenizer, ClassQuirk, Json, Steps, UntranslatableError
from .pipeline_file import completed, model_of
from .surrounding import Wrapping
from .text_tests import missing_bytes

# The options of a model that come from its vocabulary, where a class builds the model anew.
KEPT_OPTIONS = {"Unigram": ("unk_id", "byte_fallback"), "BPE": ("unk_token", "byte_fallback")}


def settings_of(stated: TokenizerClass, config: Mapping[str, Any]) -> Json:
    return {name: config.get(name, default) for name, default in stated.settings.items()}


def require_usual(required: Mapping[str, Any], config: Mapping[str, Any]) -> None:
    for key, value in required.items():
        if (config.get(key, value) or None) != (value or None):
            raise UntranslatableError(f"its setting {key} is not translated")


def require_translatable(stated: TokenizerClass, settings: Json, *, has_file: bool) -> None:
    for refusal in stated.refusals:
        if refusal.when.value(settings | {"has_file": has_file}):
            raise UntranslatableError(f"its class {stated.name!r} {refusal.says}")


def with_tokens(tokenizer: CanonicalTokenizer, tokens: Iterable[AddedToken]) -> CanonicalTokenizer:
    """Each that is not yet set apart has its id in the vocabulary, or else the next free one."""
    added = {token.content: token for token in tokenizer.added}
    free = max([tokenizer.vocabulary.size, *(token.id + 1 for token in tokenizer.added)])
    for token in tokens:
        if token.content and token.content not in added:
            number = tokenizer.vocabulary.ids.get(token.content, free)
            free = max(free, number + 1)
            added[token.content] = token._replace(id=number)
    return replace(tokenizer, added=tuple(sorted(added.values())))


def built(stated: TokenizerClass, settings: Json, stored: CanonicalTokenizer) -> CanonicalTokenizer:
    """With the class's own steps around the stored vocabulary."""
    has_map = bool(stored.character_map)
    normalizers = stated.normalizers.under(settings | {"has_character_map": has_map})
    if stated.has_sentencepiece_steps:
        steps = (*completed(normalizers), *stored.normalizers), stored.pre_tokenizers
    else:
        normalizers = _with_character_map(normalizers, stored.character_map)
        steps = completed(normalizers), completed(stated.pre_tokenizers.under(settings))
    model = _plain_model(stored) | rendered(stated.model, settings)
    return replace(stored, model=model, normalizers=steps[0], pre_tokenizers=steps[1], decoder=None)


def _with_character_map(steps: list[Json], character_map: str) -> list[Json]:
    mapping = [{"type": "Precompiled", "precompiled_charsmap": character_map}]
    mapping = mapping if character_map else []
    return [new for step in steps for new in (mapping if step["type"] == "Precompiled" else [step])]


def _plain_model(stored: CanonicalTokenizer) -> Json:
    kind = stored.model["type"]
    if stored.kind == BYTE_LEVEL:
        return model_of(kind)
    model = model_of(kind, **{key: stored.model[key] for key in KEPT_OPTIONS.get(kind, ())})
    if kind == "BPE":
        model["fuse_unk"] = True
    if kind == "WordPiece":
        model["unk_token"] = stored.roles.get("unk", model["unk_token"])
    return model


def followed(
    stated: TokenizerClass, settings: Json, stored: CanonicalTokenizer
) -> CanonicalTokenizer:
    """With the steps of tokenizer.json. A class may set the options of some of them."""

    def adjusted(steps: Steps) -> Steps:
        for change in stated.adjusts.under(settings):
            if len(steps) == 1 or stated.adjusts_within:
                steps = completed(
                    step | change if step["type"] == change["type"] else step for step in steps
                )
        return steps

    return replace(
        stored,
        normalizers=adjusted(stored.normalizers),
        pre_tokenizers=adjusted(stored.pre_tokenizers),
    )


def finished(
    stated: TokenizerClass,
    settings: Json,
    tokenizer: CanonicalTokenizer,
    *,
    owner: str,
    from_file: bool,
    has_file: bool = True,
) -> CanonicalTokenizer:
    """With the tokens that the class puts around a text, and with its quirks."""
    wrapping = tokenizer.wrapping
    if stated.always_wraps or wrapping is None:
        pair = stated.pair.render(settings) if stated.pair else None
        wrapping = Wrapping.spelled(
            stated.single.render(settings), pair, partial(_id_of, tokenizer)
        )
    scope = settings | {"has_file": has_file, "from_file": from_file}
    scope["has_start_token"] = "start" in stated.packs
    if stated.quirks:
        scope |= _facts(tokenizer)
    quirks = tuple(
        ClassQuirk(quirk, completed(quirk.pre_tokenizers.under(scope)))
        for quirk in stated.quirks
        if quirk.when.value(scope)
    )
    return replace(tokenizer, wrapping=wrapping, quirks=quirks, owner=owner)


def _id_of(tokenizer: CanonicalTokenizer, word: str) -> int | None:
    """`word` is a role, which may have no token, or else a token itself."""
    if word in ROLES:
        return tokenizer.role_id(word)
    if (number := tokenizer.id_of(word)) is None:
        raise UntranslatableError(f"its vocabulary lacks the token {word!r}")
    return number


def _facts(tokenizer: CanonicalTokenizer) -> Json:
    vocabulary = tokenizer.vocabulary
    return {
        "has_added_words": bool(tokenizer.beyond_vocabulary)
        or not all(token.special for token in tokenizer.added),
        # Among merges, only runs of spaces are known to share a score.
        "has_ties": tokenizer.kind == UNIGRAM or "▁▁" in vocabulary.ids,
        "added_count": len(tokenizer.added),
        "has_character_map": bool(tokenizer.character_map),
        "lacks_bytes": tokenizer.kind == BYTE_LEVEL and bool(missing_bytes(tokenizer)),
    }


def require_working(tokenizer: CanonicalTokenizer) -> None:
    if not all(type(number) is int for number in tokenizer.vocabulary.ids.values()):
        raise UntranslatableError("an id in its vocabulary is not a whole number")
    unknown = tokenizer.model.get("unk_token")
    if tokenizer.model["type"] == "WordPiece" and unknown not in tokenizer.vocabulary.ids:
        raise UntranslatableError(f"its vocabulary lacks the token {unknown!r}")
