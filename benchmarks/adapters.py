"""A LoRA adapter on all of a Llama's linear layers, as PEFT saves it."""

import json
from pathlib import Path

from llamas import Llama
from noise import noise, save_tensors

from converters.tensors.boxes import Shape
from converters.tensors.lazy import InMemory, Tensor

RANK = 16


def save_lora(folder: Path, model: Llama) -> None:
    layers = model.linear_layers()
    shapes: dict[str, Shape] = {}
    for layer, (outputs, inputs) in layers.items():
        shapes[f"base_model.model.{layer}.lora_A.weight"] = (RANK, inputs)
        shapes[f"base_model.model.{layer}.lora_B.weight"] = (outputs, RANK)
    settings = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "r": RANK,
        "lora_alpha": 2 * RANK,
        "target_modules": sorted({layer.rpartition(".")[2] for layer in layers}),
    }
    folder.mkdir()
    (folder / "adapter_config.json").write_text(json.dumps(settings))
    # On loading, PEFT rounds an adapter to its base's dtype. These values stay as they are.
    tensors: dict[str, Tensor] = {
        name: InMemory(tensor.numpy().astype("float32"))
        for name, tensor in noise("bfloat16", shapes).items()
    }
    save_tensors(folder, tensors, "adapter_model.safetensors")
