# Made by `make manifests FAMILY=phi3`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  phi3: {head: causal-lm, back: a97219}
  phi3-window: {head: causal-lm, back: a81b53}
  phi3-long: {head: causal-lm, back: a97219}
  phi3-short: {head: causal-lm, back: a97219}
  phi3-tied: {head: causal-lm, back: '172679'}
  phi3-partial: {head: base, back: d803f0}
---
of: phi3 phi3-long phi3-short phi3-tied
model.layers.0.self_attn.qkv_proj.: weight f4[64,32] 9f564a
model.layers.1.self_attn.qkv_proj.: weight f4[64,32] d9cc48
---
of: phi3 phi3-window phi3-long phi3-short
lm_head.: weight f4[37,32] 5d24d2
---
of: phi3 phi3-window phi3-long phi3-short phi3-tied
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[32,20] ac7b0a
model.layers.0.mlp.gate_up_proj.: weight f4[40,32] 2232e5
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.o_proj.: weight f4[32,32] bde216
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[32,20] 588ee5
model.layers.1.mlp.gate_up_proj.: weight f4[40,32] a4ffc9
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.o_proj.: weight f4[32,32] d911f3
model.norm.: weight f4[32] 5f5eea
---
of: phi3-partial
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[32,20] cd1b5b
layers.0.mlp.gate_up_proj.: weight f4[40,32] 3ac0c6
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.o_proj.: weight f4[32,48] 8dbc02
layers.0.self_attn.qkv_proj.: weight f4[96,32] 09cad6
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[32,20] 77c0f2
layers.1.mlp.gate_up_proj.: weight f4[40,32] 672629
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.o_proj.: weight f4[32,48] e0b644
layers.1.self_attn.qkv_proj.: weight f4[96,32] 2b7510
norm.: weight f4[32] 57588e
---
of: phi3-tied
lm_head.: weight f4[37,32] 4e4f02
---
of: phi3-window
model.layers.0.self_attn.qkv_proj.: weight f4[96,32] 4a5c12
model.layers.1.self_attn.qkv_proj.: weight f4[96,32] 9cde1d
