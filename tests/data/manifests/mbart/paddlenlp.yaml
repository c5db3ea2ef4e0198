# Made by `make manifests FAMILY=mbart`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  mbart: {head: seq2seq-lm, back: b97e0c}
  mbart-sequence-classification: {head: sequence-classification, back: 757aed}
  mbart-question-answering: {head: question-answering, back: 0ab4f2, remedies: tanh_gelu}
---
of: mbart
? ''
: final_logits_bias f4[1,37] 3b18c5; lm_head_weight f4[37,12] 7a77bb
---
of: mbart mbart-sequence-classification mbart-question-answering
mbart.decoder.decoder.layers.0.cross_attn.k_proj.: bias f4[12] c970bb; weight f4[12,12] 499844
mbart.decoder.decoder.layers.0.cross_attn.out_proj.: bias f4[12] 9839b5; weight f4[12,12] 2064b4
mbart.decoder.decoder.layers.0.cross_attn.q_proj.: bias f4[12] a55536; weight f4[12,12] e65ba2
mbart.decoder.decoder.layers.0.cross_attn.v_proj.: bias f4[12] 23ec01; weight f4[12,12] b77472
mbart.decoder.decoder.layers.0.linear1.: bias f4[28] a71db6; weight f4[12,28] e73f94
mbart.decoder.decoder.layers.0.linear2.: bias f4[12] 17c690; weight f4[28,12] 0bf1ce
mbart.decoder.decoder.layers.0.norm1.: bias f4[12] 517001; weight f4[12] d9b4f6
mbart.decoder.decoder.layers.0.norm2.: bias f4[12] 67b71e; weight f4[12] 8d9263
mbart.decoder.decoder.layers.0.norm3.: bias f4[12] e1f9fd; weight f4[12] d2d25e
mbart.decoder.decoder.layers.0.self_attn.k_proj.: bias f4[12] 388de4; weight f4[12,12] 01d16c
mbart.decoder.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] ff7185
mbart.decoder.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 3196af
mbart.decoder.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 48146c
mbart.decoder.decoder.layers.1.cross_attn.k_proj.: bias f4[12] 9b7579; weight f4[12,12] b8f87f
mbart.decoder.decoder.layers.1.cross_attn.out_proj.: bias f4[12] 561235; weight f4[12,12] 2edc95
mbart.decoder.decoder.layers.1.cross_attn.q_proj.: bias f4[12] 061afd; weight f4[12,12] b7b198
mbart.decoder.decoder.layers.1.cross_attn.v_proj.: bias f4[12] 31c1db; weight f4[12,12] a3aaa4
mbart.decoder.decoder.layers.1.linear1.: bias f4[28] ee2f35; weight f4[12,28] 030dd5
mbart.decoder.decoder.layers.1.linear2.: bias f4[12] c1afe3; weight f4[28,12] 6d6011
mbart.decoder.decoder.layers.1.norm1.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
mbart.decoder.decoder.layers.1.norm2.: bias f4[12] 4d0176; weight f4[12] 20488f
mbart.decoder.decoder.layers.1.norm3.: bias f4[12] dfc6ac; weight f4[12] 2d213f
mbart.decoder.decoder.layers.1.self_attn.k_proj.: bias f4[12] a129e6; weight f4[12,12] ebb520
mbart.decoder.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] e30529
mbart.decoder.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 9cbf45
mbart.decoder.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 03bac9
mbart.decoder.decoder.norm.: bias f4[12] dfc4cc; weight f4[12] c4a9b3
mbart.decoder.decoder_embed_positions.: weight f4[34,12] 67ddc4
mbart.decoder.decoder_layernorm_embedding.: bias f4[12] cef814; weight f4[12] 5d3c2f
mbart.decoder.embed_tokens.: weight f4[37,12] 7a77bb
mbart.encoder.embed_tokens.: weight f4[37,12] 7a77bb
mbart.encoder.encoder.layers.0.linear1.: bias f4[20] fcd241; weight f4[12,20] 626e8e
mbart.encoder.encoder.layers.0.linear2.: bias f4[12] d736c3; weight f4[20,12] d4a19c
mbart.encoder.encoder.layers.0.norm1.: bias f4[12] a83c15; weight f4[12] 5fa5f4
mbart.encoder.encoder.layers.0.norm2.: bias f4[12] 128d1d; weight f4[12] c89e5e
mbart.encoder.encoder.layers.0.self_attn.k_proj.: bias f4[12] 962989; weight f4[12,12] 27e59a
mbart.encoder.encoder.layers.0.self_attn.out_proj.: bias f4[12] b4f939; weight f4[12,12] 24e37e
mbart.encoder.encoder.layers.0.self_attn.q_proj.: bias f4[12] 8a563e; weight f4[12,12] 692409
mbart.encoder.encoder.layers.0.self_attn.v_proj.: bias f4[12] 5b60b0; weight f4[12,12] 6a7bda
mbart.encoder.encoder.layers.1.linear1.: bias f4[20] e339dc; weight f4[12,20] 96c1e7
mbart.encoder.encoder.layers.1.linear2.: bias f4[12] 96ad7a; weight f4[20,12] 74fefb
mbart.encoder.encoder.layers.1.norm1.: bias f4[12] fd8d7f; weight f4[12] edf9da
mbart.encoder.encoder.layers.1.norm2.: bias f4[12] 341bed; weight f4[12] 33a8b0
mbart.encoder.encoder.layers.1.self_attn.k_proj.: bias f4[12] 9f357b; weight f4[12,12] f28a8a
mbart.encoder.encoder.layers.1.self_attn.out_proj.: bias f4[12] 6c59db; weight f4[12,12] 93b2bd
mbart.encoder.encoder.layers.1.self_attn.q_proj.: bias f4[12] 222ada; weight f4[12,12] 3af4b2
mbart.encoder.encoder.layers.1.self_attn.v_proj.: bias f4[12] fff67d; weight f4[12,12] f1f84a
mbart.encoder.encoder.norm.: bias f4[12] 3329a8; weight f4[12] 78f2bc
mbart.encoder.encoder_embed_positions.: weight f4[34,12] 3f3af2
mbart.encoder.encoder_layernorm_embedding.: bias f4[12] c30061; weight f4[12] 9c387e
mbart.shared.: weight f4[37,12] 7a77bb
---
of: mbart-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
mbart.decoder.decoder.layers.2.cross_attn.k_proj.: bias f4[12] fedf7a; weight f4[12,12] 4cfe97
mbart.decoder.decoder.layers.2.cross_attn.out_proj.: bias f4[12] f0e24e; weight f4[12,12] 283217
mbart.decoder.decoder.layers.2.cross_attn.q_proj.: bias f4[12] 0a2e93; weight f4[12,12] 35e20f
mbart.decoder.decoder.layers.2.cross_attn.v_proj.: bias f4[12] 202141; weight f4[12,12] 825fad
mbart.decoder.decoder.layers.2.linear1.: bias f4[28] 0d5319; weight f4[12,28] 59394a
mbart.decoder.decoder.layers.2.linear2.: bias f4[12] f427ea; weight f4[28,12] 683d44
mbart.decoder.decoder.layers.2.norm1.: bias f4[12] 3301b1; weight f4[12] 9c83d1
mbart.decoder.decoder.layers.2.norm2.: bias f4[12] 9c7856; weight f4[12] 543867
mbart.decoder.decoder.layers.2.norm3.: bias f4[12] a143ab; weight f4[12] ed5ca4
mbart.decoder.decoder.layers.2.self_attn.k_proj.: bias f4[12] ac3889; weight f4[12,12] ff4f35
mbart.decoder.decoder.layers.2.self_attn.out_proj.: bias f4[12] 16ec12; weight f4[12,12] 924a2f
mbart.decoder.decoder.layers.2.self_attn.q_proj.: bias f4[12] a8fffe; weight f4[12,12] a67458
mbart.decoder.decoder.layers.2.self_attn.v_proj.: bias f4[12] a62293; weight f4[12,12] 262243
---
of: mbart-sequence-classification
classifier.dense.: bias f4[12] 39cf7a; weight f4[12,12] 50957a
classifier.out_proj.: bias f4[4] 41593b; weight f4[12,4] 9bd9e3
