# Made by `make manifests FAMILY=opt`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  opt: {head: causal-lm, back: 33310d}
  opt-sequence-classification: {head: sequence-classification, back: cef449}
  opt-untied: {head: causal-lm, back: '120708'}
  opt-projected: {head: base, back: e08ff2}
  opt-bare: {head: question-answering, back: 9c238c}
---
of: opt opt-sequence-classification opt-untied
model.decoder.final_layer_norm.: bias f4[12] 814dab; weight f4[12] ec8d93
model.decoder.layers.0.fc1.: bias f4[20] 40148c
model.decoder.layers.0.fc2.: bias f4[12] 17c690
model.decoder.layers.0.final_layer_norm.: bias f4[12] e1f9fd; weight f4[12] d2d25e
model.decoder.layers.0.self_attn.k_proj.: bias f4[12] 388de4
model.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea
model.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0
model.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12] 517001; weight f4[12] d9b4f6
model.decoder.layers.1.fc1.: bias f4[20] 886a71
model.decoder.layers.1.fc2.: bias f4[12] c1afe3
model.decoder.layers.1.final_layer_norm.: bias f4[12] dfc6ac; weight f4[12] 2d213f
model.decoder.layers.1.self_attn.k_proj.: bias f4[12] a129e6
model.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390
model.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1
model.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
---
of: opt opt-sequence-classification opt-untied opt-bare
model.decoder.embed_positions.: weight f4[34,12] 67ddc4
model.decoder.embed_tokens.: weight f4[37,12] fb3088
model.decoder.layers.0.fc1.: weight f4[20,12] 687760
model.decoder.layers.0.fc2.: weight f4[12,20] a1204b
model.decoder.layers.0.self_attn.k_proj.: weight f4[12,12] 67ddc5
model.decoder.layers.0.self_attn.out_proj.: weight f4[12,12] cb31cb
model.decoder.layers.0.self_attn.q_proj.: weight f4[12,12] 72bdb6
model.decoder.layers.0.self_attn.v_proj.: weight f4[12,12] 448623
model.decoder.layers.1.fc1.: weight f4[20,12] 2c37bc
model.decoder.layers.1.fc2.: weight f4[12,20] 9e50c2
model.decoder.layers.1.self_attn.k_proj.: weight f4[12,12] 9b8599
model.decoder.layers.1.self_attn.out_proj.: weight f4[12,12] 684332
model.decoder.layers.1.self_attn.q_proj.: weight f4[12,12] 8338bc
model.decoder.layers.1.self_attn.v_proj.: weight f4[12,12] 2f0ba2
---
of: opt-bare
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: opt-projected
decoder.embed_positions.: weight f4[34,12] 3ad31b
decoder.embed_tokens.: weight f4[37,8] 391d73
decoder.layers.0.fc1.: bias f4[20] 45d4b6; weight f4[20,12] da4ae9
decoder.layers.0.fc2.: bias f4[12] 76f9cd; weight f4[12,20] 91638f
decoder.layers.0.final_layer_norm.: bias f4[12] 9bc1c0; weight f4[12] 964cd6
decoder.layers.0.self_attn.k_proj.: bias f4[12] 2306b4; weight f4[12,12] 08a1a6
decoder.layers.0.self_attn.out_proj.: bias f4[12] 924190; weight f4[12,12] 46cafd
decoder.layers.0.self_attn.q_proj.: bias f4[12] 61a5c5; weight f4[12,12] 719bff
decoder.layers.0.self_attn.v_proj.: bias f4[12] dc3516; weight f4[12,12] 220dea
decoder.layers.0.self_attn_layer_norm.: bias f4[12] 026ff5; weight f4[12] d005dd
decoder.layers.1.fc1.: bias f4[20] bff9fd; weight f4[20,12] ffa9f1
decoder.layers.1.fc2.: bias f4[12] b3635c; weight f4[12,20] 134944
decoder.layers.1.final_layer_norm.: bias f4[12] 71d1e1; weight f4[12] ab269e
decoder.layers.1.self_attn.k_proj.: bias f4[12] 052872; weight f4[12,12] 4731af
decoder.layers.1.self_attn.out_proj.: bias f4[12] 8fb788; weight f4[12,12] 821326
decoder.layers.1.self_attn.q_proj.: bias f4[12] 3d5879; weight f4[12,12] 1e5c07
decoder.layers.1.self_attn.v_proj.: bias f4[12] 927aab; weight f4[12,12] fecd8d
decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e8d8c; weight f4[12] e96682
decoder.project_in.: weight f4[12,8] 5119fe
decoder.project_out.: weight f4[8,12] 9787ba
---
of: opt-sequence-classification
score.: weight f4[3,12] 6e419e
---
of: opt-untied
lm_head.: weight f4[37,12] e89655
