"""Arithmetic and conditions on settings.

Python's parser reads them. Only the forms that `_compiled` lists have a meaning, and each becomes a
small function of the scope. Nothing is handed to `eval`.
"""

import ast
import math
import operator
from collections import ChainMap
from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np

from ..errors import ConversionError
from .document import plain

Scope = Mapping[str, Any]
Function = Callable[[Scope], Any]
LONGEST = 400
WORDS = {"true": True, "false": False, "null": None}
LONGEST_LIST = 1_000


def _require_short(length: int) -> None:
    if length > LONGEST_LIST:
        raise ValueError(f"a list that is made has at most {LONGEST_LIST:,} items")


def _range(count: int) -> list[int]:
    _require_short(count)
    return list(range(count))


def _flat(items: list[Any]) -> list[Any]:
    lists = [item if isinstance(item, list) else [item] for item in items]
    _require_short(sum(map(len, lists)))
    return [inner for item in lists for inner in item]


def _multiple(value: float, step: int, least: int | None = None) -> int:
    """The nearest multiple, or the next if that would lose a tenth: how networks scale a width."""
    nearest = max(least or step, int(value + step / 2) // step * step)
    return nearest + step if nearest < 0.9 * value else nearest


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": len,
    "sum": sum,
    "min": min,
    "max": max,
    "floor": math.floor,
    "first": lambda value: value[0] if isinstance(value, list) else value,
    "range": _range,
    "flat": _flat,
    "ceil": math.ceil,
    "round": lambda value: int(round(value, 0)),
    "multiple": _multiple,
}
ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
SIGNS: dict[type, Callable[[Any], Any]] = {ast.Not: operator.not_, ast.USub: operator.neg}


class Compared(NamedTuple):
    """A name that an expression compares with a piece of text, as in `head == 'base'`."""

    name: str
    text: str


class Expression(NamedTuple):
    written: Any  # text is worked out, a list item by item, and anything else stands for itself
    place: str
    function: Function
    names: frozenset[str]  # a key of an object is dotted: rope.factor
    compared: frozenset[Compared]
    fault: str  # why it cannot be worked out in any scope

    def value(self, scope: Scope) -> Any:
        if self.fault:
            raise ConversionError(self.complaint(self.fault))
        try:
            return self.function(scope)
        except KeyError as error:
            raise ConversionError(
                f"{self.place}: {self.written!r} uses {error}, which is not defined. "
                "Check its spelling."
            ) from None
        except (ValueError, TypeError, ArithmeticError, IndexError) as error:
            raise ConversionError(self.complaint(error)) from None

    def uses(self, names: Container[str]) -> bool:
        """Any of these names, or a key of one."""
        return any(name.partition(".")[0] in names for name in self.names)

    def complaint(self, cause: object) -> str:
        return f"{self.place}: cannot work out {self.written!r:.100}: {cause}."


class Definition(NamedTuple):
    name: str
    expression: Expression


def expression(written: Any, place: str) -> Expression:
    written = plain(written)
    if isinstance(written, str):
        return _from_text(written)._replace(place=place)
    if not isinstance(written, list):
        return Expression(written, place, lambda _: written, frozenset(), frozenset(), "")
    items = [expression(item, place) for item in written]
    return Expression(
        written=written,
        place=place,
        function=_list_of([item.function for item in items]),
        names=frozenset().union(*(item.names for item in items)),
        compared=frozenset().union(*(item.compared for item in items)),
        fault=next((item.fault for item in items if item.fault), ""),
    )


def with_values(scope: Scope, definitions: Sequence[Definition]) -> Scope:
    """The scope with further names, each of which may use those before it."""
    if not definitions:
        return scope
    extended = dict(scope)
    for definition in definitions:
        extended[definition.name] = definition.expression.value(extended)
    return extended


@lru_cache(maxsize=4096)
def _from_text(text: str) -> Expression:
    try:
        if len(text) > LONGEST:
            raise ValueError(f"it is longer than {LONGEST} characters")
        tree = ast.parse(text.replace("\n", " ").strip(), mode="eval").body
        compiler = _Compiler()
        function = compiler.compiled(tree)
    except (SyntaxError, ValueError) as error:
        return Expression(text, "", lambda _: None, frozenset(), frozenset(), fault=str(error))
    return Expression(
        text, "", function, frozenset(compiler.names), frozenset(compiler.compared), ""
    )


