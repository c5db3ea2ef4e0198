"""transformers' from_pretrained, in PyTorch."""

from pathlib import Path

import torch
from transformers.models.auto.modeling_auto import MODEL_MAPPING_NAMES

from . import Loaded, stated_class


def named_class(path: Path, usual: str) -> str:
    return stated_class.class_path(
        stated_class.read(path), usual, "transformers.", MODEL_MAPPING_NAMES
    )


def load(path: Path, class_path: str) -> Loaded:
    model_class = stated_class.checked_class("pt", class_path, stated_class.read(path))
    model, info = model_class.from_pretrained(
        path,
        local_files_only=True,
        trust_remote_code=False,
        weights_only=True,
        output_loading_info=True,
        dtype=torch.float32,
    )
    return Loaded(model.eval(), sorted(info["missing_keys"]))
