"""Count a pickle's steps without taking them, so that one past a limit is refused quickly.

Python would need seconds even to loop over ten million steps. A regular expression passes over runs
of short ones, and only those with a long argument are left to the loop.
"""

import pickle
import re
from functools import cache

from ... import limits
from ...errors import ConversionError, past_limit
from ...tensors.storage import BLOCK, Storage
from ..base import check_count

# The opcodes of protocols 2 to 5, by the size of their argument, the commonest first,
FIXED_SIZES = {0: b"\x94()tR\x85\x86\x87\x88\x89N]}ab0sue1Q\x81\x8f\x90\x91\x92\x93", 1: b"Khq\x80"}
FIXED_SIZES |= {4: b"Jjr", 2: b"M", 8: b"G\x95"}
# or by the width of the length that comes before it.
LENGTH_WIDTHS = {1: b"\x8cCU\x8a", 4: b"XTB\x8b", 8: b"\x8d\x8e\x96"}
WIDTH_OF = {opcode: width for width, opcodes in LENGTH_WIDTHS.items() for opcode in opcodes}
RUN_STEPS = 1024
LONGEST_SHORT_STEP = 2 * limits.NAME_LENGTH + 3


def too_many_steps(where: object) -> ConversionError:
    return past_limit(where, "the number of steps in its pickle", limits.PICKLE_STEPS)


@cache
def _short_step() -> bytes:
    """The pattern of one step, unless it has 256 bytes of data or more, or ends the pickle."""

    def data_after(width: int) -> bytes:
        lengths = [
            re.escape(size.to_bytes(width, "little")) + b".{%d}" % size for size in range(256)
        ]
        return b"(?:%b)" % b"|".join(lengths)

    choices = []
    for size, opcodes in FIXED_SIZES.items():
        choices.append(b"[%b]%b" % (re.escape(opcodes), b"." * size))
    for width in (1, 4):
        choices.append(b"[%b]%b" % (re.escape(LENGTH_WIDTHS[width]), data_after(width)))
    line = b"[^\n]{0,%d}\n" % limits.NAME_LENGTH
    choices.append(pickle.GLOBAL + line + line)
    return b"(?:%b)" % b"|".join(choices)


def check(storage: Storage, position: int, taken: int) -> None:
    """Refuse the pickle that goes on at `position`, after `taken` steps, if it is past a limit.

    Anything that is not understood ends the count, and is left for the parser to name.
    """
    one_step = re.compile(_short_step(), re.DOTALL)
    run = re.compile(b"%b{0,%d}" % (_short_step(), RUN_STEPS), re.DOTALL)
    arrays = 0
    while position < storage.size:
        block = storage.read(position, min(BLOCK, storage.size - position))
        is_last = position + len(block) == storage.size
        # A step that starts before this lies within the block, or has a long argument.
        safe_end = len(block) if is_last else len(block) - LONGEST_SHORT_STEP
        index = 0
        while index < safe_end:
            matched = run.match(block, index)
            assert matched  # an empty run matches
            end = matched.end()
            if one_step.match(block, end):
                taken += RUN_STEPS
            else:
                taken += len(one_step.findall(block, index, end))
            if taken >= limits.PICKLE_STEPS:
                raise too_many_steps(storage.path)
            index = end
            if index >= safe_end or one_step.match(block, index):
                continue
            width = WIDTH_OF.get(block[index])
            if width is None:
                return
            if block.startswith(pickle.BYTEARRAY8, index):  # protocol 5 has short steps for these
                arrays += 1
                check_count(storage.path, arrays)
            taken += 1
            index += 1 + width + int.from_bytes(block[index + 1 : index + 1 + width], "little")
        position += index
