"""Qwen3-MoE checkpoints of a real size, filled with noise or with holes."""

import json
from dataclasses import asdict, dataclass
from math import prod
from pathlib import Path

from noise import noise, save_tensors

from converters.tensors.boxes import Shape

TENSORS_PER_SHARD = 313


@dataclass(frozen=True, kw_only=True)
class Mixture:
    hidden_size: int
    moe_intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_experts: int = 128
    num_experts_per_tok: int = 8
    num_key_value_heads: int = 4
    head_dim: int = 128
    vocab_size: int = 151936

    def save(self, folder: Path) -> Path:
        self._start(folder)
        save_tensors(folder, noise("bfloat16", self._shapes(is_stacked=False)))
        return folder

    def save_hollow(self, folder: Path, *, is_stacked: bool = False) -> Path:
        """Shards that take no room on the disk but for their headers."""
        self._start(folder)
        shapes = list(self._shapes(is_stacked=is_stacked).items())
        starts = range(0, len(shapes), TENSORS_PER_SHARD)
        weight_map: dict[str, str] = {}
        for number, start in enumerate(starts, 1):
            name = f"model-{number:05}-of-{len(starts):05}.safetensors"
            held = dict(shapes[start : start + TENSORS_PER_SHARD])
            _save_header(folder / name, held)
            weight_map |= dict.fromkeys(held, name)
        (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": weight_map}))
        return folder

    def _start(self, folder: Path) -> None:
        folder.mkdir()
        config = {"model_type": "qwen3_moe", "architectures": ["Qwen3MoeForCausalLM"]}
        (folder / "config.json").write_text(json.dumps(config | asdict(self)))

    def _shapes(self, *, is_stacked: bool) -> dict[str, Shape]:
        hidden, inner, count = self.hidden_size, self.moe_intermediate_size, self.num_experts
        query = self.num_attention_heads * self.head_dim
        key_value = self.num_key_value_heads * self.head_dim
        block: dict[str, Shape] = {
            "input_layernorm.weight": (hidden,),
            "self_attn.q_proj.weight": (query, hidden),
            "self_attn.k_proj.weight": (key_value, hidden),
            "self_attn.v_proj.weight": (key_value, hidden),
            "self_attn.o_proj.weight": (hidden, query),
            "self_attn.q_norm.weight": (self.head_dim,),
            "self_attn.k_norm.weight": (self.head_dim,),
            "post_attention_layernorm.weight": (hidden,),
            "mlp.gate.weight": (count, hidden),
        }
        if is_stacked:
            block["mlp.experts.gate_up_proj"] = (count, 2 * inner, hidden)
            block["mlp.experts.down_proj"] = (count, hidden, inner)
        else:
            for expert in range(count):
                block[f"mlp.experts.{expert}.gate_proj.weight"] = (inner, hidden)
                block[f"mlp.experts.{expert}.up_proj.weight"] = (inner, hidden)
                block[f"mlp.experts.{expert}.down_proj.weight"] = (hidden, inner)
        shapes: dict[str, Shape] = {"model.embed_tokens.weight": (self.vocab_size, hidden)}
        for number in range(self.num_hidden_layers):
            shapes |= {f"model.layers.{number}.{name}": shape for name, shape in block.items()}
        shapes["model.norm.weight"] = (hidden,)
        shapes["lm_head.weight"] = (self.vocab_size, hidden)
        return shapes


def _save_header(path: Path, shapes: dict[str, Shape]) -> None:
    header: dict[str, object] = {"__metadata__": {"format": "pt"}}
    end = 0
    for name, shape in shapes.items():
        start, end = end, end + 2 * prod(shape)
        header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": [start, end]}
    text = json.dumps(header).encode()
    with path.open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        file.truncate(file.tell() + end)


# The shapes of Qwen3-235B-A22B, and of one block of Qwen3-30B-A3B under a small vocabulary.
HUGE = Mixture(
    hidden_size=4096, moe_intermediate_size=1536, num_hidden_layers=94, num_attention_heads=64
)
ONE_BLOCK = Mixture(
    hidden_size=2048,
    moe_intermediate_size=768,
    num_hidden_layers=1,
    num_attention_heads=32,
    vocab_size=1024,
)
# 100,218 tensors of a few hundred bytes.
CROWDED = Mixture(
    hidden_size=16,
    moe_intermediate_size=8,
    num_hidden_layers=255,
    num_attention_heads=4,
    head_dim=8,
    vocab_size=128,
)
