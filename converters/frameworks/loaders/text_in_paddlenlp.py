"""paddlenlp's AutoTokenizer."""

from pathlib import Path

from paddlenlp.transformers import AutoTokenizer

from .text_encoder import AutoEncoder, TextEncoder


def load(path: Path) -> TextEncoder:
    return AutoEncoder(AutoTokenizer.from_pretrained(str(path)))
