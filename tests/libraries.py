"""How each layout is tried in its own library, against transformers, or else torchvision or timm.

test_libraries.py runs these checks, and make_manifests.py records what passed them.
"""

import math
import re
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

import models
import numpy as np

from converters import convert, open_checkpoint
from converters.live.building import recipe
from converters.tables import catalog

USUAL_TOLERANCE = 2e-5
TOLERANCES = {"ms": 5e-4}  # MindSpore's tanh on a CPU is off by up to 1e-4

# A library's class must be right as it ships, except in what a warning names. These are the
# remedies that in_frameworks/ can apply, each with the words of the warning that allows it.
REMEDIES = {
    "epsilon": r"layer norm's epsilon|layer norm epsilon|every layer norm the config's epsilon"
    r"|batch norm's epsilon",
    "last_epsilon": r"last norm's epsilon",
    "tf_padding": r'pads otherwise than tf_padding|stem has "same" padding',
    "tanh_gelu": r"the tanh form of GELU|the exact GELU",
    "masks": r"gives NaN for a padded text",
    "spans": r"its start logits as its end logits",
    "head_bias": r"loads cls\.predictions\.bias and never adds it",
    "untie": r"always ties its head",
    "scale": r"scales those before its head",
    "padding": r'pools with "same" padding',
    "headless": r"always has a classifier",
    "operators": r"was written for Paddle 3\.0",
    "sliding_window": r"ignores sliding_window",
    "pad_id": r"pad_token_id, which is 0 unless",
    "queries": r"ignores query_head_dim_normalize",
}

# The families whose classes in_frameworks/ builds by hand. The others' tables give the arguments.
BUILT_BY_HAND = ("resnet", "vit")
# The tokens whose mean a library's backbone gives, where that is not the first token alone.
POOLED_TOKENS = {"deit": slice(2), "swin": slice(None)}
# The families with a norm after the pooling, so that only transformers' second result compares.
NORMED_AFTER_POOLING = ("convnext",)
# The families that MindFormers cannot train, unless as a Llama.
ONLY_FOR_INFERENCE = ("qwen2",)


def remedies(warnings, settings):
    """The remedies that the warnings allow. One that is named as a setting has its value."""
    allowed = {}
    for name, words in REMEDIES.items():
        if any(re.search(words, warning) for warning in warnings):
            allowed[name] = settings.get(name, True)
    return allowed


def transformers_class(family, head):
    """The path of transformers' class, or "" if it has none."""
    table = catalog.layouts(family).get("hf")
    return table.class_of(head) if table else ""


def reference_class(case, head):
    """The path of the class that a case is compared with, or "" if there is none."""
    return catalog.layout(models.family_of(case), models.source_layout(case)).class_of(head)


def pairs(*layouts):
    """Each case that has a reference, with each of these layouts that expresses it."""
    found = []
    for case, layout in models.pairs():
        is_wanted = not layouts or layout in layouts
        if is_wanted and reference_class(case, models.CASES[case].head):
            found.append((case, layout))
    return found


def is_grouped(config):
    """Whether it is a ResNeXt or a wide ResNet, which no code here builds by hand."""
    return (config.get("groups", 1), config.get("width_per_group", 64)) != (1, 64)


def recipe_for(layout, config, head):
    """A class's arguments, with the corrections that a conversion to it warns of."""
    model = models.described(config)
    table = catalog.layout(model.family.name, layout)
    return asdict(recipe(table, model, head, builder="library"))


def run_by_arguments(framework, layout, file, config, head, inputs):
    shapes = {name: array.shape for name, array in open_checkpoint(file).items()}
    remote = framework(LIBRARIES[layout].environment)
    fields = recipe_for(layout, config, head)
    return remote.call("by_arguments", "run_file", fields, file, shapes, inputs)


def run_reference(framework, case, folder, head, inputs, strict=True):
    """Run a folder that is in the layout of the case's reference."""
    layout = models.source_layout(case)
    if layout == "timm":
        return framework("timm").run_folder(folder, inputs)[0]
    if layout == "torchvision":
        file, config = folder / "model.safetensors", models.config_of(folder)
        return run_by_arguments(framework, layout, file, config, head, inputs)[0]
    return framework("pt").run_folder(folder, reference_class(case, head), inputs, strict)[0]


