"""Write pickles that name a framework's classes without importing them."""

import pickle
import struct
from typing import Any

from .inert import Call, Global, NewObject, Persistent

PROTOCOL_2 = pickle.PROTO + b"\x02"
PROTOCOL_4 = pickle.PROTO + b"\x04"


def encode(value: Any) -> bytes:
    """The opcodes, all of protocol 2, that leave `value` on the stack."""
    match value:
        case str():
            text = value.encode()
            return pickle.BINUNICODE + struct.pack("<I", len(text)) + text
        case tuple():
            return pickle.MARK + b"".join(map(encode, value)) + pickle.TUPLE
        case list():
            return pickle.EMPTY_LIST + pickle.MARK + b"".join(map(encode, value)) + pickle.APPENDS
        case dict():
            pairs = b"".join(encode(key) + encode(item) for key, item in value.items())
            return pickle.EMPTY_DICT + pickle.MARK + pairs + pickle.SETITEMS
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
    return PROTOCOL_2 + encode(value) + pickle.STOP
