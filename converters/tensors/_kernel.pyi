from .dtypes import Array

_Spread = tuple[Array, Array, int, int]

def instruction_sets() -> tuple[str, ...]: ...
def transpose(loops: str, result: Array, source: Array, /) -> None: ...
def unpack_along_rows(loops: str, codes: Array, packed: Array, order: Array, /) -> None: ...
def pick_nibble(loops: str, codes: Array, words: Array, nibble: int, /) -> None: ...
def cast(loops: str, result: Array, to: int, source: Array, of: int, /) -> bool: ...
def add_scaled(
    loops: str, result: Array, to: int, base: Array, of: int, change: Array, scale: float, /
) -> bool: ...
def dequantise(
    loops: str,
    result: Array,
    to: int,
    codes: Array,
    table: Array,
    zeros: _Spread | None,
    scales: _Spread,
    shift: float,
    divisor: float,
    /,
) -> bool: ...
