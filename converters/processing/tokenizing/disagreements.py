"""Where two tokenizers can give different ids, in words and as a test of a text."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from ...tables.tokenizer_classes import BYTE_LEVEL, PIECE_BPE, WORDPIECE
from ...tables.tokenizer_libraries import common
from . import pipeline_file
from .canonical import CanonicalTokenizer, ClassQuirk, Json
from .plain_files import filler
from .surrounding import Parts, Wrapping
from .text_tests import TESTS

LONGEST_VALUE = 24  # characters of an option that a sentence shows
MOST_TOKENS = 3


@dataclass(frozen=True, kw_only=True)
class TokenizerLimit:
    """A known way in which an output's ids can differ from its source's."""

    owner: str
    what: str
    test: Callable[[tuple[str, ...]], bool]
    is_about_wrapping: bool = False  # only the tokens that are put around the text differ
    is_about_start: bool = False  # the class puts a token first that its files do not ask for
    weight: int = 1  # of two classes, the one with the lighter limits is written

    @property
    def sentence(self) -> str:
        return f"{self.owner} {self.what}."

    def affects(self, *texts: str) -> bool:
        """Whether it can show on one text, or on a pair."""
        return self.test(texts)


def limits(source: CanonicalTokenizer, output: CanonicalTokenizer) -> list[TokenizerLimit]:
    # Two libraries may have quirks of one kind, which is said once. They need not cancel.
    said = {quirk.stated.says for quirk in output.quirks}
    of_output = [quirk for quirk in output.quirks if quirk not in source.quirks]
    of_source = [quirk for quirk in source.quirks if quirk.stated.says not in said]
    return [
        *differences(source, output),
        *(_of_quirk(quirk, output, output.owner, is_of_output=True) for quirk in of_output),
        *(_of_quirk(quirk, source, f"Unlike the output, {source.owner}") for quirk in of_source),
    ]


def differences(source: CanonicalTokenizer, output: CanonicalTokenizer) -> list[TokenizerLimit]:
    """Those in what the two state, whatever their classes' quirks."""
    aspects = (in_steps, in_model, in_added_tokens, in_wrapping)
    return [limit for aspect in aspects if (limit := aspect(source, output))]


@lru_cache(maxsize=6)
def _runnable(tokenizer: CanonicalTokenizer) -> Any:
    import tokenizers

    return tokenizers.Tokenizer.from_str(pipeline_file.written(tokenizer).decode())


def _by_running(
    one: CanonicalTokenizer, other: CanonicalTokenizer
) -> Callable[[tuple[str, ...]], bool]:
    def ids(tokenizer: CanonicalTokenizer, text: str) -> list[int]:
        return list(_runnable(tokenizer).encode(text, add_special_tokens=False).ids)

    return lambda texts: any(ids(one, text) != ids(other, text) for text in texts)


def _steps(tokenizer: CanonicalTokenizer) -> list[Json]:
    def telling(step: Json) -> Json:
        known = common().steps.get(step["type"])
        return {key: value for key, value in step.items() if not known or key not in known.inert}

    steps = [telling(step) for step in (*tokenizer.normalizers, *tokenizer.pre_tokenizers)]
    return [step for place, step in enumerate(steps) if not _is_idle(step, steps[:place])]


def _is_idle(step: Json, earlier: list[Json]) -> bool:
    """Whether it splits at spaces, just after all of them were replaced."""
    space = {"String": " "}
    replacing = {"type": "Replace", "pattern": space, "content": pipeline_file.SPACE}
    splits = step["type"] == "Split" and step["pattern"] == space and not step.get("invert")
    return splits and earlier[-1:] == [replacing]


