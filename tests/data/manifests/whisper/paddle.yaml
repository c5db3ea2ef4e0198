# Made by `make manifests FAMILY=whisper`.
confirmed_by: paddlepaddle 3.3.1
how: No library of this framework has the model, so no class confirmed these names. paddle.load read the
  tensors. A PyTorch class took them, each with the name and axes that this framework gives its module's
  class, and computed what transformers computes from the source.
cases:
  whisper: {head: seq2seq-lm, back: b08631}
  whisper-base: {head: base, back: 9aac77}
  whisper-untied: {head: seq2seq-lm, back: ff6d65}
  whisper-distilled: {head: seq2seq-lm, back: 32c75d}
---
of: whisper whisper-untied
model.decoder.layers.0.fc1.: bias f4[20] 40148c; weight f4[12,20] 81c225
model.decoder.layers.0.fc2.: weight f4[20,12] a914a1
model.decoder.layers.1.fc1.: bias f4[20] 886a71; weight f4[12,20] 5495a2
model.decoder.layers.1.fc2.: weight f4[20,12] 24e339
---
of: whisper whisper-untied whisper-distilled
model.decoder.embed_positions.: weight f4[16,12] 06d5c6
model.decoder.embed_tokens.: weight f4[37,12] fb3088
model.decoder.layer_norm.: bias f4[12] dfc4cc; weight f4[12] c4a9b3
model.decoder.layers.0.encoder_attn.k_proj.: weight f4[12,12] 499844
model.decoder.layers.0.encoder_attn.out_proj.: bias f4[12] 9839b5; weight f4[12,12] 2064b4
model.decoder.layers.0.encoder_attn.q_proj.: bias f4[12] a55536; weight f4[12,12] e65ba2
model.decoder.layers.0.encoder_attn.v_proj.: bias f4[12] 23ec01; weight f4[12,12] b77472
model.decoder.layers.0.encoder_attn_layer_norm.: bias f4[12] 67b71e; weight f4[12] 8d9263
model.decoder.layers.0.fc2.: bias f4[12] 17c690
model.decoder.layers.0.final_layer_norm.: bias f4[12] e1f9fd; weight f4[12] d2d25e
model.decoder.layers.0.self_attn.k_proj.: weight f4[12,12] 01d16c
model.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] ff7185
model.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 3196af
model.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 48146c
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12] 517001; weight f4[12] d9b4f6
model.decoder.layers.1.encoder_attn.k_proj.: weight f4[12,12] b8f87f
model.decoder.layers.1.encoder_attn.out_proj.: bias f4[12] 561235; weight f4[12,12] 2edc95
model.decoder.layers.1.encoder_attn.q_proj.: bias f4[12] 061afd; weight f4[12,12] b7b198
model.decoder.layers.1.encoder_attn.v_proj.: bias f4[12] 31c1db; weight f4[12,12] a3aaa4
model.decoder.layers.1.encoder_attn_layer_norm.: bias f4[12] 4d0176; weight f4[12] 20488f
model.decoder.layers.1.fc2.: bias f4[12] c1afe3
model.decoder.layers.1.final_layer_norm.: bias f4[12] dfc6ac; weight f4[12] 2d213f
model.decoder.layers.1.self_attn.k_proj.: weight f4[12,12] ebb520
model.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] e30529
model.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 9cbf45
model.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 03bac9
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
model.encoder.conv1.: bias f4[12] 0e7673; weight f4[12,10,3] 43a512
model.encoder.conv2.: bias f4[12] b1359d; weight f4[12,12,3] 778e9b
model.encoder.embed_positions.: weight f4[15,12] 02e86b
model.encoder.layer_norm.: bias f4[12] 3329a8; weight f4[12] 78f2bc
model.encoder.layers.0.fc1.: bias f4[20] fcd241; weight f4[12,20] 626e8e
model.encoder.layers.0.fc2.: bias f4[12] d736c3; weight f4[20,12] d4a19c
model.encoder.layers.0.final_layer_norm.: bias f4[12] 128d1d; weight f4[12] c89e5e
model.encoder.layers.0.self_attn.k_proj.: weight f4[12,12] 27e59a
model.encoder.layers.0.self_attn.out_proj.: bias f4[12] b4f939; weight f4[12,12] 24e37e
model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 8a563e; weight f4[12,12] 692409
model.encoder.layers.0.self_attn.v_proj.: bias f4[12] 5b60b0; weight f4[12,12] 6a7bda
model.encoder.layers.0.self_attn_layer_norm.: bias f4[12] a83c15; weight f4[12] 5fa5f4
model.encoder.layers.1.fc1.: bias f4[20] e339dc; weight f4[12,20] 96c1e7
model.encoder.layers.1.fc2.: bias f4[12] 96ad7a; weight f4[20,12] 74fefb
model.encoder.layers.1.final_layer_norm.: bias f4[12] 341bed; weight f4[12] 33a8b0
model.encoder.layers.1.self_attn.k_proj.: weight f4[12,12] f28a8a
model.encoder.layers.1.self_attn.out_proj.: bias f4[12] 6c59db; weight f4[12,12] 93b2bd
model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 222ada; weight f4[12,12] 3af4b2
model.encoder.layers.1.self_attn.v_proj.: bias f4[12] fff67d; weight f4[12,12] f1f84a
model.encoder.layers.1.self_attn_layer_norm.: bias f4[12] fd8d7f; weight f4[12] edf9da
---
of: whisper-base
decoder.embed_positions.: weight f4[16,12] 125c11
decoder.embed_tokens.: weight f4[37,12] 5408bf
decoder.layer_norm.: bias f4[12] 2f646b; weight f4[12] 021403
decoder.layers.0.encoder_attn.k_proj.: weight f4[12,12] be5b12
decoder.layers.0.encoder_attn.out_proj.: bias f4[12] 0b26cb; weight f4[12,12] 92dfb4
decoder.layers.0.encoder_attn.q_proj.: bias f4[12] 24c13f; weight f4[12,12] 7d6c3a
decoder.layers.0.encoder_attn.v_proj.: bias f4[12] e1c680; weight f4[12,12] 157c6f
decoder.layers.0.encoder_attn_layer_norm.: bias f4[12] 1baed8; weight f4[12] 0b162c
decoder.layers.0.fc1.: bias f4[20] 45d4b6; weight f4[12,20] f995de
decoder.layers.0.fc2.: bias f4[12] 76f9cd; weight f4[20,12] 9a0ee2
decoder.layers.0.final_layer_norm.: bias f4[12] 9bc1c0; weight f4[12] 964cd6
decoder.layers.0.self_attn.k_proj.: weight f4[12,12] 68ef4b
decoder.layers.0.self_attn.out_proj.: bias f4[12] 924190; weight f4[12,12] acb9ed
decoder.layers.0.self_attn.q_proj.: bias f4[12] 61a5c5; weight f4[12,12] a93cd6
decoder.layers.0.self_attn.v_proj.: bias f4[12] dc3516; weight f4[12,12] 056e54
decoder.layers.0.self_attn_layer_norm.: bias f4[12] 026ff5; weight f4[12] d005dd
decoder.layers.1.encoder_attn.k_proj.: weight f4[12,12] ce67b0
decoder.layers.1.encoder_attn.out_proj.: bias f4[12] c8d3da; weight f4[12,12] 2155a4
decoder.layers.1.encoder_attn.q_proj.: bias f4[12] a28a14; weight f4[12,12] 23fe85
decoder.layers.1.encoder_attn.v_proj.: bias f4[12] 7f9105; weight f4[12,12] 75d5f8
decoder.layers.1.encoder_attn_layer_norm.: bias f4[12] 79f4cc; weight f4[12] f0575b
decoder.layers.1.fc1.: bias f4[20] bff9fd; weight f4[12,20] 05fa83
decoder.layers.1.fc2.: bias f4[12] b3635c; weight f4[20,12] cd7caa
decoder.layers.1.final_layer_norm.: bias f4[12] 71d1e1; weight f4[12] ab269e
decoder.layers.1.self_attn.k_proj.: weight f4[12,12] be5f74
decoder.layers.1.self_attn.out_proj.: bias f4[12] 8fb788; weight f4[12,12] b28534
decoder.layers.1.self_attn.q_proj.: bias f4[12] 3d5879; weight f4[12,12] 762732
decoder.layers.1.self_attn.v_proj.: bias f4[12] 927aab; weight f4[12,12] 179180
decoder.layers.1.self_attn_layer_norm.: bias f4[12] 6e8d8c; weight f4[12] e96682
encoder.conv1.: bias f4[12] 90ab66; weight f4[12,10,3] 3a2a79
encoder.conv2.: bias f4[12] 25a469; weight f4[12,12,3] 57312e
encoder.embed_positions.: weight f4[15,12] 2d5048
encoder.layer_norm.: bias f4[12] f715e5; weight f4[12] 1244de
encoder.layers.0.fc1.: bias f4[20] 99affc; weight f4[12,20] 5e3497
encoder.layers.0.fc2.: bias f4[12] e95b7f; weight f4[20,12] 34bfd9
encoder.layers.0.final_layer_norm.: bias f4[12] ef663a; weight f4[12] 999c1b
encoder.layers.0.self_attn.k_proj.: weight f4[12,12] 14deed
encoder.layers.0.self_attn.out_proj.: bias f4[12] a493cf; weight f4[12,12] 98ee7d
encoder.layers.0.self_attn.q_proj.: bias f4[12] 9b5a2f; weight f4[12,12] 039cc8
encoder.layers.0.self_attn.v_proj.: bias f4[12] 97af24; weight f4[12,12] 24772d
encoder.layers.0.self_attn_layer_norm.: bias f4[12] b53b6b; weight f4[12] a6f168
encoder.layers.1.fc1.: bias f4[20] d45f63; weight f4[12,20] 786547
encoder.layers.1.fc2.: bias f4[12] d852b1; weight f4[20,12] b0e84a
encoder.layers.1.final_layer_norm.: bias f4[12] 2ee63d; weight f4[12] 5cec51
encoder.layers.1.self_attn.k_proj.: weight f4[12,12] 744e13
encoder.layers.1.self_attn.out_proj.: bias f4[12] 5b2d3d; weight f4[12,12] 97940e
encoder.layers.1.self_attn.q_proj.: bias f4[12] 45d4d7; weight f4[12,12] 3f4c8c
encoder.layers.1.self_attn.v_proj.: bias f4[12] 944a3c; weight f4[12,12] 09c1cc
encoder.layers.1.self_attn_layer_norm.: bias f4[12] 0ea757; weight f4[12] 5f367f
---
of: whisper-distilled
model.decoder.layers.0.fc1.: bias f4[28] a71db6; weight f4[12,28] e73f94
model.decoder.layers.0.fc2.: weight f4[28,12] 0bf1ce
model.decoder.layers.1.fc1.: bias f4[28] ee2f35; weight f4[12,28] 030dd5
model.decoder.layers.1.fc2.: weight f4[28,12] 6d6011
model.encoder.layers.2.fc1.: bias f4[20] b24fca; weight f4[12,20] 621e1c
model.encoder.layers.2.fc2.: bias f4[12] 060c44; weight f4[20,12] 926fcb
model.encoder.layers.2.final_layer_norm.: bias f4[12] ed3558; weight f4[12] 2f74a1
model.encoder.layers.2.self_attn.k_proj.: weight f4[12,12] 700d2a
model.encoder.layers.2.self_attn.out_proj.: bias f4[12] 41cd4a; weight f4[12,12] c608ba
model.encoder.layers.2.self_attn.q_proj.: bias f4[12] 6ba59f; weight f4[12,12] 23965f
model.encoder.layers.2.self_attn.v_proj.: bias f4[12] cc2d72; weight f4[12,12] 4e3b18
model.encoder.layers.2.self_attn_layer_norm.: bias f4[12] ea7adc; weight f4[12] d4b42f
---
of: whisper-untied
proj_out.: weight f4[12,37] 54a068
