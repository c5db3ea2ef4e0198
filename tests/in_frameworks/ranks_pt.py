"""What the ranks of a run save, made in one process that plays each rank in turn."""

import contextlib
import math
from pathlib import Path

import torch
import torch.distributed as dist
from safetensors.torch import load_file
from torch.distributed.checkpoint import DefaultSavePlanner, FileSystemWriter
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor, Shard
from torch.distributed.tensor.debug import _clear_sharding_prop_cache
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.testing._internal.distributed.fake_pg import FakeStore


@contextlib.contextmanager
def as_rank(rank, count):
    """Torch's group that sends nothing. Every rank cuts its share from the same seeded model."""
    dist.init_process_group("fake", rank=rank, world_size=count, store=FakeStore())
    try:
        yield
    finally:
        dist.destroy_process_group()
        _clear_sharding_prop_cache()  # which would give the next rank this one's place in the mesh


def _network():
    torch.manual_seed(0)
    layers = torch.nn.Linear(5, 12), torch.nn.Linear(12, 7), torch.nn.Linear(7, 1)
    network = torch.nn.Sequential(*layers)
    network.register_buffer("table", torch.randn(2, 2))
    return network


def _sharded(axes):
    network = _network()
    mesh = init_device_mesh("cpu", tuple(axes.values()), mesh_dim_names=tuple(axes))
    if "tp" in axes:
        plan = {"0": ColwiseParallel(), "1": RowwiseParallel()}
        parallelize_module(network, mesh["tp"], plan, src_data_rank=None)
    fully_shard(network, mesh=mesh[tuple(name for name in axes if name != "tp")])
    return {"model": network.state_dict(), "step": 3}


def _save_distributed(folder, count, state_of_rank):
    """What torch.distributed.checkpoint.save does, with its messages passed by hand."""
    planners, writers, plans = [], [], []
    for rank in range(count):
        with as_rank(rank, count):
            planners.append(DefaultSavePlanner())
            planners[-1].set_up_planner(state_of_rank(rank), is_coordinator=rank == 0)
            writers.append(FileSystemWriter(folder, sync_files=False))
            writers[-1].set_up_storage_writer(rank == 0)
            plans.append(writers[-1].prepare_local_plan(planners[-1].create_local_plan()))
    plans, metadata = planners[0].create_global_plan(plans)
    results = [
        writer.write_data(planner.finish_plan(plan), planner).wait()
        for planner, writer, plan in zip(planners, writers, writers[0].prepare_global_plan(plans))
    ]
    writers[0].finish(metadata, results)


def save(folder, axes):
    """The ranks' files of torch.save in `files`, and a distributed checkpoint in `dcp`."""

    def saved_state(rank):
        state = _sharded(axes)
        torch.save(state, Path(folder, "files", f"part{rank}.pt"))
        return state

    Path(folder, "files").mkdir()
    _save_distributed(Path(folder, "dcp"), math.prod(axes.values()), saved_state)
    return {f"model.{name}": value.numpy() for name, value in _network().state_dict().items()}


def save_rows(source, folder, count):
    """A safetensors file as a distributed checkpoint, with each tensor's rows cut evenly."""
    whole = load_file(source)

    def state(rank):
        mesh = init_device_mesh("cpu", (count,))
        shares = {name: tensor.chunk(count)[rank] for name, tensor in whole.items()}
        return {name: DTensor.from_local(rows, mesh, [Shard(0)]) for name, rows in shares.items()}

    _save_distributed(folder, count, state)


def save_two_steps(folder):
    """Each rank has the counters of some parameters, and the second rank is a step ahead."""

    def state(rank):
        names = [f"w{rank}{index}" for index in range(2)]
        steps = {name: {"step": torch.tensor(2.0 + rank)} for name in names}
        return {"model": dict.fromkeys(names, torch.ones(2)), "optimizer": {"state": steps}}

    _save_distributed(folder, 2, state)
