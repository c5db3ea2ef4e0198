# Made by `make manifests FAMILY=llama`.
confirmed_by: mindformers 1.9.0, mindspore 2.9.0
how: For Llama's classes, from_pretrained took the folder with no key missing, and the class computed
  what transformers computes from the source. No other class runs on a CPU. Its model for inference loaded
  the same values from this folder as from the source, and its model for training, if it has one, held
  these tensors once its own code had converted the source. mindspore.load_checkpoint read them.
cases:
  llama: {head: causal-lm, back: ce26f5, remedies: pad_id}
  llama-tied: {head: causal-lm, back: a51b98, remedies: pad_id}
  llama-linear: {head: base, back: b2d95a, remedies: pad_id}
---
of: llama
lm_head.: weight f4[37,32] 5d24d2
---
of: llama llama-tied
model.layers.0.attention.wk.: weight f4[16,32] 9af0f5
model.layers.0.attention.wo.: weight f4[32,32] bde216
model.layers.0.attention.wq.: weight f4[32,32] 992bb0
model.layers.0.attention.wv.: weight f4[16,32] 2cba50
model.layers.0.attention_norm.: weight f4[32] b2f062
model.layers.0.feed_forward.w1.: weight f4[20,32] 8c270f
model.layers.0.feed_forward.w2.: weight f4[32,20] ac7b0a
model.layers.0.feed_forward.w3.: weight f4[20,32] f6e9f3
model.layers.0.ffn_norm.: weight f4[32] dd2989
model.layers.1.attention.wk.: weight f4[16,32] 059d2b
model.layers.1.attention.wo.: weight f4[32,32] d911f3
model.layers.1.attention.wq.: weight f4[32,32] efc7f7
model.layers.1.attention.wv.: weight f4[16,32] fad3b0
model.layers.1.attention_norm.: weight f4[32] d75c4f
model.layers.1.feed_forward.w1.: weight f4[20,32] 69c020
model.layers.1.feed_forward.w2.: weight f4[32,20] 588ee5
model.layers.1.feed_forward.w3.: weight f4[20,32] ec3e32
model.layers.1.ffn_norm.: weight f4[32] aee4f4
model.norm_out.: weight f4[32] 5f5eea
model.tok_embeddings.: embedding_weight f4[37,32] 4e4f02
---
of: llama-linear
layers.0.attention.wk.: weight f4[16,32] 973b9c
layers.0.attention.wo.: weight f4[32,32] 0341a3
layers.0.attention.wq.: weight f4[32,32] cb49a7
layers.0.attention.wv.: weight f4[16,32] 4481e2
layers.0.attention_norm.: weight f4[32] 3852de
layers.0.feed_forward.w1.: weight f4[20,32] b6906d
layers.0.feed_forward.w2.: weight f4[32,20] cd1b5b
layers.0.feed_forward.w3.: weight f4[20,32] 4cd925
layers.0.ffn_norm.: weight f4[32] 0380cc
layers.1.attention.wk.: weight f4[16,32] 3e388e
layers.1.attention.wo.: weight f4[32,32] 73d948
layers.1.attention.wq.: weight f4[32,32] 053392
layers.1.attention.wv.: weight f4[16,32] 87aa9a
layers.1.attention_norm.: weight f4[32] 2fe3f7
layers.1.feed_forward.w1.: weight f4[20,32] d68d0c
layers.1.feed_forward.w2.: weight f4[32,20] 77c0f2
layers.1.feed_forward.w3.: weight f4[20,32] cbac16
layers.1.ffn_norm.: weight f4[32] c1f64f
norm_out.: weight f4[32] 57588e
tok_embeddings.: embedding_weight f4[37,32] 1a3ec5
