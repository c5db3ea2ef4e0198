"""Llama checkpoints of a real size, filled with noise."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from noise import noise, save_tensors

from converters.tensors.boxes import Shape


@dataclass(frozen=True, kw_only=True)
class Llama:
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_key_value_heads: int
    num_attention_heads: int = 32
    vocab_size: int = 32000

    def save(self, folder: Path, dtype: str = "bfloat16") -> Path:
        folder.mkdir()
        self.save_config(folder, dtype=dtype)
        save_tensors(folder, noise(dtype, self.shapes()))
        return folder

    def save_config(self, folder: Path, **further: object) -> Path:
        config = {"model_type": "llama", "architectures": ["LlamaForCausalLM"], **asdict(self)}
        path = folder / "config.json"
        path.write_text(json.dumps(config | further))
        return path

    def linear_layers(self) -> dict[str, Shape]:
        """Those of the blocks, which are the ones that get adapted or quantised."""
        return {
            name.removesuffix(".weight"): shape
            for name, shape in self.shapes().items()
            if name.endswith("_proj.weight")
        }

    def shapes(self) -> dict[str, Shape]:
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


TINY = Llama(
    hidden_size=256,
    intermediate_size=384,
    num_hidden_layers=2,
    num_key_value_heads=2,
    num_attention_heads=4,
    vocab_size=512,
)
SMALL = Llama(hidden_size=2048, intermediate_size=5632, num_hidden_layers=22, num_key_value_heads=4)
LARGE = Llama(
    hidden_size=4096, intermediate_size=14336, num_hidden_layers=50, num_key_value_heads=8
)
