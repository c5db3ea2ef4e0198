# Made by `make manifests FAMILY=gpt2`.
confirmed_by: transformers 4.53.3, tensorflow-cpu 2.22.0
how: The original code needs TensorFlow 1, and was not run. transformers 4's reader of its checkpoints
  filled every parameter of a PyTorch class, which computed what transformers computes from the source.
  That reader passes over names that it does not know. tf.train.load_checkpoint read the tensors.
cases:
  gpt2: {head: causal-lm, back: 727a77}
---
of: gpt2
model/h0/attn/c_attn/: b f4[36] 355909; w f4[1,12,36] a2ac6e
model/h0/attn/c_proj/: b f4[12] ed3ff3; w f4[1,12,12] b8dea0
model/h0/ln_1/: b f4[12] 75f8b6; g f4[12] 8f6acf
model/h0/ln_2/: b f4[12] da4a33; g f4[12] 436228
model/h0/mlp/c_fc/: b f4[48] 8575fe; w f4[1,12,48] 4cef38
model/h0/mlp/c_proj/: b f4[12] 81d022; w f4[1,48,12] 3443d7
model/h1/attn/c_attn/: b f4[36] 4bc0eb; w f4[1,12,36] a6b8f1
model/h1/attn/c_proj/: b f4[12] a2a22c; w f4[1,12,12] 1f8009
model/h1/ln_1/: b f4[12] b03956; g f4[12] 6d3cbb
model/h1/ln_2/: b f4[12] 0c37f9; g f4[12] d8549a
model/h1/mlp/c_fc/: b f4[48] fa2222; w f4[1,12,48] d30d7b
model/h1/mlp/c_proj/: b f4[12] a02eea; w f4[1,48,12] e53b67
model/ln_f/: b f4[12] 914abe; g f4[12] 13394d
model/: wpe f4[32,12] 58df3c; wte f4[37,12] 28296b
