# Made by `make manifests FAMILY=qwen2`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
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
model.layers.0.mlp.down_proj.: weight f4[32,20] ac7b0a
model.layers.0.mlp.gate_proj.: weight f4[20,32] 8c270f
model.layers.0.mlp.up_proj.: weight f4[20,32] f6e9f3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.k_proj.: bias f4[16] 92530f; weight f4[16,32] 9af0f5
model.layers.0.self_attn.o_proj.: weight f4[32,32] bde216
model.layers.0.self_attn.q_proj.: bias f4[32] 50b837; weight f4[32,32] 992bb0
model.layers.0.self_attn.v_proj.: bias f4[16] b25b9a; weight f4[16,32] 2cba50
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[32,20] 588ee5
model.layers.1.mlp.gate_proj.: weight f4[20,32] 69c020
model.layers.1.mlp.up_proj.: weight f4[20,32] ec3e32
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.k_proj.: bias f4[16] 8a64d8; weight f4[16,32] 059d2b
model.layers.1.self_attn.o_proj.: weight f4[32,32] d911f3
model.layers.1.self_attn.q_proj.: bias f4[32] 93d490; weight f4[32,32] efc7f7
model.layers.1.self_attn.v_proj.: bias f4[16] a7e62b; weight f4[16,32] fad3b0
model.norm.: weight f4[32] 5f5eea
---
of: qwen2-tied
lm_head.: weight f4[37,32] 4e4f02
---
of: qwen2-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[32,20] cd1b5b
layers.0.mlp.gate_proj.: weight f4[20,32] b6906d
layers.0.mlp.up_proj.: weight f4[20,32] 4cd925
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: bias f4[16] 813aa1; weight f4[16,32] 973b9c
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_proj.: bias f4[32] a527c9; weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: bias f4[16] c6d208; weight f4[16,32] 4481e2
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[32,20] 77c0f2
layers.1.mlp.gate_proj.: weight f4[20,32] d68d0c
layers.1.mlp.up_proj.: weight f4[20,32] cbac16
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: bias f4[16] 752ed5; weight f4[16,32] 3e388e
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_proj.: bias f4[32] 8e2454; weight f4[32,32] 053392
layers.1.self_attn.v_proj.: bias f4[16] 99dfd9; weight f4[16,32] 87aa9a
norm.: weight f4[32] 57588e
