"""A family's settings: the config keys that it knows, their types, and what follows from them.

A dotted name, such as `text_config.hidden_size`, is a key of a nested object.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..errors import ConversionError
from .document import Section, plain
from .expressions import Definition, Expression, value_at
from .names import KnownNames
from .templates import Template

Config = dict[str, Any]


class Check(NamedTuple):
    holds: Expression
    says: Template


class Settings(NamedTuple):
    defaults: Mapping[str, Any]
    required: tuple[str, ...]
    nullable: tuple[str, ...]  # for which null is a value, and does not ask for the default
    may_be_zero: tuple[str, ...]  # whole numbers that are no sizes, though their defaults are not 0
    from_shapes: tuple[str, ...]
    derived: tuple[Definition, ...]
    checks: tuple[Check, ...]

    @property
    def names(self) -> list[str]:
        return [*self.defaults, *(definition.name for definition in self.derived)]

    def behind(self, expression: Expression) -> tuple[str, ...]:
        """The keys of a config that an expression's value depends on."""
        used = set(expression.names)
        for definition in reversed(self.derived):
            if any(name.partition(".")[0] == definition.name for name in used):
                used |= definition.expression.names
        owners = {name.partition(".")[0] for name in used}
        return tuple(name for name in self.defaults if name in used or name in owners)

    def values(self, config: Config, family: str, origin: object) -> dict[str, Any]:
        """Every setting's value under a config, checked, with the values derived from them."""
        for name in self.required:
            if stated(config, name) is None:
                raise ConversionError(
                    f"{origin}: a {family} config must state {name!r}. "
                    "Add it, or pass another --config."
                )
        flat = {name: self._value(config, name, origin) for name in self.defaults}
        # Expressions find a nested setting in its object, and Python finds it by its dotted name.
        values = with_settings({}, flat) | flat
        for definition in self.derived:
            values[definition.name] = _worked_out(definition.expression, values, origin)
        for check in self.checks:
            if not _worked_out(check.holds, values, origin):
                raise ConversionError(f"{origin}: {check.says.render(values)}")
        return values

    def _value(self, config: Config, name: str, origin: object) -> Any:
        value, default = stated(config, name), self.defaults[name]
        if value is None:
            return None if name in self.nullable and has_key(config, name) else default
        if type(default) is int and type(value) is float and value.is_integer():
            value = int(value)
        if wanted := _unmet_type(value, 0 if name in self.may_be_zero else default):
            raise ConversionError(
                f"{origin}: {name!r} must be {wanted}, and is {value!r:.60}. Mend the config."
            )
        return value


def _worked_out(expression: Expression, values: Mapping[str, Any], origin: object) -> Any:
    try:
        return expression.value(values)
    except ConversionError as error:  # most likely for a value in the config, so name that too
        raise ConversionError(f"{origin}: {error}") from None


def _unmet_type(value: Any, default: Any) -> str:
    """What the value should be and is not, going by the type of its default."""
    if default is None:
        return ""
    if isinstance(default, list):
        if not isinstance(value, list):
            return "a list"
        faults = [_unmet_type(item, default[0]) for item in value] if default else []
        return next((f"a list, each entry {fault}" for fault in faults if fault), "")
    if type(default) is int:
        least = min(default, 1)
        fits = type(value) is int and least <= value < 1 << 40
        return "" if fits else f"a whole number of at least {least}"
    if type(default) is float:
        fits = type(value) in (int, float) and min(default, 0) <= value < float("inf")
        return "" if fits else "a number, without quotes"
    words = {bool: "true or false", str: "text", dict: "an object, in braces"}
    return "" if type(value) is type(default) else words[type(default)]


def stated(config: Mapping[str, Any], name: str) -> Any:
    first, *inner = name.split(".")
    return value_at(config.get(first), inner)


def has_key(config: Config, name: str) -> bool:
    path, _, key = name.rpartition(".")
    owner = stated(config, path) if path else config
    return isinstance(owner, dict) and key in owner


def with_settings(config: Mapping[str, Any], settings: Mapping[str, Any]) -> Config:
    """A copy of the config that states these too."""
    result = dict(config)
    for name, value in settings.items():
        key, _, inner = name.partition(".")
        if inner:
            owner = result.get(key)
            value = with_settings(owner if isinstance(owner, dict) else {}, {inner: value})
        result[key] = value
    return result


def compile_settings(top: Section, known: KnownNames) -> Settings:
    defaults = plain(top.section("settings"))
    for key in ("required", "nullable", "may_be_zero", "from_shapes"):
        for name in top.several(key, str):
            known.require(top.place_of(key), "setting", name, defaults)
    known = known.including([*defaults, *top.section("derived")])
    checks = [entry.allow("holds", "says") for entry in top.several("checks", Section)]
    return Settings(
        defaults=defaults,
        required=tuple(top.several("required", str)),
        nullable=tuple(top.several("nullable", str)),
        may_be_zero=tuple(top.several("may_be_zero", str)),
        from_shapes=tuple(name for name in top.several("from_shapes", str) if name in defaults),
        derived=_in_order_of_need(top.section("derived"), known, defaults),
        checks=tuple(
            Check(known.required(entry, "holds"), known.text(entry, "says")) for entry in checks
        ),
    )


def _in_order_of_need(
    derived: Section, known: KnownNames, defaults: Config
) -> tuple[Definition, ...]:
    """Each after those that it uses, since a child's may use one that the child adds later."""
    waiting = {name: known.expression(derived, name) for name in derived}
    ordered = []
    while waiting:
        for name, expression in waiting.items():
            needs = {used.partition(".")[0] for used in expression.names}
            if name in defaults:  # it refines the setting of its own name
                needs.discard(name)
            if not needs & waiting.keys():
                break
        else:
            raise derived.error(f"{' and '.join(waiting)} are defined in a circle.", name)
        ordered.append(Definition(name, waiting.pop(name)))
    return tuple(ordered)
