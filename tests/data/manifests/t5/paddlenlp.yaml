# Made by `make manifests FAMILY=t5`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  t5: {head: seq2seq-lm, back: e840dc}
  t5-gated: {head: seq2seq-lm, back: 7ac5b4}
  t5-base: {head: base, back: cd4c3a}
  t5-encoder: {head: encoder, back: dc25c5}
---
of: t5
t5.decoder.block.0.layer.0.SelfAttention.k.: weight f4[12,12] 0eba99
t5.decoder.block.0.layer.0.SelfAttention.o.: weight f4[12,12] d5d74f
t5.decoder.block.0.layer.0.SelfAttention.q.: weight f4[12,12] 4302e0
t5.decoder.block.0.layer.0.SelfAttention.v.: weight f4[12,12] d0ec9d
t5.decoder.block.0.layer.1.EncDecAttention.k.: weight f4[12,12] 34f1d8
t5.decoder.block.0.layer.1.EncDecAttention.o.: weight f4[12,12] 95cf15
t5.decoder.block.0.layer.1.EncDecAttention.q.: weight f4[12,12] 58f973
t5.decoder.block.0.layer.1.EncDecAttention.v.: weight f4[12,12] d5843c
t5.decoder.block.0.layer.2.DenseReluDense.wi.: weight f4[12,20] 0f6e56
t5.decoder.block.1.layer.0.SelfAttention.k.: weight f4[12,12] b2db69
t5.decoder.block.1.layer.0.SelfAttention.o.: weight f4[12,12] 47a66c
t5.decoder.block.1.layer.0.SelfAttention.q.: weight f4[12,12] 6800e7
t5.decoder.block.1.layer.0.SelfAttention.v.: weight f4[12,12] 434f52
t5.decoder.block.1.layer.1.EncDecAttention.k.: weight f4[12,12] b64d62
t5.decoder.block.1.layer.1.EncDecAttention.o.: weight f4[12,12] 9ef1f7
t5.decoder.block.1.layer.1.EncDecAttention.q.: weight f4[12,12] 90dbe8
t5.decoder.block.1.layer.1.EncDecAttention.v.: weight f4[12,12] 6df9e9
t5.decoder.block.1.layer.2.DenseReluDense.wi.: weight f4[12,20] 9da188
t5.encoder.block.0.layer.0.SelfAttention.k.: weight f4[12,12] 7451ea
t5.encoder.block.0.layer.0.SelfAttention.o.: weight f4[12,12] 86313b
t5.encoder.block.0.layer.0.SelfAttention.q.: weight f4[12,12] 008277
t5.encoder.block.0.layer.0.SelfAttention.v.: weight f4[12,12] 019102
t5.encoder.block.0.layer.1.DenseReluDense.wi.: weight f4[12,20] 5946ee
t5.encoder.block.1.layer.0.SelfAttention.k.: weight f4[12,12] 0700de
t5.encoder.block.1.layer.0.SelfAttention.o.: weight f4[12,12] 94f1ba
t5.encoder.block.1.layer.0.SelfAttention.q.: weight f4[12,12] 45a49b
t5.encoder.block.1.layer.0.SelfAttention.v.: weight f4[12,12] 120848
t5.encoder.block.1.layer.1.DenseReluDense.wi.: weight f4[12,20] 6ac5f1
---
of: t5 t5-gated
t5.decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 9acddf
t5.decoder.block.0.layer.0.layer_norm.: weight f4[12] 8b89fd
t5.decoder.block.0.layer.1.layer_norm.: weight f4[12] a87313
t5.decoder.block.0.layer.2.DenseReluDense.wo.: weight f4[20,12] 8a3051
t5.decoder.block.0.layer.2.layer_norm.: weight f4[12] 4bab19
t5.decoder.block.1.layer.0.layer_norm.: weight f4[12] fa6340
t5.decoder.block.1.layer.1.layer_norm.: weight f4[12] bccba8
t5.decoder.block.1.layer.2.DenseReluDense.wo.: weight f4[20,12] e8b3be
t5.decoder.block.1.layer.2.layer_norm.: weight f4[12] cbaa95
t5.decoder.embed_tokens.: weight f4[37,12] 65e8c8
t5.decoder.final_layer_norm.: weight f4[12] b91292
t5.encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 263e04
t5.encoder.block.0.layer.0.layer_norm.: weight f4[12] d64676
t5.encoder.block.0.layer.1.DenseReluDense.wo.: weight f4[20,12] b0397a
t5.encoder.block.0.layer.1.layer_norm.: weight f4[12] a73079
t5.encoder.block.1.layer.0.layer_norm.: weight f4[12] ac3d38
t5.encoder.block.1.layer.1.DenseReluDense.wo.: weight f4[20,12] 511711
t5.encoder.block.1.layer.1.layer_norm.: weight f4[12] ca0bb7
t5.encoder.embed_tokens.: weight f4[37,12] 65e8c8
t5.encoder.final_layer_norm.: weight f4[12] c79d07
t5.shared.: weight f4[37,12] 65e8c8
---
of: t5-base
decoder.block.0.layer.0.SelfAttention.k.: weight f4[12,12] 0eba99
decoder.block.0.layer.0.SelfAttention.o.: weight f4[12,12] d5d74f
decoder.block.0.layer.0.SelfAttention.q.: weight f4[12,12] 4302e0
decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3] e1e6f3
decoder.block.0.layer.0.SelfAttention.v.: weight f4[12,12] d0ec9d
decoder.block.0.layer.0.layer_norm.: weight f4[12] 8b89fd
decoder.block.0.layer.1.EncDecAttention.k.: weight f4[12,12] 34f1d8
decoder.block.0.layer.1.EncDecAttention.o.: weight f4[12,12] 95cf15
decoder.block.0.layer.1.EncDecAttention.q.: weight f4[12,12] 58f973
decoder.block.0.layer.1.EncDecAttention.v.: weight f4[12,12] d5843c
decoder.block.0.layer.1.layer_norm.: weight f4[12] a87313
decoder.block.0.layer.2.DenseReluDense.wi.: weight f4[12,20] 0f6e56
decoder.block.0.layer.2.DenseReluDense.wo.: weight f4[20,12] 8a3051
decoder.block.0.layer.2.layer_norm.: weight f4[12] 4bab19
decoder.block.1.layer.0.SelfAttention.k.: weight f4[12,12] b2db69
decoder.block.1.layer.0.SelfAttention.o.: weight f4[12,12] 47a66c
decoder.block.1.layer.0.SelfAttention.q.: weight f4[12,12] 6800e7
decoder.block.1.layer.0.SelfAttention.v.: weight f4[12,12] 434f52
decoder.block.1.layer.0.layer_norm.: weight f4[12] fa6340
decoder.block.1.layer.1.EncDecAttention.k.: weight f4[12,12] b64d62
decoder.block.1.layer.1.EncDecAttention.o.: weight f4[12,12] 9ef1f7
decoder.block.1.layer.1.EncDecAttention.q.: weight f4[12,12] 90dbe8
decoder.block.1.layer.1.EncDecAttention.v.: weight f4[12,12] 6df9e9
decoder.block.1.layer.1.layer_norm.: weight f4[12] bccba8
decoder.block.1.layer.2.DenseReluDense.wi.: weight f4[12,20] 9da188
decoder.block.1.layer.2.DenseReluDense.wo.: weight f4[20,12] e8b3be
decoder.block.1.layer.2.layer_norm.: weight f4[12] cbaa95
decoder.block.2.layer.0.SelfAttention.k.: weight f4[12,12] 5ee4a2
decoder.block.2.layer.0.SelfAttention.o.: weight f4[12,12] 29cd74
decoder.block.2.layer.0.SelfAttention.q.: weight f4[12,12] 83b0f8
decoder.block.2.layer.0.SelfAttention.v.: weight f4[12,12] d0df41
decoder.block.2.layer.0.layer_norm.: weight f4[12] cc275d
decoder.block.2.layer.1.EncDecAttention.k.: weight f4[12,12] cdd695
decoder.block.2.layer.1.EncDecAttention.o.: weight f4[12,12] 6e233b
decoder.block.2.layer.1.EncDecAttention.q.: weight f4[12,12] f4d793
decoder.block.2.layer.1.EncDecAttention.v.: weight f4[12,12] df81b2
decoder.block.2.layer.1.layer_norm.: weight f4[12] bfa5ed
decoder.block.2.layer.2.DenseReluDense.wi.: weight f4[12,20] 2b4774
decoder.block.2.layer.2.DenseReluDense.wo.: weight f4[20,12] 074a64
decoder.block.2.layer.2.layer_norm.: weight f4[12] 14f45f
decoder.embed_tokens.: weight f4[37,12] 65e8c8
decoder.final_layer_norm.: weight f4[12] b91292
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3] e0f2ec
---
of: t5-base t5-encoder
encoder.block.0.layer.0.SelfAttention.k.: weight f4[12,12] 7451ea
encoder.block.0.layer.0.SelfAttention.o.: weight f4[12,12] 86313b
encoder.block.0.layer.0.SelfAttention.q.: weight f4[12,12] 008277
encoder.block.0.layer.0.SelfAttention.v.: weight f4[12,12] 019102
encoder.block.0.layer.0.layer_norm.: weight f4[12] d64676
encoder.block.0.layer.1.DenseReluDense.wi.: weight f4[12,20] 5946ee
encoder.block.0.layer.1.DenseReluDense.wo.: weight f4[20,12] b0397a
encoder.block.0.layer.1.layer_norm.: weight f4[12] a73079
encoder.block.1.layer.0.SelfAttention.k.: weight f4[12,12] 0700de
encoder.block.1.layer.0.SelfAttention.o.: weight f4[12,12] 94f1ba
encoder.block.1.layer.0.SelfAttention.q.: weight f4[12,12] 45a49b
encoder.block.1.layer.0.SelfAttention.v.: weight f4[12,12] 120848
encoder.block.1.layer.0.layer_norm.: weight f4[12] ac3d38
encoder.block.1.layer.1.DenseReluDense.wi.: weight f4[12,20] 6ac5f1
encoder.block.1.layer.1.DenseReluDense.wo.: weight f4[20,12] 511711
encoder.block.1.layer.1.layer_norm.: weight f4[12] ca0bb7
encoder.embed_tokens.: weight f4[37,12] 65e8c8
encoder.final_layer_norm.: weight f4[12] c79d07
shared.: weight f4[37,12] 65e8c8
---
of: t5-encoder
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 263e04
---
of: t5-gated
lm_head.: weight f4[12,37] 0fb413
t5.decoder.block.0.layer.0.SelfAttention.k.: weight f4[12,18] 0553e8
t5.decoder.block.0.layer.0.SelfAttention.o.: weight f4[18,12] 208f2f
t5.decoder.block.0.layer.0.SelfAttention.q.: weight f4[12,18] 63090c
t5.decoder.block.0.layer.0.SelfAttention.v.: weight f4[12,18] ec43a4
t5.decoder.block.0.layer.1.EncDecAttention.k.: weight f4[12,18] 6a42f3
t5.decoder.block.0.layer.1.EncDecAttention.o.: weight f4[18,12] 375926
t5.decoder.block.0.layer.1.EncDecAttention.q.: weight f4[12,18] 655f2e
t5.decoder.block.0.layer.1.EncDecAttention.v.: weight f4[12,18] b63370
t5.decoder.block.0.layer.2.DenseReluDense.wi_0.: weight f4[12,20] fef609
t5.decoder.block.0.layer.2.DenseReluDense.wi_1.: weight f4[12,20] 6541be
t5.decoder.block.1.layer.0.SelfAttention.k.: weight f4[12,18] 44300c
t5.decoder.block.1.layer.0.SelfAttention.o.: weight f4[18,12] 6f035b
t5.decoder.block.1.layer.0.SelfAttention.q.: weight f4[12,18] d7ed0f
t5.decoder.block.1.layer.0.SelfAttention.v.: weight f4[12,18] 4e5780
t5.decoder.block.1.layer.1.EncDecAttention.k.: weight f4[12,18] c61da3
t5.decoder.block.1.layer.1.EncDecAttention.o.: weight f4[18,12] 8bf185
t5.decoder.block.1.layer.1.EncDecAttention.q.: weight f4[12,18] 360e6c
t5.decoder.block.1.layer.1.EncDecAttention.v.: weight f4[12,18] 3f8d1a
t5.decoder.block.1.layer.2.DenseReluDense.wi_0.: weight f4[12,20] 43f88f
t5.decoder.block.1.layer.2.DenseReluDense.wi_1.: weight f4[12,20] 365d1f
t5.encoder.block.0.layer.0.SelfAttention.k.: weight f4[12,18] c51248
t5.encoder.block.0.layer.0.SelfAttention.o.: weight f4[18,12] a5bad6
t5.encoder.block.0.layer.0.SelfAttention.q.: weight f4[12,18] c6a440
t5.encoder.block.0.layer.0.SelfAttention.v.: weight f4[12,18] 9fe707
t5.encoder.block.0.layer.1.DenseReluDense.wi_0.: weight f4[12,20] f78186
t5.encoder.block.0.layer.1.DenseReluDense.wi_1.: weight f4[12,20] df5d7c
t5.encoder.block.1.layer.0.SelfAttention.k.: weight f4[12,18] b689be
t5.encoder.block.1.layer.0.SelfAttention.o.: weight f4[18,12] 0a2fde
t5.encoder.block.1.layer.0.SelfAttention.q.: weight f4[12,18] 56f8eb
t5.encoder.block.1.layer.0.SelfAttention.v.: weight f4[12,18] 63a074
t5.encoder.block.1.layer.1.DenseReluDense.wi_0.: weight f4[12,20] c35fcb
t5.encoder.block.1.layer.1.DenseReluDense.wi_1.: weight f4[12,20] a7d70d
