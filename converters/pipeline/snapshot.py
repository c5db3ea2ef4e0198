"""One commit of a model on the Hub, as far as a command has fetched it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from .. import formats
from ..formats.base import Checkpoint


class Purpose(Enum):
    """What a model is fetched for. All but DOWNLOAD leave safetensors files on the Hub."""

    DOWNLOAD = auto()
    REHEARSAL = auto()  # of a conversion, which downloads the weights if nothing is refused
    DRY_RUN = auto()
    INSPECTION = auto()  # needs no tokenizer
    STREAM = auto()  # refuses weights that it would have to download


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A commit's folder in the cache, with what the user should know about it."""

    model_id: str
    folder: Path
    weights: str  # the name of their file or index
    listed: Collection[str]  # all the model's files, where they are known
    # The files of weights that the folder lacks, each opened to be read by ranges.
    distant: Mapping[str, Checkpoint] = field(default_factory=dict)
    warnings: Sequence[str] = ()

    @property
    def commit(self) -> str:
        return self.folder.name

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self.folder)

    def read_distant(self, key: bytes | None = None) -> Checkpoint:
        return formats.read_partly_distant(self.folder / self.weights, self.distant, key)
