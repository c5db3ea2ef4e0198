# Made by `make manifests FAMILY=qwen2_moe`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  qwen2_moe: {head: causal-lm, back: 61285e}
  qwen2_moe-tied: {head: causal-lm, back: a1adb6}
  qwen2_moe-window: {head: base, back: c33fa1}
  qwen2_moe-dense: {head: causal-lm, back: 0e9a0c}
  qwen2_moe-mixed: {head: base, back: aa5ed2}
---
of: qwen2_moe
model.layers.0.mlp.experts.: down_proj f4[3,32,12] c67d22; gate_up_proj f4[3,24,32] ec1302
model.layers.0.mlp.gate.: weight f4[3,32] 928294
---
of: qwen2_moe qwen2_moe-dense
lm_head.: weight f4[37,32] 5d24d2
model.layers.1.mlp.experts.: down_proj f4[3,32,12] 8cca93; gate_up_proj f4[3,24,32] 00bfc8
model.layers.1.mlp.gate.: weight f4[3,32] 57961e
---
of: qwen2_moe qwen2_moe-tied
model.layers.0.mlp.shared_expert.down_proj.: weight f4[32,24] 9eba71
model.layers.0.mlp.shared_expert.gate_proj.: weight f4[24,32] f860d0
model.layers.0.mlp.shared_expert.up_proj.: weight f4[24,32] 37c470
model.layers.0.mlp.shared_expert_gate.: weight f4[1,32] 52fdf0
model.layers.0.self_attn.k_proj.: bias f4[16] 92530f
model.layers.0.self_attn.q_proj.: bias f4[32] 50b837
model.layers.0.self_attn.v_proj.: bias f4[16] b25b9a
model.layers.1.self_attn.k_proj.: bias f4[16] 8a64d8
model.layers.1.self_attn.q_proj.: bias f4[32] 93d490
model.layers.1.self_attn.v_proj.: bias f4[16] a7e62b
---
of: qwen2_moe qwen2_moe-tied qwen2_moe-dense
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.k_proj.: weight f4[16,32] 9af0f5
model.layers.0.self_attn.o_proj.: weight f4[32,32] bde216
model.layers.0.self_attn.q_proj.: weight f4[32,32] 992bb0
model.layers.0.self_attn.v_proj.: weight f4[16,32] 2cba50
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.shared_expert.down_proj.: weight f4[32,24] 072277
model.layers.1.mlp.shared_expert.gate_proj.: weight f4[24,32] 0de30d
model.layers.1.mlp.shared_expert.up_proj.: weight f4[24,32] 431a45
model.layers.1.mlp.shared_expert_gate.: weight f4[1,32] faea94
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.k_proj.: weight f4[16,32] 059d2b
model.layers.1.self_attn.o_proj.: weight f4[32,32] d911f3
model.layers.1.self_attn.q_proj.: weight f4[32,32] efc7f7
model.layers.1.self_attn.v_proj.: weight f4[16,32] fad3b0
model.norm.: weight f4[32] 5f5eea
---
of: qwen2_moe-dense
model.layers.0.mlp.down_proj.: weight f4[32,20] ac7b0a
model.layers.0.mlp.gate_proj.: weight f4[20,32] 8c270f
model.layers.0.mlp.up_proj.: weight f4[20,32] f6e9f3
---
of: qwen2_moe-mixed
layers.0.self_attn.k_proj.: bias f4[12] c1cf7d; weight f4[12,32] a3b3e0
layers.0.self_attn.o_proj.: weight f4[32,24] 123037
layers.0.self_attn.q_proj.: bias f4[24] c20a8e; weight f4[24,32] fd2560
layers.0.self_attn.v_proj.: bias f4[12] 3a3f56; weight f4[12,32] 1fa507
layers.1.mlp.down_proj.: weight f4[32,20] 77c0f2
layers.1.mlp.gate_proj.: weight f4[20,32] d68d0c
layers.1.mlp.up_proj.: weight f4[20,32] cbac16
layers.1.self_attn.k_proj.: bias f4[12] 63a0d9; weight f4[12,32] a8f44d
layers.1.self_attn.o_proj.: weight f4[32,24] cc3130
layers.1.self_attn.q_proj.: bias f4[24] d330fb; weight f4[24,32] 047dca
layers.1.self_attn.v_proj.: bias f4[12] b53975; weight f4[12,32] c094bf
---
of: qwen2_moe-tied
lm_head.: weight f4[37,32] 4e4f02
model.layers.0.mlp.experts.: down_proj f4[5,32,12] 545b53; gate_up_proj f4[5,24,32] 995a62
model.layers.0.mlp.gate.: weight f4[5,32] ac9021
model.layers.1.mlp.experts.: down_proj f4[5,32,12] 36a870; gate_up_proj f4[5,24,32] 892763
model.layers.1.mlp.gate.: weight f4[5,32] 79f514
---
of: qwen2_moe-window
layers.0.self_attn.k_proj.: bias f4[16] 813aa1; weight f4[16,32] 973b9c
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_proj.: bias f4[32] a527c9; weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: bias f4[16] c6d208; weight f4[16,32] 4481e2
layers.1.mlp.experts.: down_proj f4[3,32,12] 046429; gate_up_proj f4[3,24,32] 5f40c9
layers.1.mlp.gate.: weight f4[3,32] 63d2cf
layers.1.mlp.shared_expert.down_proj.: weight f4[32,24] 1b3b4b
layers.1.mlp.shared_expert.gate_proj.: weight f4[24,32] 2da046
layers.1.mlp.shared_expert.up_proj.: weight f4[24,32] 00a931
layers.1.mlp.shared_expert_gate.: weight f4[1,32] cd1b06
layers.1.self_attn.k_proj.: bias f4[16] 752ed5; weight f4[16,32] 3e388e
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_proj.: bias f4[32] 8e2454; weight f4[32,32] 053392
layers.1.self_attn.v_proj.: bias f4[16] 99dfd9; weight f4[16,32] 87aa9a
---
of: qwen2_moe-window qwen2_moe-mixed
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.experts.: down_proj f4[3,32,12] ba408e; gate_up_proj f4[3,24,32] f07ee8
layers.0.mlp.gate.: weight f4[3,32] 1e089e
layers.0.mlp.shared_expert.down_proj.: weight f4[32,24] c32844
layers.0.mlp.shared_expert.gate_proj.: weight f4[24,32] 7ff252
layers.0.mlp.shared_expert.up_proj.: weight f4[24,32] 2577d3
layers.0.mlp.shared_expert_gate.: weight f4[1,32] 5374d2
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
norm.: weight f4[32] 57588e
