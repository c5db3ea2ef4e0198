"""A table's rules, with their groups flattened."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal, NamedTuple, cast

from ..errors import ConversionError
from ..tensors.dtypes import INTEGERS, ITEMSIZE
from ..tensors.invented import Filling
from .conventions import BARE, Conventions, Kind
from .document import Section, suggestion
from .expressions import Definition, Expression, Scope, with_values
from .names import KnownNames
from .steps import Step, compile_steps
from .templates import Template

# When a second name of a tensor is written: always if "written", only where the format stores the
# data once if "shared", and otherwise never.
Copy = Literal["written", "shared", "accepted", "fallback"]
COPIES = ("written", "shared", "accepted", "fallback")
GROUP_KEYS = ("from", "to", "when", "let", "rules", "rename")
# Those that a group can state for all the rules within it.
SHARED_KEYS = ("layer", "as", "ops", "with", "without", "copy", "wins", "part", "stack")
FILL_KEYS = ("shape", "dtype", "axes", "repeat")
RULE_KEYS = ("from", "to", "when", "let", *SHARED_KEYS, "ignore", "fill", *FILL_KEYS)


class Guard(NamedTuple):
    """The `let` and `when` of a rule, or of a group around it."""

    definitions: tuple[Definition, ...]
    when: Expression


class Stacking(NamedTuple):
    """A placeholder of `from` that runs over the layers which one tensor holds."""

    placeholder: str
    bound: Expression

    def indexes(self, scope: Scope) -> range:
        bound = self.bound.value(scope)
        if type(bound) is not int or bound < 1:
            raise ConversionError(self.bound.complaint(f"{bound!r} is no number of layers"))
        return range(bound)


class Reach(NamedTuple):
    """What every sort of rule says: which layers it is about, and when."""

    sources: tuple[Template, ...]
    targets: tuple[Template, ...]
    place: str
    kind: str = ""  # in a family's table, empty for that of whichever layer it matches
    stored_kind: str = ""  # empty where the `to` side has the same kind
    without: tuple[str, ...] = ()
    part: str = ""
    guards: tuple[Guard, ...] = ()
    values: tuple[Definition, ...] = ()
    # Numbers, in the order of the file, for the outermost and the innermost group that it is in.
    outer_group: int = 0
    inner_group: int = 0
    stack: Stacking | None = None

    def scope(self, outer: Scope, placeholders: Mapping[str, Any]) -> Scope | None:
        """What the rule's expressions see. None where a condition does not hold."""
        scope: Scope = {**outer, **placeholders}
        for guard in self.guards:
            scope = with_values(scope, guard.definitions)
            if not guard.when.value(scope):
                return None
        return with_values(scope, self.values) if self.values else scope

    def varying(self) -> set[str]:
        """The names in its scope that may differ from one of its layers to the next."""
        names = {variable.name for source in self.sources for variable in source.variables}
        definitions = [item for guard in self.guards for item in guard.definitions]
        for name, value in (*definitions, *self.values):
            if value.uses(names):
                names.add(name)
        return names

    def source_names(self, scope: Scope) -> list[str]:
        if self.stack is None:
            return [template.render(scope) for template in self.sources]
        placeholder, indexes = self.stack.placeholder, self.stack.indexes(scope)
        scopes = [{**scope, placeholder: index} for index in indexes]
        return [template.render(inner) for template in self.sources for inner in scopes]

    @property
    def is_conditional(self) -> bool:
        return any(guard.when.written is not True for guard in self.guards)


class MoveRule(NamedTuple):
    reach: Reach
    steps: tuple[Step, ...] = ()  # for every parameter
    steps_by_role: Mapping[str, tuple[Step, ...]] = {}
    # Set where the target is a further name of a tensor that another rule moves.
    copy: Copy | None = None
    wins: bool = False

    def steps_for(self, role: str) -> tuple[Step, ...]:
        return self.steps_by_role.get(role, self.steps)


class FillRule(NamedTuple):
    reach: Reach
    value: Filling | Expression
    shape: Expression
    reason: str
    dtype: str | None = None  # None: that of the model's weights
    axes: tuple[str, ...] = ()  # what an expression calls an element's indexes
    repeats: tuple[Stacking, ...] = ()

    def scopes(self, outer: Scope) -> list[Scope]:
        """In a layout, one for each layer that it invents."""
        places: list[dict[str, int]] = [{}]
        for repeat in self.repeats:
            places = [
                place | {repeat.placeholder: index}
                for place in places
                for index in repeat.indexes({**outer, **place})
            ]
        scopes = [self.reach.scope(outer, place) for place in places]
        return [scope for scope in scopes if scope is not None]


class IgnoreRule(NamedTuple):
    reach: Reach
    reason: str


