"""From what a user names, a path or a Hub id, to an opened checkpoint."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeGuard

from .. import formats
from ..errors import ConversionError
from ..formats import file_kinds, locate, ranks
from ..formats.base import Checkpoint
from ..planning import model_config
from ..text import refuse_stream, user_path
from .snapshot import Purpose, Snapshot

PathLike = str | os.PathLike[str]
Key = bytes | str | None
# paddlenlp's older models have the second.
CONFIGS = ("config.json", "model_config.json")
# The tokenizer's and preprocessor's files that a table's `folder` can name.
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
# What else is fetched from the Hub, as patterns. Each library's own names are among them.
FETCHED_HEADS = ("head.json", "head.safetensors", locate.TASK_CONFIG, locate.TASK_WEIGHTS)
FETCHED_MODULES = (
    *("modules.json", "config_sentence_transformers.json", "sentence_*_config.json"),
    *("[1-9]*_[A-Z]*/*", "[1-9]*_[A-Z]*/*/*"),
)
FETCHED_FOR_INPUT = (
    *COMPANIONS,
    *("*.model", "*.spm", "*.tiktoken", "vocab.*", "encoder.json", "normalizer.json"),
    *("chat_template.*", "additional_chat_templates/*", "processor_config.json", "label*.json"),
    *("preprocessor.json", "*_converter.json", "assets/tokenizer/*", "assets/transformers/*"),
)
# The Hub's rule for the name of an owner or a model.
HUB_NAME = re.compile(r"(?!.*(--|\.\.))\w([\w.-]{0,94}\w)?(?<!\.git)", re.ASCII)
# Endings of a checkpoint's files and prefixes, beside the suffixes of weights.
OTHER_ENDINGS = re.compile(r"\.(json|pb|meta|tar|ckpt-\d+|data-\d+-of-\d+)$")


def is_path(source: object) -> TypeGuard[PathLike]:
    """Or else it may be a live model."""
    return isinstance(source, str | os.PathLike)


def key_bytes(key: Key) -> bytes | None:
    key = key or os.environ.get("CONVERT_KEY")
    return os.fsencode(key) if key else None


def open_path(
    source: PathLike,
    key: Key = None,
    revision: str | None = None,
    strategy: PathLike | None = None,
    purpose: Purpose = Purpose.DOWNLOAD,
) -> Checkpoint:
    """`revision` and `purpose` are for a Hub id, and `strategy` for a folder of MindSpore's ranks.

    Any other source passes them over: see `check_revision` and `check_strategy`.
    """
    if is_hub_id(source):
        return open_snapshot(fetch(str(source), revision, purpose), key)
    path = user_path(source)
    refuse_stream(path)
    _refuse_near_hub_id(source)
    return _read(path, key_bytes(key), None if strategy is None else user_path(strategy))


def open_snapshot(snapshot: Snapshot, key: Key) -> Checkpoint:
    if snapshot.distant:
        checkpoint = snapshot.read_distant(key_bytes(key))
    else:
        checkpoint = _read(snapshot.folder, key_bytes(key), None)
    checkpoint.listed_elsewhere = snapshot.listed
    return checkpoint


def _read(path: Path, key: bytes | None, strategy: Path | None) -> Checkpoint:
    """Where ranks' files do not record their cuts, a table is needed, which no format knows."""
    if path.is_dir() and ranks.may_need_cuts(path, locate.STANDARD_NAMES):
        from . import equal_shares

        if joined := equal_shares.read(path, key):
            return joined
    return formats.read(path, key, strategy)


def check_strategy(strategy: PathLike | None, opened: Iterable[Checkpoint]) -> None:
    """A strategy applies to every folder of MindSpore's ranks, so there must be one."""
    if strategy is not None and not any(user_path(strategy) in item.files for item in opened):
        raise ConversionError(
            "--strategy is for a folder with MindSpore's rank_0, rank_1 and so on, and no source "
            "is one. Name that folder, or leave it out."
        )


