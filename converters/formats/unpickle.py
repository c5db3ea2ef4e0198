"""Parse a pickle into inert records. Nothing is imported and nothing is called.

The standard unpickler would also hold every array's bytes in memory; here they stay in the file.
"""

import struct
from dataclasses import dataclass, field
from typing import Any

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.storage import Cursor, Storage

LONGEST_TEXT = 1 << 16


@dataclass(frozen=True)
class Global:
    name: str


@dataclass(eq=False, repr=False)
class Call:
    """An object that unpickling would make by calling `name`, and what would then be put into it."""

    name: str
    args: tuple[Any, ...]
    state: Any = None
    items: dict[Any, Any] = field(default_factory=dict)
    elements: list[Any] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Persistent:
    identity: Any


@dataclass(eq=False, repr=False)
class LongText:
    utf8: Storage


class ForeignKey:
    """Stands for a dictionary key that is no plain value. Hashing a crafted tuple can take for ever."""

    def __str__(self) -> str:
        return "?"


CONSTANTS = {b"N": None, b"\x88": True, b"\x89": False, b")": ()}
INTEGERS = {b"K": (1, False), b"M": (2, False), b"J": (4, True)}
# Opcodes whose argument follows its length, with the width of that length.
LONGS = {b"\x8a": 1, b"\x8b": 4}
TEXTS = {b"\x8c": 1, b"X": 4, b"\x8d": 8}
PYTHON2_TEXTS = {b"U": 1, b"T": 4}
BYTES = {b"C": 1, b"B": 4, b"\x8e": 8, b"\x96": 8}
PUTS = {b"q": 1, b"r": 4}
GETS = {b"h": 1, b"j": 4}
TUPLES = {b"\x85": 1, b"\x86": 2, b"\x87": 3}


@dataclass
class Mentions:
    """All that a pickle refers to, wherever in the object it lies and whether or not it ends up there."""

    references: list[Persistent] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def load(cursor: Cursor, mentions: Mentions | None = None) -> Any:
    """The next pickle of protocol 2 to 5. Bytes come back as a Storage, and sets as lists."""
    machine = _Machine(cursor, mentions or Mentions())
    for _ in range(limits.PICKLE_STEPS):
        opcode = cursor.take(1)
        if opcode == b".":
            return machine.pop()
        machine.step(opcode)
    raise past_limit(cursor.storage.path, "the number of steps in its pickle", limits.PICKLE_STEPS)


