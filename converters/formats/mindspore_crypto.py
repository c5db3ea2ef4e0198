"""MindSpore's encrypted .ckpt: independent blocks, decrypted in memory as they are read."""

import os
import struct
import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.storage import Chain, Cursor, File, Storage
from . import mindspore
from .base import Checkpoint, Filler, Tensors, Writer

MAGICS = {
    "AES-GCM": b"\xd8\x5e\x3a\x7f",
    "AES-CBC": b"\xd9\x5e\x3a\x7f",
    "SM4-CBC": b"\xda\x5e\x3a\x7f",
}
MODES = {magic: mode for mode, magic in MAGICS.items()}
BLOCK_BYTES = 64 << 20
UNIT = 16  # the ciphers' block, the IV and GCM's tag
NONCE = 12  # GCM uses only this much of the stored IV
# After the magic and GCM's tag: the length of what follows it, the IV's, the IV, and the data's.
BLOCK_HEADER = struct.Struct("<II16sI")
COUNTED_HEADER_BYTES = BLOCK_HEADER.size - 4


def _cipher(mode: str, key: bytes, chaining: str, *arguments: bytes) -> Any:
    from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

    algorithm = algorithms.SM4(key) if mode == "SM4-CBC" else algorithms.AES(key)
    return Cipher(algorithm, getattr(modes, chaining)(*arguments))


def _checked_key(where: object, mode: str, key: bytes | None) -> bytes:
    if key is None:
        raise ConversionError(
            f"{where}: {mode} encryption needs a key. Pass --key-file or set CONVERT_KEY."
        )
    lengths = (16,) if mode == "SM4-CBC" else (16, 24, 32)
    # An editor or `echo` ends a key file with a line break.
    trimmed = key.removeprefix(b"\xef\xbb\xbf").removesuffix(b"\n").removesuffix(b"\r")
    for candidate in (key, trimmed):
        if len(candidate) in lengths:
            return candidate
    allowed = " or ".join(map(str, lengths))
    raise ConversionError(
        f"{where}: wrong key: it has {len(key)} bytes, and {mode} takes {allowed}. "
        "Check --key-file or CONVERT_KEY."
    )


def _wrong_key(path: Path) -> ConversionError:
    return ConversionError(
        f"{path}: decryption failed: wrong key, or a damaged file. Check --key-file or CONVERT_KEY."
    )


