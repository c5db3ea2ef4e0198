"""The class that a config names, in transformers and the libraries that follow it."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import allowed_code

CONFIG_FILE = "config.json"


def read(folder: Path, name: str = CONFIG_FILE) -> dict[str, Any]:
    config: dict[str, Any] = json.loads((folder / name).read_bytes())
    return config


def class_path(
    config: Mapping[str, Any], usual: str, prefix: str, backbones: Mapping[str, Any]
) -> str:
    """`backbones` has the name of the library's base class for each model type.

    A config with no `architectures` still has a type, and `usual` may be a class of another.
    """
    named = config.get("architectures")
    if isinstance(named, list) and named:
        return f"{prefix}{named[0]}"
    backbone = backbones.get(config.get("model_type", ""))
    if isinstance(backbone, str) and not usual.startswith(prefix + backbone.removesuffix("Model")):
        return prefix + backbone
    return usual


def checked_class(framework: str, path: str, config: dict[str, Any]) -> Any:
    allowed_code.require_no_hub_kernel(config)
    return allowed_code.library_class(framework, path)
