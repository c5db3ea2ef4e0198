# Made by `make manifests FAMILY=qwen2_moe`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  qwen2_moe: {head: causal-lm, back: 61285e}
  qwen2_moe-tied: {head: causal-lm, back: a1adb6}
  qwen2_moe-window: {head: base, back: c33fa1}
  qwen2_moe-dense: {head: causal-lm, back: 0e9a0c}
---
of: qwen2_moe
model.layers.0.mlp.gate.: weight f4[3,32] 928294
---
of: qwen2_moe qwen2_moe-dense
lm_head.: weight f4[37,32] 5d24d2
model.layers.1.mlp.gate.: weight f4[3,32] 57961e
---
of: qwen2_moe qwen2_moe-tied
model.layers.0.mlp.experts.0.down_proj.: weight f4[32,12] 91ca8c
model.layers.0.mlp.experts.0.gate_proj.: weight f4[12,32] a7ba61
model.layers.0.mlp.experts.0.up_proj.: weight f4[12,32] 59c8a2
model.layers.0.mlp.experts.1.down_proj.: weight f4[32,12] 6ccc77
model.layers.0.mlp.experts.1.gate_proj.: weight f4[12,32] 03da18
model.layers.0.mlp.experts.1.up_proj.: weight f4[12,32] 5f890c
model.layers.0.mlp.experts.2.down_proj.: weight f4[32,12] c6fbb2
model.layers.0.mlp.experts.2.gate_proj.: weight f4[12,32] 7877f0
model.layers.0.mlp.experts.2.up_proj.: weight f4[12,32] 1edd24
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
model.layers.1.mlp.experts.0.down_proj.: weight f4[32,12] 33a827
model.layers.1.mlp.experts.0.gate_proj.: weight f4[12,32] 9fcd2b
model.layers.1.mlp.experts.0.up_proj.: weight f4[12,32] d87f12
model.layers.1.mlp.experts.1.down_proj.: weight f4[32,12] 5430d2
model.layers.1.mlp.experts.1.gate_proj.: weight f4[12,32] 7213c9
model.layers.1.mlp.experts.1.up_proj.: weight f4[12,32] e5cca8
model.layers.1.mlp.experts.2.down_proj.: weight f4[32,12] 8bf5d8
model.layers.1.mlp.experts.2.gate_proj.: weight f4[12,32] 290c3c
model.layers.1.mlp.experts.2.up_proj.: weight f4[12,32] 7eb877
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
of: qwen2_moe-tied
model.layers.0.mlp.experts.3.down_proj.: weight f4[32,12] d534f3
model.layers.0.mlp.experts.3.gate_proj.: weight f4[12,32] f15114
model.layers.0.mlp.experts.3.up_proj.: weight f4[12,32] 32fa0f
model.layers.0.mlp.experts.4.down_proj.: weight f4[32,12] 25917a
model.layers.0.mlp.experts.4.gate_proj.: weight f4[12,32] 52205e
model.layers.0.mlp.experts.4.up_proj.: weight f4[12,32] ef1b2c
model.layers.0.mlp.gate.: weight f4[5,32] ac9021
model.layers.1.mlp.experts.3.down_proj.: weight f4[32,12] 64eae2
model.layers.1.mlp.experts.3.gate_proj.: weight f4[12,32] b0ac7c
model.layers.1.mlp.experts.3.up_proj.: weight f4[12,32] 493815
model.layers.1.mlp.experts.4.down_proj.: weight f4[32,12] cebf27
model.layers.1.mlp.experts.4.gate_proj.: weight f4[12,32] f75cae
model.layers.1.mlp.experts.4.up_proj.: weight f4[12,32] 0b0cef
model.layers.1.mlp.gate.: weight f4[5,32] 79f514
---
of: qwen2_moe-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.experts.0.down_proj.: weight f4[32,12] 0cd307
layers.0.mlp.experts.0.gate_proj.: weight f4[12,32] b77c20
layers.0.mlp.experts.0.up_proj.: weight f4[12,32] c2070d
layers.0.mlp.experts.1.down_proj.: weight f4[32,12] 34c861
layers.0.mlp.experts.1.gate_proj.: weight f4[12,32] 9aa7cf
layers.0.mlp.experts.1.up_proj.: weight f4[12,32] 71e9f4
layers.0.mlp.experts.2.down_proj.: weight f4[32,12] bf6466
layers.0.mlp.experts.2.gate_proj.: weight f4[12,32] b60170
layers.0.mlp.experts.2.up_proj.: weight f4[12,32] fae23a
layers.0.mlp.gate.: weight f4[3,32] 1e089e
layers.0.mlp.shared_expert.down_proj.: weight f4[32,24] c32844
layers.0.mlp.shared_expert.gate_proj.: weight f4[24,32] 7ff252
layers.0.mlp.shared_expert.up_proj.: weight f4[24,32] 2577d3
layers.0.mlp.shared_expert_gate.: weight f4[1,32] 5374d2
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: bias f4[16] 813aa1; weight f4[16,32] 973b9c
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_proj.: bias f4[32] a527c9; weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: bias f4[16] c6d208; weight f4[16,32] 4481e2
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.experts.0.down_proj.: weight f4[32,12] 95bd49
layers.1.mlp.experts.0.gate_proj.: weight f4[12,32] 4f3df7
layers.1.mlp.experts.0.up_proj.: weight f4[12,32] 5b6e6e
layers.1.mlp.experts.1.down_proj.: weight f4[32,12] a9a00f
layers.1.mlp.experts.1.gate_proj.: weight f4[12,32] 30c0e4
layers.1.mlp.experts.1.up_proj.: weight f4[12,32] 976598
layers.1.mlp.experts.2.down_proj.: weight f4[32,12] 8b66c1
layers.1.mlp.experts.2.gate_proj.: weight f4[12,32] ecf92a
layers.1.mlp.experts.2.up_proj.: weight f4[12,32] f0f651
layers.1.mlp.gate.: weight f4[3,32] 63d2cf
layers.1.mlp.shared_expert.down_proj.: weight f4[32,24] 1b3b4b
layers.1.mlp.shared_expert.gate_proj.: weight f4[24,32] 2da046
layers.1.mlp.shared_expert.up_proj.: weight f4[24,32] 00a931
layers.1.mlp.shared_expert_gate.: weight f4[1,32] cd1b06
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: bias f4[16] 752ed5; weight f4[16,32] 3e388e
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_proj.: bias f4[32] 8e2454; weight f4[32,32] 053392
layers.1.self_attn.v_proj.: bias f4[16] 99dfd9; weight f4[16,32] 87aa9a
norm.: weight f4[32] 57588e
