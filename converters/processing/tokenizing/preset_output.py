"""Writing a tokenizer as a serialised Keras layer, with its assets and its preprocessor."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...tables.templates import rendered
from ...tables.tokenizer_classes import BYTE_LEVEL, WORDPIECE, Renumbering, TokenizerClass
from ...tables.tokenizer_libraries import TokenizerLibrary
from ...text import json_bytes
from . import behaviour, choosing, plain_files, preset
from .canonical import AddedToken, CanonicalTokenizer, Json, TokenTable, UntranslatableError
from .choosing import ChosenClass

START_SETTING = "add_start_token"


@dataclass(kw_only=True)
class PresetTokenizer:
    chosen: ChosenClass
    layer: Json
    assets: dict[str, bytes]  # by their names alone
    as_read: CanonicalTokenizer  # what reading these files gives, which tells nothing of the source

    def packed(self, place: str) -> int | None:
        """The id that the class has for the `start` or the `end`."""
        return self.chosen.computes.role_id(self.chosen.stated.packs.get(place, ""))

    @property
    def pad_id(self) -> int:
        """A class with no token for it pads with 0."""
        return self.chosen.computes.role_id("pad") or 0

    @property
    def documents(self) -> dict[str, bytes]:
        named = self.assets | {preset.LAYER_FILE: json_bytes(self.layer)}
        return {preset.place(name): data for name, data in named.items()}


def written(
    wanted: CanonicalTokenizer, library: TokenizerLibrary, families: Sequence[str]
) -> PresetTokenizer:
    ids = wanted.all_ids
    usual = library.usual_name(families)
    fitting = [stated for stated in library.classes if _fits(stated, wanted.kind, ids)]
    fitting.sort(key=lambda stated: usual not in stated.paths)
    if not fitting:
        raise UntranslatableError(f"{library.name} has no class for {wanted.kind_in_words}")
    # A class that renumbers fits only the vocabularies that it was made for.
    renumbering = max(stated.renumbering for stated in fitting)
    stored, model_file = _stored(wanted, renumbering)
    candidates = [
        _as_class(stated, usual if usual in stated.paths else stated.name, library, wanted, stored)
        for stated in fitting
        if stated.renumbering == renumbering
    ]
    best = min(candidates, key=partial(_distance, wanted))
    names = best.chosen.stated.vocabulary
    if model_file:
        return replace(best, assets={names[0]: model_file})
    return replace(best, assets=plain_files.written(wanted.kind, stored.vocabulary, names))


def _fits(stated: TokenizerClass, kind: str, ids: dict[str, int]) -> bool:
    first, last = stated.renumbering.first, stated.renumbering.last
    places = [*range(len(first)), *range(len(ids) - len(last), len(ids))]
    return (
        stated.takes(kind)
        and all(token in ids for token in (*stated.tokens.values(), *stated.needs))
        and [ids.get(token) for token in (*first, *last)] == places
    )


def _stored(
    wanted: CanonicalTokenizer, renumbering: Renumbering
) -> tuple[CanonicalTokenizer, bytes]:
    """What the assets will state, and the SentencePiece model if that is what they are."""
    if wanted.kind == WORDPIECE:
        return plain_files.word_pieces(plain_files.in_order(wanted.all_ids)), b""
    if wanted.kind == BYTE_LEVEL:
        vocabulary = wanted.vocabulary
        if wanted.beyond_vocabulary:
            vocabulary = TokenTable(wanted.all_ids, vocabulary.merges)
        return plain_files.byte_pairs(vocabulary), b""
    from . import character_maps, piece_model

    character_map = character_maps.folded(character_maps.foldable_steps(wanted))
    data = piece_model.written(wanted, renumbering, character_map=character_map)
    return piece_model.read("the model", data, renumbering), data


def _as_class(
    stated: TokenizerClass,
    name: str,
    library: TokenizerLibrary,
    wanted: CanonicalTokenizer,
    stored: CanonicalTokenizer,
) -> PresetTokenizer:
    special_ids = {token.content: token.id for token in wanted.added if token.special}
    config: Json = rendered(stated.writes, {"model": wanted.model, "special_ids": special_ids})
    given = {**config, **stated.assumes, START_SETTING: bool(wanted.around.start_ids)}
    settings, _ = choosing.best_settings(stated, given, wanted, behaviour.built, stored)
    config |= {key: settings[key] for key in stated.varies}
    listed = []
    if stated.added_key:
        config[stated.added_key] = _by_precedence(wanted)[: stated.most_added]
        listed = [AddedToken(0, token) for token in config[stated.added_key]]
    built = behaviour.built(
        stated, settings, preset.with_class_tokens(stated, settings, stored, listed)
    )
    finish = partial(
        behaviour.finished, stated, settings, owner=choosing.owner(library, name), from_file=False
    )
    computes = finish(_in_sources_terms(built, wanted, stated))
    return PresetTokenizer(
        chosen=ChosenClass(stated, name, settings, computes),
        layer=serialised(stated.paths[name], config),
        assets={},
        as_read=finish(built),
    )


def _by_precedence(wanted: CanonicalTokenizer) -> list[str]:
    """A class may find only the first few, and of two that start alike it finds the first."""
    named = {*wanted.roles.values(), *wanted.further_special}
    contents = [token.content for token in wanted.added]
    return sorted(contents, key=lambda token: (token not in named, -len(token)))


def _in_sources_terms(
    built: CanonicalTokenizer, wanted: CanonicalTokenizer, stated: TokenizerClass
) -> CanonicalTokenizer:
    """Without the differences that are only in how the two are stated, or that a quirk names."""
    if stated.has_sentencepiece_steps:
        from .character_maps import foldable_steps

        rest = tuple(step for step in built.normalizers if step["type"] != "Precompiled")
        return replace(built, normalizers=(*foldable_steps(wanted), *rest), added=wanted.added)
    if wanted.kind == WORDPIECE:
        words = [token for token in wanted.added if _is_word(token, wanted)]
        contents = {token.content for token in words}
        others = [token for token in built.added if token.content not in contents]
        return replace(built, vocabulary=wanted.vocabulary, added=tuple(sorted(others + words)))
    return built


def _is_word(token: AddedToken, tokenizer: CanonicalTokenizer) -> bool:
    return not token.special or token.content in tokenizer.beyond_vocabulary


def _distance(wanted: CanonicalTokenizer, candidate: PresetTokenizer) -> tuple[object, ...]:
    """What generate() starts and stops at counts, though it is no part of a text's ids."""
    chosen = candidate.chosen
    end = next(iter(wanted.around.end_ids), wanted.role_id("eos"))
    start = next(iter(wanted.around.start_ids), None)
    starts_unasked = START_SETTING in chosen.settings and candidate.packed("start") != start
    return (
        not chosen.stated.packs,  # no preprocessor takes such a class
        choosing.distance(wanted, chosen),
        candidate.packed("end") == candidate.pad_id,  # the padding would stop it at once
        candidate.packed("end") != end,
        starts_unasked,
    )


def serialised(path: str, config: Json) -> Json:
    module, _, name = path.rpartition(".")
    package = module.partition(".")[0]
    return {
        "module": module,
        "class_name": name,
        "config": config,
        "registered_name": f"{package}>{name}",
    }
