"""Recognise one file by its content, and read it."""

from pathlib import Path
from typing import cast

from ..errors import ConversionError
from ..tensors.storage import Cursor, File, Storage
from . import ranks, safetensors
from .base import Checkpoint
from .obstacles import Obstacle

KERAS_ARCHIVE_WEIGHTS = "model.weights.h5"
KERAS_ARCHIVE_CONFIG = "config.json"
PICKLE_STARTS = (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")
GGUF = Obstacle(
    "a model in llama.cpp's format GGUF, which is mostly quantised and is not read",
    "it starts with that format's mark",
    "Convert the model that it was made from.",
)


def read_file(path: Path, key: bytes | None) -> Checkpoint:
    checkpoint = _read(File(path), key)
    checkpoint.files.add(path)
    return checkpoint


def read_if_safetensors(storage: Storage) -> Checkpoint | None:
    """For bytes that are in no local file, which the other formats' readers need."""
    if not _is_safetensors(storage.read(0, min(storage.size, 9))):
        return None
    checkpoint = safetensors.read(cast(File, storage))
    checkpoint.files.add(storage.path)
    return checkpoint


def _is_safetensors(head: bytes) -> bool:
    return head[8:9] == b"{" and head[5:8] == bytes(3)


def _read(file: File, key: bytes | None) -> Checkpoint:
    head = file.read(0, min(file.size, 512))
    _refuse_failed_download(file.path, head)
    # First, as a safetensors file begins with a length that can look like any short magic.
    if _is_safetensors(head):
        return safetensors.read(file)
    from . import keras, zips

    if head.startswith(zips.MAGIC):
        return _read_archive(file)
    if head.startswith(keras.MAGIC):
        return keras.read(file)
    return _read_other(file, head, key)


def _read_other(file: File, head: bytes, key: bytes | None) -> Checkpoint:
    from . import leveldb, mindspore, mindspore_crypto, paddle_inference, torch

    if head.startswith(b"GGUF"):
        raise GGUF.refusal(file.path)
    if head[:4] in mindspore_crypto.MODES:
        return mindspore_crypto.read(file, key)
    if head.startswith(PICKLE_STARTS):
        return torch.read_legacy(file) if torch.LEGACY_MAGIC in head[:32] else _read_pickle(file)
    if head.startswith(bytes(16)) and file.path.suffix == ".pdiparams":
        return paddle_inference.read(file)
    if file.size > 8 and file.read(file.size - 8, 8) == leveldb.MAGIC:
        raise ConversionError(
            f"{file.path}: this is a TensorFlow V1 single-file checkpoint, or an index that has "
            "lost its suffix. Save it as a TensorBundle, and keep the name PREFIX.index."
        )
    if head.startswith(b"\n"):
        return mindspore.read(file)
    raise ConversionError(
        f"{file.path}: not a checkpoint in a known format, or one that is truncated or damaged at "
        "its start. Check the path, and unpack the file if it is an archive."
    )


def _refuse_failed_download(path: Path, head: bytes) -> None:
    """Name what failed downloads leave under a checkpoint's name."""
    text = head.removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if not head:
        raise ConversionError(f"{path}: the file is empty. Download or save it again.")
    if text.startswith(b"version https://git-lfs"):
        raise ConversionError(
            f"{path}: this is a Git LFS pointer, not the weights. "
            "Run `git lfs pull` in its repository."
        )
    if text.startswith((b"<!doctype", b"<html", b"<head", b"<?xml")):
        raise ConversionError(
            f"{path}: this is an HTML page, not the weights. "
            "Download the file itself, not the page about it."
        )


def _read_pickle(file: File) -> Checkpoint:
    from . import oneflow, paddle
    from .pickles import parser, tensor_search

    mentions = parser.Mentions()
    top = parser.load(Cursor(file), mentions)
    _refuse_index_of_ranks(file.path, mentions.names)
    if oneflow.SINGLE_FILE_MARK in (tensor_search.items_of(top) or {}):
        return oneflow.read_file(file, top)
    return paddle.read(file, top, mentions.names)


def _refuse_index_of_ranks(path: Path, mentioned: set[str]) -> None:
    for scheme, package in ((ranks.TORCH_DCP, "torch"), (ranks.PADDLE_DCP, "paddle")):
        classes = (name for name in mentioned if name.startswith(f"{package}.distributed."))
        if any(name.endswith(".metadata.Metadata") for name in classes):
            evidence = "the model is spread over the files beside it"
            raise scheme.obstacle("the index", evidence, path.parent).refusal(path)


def _read_archive(file: File) -> Checkpoint:
    from . import keras, npz, torch, zips

    archive = zips.Archive(file)
    if name := torch.pickle_in(archive):
        if file.path.suffix == ".distcp" or archive.follows_another():
            raise ranks.TORCH_DCP.share(file.path).refusal(file.path)
        return torch.read_zip(archive, name)
    if KERAS_ARCHIVE_WEIGHTS in archive.members:
        # The first byte that is read compares the checksum, so HDF5 sees none that fails it.
        weights = archive.open(KERAS_ARCHIVE_WEIGHTS)
        has_config = KERAS_ARCHIVE_CONFIG in archive.members
        config = archive.open(KERAS_ARCHIVE_CONFIG) if has_config else None
        return keras.read(weights, is_plain=False, config=config)
    if all(name.endswith(".npy") for name in archive.members):
        return npz.read(archive)
    raise ConversionError(
        f"{file.path}: a zip archive, but not a checkpoint. Unpack it and name the weights."
    )
