# Made by `make manifests FAMILY=gemma3_text`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  gemma3_text: {head: causal-lm, back: 125ebe}
  gemma3_text-deep: {head: causal-lm, back: '832577'}
  gemma3_text-both-ways: {head: base, back: 4f96e7}
  gemma3_text-local-scaling: {head: base, back: 4f96e7}
  gemma3_text-settings: {head: causal-lm, back: cf85e3}
---
of: gemma3_text gemma3_text-deep
lm_head.: weight f4[37,32] 4e4f02
---
of: gemma3_text gemma3_text-deep gemma3_text-settings
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[32,20] ac7b0a
model.layers.0.mlp.gate_proj.: weight f4[20,32] 8c270f
model.layers.0.mlp.up_proj.: weight f4[20,32] f6e9f3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.post_feedforward_layernorm.: weight f4[32] 59b634
model.layers.0.pre_feedforward_layernorm.: weight f4[32] a22224
model.layers.0.self_attn.k_norm.: weight f4[6] 25681f
model.layers.0.self_attn.k_proj.: weight f4[12,32] a5ce73
model.layers.0.self_attn.o_proj.: weight f4[32,24] 5a8400
model.layers.0.self_attn.q_norm.: weight f4[6] c074f5
model.layers.0.self_attn.q_proj.: weight f4[24,32] b7ebfc
model.layers.0.self_attn.v_proj.: weight f4[12,32] c6ff02
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[32,20] 588ee5
model.layers.1.mlp.gate_proj.: weight f4[20,32] 69c020
model.layers.1.mlp.up_proj.: weight f4[20,32] ec3e32
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.post_feedforward_layernorm.: weight f4[32] 0a55e7
model.layers.1.pre_feedforward_layernorm.: weight f4[32] c325d5
model.layers.1.self_attn.k_norm.: weight f4[6] 9a02e3
model.layers.1.self_attn.k_proj.: weight f4[12,32] b53a6c
model.layers.1.self_attn.o_proj.: weight f4[32,24] c32552
model.layers.1.self_attn.q_norm.: weight f4[6] e0739e
model.layers.1.self_attn.q_proj.: weight f4[24,32] 6907e0
model.layers.1.self_attn.v_proj.: weight f4[12,32] b0aad5
model.norm.: weight f4[32] 5f5eea
---
of: gemma3_text-both-ways gemma3_text-local-scaling
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[32,20] cd1b5b
layers.0.mlp.gate_proj.: weight f4[20,32] b6906d
layers.0.mlp.up_proj.: weight f4[20,32] 4cd925
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.post_feedforward_layernorm.: weight f4[32] 4e59fd
layers.0.pre_feedforward_layernorm.: weight f4[32] bf6b77
layers.0.self_attn.k_norm.: weight f4[6] 1e5361
layers.0.self_attn.k_proj.: weight f4[12,32] a3b3e0
layers.0.self_attn.o_proj.: weight f4[32,24] 123037
layers.0.self_attn.q_norm.: weight f4[6] 6f62ad
layers.0.self_attn.q_proj.: weight f4[24,32] fd2560
layers.0.self_attn.v_proj.: weight f4[12,32] 1fa507
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[32,20] 77c0f2
layers.1.mlp.gate_proj.: weight f4[20,32] d68d0c
layers.1.mlp.up_proj.: weight f4[20,32] cbac16
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.post_feedforward_layernorm.: weight f4[32] 8fc42b
layers.1.pre_feedforward_layernorm.: weight f4[32] 9e1747
layers.1.self_attn.k_norm.: weight f4[6] b99655
layers.1.self_attn.k_proj.: weight f4[12,32] a8f44d
layers.1.self_attn.o_proj.: weight f4[32,24] cc3130
layers.1.self_attn.q_norm.: weight f4[6] 9f2b6d
layers.1.self_attn.q_proj.: weight f4[24,32] 047dca
layers.1.self_attn.v_proj.: weight f4[12,32] c094bf
norm.: weight f4[32] 57588e
---
of: gemma3_text-deep
model.layers.2.input_layernorm.: weight f4[32] 99ab5b
model.layers.2.mlp.down_proj.: weight f4[32,20] ca2dcd
model.layers.2.mlp.gate_proj.: weight f4[20,32] ca78d7
model.layers.2.mlp.up_proj.: weight f4[20,32] 6adb11
model.layers.2.post_attention_layernorm.: weight f4[32] 5817c3
model.layers.2.post_feedforward_layernorm.: weight f4[32] aa4072
model.layers.2.pre_feedforward_layernorm.: weight f4[32] 985d51
model.layers.2.self_attn.k_norm.: weight f4[6] fe48b3
model.layers.2.self_attn.k_proj.: weight f4[12,32] 39baae
model.layers.2.self_attn.o_proj.: weight f4[32,24] cc4a16
model.layers.2.self_attn.q_norm.: weight f4[6] 0c09a8
model.layers.2.self_attn.q_proj.: weight f4[24,32] d0c64f
model.layers.2.self_attn.v_proj.: weight f4[12,32] 0c222c
model.layers.3.input_layernorm.: weight f4[32] 9657f6
model.layers.3.mlp.down_proj.: weight f4[32,20] c6faff
model.layers.3.mlp.gate_proj.: weight f4[20,32] ab2451
model.layers.3.mlp.up_proj.: weight f4[20,32] c9c3fb
model.layers.3.post_attention_layernorm.: weight f4[32] 213b7a
model.layers.3.post_feedforward_layernorm.: weight f4[32] 5ab873
model.layers.3.pre_feedforward_layernorm.: weight f4[32] e5c4c7
model.layers.3.self_attn.k_norm.: weight f4[6] bd195b
model.layers.3.self_attn.k_proj.: weight f4[12,32] e8ef27
model.layers.3.self_attn.o_proj.: weight f4[32,24] 3a622f
model.layers.3.self_attn.q_norm.: weight f4[6] 330ae3
model.layers.3.self_attn.q_proj.: weight f4[24,32] ae940d
model.layers.3.self_attn.v_proj.: weight f4[12,32] e078a2
model.layers.4.input_layernorm.: weight f4[32] 84c420
model.layers.4.mlp.down_proj.: weight f4[32,20] 6c9cb7
model.layers.4.mlp.gate_proj.: weight f4[20,32] fca4fc
model.layers.4.mlp.up_proj.: weight f4[20,32] e0e024
model.layers.4.post_attention_layernorm.: weight f4[32] 8301f3
model.layers.4.post_feedforward_layernorm.: weight f4[32] 2d7b04
model.layers.4.pre_feedforward_layernorm.: weight f4[32] b51f53
model.layers.4.self_attn.k_norm.: weight f4[6] d43f6b
model.layers.4.self_attn.k_proj.: weight f4[12,32] d19621
model.layers.4.self_attn.o_proj.: weight f4[32,24] de95dd
model.layers.4.self_attn.q_norm.: weight f4[6] 45cc66
model.layers.4.self_attn.q_proj.: weight f4[24,32] 695333
model.layers.4.self_attn.v_proj.: weight f4[12,32] 131bb3
model.layers.5.input_layernorm.: weight f4[32] 189405
model.layers.5.mlp.down_proj.: weight f4[32,20] 2af2c2
model.layers.5.mlp.gate_proj.: weight f4[20,32] e28612
model.layers.5.mlp.up_proj.: weight f4[20,32] fca0bd
model.layers.5.post_attention_layernorm.: weight f4[32] 5b5772
model.layers.5.post_feedforward_layernorm.: weight f4[32] 64bd9d
model.layers.5.pre_feedforward_layernorm.: weight f4[32] b8e867
model.layers.5.self_attn.k_norm.: weight f4[6] 4d4167
model.layers.5.self_attn.k_proj.: weight f4[12,32] 031603
model.layers.5.self_attn.o_proj.: weight f4[32,24] 65ef51
model.layers.5.self_attn.q_norm.: weight f4[6] dc392a
model.layers.5.self_attn.q_proj.: weight f4[24,32] db4f2a
model.layers.5.self_attn.v_proj.: weight f4[12,32] f3e1d6
model.layers.6.input_layernorm.: weight f4[32] 9d8fc2
model.layers.6.mlp.down_proj.: weight f4[32,20] d68ae9
model.layers.6.mlp.gate_proj.: weight f4[20,32] 04c068
model.layers.6.mlp.up_proj.: weight f4[20,32] 00afc1
model.layers.6.post_attention_layernorm.: weight f4[32] d1e0b4
model.layers.6.post_feedforward_layernorm.: weight f4[32] 821d8b
model.layers.6.pre_feedforward_layernorm.: weight f4[32] 10a1fe
model.layers.6.self_attn.k_norm.: weight f4[6] f7f62a
model.layers.6.self_attn.k_proj.: weight f4[12,32] c32580
model.layers.6.self_attn.o_proj.: weight f4[32,24] 187a06
model.layers.6.self_attn.q_norm.: weight f4[6] d962d1
model.layers.6.self_attn.q_proj.: weight f4[24,32] e1a348
model.layers.6.self_attn.v_proj.: weight f4[12,32] e4b73d
---
of: gemma3_text-settings
lm_head.: weight f4[37,32] 5d24d2
model.layers.0.self_attn.k_proj.: bias f4[12] d8e651
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[24] 2845e7
model.layers.0.self_attn.v_proj.: bias f4[12] 931b9a
model.layers.1.self_attn.k_proj.: bias f4[12] 28991a
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[24] a8b66a
model.layers.1.self_attn.v_proj.: bias f4[12] c97305
