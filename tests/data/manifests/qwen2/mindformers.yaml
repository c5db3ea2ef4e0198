# Made by `make manifests FAMILY=qwen2`.
confirmed_by: mindformers 1.9.0, mindspore 2.9.0
how: For Llama's classes, from_pretrained took the folder with no key missing, and the class computed
  what transformers computes from the source. No other class runs on a CPU. Its model for inference loaded
  the same values from this folder as from the source, and its model for training, if it has one, held
  these tensors once its own code had converted the source. mindspore.load_checkpoint read them.
cases:
  qwen2: {head: causal-lm, back: 7d64c2}
  qwen2-tied: {head: causal-lm, back: 01f7c2}
  qwen2-one-window: {head: causal-lm, back: 7d64c2, remedies: sliding_window}
---
of: qwen2 qwen2-one-window
output_layer.: weight f4[37,32] 5d24d2
---
of: qwen2 qwen2-tied qwen2-one-window
decoder.final_layernorm.: weight f4[32] 5f5eea
decoder.layers.0.input_layernorm.: weight f4[32] b2f062
decoder.layers.0.mlp.linear_fc1.: weight f4[40,32] f2d427
decoder.layers.0.mlp.linear_fc2.: weight f4[32,20] ac7b0a
decoder.layers.0.pre_mlp_layernorm.: weight f4[32] dd2989
decoder.layers.0.self_attention.linear_proj.: weight f4[32,32] bde216
decoder.layers.0.self_attention.linear_qkv.: bias f4[64] 990dae; weight f4[64,32] d294cf
decoder.layers.1.input_layernorm.: weight f4[32] d75c4f
decoder.layers.1.mlp.linear_fc1.: weight f4[40,32] 8e3d85
decoder.layers.1.mlp.linear_fc2.: weight f4[32,20] 588ee5
decoder.layers.1.pre_mlp_layernorm.: weight f4[32] aee4f4
decoder.layers.1.self_attention.linear_proj.: weight f4[32,32] d911f3
decoder.layers.1.self_attention.linear_qkv.: bias f4[64] afb3b1; weight f4[64,32] 5ccbf0
embedding.word_embeddings.: weight f4[37,32] 4e4f02
