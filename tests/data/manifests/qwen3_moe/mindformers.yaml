# Made by `make manifests FAMILY=qwen3_moe`.
confirmed_by: mindformers 1.9.0, mindspore 2.9.0
how: For Llama's classes, from_pretrained took the folder with no key missing, and the class computed
  what transformers computes from the source. No other class runs on a CPU. Its model for inference loaded
  the same values from this folder as from the source, and its model for training, if it has one, held
  these tensors once its own code had converted the source. mindspore.load_checkpoint read them.
cases:
  qwen3_moe: {head: causal-lm, back: 25b710}
---
of: qwen3_moe
decoder.final_layernorm.: weight f4[32] 5f5eea
decoder.layers.0.input_layernorm.: weight f4[32] b2f062
decoder.layers.0.mlp.experts.: weight1 f4[96,24] a6f45f; weight2 f4[36,32] 86c24e
decoder.layers.0.mlp.router.: weight f4[3,32] 928294
decoder.layers.0.pre_mlp_layernorm.: weight f4[32] dd2989
decoder.layers.0.self_attention.k_layernorm.: weight f4[6] 25681f
decoder.layers.0.self_attention.linear_proj.: weight f4[32,24] 5a8400
decoder.layers.0.self_attention.linear_qkv.: weight f4[48,32] e001aa
decoder.layers.0.self_attention.q_layernorm.: weight f4[6] c074f5
decoder.layers.1.input_layernorm.: weight f4[32] d75c4f
decoder.layers.1.mlp.experts.: weight1 f4[96,24] 6b9045; weight2 f4[36,32] 5db32b
decoder.layers.1.mlp.router.: weight f4[3,32] 57961e
decoder.layers.1.pre_mlp_layernorm.: weight f4[32] aee4f4
decoder.layers.1.self_attention.k_layernorm.: weight f4[6] 9a02e3
decoder.layers.1.self_attention.linear_proj.: weight f4[32,24] c32552
decoder.layers.1.self_attention.linear_qkv.: weight f4[48,32] 620009
decoder.layers.1.self_attention.q_layernorm.: weight f4[6] e0739e
embedding.word_embeddings.: weight f4[37,32] 4e4f02
output_layer.: weight f4[37,32] 5d24d2
