"""What every reader returns and what every writer is given."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.checksums import Checksum
from ..tensors.lazy import Tensor

if TYPE_CHECKING:
    from .keras_model import KerasModel

# The files by which OneFlow's folders are known, before their reader is imported.
ONEFLOW_INDEX = "pickled_data"
ONEFLOW_SNAPSHOT_MARK = "snapshot_done"

Tensors = Mapping[str, Tensor]


class NamedOptimizer(NamedTuple):
    """A torch optimizer's state dict, with the checkpoint's names in place of positions."""

    state: dict[str, dict[str, Tensor]]
    groups: list[dict[str, Any]]
    stated_kind: str = ""  # "adam" or "adamw", where only the trainer's config tells them apart


@dataclass
class Checkpoint:
    path: Path
    # One of formats.WRITERS, "safetensors", or the name of a format that is only read.
    format: str
    framework: str | None  # None for a format that any framework may have written
    container: str  # the format in words, for display alone
    is_sharded: bool = False
    key: bytes | None = field(default=None, repr=False)  # if it is encrypted
    # Whether the framework's own loader may be given it. A pickle must then name nothing but
    # tensors and dictionaries.
    is_plain: bool = False
    # The framework that a neutral format says it was written for.
    made_for: str | None = None
    tensors: dict[str, Tensor] = field(default_factory=dict)
    state: set[str] = field(default_factory=set)
    # Name prefixes of the separate dictionaries of weights in a nested file.
    roots: list[str] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    # Whether it was found in a folder that the user named, and not named itself.
    is_found_in_folder: bool = False
    # The names of all the files of a model on the Hub, of which only some are in the folder.
    listed_elsewhere: Collection[str] = ()
    # Where the file says that each tensor is a piece of a larger one: JSON with their corners.
    piece_places: str | None = None
    # Whether it was put together from the files of several ranks. Its path is then their folder.
    is_joined: bool = False
    # Joins the optimizer's state, so that a fault in it stops only those who ask for it.
    optimizer: Callable[[], NamedOptimizer] | None = field(default=None, repr=False)
    # What is stored but is no numeric tensor, with what it is instead.
    others: dict[str, str] = field(default_factory=dict)
    # Numbers that a training script may have added under a name of its own choosing.
    appended: set[str] = field(default_factory=set)

    # Whether `tensors` is in the model's own order. Many formats sort their names instead.
    is_ordered: bool = False
    # A second name for a tensor: Paddle's internal one, or that of its Keras layer.
    labels: dict[str, str] = field(default_factory=dict)

    keras_model: "KerasModel | None" = None

    # What only a live model shows: each module's class and settings, and the model's config.
    classes: dict[str, str] = field(default_factory=dict)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    config: dict[str, Any] | None = None

    def add(self, name: str, tensor: Tensor) -> None:
        if len(name) > limits.NAME_LENGTH:
            raise past_limit(self.path, "the length of a tensor's name", limits.NAME_LENGTH)
        check_count(self.path, len(self.tensors) + 1)
        if name in self.tensors:
            raise ConversionError(
                f"{self.path}: two tensors are named {name!r}. Save them under different names."
            )
        self.tensors[name] = tensor

    @property
    def weights(self) -> dict[str, Tensor]:
        if not self.state:
            return dict(self.tensors)
        return {name: tensor for name, tensor in self.tensors.items() if name not in self.state}


class Slot(NamedTuple):
    """The place in a file where a tensor's bytes belong."""

    file: Path
    offset: int
    tensor: Tensor


class Filler(Protocol):
    """The engine's half of writing. A writer lays its file out; this moves the weights in."""

    def fill(self, slots: Sequence[Slot], checksum: Checksum | None = None) -> list[int]:
        """Write every slot, and return each one's checksum if one is asked for."""

    def advance(self, count: int) -> None:
        """Report bytes of weights that the writer moved itself."""


@dataclass(frozen=True)
class Writer:
    description: str
    dtypes: Collection[str]
    write: Callable[[Path, Tensors, Filler], None]
    # Says why a tensor cannot be stored, for limits other than its dtype.
    objection: Callable[[str, Tensor], str | None] = lambda name, tensor: None
    # Whether a tensor that has two names is stored once.
    shares_storage: bool = False
    # The files that writing to a name makes, starting with the one that a loader opens first.
    files: Callable[[str], Sequence[str]] = lambda name: [name]


def check_count(where: object, count: int) -> None:
    """Readers call this as soon as they can count, before they make an object for each tensor."""
    if count > limits.TENSORS:
        raise past_limit(where, "the number of tensors", limits.TENSORS)


def decoded(where: object, data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise damaged(where, "a name is not UTF-8 text") from None


def unsupported(where: object, what: str) -> ConversionError:
    return ConversionError(
        f"{where}: {what} cannot be read. Save the weights as ordinary dense tensors."
    )


def unsafe_as_path(name: str, _: Tensor) -> str | None:
    """For formats in which a name is a path within an archive."""
    if "\0" in name or "\\" in name or {"", ".", ".."} & set(name.split("/")):
        return "its name is not a plain relative path"
    return None
