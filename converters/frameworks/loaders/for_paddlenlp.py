"""paddlenlp's from_pretrained."""

from pathlib import Path
from typing import Any

from paddlenlp.transformers.auto.modeling import MAPPING_NAMES

from . import Loaded, stated_class

PREFIX = "paddlenlp.transformers."
OLD_CONFIG_FILE = "model_config.json"
BACKBONES = {model_type: f"{word}Model" for word, model_type in MAPPING_NAMES.items()}


def _config(folder: Path) -> dict[str, Any]:
    is_current = (folder / stated_class.CONFIG_FILE).is_file()
    return stated_class.read(folder, stated_class.CONFIG_FILE if is_current else OLD_CONFIG_FILE)


def named_class(path: Path, usual: str) -> str:
    config = _config(path)
    if "init_class" in config and not config.get("architectures"):
        return f"{PREFIX}{config['init_class']}"
    return stated_class.class_path(config, usual, PREFIX, BACKBONES)


def load(path: Path, class_path: str) -> Loaded:
    model_class = stated_class.checked_class("pd", class_path, _config(path))
    model = model_class.from_pretrained(str(path), dtype="float32", convert_from_torch=False)
    model.eval()
    return Loaded(model)
