# Made by `make manifests FAMILY=clip`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  clip: {head: base, back: 28af5d}
  clip-settings: {head: base, back: d4fff6, remedies: epsilon}
  clip-end-token: {head: base, back: 28af5d}
---
of: clip clip-end-token
text_model.ln_final.: bias f4[8] dabde5; weight f4[8] 172971
text_model.positional_embedding.: weight f4[9,8] a1896f
text_model.token_embedding.: weight f4[37,8] 1f7309
text_model.transformer.layers.0.linear1.: weight f4[8,14] b16aef
text_model.transformer.layers.0.linear2.: bias f4[8] 7f53a5; weight f4[14,8] 6b26c3
text_model.transformer.layers.0.norm1.: bias f4[8] 08d985; weight f4[8] 0b7b45
text_model.transformer.layers.0.norm2.: bias f4[8] 8238c0; weight f4[8] 2c9e60
text_model.transformer.layers.0.self_attn.k_proj.: bias f4[8] 8d3d3e; weight f4[8,8] fe6be0
text_model.transformer.layers.0.self_attn.out_proj.: bias f4[8] e795fe; weight f4[8,8] 9ecfba
text_model.transformer.layers.0.self_attn.q_proj.: bias f4[8] 586ca7; weight f4[8,8] a625c9
text_model.transformer.layers.0.self_attn.v_proj.: bias f4[8] 4aa77d; weight f4[8,8] 17560d
text_model.transformer.layers.1.linear1.: weight f4[8,14] e6d805
text_model.transformer.layers.1.linear2.: bias f4[8] b5956f; weight f4[14,8] b3a3e1
text_model.transformer.layers.1.norm1.: bias f4[8] bb4375; weight f4[8] 3e399a
text_model.transformer.layers.1.norm2.: bias f4[8] ffc33c; weight f4[8] 49ae07
text_model.transformer.layers.1.self_attn.k_proj.: bias f4[8] 278c8c; weight f4[8,8] 8add6a
text_model.transformer.layers.1.self_attn.out_proj.: bias f4[8] c715d6; weight f4[8,8] d77976
text_model.transformer.layers.1.self_attn.q_proj.: bias f4[8] 9c912d; weight f4[8,8] db7094
text_model.transformer.layers.1.self_attn.v_proj.: bias f4[8] c0c9d3; weight f4[8,8] d3b39d
? ''
: text_projection f4[8,6] 0bb5ca; vision_projection f4[12,6] 66da75
vision_model.conv1.: weight f4[12,3,4,4] ff4fb1
vision_model.transformer.layers.2.linear1.: bias f4[20] 26fc84; weight f4[12,20] 6fedea
vision_model.transformer.layers.2.linear2.: bias f4[12] 49380a; weight f4[20,12] 794766
vision_model.transformer.layers.2.norm1.: bias f4[12] 887f23; weight f4[12] 66ce5f
vision_model.transformer.layers.2.norm2.: bias f4[12] a60b8c; weight f4[12] 666fa3
vision_model.transformer.layers.2.self_attn.k_proj.: bias f4[12] f4cc61; weight f4[12,12] 68f277
vision_model.transformer.layers.2.self_attn.out_proj.: bias f4[12] c175f0; weight f4[12,12] 519442
vision_model.transformer.layers.2.self_attn.q_proj.: bias f4[12] 647244; weight f4[12,12] 3fea85
vision_model.transformer.layers.2.self_attn.v_proj.: bias f4[12] ff2905; weight f4[12,12] b486de
---
of: clip clip-settings clip-end-token
? ''
: logit_scale f4[1] 1e897d
text_model.transformer.layers.0.linear1.: bias f4[14] f7540a
text_model.transformer.layers.1.linear1.: bias f4[14] a80e09
vision_model.: class_embedding f4[12] 7086a6
vision_model.ln_post.: bias f4[12] 3f749e; weight f4[12] f86313
vision_model.ln_pre.: bias f4[12] b9dd8e; weight f4[12] 7d0874
vision_model.positional_embedding.: weight f4[10,12] 56d939
vision_model.transformer.layers.0.linear1.: bias f4[20] 5473db; weight f4[12,20] 57f958
vision_model.transformer.layers.0.linear2.: bias f4[12] ecb559; weight f4[20,12] 07d75a
vision_model.transformer.layers.0.norm1.: bias f4[12] 2052f7; weight f4[12] 771256
vision_model.transformer.layers.0.norm2.: bias f4[12] 9da3b2; weight f4[12] c29d64
vision_model.transformer.layers.0.self_attn.k_proj.: bias f4[12] 95bf01; weight f4[12,12] 42d3e1
vision_model.transformer.layers.0.self_attn.out_proj.: bias f4[12] c403d4; weight f4[12,12] d0d6dc
vision_model.transformer.layers.0.self_attn.q_proj.: bias f4[12] 95ee31; weight f4[12,12] f30891
vision_model.transformer.layers.0.self_attn.v_proj.: bias f4[12] ed745d; weight f4[12,12] e962da
vision_model.transformer.layers.1.linear1.: bias f4[20] 4bfc9a; weight f4[12,20] 16ee76
vision_model.transformer.layers.1.linear2.: bias f4[12] 93aeb4; weight f4[20,12] 7b609e
vision_model.transformer.layers.1.norm1.: bias f4[12] c36d7c; weight f4[12] 8aa4a9
vision_model.transformer.layers.1.norm2.: bias f4[12] 99c239; weight f4[12] 0d7d7b
vision_model.transformer.layers.1.self_attn.k_proj.: bias f4[12] 4cb6b4; weight f4[12,12] dd6713
vision_model.transformer.layers.1.self_attn.out_proj.: bias f4[12] ab4ce1; weight f4[12,12] 019a37
vision_model.transformer.layers.1.self_attn.q_proj.: bias f4[12] 48d33a; weight f4[12,12] 177298
vision_model.transformer.layers.1.self_attn.v_proj.: bias f4[12] 88d951; weight f4[12,12] 2203a4
---
of: clip-settings
text_model.ln_final.: bias f4[12] 9b3689; weight f4[12] d99cc4
text_model.positional_embedding.: weight f4[9,12] de48b6
text_model.token_embedding.: weight f4[37,12] 23a8f6
text_model.transformer.layers.0.linear1.: weight f4[12,14] 298715
text_model.transformer.layers.0.linear2.: bias f4[12] 9c151d; weight f4[14,12] 225a32
text_model.transformer.layers.0.norm1.: bias f4[12] 302526; weight f4[12] cc9a09
text_model.transformer.layers.0.norm2.: bias f4[12] 31c468; weight f4[12] c923e6
text_model.transformer.layers.0.self_attn.k_proj.: bias f4[12] bcc7f7; weight f4[12,12] 6dcd99
text_model.transformer.layers.0.self_attn.out_proj.: bias f4[12] d0392b; weight f4[12,12] fb5adc
text_model.transformer.layers.0.self_attn.q_proj.: bias f4[12] 60b05a; weight f4[12,12] f3e619
text_model.transformer.layers.0.self_attn.v_proj.: bias f4[12] 562eb6; weight f4[12,12] a76d02
text_model.transformer.layers.1.linear1.: weight f4[12,14] 76f44e
text_model.transformer.layers.1.linear2.: bias f4[12] 31227d; weight f4[14,12] bcdfd5
text_model.transformer.layers.1.norm1.: bias f4[12] 64ac78; weight f4[12] 604e0e
text_model.transformer.layers.1.norm2.: bias f4[12] 38028e; weight f4[12] 8b0921
text_model.transformer.layers.1.self_attn.k_proj.: bias f4[12] 05cfe0; weight f4[12,12] d0cb4a
text_model.transformer.layers.1.self_attn.out_proj.: bias f4[12] 45b2ae; weight f4[12,12] 30242d
text_model.transformer.layers.1.self_attn.q_proj.: bias f4[12] 79da59; weight f4[12,12] f27469
text_model.transformer.layers.1.self_attn.v_proj.: bias f4[12] 95bea3; weight f4[12,12] fb87ee
? ''
: text_projection f4[12,12] 6a576e; vision_projection f4[12,12] beac1e
vision_model.conv1.: weight f4[12,2,4,4] 26a565
