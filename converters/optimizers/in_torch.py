"""torch's optimizers, which know a parameter by its position in their groups."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from ..errors import ConversionError, damaged
from ..formats import torch
from ..formats.base import NamedOptimizer, Tensors
from ..formats.pickles.plain import elements_of, plain
from ..formats.pickles.tensor_search import AsTensor, items_of
from ..planning.wrappers import WRAPPERS, without_noise
from ..tensors.boxes import Box
from ..tensors.dtypes import Array
from ..tensors.lazy import Grain, Tensor
from . import forms, lines, parameter_names, positions, settings
from .forms import ADAM, ADAMW, EITHER, MOMENTUM
from .state import (
    SCHEDULED,
    Moments,
    Placed,
    Recipient,
    Saved,
    Settings,
    State,
    count_in,
    not_carried,
    number_in,
    scalar,
)

OWN_FILES = ("optimizer.pt", "optimizer.bin")
TRAINER_FILES = ("trainer_state.json", "training_args.bin")
# How deep in a file, and among how many entries of each container, an optimizer is looked for.
DEEPEST = 3
WIDEST = 64
# RAdam and LAMB have the same state as Adam, and none of these keys.
MARKS_OF_ADAM = {"amsgrad", "correct_bias"}
# Keys of a group that change the steps, each with the value that does not.
PLAIN_OPTIONS = {"amsgrad": False, "maximize": False, "dampening": 0}
CORRECTING = ("correct_bias", "bias_correction")
KNOWN_KEYS = {
    *("params", "param_names", "name", "lr", "initial_lr", "betas", "eps", "weight_decay", "step"),
    *("momentum", "nesterov", "decoupled_weight_decay", "foreach", "fused", "capturable"),
    *("differentiable", *PLAIN_OPTIONS, *CORRECTING),
}
BY_NAME = (
    "Give the optimizer `model.named_parameters()` before saving it, or convert with a table that "
    "`automap` drafted from the live model."
)


def read(saved: Saved) -> State:
    checkpoint = saved.checkpoint
    if checkpoint.optimizer is not None:
        state = _state(saved, checkpoint.optimizer())
        state.taken = set(checkpoint.state)
        return state
    found = []
    if checkpoint.format == "torch" and checkpoint.path.is_file() and checkpoint.state:
        path = checkpoint.path
        pickled = torch.unpickled(path)
        found = list(_optimizers_in(pickled.top, ""))
    if not found and (beside := saved.beside(*OWN_FILES)):
        path = beside
        pickled = torch.unpickled(path)
        found = list(_optimizers_in(pickled.top, ""))
    if not found:
        raise saved.lacks_state(f"none in the file, and none in an {OWN_FILES[0]} beside it")
    if len(found) > 1:
        raise ConversionError(
            f"{path}: it holds {len(found)} optimizers, and does not say which trains this model. "
            "Save the model with its own alone."
        )
    prefix, content = found[0]
    named, is_by_position = _named(saved, path, content, pickled.as_tensor)
    state = _state(saved, named)
    state.files = {path}
    if path == checkpoint.path:
        state.taken = {name for name in checkpoint.state if name.startswith(prefix)}
    if is_by_position:
        state.warnings.append(
            "The source's optimizer has no names. Each of its groups was taken to list its "
            "parameters in the model's order, as `model.parameters()` does, and the shapes agree."
        )
    return state


def _optimizers_in(value: Any, prefix: str, depth: int = 0) -> Iterator[tuple[str, dict[Any, Any]]]:
    items = items_of(value) or dict(enumerate(elements_of(value)))
    if "param_groups" in items and "state" in items:
        yield prefix, items
    elif depth < DEEPEST:
        for key, item in islice(reversed(items.items()), WIDEST):
            yield from _optimizers_in(item, f"{prefix}{key}.", depth + 1)


def _named(
    saved: Saved, path: Path, content: dict[Any, Any], as_tensor: AsTensor
) -> tuple[NamedOptimizer, bool]:
    groups = [dict(items_of(group) or {}) for group in elements_of(content["param_groups"])]
    keys = [key for group in groups for key in elements_of(group.get("params"))]
    stored = items_of(content["state"]) or {}
    are_plain = all(isinstance(key, int | str) for key in keys)
    if not are_plain or len(set(keys)) < len(keys):
        raise damaged(path, "its optimizer's groups do not list each parameter once")
    if not stored.keys() <= set(keys):
        raise not_carried(path, "its optimizer has state that belongs to no parameter")
    entries = {key: _entry(path, stored[key], as_tensor) for key in stored}
    entries = {key: entry for key, entry in entries.items() if entry}
    if not entries:
        raise saved.lacks_state("its optimizer's `state` is empty")
    _kind_by_slots(path, entries)

    given = [name for group in groups for name in elements_of(group.get("param_names"))] or keys
    has_names = len(given) == len(keys) and all(isinstance(name, str) for name in given)
    if has_names:
        names = dict(zip(keys, given))
    else:
        by_position = _by_position(saved, path, groups, entries)
        names = {keys[position]: name for position, name in by_position.items()}
    for group in groups:
        members = [names[key] for key in elements_of(group.get("params")) if key in entries]
        for key, value in group.items():
            tensor = as_tensor(value)
            group[key] = plain(value) if tensor is None else number_in(path, tensor)
        group["params"] = members
    state = {names[key]: entry for key, entry in entries.items()}
    return NamedOptimizer(state, groups), not has_names


def _entry(path: Path, stored: Any, as_tensor: AsTensor) -> dict[str, Tensor]:
    entry = {}
    for key, value in (items_of(stored) or {}).items():
        tensor = as_tensor(value)
        if tensor is None and key == "step":
            tensor = scalar(count_in(path, value), "int64")
        if tensor is not None:
            entry[str(key)] = tensor
    return entry


def _by_position(
    saved: Saved, path: Path, groups: list[dict[Any, Any]], entries: Mapping[Any, Tensors]
) -> dict[int, str]:
    shapes = {
        key: next(tensor.shape for slot, tensor in entry.items() if slot != "step")
        for key, entry in entries.items()
    }
    wanted = [[shapes.get(key) for key in elements_of(group.get("params"))] for group in groups]
    in_file = parameter_names.in_torch(saved.weights) if saved.checkpoint.is_ordered else []
    answer = positions.Answer(None)
    for order in filter(None, (in_file, saved.known.order)):
        answer = positions.among_groups({name: saved.weights[name].shape for name in order}, wanted)
        if answer.names is not None:
            return answer.names
    raise positions.unsettled(path, answer, BY_NAME)


def _kind_by_slots(where: object, entries: Mapping[Any, Tensors]) -> str:
    found = {frozenset(entry) for entry in entries.values()}
    if found == {frozenset([*forms.TORCH[ADAM].slots, "step"])}:
        return EITHER
    if {slots - {"step"} for slots in found} == {frozenset(forms.TORCH[MOMENTUM].slots)}:
        return MOMENTUM
    raise not_carried(where, f"its optimizer keeps {', '.join(sorted(set().union(*found)))}")


def _state(saved: Saved, named: NamedOptimizer) -> State:
    where = saved.checkpoint.path
    entries = {name: entry for name, entry in named.state.items() if entry}
    if not entries:
        raise saved.lacks_state("its optimizer's `state` is empty")
    kind = _kind_by_slots(where, entries)
    groups = [group for group in named.groups if entries.keys() & set(group["params"])]
    _require_plain(where, groups)
    if kind == EITHER:
        kind = _which_adam(saved, named, groups)
    kind = settings.kind_of(where, kind, saved.stated)
    form = forms.for_kind(forms.TORCH, kind)
    if any(group.get(key) is False for group in groups for key in CORRECTING):
        form = form._replace(formula=forms.UNCORRECTED)
    stored_name = _stored_names(saved, entries)
    moments = {}
    for number, group in enumerate(groups):
        for name in filter(entries.__contains__, group["params"]):
            entry = entries[name]
            step = count_in(where, entry["step"]) if "step" in entry else None
            tensors = tuple(entry[slot] for slot in form.slots)
            moments[stored_name[name]] = Moments(tensors, step, number)
    if len(moments) < len(entries):
        raise damaged(where, "its optimizer's groups do not list each parameter once")
    state = State(form=form, kind=kind, moments=moments, groups=list(map(_settings, groups)))
    if any("initial_lr" in group for group in groups):
        state.warnings.append(SCHEDULED)
    if strange := sorted({str(key) for group in groups for key in group} - KNOWN_KEYS):
        state.warnings.append(f"These keys of the optimizer are not carried: {', '.join(strange)}.")
    return state


def _require_plain(where: object, groups: list[dict[str, Any]]) -> None:
    for group in groups:
        for key, usual in PLAIN_OPTIONS.items():
            if group.get(key, usual) != usual:
                raise not_carried(where, f"its optimizer has {key} set")


def _which_adam(saved: Saved, named: NamedOptimizer, groups: list[dict[str, Any]]) -> str:
    where = saved.checkpoint.path
    if named.stated_kind:
        return named.stated_kind
    is_adam = all(MARKS_OF_ADAM & group.keys() for group in groups)
    if not is_adam and settings.KIND not in saved.stated:
        raise ConversionError(
            f"{where}: its optimizer has Adam's state, but not the settings of torch's Adam. It "
            "may be RAdam or LAMB, which are not carried. If it is Adam or AdamW, say which with "
            "--optimizer=kind=adam or --optimizer=kind=adamw"
        )
    stated = {group.get("decoupled_weight_decay") is True for group in groups}
    if len(stated) > 1:
        raise not_carried(where, "its optimizer's groups apply their decay in different ways")
    if stated == {True}:
        return ADAMW
    if all("decoupled_weight_decay" in group for group in groups):
        return ADAM
    # Before torch 2.6 no key told the two apart. A Trainer's is AdamW.
    return ADAMW if saved.beside(*TRAINER_FILES) else EITHER


def _stored_names(saved: Saved, names: Mapping[str, object]) -> dict[str, str]:
    """The optimizer may have been given the model with other wrappers than the file has."""
    bare: dict[str, list[str]] = {}
    for name in saved.weights:
        bare.setdefault(_bare(name.removeprefix(saved.root)), []).append(name)
    found = {}
    for name in names:
        exact = [item for item in (saved.root + name, name) if item in saved.checkpoint.tensors]
        choices = exact[:1] or bare.get(_bare(name), [])
        if len(choices) != 1:
            raise ConversionError(
                f"{saved.checkpoint.path}: its optimizer has state for {name!r}, which is not one "
                "of its weights. Take the optimizer that was saved with these weights."
            )
        found[name] = choices[0]
    return found


def _bare(name: str) -> str:
    name = without_noise(name)
    wrapper = WRAPPERS.match(name)
    return name[wrapper.end() :] if wrapper else name


def _settings(group: dict[str, Any]) -> Settings:
    betas = dict(zip(("beta1", "beta2"), elements_of(group.get("betas"))))
    return settings.recorded(group | betas)


def write(state: State, wanted: Recipient) -> Placed:
    form = forms.for_kind(forms.TORCH, state.kind)
    order = _order(wanted)
    tensors: dict[str, Tensor] = {}
    entries: dict[int, dict[str, str]] = {}  # by position, the key in `tensors` of each slot
    members: list[list[int]] = [[] for _ in state.groups]
    for position, name in enumerate(order):
        item = state.moments.get(name)
        members[item.group if item else 0].append(position)
        if item is None:
            continue
        slots = dict(zip(form.slots, map(_Own, item.tensors)))
        own = {"step": scalar(item.step or 0, "float32")} if state.kind != MOMENTUM else {}
        entries[position] = {slot: f"optimizer.{position}.{slot}" for slot in own | slots}
        tensors.update(zip(entries[position].values(), (own | slots).values()))
    filled = [(group, listed) for group, listed in zip(state.groups, members) if listed]
    groups = [
        _group(state.kind, group) | {"params": listed, "param_names": [order[i] for i in listed]}
        for group, listed in filled
    ]
    name = OWN_FILES[0] if wanted.is_folder else wanted.file.name
    weights = {} if wanted.is_folder else wanted.weights
    tensors = {f"model.{key}": tensor for key, tensor in weights.items()} | tensors
    nest = partial(_nested, weights=list(weights), entries=entries, groups=groups)
    writer = replace(torch.WRITER, write=partial(torch.write, nest=nest))
    code = _lines(form, [group for group, _ in filled], wanted, wanted.file.with_name(name))
    return Placed(form, {name: (writer, tensors)}, code)


class _Own(Tensor):
    """The same values in a storage of their own, as an optimizer changes its state in place."""

    def __init__(self, base: Tensor) -> None:
        self.dtype = base.dtype
        self.shape = base.shape
        self.base = base

    def grain(self) -> Grain:
        return self.base.grain()

    def read(self, box: Box) -> Array:
        return self.base.read(box)


def _order(wanted: Recipient) -> list[str]:
    weights = wanted.weights
    if wanted.known.order:
        return list(wanted.known.order)
    order = parameter_names.in_torch(weights)
    # A wrong order then stops the first step.
    if len({weights[name].shape for name in order}) == len(order):
        return order
    raise ConversionError(
        f"{wanted.path}: torch's optimizers know parameters by position, and nothing says in which "
        "order the target has its own. Convert with a table that `automap` drafted from the target "
        "model or its .pt file, or list them under `parameters` in yours."
    )


def _group(kind: str, given: Settings) -> dict[str, Any]:
    """A setting that is unknown is left out. torch would put any value in place of the user's."""
    group = {name: value for name, value in given.items() if not name.startswith("beta")}
    if kind == MOMENTUM:
        return group | {"dampening": 0, "maximize": False}
    group |= {"betas": (given["beta1"], given["beta2"]), "amsgrad": False, "maximize": False}
    return group if kind == EITHER else group | {"decoupled_weight_decay": kind == ADAMW}