def is_hub_id(source: object) -> bool:
    """OWNER/NAME, where nothing local could be meant."""
    if not isinstance(source, str):
        return False
    owner, _, name = source.partition("/")
    return bool(HUB_NAME.fullmatch(owner)) and _may_name_model(name) and not os.path.lexists(owner)


def check_revision(revision: str | None, sources: Sequence[object]) -> None:
    """A revision applies to every Hub id among a call's sources, so there must be one."""
    if revision is not None:
        require_hub_id(f"--revision {revision!r}", sources)


def require_hub_id(flag: str, sources: Sequence[object]) -> None:
    if any(map(is_hub_id, sources)):
        return
    for source in filter(is_path, sources):
        _refuse_near_hub_id(source)
    raise ConversionError(
        f"{flag} is for a model on the Hub, and no source is a Hub id of the form OWNER/NAME. "
        "Leave it out."
    )


def fetch_commit(model_id: str, revision: str | None) -> str:
    """Fetch a model, and give its commit: a branch may move before the model is opened again."""
    return fetch(model_id, revision, Purpose.DOWNLOAD).commit


def _may_name_model(name: str) -> bool:
    lowered = name.lower()
    names_file = lowered.endswith(file_kinds.WEIGHTS_SUFFIXES) or OTHER_ENDINGS.search(lowered)
    return bool(HUB_NAME.fullmatch(name)) and not names_file


def _refuse_near_hub_id(source: PathLike) -> None:
    """Explain a path that is not there, if a model on the Hub may have been meant."""
    path = user_path(source)
    if os.path.lexists(path) or locate.bundle_index(path):
        return
    if hint := _hint_at_hub_id(source):
        raise ConversionError(f"{source}: there is no such file or folder. Check the path. {hint}")


def _hint_at_hub_id(source: PathLike) -> str | None:
    if not isinstance(source, str):
        would_be_id = is_hub_id(Path(source).as_posix())
        return "For a model on the Hub, give its id as a str." if would_be_id else None
    if "://" in source or is_hub_id(source.partition("@")[0].rstrip("/")):
        return (
            "For a model on the Hub, give only its id, OWNER/NAME, and any branch or commit with "
            "--revision."
        )
    # A name without its owner is not looked up: a slip in a folder's name could find a model.
    if _may_name_model(source):
        return (
            "For a model on the Hub, give its whole id, OWNER/NAME, such as "
            "openai-community/gpt2 or google-bert/bert-base-uncased."
        )
    owner, _, name = source.partition("/")
    if HUB_NAME.fullmatch(owner) and _may_name_model(name):
        return (
            f"It is not taken for a Hub id, because {owner} exists here. "
            "For the Hub's model, work in another folder."
        )
    return None


def fetch(
    model_id: str,
    revision: str | None,
    purpose: Purpose,
    weights: Sequence[str] = locate.STANDARD_NAMES,
    further: Sequence[str] = (),
) -> Snapshot:
    """With the first of `weights` that the model has, and any `further` files that it needs."""
    from .hub import HubModel, Wanted, warn

    # An empty one would silently mean `main`, and the cache uses a revision as a file's name.
    if revision is not None and not _is_git_name(revision):
        raise ConversionError(f"--revision {revision!r} is no name of a branch, tag or commit.")
    wanted = Wanted(
        essential=(*CONFIGS, model_config.ORIGINAL_FILE, *FETCHED_HEADS, *further),
        optional=(*FETCHED_FOR_INPUT, *FETCHED_MODULES),
    )
    snapshot = HubModel(model_id, revision, weights, purpose).fetch(wanted)
    if not (snapshot.distant and purpose is Purpose.REHEARSAL):  # the download will say it
        for warning in snapshot.warnings:
            warn(warning)
    return snapshot


def _is_git_name(revision: str) -> bool:
    return revision.isprintable() and ".." not in revision and all(revision.split("/"))
