"""The model libraries' own loaders, given a checkpoint as it lies. No table has a say in them.

Only verify's worker imports the modules here: some of them change their library for the process.
"""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol


class LibraryLoader(NamedTuple):
    module: str  # of this package
    # The weights that the library looks for in a folder, in the order in which it prefers them.
    weights_files: tuple[str, ...]
    # The suffix of a single file that holds the config too, if the library has such a format.
    archive_suffix: str | None = None


SAFETENSORS = "model.safetensors"
SAFETENSORS_INDEX = "model.safetensors.index.json"
# By the name that a layout gives as its `library`.
LOADERS = {
    "transformers": LibraryLoader(
        "for_transformers",
        (SAFETENSORS, SAFETENSORS_INDEX, "pytorch_model.bin", "pytorch_model.bin.index.json"),
    ),
    "transformers 4": LibraryLoader("for_transformers_4", ("tf_model.h5",)),
    "timm": LibraryLoader(
        "for_timm", (SAFETENSORS, "pytorch_model.bin", "pytorch_model.pth", "model.pth")
    ),
    "keras-hub": LibraryLoader(
        "for_keras_hub", ("model.weights.h5", "model.weights.json"), ".keras"
    ),
    "mindone": LibraryLoader("for_mindone", (SAFETENSORS, SAFETENSORS_INDEX)),
    "paddlenlp": LibraryLoader(
        "for_paddlenlp",
        (SAFETENSORS_INDEX, SAFETENSORS, "model_state.pdparams.index.json", "model_state.pdparams"),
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
