"""How each layout is tried in its own library, against transformers in PyTorch.

test_libraries.py runs these checks, and make_manifests.py records what passed them.
"""

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import models
import numpy as np

from converters import convert, open_checkpoint
from converters.tables import catalog

USUAL_TOLERANCE = 2e-5
TOLERANCES = {"ms": 5e-4}  # MindSpore's tanh on a CPU is off by up to 1e-4

# A library's class must be right as it ships, except in what a warning names. These are the
# remedies that in_frameworks/ can apply, each with the words of the warning that allows it.
REMEDIES = {
    "epsilon": r"layer norm's epsilon|layer norm epsilon|every layer norm the config's epsilon",
    "tanh_gelu": r"the tanh form of GELU|the exact GELU",
    "spans": r"its start logits as its end logits",
    "head_bias": r"loads cls\.predictions\.bias and never adds it",
    "untie": r"always ties its head",
    "scale": r"scales those before its head",
    "padding": r'pools with "same" padding',
    "headless": r"always has a classifier",
    "sliding_window": r"ignores sliding_window",
    "queries": r"ignores query_head_dim_normalize",
}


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


def pairs(*layouts):
    """Each case that transformers can compute, with each of these layouts that expresses it."""
    found = []
    for case, layout in models.pairs():
        is_wanted = not layouts or layout in layouts
        if is_wanted and transformers_class(models.family_of(case), models.CASES[case].head):
            found.append((case, layout))
    return found


@cache
def reference(framework, case, source, head):
    """What transformers computes from a case's source, under its own head or a smaller one."""
    class_path = transformers_class(models.family_of(case), head)
    inputs = models.inputs(models.config_of(source))
    if head == models.CASES[case].head:
        return framework("pt").run_folder(source, class_path, inputs)[0]
    with tempfile.TemporaryDirectory() as folder:
        convert(source, folder, "hf", layout="hf", head=head)
        return framework("pt").run_folder(folder, class_path, inputs, strict=False)[0]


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
        self.inputs = models.inputs(config)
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
        stored = np.concatenate(beginnings)
        unloaded = [name for name, values in samples.items() if not np.isin(values, stored).all()]
        assert not unloaded, unloaded
        self.check_outputs(outputs)

    def check_outputs(self, outputs):
        expected = self._expected()
        if self.head == "base" and "pixel_values" in self.inputs:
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
            return [expected if output.ndim == 3 else expected[:, 0]], [output]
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


def in_keras_hub(port):
    port.check_folder(port.framework("tf"), port.head)
    port.check_file(port.framework("tf"), port.head)
    return port.framework("tf").load_h5(port.file)


def in_mindone(port):
    port.check_file(port.framework("ms"))
    port.check_folder(port.framework("ms"))
    return port.framework("ms").load(port.file)


def in_vision_library(port):
    port.check_file(port.framework(LIBRARIES[port.layout].environment))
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


def in_oneflow(port):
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
    arguments = (port.source, transformers_class(port.family, port.head), port.inputs)
    port.check(*port.framework("pt").call("by_module", "run_tensors", stored, name, *arguments))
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


LIBRARIES = {
    "hf": _TRANSFORMERS,
    "transformers5": _TRANSFORMERS,
    "timm": Library(in_timm, "timm", ("timm", "torch"), _strictly("torch.load")),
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
    return layout == "oneflow" or bool(table.class_of(head))


def confirmable(*layouts):
    return [(case, layout) for case, layout in pairs(*layouts) if can_confirm(case, layout)]


def remote_for(framework, layout):
    """The process in which a layout's library runs."""
    remote = framework(LIBRARIES[layout].environment)
    if layout == "timm":  # in_timm.py lets torchvision import beside the CPU's build of torch
        remote.count_parameters("resnet18")
    return remote
