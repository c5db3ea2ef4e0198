"""mindone's from_pretrained."""

from pathlib import Path

import mindspore

from . import Loaded, cpu_operators, stated_class

IS_ON_CPU = mindspore.get_context("device_target") == "CPU"
if IS_ON_CPU:
    cpu_operators.install()  # first, as mindone keeps some operators when it is imported

from mindone.transformers import modeling_utils  # noqa: E402
from mindone.transformers.models.auto.modeling_auto import MODEL_MAPPING_NAMES  # noqa: E402

if IS_ON_CPU:
    # Some of the random initialisers crash there, and every weight is about to be loaded.
    modeling_utils._init_weights = False


def named_class(path: Path, usual: str) -> str:
    prefix = "mindone.transformers."
    return stated_class.class_path(stated_class.read(path), usual, prefix, MODEL_MAPPING_NAMES)


def load(path: Path, class_path: str) -> Loaded:
    model_class = stated_class.checked_class("ms", class_path, stated_class.read(path))
    model, info = model_class.from_pretrained(
        str(path),
        local_files_only=True,
        trust_remote_code=False,
        output_loading_info=True,
        dtype=mindspore.float32,
    )
    return Loaded(model.set_train(mode=False), sorted(info["missing_keys"]))
