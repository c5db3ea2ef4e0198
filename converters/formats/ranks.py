"""Checkpoints that several processes wrote, each its own share, known by their files' names."""

import re
import shlex
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..text import read_bytes
from . import file_kinds
from .base import Checkpoint
from .containment import inside
from .obstacles import Obstacle

JOIN_REMEDY = "Join the ranks' files with the library that wrote them, and convert the result."
FOLDER_REMEDY = "Name the folder that has all the ranks' files instead: {folder}"


class Scheme(NamedTuple):
    name: str
    files: str  # a pattern for the name of each rank's file
    remedy: str = FOLDER_REMEDY

    def names_file(self, name: str) -> bool:
        return re.fullmatch(self.files, name) is not None

    def obstacle(self, what: str, evidence: str, folder: Path) -> Obstacle:
        remedy = self.remedy.format(folder=shlex.quote(str(folder)))
        return Obstacle(f"{what} of {self.name}", evidence, remedy)

    def share(self, file: Path) -> Obstacle:
        evidence = f"the model is spread over the files of the folder {file.absolute().parent}"
        return self.obstacle("one rank's share", evidence, file.parent)


TORCH_DCP = Scheme("a torch.distributed.checkpoint", r"__\d+_\d+\.distcp")
TORCH_DCP_SAFETENSORS = Scheme(
    "a torch.distributed.checkpoint in safetensors", r"shard-\d+-model-\d+-of-\d+\.safetensors"
)
PADDLE_DCP = Scheme("a paddle.distributed checkpoint", r"\d+_\d+\.distcp")
DEEPSPEED_ZERO_3 = Scheme(
    "a DeepSpeed ZeRO checkpoint", r"(\w+_)?zero_pp_rank_\d+_mp_rank_00_(model|optim)_states\.pt"
)
DEEPSPEED_MODEL = Scheme(
    "a DeepSpeed model-parallel checkpoint",
    r"(mp_rank_\d+_|layer_\d+-model_\d+-|layer_\d+_expert_\d+_mp_rank_\d+_)model_states\.pt"
    r"|(\w+_)?zero_pp_rank_\d+_mp_rank_(?!00_)\d+_(model|optim)_states\.pt",
    JOIN_REMEDY,
)
META = Scheme("a checkpoint in Meta's layout", r"consolidated\.\d+\.pth")
PADDLENLP = Scheme(
    "a paddlenlp tensor-parallel checkpoint",
    r".*\.tp\d\d((-\d+-of-\d+)?\.(pdparams|safetensors)|\.json)",
)
SCHEMES = (
    TORCH_DCP,
    TORCH_DCP_SAFETENSORS,
    PADDLE_DCP,
    DEEPSPEED_ZERO_3,
    DEEPSPEED_MODEL,
    META,
    PADDLENLP,
    Scheme(
        "a paddlenlp tensor-parallel checkpoint with sharding or experts",
        r".*\.tp\d\d(_(shard|moe)\d+)+(-\d+-of-\d+)?\.(pdparams|safetensors)",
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
TRAINERS_OPTIMIZER = "optimizer_0"
PADDLE_INDEX = "0.metadata"
META_QUERIES = "layers.0.attention.wq.weight"


def scheme_of(name: str) -> Scheme | None:
    return next((scheme for scheme in SCHEMES if scheme.names_file(name)), None)


def is_whole(scheme: Scheme, checkpoint: Checkpoint, neighbours: Collection[str]) -> bool:
    """Some schemes give the first rank's name also to a model that one process saved."""
    name = checkpoint.path.name
    if re.search("[1-9]", name) or sum(map(scheme.names_file, neighbours)) > 1:
        return False
    if scheme is PADDLE_DCP and PADDLE_INDEX in neighbours:
        index = inside(checkpoint.path.parent, PADDLE_INDEX, checkpoint.path)
        ranks = re.findall(rb"(?<!\d)(\d+)_\d+\.distcp", read_bytes(index, limits.HEADER_BYTES))
        return set(ranks) == {b"0"}
    if scheme is META:  # whose queries are square until they are cut
        queries = checkpoint.tensors.get(META_QUERIES)
        return queries is None or len(set(queries.shape)) == 1
    return scheme is DEEPSPEED_MODEL and name.startswith("mp_rank")


def may_lie_in(folder: Path) -> bool:
    """Every rank's file or folder has a number in its name."""
    names = (path.name for path in folder.iterdir())
    return any(name == DEEPSPEED_POINTER or re.search(r"\d", name) for name in names)


def has_adapter(names: Collection[str]) -> bool:
    """A trainer's folder then stands for that adapter, and not for the ranks' state below it."""
    return any(map(file_kinds.adapter_library, names))


def may_need_cuts(folder: Path, whole_names: Collection[str]) -> bool:
    """Whether it has ranks' files that do not record their cuts, and no file of the whole model."""
    names = {path.name for path in folder.iterdir()}
    has_ranks = any(scheme_of(name) in (META, PADDLENLP) for name in names)
    return has_ranks and names.isdisjoint(whole_names)


def in_folder(folder: Path, names: Collection[str]) -> Obstacle | None:
    """`names` are those of its files and folders."""
    what = "the folder"
    for name in names:
        if scheme := scheme_of(name):  # in a form that is not joined
            scheme = scheme._replace(remedy=JOIN_REMEDY)
            return scheme.obstacle(what, f"{name} is one rank's share", folder)
    is_run = DEEPSPEED_POINTER in names and any((folder / name).is_dir() for name in names)
    if is_run and not has_adapter(names):
        evidence = "`latest` leads to no subfolder with a model"
        return Obstacle("the folder of a DeepSpeed run", evidence, "Name one step's subfolder.")
    ranked = [name for name in names if RANK.search(name)]
    if len(ranked) > 1:
        return Obstacle(
            "a checkpoint that several ranks wrote",
            f"it holds {ranked[0]}, {ranked[1]} and the like",
            "Nothing in it records their cuts. For MindSpore's, pass the run's strategy file as "
            "--strategy. If each rank saved the whole model, name one rank's file. Or else join "
            "the files with the library that wrote them.",
        )
    return None
