# Made by `make manifests FAMILY=gpt2`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  gpt2: {head: causal-lm, back: 727a77}
  gpt2-base: {head: base, back: c38966, remedies: epsilon}
---
of: gpt2
gpt.decoder.layers.0.linear1.: bias f4[48] 8575fe; weight f4[12,48] 4cef38
gpt.decoder.layers.0.linear2.: bias f4[12] 81d022; weight f4[48,12] 3443d7
gpt.decoder.layers.0.norm1.: bias f4[12] 75f8b6; weight f4[12] 8f6acf
gpt.decoder.layers.0.norm2.: bias f4[12] da4a33; weight f4[12] 436228
gpt.decoder.layers.0.self_attn.k_proj.: bias f4[12] 05fb99; weight f4[12,12] 6202d6
gpt.decoder.layers.0.self_attn.out_proj.: bias f4[12] ed3ff3; weight f4[12,12] b8dea0
gpt.decoder.layers.0.self_attn.q_proj.: bias f4[12] 0a1845; weight f4[12,12] 9016ab
gpt.decoder.layers.0.self_attn.v_proj.: bias f4[12] 5a4200; weight f4[12,12] 6646a1
gpt.decoder.layers.1.linear1.: bias f4[48] fa2222; weight f4[12,48] d30d7b
gpt.decoder.layers.1.linear2.: bias f4[12] a02eea; weight f4[48,12] e53b67
gpt.decoder.layers.1.norm1.: bias f4[12] b03956; weight f4[12] 6d3cbb
gpt.decoder.layers.1.norm2.: bias f4[12] 0c37f9; weight f4[12] d8549a
gpt.decoder.layers.1.self_attn.k_proj.: bias f4[12] 59448d; weight f4[12,12] 22ba98
gpt.decoder.layers.1.self_attn.out_proj.: bias f4[12] a2a22c; weight f4[12,12] 1f8009
gpt.decoder.layers.1.self_attn.q_proj.: bias f4[12] 042371; weight f4[12,12] 3b59d2
gpt.decoder.layers.1.self_attn.v_proj.: bias f4[12] 55d9bf; weight f4[12,12] 4e0283
gpt.decoder.norm.: bias f4[12] 914abe; weight f4[12] 13394d
gpt.embeddings.position_embeddings.: weight f4[32,12] 58df3c
gpt.embeddings.word_embeddings.: weight f4[37,12] 28296b
lm_head.: weight f4[37,12] 28296b
---
of: gpt2-base
decoder.layers.0.linear1.: bias f4[20] 9653d0; weight f4[12,20] e0677a
decoder.layers.0.linear2.: bias f4[12] d52f6c; weight f4[20,12] c33337
decoder.layers.0.norm1.: bias f4[12] 565c84; weight f4[12] a03a5e
decoder.layers.0.norm2.: bias f4[12] 525f5b; weight f4[12] 4ad5fc
decoder.layers.0.self_attn.k_proj.: bias f4[12] cb4f9f; weight f4[12,12] 45b96d
decoder.layers.0.self_attn.out_proj.: bias f4[12] 414302; weight f4[12,12] cd871e
decoder.layers.0.self_attn.q_proj.: bias f4[12] 4cf9eb; weight f4[12,12] a075ce
decoder.layers.0.self_attn.v_proj.: bias f4[12] 72e7f9; weight f4[12,12] b099bb
decoder.layers.1.linear1.: bias f4[20] 17ef8c; weight f4[12,20] 62b841
decoder.layers.1.linear2.: bias f4[12] de1a8c; weight f4[20,12] 3ee7b6
decoder.layers.1.norm1.: bias f4[12] 81ee96; weight f4[12] e0b9bf
decoder.layers.1.norm2.: bias f4[12] 2c34c1; weight f4[12] ab3a16
decoder.layers.1.self_attn.k_proj.: bias f4[12] cda7a9; weight f4[12,12] 39c0f1
decoder.layers.1.self_attn.out_proj.: bias f4[12] 7d67cf; weight f4[12,12] 404365
decoder.layers.1.self_attn.q_proj.: bias f4[12] 04b8ce; weight f4[12,12] 18a77a
decoder.layers.1.self_attn.v_proj.: bias f4[12] 17476e; weight f4[12,12] c523b9
decoder.norm.: bias f4[12] 0ce2c2; weight f4[12] 639e6e
embeddings.position_embeddings.: weight f4[32,12] ffcf08
embeddings.word_embeddings.: weight f4[37,12] a0135b