def _nested(
    made: Mapping[str, Any],
    *,
    weights: list[str],
    entries: Mapping[int, Mapping[str, str]],
    groups: list[dict[str, Any]],
) -> dict[str, Any]:
    state = {
        position: {slot: made[key] for slot, key in entry.items()}
        for position, entry in entries.items()
    }
    optimizer = {"state": state, "param_groups": groups}
    if not weights:
        return optimizer
    return {"model": {name: made[f"model.{name}"] for name in weights}, "optimizer": optimizer}


def _lines(form: forms.Form, groups: list[Settings], wanted: Recipient, file: Path) -> list[str]:
    part = "" if wanted.is_folder else '["optimizer"]'
    members = '[own[name] for name in group["param_names"]]'
    code = [
        "import torch",
        f"saved = torch.load({str(file)!r}, weights_only=True){part}",
        "own = model.state_dict(keep_vars=True)",
    ]
    if wanted.known.is_library_class:
        code.append("listed = list(model.parameters())  # for those saved under other names")
        members = (
            '[own.get(name, listed[i]) for name, i in zip(group["param_names"], group["params"])]'
        )
    code.append(f'groups = [{{"params": {members}}} for group in saved["param_groups"]]')
    for number, group in enumerate(groups):
        if group != groups[0]:
            code.append(f"groups[{number}].update({', '.join(lines.arguments(form, group))})")
    return [
        *code,
        lines.building(form, groups[0], "groups"),
        "# Loading replaces the settings, so the file's give way to those above.",
        'for group, built in zip(saved["param_groups"], optimizer.param_groups):',
        '    group.update(built, params=group["params"])',
        "optimizer.load_state_dict(saved)",
    ]
