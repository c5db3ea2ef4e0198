"""MindSpore's optimizers, whose state has the parameter's name after a prefix."""

from pathlib import Path

from .. import formats
from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..tensors.boxes import boxes
from ..tensors.invented import filled
from ..tensors.lazy import Tensor
from . import forms, lines, powers, settings
from .forms import ADAM, ADAMW, EITHER, MOMENTUM, Form
from .state import (
    Moments,
    Placed,
    Recipient,
    Saved,
    State,
    count_in,
    not_carried,
    number_in,
    scalar,
)

OWN_FILE = "optimizer.ckpt"
EXPERIMENTAL = forms.MINDSPORE[ADAMW]
# Each form that is read, with the kind that it shows.
READ = (
    (forms.MINDSPORE[ADAM], ADAM),
    (forms.MINDSPORE_WEIGHT_DECAY, ADAMW),
    (EXPERIMENTAL, EITHER),
    (forms.MINDSPORE[MOMENTUM], MOMENTUM),
    (forms.MINDSPORE_SGD, MOMENTUM),
)
# amsgrad's. The experimental optimizers keep it even where it is off, as zeros.
LARGEST = "max_exp_avg_sq"
# SGD has `stat` beside `accum`, and clears it in its first step. Adagrad has `accum` alone.
MARK_OF_SGD = "stat"
ZEROS = {EXPERIMENTAL.class_path: LARGEST, forms.MINDSPORE_SGD.class_path: MARK_OF_SGD}
POWERS = ("beta1_power", "beta2_power")
NUMBERS = ("global_step", "state_step", "learning_rate", "momentum", *POWERS)


def read(saved: Saved) -> State:
    holder = saved.checkpoint
    slots = _slots(holder, holder)
    if not slots and (path := saved.beside(OWN_FILE)):
        holder = formats.read(path, holder.key)
        slots = _slots(holder, saved.checkpoint)
    if not slots:
        raise saved.lacks_state(f"none in the file, and none in an {OWN_FILE} beside it")
    where = holder.path
    form, kind = _form_and_kind(where, slots)
    kind = settings.kind_of(where, kind, saved.stated)
    if (form, kind) == (EXPERIMENTAL, ADAM):
        form = forms.MINDSPORE_EXPERIMENTAL_ADAM
    own = {name.removeprefix("optimizer."): tensor for name, tensor in holder.tensors.items()}
    numbers = {name: own[name] for name in NUMBERS if name in own and own[name].size == 1}
    step = _step(where, numbers, kind)
    values: dict[str, object] = {}
    for setting, name in (("lr", "learning_rate"), ("momentum", "momentum")):
        values[setting] = number_in(where, numbers[name]) if name in numbers else None
    for setting, name in zip(("beta1", "beta2"), POWERS):
        if name in numbers and step:
            values[setting] = powers.root(number_in(where, numbers[name]), step)
    names = slots[form.slots[0]]
    if any(slots[slot].keys() != names.keys() for slot in form.slots):
        raise ConversionError(f"{where}: some parameters have only one of Adam's two moments.")
    moments = {
        name: Moments(tuple(slots[slot][name] for slot in form.slots), step) for name in names
    }
    state = State(form=form, kind=kind, moments=moments, groups=[settings.recorded(values)])
    state.files = holder.files
    if holder is saved.checkpoint:
        used = {*numbers.values(), *(tensor for item in slots.values() for tensor in item.values())}
        state.taken = {name for name, tensor in holder.tensors.items() if tensor in used}
    return state


def _slots(holder: Checkpoint, model: Checkpoint) -> dict[str, dict[str, Tensor]]:
    """For each prefix, the tensor of each weight."""
    found: dict[str, dict[str, Tensor]] = {}
    for key, tensor in holder.tensors.items():
        slot, _, owner = key.removeprefix("optimizer.").partition(".")
        for name in (owner, f"network.{owner}"):
            if key in holder.state and name in model.tensors:
                found.setdefault(slot, {})[name] = tensor
                break
    return found


