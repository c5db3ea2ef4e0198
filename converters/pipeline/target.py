"""What an output path asks for: a framework, a format, and one checkpoint or a library's folder."""

from dataclasses import dataclass
from pathlib import Path

from .. import formats
from ..errors import ConversionError
from ..formats import mindspore, mindspore_crypto
from ..formats.base import Tensors, Writer
from ..frameworks.known import FRAMEWORKS, TARGETS
from ..tables import catalog
from ..tables.layout import Table
from ..text import listing
from .source import framework_of, target_named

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
    def of(cls, path: Path, to: str | None, exact: bool = False) -> "Target":
        if to is not None:
            to = target_named(to)
        suffix = next((suffix for suffix in SUFFIXES if path.name.lower().endswith(suffix)), "")
        if exact:
            fits = to in SUFFIXES.get(suffix, ()) and (
                to == "hf" or suffix not in (".safetensors", ".npz")
            )
            return cls(path, to, suffix if fits else "", to != "hf")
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

    def settled(self, fallback: str | None = None) -> "Target":
        """With its framework known: from --to, else from a layout or table, else from the suffix."""
        choices = SUFFIXES.get(self.suffix, {})
        to = self.to or fallback or (next(iter(choices), None) if self.suffix != ".ckpt" else None)
        if to is None:
            cause = (
                "MindSpore, TensorFlow and PyTorch all use .ckpt"
                if self.suffix
                else "the name is that of a folder"
            )
            raise ConversionError(
                f"{self.path}: {cause}, so say which framework it is for with --to."
            )
        return self if self.to else Target.of(self.path, to)

    @property
    def framework(self) -> str:
        return framework_of(str(self.to))

    @property
    def is_folder(self) -> bool:
        return not self.suffix and (not self.exact or self.to == "of")

    @property
    def is_neutral(self) -> bool:
        return self.suffix in (".safetensors", ".npz")

    def format(self, table: Table | None = None) -> str:
        if self.suffix:
            return SUFFIXES[self.suffix][str(self.to)]
        if self.exact or table is None:
            return "safetensors" if self.to == "hf" else FRAMEWORKS[self.framework].native_format
        return (
            "safetensors"
            if self.to == "hf"
            else table.folder.take("format", str, native_format(table))
        )

    def layout(self, family: str) -> Table:
        """The family's default layout for this framework and format."""
        if self.is_neutral or self.is_folder:
            return catalog.default_layout(family, self.framework)
        for table in catalog.layouts(family).values():
            if table.framework == self.framework and native_format(table) == self.format():
                return table
        raise ConversionError(
            f"{self.path}: {family} has no layout for this kind of file. `convert list` shows those that it has."
        )

    def require_suits(self, table: Table) -> None:
        if table.framework != self.framework:
            raise ConversionError(
                f"{self.path}: the layout {table.name} is for {table.framework}, not {self.to}. "
                "Change --to or the layout."
            )
        if (
            not self.is_folder
            and not self.is_neutral
            and table.format
            and table.format != self.format()
        ):
            raise ConversionError(
                f"{self.path}: the layout {table.name} is kept in a {formats.writer(table.format, table.framework).description} file. "
                "Give the output that format's suffix, or name a folder."
            )


def native_format(table: Table) -> str:
    if table.format and table.format not in formats.WRITERS:
        raise table.top.error(f"'format' must be one of {', '.join(formats.WRITERS)}.", "format")
    return table.format or FRAMEWORKS[table.framework].native_format


def choose_writer(
    target: Target, name: str, encrypt: str | None, crc: bool, key: bytes | None
) -> Writer:
    if (encrypt or crc) and name != "mindspore":
        raise ConversionError(
            f"{target.path}: --encrypt and --crc are for MindSpore's .ckpt. Name such an output."
        )
    if encrypt and crc:
        raise ConversionError(
            f"{target.path}: MindSpore cannot load a file with both --encrypt and --crc. Choose one."
        )
    if encrypt:
        return mindspore_crypto.writer(target.path, encrypt.upper(), key)
    return mindspore.CRC_WRITER if crc else formats.writer(name, target.framework)


def require_storable(where: object, writer: Writer, tensors: Tensors) -> None:
    objections = []
    for name, tensor in tensors.items():
        if tensor.dtype not in writer.dtypes:
            objections.append(f"{name}: it has no {tensor.dtype}")
        elif name.encode(errors="ignore").decode() != name:
            objections.append(f"{name}: its name is not valid Unicode")
        elif cause := writer.objection(name, tensor):
            objections.append(f"{name}: {cause}")
    if objections:
        raise ConversionError(
            f"{where}: {writer.description} cannot hold these tensors:{listing(objections)}\n"
            "Cast floats with --dtype float32, or use --rename, --exclude or another format."
        )