@cache
def reference(framework, case, source, head):
    """What the reference computes from a case's source, under its own head or a smaller one."""
    inputs = models.inputs(models.config_of(source), head)
    if head == models.CASES[case].head:
        return run_reference(framework, case, source, head, inputs)
    with tempfile.TemporaryDirectory() as folder:
        convert(source, folder, "hf", layout=models.source_layout(case), head=head)
        return run_reference(framework, case, Path(folder), head, inputs, strict=False)


class Port:
    """A case converted to a layout."""

    def __init__(self, case, layout, source, framework, scratch):
        self.case = case
        self.layout = layout
        self.source = source
        self.framework = framework
        self.scratch = scratch
        self.family = models.family_of(case)
        self.table = catalog.layout(self.family, layout)
        self.folder = scratch / "folder"
        self.report = convert(source, self.folder, layout=layout)
        self.head = self.report.head
        self.class_path = self.table.class_of(self.head)
        config = models.config_of(source)
        self.inputs = models.inputs(config, self.head)
        self.remedy = remedies(self.report.warnings, models.described(config).settings)

    @cached_property
    def file_report(self):
        """The same conversion to the framework's own kind of file, with no config."""
        path = self.scratch / models.file_name(self.family, self.layout)
        return convert(self.source, path, self.table.framework, layout=self.layout)

    @property
    def file(self):
        return Path(self.file_report.output)

    def check_folder(self, remote, *more):
        self.check(*remote.run_folder(self.folder, *self._arguments, *more))

    def check_file(self, remote, *more):
        self.check(*remote.run_file(self.file, self.folder, *self._arguments, *more))

    @property
    def _arguments(self):
        return self.class_path, self.inputs, self.remedy

    def check(self, outputs, samples):
        """A model holds only values that we stored, and computes what transformers does."""
        beginnings = [array.ravel()[:20000] for array in open_checkpoint(self.folder).values()]
        stored = np.sort(np.concatenate(beginnings))
        unloaded = []
        for name, values in samples.items():
            places = np.searchsorted(stored, values.astype(stored.dtype)).clip(max=len(stored) - 1)
            if not np.array_equal(stored[places], values):
                unloaded.append(name)
        assert not unloaded, unloaded
        self.check_outputs(outputs)

    def check_outputs(self, outputs):
        expected = self._expected()
        if self.head == "base" and list(self.inputs) == ["pixel_values"]:
            expected, outputs = self._pooled_alike(expected[0], outputs[0])
        assert len(outputs) >= len(expected)
        tolerance = TOLERANCES.get(self.table.framework, USUAL_TOLERANCE)
        for theirs, ours in zip(expected, outputs):
            if window := self.remedy.get("sliding_window"):  # as if the inputs ended there
                theirs, ours = theirs[:, :window], ours[:, :window]
            error = models.error(theirs, ours, self.inputs)
            assert error < tolerance, f"{self.case} in {self.layout} is off by {error:.1e}"

    def _expected(self):
        outputs = reference(self.framework, self.case, self.source, self.head)
        has_pooler_apart = (self.folder / "head.safetensors").exists()
        if self.head == "base" and (self.report.invented or has_pooler_apart):
            return outputs[:1]  # the second would come from a pooler that one side lacks
        named = catalog.family(self.family).heads[self.head].outputs
        return outputs[: max(len(named), 1)]

    def _pooled_alike(self, expected, output):
        """Libraries end an image backbone at different points."""
        is_of_tokens = expected.ndim == 3
        if is_of_tokens:
            pooled = expected[:, POOLED_TOKENS.get(self.family, slice(1))].mean(1)
            return [expected if output.ndim == 3 else pooled], [output]
        if self.family in NORMED_AFTER_POOLING and output.ndim == 2:
            return reference(self.framework, self.case, self.source, "base")[1:2], [output]
        if expected.ndim == 2:  # pooled already, or flattened
            if output.ndim == 4 and self.table.framework == "tf":
                output = output.transpose(0, 3, 1, 2)
            shape = (len(output), math.gcd(output.shape[1], expected.shape[1]), -1)
            return [expected.reshape(shape).mean(2)], [output.reshape(shape).mean(2)]
        has_channels_last = output.shape[1] != expected.shape[1]
        pixels = (1, 2) if has_channels_last else tuple(range(2, output.ndim))
        return [expected.mean((2, 3))], [output.mean(pixels)]


