"""tokenizer.json, the file of Hugging Face's `tokenizers` library."""

import json
from collections import defaultdict
from collections.abc import Iterable

from ...tables.templates import rendered
from ...tables.tokenizer_classes import BYTE_LEVEL, WORDPIECE
from ...tables.tokenizer_libraries import common
from .canonical import (
    AddedToken,
    CanonicalTokenizer,
    Json,
    Steps,
    TokenTable,
    UntranslatableError,
)
from .surrounding import Wrapping

SPACE = "▁"  # how SentencePiece writes one
MODEL_DEFAULTS: dict[str, Json] = {
    "WordPiece": {
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
    },
    "BPE": {
        "dropout": None,
        "unk_token": None,
        "continuing_subword_prefix": None,
        "end_of_word_suffix": None,
        "fuse_unk": False,
        "byte_fallback": False,
        "ignore_merges": False,
    },
    "Unigram": {"unk_id": None, "byte_fallback": False},
}


def model_of(kind: str, **options: object) -> Json:
    return {"type": kind, **MODEL_DEFAULTS.get(kind, {}), **options}


def read(document: Json) -> CanonicalTokenizer:
    """What the file itself states, which a class may overrule."""
    if not isinstance(document.get("model"), dict):
        raise UntranslatableError("tokenizer.json holds no model")
    options = dict(document["model"])
    kind = options.pop("type", None) or _unstated_type(options)
    return CanonicalTokenizer(
        vocabulary=TokenTable(options.pop("vocab"), options.pop("merges", [])),
        model=model_of(kind, **options),
        normalizers=completed(_flat(document.get("normalizer"), "normalizers")),
        pre_tokenizers=completed(_flat(document.get("pre_tokenizer"), "pretokenizers")),
        added=tuple(AddedToken.stated(item["id"], item) for item in document["added_tokens"]),
        wrapping=_wrapping(document.get("post_processor")),
        decoder=document.get("decoder"),
        post_processor=document.get("post_processor"),
        owner="tokenizer.json",
    )


def _unstated_type(model: Json) -> str:
    """Early releases wrote none."""
    if "merges" in model:
        return "BPE"
    if isinstance(model["vocab"], list):
        return "Unigram"
    return "WordPiece" if "continuing_subword_prefix" in model else "WordLevel"


def _flat(step: Json | None, key: str) -> list[Json]:
    if step is None:
        return []
    if step["type"] == "Sequence":
        return [inner for item in step[key] for inner in _flat(item, key)]
    return [step]


def completed(steps: Iterable[Json]) -> Steps:
    """In today's spelling and with every option, so that equal steps compare as equal."""
    return tuple(_completed(step) for step in steps)


def _completed(step: Json) -> Json:
    known = common().steps.get(step["type"])
    if known is None:
        return step
    step = dict(step)
    for key, default in known.defaults.items():
        if step.get(key) is None:
            step[key] = rendered(default, defaultdict(lambda: None, step))
    return {key: value for key, value in step.items() if key not in known.former}


def _wrapping(processor: Json | None) -> Wrapping | None:
    found = [_wrapping_of_one(step) for step in _flat(processor, "processors")]
    adding = [wrapping for wrapping in found if wrapping != Wrapping.none()]
    if len(adding) > 1:
        raise UntranslatableError("tokenizer.json wraps a text more than once")
    return next(iter(adding or found), None)


def _wrapping_of_one(step: Json) -> Wrapping:
    if step["type"] == "TemplateProcessing":
        return Wrapping.of_template(step)
    if step["type"] not in common().post_processors:
        raise UntranslatableError(f"the post-processor {step['type']!r} is unknown")
    words = common().post_processors[step["type"]]
    return Wrapping.spelled(words["single"], words["pair"], lambda role: int(step[role][1]))


def written(tokenizer: CanonicalTokenizer) -> bytes:
    model = tokenizer.model | {"vocab": tokenizer.vocabulary.entries}
    if model["type"] == "BPE":
        model["merges"] = tokenizer.vocabulary.merges
    document = {
        "version": "1.0",
        "truncation": None,
        "padding": None,
        "added_tokens": [token._asdict() for token in tokenizer.added],
        "normalizer": _sequence(tokenizer.normalizers, "normalizers"),
        "pre_tokenizer": _sequence(tokenizer.pre_tokenizers, "pretokenizers"),
        "post_processor": _post_processor(tokenizer),
        "decoder": tokenizer.decoder or _decoder(tokenizer),
        "model": model,
    }
    return json.dumps(document, ensure_ascii=False).encode()


def _sequence(steps: Steps, key: str) -> Json | None:
    if len(steps) > 1:
        return {"type": "Sequence", key: steps}
    return steps[0] if steps else None


def _post_processor(tokenizer: CanonicalTokenizer) -> Json | None:
    if _wrapping(tokenizer.post_processor) == tokenizer.wrapping:
        return tokenizer.post_processor
    return tokenizer.around.as_template(tokenizer.token_of)


def _decoder(tokenizer: CanonicalTokenizer) -> Json:
    if tokenizer.kind == WORDPIECE:
        prefix = tokenizer.model["continuing_subword_prefix"]
        return {"type": "WordPiece", "prefix": prefix, "cleanup": True}
    if tokenizer.kind == BYTE_LEVEL:
        of_bytes = _completed({"type": "ByteLevel"})
        if not (suffix := tokenizer.model.get("end_of_word_suffix")):
            return of_bytes
        spacing = {"type": "Replace", "pattern": {"String": suffix}, "content": " "}
        return {"type": "Sequence", "decoders": [of_bytes, spacing]}
    decoders: list[Json] = [{"type": "Replace", "pattern": {"String": SPACE}, "content": " "}]
    decoders += [{"type": "ByteFallback"}, {"type": "Fuse"}]
    if adds_space(tokenizer):
        decoders.append({"type": "Strip", "content": " ", "start": 1, "stop": 0})
    return {"type": "Sequence", "decoders": decoders}


def adds_space(tokenizer: CanonicalTokenizer) -> bool:
    """Whether the first word begins with SentencePiece's space, as the later ones do."""
    return any(
        step["type"] == "Prepend" or step.get("prepend_scheme") in ("always", "first")
        for step in (*tokenizer.normalizers, *tokenizer.pre_tokenizers)
    )
