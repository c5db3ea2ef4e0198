# Made by `make manifests FAMILY=pegasus`.
confirmed_by: keras 3.15.1
how: No library of this framework has the model, so no class confirmed these names. keras.saving.load_weights
  read the tensors. A PyTorch class took them, each with the name and axes that this framework gives its
  module's class, and computed what transformers computes from the source.
cases:
  pegasus: {head: seq2seq-lm, back: 54945a}
  pegasus-base: {head: base, back: dfdbf8}
  pegasus-tanh: {head: base, back: b0631d}
  pegasus-untied: {head: seq2seq-lm, back: 25223b}
---
of: pegasus pegasus-untied
final_logits_bias/vars/: 0 f4[1,37] 3b18c5
model.decoder.embed_positions/vars/: 0 f4[32,12] c09b17
model.decoder.layer_norm/vars/: 0 f4[12] c4a9b3; 1 f4[12] dfc4cc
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
model.encoder.embed_positions/vars/: 0 f4[32,12] c09b17
model.encoder.layer_norm/vars/: 0 f4[12] 78f2bc; 1 f4[12] 3329a8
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
of: pegasus-base pegasus-tanh
decoder.embed_positions/vars/: 0 f4[32,12] c09b17
decoder.layer_norm/vars/: 0 f4[12] 021403; 1 f4[12] 2f646b
decoder.layers.0.encoder_attn.k_proj/vars/: 0 f4[12,12] be5b12; 1 f4[12] 02150a
decoder.layers.0.encoder_attn.out_proj/vars/: 0 f4[12,12] 92dfb4; 1 f4[12] 0b26cb
decoder.layers.0.encoder_attn.q_proj/vars/: 0 f4[12,12] 7d6c3a; 1 f4[12] 24c13f
decoder.layers.0.encoder_attn.v_proj/vars/: 0 f4[12,12] 157c6f; 1 f4[12] e1c680
decoder.layers.0.encoder_attn_layer_norm/vars/: 0 f4[12] 0b162c; 1 f4[12] 1baed8
decoder.layers.0.fc1/vars/: 0 f4[12,28] dfc33a; 1 f4[28] de0486
decoder.layers.0.fc2/vars/: 0 f4[28,12] 73fe52; 1 f4[12] 76f9cd
decoder.layers.0.final_layer_norm/vars/: 0 f4[12] 964cd6; 1 f4[12] 9bc1c0
decoder.layers.0.self_attn.k_proj/vars/: 0 f4[12,12] 68ef4b; 1 f4[12] 2306b4
decoder.layers.0.self_attn.out_proj/vars/: 0 f4[12,12] acb9ed; 1 f4[12] 924190
decoder.layers.0.self_attn.q_proj/vars/: 0 f4[12,12] a93cd6; 1 f4[12] 61a5c5
decoder.layers.0.self_attn.v_proj/vars/: 0 f4[12,12] 056e54; 1 f4[12] dc3516
decoder.layers.0.self_attn_layer_norm/vars/: 0 f4[12] d005dd; 1 f4[12] 026ff5
decoder.layers.1.encoder_attn.k_proj/vars/: 0 f4[12,12] ce67b0; 1 f4[12] da4de4
decoder.layers.1.encoder_attn.out_proj/vars/: 0 f4[12,12] 2155a4; 1 f4[12] c8d3da
decoder.layers.1.encoder_attn.q_proj/vars/: 0 f4[12,12] 23fe85; 1 f4[12] a28a14
decoder.layers.1.encoder_attn.v_proj/vars/: 0 f4[12,12] 75d5f8; 1 f4[12] 7f9105
decoder.layers.1.encoder_attn_layer_norm/vars/: 0 f4[12] f0575b; 1 f4[12] 79f4cc
decoder.layers.1.fc1/vars/: 0 f4[12,28] a3737a; 1 f4[28] fbc7eb
decoder.layers.1.fc2/vars/: 0 f4[28,12] a56843; 1 f4[12] b3635c
decoder.layers.1.final_layer_norm/vars/: 0 f4[12] ab269e; 1 f4[12] 71d1e1
decoder.layers.1.self_attn.k_proj/vars/: 0 f4[12,12] be5f74; 1 f4[12] 052872
decoder.layers.1.self_attn.out_proj/vars/: 0 f4[12,12] b28534; 1 f4[12] 8fb788
decoder.layers.1.self_attn.q_proj/vars/: 0 f4[12,12] 762732; 1 f4[12] 3d5879
decoder.layers.1.self_attn.v_proj/vars/: 0 f4[12,12] 179180; 1 f4[12] 927aab
decoder.layers.1.self_attn_layer_norm/vars/: 0 f4[12] e96682; 1 f4[12] 6e8d8c
encoder.embed_positions/vars/: 0 f4[32,12] c09b17
encoder.layer_norm/vars/: 0 f4[12] 1244de; 1 f4[12] f715e5
encoder.layers.0.fc1/vars/: 0 f4[12,20] 5e3497; 1 f4[20] 99affc
encoder.layers.0.fc2/vars/: 0 f4[20,12] 34bfd9; 1 f4[12] e95b7f
encoder.layers.0.final_layer_norm/vars/: 0 f4[12] 999c1b; 1 f4[12] ef663a
encoder.layers.0.self_attn.k_proj/vars/: 0 f4[12,12] 14deed; 1 f4[12] 54c186
encoder.layers.0.self_attn.out_proj/vars/: 0 f4[12,12] 98ee7d; 1 f4[12] a493cf
encoder.layers.0.self_attn.q_proj/vars/: 0 f4[12,12] 039cc8; 1 f4[12] 9b5a2f
encoder.layers.0.self_attn.v_proj/vars/: 0 f4[12,12] 24772d; 1 f4[12] 97af24
encoder.layers.0.self_attn_layer_norm/vars/: 0 f4[12] a6f168; 1 f4[12] b53b6b
encoder.layers.1.fc1/vars/: 0 f4[12,20] 786547; 1 f4[20] d45f63
encoder.layers.1.fc2/vars/: 0 f4[20,12] b0e84a; 1 f4[12] d852b1
encoder.layers.1.final_layer_norm/vars/: 0 f4[12] 5cec51; 1 f4[12] 2ee63d
encoder.layers.1.self_attn.k_proj/vars/: 0 f4[12,12] 744e13; 1 f4[12] b21876
encoder.layers.1.self_attn.out_proj/vars/: 0 f4[12,12] 97940e; 1 f4[12] 5b2d3d
encoder.layers.1.self_attn.q_proj/vars/: 0 f4[12,12] 3f4c8c; 1 f4[12] 45d4d7
encoder.layers.1.self_attn.v_proj/vars/: 0 f4[12,12] 09c1cc; 1 f4[12] 944a3c
encoder.layers.1.self_attn_layer_norm/vars/: 0 f4[12] 5f367f; 1 f4[12] 0ea757
shared/vars/: 0 f4[37,12] 65e8c8
---
of: pegasus-tanh
decoder.layers.2.encoder_attn.k_proj/vars/: 0 f4[12,12] 63b141; 1 f4[12] 97f193
decoder.layers.2.encoder_attn.out_proj/vars/: 0 f4[12,12] cf095c; 1 f4[12] 3e0413
decoder.layers.2.encoder_attn.q_proj/vars/: 0 f4[12,12] 3c96aa; 1 f4[12] 386e98
decoder.layers.2.encoder_attn.v_proj/vars/: 0 f4[12,12] bb2bfa; 1 f4[12] 8b9140
decoder.layers.2.encoder_attn_layer_norm/vars/: 0 f4[12] 57234c; 1 f4[12] 85da2b
decoder.layers.2.fc1/vars/: 0 f4[12,28] 8861c9; 1 f4[28] 03c6b3
decoder.layers.2.fc2/vars/: 0 f4[28,12] 4308dd; 1 f4[12] aec737
decoder.layers.2.final_layer_norm/vars/: 0 f4[12] f4cdf7; 1 f4[12] df9549
decoder.layers.2.self_attn.k_proj/vars/: 0 f4[12,12] 0864a2; 1 f4[12] 6ebb26
decoder.layers.2.self_attn.out_proj/vars/: 0 f4[12,12] 3b14ab; 1 f4[12] 96d649
decoder.layers.2.self_attn.q_proj/vars/: 0 f4[12,12] 87bbf0; 1 f4[12] 82db16
decoder.layers.2.self_attn.v_proj/vars/: 0 f4[12,12] 98877b; 1 f4[12] 32abfe
decoder.layers.2.self_attn_layer_norm/vars/: 0 f4[12] e24074; 1 f4[12] 46b9cc
---
of: pegasus-untied
lm_head/vars/: 0 f4[12,37] 0fb413
model.decoder.embed_tokens/vars/: 0 f4[37,12] fb3088
model.encoder.embed_tokens/vars/: 0 f4[37,12] 9bb7ce
