# Made by `make manifests FAMILY=deberta-v2`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  deberta-v2-masked-lm: {head: masked-lm, back: c44fb7, remedies: epsilon}
  deberta-v2: {head: sequence-classification, back: 89b8b7, remedies: epsilon}
  deberta-v2-own-head: {head: masked-lm, back: c2df1f, remedies: epsilon}
  deberta-v2-token-classification: {head: base, back: 2835f6}
---
of: deberta-v2
layers/dense/vars/: 0 f4[12,12] 955f44; 1 f4[12] bad3f2
layers/dense_1/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
---
of: deberta-v2-masked-lm
layers/masked_lm_head/_intermediate_dense/vars/: 0 f4[12,12] d60572; 1 f4[12] bdc0a6
layers/masked_lm_head/_intermediate_layer_norm/vars/: 0 f4[12] 851984; 1 f4[12] 7233cd
layers/masked_lm_head/vars/: 0 f4[37] 50031c
---
of: deberta-v2-masked-lm deberta-v2 deberta-v2-own-head
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] ca43b6; 1 f4[20] 17138e
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 2048e3; 1 f4[12] 0f459b
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 21c914; 1 f4[12] 9daf70
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_self_attention_layer/_key_dense/vars/: 0 f4[12,3,4] 3a2a9d; 1 f4[3,4] 78be26
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_self_attention_layer/_output_dense/vars/: 0 f4[12,12] b4a817; 1 f4[12] 54a4ff
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_self_attention_layer/_query_dense/vars/: 0 f4[12,3,4] 296a4f; 1 f4[3,4] 0a0cd4
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_self_attention_layer/_value_dense/vars/: 0 f4[12,3,4] 4aea2a; 1 f4[3,4] 695621
layers/deberta_v3_backbone/layers/disentangled_attention_encoder/_self_attention_layer_norm/vars/: 0 f4[12] bd7f71; 1 f4[12] 886a51
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 78774c; 1 f4[20] 23a7f8
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] cdbed7; 1 f4[12] 88591d
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] e2c4eb; 1 f4[12] f89e5b
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[12,3,4] 1b730a; 1 f4[3,4] b24d09
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[12,12] 58c096; 1 f4[12] c90fdc
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[12,3,4] 87fe29; 1 f4[3,4] b08860
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[12,3,4] 1e9d8b; 1 f4[3,4] 283830
layers/deberta_v3_backbone/layers/disentangled_attention_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 571ab3; 1 f4[12] e009c8
layers/deberta_v3_backbone/layers/layer_normalization/vars/: 0 f4[12] 452552; 1 f4[12] d65e7c
layers/deberta_v3_backbone/layers/relative_embedding/layer_norm/vars/: 0 f4[12] 127211; 1 f4[12] e2a539
layers/deberta_v3_backbone/layers/relative_embedding/vars/: 0 f4[20,12] d96482
layers/deberta_v3_backbone/layers/reversible_embedding/vars/: 0 f4[37,12] 1c48db
---
of: deberta-v2-own-head
layers/masked_lm_head/_intermediate_dense/vars/: 0 f4[12,12] e6c970; 1 f4[12] 30fbf5
layers/masked_lm_head/_intermediate_layer_norm/vars/: 0 f4[12] 600e55; 1 f4[12] 471ea6
layers/masked_lm_head/vars/: 0 f4[37] d003d1
---
of: deberta-v2-token-classification
layers/disentangled_attention_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] ca43b6; 1 f4[20] 17138e
layers/disentangled_attention_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 2048e3; 1 f4[12] 0f459b
layers/disentangled_attention_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 21c914; 1 f4[12] 9daf70
layers/disentangled_attention_encoder/_self_attention_layer/_key_dense/vars/: 0 f4[12,3,4] 3a2a9d; 1 f4[3,4] 78be26
layers/disentangled_attention_encoder/_self_attention_layer/_output_dense/vars/: 0 f4[12,12] b4a817; 1 f4[12] 54a4ff
layers/disentangled_attention_encoder/_self_attention_layer/_query_dense/vars/: 0 f4[12,3,4] 296a4f; 1 f4[3,4] 0a0cd4
layers/disentangled_attention_encoder/_self_attention_layer/_value_dense/vars/: 0 f4[12,3,4] 4aea2a; 1 f4[3,4] 695621
layers/disentangled_attention_encoder/_self_attention_layer_norm/vars/: 0 f4[12] bd7f71; 1 f4[12] 886a51
layers/disentangled_attention_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 78774c; 1 f4[20] 23a7f8
layers/disentangled_attention_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] cdbed7; 1 f4[12] 88591d
layers/disentangled_attention_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] e2c4eb; 1 f4[12] f89e5b
layers/disentangled_attention_encoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[12,3,4] 1b730a; 1 f4[3,4] b24d09
layers/disentangled_attention_encoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[12,12] 58c096; 1 f4[12] c90fdc
layers/disentangled_attention_encoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[12,3,4] 87fe29; 1 f4[3,4] b08860
layers/disentangled_attention_encoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[12,3,4] 1e9d8b; 1 f4[3,4] 283830
layers/disentangled_attention_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 571ab3; 1 f4[12] e009c8
layers/layer_normalization/vars/: 0 f4[12] 452552; 1 f4[12] d65e7c
layers/relative_embedding/layer_norm/vars/: 0 f4[12] 127211; 1 f4[12] e2a539
layers/relative_embedding/vars/: 0 f4[20,12] d96482
layers/reversible_embedding/vars/: 0 f4[37,12] 1c48db
