# Made by `make manifests FAMILY=mixtral`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  mixtral: {head: causal-lm, back: 67b41a, remedies: operators}
  mixtral-window: {head: causal-lm, back: b43fef, remedies: operators sliding_window}
  mixtral-base: {head: base, back: 8a0c09, remedies: operators}
---
of: mixtral
mixtral.layers.0.block_sparse_moe.gate.: weight f4[32,3] c90621
mixtral.layers.1.block_sparse_moe.gate.: weight f4[32,3] c61107
---
of: mixtral mixtral-window
lm_head.: weight f4[32,37] 26e337
mixtral.embed_tokens.: weight f4[37,32] 4e4f02
mixtral.layers.0.block_sparse_moe.experts.0.w1.: weight f4[32,20] 5544fb
mixtral.layers.0.block_sparse_moe.experts.0.w2.: weight f4[20,32] 2cf025
mixtral.layers.0.block_sparse_moe.experts.0.w3.: weight f4[32,20] a17590
mixtral.layers.0.block_sparse_moe.experts.1.w1.: weight f4[32,20] acaae6
mixtral.layers.0.block_sparse_moe.experts.1.w2.: weight f4[20,32] 658a32
mixtral.layers.0.block_sparse_moe.experts.1.w3.: weight f4[32,20] 8162e6
mixtral.layers.0.block_sparse_moe.experts.2.w1.: weight f4[32,20] de2388
mixtral.layers.0.block_sparse_moe.experts.2.w2.: weight f4[20,32] b12396
mixtral.layers.0.block_sparse_moe.experts.2.w3.: weight f4[32,20] 266c40
mixtral.layers.0.input_layernorm.: weight f4[32] b2f062
mixtral.layers.0.post_attention_layernorm.: weight f4[32] dd2989
mixtral.layers.0.self_attn.k_proj.: weight f4[32,16] c94ea3
mixtral.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
mixtral.layers.0.self_attn.q_proj.: weight f4[32,32] 76afa5
mixtral.layers.0.self_attn.v_proj.: weight f4[32,16] 55fa36
mixtral.layers.1.block_sparse_moe.experts.0.w1.: weight f4[32,20] 4d608e
mixtral.layers.1.block_sparse_moe.experts.0.w2.: weight f4[20,32] a51249
mixtral.layers.1.block_sparse_moe.experts.0.w3.: weight f4[32,20] 1dad63
mixtral.layers.1.block_sparse_moe.experts.1.w1.: weight f4[32,20] 7905f3
mixtral.layers.1.block_sparse_moe.experts.1.w2.: weight f4[20,32] aca26c
mixtral.layers.1.block_sparse_moe.experts.1.w3.: weight f4[32,20] b829cf
mixtral.layers.1.block_sparse_moe.experts.2.w1.: weight f4[32,20] b246b0
mixtral.layers.1.block_sparse_moe.experts.2.w2.: weight f4[20,32] c422f4
mixtral.layers.1.block_sparse_moe.experts.2.w3.: weight f4[32,20] 29c312
mixtral.layers.1.input_layernorm.: weight f4[32] d75c4f
mixtral.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
mixtral.layers.1.self_attn.k_proj.: weight f4[32,16] 66b63d
mixtral.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
mixtral.layers.1.self_attn.q_proj.: weight f4[32,32] 0d3c36
mixtral.layers.1.self_attn.v_proj.: weight f4[32,16] a2ee67
mixtral.norm.: weight f4[32] 5f5eea
---
of: mixtral-base
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.block_sparse_moe.experts.0.w1.: weight f4[32,20] bb8c97
layers.0.block_sparse_moe.experts.0.w2.: weight f4[20,32] 6001b3
layers.0.block_sparse_moe.experts.0.w3.: weight f4[32,20] 987a0d
layers.0.block_sparse_moe.experts.1.w1.: weight f4[32,20] 0b29e0
layers.0.block_sparse_moe.experts.1.w2.: weight f4[20,32] 706c63
layers.0.block_sparse_moe.experts.1.w3.: weight f4[32,20] a9479e
layers.0.block_sparse_moe.experts.2.w1.: weight f4[32,20] 3f9d89
layers.0.block_sparse_moe.experts.2.w2.: weight f4[20,32] a0e3d4
layers.0.block_sparse_moe.experts.2.w3.: weight f4[32,20] 02ac75
layers.0.block_sparse_moe.gate.: weight f4[32,3] a71e17
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.k_proj.: weight f4[32,16] 72cf43
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.q_proj.: weight f4[32,32] c178ea
layers.0.self_attn.v_proj.: weight f4[32,16] 6558a7
layers.1.block_sparse_moe.experts.0.w1.: weight f4[32,20] c2b65b
layers.1.block_sparse_moe.experts.0.w2.: weight f4[20,32] 56e37a
layers.1.block_sparse_moe.experts.0.w3.: weight f4[32,20] e71643
layers.1.block_sparse_moe.experts.1.w1.: weight f4[32,20] cd3eaa
layers.1.block_sparse_moe.experts.1.w2.: weight f4[20,32] 205b2c
layers.1.block_sparse_moe.experts.1.w3.: weight f4[32,20] 402a9d
layers.1.block_sparse_moe.experts.2.w1.: weight f4[32,20] ea2ad4
layers.1.block_sparse_moe.experts.2.w2.: weight f4[20,32] f25f0e
layers.1.block_sparse_moe.experts.2.w3.: weight f4[32,20] 8f3f2d
layers.1.block_sparse_moe.gate.: weight f4[32,3] 5c60a6
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.k_proj.: weight f4[32,16] e8ee4d
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.q_proj.: weight f4[32,32] d8bd4e
layers.1.self_attn.v_proj.: weight f4[32,16] 6cad8f
norm.: weight f4[32] 57588e
---
of: mixtral-window
mixtral.layers.0.block_sparse_moe.experts.10.w1.: weight f4[32,20] 430de7
mixtral.layers.0.block_sparse_moe.experts.10.w2.: weight f4[20,32] d7fa02
mixtral.layers.0.block_sparse_moe.experts.10.w3.: weight f4[32,20] 6d25c1
mixtral.layers.0.block_sparse_moe.experts.3.w1.: weight f4[32,20] 9019e3
mixtral.layers.0.block_sparse_moe.experts.3.w2.: weight f4[20,32] 102616
mixtral.layers.0.block_sparse_moe.experts.3.w3.: weight f4[32,20] 667d81
mixtral.layers.0.block_sparse_moe.experts.4.w1.: weight f4[32,20] de8d51
mixtral.layers.0.block_sparse_moe.experts.4.w2.: weight f4[20,32] d87643
mixtral.layers.0.block_sparse_moe.experts.4.w3.: weight f4[32,20] 79fdfe
mixtral.layers.0.block_sparse_moe.experts.5.w1.: weight f4[32,20] 0fe1ff
mixtral.layers.0.block_sparse_moe.experts.5.w2.: weight f4[20,32] 674665
mixtral.layers.0.block_sparse_moe.experts.5.w3.: weight f4[32,20] 96713c
mixtral.layers.0.block_sparse_moe.experts.6.w1.: weight f4[32,20] 887458
mixtral.layers.0.block_sparse_moe.experts.6.w2.: weight f4[20,32] 853080
mixtral.layers.0.block_sparse_moe.experts.6.w3.: weight f4[32,20] 982da8
mixtral.layers.0.block_sparse_moe.experts.7.w1.: weight f4[32,20] 16a552
mixtral.layers.0.block_sparse_moe.experts.7.w2.: weight f4[20,32] 6c89ec
mixtral.layers.0.block_sparse_moe.experts.7.w3.: weight f4[32,20] aed277
mixtral.layers.0.block_sparse_moe.experts.8.w1.: weight f4[32,20] 6c4526
mixtral.layers.0.block_sparse_moe.experts.8.w2.: weight f4[20,32] 091f85
mixtral.layers.0.block_sparse_moe.experts.8.w3.: weight f4[32,20] 8a6f97
mixtral.layers.0.block_sparse_moe.experts.9.w1.: weight f4[32,20] 72b73d
mixtral.layers.0.block_sparse_moe.experts.9.w2.: weight f4[20,32] cec96d
mixtral.layers.0.block_sparse_moe.experts.9.w3.: weight f4[32,20] 22dbda
mixtral.layers.0.block_sparse_moe.gate.: weight f4[32,11] aa2679
mixtral.layers.1.block_sparse_moe.experts.10.w1.: weight f4[32,20] 5bea41
mixtral.layers.1.block_sparse_moe.experts.10.w2.: weight f4[20,32] 65ee06
mixtral.layers.1.block_sparse_moe.experts.10.w3.: weight f4[32,20] b79f15
mixtral.layers.1.block_sparse_moe.experts.3.w1.: weight f4[32,20] 58cec1
mixtral.layers.1.block_sparse_moe.experts.3.w2.: weight f4[20,32] 445281
mixtral.layers.1.block_sparse_moe.experts.3.w3.: weight f4[32,20] 6c48b5
mixtral.layers.1.block_sparse_moe.experts.4.w1.: weight f4[32,20] 524502
mixtral.layers.1.block_sparse_moe.experts.4.w2.: weight f4[20,32] 11eb96
mixtral.layers.1.block_sparse_moe.experts.4.w3.: weight f4[32,20] 8c263e
mixtral.layers.1.block_sparse_moe.experts.5.w1.: weight f4[32,20] 4b1ea8
mixtral.layers.1.block_sparse_moe.experts.5.w2.: weight f4[20,32] a5725a
mixtral.layers.1.block_sparse_moe.experts.5.w3.: weight f4[32,20] 98f06e
mixtral.layers.1.block_sparse_moe.experts.6.w1.: weight f4[32,20] bfcc53
mixtral.layers.1.block_sparse_moe.experts.6.w2.: weight f4[20,32] fd8252
mixtral.layers.1.block_sparse_moe.experts.6.w3.: weight f4[32,20] 7f069a
mixtral.layers.1.block_sparse_moe.experts.7.w1.: weight f4[32,20] 42e3e4
mixtral.layers.1.block_sparse_moe.experts.7.w2.: weight f4[20,32] e40c59
mixtral.layers.1.block_sparse_moe.experts.7.w3.: weight f4[32,20] 0138de
mixtral.layers.1.block_sparse_moe.experts.8.w1.: weight f4[32,20] 26e10e
mixtral.layers.1.block_sparse_moe.experts.8.w2.: weight f4[20,32] f99c68
mixtral.layers.1.block_sparse_moe.experts.8.w3.: weight f4[32,20] a665be
mixtral.layers.1.block_sparse_moe.experts.9.w1.: weight f4[32,20] 6d90e8
mixtral.layers.1.block_sparse_moe.experts.9.w2.: weight f4[20,32] 6aa7d4
mixtral.layers.1.block_sparse_moe.experts.9.w3.: weight f4[32,20] 8bdadd
mixtral.layers.1.block_sparse_moe.gate.: weight f4[32,11] 9ea15b
