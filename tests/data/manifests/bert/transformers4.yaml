# Made by `make manifests FAMILY=bert`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  bert: {head: base, back: dd1952}
  bert-masked-lm: {head: masked-lm, back: 8f381d}
  bert-pre-training: {head: pre-training, back: cc781e}
  bert-sequence-classification: {head: sequence-classification, back: 9478fa}
  bert-token-classification: {head: token-classification, back: 8bdefb}
  bert-question-answering: {head: question-answering, back: ca8eb1}
  bert-settings: {head: masked-lm, back: 69bb4b}
  bert-epsilon: {head: base, back: dd1952}
---
of: bert bert-epsilon
bert/model/bert/embeddings/LayerNorm/: beta:0 f4[12] b54671; gamma:0 f4[12] 91c3dc
bert/model/bert/embeddings/position_embeddings/: embeddings:0 f4[32,12] 0924f9
bert/model/bert/embeddings/token_type_embeddings/: embeddings:0 f4[2,12] a2fc05
bert/model/bert/embeddings/word_embeddings/: weight:0 f4[37,12] f8e32a
bert/model/bert/encoder/layer_._0/attention/output/LayerNorm/: beta:0 f4[12] acc9bf; gamma:0 f4[12] 13cfd9
bert/model/bert/encoder/layer_._0/attention/output/dense/: bias:0 f4[12] 359aae; kernel:0 f4[12,12] 765788
bert/model/bert/encoder/layer_._0/attention/self/key/: bias:0 f4[12] 4e7e38; kernel:0 f4[12,12] 298a3c
bert/model/bert/encoder/layer_._0/attention/self/query/: bias:0 f4[12] 0fc549; kernel:0 f4[12,12] f14726
bert/model/bert/encoder/layer_._0/attention/self/value/: bias:0 f4[12] d67147; kernel:0 f4[12,12] 0912df
bert/model/bert/encoder/layer_._0/intermediate/dense/: bias:0 f4[20] e00fa4; kernel:0 f4[12,20] 1dde3f
bert/model/bert/encoder/layer_._0/output/LayerNorm/: beta:0 f4[12] b26905; gamma:0 f4[12] 77e7fc
bert/model/bert/encoder/layer_._0/output/dense/: bias:0 f4[12] 9520f1; kernel:0 f4[20,12] 5a6832
bert/model/bert/encoder/layer_._1/attention/output/LayerNorm/: beta:0 f4[12] 0828b9; gamma:0 f4[12] 1fcbcc
bert/model/bert/encoder/layer_._1/attention/output/dense/: bias:0 f4[12] 7a4ecd; kernel:0 f4[12,12] 273050
bert/model/bert/encoder/layer_._1/attention/self/key/: bias:0 f4[12] 8fe619; kernel:0 f4[12,12] 31bcc5
bert/model/bert/encoder/layer_._1/attention/self/query/: bias:0 f4[12] fba832; kernel:0 f4[12,12] 889649
bert/model/bert/encoder/layer_._1/attention/self/value/: bias:0 f4[12] 779fc2; kernel:0 f4[12,12] def0a4
bert/model/bert/encoder/layer_._1/intermediate/dense/: bias:0 f4[20] bab5ea; kernel:0 f4[12,20] fd3f8e
bert/model/bert/encoder/layer_._1/output/LayerNorm/: beta:0 f4[12] eceb6e; gamma:0 f4[12] 89bb4a
bert/model/bert/encoder/layer_._1/output/dense/: bias:0 f4[12] 6703f6; kernel:0 f4[20,12] 2242a1
bert/model/bert/pooler/dense/: bias:0 f4[12] bad3f2; kernel:0 f4[12,12] 955f44
---
of: bert-masked-lm bert-pre-training
mlm___cls/model/bert/embeddings/token_type_embeddings/: embeddings:0 f4[2,12] a83695
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering
bert/model/bert/embeddings/token_type_embeddings/: embeddings:0 f4[2,12] a83695
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-settings
bert/model/bert/embeddings/LayerNorm/: beta:0 f4[12] 365bf1; gamma:0 f4[12] 04bbd7
bert/model/bert/embeddings/position_embeddings/: embeddings:0 f4[32,12] facc86
bert/model/bert/embeddings/word_embeddings/: weight:0 f4[37,12] 11d4f5
bert/model/bert/encoder/layer_._0/attention/output/LayerNorm/: beta:0 f4[12] a2c7db; gamma:0 f4[12] e9b923
bert/model/bert/encoder/layer_._0/attention/output/dense/: bias:0 f4[12] 4940c4; kernel:0 f4[12,12] a28618
bert/model/bert/encoder/layer_._0/attention/self/key/: bias:0 f4[12] 3f600e; kernel:0 f4[12,12] 4b9f3d
bert/model/bert/encoder/layer_._0/attention/self/query/: bias:0 f4[12] 27e293; kernel:0 f4[12,12] 3517b7
bert/model/bert/encoder/layer_._0/attention/self/value/: bias:0 f4[12] fdde36; kernel:0 f4[12,12] 26d4ac
bert/model/bert/encoder/layer_._0/intermediate/dense/: bias:0 f4[20] 446a4f; kernel:0 f4[12,20] dc4417
bert/model/bert/encoder/layer_._0/output/LayerNorm/: beta:0 f4[12] 2c0c3a; gamma:0 f4[12] 27e09b
bert/model/bert/encoder/layer_._0/output/dense/: bias:0 f4[12] 63a603; kernel:0 f4[20,12] 3a7cc0
bert/model/bert/encoder/layer_._1/attention/output/LayerNorm/: beta:0 f4[12] f9fa64; gamma:0 f4[12] 3893b3
bert/model/bert/encoder/layer_._1/attention/output/dense/: bias:0 f4[12] db9d06; kernel:0 f4[12,12] fac5b8
bert/model/bert/encoder/layer_._1/attention/self/key/: bias:0 f4[12] 887ecf; kernel:0 f4[12,12] 6e55e6
bert/model/bert/encoder/layer_._1/attention/self/query/: bias:0 f4[12] 1e2c0b; kernel:0 f4[12,12] 990618
bert/model/bert/encoder/layer_._1/attention/self/value/: bias:0 f4[12] 5ff614; kernel:0 f4[12,12] fb870c
bert/model/bert/encoder/layer_._1/intermediate/dense/: bias:0 f4[20] df32f1; kernel:0 f4[12,20] 431b3f
bert/model/bert/encoder/layer_._1/output/LayerNorm/: beta:0 f4[12] 428181; gamma:0 f4[12] d6fc3f
bert/model/bert/encoder/layer_._1/output/dense/: bias:0 f4[12] 0094ca; kernel:0 f4[20,12] dca528
---
of: bert-masked-lm bert-pre-training bert-settings
mlm___cls/model/bert/embeddings/LayerNorm/: beta:0 f4[12] 365bf1; gamma:0 f4[12] 04bbd7
mlm___cls/model/bert/embeddings/position_embeddings/: embeddings:0 f4[32,12] facc86
mlm___cls/model/bert/embeddings/word_embeddings/: weight:0 f4[37,12] 11d4f5
mlm___cls/model/mlm___cls/predictions/: bias:0 f4[37] 50031c
mlm___cls/model/mlm___cls/predictions/transform/LayerNorm/: beta:0 f4[12] 7233cd; gamma:0 f4[12] 851984
mlm___cls/model/mlm___cls/predictions/transform/dense/: bias:0 f4[12] bdc0a6; kernel:0 f4[12,12] d60572
---
of: bert-pre-training
nsp___cls/model/nsp___cls/seq_relationship/: bias:0 f4[2] 7cace7; kernel:0 f4[12,2] 007347
---
of: bert-pre-training bert-sequence-classification
bert/model/bert/pooler/dense/: bias:0 f4[12] f36e62; kernel:0 f4[12,12] 15c628
---
of: bert-question-answering
qa_outputs/model/qa_outputs/: bias:0 f4[2] c03d33; kernel:0 f4[12,2] 687341
---
of: bert-sequence-classification bert-token-classification
classifier/model/classifier/: bias:0 f4[3] 3b149e; kernel:0 f4[12,3] 50526a
---
of: bert-settings
bert/model/bert/embeddings/token_type_embeddings/: embeddings:0 f4[3,12] 1467aa
mlm___cls/model/bert/embeddings/token_type_embeddings/: embeddings:0 f4[3,12] 1467aa
