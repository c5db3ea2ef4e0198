"""Recognise adapters: weights that a library adds to a model's own as it runs."""

import re
from collections.abc import Collection

from ..formats import file_kinds, obstacles
from ..formats.base import Checkpoint
from ..formats.obstacles import Obstacle
from . import neighbours

# Names that only the library gives. PEFT's hold its wrapper, or the adapter's own name.
PEFT_NAME = re.compile(
    r"(.*\.)?base_model\.model\..*\.(lora|ia3|hada|lokr|vera|oft|boft)_.*"
    r"|.*\.lora_[AB]\.[^.]+\.weight|.*\.modules_to_save\..*|(.*\.)?prompt_encoder\.default\..*"
)
PEFT_WRAPPED = re.compile(r".*\.base_layer\.weight")
PEFT_DEFAULT = re.compile(r".*\.default(\.\w+)?")
PADDLENLP_NAME = re.compile(r".*\.lora_[AB]")
KERAS_HUB_NAME = re.compile(r"lora/\d+/vars/lora_kernel_[ab]")
# A model of the user's own may have such layers. No family has.
ANY_NAME = re.compile(r"(?i)(.*[./_])?(lora|adapters?|base_layer)([./_].*)?")
# What the libraries do with a model that has its adapter in it.
MERGING_IN_PLACE = {
    "PEFT": "wrapper.merge_and_unload().save_pretrained(NEW)",
    "paddlenlp": "wrapper.merge(); model = wrapper.model; " + obstacles.PADDLENLP_SAVING,
}
IN_MODEL = "a model with an adapter of {library}'s"


def find(checkpoint: Checkpoint, names: Collection[str]) -> Obstacle | None:
    """An adapter's own file, a model with one among these weights, or one in its folder."""
    if library := file_kinds.adapter_library(checkpoint.path.name):
        return obstacles.lone_adapter(library, f"{library} calls that {checkpoint.path.name}")
    return _among_weights(checkpoint, names) or _in_folder(checkpoint)


def _in_folder(checkpoint: Checkpoint) -> Obstacle | None:
    for name in neighbours.names_beside(checkpoint):
        library = file_kinds.adapter_library(name)
        if library and neighbours.has_own_folder(checkpoint):
            return Obstacle(
                IN_MODEL.format(library=library),
                f"its folder holds {name}, and the weights alone are the untuned model",
                "Move the adapter's files to a folder of their own, which leaves the base model. "
                f"For the tuned one, load that with {library}, merge the adapter, and convert NEW: "
                f"{obstacles.MERGING[library]}",
            )
    return None


def _among_weights(checkpoint: Checkpoint, names: Collection[str]) -> Obstacle | None:
    for name in filter(KERAS_HUB_NAME.fullmatch, names):
        return obstacles.lone_adapter("keras-hub", f"it holds {name!r}")
    is_wrapped = any(map(PEFT_WRAPPED.fullmatch, names))
    is_paddles = checkpoint.framework == "pd" or checkpoint.made_for == "np"
    for name in names:
        if PEFT_NAME.fullmatch(name) or (is_wrapped and PEFT_DEFAULT.fullmatch(name)):
            return _unmerged("PEFT", name, names)
        if is_paddles and PADDLENLP_NAME.fullmatch(name):
            return _unmerged("paddlenlp", name, names)
    return None


def foreign_to_families(names: Collection[str]) -> Obstacle | None:
    for name in filter(ANY_NAME.fullmatch, names):
        return Obstacle(
            "a model with an adapter",
            f"it holds {name!r}, for which no family has a place",
            "Merge it with the code that trained it, and save the model without the adapter's "
            "tensors.",
        )
    return None


def _unmerged(library: str, name: str, names: Collection[str]) -> Obstacle:
    evidence = f"it holds {name!r}"
    layer = re.split(r"\.lora_", name)[0]
    if (
        layer != name
        and f"{layer}.weight" not in names
        and f"{layer}.base_layer.weight" not in names
    ):
        return obstacles.lone_adapter(library, evidence)
    return Obstacle(
        IN_MODEL.format(library=library),
        evidence,
        f"Load it into {library}'s wrapper of the model, merge it, and convert NEW: "
        f"{MERGING_IN_PLACE[library]}",
    )