# Each of the next functions checks a port in its library, and returns the stored tensors as the
# framework's loader reads them.


def in_transformers(port):
    torch = port.framework("pt")
    port.check(*torch.run_folder(port.folder, port.class_path, port.inputs))
    # A live model may have other names than the Hub's files. Those are a layout of their own.
    if port.layout == "transformers5" or "transformers5" not in catalog.layouts(port.family):
        port.check_file(torch)
    return torch.load(port.folder / "pytorch_model.bin")


def in_timm(port):
    port.check(*port.framework("timm").run_folder(port.folder, port.inputs, port.remedy))
    return port.framework("pt").load(port.folder / "pytorch_model.bin")


def in_paddlenlp(port):
    port.check_folder(port.framework("pd"))
    port.check_file(port.framework("pd"))
    return port.framework("pd").load(port.file)


def in_paddleformers(port):
    class_name = transformers_class(port.family, port.head).rpartition(".")[2]
    arguments = port.folder, class_name, port.inputs, port.remedy, port.scratch / "resaved"
    port.check(*port.framework("paddleformers").run_and_save(*arguments))
    report = convert(port.scratch / "resaved", port.scratch / "returned", "hf")
    assert models.bits(report.output) == models.bits(port.source)
    assert not any(warning.startswith("The config") for warning in report.warnings), report.warnings
    return port.framework("pd").load(port.file)


def in_metas_code(port):
    port.check_outputs([port.framework("meta").logits(port.folder, port.inputs["input_ids"])])
    return port.framework("pt").load(port.file)


def in_keras_hub(port):
    port.check_folder(port.framework("tf"), port.head)
    port.check_file(port.framework("tf"), port.head)
    return port.framework("tf").load_h5(port.file)


def in_mindone(port):
    # The class's own parameters may have other axes than from_pretrained takes.
    if "mindone-ckpt" in catalog.layouts(port.family):
        port.check_folder(port.framework("ms"))
        return port.framework("ms").load(port.file, format="safetensors")
    port.check_folder(port.framework("ms"))
    return in_mindone_ckpt(port)


def in_mindone_ckpt(port):
    port.check_file(port.framework("ms"))
    return port.framework("ms").load(port.file)


def in_mindformers(port):
    remote = port.framework("mindformers")
    if port.class_path:
        port.check_folder(remote)
        return remote.load(port.file)
    ours, settings = remote.loaded_for_inference(port.folder, port.folder)
    assert ours == remote.loaded_for_inference(port.folder, port.source)[0]
    expected = models.described(models.config_of(port.source)).settings
    assert all(expected.get(name, value) == value for name, value in settings.items()), settings
    stored = remote.load(port.file)
    assert {name: sorted(value[2]) for name, value in ours.items()} == {
        name: sorted(value[2]) for name, value in stored.items()
    }, "it left a tensor unloaded"
    if port.family not in ONLY_FOR_INFERENCE:
        assert stored == remote.converted_for_training(port.folder, port.source)
    return stored


def in_vision_library(port):
    if port.family in BUILT_BY_HAND and not is_grouped(models.CASES[port.case].config):
        port.check_file(port.framework(LIBRARIES[port.layout].environment))
    else:
        arguments = (port.file, models.config_of(port.source), port.head, port.inputs)
        port.check(*run_by_arguments(port.framework, port.layout, *arguments))
    if port.table.framework == "tf":
        return port.framework("tf").load_h5(port.file)
    return port.framework(port.table.framework).load(port.file)