class _Machine:
    def __init__(self, cursor: Cursor, mentions: Mentions) -> None:
        self.cursor, self.mentions = cursor, mentions
        self.stack: list[Any] = []
        self.marks: list[list[Any]] = []
        self.memo: dict[int, Any] = {}

    def broken(self, cause: str = "its pickle is inconsistent") -> ConversionError:
        return damaged(self.cursor.storage.path, cause)

    def top(self) -> Any:
        if not self.stack:
            raise self.broken()
        return self.stack[-1]

    def pop(self) -> Any:
        self.top()
        return self.stack.pop()

    def pop_many(self, count: int) -> list[Any]:
        return [self.pop() for _ in range(count)][::-1]

    def pop_mark(self) -> list[Any]:
        if not self.marks:
            raise self.broken()
        marked, self.stack = self.stack, self.marks.pop()
        return marked

    def line(self) -> str:
        line = b""
        while (char := self.cursor.take(1)) != b"\n":
            line += char
            if len(line) > limits.NAME_LENGTH:
                raise self.broken()
        return line.decode(errors="replace")

    def named(self, module: str, name: str) -> Global:
        # The colon keeps a path through attributes from passing for a module's own member.
        full = f"{module}{':' if '.' in name else '.'}{name}"[: limits.NAME_LENGTH]
        self.mentions.names.add(full)
        return Global(full)

    def step(self, opcode: bytes) -> None:
        if opcode in PUTS:
            self.memo[self.cursor.integer(PUTS[opcode])] = self.top()
        elif opcode == b"\x94":  # MEMOIZE
            self.memo[len(self.memo)] = self.top()
        elif opcode == b"(":  # MARK
            self.marks.append(self.stack)
            self.stack = []
        elif opcode in b"su":  # SETITEM, SETITEMS
            self.set_items(self.pop_many(2) if opcode == b"s" else self.pop_mark())
        elif opcode in b"ae\x90":  # APPEND, APPENDS, ADDITEMS
            self.extend(self.pop_many(1) if opcode == b"a" else self.pop_mark())
        elif opcode == b"b":  # BUILD
            state = self.pop()
            if not isinstance(self.top(), Call):
                raise self.broken()
            self.top().state = state
        elif opcode in b"\x80\x95":  # PROTO, FRAME
            self.cursor.take(1 if opcode == b"\x80" else 8)
        elif opcode == b"0":  # POP
            self.pop()
        elif opcode == b"1":  # POP_MARK
            self.pop_mark()
        else:
            value = self.value(opcode)  # before self.stack is looked up: closing a mark replaces it
            self.stack.append(value)

    def value(self, opcode: bytes) -> Any:
        cursor = self.cursor
        if opcode in GETS:
            if (index := cursor.integer(GETS[opcode])) not in self.memo:
                raise self.broken()
            return self.memo[index]
        if opcode in INTEGERS:
            return cursor.integer(*INTEGERS[opcode])
        if opcode in TUPLES:
            return tuple(self.pop_many(TUPLES[opcode]))
        if opcode in CONSTANTS:
            return CONSTANTS[opcode]
        if opcode in TEXTS:
            length = cursor.integer(TEXTS[opcode])
            if length > LONGEST_TEXT:
                return LongText(cursor.window(length))
            try:
                return cursor.take(length).decode()
            except UnicodeDecodeError:
                raise self.broken("a name is not UTF-8 text") from None
        if opcode in PYTHON2_TEXTS:  # names and array data alike
            length = cursor.integer(PYTHON2_TEXTS[opcode])
            return (
                cursor.window(length)
                if length > LONGEST_TEXT
                else cursor.take(length).decode("latin1")
            )
        if opcode in BYTES:
            return cursor.window(cursor.integer(BYTES[opcode]))
        if opcode in LONGS:
            digits = cursor.window(cursor.integer(LONGS[opcode]))
            return (
                int.from_bytes(digits.read(0, digits.size), "little", signed=True)
                if digits.size < 256
                else digits
            )
        match opcode:
            case b"G":  # BINFLOAT
                return struct.unpack(">d", cursor.take(8))[0]
            case b"t":  # TUPLE
                return tuple(self.pop_mark())
            case b"\x91":  # FROZENSET
                return self.pop_mark()
            case b"]" | b"\x8f":  # EMPTY_LIST, EMPTY_SET
                return []
            case b"}":  # EMPTY_DICT
                return {}
            case b"c":  # GLOBAL
                return self.named(self.line(), self.line())
            case b"\x93":  # STACK_GLOBAL
                if not all(isinstance(part, str) for part in self.stack[-2:]):
                    raise self.broken()
                return self.named(*self.pop_many(2))
            case b"R" | b"\x81" | b"\x92":  # REDUCE, NEWOBJ, NEWOBJ_EX
                function, args, *_ = self.pop_many(3 if opcode == b"\x92" else 2)
                if not isinstance(args, tuple) or not isinstance(
                    function, Global | Call | Persistent
                ):
                    raise self.broken()
                return Call(
                    function.name if isinstance(function, Global) else "an unnamed class", args
                )
            case b"Q":  # BINPERSID
                self.mentions.references.append(Persistent(self.pop()))
                return self.mentions.references[-1]
        raise self.broken(
            f"its pickle has the step {opcode!r}, which protocols 2 to 5 do not write"
        )

    def set_items(self, flat: list[Any]) -> None:
        target = self.top()
        items = target.items if isinstance(target, Call) else target
        if not isinstance(items, dict) or len(flat) % 2:
            raise self.broken()
        for key, value in zip(flat[::2], flat[1::2]):
            plain = isinstance(key, str) or (isinstance(key, int) and key.bit_length() < 60)
            items[key if plain else ForeignKey()] = value

    def extend(self, values: list[Any]) -> None:
        target = self.top()
        elements = target.elements if isinstance(target, Call) else target
        if not isinstance(elements, list):
            raise self.broken()
        elements.extend(values)
