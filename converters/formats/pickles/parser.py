"""Parse a pickle into inert records. Nothing is imported and nothing is called.

The standard unpickler would also hold every array's bytes in memory; here they stay in the file.
"""

import pickle
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ... import limits
from ...errors import ConversionError, damaged
from ...tensors.storage import Cursor
from . import step_count
from .inert import Call, ForeignKey, Global, LongText, Persistent

LONGEST_TEXT = 1 << 16
# Few models need more steps. A pickle that does has the rest counted before they are taken.
UNCOUNTED_STEPS = 100_000


@dataclass
class Mentions:
    """All that a pickle refers to, whether or not it ends up in the object."""

    references: list[Persistent] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def load(cursor: Cursor, mentions: Mentions | None = None) -> Any:
    """The next pickle of protocol 2 to 5. Bytes come back as a Storage, and sets as lists."""
    machine = _Machine(cursor, mentions or Mentions())
    for taken in range(limits.PICKLE_STEPS):
        if taken == UNCOUNTED_STEPS:
            step_count.check(cursor.storage, cursor.position, taken)
        opcode = cursor.take(1)
        if opcode == pickle.STOP:
            return machine.pop()
        machine.step(opcode)
    raise step_count.too_many_steps(cursor.storage.path)


class _Machine:
    def __init__(self, cursor: Cursor, mentions: Mentions) -> None:
        self.cursor = cursor
        self.mentions = mentions
        self.stack: list[Any] = []
        self.marks: list[list[Any]] = []
        self.memo: dict[int, Any] = {}
        # A number after a method is the width of the opcode's argument, or of its length.
        self.actions: dict[bytes, Callable[[], object]] = {
            pickle.PROTO: partial(cursor.take, 1),
            pickle.FRAME: partial(cursor.take, 8),
            pickle.BINPUT: partial(self.put, 1),
            pickle.LONG_BINPUT: partial(self.put, 4),
            pickle.MEMOIZE: self.memoize,
            pickle.MARK: self.mark,
            pickle.POP: self.pop,
            pickle.POP_MARK: self.pop_mark,
            pickle.SETITEM: lambda: self.set_items(self.pop_many(2)),
            pickle.SETITEMS: lambda: self.set_items(self.pop_mark()),
            pickle.APPEND: lambda: self.extend(self.pop_many(1)),
            pickle.APPENDS: lambda: self.extend(self.pop_mark()),
            pickle.ADDITEMS: lambda: self.extend(self.pop_mark()),
            pickle.BUILD: self.build,
        }
        # These give a value, which is pushed.
        self.makers: dict[bytes, Callable[[], Any]] = {
            pickle.NONE: lambda: None,
            pickle.NEWTRUE: lambda: True,
            pickle.NEWFALSE: lambda: False,
            pickle.BININT1: partial(cursor.integer, 1),
            pickle.BININT2: partial(cursor.integer, 2),
            pickle.BININT: partial(cursor.integer, 4, signed=True),
            pickle.LONG1: partial(self.long_integer, 1),
            pickle.LONG4: partial(self.long_integer, 4),
            pickle.BINFLOAT: lambda: struct.unpack(">d", cursor.take(8))[0],
            pickle.SHORT_BINUNICODE: partial(self.text, 1),
            pickle.BINUNICODE: partial(self.text, 4),
            pickle.BINUNICODE8: partial(self.text, 8),
            pickle.SHORT_BINSTRING: partial(self.python_2_text, 1),
            pickle.BINSTRING: partial(self.python_2_text, 4),
            pickle.SHORT_BINBYTES: partial(self.data, 1),
            pickle.BINBYTES: partial(self.data, 4),
            pickle.BINBYTES8: partial(self.data, 8),
            pickle.BYTEARRAY8: partial(self.data, 8),
            pickle.BINGET: partial(self.get, 1),
            pickle.LONG_BINGET: partial(self.get, 4),
            pickle.EMPTY_TUPLE: tuple,
            pickle.TUPLE1: lambda: tuple(self.pop_many(1)),
            pickle.TUPLE2: lambda: tuple(self.pop_many(2)),
            pickle.TUPLE3: lambda: tuple(self.pop_many(3)),
            pickle.TUPLE: lambda: tuple(self.pop_mark()),
            pickle.EMPTY_LIST: list,
            pickle.EMPTY_SET: list,
            pickle.FROZENSET: self.pop_mark,
            pickle.EMPTY_DICT: dict,
            pickle.GLOBAL: lambda: self.named(self.line(), self.line()),
            pickle.STACK_GLOBAL: lambda: self.named(*self.pop_many(2)),
            pickle.REDUCE: partial(self.call, operands=2),
            pickle.NEWOBJ: partial(self.call, operands=2),
            pickle.NEWOBJ_EX: partial(self.call, operands=3),
            pickle.BINPERSID: self.persistent,
        }

    def step(self, opcode: bytes) -> None:
        if opcode in self.actions:
            self.actions[opcode]()
        elif opcode in self.makers:
            # Before self.stack is looked up, as closing a mark replaces it.
            value = self.makers[opcode]()
            self.stack.append(value)
        else:
            raise self.broken(
                f"its pickle has the step {opcode!r}, which protocols 2 to 5 do not write"
            )

    def broken(self, cause: str = "its pickle is inconsistent") -> ConversionError:
        return damaged(self.cursor.storage.path, cause)

    def top(self) -> Any:
        if not self.stack:
            raise self.broken()
        return self.stack[-1]

    def pop(self) -> Any:
        if not self.stack:
            raise self.broken()
        return self.stack.pop()

    def pop_many(self, count: int) -> list[Any]:
        if len(self.stack) < count:
            raise self.broken()
        values = self.stack[-count:]
        del self.stack[-count:]
        return values

    def mark(self) -> None:
        self.marks.append(self.stack)
        self.stack = []

    def pop_mark(self) -> list[Any]:
        if not self.marks:
            raise self.broken()
        marked = self.stack
        self.stack = self.marks.pop()
        return marked

    def put(self, width: int) -> None:
        self.memo[self.cursor.integer(width)] = self.top()

    def memoize(self) -> None:
        self.memo[len(self.memo)] = self.top()

    def get(self, width: int) -> Any:
        index = self.cursor.integer(width)
        if index not in self.memo:
            raise self.broken()
        return self.memo[index]

    def data(self, width: int) -> Any:
        return self.cursor.window(self.cursor.integer(width))

    def long_integer(self, width: int) -> Any:
        length = self.cursor.integer(width)
        if length >= 256:
            return self.cursor.window(length)
        return self.cursor.integer(length, signed=True)

    def text(self, width: int) -> Any:
        length = self.cursor.integer(width)
        if length > LONGEST_TEXT:
            return LongText(self.cursor.window(length))
        try:
            return self.cursor.take(length).decode()
        except UnicodeDecodeError:
            raise self.broken("a name is not UTF-8 text") from None

    def python_2_text(self, width: int) -> Any:
        """Python 2 wrote names and an array's data alike."""
        length = self.cursor.integer(width)
        if length > LONGEST_TEXT:
            return self.cursor.window(length)
        return self.cursor.take(length).decode("latin1")

    def line(self) -> str:
        line = b""
        while (char := self.cursor.take(1)) != b"\n":
            line += char
            if len(line) > limits.NAME_LENGTH:
                raise self.broken()
        return line.decode(errors="replace")

    def named(self, module: Any, name: Any) -> Global:
        if not isinstance(module, str) or not isinstance(name, str):
            raise self.broken()
        # The colon keeps a path through attributes from passing for a module's own member.
        separator = ":" if "." in name else "."
        full = f"{module}{separator}{name}"[: limits.NAME_LENGTH]
        self.mentions.names.add(full)
        return Global(full)

    def call(self, operands: int) -> Call:
        match self.pop_many(operands):
            case [Global(name), tuple(args), *_]:
                return Call(name, args)
            case [Call() | Persistent(), tuple(args), *_]:
                return Call("an unnamed class", args)
        raise self.broken()

    def persistent(self) -> Persistent:
        reference = Persistent(self.pop())
        self.mentions.references.append(reference)
        return reference

    def build(self) -> None:
        state = self.pop()
        if not isinstance(self.top(), Call):
            raise self.broken()
        self.top().state = state

    def set_items(self, flat: list[Any]) -> None:
        target = self.top()
        items = target.items if isinstance(target, Call) else target
        if not isinstance(items, dict) or len(flat) % 2:
            raise self.broken()
        for key, value in zip(flat[::2], flat[1::2]):
            is_plain = isinstance(key, str) or (isinstance(key, int) and key.bit_length() < 60)
            items[key if is_plain else ForeignKey(key)] = value

    def extend(self, values: list[Any]) -> None:
        target = self.top()
        elements = target.elements if isinstance(target, Call) else target
        if not isinstance(elements, list):
            raise self.broken()
        elements.extend(values)
