# Made by `make manifests FAMILY=whisper`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  whisper: {head: seq2seq-lm, back: b08631}
  whisper-base: {head: base, back: 9aac77}
---
of: whisper
layers/conv1d/vars/: 0 f4[3,10,12] b43284; 1 f4[12] 0e7673
layers/conv1d_1/vars/: 0 f4[3,12,12] 0e1f88; 1 f4[12] b1359d
layers/layer_normalization/vars/: 0 f4[12] 78f2bc; 1 f4[12] 3329a8
layers/layer_normalization_1/vars/: 0 f4[12] c4a9b3; 1 f4[12] dfc4cc
layers/position_embedding/vars/: 0 f4[15,12] 02e86b
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[16,12] 06d5c6
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] fb3088
layers/whisper_decoder/_cross_attention_layer/key_dense/vars/: 0 f4[12,3,4] 499844
layers/whisper_decoder/_cross_attention_layer/output_dense/vars/: 0 f4[3,4,12] 2064b4; 1 f4[12] 9839b5
layers/whisper_decoder/_cross_attention_layer/query_dense/vars/: 0 f4[12,3,4] e65ba2; 1 f4[3,4] a55536
layers/whisper_decoder/_cross_attention_layer/value_dense/vars/: 0 f4[12,3,4] b77472; 1 f4[3,4] 23ec01
layers/whisper_decoder/_cross_attention_layer_norm/vars/: 0 f4[12] 8d9263; 1 f4[12] 67b71e
layers/whisper_decoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 81c225; 1 f4[20] 40148c
layers/whisper_decoder/_feedforward_layer_norm/vars/: 0 f4[12] d2d25e; 1 f4[12] e1f9fd
layers/whisper_decoder/_feedforward_output_dense/vars/: 0 f4[20,12] a914a1; 1 f4[12] 17c690
layers/whisper_decoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 01d16c
layers/whisper_decoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] ff7185; 1 f4[12] c1b4ea
layers/whisper_decoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3196af; 1 f4[3,4] a62cd0
layers/whisper_decoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 48146c; 1 f4[3,4] b74d17
layers/whisper_decoder/_self_attention_layer_norm/vars/: 0 f4[12] d9b4f6; 1 f4[12] 517001
layers/whisper_decoder_1/_cross_attention_layer/key_dense/vars/: 0 f4[12,3,4] b8f87f
layers/whisper_decoder_1/_cross_attention_layer/output_dense/vars/: 0 f4[3,4,12] 2edc95; 1 f4[12] 561235
layers/whisper_decoder_1/_cross_attention_layer/query_dense/vars/: 0 f4[12,3,4] b7b198; 1 f4[3,4] 061afd
layers/whisper_decoder_1/_cross_attention_layer/value_dense/vars/: 0 f4[12,3,4] a3aaa4; 1 f4[3,4] 31c1db
layers/whisper_decoder_1/_cross_attention_layer_norm/vars/: 0 f4[12] 20488f; 1 f4[12] 4d0176
layers/whisper_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 5495a2; 1 f4[20] 886a71
layers/whisper_decoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 2d213f; 1 f4[12] dfc6ac
layers/whisper_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 24e339; 1 f4[12] c1afe3
layers/whisper_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] ebb520
layers/whisper_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] e30529; 1 f4[12] 232390
layers/whisper_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 9cbf45; 1 f4[3,4] 580ba1
layers/whisper_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 03bac9; 1 f4[3,4] 5b18d9
layers/whisper_decoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 38f8e9; 1 f4[12] 6e7f85
layers/whisper_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 626e8e; 1 f4[20] fcd241
layers/whisper_encoder/_feedforward_layer_norm/vars/: 0 f4[12] c89e5e; 1 f4[12] 128d1d
layers/whisper_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] d4a19c; 1 f4[12] d736c3
layers/whisper_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 27e59a
layers/whisper_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 24e37e; 1 f4[12] b4f939
layers/whisper_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 692409; 1 f4[3,4] 8a563e
layers/whisper_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 6a7bda; 1 f4[3,4] 5b60b0
layers/whisper_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 5fa5f4; 1 f4[12] a83c15
layers/whisper_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 96c1e7; 1 f4[20] e339dc
layers/whisper_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 33a8b0; 1 f4[12] 341bed
layers/whisper_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 74fefb; 1 f4[12] 96ad7a
layers/whisper_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] f28a8a
layers/whisper_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 93b2bd; 1 f4[12] 6c59db
layers/whisper_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3af4b2; 1 f4[3,4] 222ada
layers/whisper_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] f1f84a; 1 f4[3,4] fff67d
layers/whisper_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] edf9da; 1 f4[12] fd8d7f
---
of: whisper-base
layers/conv1d/vars/: 0 f4[3,10,12] 5885bf; 1 f4[12] 90ab66
layers/conv1d_1/vars/: 0 f4[3,12,12] 92fd9f; 1 f4[12] 25a469
layers/layer_normalization/vars/: 0 f4[12] 1244de; 1 f4[12] f715e5
layers/layer_normalization_1/vars/: 0 f4[12] 021403; 1 f4[12] 2f646b
layers/position_embedding/vars/: 0 f4[15,12] 2d5048
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[16,12] 125c11
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] 5408bf
layers/whisper_decoder/_cross_attention_layer/key_dense/vars/: 0 f4[12,3,4] be5b12
layers/whisper_decoder/_cross_attention_layer/output_dense/vars/: 0 f4[3,4,12] 92dfb4; 1 f4[12] 0b26cb
layers/whisper_decoder/_cross_attention_layer/query_dense/vars/: 0 f4[12,3,4] 7d6c3a; 1 f4[3,4] 24c13f
layers/whisper_decoder/_cross_attention_layer/value_dense/vars/: 0 f4[12,3,4] 157c6f; 1 f4[3,4] e1c680
layers/whisper_decoder/_cross_attention_layer_norm/vars/: 0 f4[12] 0b162c; 1 f4[12] 1baed8
layers/whisper_decoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] f995de; 1 f4[20] 45d4b6
layers/whisper_decoder/_feedforward_layer_norm/vars/: 0 f4[12] 964cd6; 1 f4[12] 9bc1c0
layers/whisper_decoder/_feedforward_output_dense/vars/: 0 f4[20,12] 9a0ee2; 1 f4[12] 76f9cd
layers/whisper_decoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 68ef4b
layers/whisper_decoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] acb9ed; 1 f4[12] 924190
layers/whisper_decoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] a93cd6; 1 f4[3,4] 61a5c5
layers/whisper_decoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 056e54; 1 f4[3,4] dc3516
layers/whisper_decoder/_self_attention_layer_norm/vars/: 0 f4[12] d005dd; 1 f4[12] 026ff5
layers/whisper_decoder_1/_cross_attention_layer/key_dense/vars/: 0 f4[12,3,4] ce67b0
layers/whisper_decoder_1/_cross_attention_layer/output_dense/vars/: 0 f4[3,4,12] 2155a4; 1 f4[12] c8d3da
layers/whisper_decoder_1/_cross_attention_layer/query_dense/vars/: 0 f4[12,3,4] 23fe85; 1 f4[3,4] a28a14
layers/whisper_decoder_1/_cross_attention_layer/value_dense/vars/: 0 f4[12,3,4] 75d5f8; 1 f4[3,4] 7f9105
layers/whisper_decoder_1/_cross_attention_layer_norm/vars/: 0 f4[12] f0575b; 1 f4[12] 79f4cc
layers/whisper_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 05fa83; 1 f4[20] bff9fd
layers/whisper_decoder_1/_feedforward_layer_norm/vars/: 0 f4[12] ab269e; 1 f4[12] 71d1e1
layers/whisper_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] cd7caa; 1 f4[12] b3635c
layers/whisper_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] be5f74
layers/whisper_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] b28534; 1 f4[12] 8fb788
layers/whisper_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 762732; 1 f4[3,4] 3d5879
layers/whisper_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 179180; 1 f4[3,4] 927aab
layers/whisper_decoder_1/_self_attention_layer_norm/vars/: 0 f4[12] e96682; 1 f4[12] 6e8d8c
layers/whisper_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 5e3497; 1 f4[20] 99affc
layers/whisper_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 999c1b; 1 f4[12] ef663a
layers/whisper_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 34bfd9; 1 f4[12] e95b7f
layers/whisper_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 14deed
layers/whisper_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 98ee7d; 1 f4[12] a493cf
layers/whisper_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 039cc8; 1 f4[3,4] 9b5a2f
layers/whisper_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 24772d; 1 f4[3,4] 97af24
layers/whisper_encoder/_self_attention_layer_norm/vars/: 0 f4[12] a6f168; 1 f4[12] b53b6b
layers/whisper_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 786547; 1 f4[20] d45f63
layers/whisper_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 5cec51; 1 f4[12] 2ee63d
layers/whisper_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] b0e84a; 1 f4[12] d852b1
layers/whisper_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 744e13
layers/whisper_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 97940e; 1 f4[12] 5b2d3d
layers/whisper_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3f4c8c; 1 f4[3,4] 45d4d7
layers/whisper_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 09c1cc; 1 f4[3,4] 944a3c
layers/whisper_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 5f367f; 1 f4[12] 0ea757
