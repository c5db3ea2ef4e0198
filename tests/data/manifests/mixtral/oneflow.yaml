# Made by `make manifests FAMILY=mixtral`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  mixtral: {head: causal-lm, back: 67b41a}
  mixtral-window: {head: causal-lm, back: b43fef}
  mixtral-linear: {head: causal-lm, back: 9b06fe}
  mixtral-tied: {head: causal-lm, back: '884567'}
  mixtral-base: {head: base, back: 8a0c09}
---
of: mixtral mixtral-tied
model.layers.0.block_sparse_moe.gate.: weight f4[3,32] c40813
model.layers.1.block_sparse_moe.gate.: weight f4[3,32] e4f07f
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
model.layers.0.block_sparse_moe.experts.0.w1.: weight f4[20,32] 601c93
model.layers.0.block_sparse_moe.experts.0.w2.: weight f4[32,20] 9ac497
model.layers.0.block_sparse_moe.experts.0.w3.: weight f4[20,32] a7fb70
model.layers.0.block_sparse_moe.experts.1.w1.: weight f4[20,32] a6d6d7
model.layers.0.block_sparse_moe.experts.1.w2.: weight f4[32,20] 571532
model.layers.0.block_sparse_moe.experts.1.w3.: weight f4[20,32] b5743f
model.layers.0.block_sparse_moe.experts.2.w1.: weight f4[20,32] e4cdad
model.layers.0.block_sparse_moe.experts.2.w2.: weight f4[32,20] d02aa9
model.layers.0.block_sparse_moe.experts.2.w3.: weight f4[20,32] 0e0554
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.1.block_sparse_moe.experts.0.w1.: weight f4[20,32] 7f5b20
model.layers.1.block_sparse_moe.experts.0.w2.: weight f4[32,20] 39b883
model.layers.1.block_sparse_moe.experts.0.w3.: weight f4[20,32] ab3b8b
model.layers.1.block_sparse_moe.experts.1.w1.: weight f4[20,32] 1b7e7e
model.layers.1.block_sparse_moe.experts.1.w2.: weight f4[32,20] a50451
model.layers.1.block_sparse_moe.experts.1.w3.: weight f4[20,32] a6dcfd
model.layers.1.block_sparse_moe.experts.2.w1.: weight f4[20,32] a9c9f6
model.layers.1.block_sparse_moe.experts.2.w2.: weight f4[32,20] f26144
model.layers.1.block_sparse_moe.experts.2.w3.: weight f4[20,32] dc0536
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.norm.: weight f4[32] 5f5eea
---
of: mixtral-base
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.block_sparse_moe.experts.0.w1.: weight f4[20,32] 3011f9
layers.0.block_sparse_moe.experts.0.w2.: weight f4[32,20] 05bc6e
layers.0.block_sparse_moe.experts.0.w3.: weight f4[20,32] 27c9d6
layers.0.block_sparse_moe.experts.1.w1.: weight f4[20,32] 56433c
layers.0.block_sparse_moe.experts.1.w2.: weight f4[32,20] 5ee298
layers.0.block_sparse_moe.experts.1.w3.: weight f4[20,32] 4a38a6
layers.0.block_sparse_moe.experts.2.w1.: weight f4[20,32] 253194
layers.0.block_sparse_moe.experts.2.w2.: weight f4[32,20] 7fd17b
layers.0.block_sparse_moe.experts.2.w3.: weight f4[20,32] e1a141
layers.0.block_sparse_moe.gate.: weight f4[3,32] 36e818
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: weight f4[16,32] 973b9c
layers.0.self_attn.o_proj.: weight f4[32,32] 0341a3
layers.0.self_attn.q_proj.: weight f4[32,32] cb49a7
layers.0.self_attn.v_proj.: weight f4[16,32] 4481e2
layers.1.block_sparse_moe.experts.0.w1.: weight f4[20,32] 76e76c
layers.1.block_sparse_moe.experts.0.w2.: weight f4[32,20] d4d3c1
layers.1.block_sparse_moe.experts.0.w3.: weight f4[20,32] 8501d7
layers.1.block_sparse_moe.experts.1.w1.: weight f4[20,32] c3d345
layers.1.block_sparse_moe.experts.1.w2.: weight f4[32,20] c8004b
layers.1.block_sparse_moe.experts.1.w3.: weight f4[20,32] 4039e1
layers.1.block_sparse_moe.experts.2.w1.: weight f4[20,32] 8df455
layers.1.block_sparse_moe.experts.2.w2.: weight f4[32,20] fa32e8
layers.1.block_sparse_moe.experts.2.w3.: weight f4[20,32] 50ee54
layers.1.block_sparse_moe.gate.: weight f4[3,32] 1ed66f
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: weight f4[16,32] 3e388e
layers.1.self_attn.o_proj.: weight f4[32,32] 73d948
layers.1.self_attn.q_proj.: weight f4[32,32] 053392
layers.1.self_attn.v_proj.: weight f4[16,32] 87aa9a
norm.: weight f4[32] 57588e
---
of: mixtral-linear
model.layers.0.block_sparse_moe.gate.: weight f4[5,32] a6a215
model.layers.1.block_sparse_moe.gate.: weight f4[5,32] cb3a73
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
model.layers.0.block_sparse_moe.experts.10.w1.: weight f4[20,32] 7a393f
model.layers.0.block_sparse_moe.experts.10.w2.: weight f4[32,20] 758bdf
model.layers.0.block_sparse_moe.experts.10.w3.: weight f4[20,32] 3fb228
model.layers.0.block_sparse_moe.experts.5.w1.: weight f4[20,32] b6b1d2
model.layers.0.block_sparse_moe.experts.5.w2.: weight f4[32,20] 40898d
model.layers.0.block_sparse_moe.experts.5.w3.: weight f4[20,32] 233d44
model.layers.0.block_sparse_moe.experts.6.w1.: weight f4[20,32] 6bb266
model.layers.0.block_sparse_moe.experts.6.w2.: weight f4[32,20] 298af3
model.layers.0.block_sparse_moe.experts.6.w3.: weight f4[20,32] 1a2e4d
model.layers.0.block_sparse_moe.experts.7.w1.: weight f4[20,32] 3501c3
model.layers.0.block_sparse_moe.experts.7.w2.: weight f4[32,20] 546f73
model.layers.0.block_sparse_moe.experts.7.w3.: weight f4[20,32] f9c2bc
model.layers.0.block_sparse_moe.experts.8.w1.: weight f4[20,32] adadbc
model.layers.0.block_sparse_moe.experts.8.w2.: weight f4[32,20] 0ce4a1
model.layers.0.block_sparse_moe.experts.8.w3.: weight f4[20,32] 4f7dfc
model.layers.0.block_sparse_moe.experts.9.w1.: weight f4[20,32] 04ebf0
model.layers.0.block_sparse_moe.experts.9.w2.: weight f4[32,20] f2603a
model.layers.0.block_sparse_moe.experts.9.w3.: weight f4[20,32] 24893f
model.layers.0.block_sparse_moe.gate.: weight f4[11,32] afcb28
model.layers.1.block_sparse_moe.experts.10.w1.: weight f4[20,32] 01119b
model.layers.1.block_sparse_moe.experts.10.w2.: weight f4[32,20] e9e48d
model.layers.1.block_sparse_moe.experts.10.w3.: weight f4[20,32] 1db315
model.layers.1.block_sparse_moe.experts.5.w1.: weight f4[20,32] 398149
model.layers.1.block_sparse_moe.experts.5.w2.: weight f4[32,20] f01a29
model.layers.1.block_sparse_moe.experts.5.w3.: weight f4[20,32] 24896d
model.layers.1.block_sparse_moe.experts.6.w1.: weight f4[20,32] 54acf2
model.layers.1.block_sparse_moe.experts.6.w2.: weight f4[32,20] 20776e
model.layers.1.block_sparse_moe.experts.6.w3.: weight f4[20,32] 5047fe
model.layers.1.block_sparse_moe.experts.7.w1.: weight f4[20,32] f012cc
model.layers.1.block_sparse_moe.experts.7.w2.: weight f4[32,20] 4f3ca8
model.layers.1.block_sparse_moe.experts.7.w3.: weight f4[20,32] 18f35d
model.layers.1.block_sparse_moe.experts.8.w1.: weight f4[20,32] 320a9b
model.layers.1.block_sparse_moe.experts.8.w2.: weight f4[32,20] 1d64ce
model.layers.1.block_sparse_moe.experts.8.w3.: weight f4[20,32] f42084
model.layers.1.block_sparse_moe.experts.9.w1.: weight f4[20,32] 8536e0
model.layers.1.block_sparse_moe.experts.9.w2.: weight f4[32,20] 313ede
model.layers.1.block_sparse_moe.experts.9.w3.: weight f4[20,32] a3b6f0
model.layers.1.block_sparse_moe.gate.: weight f4[11,32] 59a499
---
of: mixtral-window mixtral-linear
model.layers.0.block_sparse_moe.experts.3.w1.: weight f4[20,32] 27d4a6
model.layers.0.block_sparse_moe.experts.3.w2.: weight f4[32,20] 75330d
model.layers.0.block_sparse_moe.experts.3.w3.: weight f4[20,32] 4f147c
model.layers.0.block_sparse_moe.experts.4.w1.: weight f4[20,32] f7bd03
model.layers.0.block_sparse_moe.experts.4.w2.: weight f4[32,20] c757f3
model.layers.0.block_sparse_moe.experts.4.w3.: weight f4[20,32] cb1a91
model.layers.1.block_sparse_moe.experts.3.w1.: weight f4[20,32] 36322c
model.layers.1.block_sparse_moe.experts.3.w2.: weight f4[32,20] b6fba6
model.layers.1.block_sparse_moe.experts.3.w3.: weight f4[20,32] 6e2b6e
model.layers.1.block_sparse_moe.experts.4.w1.: weight f4[20,32] b8a108
model.layers.1.block_sparse_moe.experts.4.w2.: weight f4[32,20] 96da0c
model.layers.1.block_sparse_moe.experts.4.w3.: weight f4[20,32] bada4d
