# Made by `make manifests FAMILY=siglip`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
cases:
  siglip: {head: base, back: ca9c51}
  siglip-image-classification: {head: image-classification, back: 84ff2c}
  siglip-settings: {head: base, back: 4bbae2}
  siglip-epsilons: {head: base, back: f22f8f}
---
of: siglip siglip-epsilons
text_model.embeddings.position_embedding.: weight f4[27,12] af89fd
text_model.embeddings.token_embedding.: weight f4[37,12] 23a8f6
text_model.encoder.layers.0.layer_norm1.: bias f4[12] 302526; weight f4[12] cc9a09
text_model.encoder.layers.0.layer_norm2.: bias f4[12] 31c468; weight f4[12] c923e6
text_model.encoder.layers.0.mlp.fc1.: weight f4[14,12] 0d627e
text_model.encoder.layers.0.mlp.fc2.: bias f4[12] 9c151d; weight f4[12,14] b41045
text_model.encoder.layers.0.self_attn.k_proj.: bias f4[12] bcc7f7; weight f4[12,12] 4aa7f0
text_model.encoder.layers.0.self_attn.out_proj.: bias f4[12] d0392b; weight f4[12,12] eae70c
text_model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 60b05a; weight f4[12,12] a5a77a
text_model.encoder.layers.0.self_attn.v_proj.: bias f4[12] 562eb6; weight f4[12,12] 5ef495
text_model.encoder.layers.1.layer_norm1.: bias f4[12] 64ac78; weight f4[12] 604e0e
text_model.encoder.layers.1.layer_norm2.: bias f4[12] 38028e; weight f4[12] 8b0921
text_model.encoder.layers.1.mlp.fc1.: weight f4[14,12] 860f75
text_model.encoder.layers.1.mlp.fc2.: bias f4[12] 31227d; weight f4[12,14] 12957f
text_model.encoder.layers.1.self_attn.k_proj.: bias f4[12] 05cfe0; weight f4[12,12] 3a4c35
text_model.encoder.layers.1.self_attn.out_proj.: bias f4[12] 45b2ae; weight f4[12,12] fb7bda
text_model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 79da59; weight f4[12,12] b76d4c
text_model.encoder.layers.1.self_attn.v_proj.: bias f4[12] 95bea3; weight f4[12,12] 306d19
text_model.final_layer_norm.: bias f4[12] 9b3689; weight f4[12] d99cc4
text_model.head.: weight f4[12,12] 958032
---
of: siglip siglip-image-classification
vision_model.encoder.layers.2.layer_norm1.: bias f4[12] 887f23; weight f4[12] 66ce5f
vision_model.encoder.layers.2.layer_norm2.: bias f4[12] a60b8c; weight f4[12] 666fa3
vision_model.encoder.layers.2.mlp.fc1.: bias f4[20] 26fc84; weight f4[20,12] fff58b
vision_model.encoder.layers.2.mlp.fc2.: bias f4[12] 49380a; weight f4[12,20] fd8db8
vision_model.encoder.layers.2.self_attn.k_proj.: bias f4[12] f4cc61; weight f4[12,12] 01bd98
vision_model.encoder.layers.2.self_attn.out_proj.: bias f4[12] c175f0; weight f4[12,12] 914906
vision_model.encoder.layers.2.self_attn.q_proj.: bias f4[12] 647244; weight f4[12,12] 3d6e17
vision_model.encoder.layers.2.self_attn.v_proj.: bias f4[12] ff2905; weight f4[12,12] d6aa23
---
of: siglip siglip-image-classification siglip-epsilons
vision_model.embeddings.patch_embedding.: weight f4[12,3,4,4] ff4fb1
---
of: siglip siglip-image-classification siglip-settings siglip-epsilons
vision_model.embeddings.patch_embedding.: bias f4[12] b391b5
vision_model.embeddings.position_embedding.: weight f4[9,12] 4cfa7d
vision_model.encoder.layers.0.layer_norm1.: bias f4[12] 2052f7; weight f4[12] 771256
vision_model.encoder.layers.0.layer_norm2.: bias f4[12] 9da3b2; weight f4[12] c29d64
vision_model.encoder.layers.0.mlp.fc1.: bias f4[20] 5473db; weight f4[20,12] 7da716
vision_model.encoder.layers.0.mlp.fc2.: bias f4[12] ecb559; weight f4[12,20] d4fb58
vision_model.encoder.layers.0.self_attn.k_proj.: bias f4[12] 95bf01; weight f4[12,12] d83ce5
vision_model.encoder.layers.0.self_attn.out_proj.: bias f4[12] c403d4; weight f4[12,12] 374444
vision_model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 95ee31; weight f4[12,12] 5118b0
vision_model.encoder.layers.0.self_attn.v_proj.: bias f4[12] ed745d; weight f4[12,12] 7945d9
vision_model.encoder.layers.1.layer_norm1.: bias f4[12] c36d7c; weight f4[12] 8aa4a9
vision_model.encoder.layers.1.layer_norm2.: bias f4[12] 99c239; weight f4[12] 0d7d7b
vision_model.encoder.layers.1.mlp.fc1.: bias f4[20] 4bfc9a; weight f4[20,12] f1ad6d
vision_model.encoder.layers.1.mlp.fc2.: bias f4[12] 93aeb4; weight f4[12,20] 0c3d17
vision_model.encoder.layers.1.self_attn.k_proj.: bias f4[12] 4cb6b4; weight f4[12,12] ea397b
vision_model.encoder.layers.1.self_attn.out_proj.: bias f4[12] ab4ce1; weight f4[12,12] e716f2
vision_model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 48d33a; weight f4[12,12] f1feec
vision_model.encoder.layers.1.self_attn.v_proj.: bias f4[12] 88d951; weight f4[12,12] 00db7d
vision_model.head.attention.: in_proj_bias f4[36] e2289e; in_proj_weight f4[36,12] 6a3377
vision_model.head.attention.out_proj.: bias f4[12] a64827; weight f4[12,12] 69feed
vision_model.head.layernorm.: bias f4[12] c04fb3; weight f4[12] a95cbb
vision_model.head.mlp.fc1.: bias f4[20] 294d6e; weight f4[20,12] a43099
vision_model.head.mlp.fc2.: bias f4[12] 95432a; weight f4[12,20] 010c0c
vision_model.head.: probe f4[1,1,12] 295c1e
vision_model.post_layernorm.: bias f4[12] 3f749e; weight f4[12] f86313
---
of: siglip siglip-settings siglip-epsilons
? ''
: logit_bias f4[1] 440039; logit_scale f4[1] 1e897d
text_model.encoder.layers.0.mlp.fc1.: bias f4[14] f7540a
text_model.encoder.layers.1.mlp.fc1.: bias f4[14] a80e09
text_model.head.: bias f4[12] fc5d03
---
of: siglip-image-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: siglip-settings
text_model.embeddings.position_embedding.: weight f4[7,8] ee3ed1
text_model.embeddings.token_embedding.: weight f4[37,8] 1f7309
text_model.encoder.layers.0.layer_norm1.: bias f4[8] 08d985; weight f4[8] 0b7b45
text_model.encoder.layers.0.layer_norm2.: bias f4[8] 8238c0; weight f4[8] 2c9e60
text_model.encoder.layers.0.mlp.fc1.: weight f4[14,8] ff85e3
text_model.encoder.layers.0.mlp.fc2.: bias f4[8] 7f53a5; weight f4[8,14] d8feb2
text_model.encoder.layers.0.self_attn.k_proj.: bias f4[8] 8d3d3e; weight f4[8,8] efcb60
text_model.encoder.layers.0.self_attn.out_proj.: bias f4[8] e795fe; weight f4[8,8] 017207
text_model.encoder.layers.0.self_attn.q_proj.: bias f4[8] 586ca7; weight f4[8,8] c0317b
text_model.encoder.layers.0.self_attn.v_proj.: bias f4[8] 4aa77d; weight f4[8,8] 689a83
text_model.encoder.layers.1.layer_norm1.: bias f4[8] bb4375; weight f4[8] 3e399a
text_model.encoder.layers.1.layer_norm2.: bias f4[8] ffc33c; weight f4[8] 49ae07
text_model.encoder.layers.1.mlp.fc1.: weight f4[14,8] a38e51
text_model.encoder.layers.1.mlp.fc2.: bias f4[8] b5956f; weight f4[8,14] 4902d6
text_model.encoder.layers.1.self_attn.k_proj.: bias f4[8] 278c8c; weight f4[8,8] 955745
text_model.encoder.layers.1.self_attn.out_proj.: bias f4[8] c715d6; weight f4[8,8] d51a63
text_model.encoder.layers.1.self_attn.q_proj.: bias f4[8] 9c912d; weight f4[8,8] d4081d
text_model.encoder.layers.1.self_attn.v_proj.: bias f4[8] c0c9d3; weight f4[8,8] 7dc944
text_model.final_layer_norm.: bias f4[8] dabde5; weight f4[8] 172971
text_model.head.: weight f4[12,8] 69b25e
vision_model.embeddings.patch_embedding.: weight f4[12,2,4,4] 26a565
