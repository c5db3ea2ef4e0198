"""transformers' AutoTokenizer, in version 4 or 5. mindone's users take that too."""

from importlib import import_module
from pathlib import Path

from transformers import AutoTokenizer

from .text_encoder import AutoEncoder, TextEncoder


def load(path: Path) -> TextEncoder:
    if any(path.glob("*.model")) and not (path / "tokenizer.json").is_file():
        # transformers does not depend on these, and without them reports a damaged file.
        import_module("sentencepiece")
        import_module("google.protobuf")
    return AutoEncoder(
        AutoTokenizer.from_pretrained(str(path), local_files_only=True, trust_remote_code=False)
    )
