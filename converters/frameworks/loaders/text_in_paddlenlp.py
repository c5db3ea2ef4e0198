"""paddlenlp's AutoTokenizer."""

from pathlib import Path
from typing import Any

from paddlenlp import transformers
from paddlenlp.transformers.auto.tokenizer import tokenizer_class_from_name

from . import stated_class
from .text_encoder import AutoEncoder, TextEncoder

CONFIG_FILE = "tokenizer_config.json"


def load(path: Path) -> TextEncoder:
    return AutoEncoder(_class_for(path).from_pretrained(str(path)))


def _class_for(path: Path) -> Any:
    """AutoTokenizer does not know each of the library's classes, whose users then name theirs."""
    config = stated_class.read(path, CONFIG_FILE) if (path / CONFIG_FILE).is_file() else {}
    name = str(config.get("tokenizer_class"))
    named = getattr(transformers, name, None)
    is_tokenizer = isinstance(named, type) and issubclass(named, transformers.PretrainedTokenizer)
    return (
        named
        if is_tokenizer and not tokenizer_class_from_name(name)
        else transformers.AutoTokenizer
    )
