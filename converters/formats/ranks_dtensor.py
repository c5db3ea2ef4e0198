"""What torch.save makes of a state dict of DTensors, on each rank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import prod
from pathlib import Path
from typing import Any

from ..errors import ConversionError, damaged
from ..tensors.boxes import Box, Shape
from ..tensors.dtypes import Array
from ..tensors.lazy import Grain, Tensor, checked_shape
from ..tensors.storage import File
from . import named_optimizer, pieces, torch
from .base import Checkpoint, unsupported
from .pickles import tensor_search
from .pickles.inert import Call, Global
from .pickles.plain import elements_of, fields_of, sizes_of

COUNTERS = ("step", "global_step", "global_steps", "iteration", "epoch")


@dataclass(eq=False, kw_only=True)
class _LocalPiece(Tensor):
    """One rank's piece of a DTensor."""

    local: Tensor
    whole: Shape
    corner: Shape
    mesh_size: int

    def __post_init__(self) -> None:
        self.dtype = self.local.dtype
        self.shape = self.local.shape

    def grain(self) -> Grain:
        return self.local.grain()

    def read(self, box: Box) -> Array:
        return self.local.read(box)


def _is_dtensor(name: str) -> bool:
    return name.startswith("torch.distributed.") and name.endswith(".DTensor")


def holds_dtensors(path: Path) -> bool:
    try:
        return any(map(_is_dtensor, torch.unpickled(File(path)).mentioned))
    except ConversionError:
        return False


def read(folder: Path, files: Mapping[int, Path]) -> Checkpoint:
    saved = {file: torch.unpickled(File(file)) for _, file in sorted(files.items())}
    shares = {file: _shares_in(file, content) for file, content in saved.items()}
    first_file, first = next(iter(shares.items()))
    for file, share in shares.items():
        if differing := share.tensors.keys() ^ first.tensors.keys():
            cause = f"only one of {first_file.name} and {file.name} holds {min(differing)!r}"
            raise pieces.mismatch(folder, cause)
    pieces.require_one_step(folder, {file: _steps(saved[file], shares[file]) for file in saved})
    meshes = [
        tensor.mesh_size for tensor in first.tensors.values() if isinstance(tensor, _LocalPiece)
    ]
    container = f"torch DTensors, {len(files)} ranks"
    checkpoint = Checkpoint(folder, "torch", "pt", container, is_joined=True, is_ordered=True)
    made: dict[tuple[Tensor, ...], Tensor] = {}  # so that tied weights are one object
    for name in first.tensors:
        own = {file: share.tensors[name] for file, share in shares.items()}
        key = tuple(getattr(tensor, "local", tensor) for tensor in own.values())
        try:
            checkpoint.add(name, made.setdefault(key, _joined(folder, name, own)))
        except ConversionError:
            # Ranks that only repeat others need not have saved, so they are missed only now.
            if len(files) < max(meshes, default=0):
                pieces.require_ranks(folder, files, max(meshes), "the device mesh")
            raise
    checkpoint.state, checkpoint.roots, checkpoint.others = first.state, first.roots, first.others
    checkpoint.files = set(saved)
    top = saved[first_file].top
    if named_optimizer.find(top):
        checkpoint.optimizer = partial(
            named_optimizer.read, checkpoint, top, checkpoint.tensors.get
        )
    return checkpoint


def _steps(saved: torch.Unpickled, share: Checkpoint) -> list[float]:
    """The counters beside the model, and the highest of the optimizer's."""
    top = fields_of(saved.top)
    counters = [share.tensors.get(key, top.get(key)) for key in COUNTERS]
    steps = [
        pieces.number_in(share.tensors[name]) for name in share.state if name.endswith(".step")
    ]
    found = [number for number in map(pieces.number_in, counters) if number is not None]
    return found + sorted(filter(None, steps))[-1:]


def _joined(folder: Path, name: str, tensors: Mapping[Path, Tensor]) -> Tensor:
    found = []
    shapes = set()
    for file, tensor in tensors.items():
        if isinstance(tensor, _LocalPiece):
            found.append(pieces.Piece(tensor.corner, tensor.local, file))
            shapes.add(tensor.whole)
        else:
            found.append(pieces.whole_piece(tensor, file))
            shapes.add(tensor.shape)
    if len(shapes) > 1:
        raise pieces.mismatch(folder, f"they give {name!r} different shapes")
    return pieces.joined(folder, name, found, shapes.pop())


