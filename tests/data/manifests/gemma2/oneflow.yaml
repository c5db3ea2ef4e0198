# Made by `make manifests FAMILY=gemma2`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  gemma2: {head: causal-lm, back: '731893'}
  gemma2-scaled: {head: base, back: 68b4fc}
  gemma2-no-window: {head: causal-lm, back: '731893'}
  gemma2-settings: {head: causal-lm, back: 7b620e}
---
of: gemma2 gemma2-no-window
lm_head.: weight f4[37,32] 4e4f02
---
of: gemma2 gemma2-no-window gemma2-settings
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[32,20] ac7b0a
model.layers.0.mlp.gate_proj.: weight f4[20,32] 8c270f
model.layers.0.mlp.up_proj.: weight f4[20,32] f6e9f3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.post_feedforward_layernorm.: weight f4[32] 59b634
model.layers.0.pre_feedforward_layernorm.: weight f4[32] a22224
model.layers.0.self_attn.k_proj.: weight f4[12,32] a5ce73
model.layers.0.self_attn.o_proj.: weight f4[32,24] 5a8400
model.layers.0.self_attn.q_proj.: weight f4[24,32] b7ebfc
model.layers.0.self_attn.v_proj.: weight f4[12,32] c6ff02
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[32,20] 588ee5
model.layers.1.mlp.gate_proj.: weight f4[20,32] 69c020
model.layers.1.mlp.up_proj.: weight f4[20,32] ec3e32
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.post_feedforward_layernorm.: weight f4[32] 0a55e7
model.layers.1.pre_feedforward_layernorm.: weight f4[32] c325d5
model.layers.1.self_attn.k_proj.: weight f4[12,32] b53a6c
model.layers.1.self_attn.o_proj.: weight f4[32,24] c32552
model.layers.1.self_attn.q_proj.: weight f4[24,32] 6907e0
model.layers.1.self_attn.v_proj.: weight f4[12,32] b0aad5
model.norm.: weight f4[32] 5f5eea
---
of: gemma2-scaled
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[32,20] cd1b5b
layers.0.mlp.gate_proj.: weight f4[20,32] b6906d
layers.0.mlp.up_proj.: weight f4[20,32] 4cd925
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.post_feedforward_layernorm.: weight f4[32] 4e59fd
layers.0.pre_feedforward_layernorm.: weight f4[32] bf6b77
layers.0.self_attn.k_proj.: weight f4[12,32] a3b3e0
layers.0.self_attn.o_proj.: weight f4[32,24] 123037
layers.0.self_attn.q_proj.: weight f4[24,32] fd2560
layers.0.self_attn.v_proj.: weight f4[12,32] 1fa507
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[32,20] 77c0f2
layers.1.mlp.gate_proj.: weight f4[20,32] d68d0c
layers.1.mlp.up_proj.: weight f4[20,32] cbac16
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.post_feedforward_layernorm.: weight f4[32] 8fc42b
layers.1.pre_feedforward_layernorm.: weight f4[32] 9e1747
layers.1.self_attn.k_proj.: weight f4[12,32] a8f44d
layers.1.self_attn.o_proj.: weight f4[32,24] cc3130
layers.1.self_attn.q_proj.: weight f4[24,32] 047dca
layers.1.self_attn.v_proj.: weight f4[12,32] c094bf
layers.2.input_layernorm.: weight f4[32] af0744
layers.2.mlp.down_proj.: weight f4[32,20] d10a35
layers.2.mlp.gate_proj.: weight f4[20,32] a9599b
layers.2.mlp.up_proj.: weight f4[20,32] ad2b89
layers.2.post_attention_layernorm.: weight f4[32] 23bef5
layers.2.post_feedforward_layernorm.: weight f4[32] 207b40
layers.2.pre_feedforward_layernorm.: weight f4[32] a941ba
layers.2.self_attn.k_proj.: weight f4[12,32] dbb0ac
layers.2.self_attn.o_proj.: weight f4[32,24] ed1300
layers.2.self_attn.q_proj.: weight f4[24,32] 4131ee
layers.2.self_attn.v_proj.: weight f4[12,32] 8728f7
norm.: weight f4[32] 57588e
---
of: gemma2-settings
lm_head.: weight f4[37,32] 5d24d2
model.layers.0.self_attn.k_proj.: bias f4[12] d8e651
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[24] 2845e7
model.layers.0.self_attn.v_proj.: bias f4[12] 931b9a
model.layers.1.self_attn.k_proj.: bias f4[12] 28991a
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[24] a8b66a
model.layers.1.self_attn.v_proj.: bias f4[12] c97305
