"""Merge and dequantise as each library's documentation does.

usage: own_tools.py lora|fp8|nf4|compressed-tensors SOURCE OUTPUT [ADAPTER]
"""

import sys
from typing import Any

import torch
from transformers import LlamaForCausalLM


def _load(source: str, **options: object) -> Any:
    return LlamaForCausalLM.from_pretrained(source, dtype=torch.bfloat16, **options)


def lora(source: str, output: str, adapter: str) -> None:
    from peft import PeftModel  # type: ignore[import-not-found]

    model = PeftModel.from_pretrained(_load(source), adapter, low_cpu_mem_usage=True)
    model.merge_and_unload().save_pretrained(output)


def fp8(source: str, output: str) -> None:
    from transformers import FineGrainedFP8Config

    model = _load(source, quantization_config=FineGrainedFP8Config(dequantize=True))
    model.save_pretrained(output, save_original_format=False)  # or it would be quantised again


def nf4(source: str, output: str) -> None:
    _load(source).dequantize().save_pretrained(output, save_original_format=False)


def compressed_tensors(source: str, output: str) -> None:
    from transformers import CompressedTensorsConfig

    model = _load(source, quantization_config=CompressedTensorsConfig(dequantize=True))
    model.save_pretrained(output, save_original_format=False)


if __name__ == "__main__":
    tool: Any = {"lora": lora, "fp8": fp8, "nf4": nf4, "compressed-tensors": compressed_tensors}
    tool[sys.argv[1]](*sys.argv[2:])