def _shares_in(file: Path, saved: torch.Unpickled) -> Checkpoint:
    def as_tensor(value: Any) -> Tensor | None:
        match value:
            case Call(
                "torch._tensor._rebuild_from_type_v2", (_, Global(kind), (_, _, sizes, *_), state)
            ) if _is_dtensor(kind):
                return _share(file, saved, sizes_of(file, sizes), fields_of(Call(kind, (), state)))
        return saved.as_tensor(value)

    checkpoint = Checkpoint(file, "torch", "pt", "torch zip")
    tensor_search.collect(checkpoint, saved.top, as_tensor)
    return checkpoint


def _share(file: Path, saved: torch.Unpickled, whole: Shape, state: dict[Any, Any]) -> _LocalPiece:
    local = saved.as_tensor(state.get("_local_tensor"))
    if local is None:
        raise unsupported(file, "a DTensor around a tensor of another class")
    spec = fields_of(state.get("_spec"))
    mesh = fields_of(spec.get("mesh"))
    counts = _mesh_shape(file, saved, mesh)
    coordinate = checked_shape(file, mesh.get("_coordinate_on_dim"))
    placements = elements_of(spec.get("placements"))
    is_inside = all(index < count for index, count in zip(coordinate, counts))
    if not len(placements) == len(counts) == len(coordinate) or not is_inside:
        raise damaged(file, "a DTensor's placements do not match its mesh")
    corner, shape = [0] * len(whole), list(whole)
    for mesh_axis, axis in _cuts(file, placements, counts, spec):
        if not -len(whole) <= axis < len(whole):
            raise damaged(file, "a DTensor is cut along an axis that it lacks")
        # As torch.chunk does it: the last ranks get less, or nothing.
        length = -(-shape[axis] // counts[mesh_axis])
        start = min(length * coordinate[mesh_axis], shape[axis])
        corner[axis] += start
        shape[axis] = min(length, shape[axis] - start)
    if tuple(shape) != local.shape and (0 not in shape or local.size):
        raise unsupported(file, "a DTensor that is cut unevenly in a way of its own")
    return _LocalPiece(local=local, whole=whole, corner=tuple(corner), mesh_size=prod(counts))


def _mesh_shape(file: Path, saved: torch.Unpickled, mesh: dict[Any, Any]) -> Shape:
    """Earlier releases keep a tensor of the ranks. In later ones an axis may be made of several."""
    if ranks := saved.as_tensor(mesh.get("mesh")):
        return ranks.shape
    layout = fields_of(mesh.get("_layout"))
    axes = [fields_of(axis).get("shape") for axis in elements_of(layout.get("axes"))]
    axes = axes or elements_of(layout.get("shape"))
    return tuple(prod(checked_shape(file, elements_of(sizes) or [sizes])) for sizes in axes)


def _cuts(
    file: Path, placements: Sequence[Any], counts: Shape, spec: dict[Any, Any]
) -> list[tuple[int, int]]:
    """Each axis of the mesh with the tensor's axis that it cuts, in the order of cutting."""
    cuts: list[tuple[int, int]] = []
    is_strided = False
    for mesh_axis, placement in reversed(list(enumerate(placements))):
        kind = placement.name.rpartition(".")[2] if isinstance(placement, Call) else "unknown"
        match kind, fields_of(placement):
            case "Replicate", _:
                pass
            case "Shard", {"dim": int(axis)}:
                cuts.insert(0, (mesh_axis, axis))
            # FSDP cuts what tensor parallelism, on later axes of the mesh, has cut already.
            case "_StridedShard", {"dim": int(axis), "split_factor": int(factor)} if factor == prod(
                counts[later] for later, other in cuts if other == axis
            ):
                cuts.append((mesh_axis, axis))
                is_strided = True
            case _:
                raise unsupported(file, f"a DTensor with this placement ({kind})")
    for entry in elements_of(spec.get("shard_order")):
        order = (
            checked_shape(file, entry.args[-1]) if isinstance(entry, Call) and entry.args else ()
        )
        if not is_strided and list(order) != sorted(order):
            raise unsupported(file, "a DTensor with an order of cuts of its own")
    return cuts
