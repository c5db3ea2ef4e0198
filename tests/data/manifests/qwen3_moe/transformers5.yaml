# Made by `make manifests FAMILY=qwen3_moe`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  qwen3_moe: {head: causal-lm, back: 25b710}
  qwen3_moe-tied: {head: causal-lm, back: c69254}
  qwen3_moe-window: {head: base, back: 6f307b}
  qwen3_moe-biased: {head: causal-lm, back: ca57a7}
---
of: qwen3_moe
model.layers.0.mlp.experts.: down_proj f4[3,32,12] c67d22; gate_up_proj f4[3,24,32] ec1302
model.layers.0.mlp.gate.: weight f4[3,32] 928294
model.layers.0.self_attn.k_norm.: weight f4[6] 25681f
model.layers.0.self_attn.k_proj.: weight f4[12,32] a5ce73
model.layers.0.self_attn.o_proj.: weight f4[32,24] 5a8400
model.layers.0.self_attn.q_norm.: weight f4[6] c074f5
model.layers.0.self_attn.q_proj.: weight f4[24,32] b7ebfc
model.layers.0.self_attn.v_proj.: weight f4[12,32] c6ff02
model.layers.1.mlp.experts.: down_proj f4[3,32,12] 8cca93; gate_up_proj f4[3,24,32] 00bfc8
model.layers.1.mlp.gate.: weight f4[3,32] 57961e
model.layers.1.self_attn.k_norm.: weight f4[6] 9a02e3
model.layers.1.self_attn.k_proj.: weight f4[12,32] b53a6c
model.layers.1.self_attn.o_proj.: weight f4[32,24] c32552
model.layers.1.self_attn.q_norm.: weight f4[6] e0739e
model.layers.1.self_attn.q_proj.: weight f4[24,32] 6907e0
model.layers.1.self_attn.v_proj.: weight f4[12,32] b0aad5
---
of: qwen3_moe qwen3_moe-biased
lm_head.: weight f4[37,32] 5d24d2
---
of: qwen3_moe qwen3_moe-tied qwen3_moe-biased
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.norm.: weight f4[32] 5f5eea
---
of: qwen3_moe-biased
model.layers.0.mlp.experts.: down_proj f4[2,32,12] a5153c; gate_up_proj f4[2,24,32] f73c1e
model.layers.0.mlp.gate.: weight f4[2,32] d0e26e
model.layers.0.self_attn.k_proj.: bias f4[16] 92530f
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[32] 50b837
model.layers.0.self_attn.v_proj.: bias f4[16] b25b9a
model.layers.1.mlp.experts.: down_proj f4[2,32,12] 10f8c8; gate_up_proj f4[2,24,32] 6516e1
model.layers.1.mlp.gate.: weight f4[2,32] 0f3a50
model.layers.1.self_attn.k_proj.: bias f4[16] 8a64d8
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[32] 93d490
model.layers.1.self_attn.v_proj.: bias f4[16] a7e62b
---
of: qwen3_moe-tied
lm_head.: weight f4[37,32] 4e4f02
model.layers.0.mlp.experts.: down_proj f4[5,32,12] 545b53; gate_up_proj f4[5,24,32] 995a62
model.layers.0.mlp.gate.: weight f4[5,32] ac9021
model.layers.1.mlp.down_proj.: weight f4[32,20] 588ee5
model.layers.1.mlp.gate_proj.: weight f4[20,32] 69c020
model.layers.1.mlp.up_proj.: weight f4[20,32] ec3e32
---
of: qwen3_moe-tied qwen3_moe-biased
model.layers.0.self_attn.k_norm.: weight f4[8] 3563ad
model.layers.0.self_attn.k_proj.: weight f4[16,32] 9af0f5
model.layers.0.self_attn.o_proj.: weight f4[32,32] bde216
model.layers.0.self_attn.q_norm.: weight f4[8] 901bac
model.layers.0.self_attn.q_proj.: weight f4[32,32] 992bb0
model.layers.0.self_attn.v_proj.: weight f4[16,32] 2cba50
model.layers.1.self_attn.k_norm.: weight f4[8] ae009b
model.layers.1.self_attn.k_proj.: weight f4[16,32] 059d2b
model.layers.1.self_attn.o_proj.: weight f4[32,32] d911f3
model.layers.1.self_attn.q_norm.: weight f4[8] 188ee6
model.layers.1.self_attn.q_proj.: weight f4[32,32] efc7f7
model.layers.1.self_attn.v_proj.: weight f4[16,32] fad3b0
---
of: qwen3_moe-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[32,20] cd1b5b
layers.0.mlp.gate_proj.: weight f4[20,32] b6906d
layers.0.mlp.up_proj.: weight f4[20,32] 4cd925
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_norm.: weight f4[8] d043e8
layers.0.self_attn.k_proj.: weight f4[16,32] 973b9c
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_norm.: weight f4[8] 3cee28
layers.0.self_attn.q_proj.: weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: weight f4[16,32] 4481e2
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.experts.: down_proj f4[4,32,12] 986374; gate_up_proj f4[4,24,32] 2bb8d4
layers.1.mlp.gate.: weight f4[4,32] 63f804
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_norm.: weight f4[8] b18dcd
layers.1.self_attn.k_proj.: weight f4[16,32] 3e388e
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_norm.: weight f4[8] ff39d9
layers.1.self_attn.q_proj.: weight f4[32,32] 053392
layers.1.self_attn.v_proj.: weight f4[16,32] 87aa9a
norm.: weight f4[32] 57588e