class _GcmBlock(Storage):
    def __init__(self, encrypted: Storage, key: bytes, iv: bytes, tag: bytes) -> None:
        self.path = encrypted.path
        self.size = encrypted.size
        self._encrypted = encrypted
        self._key = key
        self._nonce = iv[:NONCE]
        self._tag = tag
        self._authentic = False
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type, tuple[Storage, bytes, bytes, bytes]]:
        return _GcmBlock, (self._encrypted, self._key, self._nonce, self._tag)

    def _authenticate(self) -> None:
        from cryptography.exceptions import InvalidTag

        decryptor = _cipher("AES-GCM", self._key, "GCM", self._nonce, self._tag).decryptor()
        for block in self._encrypted.blocks():
            decryptor.update(block)
        try:
            decryptor.finalize()
        except InvalidTag:
            raise _wrong_key(self.path) from None
        self._authentic = True

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        with self._lock:
            if not self._authentic:
                self._authenticate()
        # Beneath its tag, GCM is counter mode from 2, which can start at any position.
        counter = self._nonce + struct.pack(">I", 2 + offset // UNIT)
        decryptor = _cipher("AES-GCM", self._key, "CTR", counter).decryptor()
        decryptor.update(bytes(offset % UNIT))
        for block in self._encrypted.window(offset, len(buffer)).blocks():
            buffer[: len(block)] = decryptor.update(block)
            buffer = buffer[len(block) :]


class _CbcBlock(Storage):
    def __init__(self, encrypted: Storage, key: bytes, iv: bytes, mode: str) -> None:
        self.path = encrypted.path
        self._encrypted = encrypted
        self._key = key
        self._iv = iv
        self._mode = mode
        if not encrypted.size or encrypted.size % UNIT:
            raise damaged(self.path, "an encrypted block has a wrong length")
        last = memoryview(bytearray(UNIT))
        self._read_into(encrypted.size - UNIT, last)
        padding = last[-1]
        if not 0 < padding <= UNIT or last[-padding:] != bytes([padding]) * padding:
            raise _wrong_key(self.path)
        self.size = encrypted.size - padding

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        skip = offset % UNIT
        start = offset - offset % UNIT
        previous = self._encrypted.read(start - UNIT, UNIT) if start else self._iv
        decryptor = _cipher(self._mode, self._key, "CBC", previous).decryptor()
        length = skip + len(buffer)
        length += -length % UNIT
        for block in self._encrypted.window(start, length).blocks():
            plain = memoryview(decryptor.update(block))[skip : skip + len(buffer)]
            buffer[: len(plain)] = plain
            buffer = buffer[len(plain) :]
            skip = 0


def read(file: File, key: bytes | None) -> Checkpoint:
    mode = MODES[file.read(0, 4)]
    key = _checked_key(file.path, mode, key)
    cursor = Cursor(file)
    blocks: list[Storage] = []
    while not cursor.at_end:
        if len(blocks) > limits.TENSORS:
            raise past_limit(file.path, "the number of encrypted blocks", limits.TENSORS)
        blocks.append(_next_block(cursor, mode, key))
    plain = Chain(blocks)
    # CBC has no tag, and a wrong key may leave valid padding.
    if not plain.size or plain.read(0, 1) != b"\n":
        raise _wrong_key(file.path)
    return replace(mindspore.read(plain), container=f"MindSpore ckpt, {mode}", key=key)


def _next_block(cursor: Cursor, mode: str, key: bytes) -> Storage:
    is_gcm = mode == "AES-GCM"
    magic = cursor.take(4)
    tag = cursor.take(UNIT) if is_gcm else b""
    rest, iv_length, iv, length = BLOCK_HEADER.unpack(cursor.take(BLOCK_HEADER.size))
    if magic != MAGICS[mode] or iv_length != UNIT or rest != length + COUNTED_HEADER_BYTES:
        raise damaged(cursor.storage.path, "an encrypted block has a wrong header")
    encrypted = cursor.window(length)
    return _GcmBlock(encrypted, key, iv, tag) if is_gcm else _CbcBlock(encrypted, key, iv, mode)


def _plaintext(tensors: Tensors, filler: Filler) -> Iterator[memoryview]:
    for header, piece in mindspore.records(tensors):
        yield memoryview(header)
        for chunk in piece.chunks():
            yield chunk
            filler.advance(len(chunk))


def _write_block(
    file: BinaryIO, mode: str, key: bytes, pending: memoryview, rest: Iterator[memoryview]
) -> memoryview | None:
    """Encrypt up to one block of plaintext, and return what is left of the last piece taken."""
    iv = os.urandom(UNIT)
    start = file.tell()
    length = 0
    is_gcm = mode == "AES-GCM"
    cipher = _cipher(mode, key, "GCM", iv[:NONCE]) if is_gcm else _cipher(mode, key, "CBC", iv)
    encryptor = cipher.encryptor()
    tag_bytes = UNIT if is_gcm else 0
    data_start = file.seek(len(MAGICS[mode]) + tag_bytes + BLOCK_HEADER.size, os.SEEK_CUR)
    piece: memoryview | None = pending
    while piece is not None and length < BLOCK_BYTES:
        taken = piece[: BLOCK_BYTES - length]
        file.write(encryptor.update(taken))
        length += len(taken)
        piece = piece[len(taken) :] or next(rest, None)
    padding = 0 if is_gcm else UNIT - length % UNIT
    file.write(encryptor.update(bytes([padding]) * padding) + encryptor.finalize())
    length = file.tell() - data_start
    file.seek(start)
    tag = encryptor.tag if is_gcm else b""
    file.write(MAGICS[mode] + tag)
    file.write(BLOCK_HEADER.pack(length + COUNTED_HEADER_BYTES, UNIT, iv, length))
    file.seek(0, os.SEEK_END)
    return piece


def write(path: Path, tensors: Tensors, filler: Filler, mode: str, key: bytes) -> None:
    plaintext = _plaintext(tensors, filler)
    with open(path, "wb") as file:
        pending = next(plaintext, None)
        while pending is not None:
            pending = _write_block(file, mode, key, pending, plaintext)


def writer(where: object, mode: str, key: bytes | None) -> Writer:
    if mode not in MAGICS:
        raise ConversionError(
            f"{where}: {mode!r} is not an encryption mode. Choose one of {', '.join(MAGICS)}."
        )
    encrypting = partial(write, mode=mode, key=_checked_key(where, mode, key))
    return replace(mindspore.WRITER, description=f"MindSpore ckpt, {mode}", write=encrypting)
