"""An optimizer's state in no framework's form, and what each framework's reader and writer get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import ConversionError, damaged
from ..formats.base import Checkpoint, Tensors, Writer
from ..formats.containment import inside
from ..planning.plan import Traced
from ..tensors.dtypes import CASTABLE, INTEGERS
from ..tensors.lazy import InMemory, Tensor
from ..text import listing
from .forms import Form

# Under the names that settings.py lists. One that nothing tells is absent.
Settings = dict[str, Any]
SCHEDULED = "The learning rate's schedule is not carried, only its latest value."


class Moments(NamedTuple):
    """Of one parameter."""

    tensors: tuple[Tensor, ...]  # Adam's two averages, or momentum's sum of gradients
    step: int | None  # how many steps were taken
    group: int = 0


@dataclass(kw_only=True)
class State:
    form: Form  # the source's
    kind: str
    moments: dict[str, Moments]  # by the parameter's name
    groups: list[Settings]
    assumed: list[str] = field(default_factory=list)  # the settings that are mere defaults
    files: set[Path] = field(default_factory=set)
    # The tensors of the weights' own checkpoint that it was read from.
    taken: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)

    def common_step(self, where: object, framework: str) -> int | None:
        """For a framework that counts once for all parameters."""
        firsts = {item.step: name for name, item in reversed(self.moments.items())}
        if len(firsts) > 1:
            counts = [f"{name}: {step} steps" for step, name in firsts.items()]
            raise ConversionError(
                f"{where}: {framework} counts steps once for all parameters, and these have taken "
                f"different numbers. Choose PyTorch or Paddle:{listing(counts, 5)}"
            )
        return next(iter(firsts))


class Knowledge(NamedTuple):
    """How a model's optimizer knows its parameters, as far as a table says."""

    order: Sequence[str] = ()
    internal_names: Mapping[str, str] = {}
    is_library_class: bool = False


@dataclass(frozen=True, kw_only=True)
class Saved:
    """The checkpoint whose optimizer is to be read."""

    checkpoint: Checkpoint
    folder: Path
    root: str
    weights: Tensors  # the model's, under their stored names
    known: Knowledge
    stated: Settings  # by the user

    def beside(self, *names: str) -> Path | None:
        """The first of these files that its folder holds."""
        for name in names:
            if (self.folder / name).is_file():
                return inside(self.folder, name, self.checkpoint.path)
        return None

    def lacks_state(self, looked_for: str) -> ConversionError:
        return ConversionError(
            f"{self.checkpoint.path}: no state of Adam, AdamW or momentum was found: {looked_for}. "
            "Save the optimizer after a step, or drop --optimizer."
        )


@dataclass(frozen=True, kw_only=True)
class Recipient:
    """The output that is to get an optimizer."""

    path: Path
    file: Path  # the file of its weights, or the one that is cut into shards
    format: str
    writer: Writer
    is_folder: bool
    is_sharded: bool
    outputs: Mapping[str, Traced]  # in the source's order, where the target's is unknown
    known: Knowledge

    @property
    def weights(self) -> dict[str, Tensor]:
        return {name: traced.tensor for name, traced in self.outputs.items()}


class Placed(NamedTuple):
    """The state as a framework stores it."""

    form: Form
    # Each file's writer and tensors. One under the name of the weights' file replaces that.
    files: dict[str, tuple[Writer, Tensors]]
    lines: list[str]
    warnings: Sequence[str] = ()


def number_in(where: object, tensor: Tensor) -> float:
    """In the fewest digits that give the stored bits, so that a rate of 0.01 reads as 0.01."""
    if tensor.size != 1 or tensor.dtype not in (*CASTABLE, *INTEGERS):
        raise damaged(where, "a setting or count of its optimizer is not one number")
    return float(str(tensor.numpy().reshape(-1)[0]))


def count_in(where: object, value: object) -> int:
    if isinstance(value, Tensor):
        number_in(where, value)
        value = float(value.numpy().reshape(-1)[0])
    if not isinstance(value, int | float) or not 0 <= value < 1 << 31 or value % 1:
        raise damaged(where, "its optimizer's count of steps is not a whole number")
    return int(value)


def scalar(value: float, dtype: str, shape: tuple[int, ...] = ()) -> Tensor:
    return InMemory(np.full(shape, value, dtype))


def not_carried(where: object, what: str) -> ConversionError:
    return ConversionError(
        f"{where}: {what}. Only plain Adam, AdamW and momentum are carried, so drop --optimizer."
    )
