"""SentencePiece normalises by a table of replacements, which can also do what earlier steps do."""

import base64
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from sentencepiece import SentencePieceNormalizer
from sentencepiece.sentencepiece_model_pb2 import NormalizerSpec

from .canonical import CanonicalTokenizer, Steps

LAST_CHARACTER = 0x2FFFF  # beyond it lie only ideographs, tags and private use
ASCII_RANGES = re.compile(r"\[(\\x[2-7][0-9a-f]-\\x[2-7][0-9a-f])+\]")


def _without_marks(text: str) -> str:
    return "".join(char for char in text if not unicodedata.category(char).startswith("M"))


BY_CHARACTER: dict[str, Callable[[str], str]] = {
    "Lowercase": str.lower,
    "StripAccents": _without_marks,
    "NFD": partial(unicodedata.normalize, "NFD"),
    "NFKD": partial(unicodedata.normalize, "NFKD"),
}


def joins_lines(spec: Any) -> bool:
    """Whether line breaks and tabs become spaces, so that all white space is alike."""
    if not spec.precompiled_charsmap:
        return False
    return bool(_normalizer(spec.precompiled_charsmap).Normalize("a\n\t\rb") == "a   b")


def _normalizer(character_map: bytes) -> Any:
    spec = NormalizerSpec(
        precompiled_charsmap=character_map,
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        escape_whitespaces=False,
    )
    try:
        return SentencePieceNormalizer(normalizer_spec=spec)
    except (RuntimeError, OSError) as error:
        raise ValueError("its character map is damaged") from error


def foldable_steps(tokenizer: CanonicalTokenizer) -> Steps:
    """The first normalizers, up to the character map, if a map can do what they do."""
    steps = []
    for step in tokenizer.normalizers:
        if step["type"] not in (*BY_CHARACTER, "Precompiled") and not _is_plain_replacement(step):
            break
        steps.append(step)
        if step["type"] == "Precompiled":
            break
    return tuple(steps)


def _is_plain_replacement(step: dict[str, Any]) -> bool:
    """Of one text other than a space, or of any character within some ranges of ASCII."""
    if step["type"] != "Replace":
        return False
    pattern = step["pattern"]
    return pattern.get("String", " ") != " " or bool(
        ASCII_RANGES.fullmatch(pattern.get("Regex", ""))
    )


def folded(steps: Steps) -> str:
    """One map for all of `steps`, in base 64."""
    if all(step["type"] == "Precompiled" for step in steps):
        return str(steps[0]["precompiled_charsmap"]) if steps else ""
    keys = [chr(code) for code in range(1, LAST_CHARACTER + 1) if not 0xD800 <= code < 0xE000]
    keys += [step["pattern"]["String"] for step in steps if "String" in step.get("pattern", ())]
    if steps[-1]["type"] == "Precompiled" and {"type": "StripAccents"} not in steps:
        keys += _sequences_in(steps[-1])
    values = keys = list(dict.fromkeys(keys))
    for step in steps:
        values = list(map(_function(step), values))
    changes = [(key, value) for key, value in zip(keys, values) if key != value]
    spec = SentencePieceNormalizer(norm_map=changes).serialized_normalizer_spec()
    return base64.b64encode(NormalizerSpec.FromString(spec).precompiled_charsmap).decode()


def _sequences_in(step: dict[str, Any]) -> list[str]:
    """Those of several characters that a map replaces, such as a letter and its accent."""
    normalizer = _normalizer(base64.b64decode(step["precompiled_charsmap"]))
    return [key for key, _ in normalizer.Decompile() if len(key) > 1]


def _function(step: dict[str, Any]) -> Callable[[str], str]:
    if "Regex" in step.get("pattern", ()):
        return partial(re.compile(step["pattern"]["Regex"]).sub, lambda _: str(step["content"]))
    if step["type"] == "Replace":
        return lambda text: text.replace(step["pattern"]["String"], step["content"])
    if step["type"] == "Precompiled":
        normalizer = _normalizer(base64.b64decode(step["precompiled_charsmap"]))
        return lambda text: str(normalizer.Normalize(text))
    return BY_CHARACTER[step["type"]]
