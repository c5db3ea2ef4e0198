# Made by `make manifests FAMILY=phi3`.
confirmed_by: paddleformers 1.2.0, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. What the class then saved gave the source again.
  For a Qwen, it was the class that needs no paddlefleet.
cases:
  phi3: {head: causal-lm, back: a97219}
  phi3-window: {head: causal-lm, back: a81b53}
  phi3-long: {head: causal-lm, back: a97219}
  phi3-short: {head: causal-lm, back: a97219}
  phi3-tied: {head: causal-lm, back: '172679'}
  phi3-partial: {head: base, back: d803f0}
---
of: phi3 phi3-long phi3-short phi3-tied
model.layers.0.self_attn.qkv_proj.: weight f4[32,64] 8de8c9
model.layers.1.self_attn.qkv_proj.: weight f4[32,64] 18e2cb
---
of: phi3 phi3-window phi3-long phi3-short
lm_head.: weight f4[37,32] 5d24d2
---
of: phi3 phi3-window phi3-long phi3-short phi3-tied
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[20,32] 187339
model.layers.0.mlp.gate_up_proj.: weight f4[32,40] 21ea25
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.gate_up_proj.: weight f4[32,40] 258105
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
model.norm.: weight f4[32] 5f5eea
---
of: phi3-partial
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_up_proj.: weight f4[32,40] cb2729
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.o_proj.: weight f4[48,32] 7f9868
layers.0.self_attn.qkv_proj.: weight f4[32,96] 0e72f9
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.gate_up_proj.: weight f4[32,40] 911382
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.o_proj.: weight f4[48,32] e2ce4e
layers.1.self_attn.qkv_proj.: weight f4[32,96] 0ea2ea
norm.: weight f4[32] 57588e
---
of: phi3-tied
lm_head.: weight f4[37,32] 4e4f02
---
of: phi3-window
model.layers.0.self_attn.qkv_proj.: weight f4[32,96] bc3c45
model.layers.1.self_attn.qkv_proj.: weight f4[32,96] 2c92ee
