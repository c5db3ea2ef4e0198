"""What an output path asks for: a framework, a format, and one checkpoint or a library's folder."""

from dataclasses import dataclass
from pathlib import Path

from .. import formats
from ..errors import ConversionError
from ..formats.base import Tensors, Writer
from ..frameworks.known import FRAMEWORKS, HUB_TARGET, TARGETS
from ..planning.name_lists import folded
from ..remedies import flag, remedy
from ..tables import catalog
from ..tables.layout import Layout
from ..tensors.dtypes import FLOATS
from ..text import listing
from .framework_names import framework_of, target_named

# Each suffix's format, for each framework that it can stand for.
SUFFIXES = {
    ".safetensors": dict.fromkeys(TARGETS, "safetensors"),
    ".npz": dict.fromkeys(TARGETS, "npz"),
    **{
        suffix: {"pt": "torch", "hf": "torch"}
        for suffix in (".pt", ".pth", ".pth.tar", ".pt.tar", ".bin")
    },
    ".pdparams": {"pd": "paddle"},
    ".weights.h5": {"tf": "keras3"},
    ".h5": {"tf": "keras2"},
    ".ckpt": {"ms": "mindspore", "tf": "bundle", "pt": "torch"},
}
# These hold any framework's names and axes.
NEUTRAL_SUFFIXES = (".safetensors", ".npz")
READ_ONLY_SUFFIXES = (".keras", ".pdiparams", ".pdopt", ".onnx", ".gguf", ".pb", ".hdf5", ".index")
FOLDER_WEIGHTS = {
    "safetensors": "model.safetensors",
    "torch": "pytorch_model.bin",
    "mindspore": "mindspore_model.ckpt",
    "paddle": "model_state.pdparams",
    "oneflow": ".",
    "bundle": "model.ckpt",
    "keras3": "model.weights.h5",
    "keras2": "tf_model.h5",
}


@dataclass(frozen=True)
class Target:
    path: Path
    to: str | None
    suffix: str  # empty where the path has no format's suffix
    exact: bool = False  # the framework's own checkpoint at this very path, whatever its suffix

    @classmethod
    def of(cls, path: Path, to: str | None) -> "Target":
        if to is not None:
            to = target_named(to)
        suffix = _suffix_of(path)
        if path.suffix in READ_ONLY_SUFFIXES:
            raise ConversionError(
                f"{path}: {path.suffix} files are not written. Choose from: {', '.join(SUFFIXES)}."
            )
        if suffix and to and to not in SUFFIXES[suffix]:
            raise ConversionError(
                f"{path}: {suffix} is a format of {' or '.join(SUFFIXES[suffix])}, not of {to}. "
                "Change the suffix or --to."
            )
        return cls(path, to, suffix)

    @classmethod
    def exactly_at(cls, path: Path, to: str) -> "Target":
        """A suffix only chooses among the framework's own formats."""
        to = target_named(to)
        suffix = _suffix_of(path)
        is_own = to == HUB_TARGET or suffix not in NEUTRAL_SUFFIXES
        counts = is_own and to in SUFFIXES.get(suffix, ())
        return cls(path, to, suffix if counts else "", exact=to != HUB_TARGET)

    def settled(self, fallback: str | None = None) -> "Target":
        """With its framework known: from --to, else from a table, else from the suffix."""
        if self.to:
            return self
        if fallback:
            return Target.of(self.path, fallback)
        if self.suffix and self.suffix != ".ckpt":
            return Target.of(self.path, next(iter(SUFFIXES[self.suffix])))
        cause = "the name is that of a folder"
        if self.suffix:
            cause = "MindSpore, TensorFlow and PyTorch all use .ckpt"
        raise ConversionError(f"{self.path}: {cause}, so say which framework it is for with --to.")

    @property
    def framework(self) -> str:
        return framework_of(str(self.to))

    @property
    def is_folder(self) -> bool:
        return not self.suffix and (not self.exact or self.to == "of")

    @property
    def is_neutral(self) -> bool:
        return self.suffix in NEUTRAL_SUFFIXES

    def format(self, layout: Layout | None = None) -> str:
        if self.suffix:
            return SUFFIXES[self.suffix][str(self.to)]
        if self.to == HUB_TARGET:
            return "safetensors"
        if self.exact or layout is None:
            return FRAMEWORKS[self.framework].native_format
        return layout.folder.format or native_format(layout)

    def layout(self, family: str) -> Layout:
        """The family's default layout for this framework and format."""
        if self.is_neutral or self.is_folder:
            return catalog.default_layout(family, self.framework)
        for layout in catalog.layouts(family).values():
            if layout.framework == self.framework and native_format(layout) == self.format():
                return layout
        raise ConversionError(
            f"{self.path}: {family} has no layout for this kind of file. "
            "`convert list` shows those that it has."
        )

    def require_suits(self, layout: Layout) -> None:
        if layout.framework != self.framework:
            raise ConversionError(
                f"{self.path}: the layout {layout.name} is for {layout.framework}, not {self.to}. "
                "Change --to or the layout."
            )
        if self.is_folder or self.is_neutral or layout.format in ("", self.format()):
            return
        description = formats.writer(layout.format, layout.framework).description
        raise ConversionError(
            f"{self.path}: the layout {layout.name} is kept in a {description} file. "
            "Give the output that format's suffix, or name a folder."
        )


def _suffix_of(path: Path) -> str:
    return next((suffix for suffix in SUFFIXES if path.name.lower().endswith(suffix)), "")


def native_format(layout: Layout) -> str:
    return layout.format or FRAMEWORKS[layout.framework].native_format


def choose_writer(
    target: Target, name: str, *, encrypt: str | None, crc: bool, key: bytes | None
) -> Writer:
    if not encrypt and not crc:
        return formats.writer(name, target.framework)
    from ..formats import mindspore, mindspore_crypto

    if name != "mindspore":
        raise ConversionError(
            f"{target.path}: --encrypt and --crc are for MindSpore's .ckpt. Name such an output."
        )
    if encrypt and crc:
        raise ConversionError(
            f"{target.path}: MindSpore cannot load a file with both --encrypt and --crc. "
            "Choose one."
        )
    if encrypt:
        return mindspore_crypto.writer(target.path, encrypt.upper(), key)
    return mindspore.CRC_WRITER


def require_storable(where: object, writer: Writer, tensors: Tensors) -> None:
    objections = []
    for name, tensor in tensors.items():
        if tensor.dtype not in writer.dtypes:
            objections.append(f"{name}: it has no {tensor.dtype}")
        elif name.encode(errors="ignore").decode() != name:
            objections.append(f"{name}: its name is not valid Unicode")
        elif cause := writer.objection(name, tensor):
            objections.append(f"{name}: {cause}")
    if not objections:
        return
    lines = [
        f"{where}: {writer.description} cannot hold these tensors:{listing(folded(objections))}",
        "Choose another format, or mend a name with --rename.",
    ]
    unheld = {tensor.dtype for tensor in tensors.values()} - set(writer.dtypes)
    if unheld and unheld.issubset(FLOATS):
        lines.append(remedy("Or cast the floats", flag("--dtype", "float32")))
    raise ConversionError("\n".join(lines))
