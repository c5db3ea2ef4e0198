version: 1
extends: llama/paddleformers
drop: {differences: "true", refuse: head_dim}
rules:
  - from: ["{*}.q_proj", "{*}.k_proj", "{*}.v_proj"]
    to: "{*}.qkv_proj"
    ops: [{interleave: {groups: key_heads, ratio: [num_attention_heads // key_heads, 1, 1]}}]
  # Despite its name, the gate comes first.
  - {from: ["{*}.gate_proj", "{*}.up_proj"], to: "{*}.up_gate_proj", ops: [{concatenate: {axis: 0}}]}
