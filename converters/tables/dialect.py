"""A library's way of writing the config, against the canonical one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..errors import ConversionError
from .document import Section
from .expressions import Definition, Expression, Scope, with_values
from .family_settings import Config, Settings, has_key, stated, with_settings
from .folder_spec import within_folder
from .names import KnownNames
from .templates import JsonTemplate, rendered

# Keys that any config may have, whatever its family.
COMMON_KEYS = ("model_type", "architectures")


class Unreadable(NamedTuple):
    """A config of the library's that has no canonical form."""

    when: Expression
    says: str


class Dialect(NamedTuple):
    file: str
    constants: Scope
    when: Expression
    keeps_keys: bool  # the library uses the canonical keys, so those not mentioned carry over
    dropped: tuple[str, ...]
    definitions: tuple[Definition, ...]
    template: JsonTemplate
    readings: Mapping[str, Expression]
    unreadable: tuple[Unreadable, ...]

    def _scope(self, native: Config) -> Scope:
        return defaultdict(lambda: None, {**native, **self.constants})

    def recognises(self, native: Config) -> bool:
        return bool(self.when.value(self._scope(native)))

    def _kept(self, config: Config) -> Config:
        if not self.keeps_keys:
            return {}
        return {key: value for key, value in config.items() if key not in self.dropped}

    def write(self, config: Config, scope: Scope) -> Config:
        written = rendered(self.template, with_values(scope, self.definitions))
        return with_settings(self._kept(config), written)

    def read(self, native: Config, settings: Settings, origin: object) -> Config:
        """Undo `write` wherever it copies a setting, and work the rest out by `read`."""
        scope = self._scope(native)
        for unreadable in self.unreadable:
            if unreadable.when.value(scope):
                raise ConversionError(f"{origin}: {unreadable.says}")
        found = {
            name: value
            for name, value in _copied(self.template, native)
            if name in settings.defaults
        }
        found |= {name: expression.value(scope) for name, expression in self.readings.items()}
        given = {
            name: value
            for name, value in found.items()
            if value is not None or name in settings.nullable
        }
        return with_settings(self._kept(native), given)


def _copied(template: JsonTemplate, value: Any) -> Iterator[tuple[str, Any]]:
    """Each placeholder of the template, with the value that stands in its place."""
    if isinstance(template, Expression):
        yield template.written, value
    elif isinstance(template, dict) and isinstance(value, dict):
        for key, inner in template.items():
            if has_key(value, key):
                yield from _copied(inner, stated(value, key))


def compile_dialect(
    entry: Section, known: KnownNames, settings: Settings, constants: Scope
) -> Dialect:
    """`known` has the names that `write` can use."""
    entry.allow("file", "when", "keep", "drop", "let", "write", "read", "refuse", "keys")
    keeps_keys = entry.flag("keep", default=True)
    definitions = known.definitions(entry.section("let"))
    template = known.including(entry.section("let")).json(entry.section("write"), entry.place)
    native_keys = [
        *COMMON_KEYS,
        *constants,
        *_paths(template),
        *entry.several("drop", str),
        *entry.several("keys", str),
    ]
    native = known._replace(
        names=frozenset([*native_keys, *(settings.defaults if keeps_keys else ())]), choices={}
    )
    if "keys" not in entry:  # with no list of the library's keys, any name may be one
        native = native._replace(slips=[])
    readings = entry.section("read")
    for name in readings:
        known.require(readings.place_of(name), "setting", name, [*settings.defaults, *COMMON_KEYS])
    refusals = [refusal.allow("when", "says") for refusal in entry.several("refuse", Section)]
    return Dialect(
        file=_file_name(entry),
        constants=constants,
        when=native.expression(entry, "when", default=False),
        keeps_keys=keeps_keys,
        dropped=tuple(entry.several("drop", str)),
        definitions=definitions,
        template=template,
        readings={name: native.expression(readings, name) for name in readings},
        unreadable=tuple(
            Unreadable(native.required(item, "when"), item.take("says", str)) for item in refusals
        ),
    )


def _file_name(entry: Section) -> str:
    return within_folder(entry.take("file", str, "config.json"), entry, "file")


def _paths(template: dict[str, Any]) -> Iterator[str]:
    for key, inner in template.items():
        if isinstance(inner, dict):
            yield from (f"{key}.{path}" for path in _paths(inner))
        else:
            yield key
