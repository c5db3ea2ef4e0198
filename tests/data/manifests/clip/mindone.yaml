# Made by `make manifests FAMILY=clip`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  clip: {head: base, back: 28af5d}
  clip-settings: {head: base, back: d4fff6}
  clip-end-token: {head: base, back: 28af5d}
---
of: clip clip-end-token
text_model.embeddings.position_embedding.: embedding_table f4[9,8] a1896f
text_model.embeddings.token_embedding.: embedding_table f4[37,8] 1f7309
text_model.encoder.layers.0.layer_norm1.: beta f4[8] 08d985; gamma f4[8] 0b7b45
text_model.encoder.layers.0.layer_norm2.: beta f4[8] 8238c0; gamma f4[8] 2c9e60
text_model.encoder.layers.0.mlp.fc1.: weight f4[14,8] ff85e3
text_model.encoder.layers.0.mlp.fc2.: bias f4[8] 7f53a5; weight f4[8,14] d8feb2
text_model.encoder.layers.0.self_attn.k_proj.: bias f4[8] 8d3d3e; weight f4[8,8] efcb60
text_model.encoder.layers.0.self_attn.out_proj.: bias f4[8] e795fe; weight f4[8,8] 017207
text_model.encoder.layers.0.self_attn.q_proj.: bias f4[8] 586ca7; weight f4[8,8] c0317b
text_model.encoder.layers.0.self_attn.v_proj.: bias f4[8] 4aa77d; weight f4[8,8] 689a83
text_model.encoder.layers.1.layer_norm1.: beta f4[8] bb4375; gamma f4[8] 3e399a
text_model.encoder.layers.1.layer_norm2.: beta f4[8] ffc33c; gamma f4[8] 49ae07
text_model.encoder.layers.1.mlp.fc1.: weight f4[14,8] a38e51
text_model.encoder.layers.1.mlp.fc2.: bias f4[8] b5956f; weight f4[8,14] 4902d6
text_model.encoder.layers.1.self_attn.k_proj.: bias f4[8] 278c8c; weight f4[8,8] 955745
text_model.encoder.layers.1.self_attn.out_proj.: bias f4[8] c715d6; weight f4[8,8] d51a63
text_model.encoder.layers.1.self_attn.q_proj.: bias f4[8] 9c912d; weight f4[8,8] d4081d
text_model.encoder.layers.1.self_attn.v_proj.: bias f4[8] c0c9d3; weight f4[8,8] 7dc944
text_model.final_layer_norm.: beta f4[8] dabde5; gamma f4[8] 172971
text_projection.: weight f4[6,8] 6789fe
vision_model.embeddings.patch_embedding.: weight f4[12,3,4,4] ff4fb1
vision_model.encoder.layers.2.layer_norm1.: beta f4[12] 887f23; gamma f4[12] 66ce5f
vision_model.encoder.layers.2.layer_norm2.: beta f4[12] a60b8c; gamma f4[12] 666fa3
vision_model.encoder.layers.2.mlp.fc1.: bias f4[20] 26fc84; weight f4[20,12] fff58b
vision_model.encoder.layers.2.mlp.fc2.: bias f4[12] 49380a; weight f4[12,20] fd8db8
vision_model.encoder.layers.2.self_attn.k_proj.: bias f4[12] f4cc61; weight f4[12,12] 01bd98
vision_model.encoder.layers.2.self_attn.out_proj.: bias f4[12] c175f0; weight f4[12,12] 914906
vision_model.encoder.layers.2.self_attn.q_proj.: bias f4[12] 647244; weight f4[12,12] 3d6e17
vision_model.encoder.layers.2.self_attn.v_proj.: bias f4[12] ff2905; weight f4[12,12] d6aa23
visual_projection.: weight f4[6,12] c647ef
---
of: clip clip-settings clip-end-token
? ''
: logit_scale f4[] 1e897d
text_model.encoder.layers.0.mlp.fc1.: bias f4[14] f7540a
text_model.encoder.layers.1.mlp.fc1.: bias f4[14] a80e09
vision_model.embeddings.: class_embedding f4[12] 7086a6
vision_model.embeddings.position_embedding.: embedding_table f4[10,12] 56d939
vision_model.encoder.layers.0.layer_norm1.: beta f4[12] 2052f7; gamma f4[12] 771256
vision_model.encoder.layers.0.layer_norm2.: beta f4[12] 9da3b2; gamma f4[12] c29d64
vision_model.encoder.layers.0.mlp.fc1.: bias f4[20] 5473db; weight f4[20,12] 7da716
vision_model.encoder.layers.0.mlp.fc2.: bias f4[12] ecb559; weight f4[12,20] d4fb58
vision_model.encoder.layers.0.self_attn.k_proj.: bias f4[12] 95bf01; weight f4[12,12] d83ce5
vision_model.encoder.layers.0.self_attn.out_proj.: bias f4[12] c403d4; weight f4[12,12] 374444
vision_model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 95ee31; weight f4[12,12] 5118b0
vision_model.encoder.layers.0.self_attn.v_proj.: bias f4[12] ed745d; weight f4[12,12] 7945d9
vision_model.encoder.layers.1.layer_norm1.: beta f4[12] c36d7c; gamma f4[12] 8aa4a9
vision_model.encoder.layers.1.layer_norm2.: beta f4[12] 99c239; gamma f4[12] 0d7d7b
vision_model.encoder.layers.1.mlp.fc1.: bias f4[20] 4bfc9a; weight f4[20,12] f1ad6d
vision_model.encoder.layers.1.mlp.fc2.: bias f4[12] 93aeb4; weight f4[12,20] 0c3d17
vision_model.encoder.layers.1.self_attn.k_proj.: bias f4[12] 4cb6b4; weight f4[12,12] ea397b
vision_model.encoder.layers.1.self_attn.out_proj.: bias f4[12] ab4ce1; weight f4[12,12] e716f2
vision_model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 48d33a; weight f4[12,12] f1feec
vision_model.encoder.layers.1.self_attn.v_proj.: bias f4[12] 88d951; weight f4[12,12] 00db7d
vision_model.post_layernorm.: beta f4[12] 3f749e; gamma f4[12] f86313
vision_model.pre_layrnorm.: beta f4[12] b9dd8e; gamma f4[12] 7d0874
---
of: clip-settings
text_model.embeddings.position_embedding.: embedding_table f4[9,12] de48b6
text_model.embeddings.token_embedding.: embedding_table f4[37,12] 23a8f6
text_model.encoder.layers.0.layer_norm1.: beta f4[12] 302526; gamma f4[12] cc9a09
text_model.encoder.layers.0.layer_norm2.: beta f4[12] 31c468; gamma f4[12] c923e6
text_model.encoder.layers.0.mlp.fc1.: weight f4[14,12] 0d627e
text_model.encoder.layers.0.mlp.fc2.: bias f4[12] 9c151d; weight f4[12,14] b41045
text_model.encoder.layers.0.self_attn.k_proj.: bias f4[12] bcc7f7; weight f4[12,12] 4aa7f0
text_model.encoder.layers.0.self_attn.out_proj.: bias f4[12] d0392b; weight f4[12,12] eae70c
text_model.encoder.layers.0.self_attn.q_proj.: bias f4[12] 60b05a; weight f4[12,12] a5a77a
text_model.encoder.layers.0.self_attn.v_proj.: bias f4[12] 562eb6; weight f4[12,12] 5ef495
text_model.encoder.layers.1.layer_norm1.: beta f4[12] 64ac78; gamma f4[12] 604e0e
text_model.encoder.layers.1.layer_norm2.: beta f4[12] 38028e; gamma f4[12] 8b0921
text_model.encoder.layers.1.mlp.fc1.: weight f4[14,12] 860f75
text_model.encoder.layers.1.mlp.fc2.: bias f4[12] 31227d; weight f4[12,14] 12957f
text_model.encoder.layers.1.self_attn.k_proj.: bias f4[12] 05cfe0; weight f4[12,12] 3a4c35
text_model.encoder.layers.1.self_attn.out_proj.: bias f4[12] 45b2ae; weight f4[12,12] fb7bda
text_model.encoder.layers.1.self_attn.q_proj.: bias f4[12] 79da59; weight f4[12,12] b76d4c
text_model.encoder.layers.1.self_attn.v_proj.: bias f4[12] 95bea3; weight f4[12,12] 306d19
text_model.final_layer_norm.: beta f4[12] 9b3689; gamma f4[12] d99cc4
text_projection.: weight f4[12,12] 998aeb
vision_model.embeddings.patch_embedding.: weight f4[12,2,4,4] 26a565
visual_projection.: weight f4[12,12] 2ec824