class _Compiler:
    def __init__(self) -> None:
        self.names: set[str] = set()
        self.compared: set[Compared] = set()
        self.counter = ""  # of the `for` that is being compiled

    def compiled(self, node: ast.expr | None) -> Function:
        function = self._operand(node) or self._operation(node)
        if function is None:
            raise ValueError(
                "only arithmetic, comparisons, and, or, not, if-else, lists, "
                f"{', '.join(FUNCTIONS)} are allowed"
            )
        return function

    def _each(self, *nodes: ast.expr | None) -> list[Function]:
        return [self.compiled(node) for node in nodes]

    def _operand(self, node: ast.expr | None) -> Function | None:
        match node:
            case None:
                return lambda _: None
            case ast.Constant(value):
                return lambda _: value
            case ast.Name(name) if name in WORDS:
                return lambda _: WORDS[name]
            case ast.Name() | ast.Attribute():
                return self._lookup(node)
            case ast.List(items):
                return _list_of(self._each(*items))
            case ast.ListComp(item, [ast.comprehension(ast.Name(name), items, tests, 0)]):
                return self._list_for_each(item, name, items, tests)
            case ast.Dict(keys, values):
                pairs = list(zip(self._each(*keys), self._each(*values)))
                return lambda scope: {key(scope): item(scope) for key, item in pairs}
            case ast.Subscript(items, ast.Slice(lower, upper, None)):
                return _applied(
                    lambda whole, start, stop: whole[start:stop], self._each(items, lower, upper)
                )
            case ast.Subscript(items, index):
                return _applied(operator.getitem, self._each(items, index))
        return None

    def _operation(self, node: ast.expr | None) -> Function | None:
        match node:
            case ast.UnaryOp(sign, operand) if type(sign) in SIGNS:
                return _applied(SIGNS[type(sign)], self._each(operand))
            case ast.BinOp(left, sign, right) if type(sign) in ARITHMETIC:
                return _applied(_on_numbers(ARITHMETIC[type(sign)]), self._each(left, right))
            case ast.Compare(left, [sign], [right]) if type(sign) in COMPARISONS:
                self._note_comparison(left, right)
                return _applied(COMPARISONS[type(sign)], self._each(left, right))
            case ast.BoolOp(sign, operands):
                return _first_to_decide(self._each(*operands), decides=isinstance(sign, ast.Or))
            case ast.IfExp(test, body, otherwise):
                holds, if_so, if_not = self._each(test, body, otherwise)
                return lambda scope: if_so(scope) if holds(scope) else if_not(scope)
            case ast.Call(ast.Name(name), arguments, []) if name in FUNCTIONS:
                return _applied(FUNCTIONS[name], self._each(*arguments))
        return None

    def _list_for_each(
        self, item: ast.expr, name: str, items: ast.expr, tests: list[ast.expr]
    ) -> Function:
        if self.counter:  # which keeps the work in proportion to the lists' lengths
            raise ValueError("one 'for' cannot lie within another")
        values = self.compiled(items)
        self.counter = name
        made, *conditions = self._each(item, *tests)
        self.counter = ""

        def listed(scope: Scope) -> list[Any]:
            inner = ChainMap({}, cast(dict[str, Any], scope))
            found = []
            for value in values(scope):
                inner[name] = value
                if all(holds(inner) for holds in conditions):
                    found.append(made(inner))
            return found

        return listed

    def _lookup(self, node: ast.expr) -> Function:
        """A name, or a key of a JSON object. Never an attribute of a Python object."""
        keys: list[str] = []
        while isinstance(node, ast.Attribute):
            keys.insert(0, node.attr)
            node = node.value
        owner: Function
        if isinstance(node, ast.Name) and node.id not in WORDS:
            if node.id != self.counter:
                self.names.add(".".join([node.id, *keys]))
            owner = operator.itemgetter(node.id)
        else:
            owner = self.compiled(node)
        return (lambda scope: value_at(owner(scope), keys)) if keys else owner

    def _note_comparison(self, left: ast.expr, right: ast.expr) -> None:
        if not isinstance(left, ast.Name):
            return
        for item in right.elts if isinstance(right, ast.List) else [right]:
            if isinstance(item, ast.Constant) and isinstance(item.value, str):
                self.compared.add(Compared(left.id, item.value))


def value_at(value: Any, keys: Sequence[str]) -> Any:
    """What lies under nested keys, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _list_of(items: list[Function]) -> Function:
    return lambda scope: [item(scope) for item in items]


def _applied(function: Callable[..., Any], arguments: list[Function]) -> Function:
    return lambda scope: function(*[argument(scope) for argument in arguments])


def _on_numbers(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def checked(left: Any, right: Any) -> Any:
        for number in (left, right):
            is_ordinary = isinstance(number, int | float) and abs(number) < 1 << 63
            if not is_ordinary and not isinstance(number, np.ndarray):  # a fill's indexes
                raise TypeError("arithmetic needs numbers of ordinary size")
        return function(1 * left, 1 * right)  # which has an array's true count as 1

    return checked


def _first_to_decide(operands: list[Function], *, decides: bool) -> Function:
    """`or` is decided by a true operand, and `and` by a false one."""

    def value(scope: Scope) -> Any:
        for operand in operands:
            result = operand(scope)
            if bool(result) == decides:
                break
        return result

    return value
