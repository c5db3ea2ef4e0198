# Made by `make manifests FAMILY=mbart`.
confirmed_by: keras 3.15.1
how: No library of this framework has the model, so no class confirmed these names. keras.saving.load_weights
  read the tensors. A PyTorch class took them, each with the name and axes that this framework gives its
  module's class, and computed what transformers computes from the source.
cases:
  mbart: {head: seq2seq-lm, back: b97e0c}
  mbart-sequence-classification: {head: sequence-classification, back: 757aed}
  mbart-question-answering: {head: question-answering, back: 0ab4f2}
  mbart-untied: {head: seq2seq-lm, back: 2a0534}
---
of: mbart mbart-sequence-classification mbart-question-answering mbart-untied
model.decoder.embed_positions/vars/: 0 f4[34,12] 67ddc4
model.decoder.layer_norm/vars/: 0 f4[12] c4a9b3; 1 f4[12] dfc4cc
model.decoder.layernorm_embedding/vars/: 0 f4[12] 5d3c2f; 1 f4[12] cef814
model.decoder.layers.0.encoder_attn.k_proj/vars/: 0 f4[12,12] 499844; 1 f4[12] c970bb
model.decoder.layers.0.encoder_attn.out_proj/vars/: 0 f4[12,12] 2064b4; 1 f4[12] 9839b5
model.decoder.layers.0.encoder_attn.q_proj/vars/: 0 f4[12,12] e65ba2; 1 f4[12] a55536
model.decoder.layers.0.encoder_attn.v_proj/vars/: 0 f4[12,12] b77472; 1 f4[12] 23ec01
model.decoder.layers.0.encoder_attn_layer_norm/vars/: 0 f4[12] 8d9263; 1 f4[12] 67b71e
model.decoder.layers.0.fc1/vars/: 0 f4[12,28] e73f94; 1 f4[28] a71db6
model.decoder.layers.0.fc2/vars/: 0 f4[28,12] 0bf1ce; 1 f4[12] 17c690
model.decoder.layers.0.final_layer_norm/vars/: 0 f4[12] d2d25e; 1 f4[12] e1f9fd
model.decoder.layers.0.self_attn.k_proj/vars/: 0 f4[12,12] 01d16c; 1 f4[12] 388de4
model.decoder.layers.0.self_attn.out_proj/vars/: 0 f4[12,12] ff7185; 1 f4[12] c1b4ea
model.decoder.layers.0.self_attn.q_proj/vars/: 0 f4[12,12] 3196af; 1 f4[12] a62cd0
model.decoder.layers.0.self_attn.v_proj/vars/: 0 f4[12,12] 48146c; 1 f4[12] b74d17
model.decoder.layers.0.self_attn_layer_norm/vars/: 0 f4[12] d9b4f6; 1 f4[12] 517001
model.decoder.layers.1.encoder_attn.k_proj/vars/: 0 f4[12,12] b8f87f; 1 f4[12] 9b7579
model.decoder.layers.1.encoder_attn.out_proj/vars/: 0 f4[12,12] 2edc95; 1 f4[12] 561235
model.decoder.layers.1.encoder_attn.q_proj/vars/: 0 f4[12,12] b7b198; 1 f4[12] 061afd
model.decoder.layers.1.encoder_attn.v_proj/vars/: 0 f4[12,12] a3aaa4; 1 f4[12] 31c1db
model.decoder.layers.1.encoder_attn_layer_norm/vars/: 0 f4[12] 20488f; 1 f4[12] 4d0176
model.decoder.layers.1.fc1/vars/: 0 f4[12,28] 030dd5; 1 f4[28] ee2f35
model.decoder.layers.1.fc2/vars/: 0 f4[28,12] 6d6011; 1 f4[12] c1afe3
model.decoder.layers.1.final_layer_norm/vars/: 0 f4[12] 2d213f; 1 f4[12] dfc6ac
model.decoder.layers.1.self_attn.k_proj/vars/: 0 f4[12,12] ebb520; 1 f4[12] a129e6
model.decoder.layers.1.self_attn.out_proj/vars/: 0 f4[12,12] e30529; 1 f4[12] 232390
model.decoder.layers.1.self_attn.q_proj/vars/: 0 f4[12,12] 9cbf45; 1 f4[12] 580ba1
model.decoder.layers.1.self_attn.v_proj/vars/: 0 f4[12,12] 03bac9; 1 f4[12] 5b18d9
model.decoder.layers.1.self_attn_layer_norm/vars/: 0 f4[12] 38f8e9; 1 f4[12] 6e7f85
model.encoder.embed_positions/vars/: 0 f4[34,12] 3f3af2
model.encoder.layer_norm/vars/: 0 f4[12] 78f2bc; 1 f4[12] 3329a8
model.encoder.layernorm_embedding/vars/: 0 f4[12] 9c387e; 1 f4[12] c30061
model.encoder.layers.0.fc1/vars/: 0 f4[12,20] 626e8e; 1 f4[20] fcd241
model.encoder.layers.0.fc2/vars/: 0 f4[20,12] d4a19c; 1 f4[12] d736c3
model.encoder.layers.0.final_layer_norm/vars/: 0 f4[12] c89e5e; 1 f4[12] 128d1d
model.encoder.layers.0.self_attn.k_proj/vars/: 0 f4[12,12] 27e59a; 1 f4[12] 962989
model.encoder.layers.0.self_attn.out_proj/vars/: 0 f4[12,12] 24e37e; 1 f4[12] b4f939
model.encoder.layers.0.self_attn.q_proj/vars/: 0 f4[12,12] 692409; 1 f4[12] 8a563e
model.encoder.layers.0.self_attn.v_proj/vars/: 0 f4[12,12] 6a7bda; 1 f4[12] 5b60b0
model.encoder.layers.0.self_attn_layer_norm/vars/: 0 f4[12] 5fa5f4; 1 f4[12] a83c15
model.encoder.layers.1.fc1/vars/: 0 f4[12,20] 96c1e7; 1 f4[20] e339dc
model.encoder.layers.1.fc2/vars/: 0 f4[20,12] 74fefb; 1 f4[12] 96ad7a
model.encoder.layers.1.final_layer_norm/vars/: 0 f4[12] 33a8b0; 1 f4[12] 341bed
model.encoder.layers.1.self_attn.k_proj/vars/: 0 f4[12,12] f28a8a; 1 f4[12] 9f357b
model.encoder.layers.1.self_attn.out_proj/vars/: 0 f4[12,12] 93b2bd; 1 f4[12] 6c59db
model.encoder.layers.1.self_attn.q_proj/vars/: 0 f4[12,12] 3af4b2; 1 f4[12] 222ada
model.encoder.layers.1.self_attn.v_proj/vars/: 0 f4[12,12] f1f84a; 1 f4[12] fff67d
model.encoder.layers.1.self_attn_layer_norm/vars/: 0 f4[12] edf9da; 1 f4[12] fd8d7f
model.shared/vars/: 0 f4[37,12] 7a77bb
---
of: mbart mbart-untied
final_logits_bias/vars/: 0 f4[1,37] 3b18c5
---
of: mbart-question-answering
model.decoder.layers.2.encoder_attn.k_proj/vars/: 0 f4[12,12] 4cfe97; 1 f4[12] fedf7a
model.decoder.layers.2.encoder_attn.out_proj/vars/: 0 f4[12,12] 283217; 1 f4[12] f0e24e
model.decoder.layers.2.encoder_attn.q_proj/vars/: 0 f4[12,12] 35e20f; 1 f4[12] 0a2e93
model.decoder.layers.2.encoder_attn.v_proj/vars/: 0 f4[12,12] 825fad; 1 f4[12] 202141
model.decoder.layers.2.encoder_attn_layer_norm/vars/: 0 f4[12] 543867; 1 f4[12] 9c7856
model.decoder.layers.2.fc1/vars/: 0 f4[12,28] 59394a; 1 f4[28] 0d5319
model.decoder.layers.2.fc2/vars/: 0 f4[28,12] 683d44; 1 f4[12] f427ea
model.decoder.layers.2.final_layer_norm/vars/: 0 f4[12] ed5ca4; 1 f4[12] a143ab
model.decoder.layers.2.self_attn.k_proj/vars/: 0 f4[12,12] ff4f35; 1 f4[12] ac3889
model.decoder.layers.2.self_attn.out_proj/vars/: 0 f4[12,12] 924a2f; 1 f4[12] 16ec12
model.decoder.layers.2.self_attn.q_proj/vars/: 0 f4[12,12] a67458; 1 f4[12] a8fffe
model.decoder.layers.2.self_attn.v_proj/vars/: 0 f4[12,12] 262243; 1 f4[12] a62293
model.decoder.layers.2.self_attn_layer_norm/vars/: 0 f4[12] 9c83d1; 1 f4[12] 3301b1
qa_outputs/vars/: 0 f4[12,2] 687341; 1 f4[2] c03d33
---
of: mbart-sequence-classification
classification_head.dense/vars/: 0 f4[12,12] 50957a; 1 f4[12] 39cf7a
classification_head.out_proj/vars/: 0 f4[12,4] 9bd9e3; 1 f4[4] 41593b
---
of: mbart-untied
lm_head/vars/: 0 f4[12,37] 0fb413
model.decoder.embed_tokens/vars/: 0 f4[37,12] fb3088
model.encoder.embed_tokens/vars/: 0 f4[37,12] 9bb7ce
