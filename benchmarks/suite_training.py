"""Joining ranks, merging an adapter and dequantising, each beside its own tool."""

import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import quantisers
import rivals
from adapters import RANK, save_lora
from agreement import require_tensors, within, within_one_rounding
from contests import Contest, Rival, compare
from method import Method
from noise import DEVIATION, WEIGHTS

from converters.environments import Environment

OWN_TOOLS = Path(__file__).with_name("own_tools.py")
SAVE_RANKS = Path(__file__).with_name("save_ranks.py")
ROUNDS = 5
# No scheme rounds a weight by this much, and most misplaced codes are further off.
QUANTISATION_ERROR = DEVIATION


class Scheme(NamedTuple):
    title: str
    quantiser: quantisers.Quantiser
    environment: Environment | None = None  # in which transformers dequantises it on a CPU


SCHEMES = {
    "fp8": Scheme("FP8 in blocks of 128", quantisers.FP8, rivals.PEFT),
    "nf4": Scheme("bitsandbytes' NF4", quantisers.NF4, rivals.FOUR_BITS),
    "compressed-tensors": Scheme(
        "compressed-tensors' W4A16", quantisers.COMPRESSED_TENSORS, rivals.FOUR_BITS
    ),
    "gptq": Scheme("GPTQ", quantisers.GPTQ),
    "awq": Scheme("AWQ", quantisers.AWQ),
}


def _on_two_ranks(kind: str, method: Method) -> Path:
    def save(folder: Path) -> None:
        rivals.DEEPSPEED.install()
        weights = method.llama() / WEIGHTS
        subprocess.run([rivals.DEEPSPEED.python, SAVE_RANKS, kind, weights, folder], check=True)

    return method.source(kind, save)


def zero3(method: Method) -> None:
    source, llama = _on_two_ranks("zero3", method), method.llama()
    tool = ["-m", "deepspeed.utils.zero_to_fp32", "--safe_serialization"]
    contest = Contest(
        name="weightport",
        source=source,
        output="model",
        flags=["--to=hf", f"--config={llama / 'config.json'}"],
        check=partial(require_tensors, llama, agree=within(0)),
        rival=Rival(
            name="DeepSpeed's zero_to_fp32",
            environment=rivals.DEEPSPEED,
            arguments=[*tool, source, method.out / "model"],
        ),
    )
    compare("ZeRO-3 on two ranks, to float32", [contest], method, rounds=ROUNDS)


def dcp(method: Method) -> None:
    """Into torch's zip, as the tool writes nothing else."""
    source, llama = _on_two_ranks("dcp", method), method.llama()
    tool = ["-m", "torch.distributed.checkpoint.format_utils", "dcp_to_torch"]
    contest = Contest(
        name="weightport",
        source=source,
        output="model.pt",
        flags=[f"--config={llama / 'config.json'}"],
        check=partial(require_tensors, llama),
        rival=Rival(
            name="dcp_to_torch_save",
            environment=rivals.DEEPSPEED,
            arguments=[*tool, source, method.out / "model.pt"],
        ),
    )
    compare("torch.distributed.checkpoint on two ranks", [contest], method, rounds=ROUNDS)


def lora(method: Method) -> None:
    source = method.llama()
    adapter = method.source("lora", partial(save_lora, model=method.model))
    contest = Contest(
        name="weightport",
        source=source,
        output="model",
        flags=["--to=hf", f"--lora={adapter}"],
        rival=Rival(
            name="PEFT's merge_and_unload",
            environment=rivals.PEFT,
            arguments=[OWN_TOOLS, "lora", source, method.out / "model", adapter],
            agreement=within_one_rounding,
        ),
    )
    compare(f"LoRA of rank {RANK}, merged", [contest], method, rounds=ROUNDS)


def dequantising(name: str, method: Method) -> None:
    scheme = SCHEMES[name]
    source = method.source(name, partial(scheme.quantiser.save, model=method.model))
    rival = None
    if scheme.environment:
        rival = Rival(
            name="transformers",
            environment=scheme.environment,
            arguments=[OWN_TOOLS, name, source, method.out / "model"],
        )
    contest = Contest(
        name="weightport",
        source=source,
        output="model",
        flags=["--to=hf", "--dequantize"],
        check=partial(require_tensors, method.llama(), agree=within(QUANTISATION_ERROR)),
        rival=rival,
    )
    compare(f"{scheme.title}, to bfloat16", [contest], method, rounds=ROUNDS)


SUITES: dict[str, Callable[[Method], None]] = {
    "zero3": zero3,
    "dcp": dcp,
    "lora": lora,
    **{name: partial(dequantising, name) for name in SCHEMES},
}
