"""Ranks' files for the tests: those that the real tools saved, and any variant of ZeRO's."""

import hashlib
import json
import math
import zipfile
from pathlib import Path

import numpy as np

from converters.formats import torch
from converters.formats.pickles import encoder
from converters.formats.pickles.inert import Call
from converters.tensors.lazy import InMemory

SAVED = Path(__file__).parent / "data" / "training"
STRATEGY = SAVED / "mindspore_strategy.ckpt"
# For each saved folder: its config, and digests of what the tool's own joining gave.
JOINED = json.loads((SAVED / "joined.json").read_text())


def digest(arrays):
    """Of names, shapes and values, whatever the type of float."""
    found = hashlib.sha256()
    for name in sorted(arrays):
        found.update(f"{name}{arrays[name].shape}".encode() + arrays[name].astype("<f4").tobytes())
    return found.hexdigest()[:16]


def torch_save(path, top):
    """`top` may hold arrays, the inert records of objects, and plain values."""
    arrays = []

    def with_records(value):
        if isinstance(value, np.ndarray):
            arrays.append(value)
            return torch._record(InMemory(value), len(arrays) - 1)
        if isinstance(value, dict):
            return {key: with_records(item) for key, item in value.items()}
        return tuple(map(with_records, value)) if isinstance(value, list) else value

    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("archive/data.pkl", encoder.dumps(with_records(top)))
        for key, array in enumerate(arrays):
            archive.writestr(f"archive/data/{key}", array.reshape(-1).view(np.uint8).data)


def _flat(arrays, length):
    flat = np.concatenate([array.ravel() for array in arrays])
    return np.pad(flat, (0, length - flat.size), constant_values=-1)


def _share(array, rank, count):
    length = math.ceil(array.size / count)
    return _flat([array.ravel()[rank * length : (rank + 1) * length]], length)


def _vectors(groups, rank, count, stage, gap):
    """A rank's vectors, with their padding."""
    for group in groups:
        if stage == 3:
            yield np.concatenate([_share(array, rank, count) for array in group.values()])
        else:
            spaced = [_flat([array], array.size + gap) for array in group.values()]
            size = sum(array.size for array in spaced)
            yield _share(_flat(spaced, size + -size % (2 * count)), rank, count)


def save_zero(folder, groups, count, stage, *, frozen=(), gap=0, step=2, splits=False):
    """As DeepSpeed lays them out, with twice each weight for its first moment.

    With `splits`, the first group of stage 3 has a vector for each parameter.
    """
    folder.mkdir(parents=True, exist_ok=True)
    frozen = dict(frozen)
    whole = {name: array for group in (*groups, frozen) for name, array in group.items()}
    parts = (
        [*({name: array} for name, array in groups[0].items()), *groups[1:]] if splits else groups
    )
    extra = len(parts) - len(groups)
    members = [list(range(extra + 1)), *([index] for index in range(extra + 1, len(parts)))]
    for rank in range(count):
        vectors = list(_vectors(parts, rank, count, stage, gap))
        own = {
            "state": {index: {"exp_avg": 2 * vector} for index, vector in enumerate(vectors)},
            "param_groups": [{"step": step, "params": indexes} for indexes in members],
        }
        zero = {"zero_stage": Call("deepspeed.runtime.zero.config.ZeroStageEnum", (stage,))}
        if stage == 3:
            zero |= {"partition_count": count, "fp32_flat_groups": vectors}
            zero["optimizer_state_dict"] = own
            module = dict.fromkeys(whole, np.zeros(0, np.float16))
            fragments = {name: _share(array, rank, count) for name, array in frozen.items()}
        else:
            zero |= {"partition_count": [count] * len(groups), "base_optimizer_state": own}
            zero["single_partition_of_fp32_groups"] = vectors
            zero["param_alignment_paddings"] = [[gap] * len(group) for group in groups]
            module = {name: array.astype(np.float16) for name, array in whole.items()}
            fragments = frozen
        name = f"zero_pp_rank_{rank}_mp_rank_00"
        torch_save(folder / f"{name}_optim_states.pt", {"optimizer_state_dict": zero})
        model = {
            "module": module,
            "param_shapes": [_shapes(group) for group in groups],
            "frozen_param_shapes": _shapes(frozen),
            "frozen_param_fragments": fragments,
            "global_steps": step,
        }
        torch_save(folder / f"{name if stage == 3 else 'mp_rank_00'}_model_states.pt", model)
    return folder


def _shapes(arrays):
    return {name: Call("torch.Size", (array.shape,)) for name, array in arrays.items()}
