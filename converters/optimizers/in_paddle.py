"""Paddle's optimizers, which know a parameter by an internal name such as linear_0.w_0."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from .. import formats
from ..errors import ConversionError
from ..formats import paddle
from ..formats.base import Checkpoint, Tensors, Writer
from ..formats.pickles import parser
from ..formats.pickles.inert import Call
from ..formats.pickles.tensor_search import items_of
from ..remedies import flag, remedy
from ..tensors.lazy import Tensor
from ..tensors.storage import Cursor, File
from . import forms, lines, powers, settings
from .forms import ADAM, ADAMW, EITHER, MOMENTUM
from .parameter_names import stem_and_number
from .state import (
    SCHEDULED,
    Moments,
    Placed,
    Recipient,
    Saved,
    Settings,
    State,
    not_carried,
    number_in,
    scalar,
)

SUFFIX = ".pdopt"
# paddlenlp's Trainer writes one of these.
OWN_FILES = ("optimizer.pdopt", "optimizer.safetensors.index.json", "optimizer.safetensors")
MASTER_FILES = ("master_weights.safetensors.index.json", "master_weights.safetensors")
POWERS = ("beta1_pow_acc", "beta2_pow_acc")
# paddlenlp puts a slash after the parameter's own name, where Paddle has an underscore.
SLOT = re.compile(
    r"(?P<owner>.+?)[_/](?P<master>fp32_master_\d+_)?"
    r"(?P<slot>moment\d?(_max)?|velocity|beta\d_pow_acc|mean_square|mean_grad|momentum|inf_norm)_\d+"
)
SCHEDULE = "LR_Scheduler"


def read(saved: Saved) -> State:
    where = saved.checkpoint.path
    holder = saved.checkpoint
    if not any(map(SLOT.fullmatch, holder.state)):
        own_name = Path(where.name.removesuffix(".index.json")).stem + SUFFIX
        path = saved.beside(own_name, *OWN_FILES)
        if path is None:
            raise saved.lacks_state(f"there is no {own_name} or {OWN_FILES[0]} beside it")
        holder = formats.read(path)
    dictionaries = _dictionaries(holder)
    entries = _entries(saved, holder, _nested_labels(dictionaries))
    kind = settings.kind_of(where, _kind_by_slots(saved, entries), saved.stated)
    form = forms.for_kind(forms.PADDLE, kind)
    schedule = next(
        (items_of(item[SCHEDULE]) for item in dictionaries.values() if SCHEDULE in item), None
    )
    group = settings.recorded({"lr": (schedule or {}).get("last_lr")})
    state = State(form=form, kind=kind, moments={}, groups=[group], files=holder.files)
    if schedule is not None:
        state.warnings.append(SCHEDULED)
    steps = {} if kind == MOMENTUM else _steps(saved, entries, state)
    for name, entry in entries.items():
        state.moments[name] = Moments(tuple(entry[slot] for slot in form.slots), steps.get(name))
    if holder is saved.checkpoint:
        state.taken = set(filter(SLOT.fullmatch, holder.state))
    if saved.beside(*MASTER_FILES) or any("fp32_master" in name for name in holder.tensors):
        state.warnings.append(
            "The optimizer's float32 master weights are not carried. Training goes on from the "
            "rounded ones."
        )
    return state


def _dictionaries(checkpoint: Checkpoint) -> dict[str, dict[Any, Any]]:
    """The pickle's own, and those within it, by the prefix of their tensors' names."""
    if checkpoint.format != "paddle" or checkpoint.is_sharded or not checkpoint.path.is_file():
        return {}
    top = items_of(parser.load(Cursor(File(checkpoint.path)), parser.Mentions())) or {}
    return {"": top} | {f"{key}.": items_of(value) or {} for key, value in top.items()}


def _nested_labels(dictionaries: dict[str, dict[Any, Any]]) -> dict[str, str]:
    """A nested file has no table of internal names. Each tensor is paired with its own."""
    labels = {}
    for prefix, items in dictionaries.items():
        for key, value in items.items():
            match value:
                case (str(label), Call()) | Call(args=((str(label), Call()),)):
                    labels[f"{prefix}{key}"] = label
    return labels


def _entries(
    saved: Saved, holder: Checkpoint, nested: dict[str, str]
) -> dict[str, dict[str, Tensor]]:
    """For each weight, its tensor of each slot."""
    labels = saved.checkpoint.labels | nested
    if not labels and _counts_from_zero(holder):
        labels = dict(saved.known.internal_names)
    owners: dict[str, list[str]] = {}
    for name in saved.weights:
        for key in {name.removeprefix(saved.root), labels.get(name, name)}:
            owners.setdefault(key, []).append(name)
    entries: dict[str, dict[str, Tensor]] = {}
    for key, tensor in holder.tensors.items():
        label = holder.labels.get(key) or nested.get(key, key)
        found = SLOT.fullmatch(label if SLOT.fullmatch(label) else key)
        if found is None or (holder is saved.checkpoint and key in saved.weights):
            continue
        owner = found["owner"]
        names = owners.get(owner)
        if not names and holder is saved.checkpoint:  # under a key of its own, such as `opt`
            names = owners.get(owner.partition(".")[2])
        if not names:
            raise ConversionError(
                f"{holder.path}: it has state for {owner!r}, and nothing says which weight has "
                "that internal name. Take the .pdparams that was saved in the same process."
            )
        for name in names:
            entries.setdefault(name, {})[found["slot"]] = tensor
    return entries


def _counts_from_zero(holder: Checkpoint) -> bool:
    """Otherwise its process may have built another model first, which shifts the names."""
    layers = {
        stem_and_number(key.partition(".")[0]) for key in filter(SLOT.fullmatch, holder.tensors)
    }
    return all((kind, 0) in layers for kind, _ in layers)


def _kind_by_slots(saved: Saved, entries: dict[str, dict[str, Tensor]]) -> str:
    found = {frozenset(entry) for entry in entries.values()}
    if not found:
        raise saved.lacks_state("its optimizer's file has no moments")
    if found == {frozenset([*forms.PADDLE[ADAM].slots, *POWERS])}:
        return EITHER
    if found == {frozenset(forms.PADDLE[MOMENTUM].slots)}:
        return MOMENTUM
    slots = ", ".join(sorted(set().union(*found)))
    raise not_carried(saved.checkpoint.path, f"its optimizer keeps {slots}")


def _steps(saved: Saved, entries: dict[str, dict[str, Tensor]], state: State) -> dict[str, int]:
    """Also adds the betas that the powers show. Those are a step ahead of the count."""
    where = saved.checkpoint.path
    found = {
        name: powers.Powers(*(number_in(where, entry[slot]) for slot in POWERS))
        for name, entry in entries.items()
    }
    telling = [item for item in found.values() if not powers.is_spent(item)]
    if telling:
        state.groups[0] |= powers.betas_behind(where, max(telling), saved.stated)
        # One power alone fits a wrong beta now and then.
        if "beta1" not in state.groups[0] and not {"beta1", "beta2"} & saved.stated.keys():
            state.assumed.append("beta2")
    betas: Settings = {"beta2": 0.999} | saved.stated | state.groups[0]
    if len(telling) < len(found):
        state.warnings.append(
            "So many steps were taken that Paddle's record of their number has run out. The output "
            "has a lower count, at which Adam's correction has ended just the same."
        )
    steps = {}
    for name, item in found.items():
        exponent = powers.exponent_of(item, betas.get("beta1"), betas["beta2"])
        if powers.is_spent(item):
            exponent = powers.spent_after(betas["beta2"])
        if not exponent:
            raise powers.uncounted(where, item)
        steps[name] = exponent - 1
    return steps


def write(state: State, wanted: Recipient) -> Placed:
    form = forms.for_kind(forms.PADDLE, state.kind)
    internal = {name: wanted.known.internal_names.get(name, name) for name in wanted.outputs}
    tensors: dict[str, Tensor] = {}
    labels: dict[str, str] = {}
    for name, item in state.moments.items():
        dtype = wanted.outputs[name].tensor.dtype
        if dtype not in ("float32", "float64"):
            sentence = (
                f"{wanted.path}: {name!r} is {dtype}, and Paddle's optimizers would need master "
                "weights for it. Widen the weights"
            )
            raise ConversionError(remedy(sentence, flag("--dtype", "float32")))
        slots = dict(zip(form.slots, item.tensors))
        if state.kind != MOMENTUM:
            for slot, beta in zip(POWERS, ("beta1", "beta2")):
                power = powers.raised(state.groups[item.group][beta], (item.step or 0) + 1)
                slots[slot] = scalar(power, dtype, (1,))
        for slot, tensor in slots.items():
            tensors.setdefault(f"{internal[name]}_{slot}_0", tensor)
            labels.setdefault(f"{internal[name]}_{slot}_0", f"{name}/{slot}_0")
    file = wanted.file.with_suffix(SUFFIX)
    files: dict[str, tuple[Writer, Tensors]] = {file.name: (_labelling(labels), tensors)}
    if wanted.format == "paddle" and not wanted.is_sharded:
        files[wanted.file.name] = (_labelling(internal), wanted.weights)
    warnings = lines.group_warnings(state)
    if any(internal[name] == name for name in state.moments):
        warnings.append(
            f"The target's internal names are not known, so {file.name} has the parameters' own. "
            "Load it with the report's lines, which rename them."
        )
    return Placed(form, files, _lines(state, form, file), warnings)


def _labelling(labels: dict[str, str]) -> Writer:
    return replace(paddle.WRITER, write=partial(paddle.write, labels=labels))


def _lines(state: State, form: forms.Form, file: Path) -> list[str]:
    code = ["import paddle", "own = model.state_dict()"]
    arguments = ["parameters=model.parameters()"]
    if spared := lines.undecayed(state):
        code.append(f"undecayed = {{own[name].name for name in {spared!r}}}")
        if form == forms.PADDLE[ADAMW]:
            arguments.append("apply_decay_param_fun=lambda name: name not in undecayed")
        else:
            code += [
                "for parameter in model.parameters():",
                "    if parameter.name in undecayed:",
                "        parameter.regularizer = paddle.regularizer.L2Decay(0.0)",
            ]
    return [
        *code,
        lines.building(form, lines.main_settings(state), *arguments),
        "# Internal names depend on what else this process has built.",
        "state = {}",
        f"for tensor in paddle.load({str(file)!r}).values():",
        '    name, _, slot = tensor.name.rpartition("/")',
        '    state[f"{own[name].name}_{slot}"] = tensor',
        "optimizer.set_state_dict(state)",
        "for parameter in model.parameters():",
        f'    if parameter.name + "_{form.slots[0]}_0" not in state:',
        "        parameter.stop_gradient = True  # Paddle cannot begin a state beside loaded ones",
    ]
