"""Checkpoints that several processes wrote, each its own share, known by their files' names."""

import re
import shlex
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from .obstacles import Obstacle


class Scheme(NamedTuple):
    name: str
    files: str  # a pattern for the name of each rank's file
    remedy: str
    # Whether one process alone writes a whole model under such a name, with only zeros in it.
    whole_if_alone: bool = False

    def names_file(self, name: str) -> bool:
        return re.fullmatch(self.files, name) is not None

    def obstacle(self, what: str, evidence: str, folder: Path) -> Obstacle:
        remedy = self.remedy.format(folder=shlex.quote(str(folder)))
        return Obstacle(f"{what} of {self.name}", evidence, remedy)

    def share(self, file: Path) -> Obstacle:
        evidence = f"the model is spread over the files of the folder {file.absolute().parent}"
        return self.obstacle("one rank's share", evidence, file.parent)


JOIN_REMEDY = "Join the ranks' files with the library that wrote them, and convert the result."
TORCH_DCP = Scheme(
    "a torch.distributed.checkpoint",
    r"__\d+_\d+\.distcp",
    "Join them, and convert whole.pt: "
    "python -m torch.distributed.checkpoint.format_utils dcp_to_torch {folder} whole.pt",
)
TORCH_DCP_SAFETENSORS = Scheme(
    "a torch.distributed.checkpoint in safetensors",
    r"shard-\d+-model-\d+-of-\d+\.safetensors",
    "Save it again with HuggingFaceStorageWriter(enable_consolidation=True), or join the files "
    "with torch's consolidate_safetensors_files.",
)
PADDLE_DCP = Scheme(
    "a paddle.distributed checkpoint",
    r"\d+_\d+\.distcp",
    "In one process, fill the whole model's state dict with paddle.distributed.load_state_dict, "
    "and convert what paddle.save makes of it.",
    whole_if_alone=True,
)
DEEPSPEED_ZERO_3 = Scheme(
    "a DeepSpeed ZeRO checkpoint",
    r"(\w+_)?zero_pp_rank_\d+_mp_rank_\d+_(model|optim)_states\.pt",
    "Run the zero_to_fp32.py that DeepSpeed saves beside `latest`, and convert its result.",
)
SCHEMES = (
    TORCH_DCP,
    TORCH_DCP_SAFETENSORS,
    PADDLE_DCP,
    DEEPSPEED_ZERO_3,
    Scheme(
        "a DeepSpeed model-parallel checkpoint",
        r"(mp_rank_\d+_|layer_\d+-model_\d+-|layer_\d+_expert_\d+_mp_rank_\d+_)model_states\.pt",
        JOIN_REMEDY,
        whole_if_alone=True,
    ),
    Scheme(
        "a checkpoint in Meta's layout",
        r"consolidated\.\d+\.pth",
        "Convert the model's release in Hugging Face's layout, or make that with transformers' "
        "convert_llama_weights_to_hf.py.",
        whole_if_alone=True,
    ),
    Scheme(
        "a paddlenlp tensor-parallel checkpoint",
        r".*\.tp\d\d(_(shard|moe)\d+)*(-\d+-of-\d+)?\.(pdparams|safetensors)",
        "Load it on as many processes, and save it with "
        "save_pretrained(merge_tensor_parallel=True).",
    ),
    Scheme(
        "a paddlenlp pipeline-parallel checkpoint",
        r".*\.(tp\d\d_)?pp\d\d(_\w+)?(-\d+-of-\d+)?\.(pdparams|safetensors)",
        JOIN_REMEDY,
    ),
)
# In the name of a file or of its folder, as scripts and MindSpore write it. Megatron ends a
# folder's name with the stage of its pipeline.
RANK = re.compile(r"(?<![A-Za-z])rank[_-]?(\d{1,6})(?!\d)(?:_\d{3}$)?")
DEEPSPEED_POINTER = "latest"


def scheme_of(name: str, neighbours: Collection[str]) -> Scheme | None:
    """The scheme under which a file of this name is only a share."""
    for scheme in SCHEMES:
        if scheme.names_file(name):
            is_first = not re.search("[1-9]", name)
            is_alone = sum(map(scheme.names_file, neighbours)) <= 1
            return None if scheme.whole_if_alone and is_first and is_alone else scheme
    return None


def in_folder(folder: Path, names: Collection[str]) -> Obstacle | None:
    """`names` are those of its files and folders."""
    what = "the folder"
    for name in names:
        if scheme := scheme_of(name, names):
            return scheme.obstacle(what, f"{name} is one rank's share", folder)
    if DEEPSPEED_POINTER in names and any((folder / name).is_dir() for name in names):
        return DEEPSPEED_ZERO_3.obstacle(what, "`latest` leads to the ranks' shares", folder)
    ranked = [name for name in names if RANK.search(name)]
    if len(ranked) > 1:
        return Obstacle(
            "a checkpoint that several ranks wrote",
            f"it holds {ranked[0]}, {ranked[1]} and the like",
            f"{JOIN_REMEDY} If each rank saved the whole model, name one rank's file.",
        )
    return None
