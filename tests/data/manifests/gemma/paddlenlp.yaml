# Made by `make manifests FAMILY=gemma`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  gemma: {head: causal-lm, back: 97ee23, remedies: tanh_gelu}
  gemma-first-release: {head: base, back: ee71f0, remedies: tanh_gelu}
  gemma-untied: {head: causal-lm, back: '105172'}
---
of: gemma
lm_head.: weight f4[37,32] 4e4f02
---
of: gemma gemma-untied
gemma.embed_tokens.: weight f4[37,32] 4e4f02
gemma.layers.0.input_layernorm.: weight f4[32] b2f062
gemma.layers.0.mlp.down_proj.: weight f4[20,32] 187339
gemma.layers.0.mlp.gate_proj.: weight f4[32,20] 4810db
gemma.layers.0.mlp.up_proj.: weight f4[32,20] 12edc3
gemma.layers.0.post_attention_layernorm.: weight f4[32] dd2989
gemma.layers.0.self_attn.k_proj.: weight f4[32,12] 0f48d9
gemma.layers.0.self_attn.o_proj.: weight f4[24,32] c45dc7
gemma.layers.0.self_attn.q_proj.: weight f4[32,24] b5fc9a
gemma.layers.0.self_attn.v_proj.: weight f4[32,12] e68848
gemma.layers.1.input_layernorm.: weight f4[32] d75c4f
gemma.layers.1.mlp.down_proj.: weight f4[20,32] f93980
gemma.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
gemma.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
gemma.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
gemma.layers.1.self_attn.k_proj.: weight f4[32,12] 55cd1f
gemma.layers.1.self_attn.o_proj.: weight f4[24,32] f61efe
gemma.layers.1.self_attn.q_proj.: weight f4[32,24] 49d468
gemma.layers.1.self_attn.v_proj.: weight f4[32,12] 6a2dbd
gemma.norm.: weight f4[32] 5f5eea
---
of: gemma-first-release
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_proj.: weight f4[32,20] 4503b2
layers.0.mlp.up_proj.: weight f4[32,20] a0a62e
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: weight f4[32,8] 9bff4d
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.q_proj.: weight f4[32,32] c178ea
layers.0.self_attn.v_proj.: weight f4[32,8] 9bff4b
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.gate_proj.: weight f4[32,20] d97785
layers.1.mlp.up_proj.: weight f4[32,20] c943cb
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: weight f4[32,8] 1f2e4b
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.q_proj.: weight f4[32,32] d8bd4e
layers.1.self_attn.v_proj.: weight f4[32,8] 425c81
norm.: weight f4[32] 57588e
---
of: gemma-untied
lm_head.: weight f4[32,37] 26e337
