"""MindFormers' from_pretrained, for those of its models that run without an Ascend device."""

import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import mindspore

from . import Loaded, stated_class

LOGS = tempfile.TemporaryDirectory()
os.environ["LOCAL_DEFAULT_PATH"] = LOGS.name  # first, or importing it makes ./output

from mindformers import MindFormerConfig, PretrainedConfig, PreTrainedModel  # noqa: E402
from mindformers.modules import transformer  # noqa: E402

PREFIX = "mindformers."
SAVED_RUN = "mindspore_model.yaml"
# A model's mask is a square of this size, made when the model is.
LONGEST_INPUT = 2048
TYPES = (
    "param_init_type",
    "embedding_init_type",
    "compute_dtype",
    "residual_dtype",
    "rotary_dtype",
)
KERNELS = ("fused_rms_norm", "use_past", "use_flash_attention", "use_ring_attention")
MASKS = ("use_attn_mask_compression", "use_eod_attn_mask_compression")
# The library's own plain code in float32, in place of the kernels that a CPU lacks.
PLAIN = {
    **dict.fromkeys([*TYPES, "layernorm_compute_type", "softmax_compute_type"], "float32"),
    **dict.fromkeys([*KERNELS, *MASKS], False),
    "use_rope_slice": True,
    "is_dynamic": True,
    "checkpoint_name_or_path": "",  # which could name a file outside the folder
    "seq_length": LONGEST_INPUT,
}


def _plain_config(config_class: Any, content: dict[str, Any]) -> Any:
    longest = max(content.get("max_position_embedding") or 0, content.get("seq_length") or 0)
    on_one_device = {key: value for key, value in content.items() if key != "parallel_config"}
    return config_class(**on_one_device | PLAIN | {"max_position_embedding": longest, "offset": 0})


def _masked_by(construct: Callable[..., Any], mask: Any, *_: Any) -> Any:
    return construct(masks=mask)


def _call(model: Any, *given: Any, **named: Any) -> Any:
    """Takes transformers' arguments too. The library would mask by the id of padding instead."""
    if given or "input_ids" not in named:
        return mindspore.nn.Cell.__call__(model, *given, **named)
    ids = named["input_ids"].astype(mindspore.int32)
    mask = named.get("attention_mask", mindspore.ops.ones_like(ids))
    for _, cell in model.cells_and_names():
        if isinstance(cell, transformer.LowerTriangularMaskWithDynamic):
            cell.construct = partial(_masked_by, partial(type(cell).construct, cell), mask)
    results = mindspore.nn.Cell.__call__(model, ids)
    return results[0] if isinstance(results, tuple) else results


PretrainedConfig.from_dict = classmethod(_plain_config)
PreTrainedModel.__call__ = _call


def _config(folder: Path) -> dict[str, Any]:
    """Given a YAML, from_pretrained itself would import whatever code that names."""
    if (folder / stated_class.CONFIG_FILE).is_file():
        return stated_class.read(folder)
    if b"base_config" in (folder / SAVED_RUN).read_bytes():
        raise ValueError(f"{SAVED_RUN} has a base_config, which may lie outside the folder")
    model = MindFormerConfig(str(folder / SAVED_RUN)).to_dict()["model"]
    class_name = (model.get("arch") or {}).get("type")
    return {**model["model_config"], "architectures": [class_name] if class_name else None}


def named_class(path: Path, usual: str) -> str:
    return stated_class.class_path(_config(path), usual, PREFIX, {})


def load(path: Path, class_path: str) -> Loaded:
    content = _config(path)
    model_class = stated_class.checked_class("ms", class_path, content)
    model, info = model_class.from_pretrained_experimental_mode(
        str(path),
        config=model_class.config_class.from_dict(content),
        local_files_only=True,
        output_loading_info=True,
    )
    return Loaded(model, sorted(info["missing_keys"]))
