"""Llama checkpoints of a real size, filled with noise."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from converters import formats
from converters.engine.weights_file import WeightsFile
from converters.tensors.lazy import Box, Shape, Tensor


class Noise(Tensor):
    # As float16 and as bfloat16, these bits are numbers between 0 and 1.
    POOL = np.random.default_rng(0).integers(0x3000, 0x3C00, 1 << 23, np.uint16)

    def __init__(self, dtype: str, shape: Shape) -> None:
        self.dtype, self.shape = dtype, shape

    def read(self, box: Box) -> NDArray[np.uint16]:
        return np.resize(self.POOL, [part.stop - part.start for part in box])


def save_noise(folder: Path, dtype: str, shapes: dict[str, Shape]) -> None:
    tensors = {name: Noise(dtype, shape) for name, shape in shapes.items()}
    weights = WeightsFile("model.safetensors", formats.writer("safetensors", "pt"), tensors)
    weights.write(folder, lambda count: None)


@dataclass(frozen=True, kw_only=True)
class Llama:
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_key_value_heads: int
    num_attention_heads: int = 32
    vocab_size: int = 32000

    def save(self, folder: Path, dtype: str) -> Path:
        folder.mkdir()
        self.save_config(folder)
        save_noise(folder, dtype, self._shapes())
        return folder

    def save_config(self, folder: Path) -> Path:
        config = {"model_type": "llama", "architectures": ["LlamaForCausalLM"], **asdict(self)}
        path = folder / "config.json"
        path.write_text(json.dumps(config))
        return path

    def _shapes(self) -> dict[str, Shape]:
        hidden, inner = self.hidden_size, self.intermediate_size
        key_value = hidden // self.num_attention_heads * self.num_key_value_heads
        block: dict[str, Shape] = {
            "input_layernorm": (hidden,),
            "self_attn.q_proj": (hidden, hidden),
            "self_attn.k_proj": (key_value, hidden),
            "self_attn.v_proj": (key_value, hidden),
            "self_attn.o_proj": (hidden, hidden),
            "post_attention_layernorm": (hidden,),
            "mlp.gate_proj": (inner, hidden),
            "mlp.up_proj": (inner, hidden),
            "mlp.down_proj": (hidden, inner),
        }
        shapes: dict[str, Shape] = {"model.embed_tokens.weight": (self.vocab_size, hidden)}
        for number in range(self.num_hidden_layers):
            for name, shape in block.items():
                shapes[f"model.layers.{number}.{name}.weight"] = shape
        shapes["model.norm.weight"] = (hidden,)
        shapes["lm_head.weight"] = (self.vocab_size, hidden)
        return shapes


SMALL = Llama(hidden_size=2048, intermediate_size=5632, num_hidden_layers=22, num_key_value_heads=4)
LARGE = Llama(
    hidden_size=4096, intermediate_size=14336, num_hidden_layers=50, num_key_value_heads=8
)
