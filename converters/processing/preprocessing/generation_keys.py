"""The canonical generation settings, which are transformers'."""

from collections.abc import Mapping
from typing import Any

from ...errors import ConversionError
from . import checked

TOKEN_IDS = ("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id")
# Each with the value at which it does nothing, or is as if it were not stated.
FOR_SAMPLING = {
    **{"temperature": 1.0, "top_k": 50, "top_p": 1.0, "typical_p": 1.0},
    **{"min_p": 0.0, "top_h": None, "epsilon_cutoff": 0.0, "eta_cutoff": 0.0},
}
FOR_BEAMS = {
    **{"length_penalty": 1.0, "early_stopping": False},
    **{"num_beam_groups": 1, "diversity_penalty": 0.0},
}
DEFAULTS: dict[str, Any] = {
    **dict.fromkeys(TOKEN_IDS),
    **FOR_SAMPLING,
    **FOR_BEAMS,
    **{"do_sample": False, "num_beams": 1, "penalty_alpha": 0.0, "num_return_sequences": 1},
    **{"max_length": 20, "min_length": 0, "max_new_tokens": None, "min_new_tokens": 0},
    **{"repetition_penalty": 1.0, "encoder_repetition_penalty": 1.0},
    **{"no_repeat_ngram_size": 0, "encoder_no_repeat_ngram_size": 0},
    **{"remove_invalid_values": False, "renormalize_logits": False, "token_healing": False},
    **dict.fromkeys(["forced_bos_token_id", "forced_eos_token_id", "forced_decoder_ids"]),
    **dict.fromkeys(["bad_words_ids", "suppress_tokens", "begin_suppress_tokens"]),
    "exponential_decay_length_penalty": None,
}
# These do not change which tokens come out.
INERT = (
    *("_from_model_config", "_commit_hash", "transformers_version"),
    *("use_cache", "cache_implementation", "cache_config", "max_cache_len", "low_memory"),
    *("compile_config", "disable_compile", "prefill_chunk_size", "return_legacy_cache"),
    *("output_attentions", "output_hidden_states", "output_scores", "output_logits"),
    *("return_dict_in_generate", "is_assistant", "assistant_confidence_threshold"),
    *("num_assistant_tokens", "num_assistant_tokens_schedule"),
    *("assistant_lookbehind", "target_lookbehind"),
)
COUNTS = (
    *("top_k", "num_beams", "num_beam_groups", "num_return_sequences"),
    *("max_length", "min_length", "max_new_tokens", "min_new_tokens"),
)
NUMBERS = ("temperature", "top_p", "penalty_alpha", "length_penalty", "diversity_penalty")


def in_effect(stated: Mapping[str, Any]) -> dict[str, Any]:
    """Only the settings that bear on the result. The libraries refuse to save some others."""
    settings = {
        key: _checked(key, value)
        for key, value in stated.items()
        if key not in INERT and value not in (None, [], DEFAULTS.get(key))
    }
    idle: set[str] = set()
    if not settings.get("do_sample"):
        is_contrastive = "penalty_alpha" in settings and "num_beams" not in settings
        idle |= FOR_SAMPLING.keys() - ({"top_k"} if is_contrastive else set())
    if settings.get("do_sample") or "num_beams" in settings:
        idle.add("penalty_alpha")
    if "num_beams" not in settings:
        idle |= FOR_BEAMS.keys()
    if "max_new_tokens" in settings:
        idle.add("max_length")
    if "min_new_tokens" in settings:
        idle.add("min_length")
    return {key: value for key, value in settings.items() if key not in idle}


def _checked(key: str, value: Any) -> Any:
    if key in COUNTS:
        return checked.count(key, value, least=0)
    if key in NUMBERS:
        return checked.number(key, value)
    if key in TOKEN_IDS:
        ids = value if isinstance(value, list) else [value]
        if not all(type(item) is int for item in ids):
            raise ConversionError(f"{key} must be a token's id, and is {value!r:.60}.")
        return ids[0] if len(ids) == 1 else ids
    return value
