"""An adapter's config: which of its options are known, and each layer's rank and scale."""

import json
import re
from collections.abc import Collection, Mapping
from math import sqrt
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import ConversionError, past_limit
from ..formats import obstacles
from ..text import read_json
from .adapter_weights import PADDLENLP, PEFT

# The keys that are read, or that play no part once the adapter is trained. Any other must be off.
KNOWN_KEYS = {
    PEFT: (
        *("peft_type", "r", "lora_alpha", "rank_pattern", "alpha_pattern", "use_rslora"),
        *("use_dora", "lora_bias", "fan_in_fan_out", "modules_to_save", "task_type"),
        *("init_lora_weights", "auto_mapping", "base_model_name_or_path", "revision", "bias"),
        *("peft_version", "inference_mode", "lora_dropout", "target_modules", "exclude_modules"),
        *("layers_to_transform", "layers_pattern", "megatron_core", "qalora_group_size"),
        *("eva_config", "loftq_config", "corda_config", "lora_ga_config", "runtime_config"),
    ),
    PADDLENLP: (
        *("r", "lora_alpha", "rslora", "pissa", "lora_use_mixer", "tensor_parallel_degree"),
        *("scaling", "base_model_name_or_path", "dtype", "head_dim", "lora_dropout"),
        *("lora_plus_scale", "merge_weights", "target_modules", "trainable_bias"),
        *("trainable_modules", "use_quick_lora"),
    ),
}
# PEFT's ways of starting an adapter that leave the base's weights alone, and those that do not.
PLAIN_STARTS = (True, False, None, "gaussian", "eva", "orthogonal")
RESIDUAL_STARTS = re.compile(r"(?i)pissa(_niter_\d+)?|olora|corda|loftq|lora_ga")
LARGEST_ALPHA = 1e30
# Within these bounds, matching a pattern against a name cannot take long.
LONGEST_MODULE_NAME = 128
MOST_REPEATS = 3
MOST_CHOICES = 6
REPEATED_GROUP = re.compile(r"\)[*+{]")


class LoraSettings:
    def __init__(self, library: str, path: Path, *, is_inside: bool) -> None:
        """`is_inside`: the adapter lies among the very weights that it was trained on."""
        self.library = library
        self.path = path
        self._content = content = read_json(path)
        if library == PEFT and content.get("peft_type") != "LORA":
            raise self._unknown("peft_type")
        for key, value in content.items():
            if value and key not in KNOWN_KEYS[library]:
                raise self._unknown(key)
        if library == PEFT:
            self._check_start(is_inside=is_inside)
        else:
            self._check_paddlenlp(is_inside=is_inside)
        self.is_rank_stabilised = self.flag("use_rslora" if library == PEFT else "rslora")
        self._patterns = {key: self._compiled(key) for key in ("rank_pattern", "alpha_pattern")}

    def flag(self, key: str) -> bool:
        if not isinstance(self._content.get(key), bool | None):
            raise self._unknown(key)
        return bool(self._content.get(key))

    def text(self, key: str) -> str:
        value = self._content.get(key)
        return value if isinstance(value, str) else ""

    def texts(self, key: str) -> Collection[str]:
        value = self._content.get(key) or []
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise self._unknown(key)
        return value

    def scale(self, module: str, rank: int) -> float:
        """Of the layer with this name, whose tensors have this rank."""
        stated = self._for(module, "rank_pattern", "r")
        if stated != rank:
            raise ConversionError(
                f"{self.path}: it gives {module!r} the rank {stated!r:.20}, and the tensors have "
                f"{rank}. Use the config that was saved with them."
            )
        alpha = self._for(module, "alpha_pattern", "lora_alpha")
        if type(alpha) not in (int, float) or not abs(alpha) < LARGEST_ALPHA:
            raise ConversionError(
                f"{self.path}: the lora_alpha of {module!r} is {alpha!r:.20}, so its scale is not "
                "known. State the number that it was trained with."
            )
        if self.flag("pissa"):
            return 1.0
        return float(alpha) / (sqrt(rank) if self.is_rank_stabilised else rank)

    def _for(self, module: str, patterns: str, usual: str) -> Any:
        if self._patterns[patterns] and len(module) > LONGEST_MODULE_NAME:
            raise past_limit(self.path, "the length of a layer's name", LONGEST_MODULE_NAME)
        for pattern, value in self._patterns[patterns].items():
            if pattern.match(module):
                return value
        return self._content.get(usual)

    def _compiled(self, key: str) -> Mapping[re.Pattern[str], object]:
        stated = self._content.get(key) or {}
        if not isinstance(stated, dict):
            raise self._unknown(key)
        if len(stated) > limits.REPEATS:
            raise past_limit(self.path, f"the length of {key}", limits.REPEATS)
        compiled: dict[re.Pattern[str], object] = {}
        for text, value in stated.items():
            try:
                if not _is_simple(text):
                    raise re.error("it has too many repeats and choices")
                compiled[re.compile(rf"(.*\.)?({text})$")] = value
            except (re.error, OverflowError) as error:
                raise ConversionError(
                    f"{self.path}: {text!r:.80} in {key} is not read: {error}. "
                    "Write the layers' names out."
                ) from None
        return compiled

    def _check_start(self, *, is_inside: bool) -> None:
        start = self._content.get("init_lora_weights")
        if start in PLAIN_STARTS:
            return
        if not RESIDUAL_STARTS.fullmatch(str(start)):
            raise self._unknown("init_lora_weights")
        if not is_inside:
            raise self._changed_base("init_lora_weights")

    def _check_paddlenlp(self, *, is_inside: bool) -> None:
        if self._content.get("tensor_parallel_degree") not in (None, -1, 0, 1):
            raise self._unknown("tensor_parallel_degree")
        if self.flag("pissa") and not is_inside:
            raise self._changed_base("pissa")
        if self.flag("merge_weights") and is_inside:  # the weights may hold the sum already
            raise self._unknown("merge_weights")

    def _stated(self, key: str) -> str:
        return f"{self.path}: its {key:.80} is {json.dumps(self._content.get(key)):.80}"

    def _unknown(self, key: str) -> ConversionError:
        return ConversionError(
            f"{self._stated(key)}, and no such adapter can be read. Load its base model with "
            f"{self.library}, merge the adapter, and convert NEW: {obstacles.MERGING[self.library]}"
        )

    def _changed_base(self, key: str) -> ConversionError:
        return ConversionError(
            f"{self._stated(key)}, which changed the base's weights before training, so adding "
            "the adapter to the original ones would give another model. Convert the state dict of "
            "the whole trained model instead, with this file beside it."
        )


def _is_simple(pattern: str) -> bool:
    return (
        len(pattern) <= LONGEST_MODULE_NAME
        and not REPEATED_GROUP.search(pattern)
        and sum(map(pattern.count, "*+{")) <= MOST_REPEATS
        and sum(map(pattern.count, "(?")) <= MOST_CHOICES
    )
