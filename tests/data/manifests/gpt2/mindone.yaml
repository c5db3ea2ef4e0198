# Made by `make manifests FAMILY=gpt2`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  gpt2: {head: causal-lm, back: 727a77}
  gpt2-base: {head: base, back: c38966}
  gpt2-untied: {head: causal-lm, back: 66b3e7}
---
of: gpt2 gpt2-untied
transformer.h.0.attn.c_attn.: bias f4[36] 355909; weight f4[12,36] a2ac6e
transformer.h.0.attn.c_proj.: bias f4[12] ed3ff3; weight f4[12,12] b8dea0
transformer.h.0.ln_1.: beta f4[12] 75f8b6; gamma f4[12] 8f6acf
transformer.h.0.ln_2.: beta f4[12] da4a33; gamma f4[12] 436228
transformer.h.0.mlp.c_fc.: bias f4[48] 8575fe; weight f4[12,48] 4cef38
transformer.h.0.mlp.c_proj.: bias f4[12] 81d022; weight f4[48,12] 3443d7
transformer.h.1.attn.c_attn.: bias f4[36] 4bc0eb; weight f4[12,36] a6b8f1
transformer.h.1.attn.c_proj.: bias f4[12] a2a22c; weight f4[12,12] 1f8009
transformer.h.1.ln_1.: beta f4[12] b03956; gamma f4[12] 6d3cbb
transformer.h.1.ln_2.: beta f4[12] 0c37f9; gamma f4[12] d8549a
transformer.h.1.mlp.c_fc.: bias f4[48] fa2222; weight f4[12,48] d30d7b
transformer.h.1.mlp.c_proj.: bias f4[12] a02eea; weight f4[48,12] e53b67
transformer.ln_f.: beta f4[12] 914abe; gamma f4[12] 13394d
transformer.wpe.: embedding_table f4[32,12] 58df3c
transformer.wte.: embedding_table f4[37,12] 28296b
---
of: gpt2-base
h.0.attn.c_attn.: bias f4[36] 89a594; weight f4[12,36] beeea7
h.0.attn.c_proj.: bias f4[12] 414302; weight f4[12,12] cd871e
h.0.ln_1.: beta f4[12] 565c84; gamma f4[12] a03a5e
h.0.ln_2.: beta f4[12] 525f5b; gamma f4[12] 4ad5fc
h.0.mlp.c_fc.: bias f4[20] 9653d0; weight f4[12,20] e0677a
h.0.mlp.c_proj.: bias f4[12] d52f6c; weight f4[20,12] c33337
h.1.attn.c_attn.: bias f4[36] ef5aee; weight f4[12,36] a32bcc
h.1.attn.c_proj.: bias f4[12] 7d67cf; weight f4[12,12] 404365
h.1.ln_1.: beta f4[12] 81ee96; gamma f4[12] e0b9bf
h.1.ln_2.: beta f4[12] 2c34c1; gamma f4[12] ab3a16
h.1.mlp.c_fc.: bias f4[20] 17ef8c; weight f4[12,20] 62b841
h.1.mlp.c_proj.: bias f4[12] de1a8c; weight f4[20,12] 3ee7b6
ln_f.: beta f4[12] 0ce2c2; gamma f4[12] 639e6e
wpe.: embedding_table f4[32,12] ffcf08
wte.: embedding_table f4[37,12] a0135b
---
of: gpt2-untied
lm_head.: weight f4[37,12] e89655
