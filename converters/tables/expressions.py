"""Arithmetic and conditions on settings. Python's parser reads them; only the forms below have a meaning."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from ..errors import ConversionError

Scope = Mapping[str, Any]
LONGEST = 400
WORDS = {"true": True, "false": False, "null": None}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": len,
    "sum": sum,
    "min": min,
    "max": max,
    "first": lambda value: value[0] if isinstance(value, list) else value,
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


def evaluate(expression: Any, scope: Scope, place: str) -> Any:
    """The value of text; of each item of a list; anything else stands for itself."""
    if isinstance(expression, list):
        return [evaluate(item, scope, place) for item in expression]
    if not isinstance(expression, str):
        return expression
    try:
        return _value(_parsed(expression), scope)
    except KeyError as error:
        raise ConversionError(
            f"{place}: {expression!r} uses {error}, which is not defined. Check its spelling."
        ) from None
    except (SyntaxError, ValueError, TypeError, ArithmeticError, IndexError) as error:
        raise ConversionError(f"{place}: cannot work out {expression!r:.100}: {error}.") from None


def with_values(scope: Scope, definitions: Mapping[str, Any], place: str) -> dict[str, Any]:
    """The scope with further names, each of which may use those before it."""
    extended = dict(scope)
    for name, expression in definitions.items():
        extended[name] = evaluate(expression, extended, place)
    return extended


@lru_cache(maxsize=4096)
def _parsed(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise ValueError(f"it is longer than {LONGEST} characters")
    return ast.parse(" ".join(text.split("\n")).strip(), mode="eval").body


def _value(node: ast.expr | None, scope: Scope) -> Any:
    match node:
        case None:
            return None
        case ast.Name(name):
            return WORDS[name] if name in WORDS else scope[name]
        case ast.Constant(value):
            return value
        case ast.List(items):
            return [_value(item, scope) for item in items]
        case ast.Dict(keys, values):
            return {_value(key, scope): _value(value, scope) for key, value in zip(keys, values)}
        case ast.Attribute(
            owner, key
        ):  # a key of a JSON object, never an attribute of a Python one
            mapping = _value(owner, scope)
            return mapping.get(key) if isinstance(mapping, dict) else None
        case ast.Subscript(items, ast.Slice(lower, upper, None)):
            return _value(items, scope)[_value(lower, scope) : _value(upper, scope)]
        case ast.Subscript(items, index):
            return _value(items, scope)[_value(index, scope)]
        case ast.UnaryOp(ast.Not(), operand):
            return not _value(operand, scope)
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, scope)
        case ast.BinOp(left, sign, right) if type(sign) in ARITHMETIC:
            numbers = _value(left, scope), _value(right, scope)
            if not all(
                isinstance(number, int | float) and abs(number) < 1 << 63 for number in numbers
            ):
                raise TypeError("arithmetic needs numbers of ordinary size")
            return ARITHMETIC[type(sign)](*numbers)
        case ast.Compare(left, [sign], [right]) if type(sign) in COMPARISONS:
            return COMPARISONS[type(sign)](_value(left, scope), _value(right, scope))
        case ast.BoolOp(sign, operands):
            for operand in operands:
                if bool(result := _value(operand, scope)) == isinstance(sign, ast.Or):
                    break
            return result
        case ast.IfExp(test, body, otherwise):
            return _value(body if _value(test, scope) else otherwise, scope)
        case ast.Call(ast.Name(name), arguments, []) if name in FUNCTIONS:
            return FUNCTIONS[name](*(_value(argument, scope) for argument in arguments))
    raise ValueError(
        f"only arithmetic, comparisons, and, or, not, if-else, lists, {', '.join(FUNCTIONS)} are allowed"
    )