def in_steps(source: CanonicalTokenizer, output: CanonicalTokenizer) -> TokenizerLimit | None:
    ours, theirs = _steps(source), _steps(output)
    if ours == theirs:
        return None
    lacking = [step for step in ours if step not in theirs]
    further = [step for step in theirs if step not in ours]
    clauses = []
    if lacking:
        clauses.append(f"lacks the step {_steps_in_words(lacking, further)}")
    if further:
        clauses.append(f"has {_steps_in_words(further, lacking)}")
    shown = dict.fromkeys(_shows_on(step) for step in lacking or further or ours)
    changed = replace(source, normalizers=output.normalizers, pre_tokenizers=output.pre_tokenizers)
    what = ", and ".join(clauses) or "takes its steps in another order"
    return TokenizerLimit(
        owner=output.owner,
        what=f"{what}, which shows on {'; '.join(shown)}",
        test=_by_running(source, changed),
        weight=2 * sum(len(_telling_options(step, further)) or 1 for step in lacking)
        + len(further),
    )


def _shows_on(step: Json) -> str:
    if step.get("pattern") == {"String": " "}:
        return "spaces"
    known = common().steps.get(step["type"])
    return known.shows_on if known else "any text"


def _telling_options(step: Json, others: list[Json]) -> Json:
    """Those that tell it from the other side's step of its type, or else its pattern."""
    alike = next((other for other in others if other["type"] == step["type"]), None)
    if alike is None:
        return {"pattern": step["pattern"]} if "pattern" in step else {}
    return {key: value for key, value in step.items() if alike.get(key) != value}


def _steps_in_words(steps: list[Json], others: list[Json]) -> str:
    named = []
    for step in steps:
        options = _options_in_words(_telling_options(step, others))
        named.append(f"{step['type']}({options})" if options else step["type"])
    return " + ".join(named)


def _options_in_words(options: Json) -> str:
    def shown(value: object) -> str:
        if isinstance(value, dict) and len(value) == 1:  # a pattern
            (value,) = value.values()
        text = json.dumps(value, ensure_ascii=False)
        return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}..."

    return ", ".join(f"{key}={shown(value)}" for key, value in options.items())


def _model_options(tokenizer: CanonicalTokenizer) -> Json:
    options = {key: None if value == "" else value for key, value in tokenizer.model.items()}
    has_every_byte = options.get("byte_fallback") and "<0x00>" in tokenizer.vocabulary.ids
    if not has_every_byte:
        options["byte_fallback"] = False
    if options["type"] == "BPE" and (has_every_byte or tokenizer.kind == BYTE_LEVEL):
        options |= {"unk_token": None, "fuse_unk": False}  # nothing is unknown
    return options


def have_same_vocabulary(one: CanonicalTokenizer, other: CanonicalTokenizer) -> bool:
    if one.vocabulary is other.vocabulary:
        return True
    return _have_same_ids(one, other) and _choose_alike(one, other)


def _have_same_ids(one: CanonicalTokenizer, other: CanonicalTokenizer) -> bool:
    ours, theirs = one.all_ids, other.all_ids
    return ours == theirs or all(
        token == filler(number) for token, number in ours.items() ^ theirs.items()
    )


def _choose_alike(one: CanonicalTokenizer, other: CanonicalTokenizer) -> bool:
    """Whether the scores or the merges are the same."""
    ours, theirs = one.vocabulary, other.vocabulary
    if isinstance(ours.entries, list) and isinstance(theirs.entries, list):
        # SentencePiece keeps a score in 32 bits.
        return all(
            abs(first[1] - second[1]) <= 1e-6 * abs(first[1])
            for first, second in zip(ours.entries, theirs.entries)
        )
    if ours.merges == theirs.merges or ours.merge_lines == theirs.merge_lines:
        return True

    def made(lines: list[str]) -> list[str]:
        return list(dict.fromkeys(line.replace(" ", "") for line in lines))

    # Among the merges that make one piece, SentencePiece has no order.
    return (
        one.kind == PIECE_BPE
        and set(ours.merge_lines) == set(theirs.merge_lines)
        and made(ours.merge_lines) == made(theirs.merge_lines)
    )


