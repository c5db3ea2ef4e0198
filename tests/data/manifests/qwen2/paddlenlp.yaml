# Made by `make manifests FAMILY=qwen2`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  qwen2: {head: causal-lm, back: 7d64c2}
  qwen2-tied: {head: causal-lm, back: 01f7c2}
  qwen2-window: {head: base, back: f38d4e, remedies: sliding_window}
  qwen2-one-window: {head: causal-lm, back: 7d64c2, remedies: sliding_window}
---
of: qwen2 qwen2-one-window
lm_head.: weight f4[32,37] 26e337
---
of: qwen2 qwen2-tied qwen2-one-window
qwen2.embed_tokens.: weight f4[37,32] 4e4f02
qwen2.layers.0.input_layernorm.: weight f4[32] b2f062
qwen2.layers.0.mlp.down_proj.: weight f4[20,32] 187339
qwen2.layers.0.mlp.gate_proj.: weight f4[32,20] 4810db
qwen2.layers.0.mlp.up_proj.: weight f4[32,20] 12edc3
qwen2.layers.0.post_attention_layernorm.: weight f4[32] dd2989
qwen2.layers.0.self_attn.k_proj.: bias f4[16] 92530f; weight f4[32,16] c94ea3
qwen2.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
qwen2.layers.0.self_attn.q_proj.: bias f4[32] 50b837; weight f4[32,32] 76afa5
qwen2.layers.0.self_attn.v_proj.: bias f4[16] b25b9a; weight f4[32,16] 55fa36
qwen2.layers.1.input_layernorm.: weight f4[32] d75c4f
qwen2.layers.1.mlp.down_proj.: weight f4[20,32] f93980
qwen2.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
qwen2.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
qwen2.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
qwen2.layers.1.self_attn.k_proj.: bias f4[16] 8a64d8; weight f4[32,16] 66b63d
qwen2.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
qwen2.layers.1.self_attn.q_proj.: bias f4[32] 93d490; weight f4[32,32] 0d3c36
qwen2.layers.1.self_attn.v_proj.: bias f4[16] a7e62b; weight f4[32,16] a2ee67
qwen2.norm.: weight f4[32] 5f5eea
---
of: qwen2-tied
lm_head.: weight f4[37,32] 4e4f02
---
of: qwen2-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_proj.: weight f4[32,20] 4503b2
layers.0.mlp.up_proj.: weight f4[32,20] a0a62e
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: bias f4[16] 813aa1; weight f4[32,16] 72cf43
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.q_proj.: bias f4[32] a527c9; weight f4[32,32] c178ea
layers.0.self_attn.v_proj.: bias f4[16] c6d208; weight f4[32,16] 6558a7
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.gate_proj.: weight f4[32,20] d97785
layers.1.mlp.up_proj.: weight f4[32,20] c943cb
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: bias f4[16] 752ed5; weight f4[32,16] e8ee4d
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.q_proj.: bias f4[32] 8e2454; weight f4[32,32] d8bd4e
layers.1.self_attn.v_proj.: bias f4[16] 99dfd9; weight f4[32,16] 6cad8f
norm.: weight f4[32] 57588e
