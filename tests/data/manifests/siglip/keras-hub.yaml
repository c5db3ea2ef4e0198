# Made by `make manifests FAMILY=siglip`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  siglip: {head: base, back: ca9c51}
  siglip-settings: {head: base, back: 4bbae2, remedies: epsilon}
---
of: siglip
layers/sig_lip_text_encoder/layers/dense/vars/: 0 f4[12,12] b23c7b
layers/sig_lip_text_encoder/layers/layer_normalization/vars/: 0 f4[12] d99cc4; 1 f4[12] 9b3689
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/layer_norm1/vars/: 0 f4[12] cc9a09; 1 f4[12] 302526
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/layer_norm2/vars/: 0 f4[12] c923e6; 1 f4[12] 31c468
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/mlp/fc1/vars/: 0 f4[12,14] 298715
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/mlp/fc2/vars/: 0 f4[14,12] 225a32; 1 f4[12] 9c151d
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/key_dense/vars/: 0 f4[12,2,6] 6dcd99; 1 f4[2,6] bcc7f7
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/output_dense/vars/: 0 f4[2,6,12] fb5adc; 1 f4[12] d0392b
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/query_dense/vars/: 0 f4[12,2,6] f3e619; 1 f4[2,6] 60b05a
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/value_dense/vars/: 0 f4[12,2,6] a76d02; 1 f4[2,6] 562eb6
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/layer_norm1/vars/: 0 f4[12] 604e0e; 1 f4[12] 64ac78
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/layer_norm2/vars/: 0 f4[12] 8b0921; 1 f4[12] 38028e
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/mlp/fc1/vars/: 0 f4[12,14] 76f44e
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/mlp/fc2/vars/: 0 f4[14,12] bcdfd5; 1 f4[12] 31227d
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/key_dense/vars/: 0 f4[12,2,6] d0cb4a; 1 f4[2,6] 05cfe0
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/output_dense/vars/: 0 f4[2,6,12] 30242d; 1 f4[12] 45b2ae
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/query_dense/vars/: 0 f4[12,2,6] f27469; 1 f4[2,6] 79da59
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/value_dense/vars/: 0 f4[12,2,6] fb87ee; 1 f4[2,6] 95bea3
layers/sig_lip_text_encoder/layers/sig_lip_text_embedding/position_embedding/vars/: 0 f4[27,12] af89fd
layers/sig_lip_text_encoder/layers/sig_lip_text_embedding/token_embedding/vars/: 0 f4[37,12] 23a8f6
layers/sig_lip_text_encoder/layers/sig_lip_text_embedding/vars/: 0 i8[1,27] 911cd6
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/layer_norm1/vars/: 0 f4[12] 66ce5f; 1 f4[12] 887f23
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/layer_norm2/vars/: 0 f4[12] 666fa3; 1 f4[12] a60b8c
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/mlp/fc1/vars/: 0 f4[12,20] 6fedea; 1 f4[20] 26fc84
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/mlp/fc2/vars/: 0 f4[20,12] 794766; 1 f4[12] 49380a
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/self_attn/key_dense/vars/: 0 f4[12,3,4] 68f277; 1 f4[3,4] f4cc61
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/self_attn/output_dense/vars/: 0 f4[3,4,12] 519442; 1 f4[12] c175f0
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/self_attn/query_dense/vars/: 0 f4[12,3,4] 3fea85; 1 f4[3,4] 647244
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_2/self_attn/value_dense/vars/: 0 f4[12,3,4] b486de; 1 f4[3,4] ff2905
layers/sig_lip_vision_encoder/layers/sig_lip_vision_embedding/patch_embedding/vars/: 0 f4[4,4,3,12] 841b10
---
of: siglip siglip-settings
layers/sig_lip_head/vars/: 0 f4[] 1e897d; 1 f4[] 440039
layers/sig_lip_text_encoder/layers/dense/vars/: 1 f4[12] fc5d03
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/mlp/fc1/vars/: 1 f4[14] f7540a
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/mlp/fc1/vars/: 1 f4[14] a80e09
layers/sig_lip_vision_encoder/layers/layer_normalization/vars/: 0 f4[12] f86313; 1 f4[12] 3f749e
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/layer_norm1/vars/: 0 f4[12] 771256; 1 f4[12] 2052f7
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/layer_norm2/vars/: 0 f4[12] c29d64; 1 f4[12] 9da3b2
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/mlp/fc1/vars/: 0 f4[12,20] 57f958; 1 f4[20] 5473db
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/mlp/fc2/vars/: 0 f4[20,12] 07d75a; 1 f4[12] ecb559
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/self_attn/key_dense/vars/: 0 f4[12,3,4] 42d3e1; 1 f4[3,4] 95bf01
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/self_attn/output_dense/vars/: 0 f4[3,4,12] d0d6dc; 1 f4[12] c403d4
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/self_attn/query_dense/vars/: 0 f4[12,3,4] f30891; 1 f4[3,4] 95ee31
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer/self_attn/value_dense/vars/: 0 f4[12,3,4] e962da; 1 f4[3,4] ed745d
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/layer_norm1/vars/: 0 f4[12] 8aa4a9; 1 f4[12] c36d7c
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/layer_norm2/vars/: 0 f4[12] 0d7d7b; 1 f4[12] 99c239
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/mlp/fc1/vars/: 0 f4[12,20] 16ee76; 1 f4[20] 4bfc9a
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/mlp/fc2/vars/: 0 f4[20,12] 7b609e; 1 f4[12] 93aeb4
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/self_attn/key_dense/vars/: 0 f4[12,3,4] dd6713; 1 f4[3,4] 4cb6b4
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/self_attn/output_dense/vars/: 0 f4[3,4,12] 019a37; 1 f4[12] ab4ce1
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/self_attn/query_dense/vars/: 0 f4[12,3,4] 177298; 1 f4[3,4] 48d33a
layers/sig_lip_vision_encoder/layers/sig_lip_encoder_layer_1/self_attn/value_dense/vars/: 0 f4[12,3,4] 2203a4; 1 f4[3,4] 88d951
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/attention/key_dense/vars/: 0 f4[12,3,4] c22f10; 1 f4[3,4] e43fc0
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/attention/output_dense/vars/: 0 f4[3,4,12] a7000e; 1 f4[12] a64827
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/attention/query_dense/vars/: 0 f4[12,3,4] 2b8a55; 1 f4[3,4] 6a0c97
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/attention/value_dense/vars/: 0 f4[12,3,4] 9ac7cf; 1 f4[3,4] 31489d
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/layer_norm/vars/: 0 f4[12] a95cbb; 1 f4[12] c04fb3
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/mlp/fc1/vars/: 0 f4[12,20] 016322; 1 f4[20] 294d6e
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/mlp/fc2/vars/: 0 f4[20,12] 086e24; 1 f4[12] 95432a
layers/sig_lip_vision_encoder/layers/sig_lip_multi_head_attention_pooling/vars/: 0 f4[1,1,12] 295c1e
layers/sig_lip_vision_encoder/layers/sig_lip_vision_embedding/patch_embedding/vars/: 1 f4[12] b391b5
layers/sig_lip_vision_encoder/layers/sig_lip_vision_embedding/position_embedding/vars/: 0 f4[9,12] 4cfa7d
layers/sig_lip_vision_encoder/layers/sig_lip_vision_embedding/vars/: 0 i8[1,9] 419ce8
---
of: siglip-settings
layers/sig_lip_text_encoder/layers/dense/vars/: 0 f4[8,12] d93b19
layers/sig_lip_text_encoder/layers/layer_normalization/vars/: 0 f4[8] 172971; 1 f4[8] dabde5
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/layer_norm1/vars/: 0 f4[8] 0b7b45; 1 f4[8] 08d985
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/layer_norm2/vars/: 0 f4[8] 2c9e60; 1 f4[8] 8238c0
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/mlp/fc1/vars/: 0 f4[8,14] b16aef
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/mlp/fc2/vars/: 0 f4[14,8] 6b26c3; 1 f4[8] 7f53a5
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/key_dense/vars/: 0 f4[8,2,4] fe6be0; 1 f4[2,4] 8d3d3e
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/output_dense/vars/: 0 f4[2,4,8] 9ecfba; 1 f4[8] e795fe
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/query_dense/vars/: 0 f4[8,2,4] a625c9; 1 f4[2,4] 586ca7
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer/self_attn/value_dense/vars/: 0 f4[8,2,4] 17560d; 1 f4[2,4] 4aa77d
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/layer_norm1/vars/: 0 f4[8] 3e399a; 1 f4[8] bb4375
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/layer_norm2/vars/: 0 f4[8] 49ae07; 1 f4[8] ffc33c
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/mlp/fc1/vars/: 0 f4[8,14] e6d805
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/mlp/fc2/vars/: 0 f4[14,8] b3a3e1; 1 f4[8] b5956f
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/key_dense/vars/: 0 f4[8,2,4] 8add6a; 1 f4[2,4] 278c8c
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/output_dense/vars/: 0 f4[2,4,8] d77976; 1 f4[8] c715d6
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/query_dense/vars/: 0 f4[8,2,4] db7094; 1 f4[2,4] 9c912d
layers/sig_lip_text_encoder/layers/sig_lip_encoder_layer_1/self_attn/value_dense/vars/: 0 f4[8,2,4] d3b39d; 1 f4[2,4] c0c9d3
layers/sig_lip_text_encoder/layers/sig_lip_text_embedding/position_embedding/vars/: 0 f4[7,8] ee3ed1
layers/sig_lip_text_encoder/layers/sig_lip_text_embedding/token_embedding/vars/: 0 f4[37,8] 1f7309
layers/sig_lip_text_encoder/layers/sig_lip_text_embedding/vars/: 0 i8[1,7] 81845a
layers/sig_lip_vision_encoder/layers/sig_lip_vision_embedding/patch_embedding/vars/: 0 f4[4,4,2,12] c3e8b3
