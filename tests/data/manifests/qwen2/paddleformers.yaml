# Made by `make manifests FAMILY=qwen2`.
confirmed_by: paddleformers 1.2.0, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. What the class then saved gave the source again.
  For a Qwen, it was the class that needs no paddlefleet.
cases:
  qwen2: {head: causal-lm, back: 7d64c2}
  qwen2-tied: {head: causal-lm, back: 01f7c2}
  qwen2-window: {head: base, back: f38d4e}
  qwen2-one-window: {head: causal-lm, back: 7d64c2}
---
of: qwen2 qwen2-one-window
lm_head.: weight f4[37,32] 5d24d2
---
of: qwen2 qwen2-tied qwen2-one-window
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[20,32] 187339
model.layers.0.mlp.up_gate_proj.: weight f4[32,40] 7d0e14
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
model.layers.0.self_attn.qkv_proj.: bias f4[64] 990dae; weight f4[32,64] 5fb1fe
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.up_gate_proj.: weight f4[32,40] b21b78
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
model.layers.1.self_attn.qkv_proj.: bias f4[64] afb3b1; weight f4[32,64] 037288
model.norm.: weight f4[32] 5f5eea
---
of: qwen2-tied
lm_head.: weight f4[37,32] 4e4f02
---
of: qwen2-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.up_gate_proj.: weight f4[32,40] b96f3c
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.qkv_proj.: bias f4[64] e5ba16; weight f4[32,64] 14f034
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.up_gate_proj.: weight f4[32,40] 340227
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.qkv_proj.: bias f4[64] 6a130e; weight f4[32,64] 6f28d0
norm.: weight f4[32] 57588e
