# Made by `make manifests FAMILY=qwen3`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  qwen3: {head: causal-lm, back: 29b40c, remedies: epsilon}
  qwen3-tied: {head: causal-lm, back: 9892e8, remedies: epsilon}
  qwen3-window: {head: base, back: 2ea249, remedies: epsilon}
---
of: qwen3
layers/reversible_embedding/vars/: 1 f4[32,37] 26e337
---
of: qwen3 qwen3-tied
layers/qwen3_layer_norm/vars/: 0 f4[32] 5f5eea
layers/qwen3_transformer_decoder/_feedforward_gate_dense/vars/: 0 f4[32,20] 4810db
layers/qwen3_transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 12edc3
layers/qwen3_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/qwen3_transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] 187339
layers/qwen3_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 0f48d9
layers/qwen3_transformer_decoder/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[6] 25681f
layers/qwen3_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] c45dc7
layers/qwen3_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] b5fc9a
layers/qwen3_transformer_decoder/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[6] c074f5
layers/qwen3_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] e68848
layers/qwen3_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/qwen3_transformer_decoder_1/_feedforward_gate_dense/vars/: 0 f4[32,20] afba90
layers/qwen3_transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 8bb63b
layers/qwen3_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/qwen3_transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] f93980
layers/qwen3_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 55cd1f
layers/qwen3_transformer_decoder_1/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[6] 9a02e3
layers/qwen3_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] f61efe
layers/qwen3_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] 49d468
layers/qwen3_transformer_decoder_1/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[6] e0739e
layers/qwen3_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] 6a2dbd
layers/qwen3_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
---
of: qwen3-window
layers/qwen3_layer_norm/vars/: 0 f4[32] 57588e
layers/qwen3_transformer_decoder/_feedforward_gate_dense/vars/: 0 f4[32,20] 4503b2
layers/qwen3_transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] a0a62e
layers/qwen3_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] 0380cc
layers/qwen3_transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] e0dd22
layers/qwen3_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] c783e1
layers/qwen3_transformer_decoder/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[6] 1e5361
layers/qwen3_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] 367098
layers/qwen3_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] 37420f
layers/qwen3_transformer_decoder/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[6] 6f62ad
layers/qwen3_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] 3d4534
layers/qwen3_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] 3852de
layers/qwen3_transformer_decoder_1/_feedforward_gate_dense/vars/: 0 f4[32,20] d97785
layers/qwen3_transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] c943cb
layers/qwen3_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] c1f64f
layers/qwen3_transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] 18dfa6
layers/qwen3_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 73895b
layers/qwen3_transformer_decoder_1/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[6] b99655
layers/qwen3_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] d91e5e
layers/qwen3_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] 3f4aef
layers/qwen3_transformer_decoder_1/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[6] 9f2b6d
layers/qwen3_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] 3293ec
layers/qwen3_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] 2fe3f7
layers/reversible_embedding/vars/: 0 f4[37,32] 1a3ec5
