"""Writing a tokenizer for `AutoTokenizer.from_pretrained`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...tables.tokenizer_classes import BYTE_LEVEL, FOLLOWS_FILE, WORDPIECE, TokenizerClass
from ...tables.tokenizer_libraries import TokenizerLibrary, common
from ...text import json_bytes
from ..side_files import SideFiles
from . import behaviour, chat, choosing, disagreements, pipeline_file, plain_files, pretrained
from .canonical import AddedToken, CanonicalTokenizer, Json, UntranslatableError
from .choosing import ChosenClass
from .shelf import ADDED_TOKENS_FILE, CONFIG_FILE, PIPELINE_FILE, Shelf


@dataclass(kw_only=True)
class TokenizerOutput:
    files: SideFiles
    computes: CanonicalTokenizer
    is_copy: bool = False


def as_it_is(
    wanted: CanonicalTokenizer, shelf: Shelf, library: TokenizerLibrary, families: Sequence[str]
) -> TokenizerOutput | None:
    """The source's own files, if the library computes the same from them."""
    try:
        reading = pretrained.read_in(shelf, library, families, model_config={})
    except UntranslatableError:  # the library's class may do more with them than the source's
        return None
    if reading is None or not shelf.is_clean or len(wanted.chat_templates) > 1:
        return None
    computes = reading.tokenizer
    # transformers reads a SentencePiece model only with packages that it does not install.
    needs_more = wanted.kind not in (WORDPIECE, BYTE_LEVEL) and PIPELINE_FILE not in shelf
    if needs_more and reading.reads_pipeline_file:
        return None
    if computes.roles != wanted.roles or disagreements.limits(wanted, computes):
        return None
    if computes.gives_segments and not wanted.gives_segments:
        return None  # a model that takes none raises
    templates = chat.files(wanted.chat_templates)
    documents = {name: data for name, data in templates.items() if name not in shelf}
    files = SideFiles(documents=documents, copies=dict(shelf.paths))
    return TokenizerOutput(files=files, computes=computes, is_copy=True)


def written(
    wanted: CanonicalTokenizer, shelf: Shelf, library: TokenizerLibrary, families: Sequence[str]
) -> TokenizerOutput:
    """`shelf` has the source's files, of which those that still hold are copied."""
    nearest = choosing.closest(
        wanted,
        (
            choosing.rebuilt_by(stated, library, _sentinel_count(stated, wanted), wanted)
            for stated in library.classes
            if plain_files.can_hold(stated, wanted.kind) and _may_serve(stated, wanted)
        ),
    )
    chosen = (
        _imposed_class(wanted, library, families[0])
        or _preferred_class(wanted, library)
        or _named_class(wanted, nearest)
        or _general_class(wanted, library, nearest)
    )
    files = SideFiles(warnings=_of_fixed_wrapping(wanted, chosen))
    files.copies |= {name: shelf.paths[name] for name in common().companions if name in shelf}
    config = _config(wanted, chosen, nearest)
    chat.write(wanted.chat_templates, library, config, files)
    files.documents[CONFIG_FILE] = json_bytes(config)
    if _is_stated_in_file(wanted, shelf):
        files.copies[PIPELINE_FILE] = shelf.paths[PIPELINE_FILE]
    else:
        files.documents[PIPELINE_FILE] = pipeline_file.written(wanted)

    # The rest is for those who ask for a slow class by name.
    if nearest and wanted.kind in (WORDPIECE, BYTE_LEVEL):
        names = nearest.stated.vocabulary
        files.documents |= plain_files.written(wanted.kind, wanted.vocabulary, names)
    elif models := [name for name in shelf.paths if name.endswith(".model")]:
        usual = library.classes_named(library.usual_name(families))
        names = tuple(
            item.vocabulary[0] for item in usual if plain_files.can_hold(item, wanted.kind)
        )
        files.copies[(*names, *models)[0]] = shelf.paths[models[0]]
    if wanted.beyond_vocabulary:
        files.documents[ADDED_TOKENS_FILE] = json_bytes(wanted.beyond_vocabulary)
    return TokenizerOutput(files=files, computes=chosen.computes)


def _sentinel_count(stated: TokenizerClass, wanted: CanonicalTokenizer) -> Json:
    if stated.sentinels is None:
        return {}
    count = 0
    while stated.sentinels.numbered(count) in wanted.further_special:
        count += 1
    return {stated.sentinels.setting: count}


def _may_serve(stated: TokenizerClass, wanted: CanonicalTokenizer) -> bool:
    set_apart = {token.content for token in wanted.added}
    return not stated.refusals and set_apart.issuperset(stated.needs)


