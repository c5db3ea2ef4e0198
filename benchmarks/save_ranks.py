"""Save a model as two ranks of a training run do. It needs torch.

usage: save_ranks.py zero3|dcp WEIGHTS FOLDER
"""

import os
import sys
import tempfile
from pathlib import Path

import torch
import torch.distributed.checkpoint as dcp
from safetensors.torch import load_file
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import DTensor, Shard

RANKS = 2
STEP = "global_step1"


def zero3(weights: str, folder: Path) -> None:
    """DeepSpeed's files without Adam's moments, which joining the weights never reads.

    DeepSpeed itself saves only from a run, which takes 16 bytes of memory for each weight.
    """
    whole = load_file(weights)
    model = {
        "module": {name: torch.empty(0, dtype=tensor.dtype) for name, tensor in whole.items()},
        "param_shapes": [{name: tensor.shape for name, tensor in whole.items()}],
        "buffer_names": [],
        "shared_params": {},
    }
    (folder / STEP).mkdir(parents=True)
    (folder / "latest").write_text(STEP)
    for rank in range(RANKS):
        masters = torch.cat([tensor.view(RANKS, -1)[rank] for tensor in whole.values()]).float()
        zero = {"zero_stage": 3, "partition_count": RANKS, "fp32_flat_groups": [masters]}
        name = f"zero_pp_rank_{rank}_mp_rank_00"
        torch.save({"optimizer_state_dict": zero}, folder / STEP / f"bf16_{name}_optim_states.pt")
        torch.save(model, folder / STEP / f"{name}_model_states.pt")


def distributed(weights: str, folder: Path) -> None:
    """Each tensor is cut by rows, as FSDP cuts it."""
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    with tempfile.TemporaryDirectory() as meeting:
        torch.multiprocessing.spawn(_save_rank, (weights, folder, meeting), nprocs=RANKS)


def _save_rank(rank: int, weights: str, folder: Path, meeting: str) -> None:
    torch.distributed.init_process_group(
        "gloo", init_method=f"file://{meeting}/store", rank=rank, world_size=RANKS
    )
    mesh = init_device_mesh("cpu", (RANKS,))
    state = {
        name: DTensor.from_local(tensor.chunk(RANKS)[rank].clone(), mesh, [Shard(0)])
        for name, tensor in load_file(weights).items()
    }
    dcp.save(state, checkpoint_id=folder)
    torch.distributed.destroy_process_group()


if __name__ == "__main__":
    {"zero3": zero3, "dcp": distributed}[sys.argv[1]](sys.argv[2], Path(sys.argv[3]))
