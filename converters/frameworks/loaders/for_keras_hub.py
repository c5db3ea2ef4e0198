"""keras-hub's from_preset for a folder, and Keras's load_model for a .keras file."""

import json
import zipfile
from pathlib import Path
from typing import Any

import keras
import keras_hub
from keras_hub.src.utils.preset_utils import list_subclasses

from .. import allowed_code, allowed_in_keras
from . import Loaded, stated_class

TASK_FILE = "task.json"


def _model_config(path: Path) -> dict[str, Any]:
    """Of the whole model: its task's, where it has one."""
    if path.is_dir():
        has_task = (path / TASK_FILE).is_file()
        return stated_class.read(path, TASK_FILE if has_task else stated_class.CONFIG_FILE)
    with zipfile.ZipFile(path) as archive:
        config: dict[str, Any] = json.loads(archive.read(stated_class.CONFIG_FILE))
    return config


def named_class(path: Path, usual: str) -> str:
    return allowed_in_keras.class_path(_model_config(path))


def load(path: Path, class_path: str) -> Loaded:
    config = _model_config(path)
    if not path.is_dir():
        config.pop("compile_config", None)  # which is not read without `compile`
        allowed_in_keras.require_library_objects(config)
        return Loaded(keras.saving.load_model(path, compile=False, safe_mode=True))

    config["config"].pop("preprocessor", None)  # which is not read once it is given
    allowed_in_keras.require_library_objects([config, stated_class.read(path)])
    model_class = allowed_code.library_class("tf", class_path)
    options = {"preprocessor": None} if hasattr(model_class, "backbone_cls") else {}
    return Loaded(model_class.from_preset(str(path), dtype="float32", **options))


def class_for_backbone(kind: type, backbone_class: type) -> Any:
    """The task or preprocessor of that kind that goes with a backbone, or None."""
    fitting = (found for found in list_subclasses(kind) if found.backbone_cls is backbone_class)
    return next(fitting, None)


def greedy_task(model: Any) -> Any:
    """A task around the model's backbone, whose `generate` takes ids."""
    backbone = getattr(model, "backbone", model)
    task_class = class_for_backbone(keras_hub.models.CausalLM, type(backbone))
    if task_class is None:
        raise ValueError(f"it has no task that generates with a {type(backbone).__name__}")
    task = task_class(backbone, preprocessor=None)
    # Compiling would take longer than these few tokens do.
    task.compile(sampler="greedy", run_eagerly=True, jit_compile=False)
    return task
