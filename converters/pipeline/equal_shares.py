"""Join ranks whose files are plain state dicts of equal shapes, by a table of their cuts."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..formats import locate, pieces, roles
from ..formats.base import Checkpoint
from ..formats.containment import inside
from ..tables import rank_cuts
from ..tables.expressions import Expression
from ..tables.rank_cuts import CutsTable, RankCut
from ..tensors.lazy import Tensor
from ..tensors.views import Sliced
from ..text import read_json


def read(folder: Path, key: bytes | None) -> Checkpoint | None:
    names = sorted(path.name for path in folder.iterdir())
    for table in rank_cuts.tables():
        matches = list(filter(None, map(table.files.fullmatch, names)))
        files = {int(match[1]): match[0] for match in matches}
        if len(files) < len(matches):
            raise pieces.mismatch(folder, "a rank has saved its weights in two forms")
        if table.config in names and files:
            return _Ranks(folder, table, files, key).joined()
        if len(files) > 1:
            raise ConversionError(
                f"{folder}: the ranks' files do not record their cuts, so they need the "
                f"{table.config} that was saved with them. Copy it into the folder."
            )
    return None


class _Ranks:
    def __init__(
        self, folder: Path, table: CutsTable, files: dict[int, str], key: bytes | None
    ) -> None:
        self.folder = folder
        self.table = table
        self.config_path = inside(folder, table.config, folder)
        self.config = read_json(self.config_path)
        self.shares = {
            rank: locate.read_path(inside(folder, name, folder), key)
            for rank, name in sorted(files.items())
        }
        self.first = next(iter(self.shares.values()))
        shapes = {name: list(tensor.shape) for name, tensor in self.first.tensors.items()}
        self.scope = self.config | {"shapes": shapes, "ranks": len(files)}

    def _value(self, formula: Expression, **more: Any) -> Any:
        try:
            return formula.value(defaultdict(lambda: None, self.scope | more))
        except ConversionError:
            raise ConversionError(
                f"{self.config_path}: with {self.first.path.name}, this is not what "
                f"{self.table.library} saves, so the cuts are not known: {formula.written} has no "
                "value. Copy the whole checkpoint."
            ) from None

    def joined(self) -> Checkpoint | None:
        """None for one rank, whose file is the model."""
        folder, first = self.folder, self.first
        stated_by = f"{self.table.config}, with the shapes of one rank,"
        try:
            count = self._value(self.table.ranks)
        except ConversionError:
            if len(self.shares) == 1:  # another model's file of that name, which is read by itself
                return None
            raise
        pieces.require_ranks(folder, self.shares, count, stated_by)
        if count == 1:
            return None
        cuts = [cut for cut in self.table.cuts if self._value(cut.when)]
        if not cuts:
            raise ConversionError(
                f"{folder}: no table has the cuts that {self.table.library} makes in this kind of "
                "model. Join the ranks' files with that library, and convert the result."
            )
        container = f"{first.container}, {count} ranks"
        whole = Checkpoint(folder, first.format, self.table.framework, container, is_joined=True)
        for share in self.shares.values():
            if differing := _listed(share).items() ^ _listed(first).items():
                cause = f"{first.path.name} and {share.path.name} differ in {min(differing)[0]!r}"
                raise pieces.mismatch(folder, cause)
            whole.files |= share.files
        for name in first.tensors:
            cut = next((cut for cut in cuts if cut.names.fullmatch(name)), None)
            whole.add(name, pieces.joined(folder, name, self._pieces(name, cut)))
        if pieces.are_copies(whole.tensors.values()):
            raise pieces.mismatch(folder, "the first two hold the same pieces")
        pieces.require_own_files(whole)
        whole.state, whole.roots, whole.others = first.state, first.roots, first.others
        whole.labels, whole.is_ordered = first.labels, first.is_ordered
        whole.files.add(self.config_path)
        dropped = self.table.dropped
        whole.config = {key: value for key, value in self.config.items() if key not in dropped}
        roles.mark_state(whole)
        return whole

    def _pieces(self, name: str, cut: RankCut | None) -> Sequence[pieces.Piece]:
        shares = list(self.shares.values())
        shape = self.first.tensors[name].shape
        count = self._value(cut.pieces, shape=list(shape)) if cut else 1
        if cut is None or count == 1:
            return [pieces.whole_piece(share.tensors[name], share.path) for share in shares]
        axis = self._value(cut.axis, shape=list(shape))
        divides = isinstance(count, int) and count > 0 and len(shares) % count == 0
        if not divides or not -len(shape) <= axis < len(shape) or shape[axis] % cut.fuses:
            raise pieces.mismatch(self.folder, f"{name!r} cannot be one of {count} pieces")
        axis %= len(shape)
        length = shape[axis] // cut.fuses
        found = []
        for rank, share in enumerate(shares):
            index = rank * count // len(shares)
            for layer in range(cut.fuses):
                corner = [0] * len(shape)
                corner[axis] = (layer * count + index) * length
                part: Tensor = Sliced(share.tensors[name], axis, layer * length, length)
                found.append(pieces.Piece(tuple(corner), part, share.path))
        return found


def _listed(share: Checkpoint) -> dict[str, object]:
    return {name: (tensor.dtype, tensor.shape) for name, tensor in share.tensors.items()}
