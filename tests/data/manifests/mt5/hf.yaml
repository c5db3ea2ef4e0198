# Made by `make manifests FAMILY=mt5`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  mt5: {head: seq2seq-lm, back: 7ac5b4, remedies: untie}
  mt5-base: {head: base, back: 9d7a85}
  mt5-encoder: {head: encoder, back: 09169c}
  mt5-near: {head: seq2seq-lm, back: 7ac5b4, remedies: untie}
---
of: mt5 mt5-base mt5-encoder mt5-near
encoder.block.0.layer.0.SelfAttention.k.: weight f4[18,12] b5a4dc
encoder.block.0.layer.0.SelfAttention.o.: weight f4[12,18] 508a28
encoder.block.0.layer.0.SelfAttention.q.: weight f4[18,12] 54c039
encoder.block.0.layer.0.SelfAttention.v.: weight f4[18,12] a5d425
encoder.block.0.layer.0.layer_norm.: weight f4[12] d64676
encoder.block.0.layer.1.DenseReluDense.wo.: weight f4[12,20] d17a37
encoder.block.0.layer.1.layer_norm.: weight f4[12] a73079
encoder.block.1.layer.0.SelfAttention.k.: weight f4[18,12] 8bdc67
encoder.block.1.layer.0.SelfAttention.o.: weight f4[12,18] f04cf0
encoder.block.1.layer.0.SelfAttention.q.: weight f4[18,12] 4cd290
encoder.block.1.layer.0.SelfAttention.v.: weight f4[18,12] 231402
encoder.block.1.layer.0.layer_norm.: weight f4[12] ac3d38
encoder.block.1.layer.1.DenseReluDense.wo.: weight f4[12,20] 1c09aa
encoder.block.1.layer.1.layer_norm.: weight f4[12] ca0bb7
encoder.embed_tokens.: weight f4[37,12] 65e8c8
encoder.final_layer_norm.: weight f4[12] c79d07
shared.: weight f4[37,12] 65e8c8
---
of: mt5 mt5-base mt5-near
decoder.block.0.layer.0.SelfAttention.k.: weight f4[18,12] 6c391d
decoder.block.0.layer.0.SelfAttention.o.: weight f4[12,18] bbee9d
decoder.block.0.layer.0.SelfAttention.q.: weight f4[18,12] f16f9c
decoder.block.0.layer.0.SelfAttention.v.: weight f4[18,12] 39328b
decoder.block.0.layer.0.layer_norm.: weight f4[12] 8b89fd
decoder.block.0.layer.1.EncDecAttention.k.: weight f4[18,12] 9bbf11
decoder.block.0.layer.1.EncDecAttention.o.: weight f4[12,18] 4a81d2
decoder.block.0.layer.1.EncDecAttention.q.: weight f4[18,12] b91579
decoder.block.0.layer.1.EncDecAttention.v.: weight f4[18,12] 270b5a
decoder.block.0.layer.1.layer_norm.: weight f4[12] a87313
decoder.block.0.layer.2.DenseReluDense.wo.: weight f4[12,20] ce2538
decoder.block.0.layer.2.layer_norm.: weight f4[12] 4bab19
decoder.block.1.layer.0.SelfAttention.k.: weight f4[18,12] feee76
decoder.block.1.layer.0.SelfAttention.o.: weight f4[12,18] 6b3ab9
decoder.block.1.layer.0.SelfAttention.q.: weight f4[18,12] 7a6ac9
decoder.block.1.layer.0.SelfAttention.v.: weight f4[18,12] 0b7814
decoder.block.1.layer.0.layer_norm.: weight f4[12] fa6340
decoder.block.1.layer.1.EncDecAttention.k.: weight f4[18,12] 0c5dda
decoder.block.1.layer.1.EncDecAttention.o.: weight f4[12,18] b0a6c1
decoder.block.1.layer.1.EncDecAttention.q.: weight f4[18,12] ecdbb8
decoder.block.1.layer.1.EncDecAttention.v.: weight f4[18,12] 6c5170
decoder.block.1.layer.1.layer_norm.: weight f4[12] bccba8
decoder.block.1.layer.2.DenseReluDense.wo.: weight f4[12,20] 607fda
decoder.block.1.layer.2.layer_norm.: weight f4[12] cbaa95
decoder.embed_tokens.: weight f4[37,12] 65e8c8
decoder.final_layer_norm.: weight f4[12] b91292
---
of: mt5 mt5-encoder mt5-near
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 263e04
encoder.block.0.layer.1.DenseReluDense.wi_0.: weight f4[20,12] ceae1f
encoder.block.0.layer.1.DenseReluDense.wi_1.: weight f4[20,12] 1457a8
encoder.block.1.layer.1.DenseReluDense.wi_0.: weight f4[20,12] 272afe
encoder.block.1.layer.1.DenseReluDense.wi_1.: weight f4[20,12] 71fb10
---
of: mt5 mt5-near
decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3] 9acddf
decoder.block.0.layer.2.DenseReluDense.wi_0.: weight f4[20,12] dd566f
decoder.block.0.layer.2.DenseReluDense.wi_1.: weight f4[20,12] 26d960
decoder.block.1.layer.2.DenseReluDense.wi_0.: weight f4[20,12] 1134ae
decoder.block.1.layer.2.DenseReluDense.wi_1.: weight f4[20,12] 9218f5
lm_head.: weight f4[37,12] e89655
---
of: mt5-base
decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3] e1e6f3
decoder.block.0.layer.2.DenseReluDense.wi.: weight f4[20,12] 27f0e4
decoder.block.1.layer.2.DenseReluDense.wi.: weight f4[20,12] e88683
decoder.block.2.layer.0.SelfAttention.k.: weight f4[18,12] 04c8b7
decoder.block.2.layer.0.SelfAttention.o.: weight f4[12,18] 2fdf8f
decoder.block.2.layer.0.SelfAttention.q.: weight f4[18,12] 0e32cd
decoder.block.2.layer.0.SelfAttention.v.: weight f4[18,12] 712295
decoder.block.2.layer.0.layer_norm.: weight f4[12] cc275d
decoder.block.2.layer.1.EncDecAttention.k.: weight f4[18,12] 46c161
decoder.block.2.layer.1.EncDecAttention.o.: weight f4[12,18] 9899a0
decoder.block.2.layer.1.EncDecAttention.q.: weight f4[18,12] 325472
decoder.block.2.layer.1.EncDecAttention.v.: weight f4[18,12] 4ad4cf
decoder.block.2.layer.1.layer_norm.: weight f4[12] bfa5ed
decoder.block.2.layer.2.DenseReluDense.wi.: weight f4[20,12] 64958a
decoder.block.2.layer.2.DenseReluDense.wo.: weight f4[12,20] 0b6bb1
decoder.block.2.layer.2.layer_norm.: weight f4[12] 14f45f
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3] e0f2ec
encoder.block.0.layer.1.DenseReluDense.wi.: weight f4[20,12] 1a9f13
encoder.block.1.layer.1.DenseReluDense.wi.: weight f4[20,12] 0f5484
