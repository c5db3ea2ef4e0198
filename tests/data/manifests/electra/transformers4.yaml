# Made by `make manifests FAMILY=electra`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  electra: {head: base, back: c62fd3}
  electra-masked-lm: {head: masked-lm, back: 42dc69}
  electra-pre-training: {head: pre-training, back: 91459f}
  electra-sequence-classification: {head: sequence-classification, back: 9901e9}
  electra-token-classification: {head: token-classification, back: a5b93a}
  electra-question-answering: {head: question-answering, back: 8551e7}
  electra-unprojected: {head: base, back: d1e820}
---
of: electra
electra/model/electra/embeddings/LayerNorm/: beta:0 f4[8] 66fe5c; gamma:0 f4[8] 6e930b
electra/model/electra/embeddings/position_embeddings/: embeddings:0 f4[32,8] a6beab
electra/model/electra/embeddings/token_type_embeddings/: embeddings:0 f4[2,8] e8e616
electra/model/electra/embeddings/word_embeddings/: weight:0 f4[37,8] e03d2f
electra/model/electra/embeddings_project/: bias:0 f4[12] 11c8f6; kernel:0 f4[8,12] ad6a75
---
of: electra electra-unprojected
electra/model/electra/encoder/layer_._0/attention/output/LayerNorm/: beta:0 f4[12] acc9bf; gamma:0 f4[12] 13cfd9
electra/model/electra/encoder/layer_._0/attention/output/dense/: bias:0 f4[12] 359aae; kernel:0 f4[12,12] 765788
electra/model/electra/encoder/layer_._0/attention/self/key/: bias:0 f4[12] 4e7e38; kernel:0 f4[12,12] 298a3c
electra/model/electra/encoder/layer_._0/attention/self/query/: bias:0 f4[12] 0fc549; kernel:0 f4[12,12] f14726
electra/model/electra/encoder/layer_._0/attention/self/value/: bias:0 f4[12] d67147; kernel:0 f4[12,12] 0912df
electra/model/electra/encoder/layer_._0/intermediate/dense/: bias:0 f4[20] e00fa4; kernel:0 f4[12,20] 1dde3f
electra/model/electra/encoder/layer_._0/output/LayerNorm/: beta:0 f4[12] b26905; gamma:0 f4[12] 77e7fc
electra/model/electra/encoder/layer_._0/output/dense/: bias:0 f4[12] 9520f1; kernel:0 f4[20,12] 5a6832
electra/model/electra/encoder/layer_._1/attention/output/LayerNorm/: beta:0 f4[12] 0828b9; gamma:0 f4[12] 1fcbcc
electra/model/electra/encoder/layer_._1/attention/output/dense/: bias:0 f4[12] 7a4ecd; kernel:0 f4[12,12] 273050
electra/model/electra/encoder/layer_._1/attention/self/key/: bias:0 f4[12] 8fe619; kernel:0 f4[12,12] 31bcc5
electra/model/electra/encoder/layer_._1/attention/self/query/: bias:0 f4[12] fba832; kernel:0 f4[12,12] 889649
electra/model/electra/encoder/layer_._1/attention/self/value/: bias:0 f4[12] 779fc2; kernel:0 f4[12,12] def0a4
electra/model/electra/encoder/layer_._1/intermediate/dense/: bias:0 f4[20] bab5ea; kernel:0 f4[12,20] fd3f8e
electra/model/electra/encoder/layer_._1/output/LayerNorm/: beta:0 f4[12] eceb6e; gamma:0 f4[12] 89bb4a
electra/model/electra/encoder/layer_._1/output/dense/: bias:0 f4[12] 6703f6; kernel:0 f4[20,12] 2242a1
---
of: electra-masked-lm
generator_lm_head/model/electra/embeddings/LayerNorm/: beta:0 f4[8] b13ec3; gamma:0 f4[8] 5781eb
generator_lm_head/model/electra/embeddings/position_embeddings/: embeddings:0 f4[32,8] 918630
generator_lm_head/model/electra/embeddings/token_type_embeddings/: embeddings:0 f4[2,8] 615a43
generator_lm_head/model/electra/embeddings/word_embeddings/: weight:0 f4[37,8] de630f
generator_lm_head/model/generator_lm_head/: bias:0 f4[37] 2778ce
generator_predictions/model/generator_predictions/LayerNorm/: beta:0 f4[8] 44607a; gamma:0 f4[8] 79b7a9
generator_predictions/model/generator_predictions/dense/: bias:0 f4[8] 76e4c1; kernel:0 f4[12,8] eefef4
---
of: electra-masked-lm electra-pre-training electra-sequence-classification electra-token-classification electra-question-answering
electra/model/electra/embeddings/LayerNorm/: beta:0 f4[8] b13ec3; gamma:0 f4[8] 5781eb
electra/model/electra/embeddings/position_embeddings/: embeddings:0 f4[32,8] 918630
electra/model/electra/embeddings/token_type_embeddings/: embeddings:0 f4[2,8] 615a43
electra/model/electra/embeddings/word_embeddings/: weight:0 f4[37,8] de630f
electra/model/electra/embeddings_project/: bias:0 f4[12] c69b17; kernel:0 f4[8,12] 1cdc09
electra/model/electra/encoder/layer_._0/attention/output/LayerNorm/: beta:0 f4[12] f33202; gamma:0 f4[12] a9c308
electra/model/electra/encoder/layer_._0/attention/output/dense/: bias:0 f4[12] 968c26; kernel:0 f4[12,12] dc358d
electra/model/electra/encoder/layer_._0/attention/self/key/: bias:0 f4[12] d87daa; kernel:0 f4[12,12] d1081c
electra/model/electra/encoder/layer_._0/attention/self/query/: bias:0 f4[12] e684bc; kernel:0 f4[12,12] 5351cf
electra/model/electra/encoder/layer_._0/attention/self/value/: bias:0 f4[12] d0508d; kernel:0 f4[12,12] 3ee0de
electra/model/electra/encoder/layer_._0/intermediate/dense/: bias:0 f4[20] 60927e; kernel:0 f4[12,20] 3d3c0a
electra/model/electra/encoder/layer_._0/output/LayerNorm/: beta:0 f4[12] b301f1; gamma:0 f4[12] 8c527c
electra/model/electra/encoder/layer_._0/output/dense/: bias:0 f4[12] 9c8b61; kernel:0 f4[20,12] 516f37
electra/model/electra/encoder/layer_._1/attention/output/LayerNorm/: beta:0 f4[12] 6d0032; gamma:0 f4[12] cc2060
electra/model/electra/encoder/layer_._1/attention/output/dense/: bias:0 f4[12] e4296a; kernel:0 f4[12,12] 71f362
electra/model/electra/encoder/layer_._1/attention/self/key/: bias:0 f4[12] cbddcc; kernel:0 f4[12,12] 225e52
electra/model/electra/encoder/layer_._1/attention/self/query/: bias:0 f4[12] cbde2a; kernel:0 f4[12,12] c0d7be
electra/model/electra/encoder/layer_._1/attention/self/value/: bias:0 f4[12] 6c4071; kernel:0 f4[12,12] 81c6c4
electra/model/electra/encoder/layer_._1/intermediate/dense/: bias:0 f4[20] d83a9e; kernel:0 f4[12,20] a60905
electra/model/electra/encoder/layer_._1/output/LayerNorm/: beta:0 f4[12] 793180; gamma:0 f4[12] 1ad658
electra/model/electra/encoder/layer_._1/output/dense/: bias:0 f4[12] e1e972; kernel:0 f4[20,12] 8d11bd
---
of: electra-pre-training
discriminator_predictions/model/discriminator_predictions/dense/: bias:0 f4[12] 3fbdd6; kernel:0 f4[12,12] 051721
discriminator_predictions/model/discriminator_predictions/dense_prediction/: bias:0 f4[1] e78cf3; kernel:0 f4[12,1] 117809
---
of: electra-question-answering
qa_outputs/model/qa_outputs/: bias:0 f4[2] c03d33; kernel:0 f4[12,2] 687341
---
of: electra-sequence-classification
classifier/model/classifier/dense/: bias:0 f4[12] ee00e8; kernel:0 f4[12,12] 6c210d
classifier/model/classifier/out_proj/: bias:0 f4[3] 950f4f; kernel:0 f4[12,3] fe4558
---
of: electra-token-classification
classifier/model/classifier/: bias:0 f4[3] 3b149e; kernel:0 f4[12,3] 50526a
---
of: electra-unprojected
electra/model/electra/embeddings/LayerNorm/: beta:0 f4[12] b54671; gamma:0 f4[12] 91c3dc
electra/model/electra/embeddings/position_embeddings/: embeddings:0 f4[32,12] 0924f9
electra/model/electra/embeddings/token_type_embeddings/: embeddings:0 f4[2,12] a2fc05
electra/model/electra/embeddings/word_embeddings/: weight:0 f4[37,12] f8e32a
