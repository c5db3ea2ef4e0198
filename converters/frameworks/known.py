"""The five frameworks, each described once. Reading this imports nothing, not even NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass

# A correction that is no change to a model, but to how its results are turned into logits.
SCALE = "scale"
# For a class whose generate() is at fault: each new token comes from a pass over the whole text.
LOOP = "loop"
# A correction without which the library's class raises an error, so `verify` always makes it.
OPERATORS = "operators"
# Functions make these models. Only those under the second name take every size.
KERAS_APPLICATIONS = ("keras.applications", "keras.src.applications")


@dataclass(frozen=True, kw_only=True)
class Framework:
    # The short name, which is also that of its adapter's module, its environment and its extra.
    name: str
    full_names: tuple[str, ...]
    # The package that a live model's classes come from, and the class that they all derive from.
    package: str
    layer_class: str
    # The packages whose classes a table may name. No other code is imported on a table's word.
    libraries: tuple[str, ...]
    # The format of its own checkpoints, and the one under whose names a live model has its tensors.
    native_format: str
    live_format: str
    # For each format that its own loader reads, how a file's name must end.
    loader_endings: Mapping[str, str]
    # Whether that loader fills a model straight from a file, which must hold just its tensors.
    loads_whole_files: bool = False
    # The file of mappings/layers/ for each format that does not follow the framework's own.
    conventions_by_format: Mapping[str, str] | None = None
    channels_last: bool = False
    # The repairs that its adapter can make to a library's model, as `differences` name them.
    corrections: tuple[str, ...] = ()


FRAMEWORKS = {
    framework.name: framework
    for framework in (
        Framework(
            name="pt",
            full_names=("pytorch", "torch"),
            package="torch",
            layer_class="Module",
            libraries=("transformers", "timm", "torchvision"),
            native_format="torch",
            live_format="torch",
            loader_endings={"torch": "", "safetensors": ".safetensors"},
            corrections=("untie", "epsilon", "headless", "widths"),
        ),
        Framework(
            name="tf",
            full_names=("tensorflow", "keras"),
            package="keras",
            layer_class="Layer",
            libraries=("keras_hub", "transformers", *KERAS_APPLICATIONS),
            native_format="bundle",
            live_format="keras3",
            loader_endings={"keras3": ".weights.h5"},
            loads_whole_files=True,
            corrections=("activation", "epsilon", "queries", "padding", SCALE, LOOP),
            conventions_by_format={"keras3": "tf", "keras2": "keras2", "bundle": "tf1"},
            channels_last=True,
        ),
        Framework(
            name="ms",
            full_names=("mindspore",),
            package="mindspore",
            layer_class="Cell",
            libraries=("mindone", "mindcv", "mindformers"),
            native_format="mindspore",
            live_format="mindspore",
            loader_endings={"mindspore": ".ckpt", "safetensors": ".safetensors"},
            corrections=(
                "padding",
                "headless",
                "bias",
                "biases",
                "activation",
                "epsilon",
                "widths",
            ),
        ),
        Framework(
            name="pd",
            full_names=("paddle", "paddlepaddle"),
            package="paddle",
            layer_class="Layer",
            libraries=("paddlenlp", "paddleclas", "paddle.vision"),
            native_format="paddle",
            live_format="paddle",
            loader_endings={"paddle": ""},
            corrections=("activation", "epsilon", "masks", "spans", "padding", "widths", OPERATORS),
        ),
        Framework(
            name="of",
            full_names=("oneflow",),
            package="oneflow",
            layer_class="Module",
            libraries=("flowvision",),
            native_format="oneflow",
            live_format="oneflow",
            loader_endings={"oneflow": ""},
            corrections=("epsilon", "headless", "padding", "widths"),
        ),
    )
}
# Not a framework, but PyTorch's names and axes in a safetensors file, as on the Hugging Face Hub.
HUB_TARGET, HUB_FRAMEWORK = "hf", "pt"
TARGETS = (HUB_TARGET, *FRAMEWORKS)
# The formats that a table can ask for.
WRITTEN_FORMATS = (
    *dict.fromkeys(framework.native_format for framework in FRAMEWORKS.values()),
    *("keras3", "keras2", "safetensors", "npz"),
)
# The forward passes in compact/, which a family can name as its own.
COMPACT_MODELS = ("albert", "bert", "electra", "gpt2", "llama", "t5", "vit")


def short_name(name: str) -> str | None:
    """The entry of TARGETS that a user means, who may write a full name in any case."""
    lowered = name.lower()
    if lowered in TARGETS:
        return lowered
    for framework in FRAMEWORKS.values():
        if lowered in framework.full_names:
            return framework.name
    return None