def _around_file(
    stated: TokenizerClass, library: TokenizerLibrary, wanted: CanonicalTokenizer
) -> ChosenClass:
    """What a class computes from a tokenizer.json that states the wanted tokenizer."""
    follows = stated.pipeline == FOLLOWS_FILE
    build = behaviour.followed if follows else behaviour.built
    settings, built = choosing.best_settings(stated, wanted.options, wanted, build, wanted)
    owner = choosing.owner(library, stated.name)
    computes = behaviour.finished(stated, settings, built, owner=owner, from_file=follows)
    return ChosenClass(stated, stated.name, settings, computes)


def _imposed_class(
    wanted: CanonicalTokenizer, library: TokenizerLibrary, family: str
) -> ChosenClass | None:
    """The library builds this one's steps whichever class the files name."""
    for stated in library.classes_named(library.imposed.get(family, "")):
        if stated.pipeline != FOLLOWS_FILE:
            return _around_file(stated, library, wanted)
    return None


def _preferred_class(wanted: CanonicalTokenizer, library: TokenizerLibrary) -> ChosenClass | None:
    """One with methods that its users need, if it is exact."""
    fitting = (
        _around_file(stated, library, wanted)
        for stated in library.classes
        if stated.is_preferred
        and stated.takes(wanted.kind)
        and _may_serve(stated, wanted)
        and stated.tokens.keys() <= wanted.roles.keys()
    )
    return next((chosen for chosen in fitting if not choosing.distance(wanted, chosen)), None)


def _of_fixed_wrapping(wanted: CanonicalTokenizer, chosen: ChosenClass) -> list[str]:
    lost = [
        key
        for key in common().wrapping_options
        if wanted.options.get(key) and key not in chosen.settings
    ]
    if not lost:
        return []
    return [
        f"{chosen.computes.owner} has no {' or '.join(lost)} to change. It always wraps a text as "
        f"{disagreements.spelled(wanted, wanted.around.single)!r}, as the source does now. For "
        "other tokens, pass add_special_tokens=False and add their ids."
    ]


def _named_class(wanted: CanonicalTokenizer, nearest: ChosenClass | None) -> ChosenClass | None:
    """Only one that is exact, and has a token for each role that it knows."""
    if nearest is None or not nearest.stated.is_written or choosing.distance(wanted, nearest):
        return None
    stated = nearest.stated
    needs_roles = stated.always_wraps or stated.pipeline == FOLLOWS_FILE
    return None if needs_roles and stated.tokens.keys() - wanted.roles.keys() else nearest


def _general_class(
    wanted: CanonicalTokenizer, library: TokenizerLibrary, nearest: ChosenClass | None
) -> ChosenClass:
    stated = library.general_class
    given = nearest.settings if nearest else {}
    settings, computes = choosing.best_settings(stated, given, wanted, behaviour.followed, wanted)
    computes = replace(computes, owner=choosing.owner(library, library.general), quirks=())
    return ChosenClass(stated, library.general, settings, computes)


def _config(wanted: CanonicalTokenizer, chosen: ChosenClass, nearest: ChosenClass | None) -> Json:
    config: Json = {"tokenizer_class": chosen.name}
    for item in filter(None, [nearest, chosen]):
        config |= {name: item.settings[name] for name in item.stated.varies}
        config |= _sentinel_count(item.stated, wanted)
    added = {token.content: token for token in wanted.added}
    config |= {f"{role}_token": None for role in chosen.stated.tokens}
    config |= {f"{role}_token": _stated(added[token]) for role, token in wanted.roles.items()}
    if wanted.further_special:
        config["additional_special_tokens"] = [
            _stated(added[token]) for token in wanted.further_special
        ]
    segments = [pretrained.SEGMENTS] if wanted.gives_segments else []
    config["model_input_names"] = ["input_ids", *segments, "attention_mask"]
    if wanted.max_length:
        config["model_max_length"] = wanted.max_length
    return config | wanted.options


def _stated(token: AddedToken) -> str | Json:
    """A library that is given the text alone may reset the token's options."""
    if token == AddedToken(token.id, token.content):
        return token.content
    options = token._asdict()
    del options["id"]
    return options | {"special": True, "__type": "AddedToken"}


def _is_stated_in_file(wanted: CanonicalTokenizer, shelf: Shelf) -> bool:
    if PIPELINE_FILE not in shelf or not shelf.is_clean:
        return False
    in_file = pretrained.stated_file(shelf)
    assert in_file
    same_segments = replace(in_file, gives_segments=wanted.gives_segments)
    return not disagreements.differences(wanted, same_segments)
