"""Everything that a user asks of one conversion."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..formats.base import Checkpoint
from ..planning.config_files import ConfigLike
from ..tables.direct_table import DirectTable
from ..tables.layout import Layout
from .assembling import Selection
from .decoding import Decoding
from .opening import Key, PathLike
from .snapshot import Purpose
from .target import Target


class SourceRequest(NamedTuple):
    given: PathLike | Checkpoint  # a live model comes already opened
    selection: Selection = Selection()
    framework: str | None = None


@dataclass(frozen=True, kw_only=True)
class Request:
    """Each field has the meaning of the flag of its name."""

    sources: Sequence[SourceRequest]  # the main one, and then those of --merge
    target: Target
    key: Key
    revision: str | None
    strategy: PathLike | None = None

    model_type: str | None
    config: ConfigLike | None
    layout: str | None
    from_layout: str | None
    mapping: Layout | DirectTable | None
    reverse: bool
    raw: bool
    head: str | None
    allow_missing: bool
    allow_unused: bool

    dtype: str | None
    dequantize: bool = False
    lora: PathLike | None = None
    optimizer: Mapping[str, object] | None = None  # the settings stated; None leaves it behind

    encrypt: str | None
    crc: bool
    max_shard_size: int | str | None
    resume: bool
    scheduler: str | None
    dry_run: bool
    force: bool
    stream: bool = False

    # No flag: whether it has passed its checks on a Hub model's headers, and now downloads.
    is_rehearsed: bool = False

    @property
    def purpose(self) -> Purpose:
        if self.stream:
            return Purpose.STREAM
        if self.dry_run:
            return Purpose.DRY_RUN
        return Purpose.DOWNLOAD if self.is_rehearsed else Purpose.REHEARSAL

    @property
    def family_flags(self) -> dict[str, object]:
        """Those that mean something only where a family describes the source."""
        return {
            "--model-type": self.model_type,
            "--config": self.config,
            "--layout": self.layout,
            "--from-layout": self.from_layout,
            "--head": self.head,
        }

    @property
    def allowances(self) -> dict[str, bool]:
        return {"allow_missing": self.allow_missing, "allow_unused": self.allow_unused}

    @property
    def decoding(self) -> Decoding:
        return Decoding(
            dequantize=self.dequantize,
            lora=self.lora,
            dtype=self.dtype,
            model_type=self.model_type,
            config=self.config,
            revision=self.revision,
            purpose=self.purpose,
        )

    @property
    def edits(self) -> bool:
        """Whether more than a change of container is asked for."""
        main = self.sources[0]
        if isinstance(main.given, Checkpoint) or len(self.sources) > 1 or any(main.selection):
            return True
        if self.optimizer is not None or self.dequantize or self.lora is not None:
            return True
        return any((self.dtype, self.encrypt, self.crc, self.max_shard_size))
