# Made by `make manifests FAMILY=qwen3_moe`.
confirmed_by: paddlepaddle 3.3.1
how: No library of this framework has the model, so no class confirmed these names. paddle.load read the
  tensors. A PyTorch class took them, each with the name and axes that this framework gives its module's
  class, and computed what transformers computes from the source.
cases:
  qwen3_moe: {head: causal-lm, back: 25b710}
  qwen3_moe-tied: {head: causal-lm, back: c69254}
  qwen3_moe-window: {head: base, back: 6f307b}
  qwen3_moe-biased: {head: causal-lm, back: ca57a7}
---
of: qwen3_moe
model.layers.0.mlp.gate.: weight f4[32,3] 776d7d
model.layers.0.self_attn.k_norm.: weight f4[6] 25681f
model.layers.0.self_attn.k_proj.: weight f4[32,12] 0f48d9
model.layers.0.self_attn.o_proj.: weight f4[24,32] c45dc7
model.layers.0.self_attn.q_norm.: weight f4[6] c074f5
model.layers.0.self_attn.q_proj.: weight f4[32,24] b5fc9a
model.layers.0.self_attn.v_proj.: weight f4[32,12] e68848
model.layers.1.mlp.experts.2.down_proj.: weight f4[12,32] 6da1a3
model.layers.1.mlp.experts.2.gate_proj.: weight f4[32,12] fb81cf
model.layers.1.mlp.experts.2.up_proj.: weight f4[32,12] fc22e2
model.layers.1.mlp.gate.: weight f4[32,3] 356fb8
model.layers.1.self_attn.k_norm.: weight f4[6] 9a02e3
model.layers.1.self_attn.k_proj.: weight f4[32,12] 55cd1f
model.layers.1.self_attn.o_proj.: weight f4[24,32] f61efe
model.layers.1.self_attn.q_norm.: weight f4[6] e0739e
model.layers.1.self_attn.q_proj.: weight f4[32,24] 49d468
model.layers.1.self_attn.v_proj.: weight f4[32,12] 6a2dbd
---
of: qwen3_moe qwen3_moe-biased
lm_head.: weight f4[32,37] 26e337
model.layers.1.mlp.experts.0.down_proj.: weight f4[12,32] 790660
model.layers.1.mlp.experts.0.gate_proj.: weight f4[32,12] 7f99ea
model.layers.1.mlp.experts.0.up_proj.: weight f4[32,12] 291115
model.layers.1.mlp.experts.1.down_proj.: weight f4[12,32] 528759
model.layers.1.mlp.experts.1.gate_proj.: weight f4[32,12] f2cff8
model.layers.1.mlp.experts.1.up_proj.: weight f4[32,12] cc2211
---
of: qwen3_moe qwen3_moe-tied
model.layers.0.mlp.experts.2.down_proj.: weight f4[12,32] d1455f
model.layers.0.mlp.experts.2.gate_proj.: weight f4[32,12] d236b5
model.layers.0.mlp.experts.2.up_proj.: weight f4[32,12] 3bb73b
---
of: qwen3_moe qwen3_moe-tied qwen3_moe-biased
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.experts.0.down_proj.: weight f4[12,32] 44f514
model.layers.0.mlp.experts.0.gate_proj.: weight f4[32,12] 0e765b
model.layers.0.mlp.experts.0.up_proj.: weight f4[32,12] 614f02
model.layers.0.mlp.experts.1.down_proj.: weight f4[12,32] 858244
model.layers.0.mlp.experts.1.gate_proj.: weight f4[32,12] 63d949
model.layers.0.mlp.experts.1.up_proj.: weight f4[32,12] bcb276
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.norm.: weight f4[32] 5f5eea
---
of: qwen3_moe-biased
model.layers.0.mlp.gate.: weight f4[32,2] 71d7e7
model.layers.0.self_attn.k_proj.: bias f4[16] 92530f
model.layers.0.self_attn.o_proj.: bias f4[32] f7ea45
model.layers.0.self_attn.q_proj.: bias f4[32] 50b837
model.layers.0.self_attn.v_proj.: bias f4[16] b25b9a
model.layers.1.mlp.gate.: weight f4[32,2] cf7783
model.layers.1.self_attn.k_proj.: bias f4[16] 8a64d8
model.layers.1.self_attn.o_proj.: bias f4[32] e5bdd6
model.layers.1.self_attn.q_proj.: bias f4[32] 93d490
model.layers.1.self_attn.v_proj.: bias f4[16] a7e62b
---
of: qwen3_moe-tied
model.layers.0.mlp.experts.3.down_proj.: weight f4[12,32] f39931
model.layers.0.mlp.experts.3.gate_proj.: weight f4[32,12] b1a355
model.layers.0.mlp.experts.3.up_proj.: weight f4[32,12] 4dc0af
model.layers.0.mlp.experts.4.down_proj.: weight f4[12,32] 968a9e
model.layers.0.mlp.experts.4.gate_proj.: weight f4[32,12] 5b3fff
model.layers.0.mlp.experts.4.up_proj.: weight f4[32,12] dda6b4
model.layers.0.mlp.gate.: weight f4[32,5] 2ce9b5
model.layers.1.mlp.down_proj.: weight f4[20,32] f93980
model.layers.1.mlp.gate_proj.: weight f4[32,20] afba90
model.layers.1.mlp.up_proj.: weight f4[32,20] 8bb63b
---
of: qwen3_moe-tied qwen3_moe-biased
model.layers.0.self_attn.k_norm.: weight f4[8] 3563ad
model.layers.0.self_attn.k_proj.: weight f4[32,16] c94ea3
model.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
model.layers.0.self_attn.q_norm.: weight f4[8] 901bac
model.layers.0.self_attn.q_proj.: weight f4[32,32] 76afa5
model.layers.0.self_attn.v_proj.: weight f4[32,16] 55fa36
model.layers.1.self_attn.k_norm.: weight f4[8] ae009b
model.layers.1.self_attn.k_proj.: weight f4[32,16] 66b63d
model.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
model.layers.1.self_attn.q_norm.: weight f4[8] 188ee6
model.layers.1.self_attn.q_proj.: weight f4[32,32] 0d3c36
model.layers.1.self_attn.v_proj.: weight f4[32,16] a2ee67
---
of: qwen3_moe-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.down_proj.: weight f4[20,32] e0dd22
layers.0.mlp.gate_proj.: weight f4[32,20] 4503b2
layers.0.mlp.up_proj.: weight f4[32,20] a0a62e
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_norm.: weight f4[8] d043e8
layers.0.self_attn.k_proj.: weight f4[32,16] 72cf43
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.q_norm.: weight f4[8] 3cee28
layers.0.self_attn.q_proj.: weight f4[32,32] c178ea
layers.0.self_attn.v_proj.: weight f4[32,16] 6558a7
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
layers.1.mlp.experts.3.down_proj.: weight f4[12,32] 72a251
layers.1.mlp.experts.3.gate_proj.: weight f4[32,12] 7228a1
layers.1.mlp.experts.3.up_proj.: weight f4[32,12] de81e6
layers.1.mlp.gate.: weight f4[32,4] 509e42
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_norm.: weight f4[8] b18dcd
layers.1.self_attn.k_proj.: weight f4[32,16] e8ee4d
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.q_norm.: weight f4[8] ff39d9
layers.1.self_attn.q_proj.: weight f4[32,32] d8bd4e
layers.1.self_attn.v_proj.: weight f4[32,16] 6cad8f
norm.: weight f4[32] 57588e
