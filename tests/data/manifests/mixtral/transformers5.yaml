# Made by `make manifests FAMILY=mixtral`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  mixtral: {head: causal-lm, back: 67b41a}
  mixtral-window: {head: causal-lm, back: b43fef}
  mixtral-linear: {head: causal-lm, back: 9b06fe}
  mixtral-tied: {head: causal-lm, back: '884567'}
  mixtral-base: {head: base, back: 8a0c09}
---
of: mixtral mixtral-tied
model.layers.0.mlp.experts.: down_proj f4[3,32,20] ab63b3; gate_up_proj f4[3,40,32] 93fec2
model.layers.0.mlp.gate.: weight f4[3,32] c40813
model.layers.1.mlp.experts.: down_proj f4[3,32,20] dddca7; gate_up_proj f4[3,40,32] f20fb9
model.layers.1.mlp.gate.: weight f4[3,32] e4f07f
---
of: mixtral mixtral-window mixtral-linear
lm_head.: weight f4[37,32] 5d24d2
model.layers.0.self_attn.k_proj.: weight f4[16,32] 9af0f5
model.layers.0.self_attn.o_proj.: weight f4[32,32] bde216
model.layers.0.self_attn.q_proj.: weight f4[32,32] 992bb0
model.layers.0.self_attn.v_proj.: weight f4[16,32] 2cba50
model.layers.1.self_attn.k_proj.: weight f4[16,32] 059d2b
model.layers.1.self_attn.o_proj.: weight f4[32,32] d911f3
model.layers.1.self_attn.q_proj.: weight f4[32,32] efc7f7
model.layers.1.self_attn.v_proj.: weight f4[16,32] fad3b0
---
of: mixtral mixtral-window mixtral-linear mixtral-tied
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.norm.: weight f4[32] 5f5eea
---
of: mixtral-base
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.experts.: down_proj f4[3,32,20] 32aea4; gate_up_proj f4[3,40,32] 6ee2de
layers.0.mlp.gate.: weight f4[3,32] 36e818
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: weight f4[16,32] 973b9c
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_proj.: weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: weight f4[16,32] 4481e2
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.experts.: down_proj f4[3,32,20] e0756e; gate_up_proj f4[3,40,32] 017d4f
layers.1.mlp.gate.: weight f4[3,32] 1ed66f
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: weight f4[16,32] 3e388e
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_proj.: weight f4[32,32] 053392
layers.1.self_attn.v_proj.: weight f4[16,32] 87aa9a
norm.: weight f4[32] 57588e
---
of: mixtral-linear
model.layers.0.mlp.experts.: down_proj f4[5,32,20] 2b864d; gate_up_proj f4[5,40,32] 1996a3
model.layers.0.mlp.gate.: weight f4[5,32] a6a215
model.layers.1.mlp.experts.: down_proj f4[5,32,20] 96ce69; gate_up_proj f4[5,40,32] aebc4c
model.layers.1.mlp.gate.: weight f4[5,32] cb3a73
---
of: mixtral-tied
lm_head.: weight f4[37,32] 4e4f02
model.layers.0.self_attn.k_proj.: weight f4[12,32] a5ce73
model.layers.0.self_attn.o_proj.: weight f4[32,24] 5a8400
model.layers.0.self_attn.q_proj.: weight f4[24,32] b7ebfc
model.layers.0.self_attn.v_proj.: weight f4[12,32] c6ff02
model.layers.1.self_attn.k_proj.: weight f4[12,32] b53a6c
model.layers.1.self_attn.o_proj.: weight f4[32,24] c32552
model.layers.1.self_attn.q_proj.: weight f4[24,32] 6907e0
model.layers.1.self_attn.v_proj.: weight f4[12,32] b0aad5
---
of: mixtral-window
model.layers.0.mlp.experts.: down_proj f4[11,32,20] ff7be9; gate_up_proj f4[11,40,32] 17e497
model.layers.0.mlp.gate.: weight f4[11,32] afcb28
model.layers.1.mlp.experts.: down_proj f4[11,32,20] 96ac1a; gate_up_proj f4[11,40,32] 955b9d
model.layers.1.mlp.gate.: weight f4[11,32] 59a499
