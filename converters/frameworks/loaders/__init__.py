"""The model libraries' own loaders, given a checkpoint as it lies. No table has a say in them.

Only verify's worker imports the modules here: some of them change their library for the process.
"""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from .text_encoder import TextEncoder

AUTO_TOKENIZER_FILES = (
    "tokenizer.json",
    "tokenizer_config.json",
    "vocab.txt",
    "vocab.json",
    "*.model",
)


class LibraryLoader(NamedTuple):
    module: str  # of this package
    # The weights that the library looks for in a folder, in the order in which it prefers them.
    weights_files: tuple[str, ...]
    # The suffix of a single file that holds the config too, if the library has such a format.
    archive_suffix: str | None = None
    # The module that loads its tokenizers, and patterns for the files by which a folder has one.
    tokenizer_module: str | None = None
    tokenizer_files: tuple[str, ...] = AUTO_TOKENIZER_FILES


SAFETENSORS = "model.safetensors"
SAFETENSORS_INDEX = "model.safetensors.index.json"
# By the name that a layout gives as its `library`.
LOADERS = {
    "transformers": LibraryLoader(
        "for_transformers",
        (SAFETENSORS, SAFETENSORS_INDEX, "pytorch_model.bin", "pytorch_model.bin.index.json"),
        tokenizer_module="text_in_transformers",
    ),
    "transformers 4": LibraryLoader(
        "for_transformers_4", ("tf_model.h5",), tokenizer_module="text_in_transformers"
    ),
    "timm": LibraryLoader(
        "for_timm", (SAFETENSORS, "pytorch_model.bin", "pytorch_model.pth", "model.pth")
    ),
    "keras-hub": LibraryLoader(
        "for_keras_hub",
        ("model.weights.h5", "model.weights.json"),
        ".keras",
        tokenizer_module="text_in_keras_hub",
        tokenizer_files=("tokenizer.json", "assets/tokenizer/*"),
    ),
    "mindone": LibraryLoader(
        "for_mindone", (SAFETENSORS, SAFETENSORS_INDEX), tokenizer_module="text_in_transformers"
    ),
    "mindformers": LibraryLoader(
        "for_mindformers", ("mindspore_model.ckpt",), tokenizer_module="text_in_transformers"
    ),
    "paddlenlp": LibraryLoader(
        "for_paddlenlp",
        (SAFETENSORS_INDEX, SAFETENSORS, "model_state.pdparams.index.json", "model_state.pdparams"),
        tokenizer_module="text_in_paddlenlp",
    ),
}


class Loaded(NamedTuple):
    model: Any  # in float32 and in inference mode
    # The model's tensors that the files did not fill, where the library tells.
    unfilled: Sequence[str] = ()


class LoaderModule(Protocol):
    """Importing one readies its library, and raises ImportError where that is not installed."""

    def named_class(self, path: Path, usual: str) -> str:
        """The dotted path of the class that the checkpoint's own config names, or else `usual`."""

    def load(self, path: Path, class_path: str) -> Loaded: ...


def module_of(library: str) -> LoaderModule:
    module: LoaderModule = import_module(f".{LOADERS[library].module}", __name__)
    return module


def load_tokenizer(library: str, path: Path) -> TextEncoder:
    module = import_module(f".{LOADERS[library].tokenizer_module}", __name__)
    encoder: TextEncoder = module.load(path)
    return encoder
