# Made by `make manifests FAMILY=opt`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  opt: {head: causal-lm, back: 33310d}
  opt-sequence-classification: {head: base, back: '025547'}
  opt-untied: {head: causal-lm, back: '120708'}
  opt-projected: {head: base, back: e08ff2}
---
of: opt
lm_head.: decoder_weight f4[37,12] fb3088
---
of: opt opt-untied
opt.decoder.final_layer_norm.: bias f4[12] 814dab; weight f4[12] ec8d93
opt.decoder.layers.0.linear1.: bias f4[20] 40148c; weight f4[12,20] 81c225
opt.decoder.layers.0.linear2.: bias f4[12] 17c690; weight f4[20,12] a914a1
opt.decoder.layers.0.norm1.: bias f4[12] 517001; weight f4[12] d9b4f6
opt.decoder.layers.0.norm2.: bias f4[12] e1f9fd; weight f4[12] d2d25e
opt.decoder.layers.0.self_attn.k_proj.: bias f4[12] 388de4; weight f4[12,12] 01d16c
opt.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] ff7185
opt.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 3196af
opt.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 48146c
opt.decoder.layers.1.linear1.: bias f4[20] 886a71; weight f4[12,20] 5495a2
opt.decoder.layers.1.linear2.: bias f4[12] c1afe3; weight f4[20,12] 24e339
opt.decoder.layers.1.norm1.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
opt.decoder.layers.1.norm2.: bias f4[12] dfc6ac; weight f4[12] 2d213f
opt.decoder.layers.1.self_attn.k_proj.: bias f4[12] a129e6; weight f4[12,12] ebb520
opt.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] e30529
opt.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 9cbf45
opt.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 03bac9
opt.embeddings.position_embeddings.: weight f4[34,12] 67ddc4
opt.embeddings.word_embeddings.: weight f4[37,12] fb3088
---
of: opt-projected
decoder.layers.0.linear1.: bias f4[20] 45d4b6; weight f4[12,20] f995de
decoder.layers.0.linear2.: bias f4[12] 76f9cd; weight f4[20,12] 9a0ee2
decoder.layers.0.norm1.: bias f4[12] 026ff5; weight f4[12] d005dd
decoder.layers.0.norm2.: bias f4[12] 9bc1c0; weight f4[12] 964cd6
decoder.layers.0.self_attn.k_proj.: bias f4[12] 2306b4; weight f4[12,12] 68ef4b
decoder.layers.0.self_attn.out_proj.: bias f4[12] 924190; weight f4[12,12] acb9ed
decoder.layers.0.self_attn.q_proj.: bias f4[12] 61a5c5; weight f4[12,12] a93cd6
decoder.layers.0.self_attn.v_proj.: bias f4[12] dc3516; weight f4[12,12] 056e54
decoder.layers.1.linear1.: bias f4[20] bff9fd; weight f4[12,20] 05fa83
decoder.layers.1.linear2.: bias f4[12] b3635c; weight f4[20,12] cd7caa
decoder.layers.1.norm1.: bias f4[12] 6e8d8c; weight f4[12] e96682
decoder.layers.1.norm2.: bias f4[12] 71d1e1; weight f4[12] ab269e
decoder.layers.1.self_attn.k_proj.: bias f4[12] 052872; weight f4[12,12] be5f74
decoder.layers.1.self_attn.out_proj.: bias f4[12] 8fb788; weight f4[12,12] b28534
decoder.layers.1.self_attn.q_proj.: bias f4[12] 3d5879; weight f4[12,12] 762732
decoder.layers.1.self_attn.v_proj.: bias f4[12] 927aab; weight f4[12,12] 179180
decoder.project_out.: weight f4[12,8] 0074e6
embeddings.position_embeddings.: weight f4[34,12] 3ad31b
embeddings.project_in.: weight f4[8,12] d598e0
embeddings.word_embeddings.: weight f4[37,8] 391d73
---
of: opt-sequence-classification
decoder.final_layer_norm.: bias f4[12] 814dab; weight f4[12] ec8d93
decoder.layers.0.linear1.: bias f4[20] 40148c; weight f4[12,20] 81c225
decoder.layers.0.linear2.: bias f4[12] 17c690; weight f4[20,12] a914a1
decoder.layers.0.norm1.: bias f4[12] 517001; weight f4[12] d9b4f6
decoder.layers.0.norm2.: bias f4[12] e1f9fd; weight f4[12] d2d25e
decoder.layers.0.self_attn.k_proj.: bias f4[12] 388de4; weight f4[12,12] 01d16c
decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] ff7185
decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 3196af
decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 48146c
decoder.layers.1.linear1.: bias f4[20] 886a71; weight f4[12,20] 5495a2
decoder.layers.1.linear2.: bias f4[12] c1afe3; weight f4[20,12] 24e339
decoder.layers.1.norm1.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
decoder.layers.1.norm2.: bias f4[12] dfc6ac; weight f4[12] 2d213f
decoder.layers.1.self_attn.k_proj.: bias f4[12] a129e6; weight f4[12,12] ebb520
decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] e30529
decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 9cbf45
decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 03bac9
embeddings.position_embeddings.: weight f4[34,12] 67ddc4
embeddings.word_embeddings.: weight f4[37,12] fb3088
---
of: opt-untied
lm_head.: decoder_weight f4[37,12] e89655