Rule = MoveRule | FillRule | IgnoreRule


def is_copy(rule: Rule) -> bool:
    return isinstance(rule, MoveRule) and rule.copy is not None


@dataclass(frozen=True, kw_only=True, eq=False)
class Table:
    """What a family's layout and a table between two models have in common."""

    name: str
    framework: str
    format: str  # the only one that has these names, if there is such a one
    conventions: Conventions
    from_framework: str
    from_conventions: Conventions
    rules: tuple[Rule, ...]
    slips: tuple[str, ...]


class _Surroundings(NamedTuple):
    source: str = ""
    target: str = ""
    groups: tuple[Section, ...] = ()
    numbers: tuple[int, ...] = ()


class RuleCompiler:
    def __init__(
        self, before: Conventions, after: Conventions, *, family_kinds: Collection[str] = ()
    ) -> None:
        """`family_kinds` are the kinds that a rule with no `layer` may meet."""
        self._before = before
        self._after = after
        self._unstated_kinds = family_kinds or [BARE]
        self._is_layout = bool(family_kinds)
        self._numbers = count()

    def compile(self, entries: Sequence[Section], known: KnownNames) -> tuple[Rule, ...]:
        return tuple(self._rules(entries, known, _Surroundings()))

    def _rules(
        self, entries: Sequence[Section], known: KnownNames, around: _Surroundings
    ) -> Iterator[Rule]:
        for entry in entries:
            if around.groups:
                entry = _with_defaults(entry, around.groups[-1])
            if "rules" not in entry and "rename" not in entry:
                yield self._rule(entry.allow(*RULE_KEYS, "rules", "rename"), known, around)
                continue
            entry.allow(*GROUP_KEYS, *SHARED_KEYS)
            inside = _Surroundings(
                source=around.source + entry.take("from", str, ""),
                target=around.target + entry.take("to", str, ""),
                groups=(*around.groups, entry),
                numbers=(*around.numbers, next(self._numbers)),
            )
            members = _renames(entry.section("rename")) + entry.several("rules", Section)
            yield from self._rules(members, known, inside)

    def _rule(self, entry: Section, known: KnownNames, around: _Surroundings) -> Rule:
        _check_sort(entry)
        _note_idle_keys(entry, known)
        reach, known = self._reach(entry, known.including(entry.section("repeat")), around)
        if "fill" in entry:
            self._check_kinds(reach, known)
            if "repeat" in entry and not self._is_layout:
                raise entry.error("only a layout takes 'repeat'.", "repeat")
            return _fill_rule(entry, reach, known)
        if "ignore" in entry:
            return IgnoreRule(reach, entry.take("ignore", str))
        roles = self._check_kinds(reach, known)
        rule = MoveRule(
            reach,
            copy=cast(Copy, entry.choice("copy", COPIES)) if entry.get("copy") else None,
            wins=entry.flag("wins"),
        )
        if not isinstance(entry.get("ops"), Section):
            return rule._replace(steps=compile_steps(entry.several("ops", Section), known))
        by_role = entry.section("ops")
        for role in by_role:
            if role not in roles:
                raise by_role.error(
                    f"this layer has no parameter {role!r}. {suggestion(role, roles)}", role
                )
        steps = {role: compile_steps(by_role.several(role, Section), known) for role in by_role}
        return rule._replace(steps_by_role=steps)

    def _reach(
        self, entry: Section, known: KnownNames, around: _Surroundings
    ) -> tuple[Reach, KnownNames]:
        """With the names that the rest of the rule may use."""
        sources = [
            Template(around.source + name, entry.place) for name in entry.several("from", str)
        ]
        target_texts = [around.target + name for name in entry.several("to", str)]
        for template in sources:
            if template.matching_fault:
                known.slips.append(template.matching_fault)
        matched = sources or [Template(text, entry.place) for text in target_texts]
        placeholders = {variable.name for item in matched for variable in item.variables}
        # The rule is applied once for a whole stack, so nothing in it can depend on that number.
        known = known.including(placeholders.difference(entry.section("stack")))
        guards = []
        for guarded in (*around.groups, entry):
            if "let" in guarded or "when" in guarded:
                definitions = known.definitions(guarded.section("let"))
                known = known.including(guarded.section("let"))
                guards.append(Guard(definitions, known.condition(guarded)))
        values = known.definitions(entry.section("with"))
        known = known.including(entry.section("with"))
        numbers = around.numbers or (next(self._numbers),)
        reach = Reach(
            sources=tuple(sources),
            targets=tuple(known.template(text, entry.place) for text in target_texts),
            place=entry.place,
            kind=entry.take("layer", str, ""),
            stored_kind=entry.take("as", str, ""),
            without=tuple(entry.several("without", str)),
            part=entry.take("part", str, ""),
            guards=tuple(guards),
            values=values,
            outer_group=numbers[0],
            inner_group=numbers[-1],
            stack=_stacking(entry, sources, known) if "stack" in entry else None,
        )
        return reach, known

    def _check_kinds(self, reach: Reach, known: KnownNames) -> list[str]:
        """Gives the roles that the rule's layer can have."""
        stated: list[Kind] = []
        if reach.kind and reach.sources:
            stated.append(self._before.kind(reach.kind, reach.place))
        if reach.stored_kind or reach.kind:
            stated.append(self._after.kind(reach.stored_kind or reach.kind, reach.place))
        for kind in stated:
            for parameter in kind.values():
                for step in parameter.steps:
                    for argument in step.arguments.values():
                        known.resolved(argument._replace(place=reach.place))
        possible = stated or [self._before.kinds[kind] for kind in self._unstated_kinds]
        roles = list(dict.fromkeys(role for kind in possible for role in kind))
        for role in reach.without:
            known.require(reach.place, "parameter", role, roles)
        return roles


