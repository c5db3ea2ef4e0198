"""from_pretrained of the TensorFlow classes that transformers had up to version 4."""

from pathlib import Path

# Only version 4 has this class, so any other counts as not installed.
from transformers import TFPreTrainedModel  # noqa: F401
from transformers.models.auto.modeling_auto import MODEL_MAPPING_NAMES

from . import Loaded, stated_class


def named_class(path: Path, usual: str) -> str:
    named = stated_class.class_path(
        stated_class.read(path), usual, "transformers.TF", MODEL_MAPPING_NAMES
    )
    # Most configs name PyTorch's class, and a few TensorFlow's.
    return named.replace(".TFTF", ".TF")


def load(path: Path, class_path: str) -> Loaded:
    model_class = stated_class.checked_class("tf", class_path, stated_class.read(path))
    model, info = model_class.from_pretrained(
        path,
        local_files_only=True,
        trust_remote_code=False,
        use_safetensors=False,
        output_loading_info=True,
    )
    return Loaded(model, sorted(info["missing_keys"]))