def in_model(source: CanonicalTokenizer, output: CanonicalTokenizer) -> TokenizerLimit | None:
    ours, theirs = _model_options(source), _model_options(output)
    lacking = {key: value for key, value in ours.items() if theirs.get(key) != value}
    if not have_same_vocabulary(source, output):
        what = "chooses among the pieces otherwise, which can show on any word"
    elif lacking:
        what = f"lacks the option {_options_in_words(lacking)}, which shows on rare words"
    else:
        return None
    changed = replace(source, model=output.model, vocabulary=output.vocabulary)
    return TokenizerLimit(owner=output.owner, what=what, test=_by_running(source, changed))


def _matching(tokenizer: CanonicalTokenizer) -> set[tuple[Any, ...]]:
    """How each added token is found, without the options that can have no effect."""
    keeps_spaces = tokenizer.kind != WORDPIECE
    return {
        (
            token.content,
            token.id,
            token.single_word,
            token.normalized and bool(tokenizer.normalizers),
            token.lstrip and keeps_spaces,
            token.rstrip and keeps_spaces,
        )
        for token in tokenizer.added
    }


def in_added_tokens(
    source: CanonicalTokenizer, output: CanonicalTokenizer
) -> TokenizerLimit | None:
    tokens = sorted({content for content, *_ in _matching(source) ^ _matching(output)})
    if not tokens:
        return None
    return TokenizerLimit(
        owner=output.owner,
        what=f"treats {_some(tokens)} otherwise within a text, which shows on text that holds one",
        test=_by_running(source, replace(source, added=output.added)),
    )


def _some(tokens: list[str]) -> str:
    rest = f" and {len(tokens) - MOST_TOKENS} more" if len(tokens) > MOST_TOKENS else ""
    return ", ".join(map(repr, tokens[:MOST_TOKENS])) + rest


def seen_wrapping(tokenizer: CanonicalTokenizer) -> Wrapping:
    """A model that is given no segments takes them as 0."""
    return tokenizer.around if tokenizer.gives_segments else tokenizer.around.without_segments()


def in_wrapping(source: CanonicalTokenizer, output: CanonicalTokenizer) -> TokenizerLimit | None:
    ours, theirs = seen_wrapping(source), seen_wrapping(output)
    if ours == theirs:
        return None
    is_in_pairs = ours.single == theirs.single
    here, there = (theirs.pair, ours.pair) if is_in_pairs else (theirs.single, ours.single)
    return TokenizerLimit(
        owner=output.owner,
        what=f"wraps {'a pair of texts' if is_in_pairs else 'every text'} as "
        f"{spelled(output, here)!r} in place of {spelled(source, there)!r}",
        test=lambda texts: len(texts) > 1 or not is_in_pairs,
        is_about_wrapping=True,
        weight=1 if is_in_pairs else 10,
    )


def spelled(tokenizer: CanonicalTokenizer, parts: Parts) -> str:
    words = []
    for part in parts:
        word = tokenizer.token_of(part.what) if isinstance(part.what, int) else part.what
        words.append(f"{word}:{part.segment}" if part.segment else word)
    return " ".join(words)


def _of_quirk(
    quirk: ClassQuirk, tokenizer: CanonicalTokenizer, owner: str, *, is_of_output: bool = False
) -> TokenizerLimit:
    return TokenizerLimit(
        owner=owner,
        what=f"{quirk.stated.says}, which shows on {quirk.stated.shows_on}",
        test=_test_of(quirk, tokenizer),
        is_about_wrapping=quirk.stated.is_about_wrapping,
        is_about_start=quirk.stated.is_about_wrapping and is_of_output,
    )


def _test_of(quirk: ClassQuirk, tokenizer: CanonicalTokenizer) -> Callable[[tuple[str, ...]], bool]:
    if quirk.pre_tokenizers:
        return _by_running(tokenizer, replace(tokenizer, pre_tokenizers=quirk.pre_tokenizers))
    pattern, test = quirk.stated.pattern, TESTS.get(quirk.stated.test)
    return lambda texts: any(
        (pattern and pattern.search(text)) or (test and test(tokenizer, text)) for text in texts
    )
