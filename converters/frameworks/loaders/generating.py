"""Greedy generation by each library's own `generate`, under the folder's own settings.

Each function gives the whole sequence that the model wrote into: the prompt or the decoder's start,
and then the new tokens, with the end token if one came.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..adapter import Runner
from ..recipe import Recipe


def in_transformers(runner: Runner, model: Any, _: Any, prompt: list[int], count: int) -> list[int]:
    ids = np.array([prompt])
    sequences = model.generate(
        input_ids=runner.tensor(ids),
        attention_mask=runner.tensor(np.ones_like(ids)),
        max_new_tokens=count,
        do_sample=False,
        num_beams=1,
        num_return_sequences=1,
        return_dict_in_generate=False,
    )
    return _first_row(sequences)


def in_mindone(runner: Runner, model: Any, _: Any, prompt: list[int], count: int) -> list[int]:
    model.generation_config.use_cache = False  # its GPT-2 fails on an empty cache
    return in_transformers(runner, model, None, prompt, count)


def in_paddlenlp(runner: Runner, model: Any, _: Any, prompt: list[int], count: int) -> list[int]:
    ids = np.array([prompt])
    sequences, _scores = model.generate(
        input_ids=runner.tensor(ids),
        attention_mask=runner.tensor(np.ones_like(ids)),
        max_new_tokens=count,
        max_length=0,  # which would count in its place
        decode_strategy="greedy_search",
        num_beams=1,
        num_return_sequences=1,
        trunc_input=False,
    )
    return _first_row(sequences)


def in_keras_hub(
    runner: Runner, model: Any, encoder: Any, prompt: list[int], count: int
) -> list[int]:
    from . import for_keras_hub

    task = for_keras_hub.greedy_task(model)
    start = encoder.decoder_start()
    if len(start) > 1:  # the other side's decoder starts with one
        raise ValueError("its preprocessor forces the decoder's first token")
    prefix = "decoder_" if start else ""
    given = start or prompt
    end_ids = encoder.end_ids()
    # It would take an end token in the padding for one that it had made.
    filler = min(set(range(len(end_ids) + 1)).difference(end_ids))
    feed = {
        f"{prefix}token_ids": np.array([given + [filler] * count], np.int32),
        f"{prefix}padding_mask": np.array([[True] * len(given) + [False] * count]),
    }
    if start:
        feed["encoder_token_ids"] = np.array([prompt], np.int32)
        feed["encoder_padding_mask"] = np.ones((1, len(prompt)), bool)
    tensors = {name: runner.tensor(values) for name, values in feed.items()}
    written = task.generate(tensors, stop_token_ids=end_ids)
    ids, mask = written[f"{prefix}token_ids"][0], written[f"{prefix}padding_mask"][0]
    return [int(token) for token in ids[mask]]


def marks(model: Any, encoder: Any, recipe: Recipe) -> tuple[int, list[int]]:
    """For a loop in place of `generate`: the decoder's start token, and the end tokens."""
    if hasattr(encoder, "end_ids"):
        return next(iter(encoder.decoder_start()), 0), encoder.end_ids()

    def stated(name: str) -> Any:
        configs = (getattr(model, "generation_config", None), getattr(model, "config", None))
        values = [*(getattr(config, name, None) for config in configs), recipe.settings.get(name)]
        return next((value for value in values if value is not None), None)

    ends = stated("eos_token_id")
    return stated("decoder_start_token_id") or 0, [] if ends is None else np.ravel(ends).tolist()


def _first_row(sequences: Any) -> list[int]:
    return [int(token) for token in sequences.numpy()[0]]


def in_mindformers(*_: Any) -> list[int]:
    raise NotImplementedError("its cache and its kernels are those of an Ascend device")


# By the name that a layout gives as its `library`.
GENERATORS: dict[str, Callable[[Runner, Any, Any, list[int], int], list[int]]] = {
    "transformers": in_transformers,
    "transformers 4": in_transformers,
    "mindone": in_mindone,
    "mindformers": in_mindformers,
    "paddlenlp": in_paddlenlp,
    "keras-hub": in_keras_hub,
}
