"""MindSpore cuts a checkpoint among ranks, by a strategy that is filled in by hand."""

import json
import math
from pathlib import Path

import mindspore
from mindspore.train.node_strategy_pb2 import ParallelStrategyMap


def save(folder, arrays, layouts, suffix):
    """`layouts` are as a strategy in JSON has them."""
    folder = Path(folder)
    strategy = folder / f"cuts{suffix}"
    if suffix == ".json":
        strategy.write_text(json.dumps({"parallel_layout_item": layouts}))
    else:
        strategy.write_bytes(_as_protobuf(layouts))
    (folder / "whole" / "rank_0").mkdir(parents=True)
    whole = folder / "whole" / "rank_0" / "net.ckpt"
    tensors = [{"name": name, "data": mindspore.Tensor(array)} for name, array in arrays.items()]
    mindspore.save_checkpoint(tensors, str(whole))
    count = math.prod(next(iter(layouts.values()))["dev_matrix"])
    for rank in range(count * len({name.rpartition("-")[0] for name in layouts})):
        (folder / "ranks" / f"rank_{rank}").mkdir(parents=True)
        path = folder / "ranks" / f"rank_{rank}" / "net.ckpt"
        mindspore.parallel.transform_checkpoint_by_rank(
            rank, {0: str(whole)}, str(path), None, str(strategy)
        )


def _as_protobuf(layouts):
    message = ParallelStrategyMap(current_stage=1)
    for name, stated in layouts.items():
        item = message.parallel_layout_item.add(param_name=name)
        layout = item.parallel_layouts
        layout.dev_matrix.add().dim.extend(stated["dev_matrix"])
        is_nested = isinstance(stated["tensor_map"][0], list)
        for numbers in stated["tensor_map"] if is_nested else [stated["tensor_map"]]:
            layout.tensor_map.add().dim.extend(numbers)
        layout.param_split_shape.add()
        layout.indices_offset.add()
        for key in ("field", "opt_weight_shard_step", "opt_weight_shard_size"):
            setattr(layout, key, stated[key])
    return message.SerializeToString()