def in_transformers4(port):
    tensorflow = port.framework("tf")
    port.check(*tensorflow.run_transformers4(port.folder, port.class_path, port.inputs))
    return tensorflow.load_h5(port.folder / "tf_model.h5")


def in_tensorflow_1(port):
    tensorflow = port.framework("tf")
    class_name = transformers_class(port.family, port.head).rpartition(".")[2]
    port.check(*tensorflow.run_tensorflow_1(port.file, port.source, class_name, port.inputs))
    return tensorflow.load(port.file)


def _has_other_live_names(port):
    return "transformers5" in catalog.layouts(port.family)


def in_oneflow(port):
    if _has_other_live_names(port):
        return in_no_library(port)
    tensors = port.framework("of").load(port.file)
    class_path = transformers_class(port.family, port.head)
    port.check(*port.framework("pt").run_tensors(tensors, port.source, class_path, port.inputs))
    return tensors


def in_no_library(port):
    name = port.table.framework
    if name == "tf":
        stored = port.framework(name).call("by_attribute", "load", port.file)
    else:
        stored = port.framework(name).load(port.file)
    layout = port.table.family.canonical_layout
    if layout == "hf":
        arguments = (port.source, transformers_class(port.family, port.head), port.inputs)
        filler = "by_saved_name" if _has_other_live_names(port) else "by_module"
        port.check(*port.framework("pt").call(filler, "run_tensors", stored, name, *arguments))
    else:
        fields = recipe_for(layout, models.config_of(port.source), port.head)
        remote = port.framework("timm")
        outputs, _ = remote.call("by_module", "run_in_built", stored, name, fields, port.inputs)
        port.check_outputs(outputs)
    return stored


@dataclass(frozen=True)
class Library:
    confirm: Callable
    environment: str
    packages: tuple[str, ...]
    how: str  # for the manifests


_SAME = "computed what transformers computes from the source"
_TRANSFORMERS = Library(
    in_transformers,
    "pt",
    ("transformers", "torch"),
    f"from_pretrained took the file with no key missing or unexpected, and the class {_SAME}. "
    "torch.load read the tensors.",
)
_TENSORFLOW_1 = Library(
    in_tensorflow_1,
    "tf",
    ("transformers", "tensorflow-cpu"),
    "The original code needs TensorFlow 1, and was not run. transformers 4's reader of its "
    f"checkpoints filled every parameter of a PyTorch class, which {_SAME}. That reader passes "
    "over names that it does not know. tf.train.load_checkpoint read the tensors.",
)


def _strictly(loader):
    return (
        f"The library's class took the file, with exactly its own names and shapes, and {_SAME}. "
        f"{loader} read the tensors."
    )


def _by_module(loader):
    return (
        f"No library of this framework has the model, so no class confirmed these names. {loader} "
        "read the tensors. A PyTorch class took them, each with the name and axes that this "
        f"framework gives its module's class, and {_SAME}."
    )


