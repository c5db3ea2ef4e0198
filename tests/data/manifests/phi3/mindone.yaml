# Made by `make manifests FAMILY=phi3`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  phi3: {head: causal-lm, back: a97219}
  phi3-window: {head: causal-lm, back: a81b53, remedies: sliding_window}
  phi3-tied: {head: causal-lm, back: '172679'}
---
of: phi3 phi3-tied
model.layers.0.self_attn.qkv_proj.: weight f4[64,32] 9f564a
model.layers.1.self_attn.qkv_proj.: weight f4[64,32] d9cc48
---
of: phi3 phi3-window
lm_head.: weight f4[37,32] 5d24d2
---
of: phi3 phi3-window phi3-tied
model.embed_tokens.: embedding_table f4[37,32] 4e4f02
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
of: phi3-window
model.layers.0.self_attn.qkv_proj.: weight f4[96,32] 4a5c12
model.layers.1.self_attn.qkv_proj.: weight f4[96,32] 9cde1d
