# A live model of transformers 5 stacks its experts, for its state_dict and load_state_dict.
version: 1
extends: qwen2_moe/hf
default: false
rules:
  - from: "layers.{i}.mlp.experts.{e}."
    to: "layers.{i}.mlp.experts."
    stack: {e: num_experts}
    as: tensor
    rules:
      - {from: [gate_proj, up_proj], to: gate_up_proj, ops: [{concatenate: {axis: 1}}]}
      - {from: down_proj, to: down_proj}
