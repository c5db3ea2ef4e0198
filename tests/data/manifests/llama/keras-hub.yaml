# Made by `make manifests FAMILY=llama`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  llama: {head: causal-lm, back: ce26f5}
  llama-tied: {head: causal-lm, back: a51b98}
---
of: llama
layers/reversible_embedding/vars/: 1 f4[32,37] 26e337
---
of: llama llama-tied
layers/llama_layer_norm/vars/: 0 f4[32] 5f5eea
layers/llama_transformer_decoder/_feedforward_gate_dense/vars/: 0 f4[32,20] 4810db
layers/llama_transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 12edc3
layers/llama_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/llama_transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] 187339
layers/llama_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] c94ea3
layers/llama_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 64b826
layers/llama_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 76afa5
layers/llama_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 55fa36
layers/llama_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/llama_transformer_decoder_1/_feedforward_gate_dense/vars/: 0 f4[32,20] afba90
layers/llama_transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 8bb63b
layers/llama_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/llama_transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] f93980
layers/llama_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] 66b63d
layers/llama_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 43036f
layers/llama_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 0d3c36
layers/llama_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] a2ee67
layers/llama_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
