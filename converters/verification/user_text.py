"""The user's own texts: checking them, and making the models' inputs from their ids."""

from collections.abc import Iterable, Sequence

import numpy as np

from ..errors import ConversionError
from ..tables.probes import ModelInput
from ..tensors.dtypes import Array
from . import inputs
from .side_tokenizer import Tokenized
from .text_results import quoted

# Of all the texts, each padded to the longest. Every block's activations are kept for each.
MOST_TOKENS = 4096


def checked(text: str | Iterable[str] | None, *, has_inputs: bool) -> tuple[str, ...]:
    if text is None:
        return ()
    is_several = isinstance(text, Iterable) and not isinstance(text, str)
    texts = tuple(text) if is_several else (text,)
    if not texts or not all(isinstance(one, str) for one in texts):
        raise ConversionError("text must be a string, or a list of one or more strings.")
    if has_inputs:
        raise ConversionError("--text cannot go with --inputs. Give one of the two.")
    for one in map(str, texts):
        if not one.strip():
            raise ConversionError("--text is empty. Give a few words.")
        if any("\ud800" <= char <= "\udfff" for char in one):
            raise ConversionError(f"--text {quoted(one)} is not valid Unicode. Pass it as UTF-8.")
    return tuple(map(str, texts))


def check_ids(text: str, tokenized: Tokenized, wanted: ModelInput, cuts_at: int | None) -> None:
    """`tokenized` is by the source, and `cuts_at` the least length that a tokenizer cuts to."""
    where = f"--text {quoted(text)}"
    if tokenized.error:
        raise ConversionError(f"{where}: the source's tokenizer fails on it ({tokenized.error}).")
    if not tokenized.ids:
        raise ConversionError(f"{where}: it gives no tokens. Give a few words.")
    most = {
        "the model takes": wanted.longest,
        "a preprocessor keeps": cuts_at,
        "verify compares": MOST_TOKENS,
    }
    for who, count in most.items():
        if count and len(tokenized.ids) > count:
            raise ConversionError(
                f"{where}: it has {len(tokenized.ids)} tokens, and {who} at most {count}. "
                "Shorten it."
            )
    if max(tokenized.ids) >= wanted.below:
        raise ConversionError(
            f"{where}: the source's tokenizer gives the id {max(tokenized.ids)}, and its model "
            f"has only {wanted.below} tokens. Check that the two belong together."
        )


def feed(texts: Sequence[Tokenized], wanted: Sequence[ModelInput]) -> dict[str, Array]:
    """A row for each text, padded at its end. A decoder's own input is the seeded one."""
    length = wanted[0].length or max(len(text.ids) for text in texts)
    if len(texts) * length > MOST_TOKENS:
        raise ConversionError(
            f"--text: {len(texts)} texts of up to {length} tokens are more than the {MOST_TOKENS} "
            "tokens that verify compares at once. Give fewer."
        )
    rows = {
        "tokens": [text.ids for text in texts],
        "mask": [[1] * len(text.ids) for text in texts],
        "segments": [text.segments for text in texts],
    }
    first = wanted[0].name
    seeded = inputs.seeded(wanted)
    arrays = {}
    for item in wanted:
        if first in (item.name, item.of):
            padded = [row + [0] * (length - len(row)) for row in rows[item.kind]]
            arrays[item.name] = np.array(padded)
        else:
            example = seeded[item.name]
            arrays[item.name] = np.resize(example, (len(texts), *example.shape[1:]))
    return arrays
