# Made by `make manifests FAMILY=pegasus`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  pegasus: {head: seq2seq-lm, back: 54945a}
  pegasus-base: {head: base, back: dfdbf8}
  pegasus-tanh: {head: base, back: b0631d, remedies: tanh_gelu}
---
of: pegasus
? ''
: final_logits_bias f4[1,37] 3b18c5; lm_head_weight f4[37,12] 7a77bb
pegasus.decoder.decoder.layers.0.cross_attn.k_proj.: bias f4[12] c970bb; weight f4[12,12] 499844
pegasus.decoder.decoder.layers.0.cross_attn.out_proj.: bias f4[12] 9839b5; weight f4[12,12] 2064b4
pegasus.decoder.decoder.layers.0.cross_attn.q_proj.: bias f4[12] a55536; weight f4[12,12] e65ba2
pegasus.decoder.decoder.layers.0.cross_attn.v_proj.: bias f4[12] 23ec01; weight f4[12,12] b77472
pegasus.decoder.decoder.layers.0.linear1.: bias f4[28] a71db6; weight f4[12,28] e73f94
pegasus.decoder.decoder.layers.0.linear2.: bias f4[12] 17c690; weight f4[28,12] 0bf1ce
pegasus.decoder.decoder.layers.0.norm1.: bias f4[12] 517001; weight f4[12] d9b4f6
pegasus.decoder.decoder.layers.0.norm2.: bias f4[12] 67b71e; weight f4[12] 8d9263
pegasus.decoder.decoder.layers.0.norm3.: bias f4[12] e1f9fd; weight f4[12] d2d25e
pegasus.decoder.decoder.layers.0.self_attn.k_proj.: bias f4[12] 388de4; weight f4[12,12] 01d16c
pegasus.decoder.decoder.layers.0.self_attn.out_proj.: bias f4[12] c1b4ea; weight f4[12,12] ff7185
pegasus.decoder.decoder.layers.0.self_attn.q_proj.: bias f4[12] a62cd0; weight f4[12,12] 3196af
pegasus.decoder.decoder.layers.0.self_attn.v_proj.: bias f4[12] b74d17; weight f4[12,12] 48146c
pegasus.decoder.decoder.layers.1.cross_attn.k_proj.: bias f4[12] 9b7579; weight f4[12,12] b8f87f
pegasus.decoder.decoder.layers.1.cross_attn.out_proj.: bias f4[12] 561235; weight f4[12,12] 2edc95
pegasus.decoder.decoder.layers.1.cross_attn.q_proj.: bias f4[12] 061afd; weight f4[12,12] b7b198
pegasus.decoder.decoder.layers.1.cross_attn.v_proj.: bias f4[12] 31c1db; weight f4[12,12] a3aaa4
pegasus.decoder.decoder.layers.1.linear1.: bias f4[28] ee2f35; weight f4[12,28] 030dd5
pegasus.decoder.decoder.layers.1.linear2.: bias f4[12] c1afe3; weight f4[28,12] 6d6011
pegasus.decoder.decoder.layers.1.norm1.: bias f4[12] 6e7f85; weight f4[12] 38f8e9
pegasus.decoder.decoder.layers.1.norm2.: bias f4[12] 4d0176; weight f4[12] 20488f
pegasus.decoder.decoder.layers.1.norm3.: bias f4[12] dfc6ac; weight f4[12] 2d213f
pegasus.decoder.decoder.layers.1.self_attn.k_proj.: bias f4[12] a129e6; weight f4[12,12] ebb520
pegasus.decoder.decoder.layers.1.self_attn.out_proj.: bias f4[12] 232390; weight f4[12,12] e30529
pegasus.decoder.decoder.layers.1.self_attn.q_proj.: bias f4[12] 580ba1; weight f4[12,12] 9cbf45
pegasus.decoder.decoder.layers.1.self_attn.v_proj.: bias f4[12] 5b18d9; weight f4[12,12] 03bac9
pegasus.decoder.decoder_embed_positions.: weight f4[32,12] c09b17
pegasus.decoder.decoder_layernorm.: bias f4[12] dfc4cc; weight f4[12] c4a9b3
pegasus.decoder.embed_tokens.: weight f4[37,12] 7a77bb
pegasus.encoder.embed_tokens.: weight f4[37,12] 7a77bb
pegasus.encoder.encoder.layers.0.linear1.: bias f4[20] fcd241; weight f4[12,20] 626e8e
pegasus.encoder.encoder.layers.0.linear2.: bias f4[12] d736c3; weight f4[20,12] d4a19c
pegasus.encoder.encoder.layers.0.norm1.: bias f4[12] a83c15; weight f4[12] 5fa5f4
pegasus.encoder.encoder.layers.0.norm2.: bias f4[12] 128d1d; weight f4[12] c89e5e
pegasus.encoder.encoder.layers.0.self_attn.k_proj.: bias f4[12] 962989; weight f4[12,12] 27e59a
pegasus.encoder.encoder.layers.0.self_attn.out_proj.: bias f4[12] b4f939; weight f4[12,12] 24e37e
pegasus.encoder.encoder.layers.0.self_attn.q_proj.: bias f4[12] 8a563e; weight f4[12,12] 692409
pegasus.encoder.encoder.layers.0.self_attn.v_proj.: bias f4[12] 5b60b0; weight f4[12,12] 6a7bda
pegasus.encoder.encoder.layers.1.linear1.: bias f4[20] e339dc; weight f4[12,20] 96c1e7
pegasus.encoder.encoder.layers.1.linear2.: bias f4[12] 96ad7a; weight f4[20,12] 74fefb
pegasus.encoder.encoder.layers.1.norm1.: bias f4[12] fd8d7f; weight f4[12] edf9da
pegasus.encoder.encoder.layers.1.norm2.: bias f4[12] 341bed; weight f4[12] 33a8b0
pegasus.encoder.encoder.layers.1.self_attn.k_proj.: bias f4[12] 9f357b; weight f4[12,12] f28a8a
pegasus.encoder.encoder.layers.1.self_attn.out_proj.: bias f4[12] 6c59db; weight f4[12,12] 93b2bd
pegasus.encoder.encoder.layers.1.self_attn.q_proj.: bias f4[12] 222ada; weight f4[12,12] 3af4b2
pegasus.encoder.encoder.layers.1.self_attn.v_proj.: bias f4[12] fff67d; weight f4[12,12] f1f84a
pegasus.encoder.encoder_embed_positions.: weight f4[32,12] c09b17
pegasus.encoder.encoder_layernorm.: bias f4[12] 3329a8; weight f4[12] 78f2bc
pegasus.shared.: weight f4[37,12] 7a77bb
---
of: pegasus-base pegasus-tanh
decoder.decoder.layers.0.cross_attn.k_proj.: bias f4[12] 02150a; weight f4[12,12] be5b12
decoder.decoder.layers.0.cross_attn.out_proj.: bias f4[12] 0b26cb; weight f4[12,12] 92dfb4
decoder.decoder.layers.0.cross_attn.q_proj.: bias f4[12] 24c13f; weight f4[12,12] 7d6c3a
decoder.decoder.layers.0.cross_attn.v_proj.: bias f4[12] e1c680; weight f4[12,12] 157c6f
decoder.decoder.layers.0.linear1.: bias f4[28] de0486; weight f4[12,28] dfc33a
decoder.decoder.layers.0.linear2.: bias f4[12] 76f9cd; weight f4[28,12] 73fe52
decoder.decoder.layers.0.norm1.: bias f4[12] 026ff5; weight f4[12] d005dd
decoder.decoder.layers.0.norm2.: bias f4[12] 1baed8; weight f4[12] 0b162c
decoder.decoder.layers.0.norm3.: bias f4[12] 9bc1c0; weight f4[12] 964cd6
decoder.decoder.layers.0.self_attn.k_proj.: bias f4[12] 2306b4; weight f4[12,12] 68ef4b
decoder.decoder.layers.0.self_attn.out_proj.: bias f4[12] 924190; weight f4[12,12] acb9ed
decoder.decoder.layers.0.self_attn.q_proj.: bias f4[12] 61a5c5; weight f4[12,12] a93cd6
decoder.decoder.layers.0.self_attn.v_proj.: bias f4[12] dc3516; weight f4[12,12] 056e54
decoder.decoder.layers.1.cross_attn.k_proj.: bias f4[12] da4de4; weight f4[12,12] ce67b0
decoder.decoder.layers.1.cross_attn.out_proj.: bias f4[12] c8d3da; weight f4[12,12] 2155a4
decoder.decoder.layers.1.cross_attn.q_proj.: bias f4[12] a28a14; weight f4[12,12] 23fe85
decoder.decoder.layers.1.cross_attn.v_proj.: bias f4[12] 7f9105; weight f4[12,12] 75d5f8
decoder.decoder.layers.1.linear1.: bias f4[28] fbc7eb; weight f4[12,28] a3737a
decoder.decoder.layers.1.linear2.: bias f4[12] b3635c; weight f4[28,12] a56843
decoder.decoder.layers.1.norm1.: bias f4[12] 6e8d8c; weight f4[12] e96682
decoder.decoder.layers.1.norm2.: bias f4[12] 79f4cc; weight f4[12] f0575b
decoder.decoder.layers.1.norm3.: bias f4[12] 71d1e1; weight f4[12] ab269e
decoder.decoder.layers.1.self_attn.k_proj.: bias f4[12] 052872; weight f4[12,12] be5f74
decoder.decoder.layers.1.self_attn.out_proj.: bias f4[12] 8fb788; weight f4[12,12] b28534
decoder.decoder.layers.1.self_attn.q_proj.: bias f4[12] 3d5879; weight f4[12,12] 762732
decoder.decoder.layers.1.self_attn.v_proj.: bias f4[12] 927aab; weight f4[12,12] 179180
decoder.decoder_embed_positions.: weight f4[32,12] c09b17
decoder.decoder_layernorm.: bias f4[12] 2f646b; weight f4[12] 021403
decoder.embed_tokens.: weight f4[37,12] 65e8c8
encoder.embed_tokens.: weight f4[37,12] 65e8c8
encoder.encoder.layers.0.linear1.: bias f4[20] 99affc; weight f4[12,20] 5e3497
encoder.encoder.layers.0.linear2.: bias f4[12] e95b7f; weight f4[20,12] 34bfd9
encoder.encoder.layers.0.norm1.: bias f4[12] b53b6b; weight f4[12] a6f168
encoder.encoder.layers.0.norm2.: bias f4[12] ef663a; weight f4[12] 999c1b
encoder.encoder.layers.0.self_attn.k_proj.: bias f4[12] 54c186; weight f4[12,12] 14deed
encoder.encoder.layers.0.self_attn.out_proj.: bias f4[12] a493cf; weight f4[12,12] 98ee7d
encoder.encoder.layers.0.self_attn.q_proj.: bias f4[12] 9b5a2f; weight f4[12,12] 039cc8
encoder.encoder.layers.0.self_attn.v_proj.: bias f4[12] 97af24; weight f4[12,12] 24772d
encoder.encoder.layers.1.linear1.: bias f4[20] d45f63; weight f4[12,20] 786547
encoder.encoder.layers.1.linear2.: bias f4[12] d852b1; weight f4[20,12] b0e84a
encoder.encoder.layers.1.norm1.: bias f4[12] 0ea757; weight f4[12] 5f367f
encoder.encoder.layers.1.norm2.: bias f4[12] 2ee63d; weight f4[12] 5cec51
encoder.encoder.layers.1.self_attn.k_proj.: bias f4[12] b21876; weight f4[12,12] 744e13
encoder.encoder.layers.1.self_attn.out_proj.: bias f4[12] 5b2d3d; weight f4[12,12] 97940e
encoder.encoder.layers.1.self_attn.q_proj.: bias f4[12] 45d4d7; weight f4[12,12] 3f4c8c
encoder.encoder.layers.1.self_attn.v_proj.: bias f4[12] 944a3c; weight f4[12,12] 09c1cc
encoder.encoder_embed_positions.: weight f4[32,12] c09b17
encoder.encoder_layernorm.: bias f4[12] f715e5; weight f4[12] 1244de
shared.: weight f4[37,12] 65e8c8
---
of: pegasus-tanh
decoder.decoder.layers.2.cross_attn.k_proj.: bias f4[12] 97f193; weight f4[12,12] 63b141
decoder.decoder.layers.2.cross_attn.out_proj.: bias f4[12] 3e0413; weight f4[12,12] cf095c
decoder.decoder.layers.2.cross_attn.q_proj.: bias f4[12] 386e98; weight f4[12,12] 3c96aa
decoder.decoder.layers.2.cross_attn.v_proj.: bias f4[12] 8b9140; weight f4[12,12] bb2bfa
decoder.decoder.layers.2.linear1.: bias f4[28] 03c6b3; weight f4[12,28] 8861c9
decoder.decoder.layers.2.linear2.: bias f4[12] aec737; weight f4[28,12] 4308dd
decoder.decoder.layers.2.norm1.: bias f4[12] 46b9cc; weight f4[12] e24074
decoder.decoder.layers.2.norm2.: bias f4[12] 85da2b; weight f4[12] 57234c
decoder.decoder.layers.2.norm3.: bias f4[12] df9549; weight f4[12] f4cdf7
decoder.decoder.layers.2.self_attn.k_proj.: bias f4[12] 6ebb26; weight f4[12,12] 0864a2
decoder.decoder.layers.2.self_attn.out_proj.: bias f4[12] 96d649; weight f4[12,12] 3b14ab
decoder.decoder.layers.2.self_attn.q_proj.: bias f4[12] 82db16; weight f4[12,12] 87bbf0
decoder.decoder.layers.2.self_attn.v_proj.: bias f4[12] 32abfe; weight f4[12,12] 98877b
