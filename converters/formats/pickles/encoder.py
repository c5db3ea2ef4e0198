"""Write pickles that name a framework's classes without importing them."""

import io
import pickle
import struct
from collections.abc import Iterator
from itertools import chain
from typing import Any

from .inert import Call, Global, NewObject, Persistent

PROTOCOL_2 = pickle.PROTO + b"\x02"
PROTOCOL_4 = pickle.PROTO + b"\x04"


class Encoded(bytes):
    """A value that has been encoded beforehand."""

    __slots__ = ()


def encode(value: Any) -> bytes:
    """The opcodes, all of protocol 2, that leave `value` on the stack."""
    match value:
        case Encoded():
            return value
        case str():
            text = value.encode()
            return pickle.BINUNICODE + struct.pack("<I", len(text)) + text
        case tuple():
            return pickle.MARK + b"".join(map(encode, value)) + pickle.TUPLE
        case list():
            return pickle.EMPTY_LIST + pickle.MARK + b"".join(map(encode, value)) + pickle.APPENDS
        case dict():
            return b"".join(_dict_opcodes(value))
        case Global(name):
            module, _, member = name.rpartition(".")
            return pickle.GLOBAL + f"{module}\n{member}\n".encode()
        case Persistent(identity):
            return encode(identity) + pickle.BINPERSID
        case Call(name, args, state):
            made = encode(Global(name)) + encode(args)
            made += pickle.NEWOBJ if isinstance(value, NewObject) else pickle.REDUCE
            return made if state is None else made + encode(state) + pickle.BUILD
    return _encode_scalar(value)


def _dict_opcodes(mapping: dict[Any, Any]) -> Iterator[bytes]:
    yield pickle.EMPTY_DICT + pickle.MARK
    for key, item in mapping.items():
        yield encode(key) + encode(item)
    yield pickle.SETITEMS


def _encode_scalar(value: Any) -> bytes:
    match value:
        case None:
            return pickle.NONE
        case bool():
            return pickle.NEWTRUE if value else pickle.NEWFALSE
        case int() if -(1 << 31) <= value < 1 << 31:
            return pickle.BININT + struct.pack("<i", value)
        case int():
            return pickle.LONG1 + b"\x08" + struct.pack("<q", value)
        case float():
            return pickle.BINFLOAT + struct.pack(">d", value)
    raise TypeError(f"cannot pickle {type(value).__name__}")


def dumps(value: Any) -> bytes:
    # The dictionary of a large model is not held twice.
    opcodes = _dict_opcodes(value) if isinstance(value, dict) else [encode(value)]
    whole = io.BytesIO()
    whole.writelines(chain([PROTOCOL_2], opcodes, [pickle.STOP]))
    return whole.getvalue()
