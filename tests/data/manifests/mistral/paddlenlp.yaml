# Made by `make manifests FAMILY=mistral`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  mistral: {head: causal-lm, back: ce26f5}
  mistral-window: {head: causal-lm, back: ce26f5, remedies: sliding_window}
  mistral-base: {head: base, back: b2d95a}
---
of: mistral mistral-window
lm_head.: weight f4[32,37] 26e337
mistral.embed_tokens.: weight f4[37,32] 4e4f02
mistral.layers.0.input_layernorm.: weight f4[32] b2f062
mistral.layers.0.mlp.down_proj.: weight f4[20,32] 187339
mistral.layers.0.mlp.gate_proj.: weight f4[32,20] 4810db
mistral.layers.0.mlp.up_proj.: weight f4[32,20] 12edc3
mistral.layers.0.post_attention_layernorm.: weight f4[32] dd2989
mistral.layers.0.self_attn.k_proj.: weight f4[32,16] c94ea3
mistral.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
mistral.layers.0.self_attn.q_proj.: weight f4[32,32] 76afa5
mistral.layers.0.self_attn.v_proj.: weight f4[32,16] 55fa36
mistral.layers.1.input_layernorm.: weight f4[32] d75c4f
mistral.layers.1.mlp.down_proj.: weight f4[20,32] f93980
mistral.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
mistral.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
mistral.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
mistral.layers.1.self_attn.k_proj.: weight f4[32,16] 66b63d
mistral.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
mistral.layers.1.self_attn.q_proj.: weight f4[32,32] 0d3c36
mistral.layers.1.self_attn.v_proj.: weight f4[32,16] a2ee67
mistral.norm.: weight f4[32] 5f5eea
---
of: mistral-base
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
