# Made by `make manifests FAMILY=gemma2`.
confirmed_by: paddlepaddle 3.3.1
how: No library of this framework has the model, so no class confirmed these names. paddle.load read the
  tensors. A PyTorch class took them, each with the name and axes that this framework gives its module's
  class, and computed what transformers computes from the source.
cases:
  gemma2: {head: causal-lm, back: '731893'}
  gemma2-scaled: {head: base, back: 68b4fc}
  gemma2-no-window: {head: causal-lm, back: '731893'}
  gemma2-settings: {head: causal-lm, back: 7b620e}
---
of: gemma2 gemma2-no-window gemma2-settings
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.down_proj.: weight f4[20,32] 187339
model.layers.0.mlp.gate_proj.: weight f4[32,20] 4810db
model.layers.0.mlp.up_proj.: weight f4[32,20] 12edc3
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.post_feedforward_layernorm.: weight f4[32] 59b634
model.layers.0.pre_feedforward_layernorm.: weight f4[32] a22224
model.layers.0.self_attn.k_proj.: weight f4[32,12] 0f48d9
model.layers.0.self_attn.o_proj.: weight f4[24,32] c45dc7
model.layers.0.self_attn.q_proj.: weight f4[32,24] b5fc9a
model.layers.0.self_attn.v_proj.: weight f4[32,12] e68848
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
model.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.post_feedforward_layernorm.: weight f4[32] 0a55e7
model.layers.1.pre_feedforward_layernorm.: weight f4[32] c325d5
model.layers.1.self_attn.k_proj.: weight f4[32,12] 55cd1f
model.layers.1.self_attn.o_proj.: weight f4[24,32] f61efe
model.layers.1.self_attn.q_proj.: weight f4[32,24] 49d468
model.layers.1.self_attn.v_proj.: weight f4[32,12] 6a2dbd
model.norm.: weight f4[32] 5f5eea
---
of: gemma2-scaled
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_proj.: weight f4[32,20] 4503b2
layers.0.mlp.up_proj.: weight f4[32,20] a0a62e
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.post_feedforward_layernorm.: weight f4[32] 4e59fd
layers.0.pre_feedforward_layernorm.: weight f4[32] bf6b77
layers.0.self_attn.k_proj.: weight f4[32,12] c783e1
layers.0.self_attn.o_proj.: weight f4[24,32] 367098
layers.0.self_attn.q_proj.: weight f4[32,24] 37420f
layers.0.self_attn.v_proj.: weight f4[32,12] 3d4534
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.down_proj.: weight f4[20,32] 18dfa6
layers.1.mlp.gate_proj.: weight f4[32,20] d97785
layers.1.mlp.up_proj.: weight f4[32,20] c943cb
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.post_feedforward_layernorm.: weight f4[32] 8fc42b
layers.1.pre_feedforward_layernorm.: weight f4[32] 9e1747
layers.1.self_attn.k_proj.: weight f4[32,12] 73895b
layers.1.self_attn.o_proj.: weight f4[24,32] d91e5e
layers.1.self_attn.q_proj.: weight f4[32,24] 3f4aef
layers.1.self_attn.v_proj.: weight f4[32,12] 3293ec
layers.2.input_layernorm.: weight f4[32] af0744
layers.2.mlp.down_proj.: weight f4[20,32] f69c50
layers.2.mlp.gate_proj.: weight f4[32,20] 02fb24
layers.2.mlp.up_proj.: weight f4[32,20] 49fdd0
layers.2.post_attention_layernorm.: weight f4[32] 23bef5
layers.2.post_feedforward_layernorm.: weight f4[32] 207b40
layers.2.pre_feedforward_layernorm.: weight f4[32] a941ba
layers.2.self_attn.k_proj.: weight f4[32,12] c865f9
layers.2.self_attn.o_proj.: weight f4[24,32] 62cb40
layers.2.self_attn.q_proj.: weight f4[32,24] 7129f1
layers.2.self_attn.v_proj.: weight f4[32,12] 322650
norm.: weight f4[32] 57588e
---
of: gemma2-settings
lm_head.: weight f4[32,37] 26e337
model.layers.0.self_attn.k_proj.: bias f4[12] d8e651
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[24] 2845e7
model.layers.0.self_attn.v_proj.: bias f4[12] 931b9a
model.layers.1.self_attn.k_proj.: bias f4[12] 28991a
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[24] a8b66a
model.layers.1.self_attn.v_proj.: bias f4[12] c97305