def _form_and_kind(where: Path, slots: dict[str, dict[str, Tensor]]) -> tuple[Form, str]:
    fitting = [(form, kind) for form, kind in READ if slots.keys() >= set(form.slots)]
    others = slots.keys() - {slot for form, _ in fitting for slot in form.slots}
    is_adagrad = forms.MINDSPORE_SGD.slots[0] in slots and MARK_OF_SGD not in slots
    if not fitting or others - {LARGEST, MARK_OF_SGD} or is_adagrad:
        raise not_carried(where, f"its optimizer keeps {', '.join(sorted(slots))}")
    if any(map(_starts_with_values, slots.get(LARGEST, {}).values())):
        raise not_carried(where, "its optimizer has amsgrad set")
    if [form for form, _ in fitting] == [forms.MINDSPORE[ADAM], EXPERIMENTAL]:  # as `write` does
        return fitting[0][0], EITHER
    if len(fitting) > 1:
        raise not_carried(where, "it holds the state of several optimizers")
    return fitting[0]


def _starts_with_values(tensor: Tensor) -> bool:
    return any(tensor.read(box).any() for box in list(boxes(tensor.shape, 1 << 16))[:1])


def _step(where: Path, numbers: dict[str, Tensor], kind: str) -> int | None:
    counter = numbers.get("state_step") or numbers.get("global_step")
    if counter is not None and counter.dtype.startswith("int"):
        return count_in(where, counter)
    if kind == MOMENTUM:
        return None
    raise ConversionError(
        f"{where}: it has Adam's moments, but no whole number as global_step or state_step. "
        "Save all the optimizer's parameters. Those of mindspore.mint.optim are not carried."
    )


def write(state: State, wanted: Recipient) -> Placed:
    chosen = [forms.for_kind(forms.MINDSPORE, state.kind)]
    if state.form == forms.MINDSPORE_WEIGHT_DECAY:
        chosen = [state.form]
    elif state.groups[0].get("nesterov"):  # which Momentum ignores on a CPU
        chosen = [forms.MINDSPORE_SGD]
    elif state.kind == EITHER:  # the other would load a file without its own state, and start anew
        chosen.append(forms.MINDSPORE[ADAM])
    # Given moments without their weights, MindSpore loads the moments as the weights.
    tensors = wanted.weights
    for form in chosen:
        own = _tensors(state, form, state.common_step(wanted.path, "MindSpore"))
        if clashes := own.keys() & wanted.outputs.keys():
            raise ConversionError(
                f"{wanted.path}: {min(clashes)!r} is the name of a weight, and of the optimizer's "
                "state. Give the weight another."
            )
        tensors |= own
    file, writer = wanted.file, wanted.writer
    if wanted.format != "mindspore" or wanted.is_sharded:
        file, writer = file.with_name(OWN_FILE), formats.writer("mindspore", "ms")
    code = _lines(state, chosen[0], file)
    return Placed(chosen[0], {file.name: (writer, tensors)}, code, lines.group_warnings(state))


def _tensors(state: State, form: Form, step: int | None) -> dict[str, Tensor]:
    tensors = {}
    for number, slot in enumerate(form.slots):
        for name, item in state.moments.items():
            tensors[f"{slot}.{name}"] = item.tensors[number]
    if form.class_path in ZEROS:
        for name, item in state.moments.items():
            first = item.tensors[0]
            tensors[f"{ZEROS[form.class_path]}.{name}"] = filled(first.dtype, first.shape, 0)
    if form == EXPERIMENTAL:
        return tensors | {"state_step": scalar(step or 0, "int32")}
    given = lines.main_settings(state)
    tensors["global_step"] = scalar(step or 0, "int32", (1,))
    for setting, name in (("lr", "learning_rate"), ("momentum", "momentum")):
        if setting in given:
            tensors[name] = scalar(given[setting], "float32")
    if form == forms.MINDSPORE[ADAM]:
        for setting, name in zip(("beta1", "beta2"), POWERS):
            tensors[name] = scalar(powers.raised(given[setting], step or 0), "float32")
    return tensors


def _lines(state: State, form: Form, file: Path) -> list[str]:
    given = lines.main_settings(state)
    code = [f"import {form.class_path.rpartition('.')[0]}", "parameters = model.trainable_params()"]
    if spared := lines.undecayed(state):
        code += [
            f"undecayed = {spared!r}",
            "parameters = [",
            '    {"params": [item for item in parameters if item.name not in undecayed]},',
            '    {"params": [item for item in parameters if item.name in undecayed], '
            '"weight_decay": 0.0},',
            "]",
        ]
    elif given.get(lines.DECAY) != 0 and form != EXPERIMENTAL:
        code.append('parameters = [{"params": parameters}]  # or gamma and beta would not decay')
    return [
        *code,
        lines.building(form, given, "parameters"),
        f"mindspore.load_param_into_net(optimizer, mindspore.load_checkpoint({str(file)!r}))",
    ]
