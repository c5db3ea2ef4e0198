# Made by `make manifests FAMILY=whisper`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  whisper: {head: seq2seq-lm, back: b08631}
  whisper-base: {head: base, back: 9aac77}
  whisper-untied: {head: seq2seq-lm, back: ff6d65}
  whisper-distilled: {head: seq2seq-lm, back: 32c75d}
---
of: whisper whisper-distilled
proj_out.: weight f4[37,12] fb3088
---
of: whisper whisper-untied
model.decoder.layers.0.fc1.: bias f4[20] 40148c; weight f4[20,12] 687760
model.decoder.layers.0.fc2.: weight f4[12,20] a1204b
model.decoder.layers.1.fc1.: bias f4[20] 886a71; weight f4[20,12] 2c37bc
model.decoder.layers.1.fc2.: weight f4[12,20] 9e50c2
---
of: whisper whisper-untied whisper-distilled
model.decoder.embed_positions.: weight f4[16,12] 06d5c6
model.decoder.embed_tokens.: weight f4[37,12] fb3088
model.decoder.layer_norm.: bias f4[12] dfc4cc; weight f4[12] c4a9b3
model.decoder.layers.0.encoder_attn.k_proj.: weight f4[12,12] b5e471
model.decoder.layers.0.encoder_attn.out_proj.: bias f4[12] 9839b5; weight f4[12,12] 526b29
model.decoder.layers.0.encoder_attn.q_proj.: bias f4[12] a55536; weight f4[12,12] c6af32
model.decoder.layers.0.encoder_attn.v_proj.: bias f4[12] 23ec01; weight f4[12,12] 01cfdc
model.decoder.layers.0.encoder_attn_layer_norm.: bias f4[12] 67b71e; weight f4[12] 8d9263
model.decoder.layers.0.fc2.: bias f4[12] 17c690
model.decoder.layers.0.final_layer_norm.: bias f4[12] e1f9fd; weight f4[12] d2d25e
model.decoder.layers.0.self_attn.k_proj.: weight f4[12,12] 67ddc5
model.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] cb31cb
model.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 72bdb6
model.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 448623
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12] 517001; weight f4[12] d9b4f6
model.decoder.layers.1.encoder_attn.k_proj.: weight f4[12,12] 973668
model.decoder.layers.1.encoder_attn.out_proj.: bias f4[12] 561235; weight f4[12,12] ffb96b
model.decoder.layers.1.encoder_attn.q_proj.: bias f4[12] 061afd; weight f4[12,12] cf1ea2
model.decoder.layers.1.encoder_attn.v_proj.: bias f4[12] 31c1db; weight f4[12,12] fa53c9
model.decoder.layers.1.encoder_attn_layer_norm.: bias f4[12] 4d0176; weight f4[12] 20488f
model.decoder.layers.1.fc2.: bias f4[12] c1afe3
model.decoder.layers.1.final_layer_norm.: bias f4[12] dfc6ac; weight f4[12] 2d213f
model.decoder.layers.1.self_attn.k_proj.: weight f4[12,12] 9b8599
model.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] 684332
model.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 8338bc
model.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 2f0ba2
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
model.encoder.conv1.: bias f4[12] 0e7673; weight f4[12,10,3] 43a512
model.encoder.conv2.: bias f4[12] b1359d; weight f4[12,12,3] 778e9b
model.encoder.embed_positions.: weight f4[15,12] 02e86b
model.encoder.layer_norm.: bias f4[12] 3329a8; weight f4[12] 78f2bc
model.encoder.layers.0.fc1.: bias f4[20] fcd241; weight f4[20,12] bfa0bd
model.encoder.layers.0.fc2.: bias f4[12] d736c3; weight f4[12,20] e6b0b0
model.encoder.layers.0.final_layer_norm.: bias f4[12] 128d1d; weight f4[12] c89e5e
model.encoder.layers.0.self_attn.k_proj.: weight f4[12,12] 8cdfbe
model.encoder.layers.0.self_attn.out_proj.: bias f4[12] b4f939; weight f4[12,12] fe20bc
model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 8a563e; weight f4[12,12] 63f228
model.encoder.layers.0.self_attn.v_proj.: bias f4[12] 5b60b0; weight f4[12,12] 8459ed
model.encoder.layers.0.self_attn_layer_norm.: bias f4[12] a83c15; weight f4[12] 5fa5f4
model.encoder.layers.1.fc1.: bias f4[20] e339dc; weight f4[20,12] c541c1
model.encoder.layers.1.fc2.: bias f4[12] 96ad7a; weight f4[12,20] 148d2a
model.encoder.layers.1.final_layer_norm.: bias f4[12] 341bed; weight f4[12] 33a8b0
model.encoder.layers.1.self_attn.k_proj.: weight f4[12,12] 7c9c6a
model.encoder.layers.1.self_attn.out_proj.: bias f4[12] 6c59db; weight f4[12,12] 320f42
model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 222ada; weight f4[12,12] d1e54f
model.encoder.layers.1.self_attn.v_proj.: bias f4[12] fff67d; weight f4[12,12] 161dc1
model.encoder.layers.1.self_attn_layer_norm.: bias f4[12] fd8d7f; weight f4[12] edf9da
---
of: whisper-base
decoder.embed_positions.: weight f4[16,12] 125c11
decoder.embed_tokens.: weight f4[37,12] 5408bf
decoder.layer_norm.: bias f4[12] 2f646b; weight f4[12] 021403
decoder.layers.0.encoder_attn.k_proj.: weight f4[12,12] 8e6c3a
decoder.layers.0.encoder_attn.out_proj.: bias f4[12] 0b26cb; weight f4[12,12] cc9963
decoder.layers.0.encoder_attn.q_proj.: bias f4[12] 24c13f; weight f4[12,12] 2c257f
decoder.layers.0.encoder_attn.v_proj.: bias f4[12] e1c680; weight f4[12,12] 7eed9f
decoder.layers.0.encoder_attn_layer_norm.: bias f4[12] 1baed8; weight f4[12] 0b162c
decoder.layers.0.fc1.: bias f4[20] 45d4b6; weight f4[20,12] da4ae9
decoder.layers.0.fc2.: bias f4[12] 76f9cd; weight f4[12,20] 91638f
decoder.layers.0.final_layer_norm.: bias f4[12] 9bc1c0; weight f4[12] 964cd6
decoder.layers.0.self_attn.k_proj.: weight f4[12,12] 08a1a6
decoder.layers.0.self_attn.out_proj.: bias f4[12] 924190; weight f4[12,12] 46cafd
decoder.layers.0.self_attn.q_proj.: bias f4[12] 61a5c5; weight f4[12,12] 719bff
decoder.layers.0.self_attn.v_proj.: bias f4[12] dc3516; weight f4[12,12] 220dea
decoder.layers.0.self_attn_layer_norm.: bias f4[12] 026ff5; weight f4[12] d005dd
decoder.layers.1.encoder_attn.k_proj.: weight f4[12,12] 5edc3e
decoder.layers.1.encoder_attn.out_proj.: bias f4[12] c8d3da; weight f4[12,12] 4f78ad
decoder.layers.1.encoder_attn.q_proj.: bias f4[12] a28a14; weight f4[12,12] 4f2224
decoder.layers.1.encoder_attn.v_proj.: bias f4[12] 7f9105; weight f4[12,12] e58435
decoder.layers.1.encoder_attn_layer_norm.: bias f4[12] 79f4cc; weight f4[12] f0575b
decoder.layers.1.fc1.: bias f4[20] bff9fd; weight f4[20,12] ffa9f1
decoder.layers.1.fc2.: bias f4[12] b3635c; weight f4[12,20] 134944
decoder.layers.1.final_layer_norm.: bias f4[12] 71d1e1; weight f4[12] ab269e
decoder.layers.1.self_attn.k_proj.: weight f4[12,12] 4731af
decoder.layers.1.self_attn.out_proj.: bias f4[12] 8fb788; weight f4[12,12] 821326
decoder.layers.1.self_attn.q_proj.: bias f4[12] 3d5879; weight f4[12,12] 1e5c07
decoder.layers.1.self_attn.v_proj.: bias f4[12] 927aab; weight f4[12,12] fecd8d
decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e8d8c; weight f4[12] e96682
encoder.conv1.: bias f4[12] 90ab66; weight f4[12,10,3] 3a2a79
encoder.conv2.: bias f4[12] 25a469; weight f4[12,12,3] 57312e
encoder.embed_positions.: weight f4[15,12] 2d5048
encoder.layer_norm.: bias f4[12] f715e5; weight f4[12] 1244de
encoder.layers.0.fc1.: bias f4[20] 99affc; weight f4[20,12] 4feb9f
encoder.layers.0.fc2.: bias f4[12] e95b7f; weight f4[12,20] 5a8494
encoder.layers.0.final_layer_norm.: bias f4[12] ef663a; weight f4[12] 999c1b
encoder.layers.0.self_attn.k_proj.: weight f4[12,12] ddfdd0
encoder.layers.0.self_attn.out_proj.: bias f4[12] a493cf; weight f4[12,12] 826057
encoder.layers.0.self_attn.q_proj.: bias f4[12] 9b5a2f; weight f4[12,12] 9b352e
encoder.layers.0.self_attn.v_proj.: bias f4[12] 97af24; weight f4[12,12] 200b63
encoder.layers.0.self_attn_layer_norm.: bias f4[12] b53b6b; weight f4[12] a6f168
encoder.layers.1.fc1.: bias f4[20] d45f63; weight f4[20,12] 733f1d
encoder.layers.1.fc2.: bias f4[12] d852b1; weight f4[12,20] 15da1c
encoder.layers.1.final_layer_norm.: bias f4[12] 2ee63d; weight f4[12] 5cec51
encoder.layers.1.self_attn.k_proj.: weight f4[12,12] 8a8c0c
encoder.layers.1.self_attn.out_proj.: bias f4[12] 5b2d3d; weight f4[12,12] 3dd876
encoder.layers.1.self_attn.q_proj.: bias f4[12] 45d4d7; weight f4[12,12] 37a512
encoder.layers.1.self_attn.v_proj.: bias f4[12] 944a3c; weight f4[12,12] 52ccc7
encoder.layers.1.self_attn_layer_norm.: bias f4[12] 0ea757; weight f4[12] 5f367f
---
of: whisper-distilled
model.decoder.layers.0.fc1.: bias f4[28] a71db6; weight f4[28,12] 4ae5fb
model.decoder.layers.0.fc2.: weight f4[12,28] f9e836
model.decoder.layers.1.fc1.: bias f4[28] ee2f35; weight f4[28,12] c61b8f
model.decoder.layers.1.fc2.: weight f4[12,28] 7b5c0b
model.encoder.layers.2.fc1.: bias f4[20] b24fca; weight f4[20,12] eccf56
model.encoder.layers.2.fc2.: bias f4[12] 060c44; weight f4[12,20] f4b2ad
model.encoder.layers.2.final_layer_norm.: bias f4[12] ed3558; weight f4[12] 2f74a1
model.encoder.layers.2.self_attn.k_proj.: weight f4[12,12] f5f0f5
model.encoder.layers.2.self_attn.out_proj.: bias f4[12] 41cd4a; weight f4[12,12] 067de2
model.encoder.layers.2.self_attn.q_proj.: bias f4[12] 6ba59f; weight f4[12,12] 568af3
model.encoder.layers.2.self_attn.v_proj.: bias f4[12] cc2d72; weight f4[12,12] 3413c0
model.encoder.layers.2.self_attn_layer_norm.: bias f4[12] ea7adc; weight f4[12] d4b42f
---
of: whisper-untied
proj_out.: weight f4[37,12] 2eb92b
