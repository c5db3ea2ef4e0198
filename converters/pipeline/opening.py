"""From what a user names, a path or a Hub id, to an opened checkpoint."""

import os
from collections.abc import Iterable

from .. import formats
from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..planning import model_config
from ..text import user_path
from . import hub

PathLike = str | os.PathLike[str]
Key = bytes | str | None
# Tokenizers and preprocessors: they belong with the model, and every library reads them as they are.
COMPANIONS = (
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
    "vocab.txt",
    "vocab.json",
    "merges.txt",
    "spiece.model",
    "tokenizer.model",
    "preprocessor_config.json",
    "generation_config.json",
)


def key_bytes(key: Key) -> bytes | None:
    key = key or os.environ.get("CONVERT_KEY")
    return os.fsencode(key) if key else None


def check_revision(revision: str | None, sources: Iterable[object]) -> None:
    """A revision applies to every Hub id among a call's sources, so there must be one."""
    if revision is None:
        return
    if not any(isinstance(source, str) and hub.is_model_id(source) for source in sources):
        raise ConversionError(
            f"--revision {revision!r} is for a model on the Hub, and no source is a Hub id "
            "of the form OWNER/NAME. Leave it out."
        )


def open_path(source: PathLike, key: Key = None, revision: str | None = None) -> Checkpoint:
    if isinstance(source, str) and hub.is_model_id(source):
        beside = ("config.json", model_config.ORIGINAL_FILE, formats.locate.TASK_WEIGHTS)
        source = hub.fetch(source, (*beside, *COMPANIONS))
    return formats.read(user_path(source), key_bytes(key))