def _stacking(entry: Section, sources: Sequence[Template], known: KnownNames) -> Stacking:
    stack = entry.section("stack")
    if len(stack) != 1 or "fill" in entry or "ignore" in entry or entry.get("copy"):
        raise entry.error(
            "'stack' takes one placeholder with its count, as in {e: 8}, in a rule with no 'fill', "
            "'ignore' or 'copy'.",
            "stack",
        )
    (placeholder,) = stack
    for source in sources:
        if all(variable.name != placeholder for variable in source.variables):
            raise entry.error(f"{source.text!r} has no {{{placeholder}}} to stack by.", "stack")
    return Stacking(placeholder, known.required(stack, placeholder))


def _fill_rule(entry: Section, reach: Reach, known: KnownNames) -> FillRule:
    axes, repeat = entry.several("axes", str), entry.section("repeat")
    if axes and len(axes) != len(entry["shape"]):
        raise entry.error("'axes' has one name for each size in 'shape'.", "axes")
    return FillRule(
        reach,
        value=known.including(axes).required(entry, "fill") if axes else entry["fill"],
        shape=known.expression(entry, "shape"),
        reason=entry.take("ignore", str, "the table fills it"),
        dtype=_dtype_of_fill(entry),
        axes=tuple(axes),
        repeats=tuple(Stacking(name, known.required(repeat, name)) for name in repeat),
    )


def _dtype_of_fill(entry: Section) -> str | None:
    if entry["fill"] == "range":  # floats would be rounded along with the weights
        return entry.choice("dtype", INTEGERS)
    return entry.choice("dtype", ITEMSIZE) if "dtype" in entry else None


def _with_defaults(entry: Section, group: Section) -> Section:
    shared = [key for key in SHARED_KEYS if key in group and key not in entry]
    entry = entry.changed(**{key: group[key] for key in shared})
    entry.places |= {key: group.place_of(key) for key in shared}
    return entry


def _renames(pairs: Section) -> list[Section]:
    """`rename: {a: b}` is short for the rule `{from: a, to: b}`."""
    return [
        Section(pairs.place_of(old)).changed(**{"from": old, "to": pairs[old]}) for old in pairs
    ]


def _check_sort(entry: Section) -> None:
    """That the rule has the keys of one sort of rule."""
    sources, targets = entry.several("from", str), entry.several("to", str)
    if "fill" in entry:
        has_value = type(entry["fill"]) in (int, float) or entry["fill"] == "range"
        if sources or len(targets) != 1 or not (has_value or entry.get("axes")):
            raise entry.error(
                "a 'fill' rule has a number, 'range' or an expression of its 'axes', one 'to', "
                "a 'shape' and no 'from'."
            )
        entry.take("shape", list)
    elif "ignore" in entry:
        if bool(sources) == bool(targets) or not entry["ignore"]:
            raise entry.error("an 'ignore' rule gives its reason, and has either 'from' or 'to'.")
    elif not sources or not targets:
        raise entry.error("a rule needs both 'from' and 'to', unless it has 'ignore' or 'fill'.")
    if entry.get("copy") and len(sources) != 1:
        raise entry.error("a 'copy' rule has one 'from'.")


def _note_idle_keys(entry: Section, known: KnownNames) -> None:
    if "ops" in entry and ("fill" in entry or "ignore" in entry):
        known.slip(entry.place, "'ops' has no effect in a rule that moves nothing.")
    if entry.get("wins") and not entry.get("copy"):
        known.slip(entry.place, "'wins' has no effect without 'copy'.")
    for key in FILL_KEYS:
        if key in entry and "fill" not in entry:
            known.slip(entry.place, f"{key!r} has no effect without 'fill'.")
