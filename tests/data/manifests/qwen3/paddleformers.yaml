# Made by `make manifests FAMILY=qwen3`.
confirmed_by: paddleformers 1.2.0, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. What the class then saved gave the source again.
  For a Qwen, it was the class that needs no paddlefleet.
cases:
  qwen3: {head: causal-lm, back: 29b40c}
  qwen3-tied: {head: causal-lm, back: 9892e8}
  qwen3-window: {head: base, back: 2ea249}
  qwen3-biased: {head: causal-lm, back: f8b4b8}
---
of: qwen3 qwen3-biased
lm_head.: weight f4[37,32] 5d24d2
---
of: qwen3 qwen3-tied qwen3-biased
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[20,32] 187339
model.layers.0.mlp.up_gate_proj.: weight f4[32,40] 7d0e14
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.k_norm.: weight f4[6] 25681f
model.layers.0.self_attn.o_proj.: weight f4[24,32] c45dc7
model.layers.0.self_attn.q_norm.: weight f4[6] c074f5
model.layers.0.self_attn.qkv_proj.: weight f4[32,48] 2d4c6d
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.up_gate_proj.: weight f4[32,40] b21b78
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.k_norm.: weight f4[6] 9a02e3
model.layers.1.self_attn.o_proj.: weight f4[24,32] f61efe
model.layers.1.self_attn.q_norm.: weight f4[6] e0739e
model.layers.1.self_attn.qkv_proj.: weight f4[32,48] 6bf1e3
model.norm.: weight f4[32] 5f5eea
---
of: qwen3-biased
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.qkv_proj.: bias f4[48] 1731d8
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.qkv_proj.: bias f4[48] 802b7c
---
of: qwen3-tied
lm_head.: weight f4[37,32] 4e4f02
---
of: qwen3-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.up_gate_proj.: weight f4[32,40] b96f3c
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_norm.: weight f4[6] 1e5361
layers.0.self_attn.o_proj.: weight f4[24,32] 367098
layers.0.self_attn.q_norm.: weight f4[6] 6f62ad
layers.0.self_attn.qkv_proj.: weight f4[32,48] 71cd48
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.up_gate_proj.: weight f4[32,40] 340227
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_norm.: weight f4[6] b99655
layers.1.self_attn.o_proj.: weight f4[24,32] d91e5e
layers.1.self_attn.q_norm.: weight f4[6] 9f2b6d
layers.1.self_attn.qkv_proj.: weight f4[32,48] 02b317
norm.: weight f4[32] 57588e
