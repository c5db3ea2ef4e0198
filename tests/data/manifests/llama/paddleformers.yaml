# Made by `make manifests FAMILY=llama`.
confirmed_by: paddleformers 1.2.0, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. What the class then saved gave the source again.
  For a Qwen, it was the class that needs no paddlefleet.
cases:
  llama: {head: causal-lm, back: ce26f5, remedies: pad_id}
  llama-tied: {head: causal-lm, back: a51b98, remedies: pad_id}
  llama-linear: {head: base, back: b2d95a, remedies: pad_id}
---
of: llama
lm_head.: weight f4[37,32] 5d24d2
---
of: llama llama-tied
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[20,32] 187339
model.layers.0.mlp.gate_proj.: weight f4[32,20] 4810db
model.layers.0.mlp.up_proj.: weight f4[32,20] 12edc3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.k_proj.: weight f4[32,16] c94ea3
model.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
model.layers.0.self_attn.q_proj.: weight f4[32,32] 76afa5
model.layers.0.self_attn.v_proj.: weight f4[32,16] 55fa36
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
model.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.k_proj.: weight f4[32,16] 66b63d
model.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
model.layers.1.self_attn.q_proj.: weight f4[32,32] 0d3c36
model.layers.1.self_attn.v_proj.: weight f4[32,16] a2ee67
model.norm.: weight f4[32] 5f5eea
---
of: llama-linear
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_proj.: weight f4[32,20] 4503b2
layers.0.mlp.up_proj.: weight f4[32,20] a0a62e
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: weight f4[32,16] 72cf43
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.q_proj.: weight f4[32,32] c178ea
layers.0.self_attn.v_proj.: weight f4[32,16] 6558a7
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.gate_proj.: weight f4[32,20] d97785
layers.1.mlp.up_proj.: weight f4[32,20] c943cb
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: weight f4[32,16] e8ee4d
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.q_proj.: weight f4[32,32] d8bd4e
layers.1.self_attn.v_proj.: weight f4[32,16] 6cad8f
norm.: weight f4[32] 57588e
---
of: llama-tied
lm_head.: weight f4[37,32] 4e4f02
