"""A library's way of writing the config, against the canonical one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..errors import ConversionError
from . import switches
from .config_keys import TASK, ConfigKeys, compile_keys, leaves
from .document import Section
from .expressions import Definition, Expression, Scope, with_values
from .family_settings import Config, Settings, has_key, stated, with_settings
from .folder_spec import within_folder
from .names import KnownNames
from .switches import Switch, compile_switches
from .templates import JsonTemplate, Template, rendered

# Keys that any config may have, whatever its family.
COMMON_KEYS = ("model_type", "architectures")
KEYS = (
    *("file", "when", "keep", "drop", "let", "write", "read", "refuse"),
    *("keys", "inert", "fixed", "inner", "former", "switches"),
)


class Unreadable(NamedTuple):
    """A config of the library's that has no canonical form."""

    when: Expression
    says: str


class FormerConfig(NamedTuple):
    """How earlier releases of the library wrote the config."""

    file: str
    when: Expression
    nested: str  # the key of a list of objects, whose keys count as the config's own
    class_key: str  # the key that names the model's class


class Dialect(NamedTuple):
    file: str
    constants: Scope
    when: Expression
    keeps_keys: bool  # the library uses the canonical keys, so those not mentioned carry over
    carried: tuple[str, ...]  # or else only these do
    dropped: tuple[str, ...]
    inner: tuple[str, ...]  # the keys that each hold a config of their own
    definitions: tuple[Definition, ...]
    template: JsonTemplate
    readings: Mapping[str, Expression]
    unreadable: tuple[Unreadable, ...]
    keys: ConfigKeys
    former: FormerConfig
    switches: tuple[Switch, ...]

    @property
    def files(self) -> list[str]:
        return [self.file, self.former.file] if self.former.file else [self.file]

    def _scope(self, native: Config) -> Scope:
        return defaultdict(lambda: None, {**native, **self.constants})

    def recognises(self, native: Config) -> bool:
        scope = self._scope(native)
        return bool(self.when.value(scope) or self.former.when.value(scope))

    def in_current_form(self, native: Config) -> Config:
        current = dict(native)
        objects = native.get(self.former.nested)
        if isinstance(objects, list) and all(isinstance(item, dict) for item in objects):
            del current[self.former.nested]
            for item in objects:
                current = item | current
        if self.former.class_key in current:
            current["architectures"] = [current.pop(self.former.class_key)]
        return current

    def _kept(self, config: Config) -> Config:
        if not self.keeps_keys:
            return {key: config[key] for key in self.carried if config.get(key) is not None}
        dropped = {*self.dropped, *(switch.name for switch in self.switches)}
        kept = {key: value for key, value in config.items() if key not in dropped}
        for owner in self.inner:
            if isinstance(kept.get(owner), dict):
                kept[owner] = {key: item for key, item in kept[owner].items() if key not in dropped}
        return kept

    def stated_switches(self, native: Config) -> dict[str, bool]:
        return switches.stated(self.switches, self._scope(native))

    def write(self, config: Config, scope: Scope) -> Config:
        written = rendered(self.template, with_values(scope, self.definitions))
        for switch in self.switches:
            if scope[switch.name] or not switch.shown_by:
                written[switch.name] = scope[switch.name]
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
    entry.allow(*KEYS)
    lists_kept_keys = isinstance(entry.get("keep"), list)
    carried = entry.several("keep", str) if lists_kept_keys else []
    keeps_keys = not lists_kept_keys and entry.flag("keep", default=True)
    definitions = known.definitions(entry.section("let"))
    template = known.including(entry.section("let")).json(entry.section("write"), entry.place)
    native_keys = [
        *COMMON_KEYS,
        *constants,
        TASK,
        *dict(leaves(template)),
        *dict(leaves(entry.section("fixed"))),
        *entry.several("drop", str),
        *entry.several("keys", str),
        *entry.several("inert", str),
        *entry.section("switches"),
    ]
    native = known._replace(
        names=frozenset([*native_keys, *(settings.defaults if keeps_keys else ())]), choices={}
    )
    if "keys" not in entry:  # with no list of the library's keys, any name may be one
        native = native.unchecked()
    readings = entry.section("read")
    for name in readings:
        known.require(readings.place_of(name), "setting", name, [*settings.defaults, *COMMON_KEYS])
    expressions = {name: native.expression(readings, name) for name in readings}
    refusals = [refusal.allow("when", "says") for refusal in entry.several("refuse", Section)]
    unreadable = tuple(
        Unreadable(native.required(item, "when"), item.take("says", str)) for item in refusals
    )
    translated = {
        *(settings.defaults if keeps_keys else ()),
        *carried,
        *entry.section("switches"),
        *entry.several("keys", str),
        *(key for key, value in leaves(template) if _varies(value)),
        *(name for expression in expressions.values() for name in expression.names),
        *(name for refusal in unreadable for name in refusal.when.names),
    }
    return Dialect(
        file=_file_name(entry, "config.json"),
        constants=constants,
        when=native.expression(entry, "when", default=False),
        keeps_keys=keeps_keys,
        carried=tuple(carried),
        dropped=tuple(entry.several("drop", str)),
        inner=tuple(entry.several("inner", str)),
        definitions=definitions,
        template=template,
        readings=expressions,
        unreadable=unreadable,
        keys=compile_keys(
            entry,
            # A library's defaults serve all its families, and may name keys that this one lacks.
            native.unchecked(),
            translated=translated,
            mentioned=[*dict(leaves(template)), *entry.several("drop", str)],
        ),
        former=_former(entry.section("former"), native.unchecked()),
        switches=compile_switches(entry.section("switches"), native),
    )


def _varies(template: JsonTemplate) -> bool:
    if isinstance(template, list):
        return any(map(_varies, template))
    if isinstance(template, Template):
        return bool(template.placeholders)
    return isinstance(template, Expression)


def _former(entry: Section, native: KnownNames) -> FormerConfig:
    entry.allow("file", "when", "nested", "class")
    return FormerConfig(
        file=_file_name(entry, "") if "file" in entry else "",
        when=native.expression(entry, "when", default=False),
        nested=entry.take("nested", str, ""),
        class_key=entry.take("class", str, ""),
    )


def _file_name(entry: Section, default: str) -> str:
    return within_folder(entry.take("file", str, default), entry, "file")
