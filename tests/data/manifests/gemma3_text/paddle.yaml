# Made by `make manifests FAMILY=gemma3_text`.
confirmed_by: paddlepaddle 3.3.1
how: No library of this framework has the model, so no class confirmed these names. paddle.load read the
  tensors. A PyTorch class took them, each with the name and axes that this framework gives its module's
  class, and computed what transformers computes from the source.
cases:
  gemma3_text: {head: causal-lm, back: 125ebe}
  gemma3_text-deep: {head: causal-lm, back: '832577'}
  gemma3_text-both-ways: {head: base, back: 4f96e7}
  gemma3_text-local-scaling: {head: base, back: 4f96e7}
  gemma3_text-settings: {head: causal-lm, back: cf85e3}
---
of: gemma3_text gemma3_text-deep gemma3_text-settings
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[20,32] 187339
model.layers.0.mlp.gate_proj.: weight f4[32,20] 4810db
model.layers.0.mlp.up_proj.: weight f4[32,20] 12edc3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.post_feedforward_layernorm.: weight f4[32] 59b634
model.layers.0.pre_feedforward_layernorm.: weight f4[32] a22224
model.layers.0.self_attn.k_norm.: weight f4[6] 25681f
model.layers.0.self_attn.k_proj.: weight f4[32,12] 0f48d9
model.layers.0.self_attn.o_proj.: weight f4[24,32] c45dc7
model.layers.0.self_attn.q_norm.: weight f4[6] c074f5
model.layers.0.self_attn.q_proj.: weight f4[32,24] b5fc9a
model.layers.0.self_attn.v_proj.: weight f4[32,12] e68848
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
model.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.post_feedforward_layernorm.: weight f4[32] 0a55e7
model.layers.1.pre_feedforward_layernorm.: weight f4[32] c325d5
model.layers.1.self_attn.k_norm.: weight f4[6] 9a02e3
model.layers.1.self_attn.k_proj.: weight f4[32,12] 55cd1f
model.layers.1.self_attn.o_proj.: weight f4[24,32] f61efe
model.layers.1.self_attn.q_norm.: weight f4[6] e0739e
model.layers.1.self_attn.q_proj.: weight f4[32,24] 49d468
model.layers.1.self_attn.v_proj.: weight f4[32,12] 6a2dbd
model.norm.: weight f4[32] 5f5eea
---
of: gemma3_text-both-ways gemma3_text-local-scaling
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_proj.: weight f4[32,20] 4503b2
layers.0.mlp.up_proj.: weight f4[32,20] a0a62e
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.post_feedforward_layernorm.: weight f4[32] 4e59fd
layers.0.pre_feedforward_layernorm.: weight f4[32] bf6b77
layers.0.self_attn.k_norm.: weight f4[6] 1e5361
layers.0.self_attn.k_proj.: weight f4[32,12] c783e1
layers.0.self_attn.o_proj.: weight f4[24,32] 367098
layers.0.self_attn.q_norm.: weight f4[6] 6f62ad
layers.0.self_attn.q_proj.: weight f4[32,24] 37420f
layers.0.self_attn.v_proj.: weight f4[32,12] 3d4534
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.gate_proj.: weight f4[32,20] d97785
layers.1.mlp.up_proj.: weight f4[32,20] c943cb
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.post_feedforward_layernorm.: weight f4[32] 8fc42b
layers.1.pre_feedforward_layernorm.: weight f4[32] 9e1747
layers.1.self_attn.k_norm.: weight f4[6] b99655
layers.1.self_attn.k_proj.: weight f4[32,12] 73895b
layers.1.self_attn.o_proj.: weight f4[24,32] d91e5e
layers.1.self_attn.q_norm.: weight f4[6] 9f2b6d
layers.1.self_attn.q_proj.: weight f4[32,24] 3f4aef
layers.1.self_attn.v_proj.: weight f4[32,12] 3293ec
norm.: weight f4[32] 57588e
---
of: gemma3_text-deep
model.layers.2.input_layernorm.: weight f4[32] 99ab5b
model.layers.2.mlp.down_proj.: weight f4[20,32] db3dda
model.layers.2.mlp.gate_proj.: weight f4[32,20] 52b55a
model.layers.2.mlp.up_proj.: weight f4[32,20] 8f4ee0
model.layers.2.post_attention_layernorm.: weight f4[32] 5817c3
model.layers.2.post_feedforward_layernorm.: weight f4[32] aa4072
model.layers.2.pre_feedforward_layernorm.: weight f4[32] 985d51
model.layers.2.self_attn.k_norm.: weight f4[6] fe48b3
model.layers.2.self_attn.k_proj.: weight f4[32,12] aa58a4
model.layers.2.self_attn.o_proj.: weight f4[24,32] 598541
model.layers.2.self_attn.q_norm.: weight f4[6] 0c09a8
model.layers.2.self_attn.q_proj.: weight f4[32,24] 842433
model.layers.2.self_attn.v_proj.: weight f4[32,12] 61be90
model.layers.3.input_layernorm.: weight f4[32] 9657f6
model.layers.3.mlp.down_proj.: weight f4[20,32] 8a7970
model.layers.3.mlp.gate_proj.: weight f4[32,20] c7e347
model.layers.3.mlp.up_proj.: weight f4[32,20] f3be4a
model.layers.3.post_attention_layernorm.: weight f4[32] 213b7a
model.layers.3.post_feedforward_layernorm.: weight f4[32] 5ab873
model.layers.3.pre_feedforward_layernorm.: weight f4[32] e5c4c7
model.layers.3.self_attn.k_norm.: weight f4[6] bd195b
model.layers.3.self_attn.k_proj.: weight f4[32,12] bc450d
model.layers.3.self_attn.o_proj.: weight f4[24,32] 82abaa
model.layers.3.self_attn.q_norm.: weight f4[6] 330ae3
model.layers.3.self_attn.q_proj.: weight f4[32,24] 2a50c5
model.layers.3.self_attn.v_proj.: weight f4[32,12] ff9363
model.layers.4.input_layernorm.: weight f4[32] 84c420
model.layers.4.mlp.down_proj.: weight f4[20,32] e9a28f
model.layers.4.mlp.gate_proj.: weight f4[32,20] 430b5d
model.layers.4.mlp.up_proj.: weight f4[32,20] 5ac1e1
model.layers.4.post_attention_layernorm.: weight f4[32] 8301f3
model.layers.4.post_feedforward_layernorm.: weight f4[32] 2d7b04
model.layers.4.pre_feedforward_layernorm.: weight f4[32] b51f53
model.layers.4.self_attn.k_norm.: weight f4[6] d43f6b
model.layers.4.self_attn.k_proj.: weight f4[32,12] 6db46b
model.layers.4.self_attn.o_proj.: weight f4[24,32] f39ebf
model.layers.4.self_attn.q_norm.: weight f4[6] 45cc66
model.layers.4.self_attn.q_proj.: weight f4[32,24] 257c11
model.layers.4.self_attn.v_proj.: weight f4[32,12] a221ff
model.layers.5.input_layernorm.: weight f4[32] 189405
model.layers.5.mlp.down_proj.: weight f4[20,32] aacf83
model.layers.5.mlp.gate_proj.: weight f4[32,20] a0d6a3
model.layers.5.mlp.up_proj.: weight f4[32,20] 12bf46
model.layers.5.post_attention_layernorm.: weight f4[32] 5b5772
model.layers.5.post_feedforward_layernorm.: weight f4[32] 64bd9d
model.layers.5.pre_feedforward_layernorm.: weight f4[32] b8e867
model.layers.5.self_attn.k_norm.: weight f4[6] 4d4167
model.layers.5.self_attn.k_proj.: weight f4[32,12] 79407c
model.layers.5.self_attn.o_proj.: weight f4[24,32] 14092b
model.layers.5.self_attn.q_norm.: weight f4[6] dc392a
model.layers.5.self_attn.q_proj.: weight f4[32,24] f2627f
model.layers.5.self_attn.v_proj.: weight f4[32,12] c4b1ab
model.layers.6.input_layernorm.: weight f4[32] 9d8fc2
model.layers.6.mlp.down_proj.: weight f4[20,32] 23b5b3
model.layers.6.mlp.gate_proj.: weight f4[32,20] 507430
model.layers.6.mlp.up_proj.: weight f4[32,20] 0ad10c
model.layers.6.post_attention_layernorm.: weight f4[32] d1e0b4
model.layers.6.post_feedforward_layernorm.: weight f4[32] 821d8b
model.layers.6.pre_feedforward_layernorm.: weight f4[32] 10a1fe
model.layers.6.self_attn.k_norm.: weight f4[6] f7f62a
model.layers.6.self_attn.k_proj.: weight f4[32,12] 49d321
model.layers.6.self_attn.o_proj.: weight f4[24,32] 6ba3be
model.layers.6.self_attn.q_norm.: weight f4[6] d962d1
model.layers.6.self_attn.q_proj.: weight f4[32,24] 39a0de
model.layers.6.self_attn.v_proj.: weight f4[32,12] a42412
---
of: gemma3_text-settings
lm_head.: weight f4[32,37] 26e337
model.layers.0.self_attn.k_proj.: bias f4[12] d8e651
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[24] 2845e7
model.layers.0.self_attn.v_proj.: bias f4[12] 931b9a
model.layers.1.self_attn.k_proj.: bias f4[12] 28991a
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[24] a8b66a
model.layers.1.self_attn.v_proj.: bias f4[12] c97305
