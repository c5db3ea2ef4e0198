"""Recognise adapters: weights that a library adds to a model's own as it runs."""

import re
from collections.abc import Collection

from ..formats import file_kinds, obstacles
from ..formats.base import Checkpoint
from ..formats.obstacles import Obstacle
from ..text import containing
from . import neighbours

PEFT, PADDLENLP, KERAS_HUB = "PEFT", "paddlenlp", "keras-hub"
CONFIG_FILES = {PEFT: "adapter_config.json", PADDLENLP: "lora_config.json"}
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
IN_MODEL = "a model with an adapter of {library}'s"
HOLDING = "a file with an adapter of {library}'s"
MERGE_FIRST = "`convert` merges it: convert this model first, and use the output."


def find(checkpoint: Checkpoint, names: Collection[str]) -> Obstacle | None:
    """An adapter's own file, a model with one among these weights, or one in its folder."""
    if obstacle := alone(checkpoint, names):
        return obstacle
    if found := _first_among(checkpoint, names):
        library, name = found
        return Obstacle(IN_MODEL.format(library=library), f"it holds {name!r}", MERGE_FIRST)
    for name in files_beside(checkpoint):
        return Obstacle(
            IN_MODEL.format(library=file_kinds.adapter_library(name)),
            f"its folder holds {name}, and the weights alone are the untuned model",
            f"{MERGE_FIRST} For the base model, move the adapter's files to a folder of their own.",
        )
    return None


def alone(checkpoint: Checkpoint, names: Collection[str]) -> Obstacle | None:
    if library := file_kinds.adapter_library(checkpoint.path.name):
        return _lone(library, f"{library} calls that {checkpoint.path.name}")
    if found := _first_among(checkpoint, names):
        library, name = found
        layer = re.split(r"\.lora_", name)[0]
        weights = (f"{layer}.weight", f"{layer}.base_layer.weight")
        if library == KERAS_HUB or (layer != name and not any(item in names for item in weights)):
            return _lone(library, f"it holds {name!r}")
    return None


def _lone(library: str, evidence: str) -> Obstacle:
    lone = obstacles.lone_adapter(library, evidence)
    other = {PEFT: " With --to pd, a folder gets", PADDLENLP: " With --to hf, a folder gets"}
    unmerged = f"{other[library]} it unmerged, for the other library." if library in other else ""
    ours = f"To merge it, make its base model the source, and give it with --lora.{unmerged}"
    return lone._replace(remedy=f"{ours} Its own library can merge it too. {lone.remedy}")


def library_among(checkpoint: Checkpoint, names: Collection[str]) -> str | None:
    """The library of an adapter that has tensors among these."""
    found = _first_among(checkpoint, names)
    return found[0] if found else None


def _first_among(checkpoint: Checkpoint, names: Collection[str]) -> tuple[str, str] | None:
    # Each name that a pattern below matches has one of these words.
    names = containing(names, "lora", "base_model", "base_layer", "default", "modules_to_save")
    for name in filter(KERAS_HUB_NAME.fullmatch, names):
        return KERAS_HUB, name
    is_wrapped = any(map(PEFT_WRAPPED.fullmatch, names))
    is_paddles = checkpoint.framework == "pd" or checkpoint.made_for == "np"
    for name in names:
        if PEFT_NAME.fullmatch(name) or (is_wrapped and PEFT_DEFAULT.fullmatch(name)):
            return PEFT, name
        if is_paddles and PADDLENLP_NAME.fullmatch(name):
            return PADDLENLP, name
    return None


def files_beside(checkpoint: Checkpoint) -> list[str]:
    """Those of an adapter in the model's own folder, unless they are read with the model."""
    names = [
        name for name in neighbours.names_beside(checkpoint) if file_kinds.adapter_library(name)
    ]
    if not names or not neighbours.has_own_folder(checkpoint):
        return []
    folder = neighbours.folder_of(checkpoint).resolve()
    read = {path.name for path in checkpoint.files if path.parent.resolve() == folder}
    settled = {library for library, config in CONFIG_FILES.items() if config in read}
    return [
        name
        for name in names
        if name not in read and file_kinds.adapter_library(name) not in settled
    ]


def foreign_to_families(names: Collection[str]) -> Obstacle | None:
    all_names = "\n".join(names).lower()  # to look here first saves trying the pattern on each
    if not any(word in all_names for word in ("lora", "adapter", "base_layer")):
        return None
    for name in filter(ANY_NAME.fullmatch, names):
        return Obstacle(
            "a model with an adapter",
            f"it holds {name!r}, for which no family has a place",
            "Merge it with the code that trained it, and save the model without the adapter's "
            "tensors.",
        )
    return None
