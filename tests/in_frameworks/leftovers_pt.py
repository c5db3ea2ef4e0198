"""What training and quantising with torch leave on disk."""

import pathlib

import torch
import torch.distributed.checkpoint
import transformers
from torch import nn
from torch.distributed.checkpoint import format_utils


def _network():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(4, 3), nn.LayerNorm(3), nn.Linear(3, 2))


def _arrays(state):
    return {name: value.float().numpy() for name, value in state.items()}


def save_quantised(path, whole):
    model = torch.ao.quantization.quantize_dynamic(_network(), {nn.Linear})
    torch.save(model if whole else model.state_dict(), path)


def save_on_meta(path):
    torch.save(_network().to("meta").state_dict(), path)


def save_with_attribute(path):
    model = _network()
    model[0].mask = torch.ones(3)
    torch.save(model, path)


class _FromDevice:
    """Pickles as Tensor.__reduce_ex__ does on XLA, which has no build for this environment."""

    def __init__(self, rebuild, copy, dtype):
        self.reduced = getattr(torch._utils, rebuild), (copy, dtype, "cpu", False)

    def __reduce__(self):
        return self.reduced


def save_from_device(path, rebuild, dtype):
    """Gives what torch's own loader makes of the file."""
    saved = {}
    for name, value in _network().to(getattr(torch, dtype)).state_dict().items():
        copy = value if rebuild.endswith("cpu_tensor") else value.float().numpy()
        saved[name] = _FromDevice(rebuild, copy, value.dtype)
    torch.save(saved, path)
    return _arrays(torch.load(path, weights_only=False))


def save_distributed(folder):
    state = _network().state_dict()
    torch.distributed.checkpoint.save(state, checkpoint_id=folder, no_dist=True)
    return _arrays(state)


def join(folder, path):
    format_utils.dcp_to_torch_save(folder, path)


def save_variant(source, folder):
    model = transformers.AutoModel.from_pretrained(source)
    model.save_pretrained(folder, variant="fp16", max_shard_size="4KB")
    return len(list(pathlib.Path(folder).glob("*.safetensors")))
