"""Training state that lies among the weights, known by the names that optimizers give it."""

import re

from ..text import containing
from .base import Checkpoint, Tensors

OBJECT_SUFFIX = "/.ATTRIBUTES/VARIABLE_VALUE"
BOOKKEEPING = re.compile(
    r"(network\.|optimizer\.)*((global_|state_)?step|momentum|beta[12]_power|lr"
    r"|(cur_)?(epoch|step)_num|loss_scale|scale_sense|(current|last_overflow)_iterator_step"
    r"|save_counter|good_steps)"
)
ALWAYS_STATE = re.compile(
    # TensorFlow 2 and Keras
    r"(.*/)?(\.OPTIMIZER_SLOT|_?optimizer|optimizer_weights)/.*|metrics/.*"
    # MindSpore, which may store a whole schedule
    r"|(optimizer\.)?learning_rate(_group_\d+)?"
    # Paddle
    r"|.*\.[wb]_\d+(_fp32_master_\d+)?"
    r"_(moment\d?(_max)?|velocity|beta\d_pow_acc|mean_square|mean_grad|momentum)_\d+"
)
# These count only where the weight that they belong to is in the file too.
SLOT_PREFIX = re.compile(
    r"(?:optimizer\.)?(?:moment[12]|moments?|adam_[mv]|accum|stat|vhat|lamb_[mv]|mean_\w+?"
    r"|(?:max_)?exp_avg(?:_sq)?)\.(.+)"
)
SLOT_SUFFIX = re.compile(
    r"(.+)/(?:(?:Adam|AdamWeightDecayOptimizer|RMSProp|Adagrad|Momentum)(?:_\d)?"
    r"|adam_[mv]|lamb_[mv])"
)
# Each name that one of these patterns matches has one of these words.
STATE_WORDS = (
    *("step", "moment", "_pow", "lr", "_num", "scale", "save_counter", "learning_rate"),
    *("OPTIMIZER_SLOT", "optimizer", "metrics/", "velocity", "mean_", "adam_", "accum", "stat"),
    *("vhat", "lamb_", "exp_avg", "/Adam", "/RMSProp", "/Adagrad", "/Momentum"),
)


def _is_state(name: str, tensors: Tensors) -> bool:
    is_counter = tensors[name].size == 1 and BOOKKEEPING.fullmatch(name.removesuffix(OBJECT_SUFFIX))
    if is_counter or ALWAYS_STATE.fullmatch(name):
        return True
    slot = SLOT_PREFIX.fullmatch(name) or SLOT_SUFFIX.fullmatch(name)
    return slot is not None and (slot[1] in tensors or f"network.{slot[1]}" in tensors)


def mark_state(checkpoint: Checkpoint) -> None:
    # torch and OneFlow keep the optimizer apart, so any name there is the model's own.
    if checkpoint.framework not in ("pt", "of"):
        suspects = containing(checkpoint.tensors, *STATE_WORDS)
        checkpoint.state.update(name for name in suspects if _is_state(name, checkpoint.tensors))
