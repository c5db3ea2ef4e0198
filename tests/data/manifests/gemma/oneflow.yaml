# Made by `make manifests FAMILY=gemma`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  gemma: {head: causal-lm, back: 97ee23}
  gemma-first-release: {head: base, back: ee71f0}
  gemma-untied: {head: causal-lm, back: '105172'}
  gemma-biased: {head: causal-lm, back: 39a80e}
---
of: gemma gemma-biased
lm_head.: weight f4[37,32] 4e4f02
---
of: gemma gemma-untied gemma-biased
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[32,20] ac7b0a
model.layers.0.mlp.gate_proj.: weight f4[20,32] 8c270f
model.layers.0.mlp.up_proj.: weight f4[20,32] f6e9f3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.k_proj.: weight f4[12,32] a5ce73
model.layers.0.self_attn.o_proj.: weight f4[32,24] 5a8400
model.layers.0.self_attn.q_proj.: weight f4[24,32] b7ebfc
model.layers.0.self_attn.v_proj.: weight f4[12,32] c6ff02
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[32,20] 588ee5
model.layers.1.mlp.gate_proj.: weight f4[20,32] 69c020
model.layers.1.mlp.up_proj.: weight f4[20,32] ec3e32
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.k_proj.: weight f4[12,32] b53a6c
model.layers.1.self_attn.o_proj.: weight f4[32,24] c32552
model.layers.1.self_attn.q_proj.: weight f4[24,32] 6907e0
model.layers.1.self_attn.v_proj.: weight f4[12,32] b0aad5
model.norm.: weight f4[32] 5f5eea
---
of: gemma-biased
model.layers.0.self_attn.k_proj.: bias f4[12] d8e651
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[24] 2845e7
model.layers.0.self_attn.v_proj.: bias f4[12] 931b9a
model.layers.1.self_attn.k_proj.: bias f4[12] 28991a
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[24] a8b66a
model.layers.1.self_attn.v_proj.: bias f4[12] c97305
---
of: gemma-first-release
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[32,20] cd1b5b
layers.0.mlp.gate_proj.: weight f4[20,32] b6906d
layers.0.mlp.up_proj.: weight f4[20,32] 4cd925
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: weight f4[8,32] b3b5ee
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_proj.: weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: weight f4[8,32] ded6f7
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[32,20] 77c0f2
layers.1.mlp.gate_proj.: weight f4[20,32] d68d0c
layers.1.mlp.up_proj.: weight f4[20,32] cbac16
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: weight f4[8,32] 7731f7
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_proj.: weight f4[32,32] 053392
layers.1.self_attn.v_proj.: weight f4[8,32] 5eef75
norm.: weight f4[32] 57588e
---
of: gemma-untied
lm_head.: weight f4[37,32] 5d24d2
