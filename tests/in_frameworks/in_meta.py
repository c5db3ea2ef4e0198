"""Meta's own Llama, from llama-models, as the only rank of a group that sends nothing."""

import json
from pathlib import Path

import torch
from fairscale.nn.model_parallel import initialize
from llama_models.llama3.args import ModelArgs
from llama_models.llama3.model import Transformer
from torch.testing._internal.distributed.fake_pg import FakeStore


def logits(folder, ids):
    if not initialize.model_parallel_is_initialized():
        torch.distributed.init_process_group("fake", rank=0, world_size=1, store=FakeStore())
        initialize.initialize_model_parallel(1)
    stated = json.loads(Path(folder, "params.json").read_text())
    model = Transformer(ModelArgs(max_batch_size=len(ids), max_seq_len=ids.shape[1], **stated))
    model.load_state_dict(torch.load(Path(folder, "consolidated.00.pth"), weights_only=True))
    return model(torch.tensor(ids).long(), 0).numpy()
