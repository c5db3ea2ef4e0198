# Made by `make manifests FAMILY=qwen2_moe`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  qwen2_moe: {head: causal-lm, back: 61285e, remedies: operators}
  qwen2_moe-window: {head: base, back: c33fa1, remedies: operators sliding_window}
---
of: qwen2_moe
lm_head.: weight f4[32,37] 26e337
qwen2_moe.embed_tokens.: weight f4[37,32] 4e4f02
qwen2_moe.layers.0.input_layernorm.: weight f4[32] b2f062
qwen2_moe.layers.0.mlp.experts.0.down_proj.: weight f4[12,32] 44f514
qwen2_moe.layers.0.mlp.experts.0.gate_proj.: weight f4[32,12] 0e765b
qwen2_moe.layers.0.mlp.experts.0.up_proj.: weight f4[32,12] 614f02
qwen2_moe.layers.0.mlp.experts.1.down_proj.: weight f4[12,32] 858244
qwen2_moe.layers.0.mlp.experts.1.gate_proj.: weight f4[32,12] 63d949
qwen2_moe.layers.0.mlp.experts.1.up_proj.: weight f4[32,12] bcb276
qwen2_moe.layers.0.mlp.experts.2.down_proj.: weight f4[12,32] d1455f
qwen2_moe.layers.0.mlp.experts.2.gate_proj.: weight f4[32,12] d236b5
qwen2_moe.layers.0.mlp.experts.2.up_proj.: weight f4[32,12] 3bb73b
qwen2_moe.layers.0.mlp.gate.: weight f4[32,3] 776d7d
qwen2_moe.layers.0.mlp.shared_expert.down_proj.: weight f4[24,32] 13c877
qwen2_moe.layers.0.mlp.shared_expert.gate_proj.: weight f4[32,24] 651bcb
qwen2_moe.layers.0.mlp.shared_expert.up_proj.: weight f4[32,24] 5e56f7
qwen2_moe.layers.0.mlp.shared_expert_gate.: weight f4[32,1] 52fdf0
qwen2_moe.layers.0.post_attention_layernorm.: weight f4[32] dd2989
qwen2_moe.layers.0.self_attn.k_proj.: bias f4[16] 92530f; weight f4[32,16] c94ea3
qwen2_moe.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
qwen2_moe.layers.0.self_attn.q_proj.: bias f4[32] 50b837; weight f4[32,32] 76afa5
qwen2_moe.layers.0.self_attn.v_proj.: bias f4[16] b25b9a; weight f4[32,16] 55fa36
qwen2_moe.layers.1.input_layernorm.: weight f4[32] d75c4f
qwen2_moe.layers.1.mlp.experts.0.down_proj.: weight f4[12,32] 790660
qwen2_moe.layers.1.mlp.experts.0.gate_proj.: weight f4[32,12] 7f99ea
qwen2_moe.layers.1.mlp.experts.0.up_proj.: weight f4[32,12] 291115
qwen2_moe.layers.1.mlp.experts.1.down_proj.: weight f4[12,32] 528759
qwen2_moe.layers.1.mlp.experts.1.gate_proj.: weight f4[32,12] f2cff8
qwen2_moe.layers.1.mlp.experts.1.up_proj.: weight f4[32,12] cc2211
qwen2_moe.layers.1.mlp.experts.2.down_proj.: weight f4[12,32] 6da1a3
qwen2_moe.layers.1.mlp.experts.2.gate_proj.: weight f4[32,12] fb81cf
qwen2_moe.layers.1.mlp.experts.2.up_proj.: weight f4[32,12] fc22e2
qwen2_moe.layers.1.mlp.gate.: weight f4[32,3] 356fb8
qwen2_moe.layers.1.mlp.shared_expert.down_proj.: weight f4[24,32] 539855
qwen2_moe.layers.1.mlp.shared_expert.gate_proj.: weight f4[32,24] fffdda
qwen2_moe.layers.1.mlp.shared_expert.up_proj.: weight f4[32,24] a0ba28
qwen2_moe.layers.1.mlp.shared_expert_gate.: weight f4[32,1] faea94
qwen2_moe.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
qwen2_moe.layers.1.self_attn.k_proj.: bias f4[16] 8a64d8; weight f4[32,16] 66b63d
qwen2_moe.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
qwen2_moe.layers.1.self_attn.q_proj.: bias f4[32] 93d490; weight f4[32,32] 0d3c36
qwen2_moe.layers.1.self_attn.v_proj.: bias f4[16] a7e62b; weight f4[32,16] a2ee67
qwen2_moe.norm.: weight f4[32] 5f5eea
---
of: qwen2_moe-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.experts.0.down_proj.: weight f4[12,32] ad040f
layers.0.mlp.experts.0.gate_proj.: weight f4[32,12] 990d21
layers.0.mlp.experts.0.up_proj.: weight f4[32,12] 9b843a
layers.0.mlp.experts.1.down_proj.: weight f4[12,32] b0da17
layers.0.mlp.experts.1.gate_proj.: weight f4[32,12] b2e1c2
layers.0.mlp.experts.1.up_proj.: weight f4[32,12] 9a8afe
layers.0.mlp.experts.2.down_proj.: weight f4[12,32] b48eee
layers.0.mlp.experts.2.gate_proj.: weight f4[32,12] 0be761
layers.0.mlp.experts.2.up_proj.: weight f4[32,12] 10b516
layers.0.mlp.gate.: weight f4[32,3] ac70a9
layers.0.mlp.shared_expert.down_proj.: weight f4[24,32] 302165
layers.0.mlp.shared_expert.gate_proj.: weight f4[32,24] c41fb4
layers.0.mlp.shared_expert.up_proj.: weight f4[32,24] e32a0a
layers.0.mlp.shared_expert_gate.: weight f4[32,1] 5374d2
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: bias f4[16] 813aa1; weight f4[32,16] 72cf43
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.q_proj.: bias f4[32] a527c9; weight f4[32,32] c178ea
layers.0.self_attn.v_proj.: bias f4[16] c6d208; weight f4[32,16] 6558a7
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.experts.0.down_proj.: weight f4[12,32] 7a4d3e
layers.1.mlp.experts.0.gate_proj.: weight f4[32,12] d7a1a9
layers.1.mlp.experts.0.up_proj.: weight f4[32,12] 4e4d89
layers.1.mlp.experts.1.down_proj.: weight f4[12,32] 4cd7fd
layers.1.mlp.experts.1.gate_proj.: weight f4[32,12] 416f13
layers.1.mlp.experts.1.up_proj.: weight f4[32,12] 0dec19
layers.1.mlp.experts.2.down_proj.: weight f4[12,32] 817492
layers.1.mlp.experts.2.gate_proj.: weight f4[32,12] e02a5c
layers.1.mlp.experts.2.up_proj.: weight f4[32,12] 4a1165
layers.1.mlp.gate.: weight f4[32,3] c08b16
layers.1.mlp.shared_expert.down_proj.: weight f4[24,32] ce7149
layers.1.mlp.shared_expert.gate_proj.: weight f4[32,24] b17b81
layers.1.mlp.shared_expert.up_proj.: weight f4[32,24] a4539a
layers.1.mlp.shared_expert_gate.: weight f4[32,1] cd1b06
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: bias f4[16] 752ed5; weight f4[32,16] e8ee4d
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.q_proj.: bias f4[32] 8e2454; weight f4[32,32] d8bd4e
layers.1.self_attn.v_proj.: bias f4[16] 99dfd9; weight f4[32,16] 6cad8f
norm.: weight f4[32] 57588e
