# Made by `make manifests FAMILY=mbart`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  mbart: {head: seq2seq-lm, back: b97e0c}
  mbart-sequence-classification: {head: sequence-classification, back: 757aed}
  mbart-question-answering: {head: question-answering, back: 0ab4f2}
---
of: mbart
? ''
: final_logits_bias f4[1,37] 3b18c5
---
of: mbart mbart-sequence-classification mbart-question-answering
model.decoder.embed_positions.: weight f4[34,12] 67ddc4
model.decoder.layer_norm.: bias f4[12] dfc4cc; weight f4[12] c4a9b3
model.decoder.layernorm_embedding.: bias f4[12] cef814; weight f4[12] 5d3c2f
model.decoder.layers.0.encoder_attn.k_proj.: bias f4[12] c970bb; weight f4[12,12] b5e471
model.decoder.layers.0.encoder_attn.out_proj.: bias f4[12] 9839b5; weight f4[12,12] 526b29
model.decoder.layers.0.encoder_attn.q_proj.: bias f4[12] a55536; weight f4[12,12] c6af32
model.decoder.layers.0.encoder_attn.v_proj.: bias f4[12] 23ec01; weight f4[12,12] 01cfdc
model.decoder.layers.0.encoder_attn_layer_norm.: bias f4[12] 67b71e; weight f4[12] 8d9263
model.decoder.layers.0.fc1.: bias f4[28] a71db6; weight f4[28,12] 4ae5fb
model.decoder.layers.0.fc2.: bias f4[12] 17c690; weight f4[12,28] f9e836
model.decoder.layers.0.final_layer_norm.: bias f4[12] e1f9fd; weight f4[12] d2d25e
model.decoder.layers.0.self_attn.k_proj.: bias f4[12] 388de4; weight f4[12,12] 67ddc5
model.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] cb31cb
model.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 72bdb6
model.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 448623
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12] 517001; weight f4[12] d9b4f6
model.decoder.layers.1.encoder_attn.k_proj.: bias f4[12] 9b7579; weight f4[12,12] 973668
model.decoder.layers.1.encoder_attn.out_proj.: bias f4[12] 561235; weight f4[12,12] ffb96b
model.decoder.layers.1.encoder_attn.q_proj.: bias f4[12] 061afd; weight f4[12,12] cf1ea2
model.decoder.layers.1.encoder_attn.v_proj.: bias f4[12] 31c1db; weight f4[12,12] fa53c9
model.decoder.layers.1.encoder_attn_layer_norm.: bias f4[12] 4d0176; weight f4[12] 20488f
model.decoder.layers.1.fc1.: bias f4[28] ee2f35; weight f4[28,12] c61b8f
model.decoder.layers.1.fc2.: bias f4[12] c1afe3; weight f4[12,28] 7b5c0b
model.decoder.layers.1.final_layer_norm.: bias f4[12] dfc6ac; weight f4[12] 2d213f
model.decoder.layers.1.self_attn.k_proj.: bias f4[12] a129e6; weight f4[12,12] 9b8599
model.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] 684332
model.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 8338bc
model.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 2f0ba2
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
model.encoder.embed_positions.: weight f4[34,12] 3f3af2
model.encoder.layer_norm.: bias f4[12] 3329a8; weight f4[12] 78f2bc
model.encoder.layernorm_embedding.: bias f4[12] c30061; weight f4[12] 9c387e
model.encoder.layers.0.fc1.: bias f4[20] fcd241; weight f4[20,12] bfa0bd
model.encoder.layers.0.fc2.: bias f4[12] d736c3; weight f4[12,20] e6b0b0
model.encoder.layers.0.final_layer_norm.: bias f4[12] 128d1d; weight f4[12] c89e5e
model.encoder.layers.0.self_attn.k_proj.: bias f4[12] 962989; weight f4[12,12] 8cdfbe
model.encoder.layers.0.self_attn.out_proj.: bias f4[12] b4f939; weight f4[12,12] fe20bc
model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 8a563e; weight f4[12,12] 63f228
model.encoder.layers.0.self_attn.v_proj.: bias f4[12] 5b60b0; weight f4[12,12] 8459ed
model.encoder.layers.0.self_attn_layer_norm.: bias f4[12] a83c15; weight f4[12] 5fa5f4
model.encoder.layers.1.fc1.: bias f4[20] e339dc; weight f4[20,12] c541c1
model.encoder.layers.1.fc2.: bias f4[12] 96ad7a; weight f4[12,20] 148d2a
model.encoder.layers.1.final_layer_norm.: bias f4[12] 341bed; weight f4[12] 33a8b0
model.encoder.layers.1.self_attn.k_proj.: bias f4[12] 9f357b; weight f4[12,12] 7c9c6a
model.encoder.layers.1.self_attn.out_proj.: bias f4[12] 6c59db; weight f4[12,12] 320f42
model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 222ada; weight f4[12,12] d1e54f
model.encoder.layers.1.self_attn.v_proj.: bias f4[12] fff67d; weight f4[12,12] 161dc1
model.encoder.layers.1.self_attn_layer_norm.: bias f4[12] fd8d7f; weight f4[12] edf9da
model.shared.: weight f4[37,12] 7a77bb
---
of: mbart-question-answering
model.decoder.layers.2.encoder_attn.k_proj.: bias f4[12] fedf7a; weight f4[12,12] 823f2e
model.decoder.layers.2.encoder_attn.out_proj.: bias f4[12] f0e24e; weight f4[12,12] 6f1bb3
model.decoder.layers.2.encoder_attn.q_proj.: bias f4[12] 0a2e93; weight f4[12,12] 0229f5
model.decoder.layers.2.encoder_attn.v_proj.: bias f4[12] 202141; weight f4[12,12] a4a62c
model.decoder.layers.2.encoder_attn_layer_norm.: bias f4[12] 9c7856; weight f4[12] 543867
model.decoder.layers.2.fc1.: bias f4[28] 0d5319; weight f4[28,12] 5b6547
model.decoder.layers.2.fc2.: bias f4[12] f427ea; weight f4[12,28] 34a1fc
model.decoder.layers.2.final_layer_norm.: bias f4[12] a143ab; weight f4[12] ed5ca4
model.decoder.layers.2.self_attn.k_proj.: bias f4[12] ac3889; weight f4[12,12] a6ab07
model.decoder.layers.2.self_attn.out_proj.: bias f4[12] 16ec12; weight f4[12,12] f46285
model.decoder.layers.2.self_attn.q_proj.: bias f4[12] a8fffe; weight f4[12,12] 7548f8
model.decoder.layers.2.self_attn.v_proj.: bias f4[12] a62293; weight f4[12,12] 24aae1
model.decoder.layers.2.self_attn_layer_norm.: bias f4[12] 3301b1; weight f4[12] 9c83d1
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: mbart-sequence-classification
classification_head.dense.: bias f4[12] 39cf7a; weight f4[12,12] 39f962
classification_head.out_proj.: bias f4[4] 41593b; weight f4[4,12] 7d9011