_MINDFORMERS = Library(
    in_mindformers,
    "mindformers",
    ("mindformers", "mindspore"),
    "For Llama's classes, from_pretrained took the folder with no key missing, and "
    f"the class {_SAME}. No other class runs on a CPU. Its model for inference loaded the same "
    "values from this folder as from the source, and its model for training, if it has one, held "
    "these tensors once its own code had converted the source. mindspore.load_checkpoint read "
    "them.",
)
LIBRARIES = {
    "hf": _TRANSFORMERS,
    "transformers5": _TRANSFORMERS,
    "timm": Library(in_timm, "timm", ("timm", "torch"), _strictly("torch.load")),
    "torchvision": Library(
        in_vision_library, "timm", ("torchvision", "torch"), _strictly("torch.load")
    ),
    "keras-applications": Library(
        in_vision_library, "tf", ("keras",), _strictly("h5py, which Keras loads with,")
    ),
    "paddlenlp": Library(
        in_paddlenlp, "pd", ("paddlenlp", "paddlepaddle"), _strictly("paddle.load")
    ),
    "paddle": Library(in_no_library, "pd", ("paddlepaddle",), _by_module("paddle.load")),
    "keras": Library(in_no_library, "tf", ("keras",), _by_module("keras.saving.load_weights")),
    "mindspore": Library(
        in_no_library, "ms", ("mindspore",), _by_module("mindspore.load_checkpoint")
    ),
    "paddle-vision": Library(in_vision_library, "pd", ("paddlepaddle",), _strictly("paddle.load")),
    "paddleclas": Library(
        in_vision_library, "paddleclas", ("paddleclas", "paddlepaddle"), _strictly("paddle.load")
    ),
    "keras-hub": Library(
        in_keras_hub, "tf", ("keras-hub", "keras"), _strictly("h5py, which Keras loads with,")
    ),
    "transformers4": Library(
        in_transformers4,
        "tf",
        ("transformers", "tf-keras"),
        _strictly("h5py, which Keras loads with,"),
    ),
    "google": _TENSORFLOW_1,
    "openai": _TENSORFLOW_1,
    "mindone": Library(
        in_mindone,
        "ms",
        ("mindone", "mindspore"),
        _strictly("mindspore.load_checkpoint")
        + " Operators with no CPU kernel, and the CPU's inexact log, were replaced by equal ones.",
    ),
    "mindone-ckpt": Library(
        in_mindone_ckpt, "ms", ("mindone", "mindspore"), _strictly("mindspore.load_checkpoint")
    ),
    "paddleformers": Library(
        in_paddleformers,
        "paddleformers",
        ("paddleformers", "paddlepaddle"),
        _strictly("paddle.load") + " What the class then saved gave the source again. For a Qwen, "
        "it was the class that needs no paddlefleet.",
    ),
    "meta": Library(in_metas_code, "meta", ("llama-models", "torch"), _strictly("torch.load")),
    "mindformers": _MINDFORMERS,
    "mindformers-legacy": _MINDFORMERS,
    "mindcv": Library(
        in_vision_library, "ms", ("mindcv", "mindspore"), _strictly("mindspore.load_checkpoint")
    ),
    "flowvision": Library(
        in_vision_library, "of", ("flowvision", "oneflow"), _strictly("oneflow.load")
    ),
    "oneflow": Library(
        in_oneflow,
        "of",
        ("oneflow",),
        "No OneFlow library has this model, so no OneFlow class confirmed these names. "
        "oneflow.load read the tensors. transformers' PyTorch class took what it read, with "
        "exactly its own names and shapes, and computed what it computes from the source.",
    ),
}


# The heads that transformers 4's readers of TensorFlow 1 checkpoints can fill. They fail on the
# others: on a pooler that the class lacks, or on a name with no scope to follow.
TENSORFLOW_1_HEADS = {
    "albert": ("base", "pre-training", "sequence-classification"),
    "bert": ("base", "pre-training"),
    "electra": ("masked-lm", "pre-training"),
    "gpt2": ("causal-lm",),
}


def can_confirm(case, layout):
    """Whether anything but our own code can run this pair."""
    family = models.family_of(case)
    table = catalog.layout(family, layout)
    head = table.stand_in(models.CASES[case].head)
    if LIBRARIES[layout] is _TENSORFLOW_1:
        return head in TENSORFLOW_1_HEADS[family]
    canonical = table.family.canonical_layout
    if LIBRARIES[layout].confirm is in_no_library and canonical != "hf":  # whose class is filled
        return (case, canonical) not in models.REFUSED
    has_own_runner = layout in ("oneflow", "meta", "mindformers", "paddleformers")
    return has_own_runner or bool(table.class_of(head))


def confirmable(*layouts):
    return [(case, layout) for case, layout in pairs(*layouts) if can_confirm(case, layout)]


def remote_for(framework, layout):
    """The process in which a layout's library runs."""
    remote = framework(LIBRARIES[layout].environment)
    if layout in (
        "timm",
        "torchvision",
    ):  # in_timm.py lets torchvision import beside the CPU's build of torch
        remote.count_parameters("resnet18")
    if LIBRARIES[layout] is _MINDFORMERS:
        remote.log_folder()  # importing in_mindformers.py keeps its logs out of ./output
    return remote
