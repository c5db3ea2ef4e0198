# Made by `make manifests FAMILY=mt5`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  mt5: {head: seq2seq-lm, back: 7ac5b4}
  mt5-base: {head: base, back: 9d7a85}
  mt5-encoder: {head: encoder, back: 09169c}
---
of: mt5
lm_head.: weight f4[12,37] 0fb413
mt5.decoder.block.0.layer.0.SelfAttention.k.: weight f4[12,18] 0553e8
mt5.decoder.block.0.layer.0.SelfAttention.o.: weight f4[18,12] 208f2f
mt5.decoder.block.0.layer.0.SelfAttention.q.: weight f4[12,18] 63090c
mt5.decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 9acddf
mt5.decoder.block.0.layer.0.SelfAttention.v.: weight f4[12,18] ec43a4
mt5.decoder.block.0.layer.0.layer_norm.: weight f4[12] 8b89fd
mt5.decoder.block.0.layer.1.EncDecAttention.k.: weight f4[12,18] 6a42f3
mt5.decoder.block.0.layer.1.EncDecAttention.o.: weight f4[18,12] 375926
mt5.decoder.block.0.layer.1.EncDecAttention.q.: weight f4[12,18] 655f2e
mt5.decoder.block.0.layer.1.EncDecAttention.v.: weight f4[12,18] b63370
mt5.decoder.block.0.layer.1.layer_norm.: weight f4[12] a87313
mt5.decoder.block.0.layer.2.DenseReluDense.wi_0.: weight f4[12,20] fef609
mt5.decoder.block.0.layer.2.DenseReluDense.wi_1.: weight f4[12,20] 6541be
mt5.decoder.block.0.layer.2.DenseReluDense.wo.: weight f4[20,12] 8a3051
mt5.decoder.block.0.layer.2.layer_norm.: weight f4[12] 4bab19
mt5.decoder.block.1.layer.0.SelfAttention.k.: weight f4[12,18] 44300c
mt5.decoder.block.1.layer.0.SelfAttention.o.: weight f4[18,12] 6f035b
mt5.decoder.block.1.layer.0.SelfAttention.q.: weight f4[12,18] d7ed0f
mt5.decoder.block.1.layer.0.SelfAttention.v.: weight f4[12,18] 4e5780
mt5.decoder.block.1.layer.0.layer_norm.: weight f4[12] fa6340
mt5.decoder.block.1.layer.1.EncDecAttention.k.: weight f4[12,18] c61da3
mt5.decoder.block.1.layer.1.EncDecAttention.o.: weight f4[18,12] 8bf185
mt5.decoder.block.1.layer.1.EncDecAttention.q.: weight f4[12,18] 360e6c
mt5.decoder.block.1.layer.1.EncDecAttention.v.: weight f4[12,18] 3f8d1a
mt5.decoder.block.1.layer.1.layer_norm.: weight f4[12] bccba8
mt5.decoder.block.1.layer.2.DenseReluDense.wi_0.: weight f4[12,20] 43f88f
mt5.decoder.block.1.layer.2.DenseReluDense.wi_1.: weight f4[12,20] 365d1f
mt5.decoder.block.1.layer.2.DenseReluDense.wo.: weight f4[20,12] e8b3be
mt5.decoder.block.1.layer.2.layer_norm.: weight f4[12] cbaa95
mt5.decoder.embed_tokens.: weight f4[37,12] 65e8c8
mt5.decoder.final_layer_norm.: weight f4[12] b91292
mt5.encoder.block.0.layer.0.SelfAttention.k.: weight f4[12,18] c51248
mt5.encoder.block.0.layer.0.SelfAttention.o.: weight f4[18,12] a5bad6
mt5.encoder.block.0.layer.0.SelfAttention.q.: weight f4[12,18] c6a440
mt5.encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 263e04
mt5.encoder.block.0.layer.0.SelfAttention.v.: weight f4[12,18] 9fe707
mt5.encoder.block.0.layer.0.layer_norm.: weight f4[12] d64676
mt5.encoder.block.0.layer.1.DenseReluDense.wi_0.: weight f4[12,20] f78186
mt5.encoder.block.0.layer.1.DenseReluDense.wi_1.: weight f4[12,20] df5d7c
mt5.encoder.block.0.layer.1.DenseReluDense.wo.: weight f4[20,12] b0397a
mt5.encoder.block.0.layer.1.layer_norm.: weight f4[12] a73079
mt5.encoder.block.1.layer.0.SelfAttention.k.: weight f4[12,18] b689be
mt5.encoder.block.1.layer.0.SelfAttention.o.: weight f4[18,12] 0a2fde
mt5.encoder.block.1.layer.0.SelfAttention.q.: weight f4[12,18] 56f8eb
mt5.encoder.block.1.layer.0.SelfAttention.v.: weight f4[12,18] 63a074
mt5.encoder.block.1.layer.0.layer_norm.: weight f4[12] ac3d38
mt5.encoder.block.1.layer.1.DenseReluDense.wi_0.: weight f4[12,20] c35fcb
mt5.encoder.block.1.layer.1.DenseReluDense.wi_1.: weight f4[12,20] a7d70d
mt5.encoder.block.1.layer.1.DenseReluDense.wo.: weight f4[20,12] 511711
mt5.encoder.block.1.layer.1.layer_norm.: weight f4[12] ca0bb7
mt5.encoder.embed_tokens.: weight f4[37,12] 65e8c8
mt5.encoder.final_layer_norm.: weight f4[12] c79d07
mt5.shared.: weight f4[37,12] 65e8c8
---
of: mt5-base
decoder.block.0.layer.0.SelfAttention.k.: weight f4[12,18] 0553e8
decoder.block.0.layer.0.SelfAttention.o.: weight f4[18,12] 208f2f
decoder.block.0.layer.0.SelfAttention.q.: weight f4[12,18] 63090c
decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3] e1e6f3
decoder.block.0.layer.0.SelfAttention.v.: weight f4[12,18] ec43a4
decoder.block.0.layer.0.layer_norm.: weight f4[12] 8b89fd
decoder.block.0.layer.1.EncDecAttention.k.: weight f4[12,18] 6a42f3
decoder.block.0.layer.1.EncDecAttention.o.: weight f4[18,12] 375926
decoder.block.0.layer.1.EncDecAttention.q.: weight f4[12,18] 655f2e
decoder.block.0.layer.1.EncDecAttention.v.: weight f4[12,18] b63370
decoder.block.0.layer.1.layer_norm.: weight f4[12] a87313
decoder.block.0.layer.2.DenseReluDense.wi.: weight f4[12,20] 0f6e56
decoder.block.0.layer.2.DenseReluDense.wo.: weight f4[20,12] 8a3051
decoder.block.0.layer.2.layer_norm.: weight f4[12] 4bab19
decoder.block.1.layer.0.SelfAttention.k.: weight f4[12,18] 44300c
decoder.block.1.layer.0.SelfAttention.o.: weight f4[18,12] 6f035b
decoder.block.1.layer.0.SelfAttention.q.: weight f4[12,18] d7ed0f
decoder.block.1.layer.0.SelfAttention.v.: weight f4[12,18] 4e5780
decoder.block.1.layer.0.layer_norm.: weight f4[12] fa6340
decoder.block.1.layer.1.EncDecAttention.k.: weight f4[12,18] c61da3
decoder.block.1.layer.1.EncDecAttention.o.: weight f4[18,12] 8bf185
decoder.block.1.layer.1.EncDecAttention.q.: weight f4[12,18] 360e6c
decoder.block.1.layer.1.EncDecAttention.v.: weight f4[12,18] 3f8d1a
decoder.block.1.layer.1.layer_norm.: weight f4[12] bccba8
decoder.block.1.layer.2.DenseReluDense.wi.: weight f4[12,20] 9da188
decoder.block.1.layer.2.DenseReluDense.wo.: weight f4[20,12] e8b3be
decoder.block.1.layer.2.layer_norm.: weight f4[12] cbaa95
decoder.block.2.layer.0.SelfAttention.k.: weight f4[12,18] 0f89ac
decoder.block.2.layer.0.SelfAttention.o.: weight f4[18,12] 5f8855
decoder.block.2.layer.0.SelfAttention.q.: weight f4[12,18] 1dee32
decoder.block.2.layer.0.SelfAttention.v.: weight f4[12,18] 67e204
decoder.block.2.layer.0.layer_norm.: weight f4[12] cc275d
decoder.block.2.layer.1.EncDecAttention.k.: weight f4[12,18] b50b74
decoder.block.2.layer.1.EncDecAttention.o.: weight f4[18,12] e0e54a
decoder.block.2.layer.1.EncDecAttention.q.: weight f4[12,18] 35ca62
decoder.block.2.layer.1.EncDecAttention.v.: weight f4[12,18] 271162
decoder.block.2.layer.1.layer_norm.: weight f4[12] bfa5ed
decoder.block.2.layer.2.DenseReluDense.wi.: weight f4[12,20] 2b4774
decoder.block.2.layer.2.DenseReluDense.wo.: weight f4[20,12] 074a64
decoder.block.2.layer.2.layer_norm.: weight f4[12] 14f45f
decoder.embed_tokens.: weight f4[37,12] 65e8c8
decoder.final_layer_norm.: weight f4[12] b91292
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3] e0f2ec
encoder.block.0.layer.1.DenseReluDense.wi.: weight f4[12,20] 5946ee
encoder.block.1.layer.1.DenseReluDense.wi.: weight f4[12,20] 6ac5f1
---
of: mt5-base mt5-encoder
encoder.block.0.layer.0.SelfAttention.k.: weight f4[12,18] c51248
encoder.block.0.layer.0.SelfAttention.o.: weight f4[18,12] a5bad6
encoder.block.0.layer.0.SelfAttention.q.: weight f4[12,18] c6a440
encoder.block.0.layer.0.SelfAttention.v.: weight f4[12,18] 9fe707
encoder.block.0.layer.0.layer_norm.: weight f4[12] d64676
encoder.block.0.layer.1.DenseReluDense.wo.: weight f4[20,12] b0397a
encoder.block.0.layer.1.layer_norm.: weight f4[12] a73079
encoder.block.1.layer.0.SelfAttention.k.: weight f4[12,18] b689be
encoder.block.1.layer.0.SelfAttention.o.: weight f4[18,12] 0a2fde
encoder.block.1.layer.0.SelfAttention.q.: weight f4[12,18] 56f8eb
encoder.block.1.layer.0.SelfAttention.v.: weight f4[12,18] 63a074
encoder.block.1.layer.0.layer_norm.: weight f4[12] ac3d38
encoder.block.1.layer.1.DenseReluDense.wo.: weight f4[20,12] 511711
encoder.block.1.layer.1.layer_norm.: weight f4[12] ca0bb7
encoder.embed_tokens.: weight f4[37,12] 65e8c8
encoder.final_layer_norm.: weight f4[12] c79d07
shared.: weight f4[37,12] 65e8c8
---
of: mt5-encoder
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 263e04
encoder.block.0.layer.1.DenseReluDense.wi_0.: weight f4[12,20] f78186
encoder.block.0.layer.1.DenseReluDense.wi_1.: weight f4[12,20] df5d7c
encoder.block.1.layer.1.DenseReluDense.wi_0.: weight f4[12,20] c35fcb
encoder.block.1.layer.1.DenseReluDense.wi_1.: weight f4[12,20] a7d70d
