# Made by `make manifests FAMILY=mistral`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  mistral: {head: causal-lm, back: ce26f5}
  mistral-window: {head: causal-lm, back: ce26f5}
  mistral-narrow: {head: causal-lm, back: '105172'}
---
of: mistral mistral-window
layers/mistral_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] c94ea3
layers/mistral_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 64b826
layers/mistral_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 76afa5
layers/mistral_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 55fa36
layers/mistral_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] 66b63d
layers/mistral_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 43036f
layers/mistral_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 0d3c36
layers/mistral_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] a2ee67
---
of: mistral mistral-window mistral-narrow
layers/mistral_layer_normalization/vars/: 0 f4[32] 5f5eea
layers/mistral_transformer_decoder/_feedforward_gate_dense/vars/: 0 f4[32,20] 4810db
layers/mistral_transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 12edc3
layers/mistral_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/mistral_transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] 187339
layers/mistral_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/mistral_transformer_decoder_1/_feedforward_gate_dense/vars/: 0 f4[32,20] afba90
layers/mistral_transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 8bb63b
layers/mistral_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/mistral_transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] f93980
layers/mistral_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02; 1 f4[32,37] 26e337
---
of: mistral-narrow
layers/mistral_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 0f48d9
layers/mistral_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] c45dc7
layers/mistral_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] b5fc9a
layers/mistral_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] e68848
layers/mistral_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 55cd1f
layers/mistral_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] f61efe
layers/mistral_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] 49d468
layers/mistral_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] 6a2dbd
