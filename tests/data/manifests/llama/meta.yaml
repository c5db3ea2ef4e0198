# Made by `make manifests FAMILY=llama`.
confirmed_by: llama-models 0.3.0, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  llama: {head: causal-lm, back: ce26f5}
---
of: llama
layers.0.attention.wk.: weight f4[16,32] a71819
layers.0.attention.wo.: weight f4[32,32] bde216
layers.0.attention.wq.: weight f4[32,32] 9a2dc6
layers.0.attention.wv.: weight f4[16,32] 2cba50
layers.0.attention_norm.: weight f4[32] b2f062
layers.0.feed_forward.w1.: weight f4[20,32] 8c270f
layers.0.feed_forward.w2.: weight f4[32,20] ac7b0a
layers.0.feed_forward.w3.: weight f4[20,32] f6e9f3
layers.0.ffn_norm.: weight f4[32] dd2989
layers.1.attention.wk.: weight f4[16,32] eaed24
layers.1.attention.wo.: weight f4[32,32] d911f3
layers.1.attention.wq.: weight f4[32,32] 576254
layers.1.attention.wv.: weight f4[16,32] fad3b0
layers.1.attention_norm.: weight f4[32] d75c4f
layers.1.feed_forward.w1.: weight f4[20,32] 69c020
layers.1.feed_forward.w2.: weight f4[32,20] 588ee5
layers.1.feed_forward.w3.: weight f4[20,32] ec3e32
layers.1.ffn_norm.: weight f4[32] aee4f4
norm.: weight f4[32] 5f5eea
output.: weight f4[37,32] 5d24d2
tok_embeddings.: weight f4[37,32] 4e4f02
