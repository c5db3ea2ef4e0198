"""Each framework's optimizers: what they call their state and settings, and how they compute."""

from collections.abc import Mapping
from typing import NamedTuple

ADAM = "adam"
ADAMW = "adamw"
MOMENTUM = "momentum"
# The two keep the same state, and some files do not say which of them wrote it.
EITHER = "adam or adamw"

# With c1 = 1 - beta1^t and c2 = 1 - beta2^t, a step is the rate times one of these.
CORRECTED = "(m / c1) / (sqrt(v / c2) + eps)"
CORRECTED_LATE = "(m / c1) sqrt(c2) / (sqrt(v) + eps)"
UNCORRECTED = "m / (sqrt(v) + eps)"
SUMS_GRADIENTS = "the sum of gradients"
SUMS_STEPS = "the sum of steps"


class Form(NamedTuple):
    class_path: str
    slots: tuple[str, ...]
    formula: str
    # The class's argument for each setting. Both betas may go into one.
    arguments: Mapping[str, str]
    eps: float = 1e-8  # its default


def _named(lr: str, **others: str) -> dict[str, str]:
    return {"lr": lr, **others, "weight_decay": "weight_decay"}


_AS_TORCH = _named("lr", beta1="betas", beta2="betas", eps="eps")
_TORCH_SLOTS = ("exp_avg", "exp_avg_sq")
TORCH = {
    ADAM: Form("torch.optim.Adam", _TORCH_SLOTS, CORRECTED, _AS_TORCH),
    ADAMW: Form("torch.optim.AdamW", _TORCH_SLOTS, CORRECTED, _AS_TORCH),
    MOMENTUM: Form(
        "torch.optim.SGD",
        ("momentum_buffer",),
        SUMS_GRADIENTS,
        _named("lr", momentum="momentum", nesterov="nesterov"),
    ),
}

_AS_PADDLE = _named("learning_rate", beta1="beta1", beta2="beta2", eps="epsilon")
_WITH_MOMENTUM = _named("learning_rate", momentum="momentum", nesterov="use_nesterov")
PADDLE = {
    ADAM: Form("paddle.optimizer.Adam", ("moment1", "moment2"), CORRECTED, _AS_PADDLE),
    ADAMW: Form("paddle.optimizer.AdamW", ("moment1", "moment2"), CORRECTED, _AS_PADDLE),
    MOMENTUM: Form("paddle.optimizer.Momentum", ("velocity",), SUMS_GRADIENTS, _WITH_MOMENTUM),
}

_AS_MINDSPORE = _named("learning_rate", beta1="beta1", beta2="beta2", eps="eps")
MINDSPORE = {
    ADAM: Form("mindspore.nn.Adam", ("moment1", "moment2"), CORRECTED_LATE, _AS_MINDSPORE),
    ADAMW: Form("mindspore.experimental.optim.AdamW", _TORCH_SLOTS, CORRECTED, _AS_TORCH),
    MOMENTUM: Form("mindspore.nn.Momentum", ("moments",), SUMS_GRADIENTS, _WITH_MOMENTUM),
}
MINDSPORE_WEIGHT_DECAY = Form(
    "mindspore.nn.AdamWeightDecay", ("adam_m", "adam_v"), UNCORRECTED, _AS_MINDSPORE, eps=1e-6
)
# This one is only read.
MINDSPORE_EXPERIMENTAL_ADAM = Form(
    "mindspore.experimental.optim.Adam", _TORCH_SLOTS, CORRECTED_LATE, {}
)
MINDSPORE_SGD = Form(
    "mindspore.nn.SGD",
    ("accum",),
    SUMS_GRADIENTS,
    _named("learning_rate", momentum="momentum", nesterov="nesterov"),
)

_AS_KERAS = _named("learning_rate", beta1="beta_1", beta2="beta_2", eps="epsilon")
_KERAS_SLOTS = ("momentum", "velocity")
KERAS = {
    ADAM: Form("keras.optimizers.Adam", _KERAS_SLOTS, CORRECTED_LATE, _AS_KERAS, eps=1e-7),
    ADAMW: Form("keras.optimizers.AdamW", _KERAS_SLOTS, CORRECTED_LATE, _AS_KERAS, eps=1e-7),
    MOMENTUM: Form(
        "keras.optimizers.SGD",
        ("momentum",),
        SUMS_STEPS,
        _named("learning_rate", momentum="momentum", nesterov="nesterov"),
    ),
}


def for_kind(forms: Mapping[str, Form], kind: str) -> Form:
    """Without decay the two Adams are one, and AdamW is the one that is mostly given some."""
    return forms[ADAMW if kind == EITHER else kind]
