# Made by `make manifests FAMILY=bert`.
confirmed_by: transformers 4.53.3, tensorflow-cpu 2.22.0
how: 'The original code needs TensorFlow 1, and was not run. transformers 4''s reader of its checkpoints
  filled every parameter of a PyTorch class, which computed what transformers computes from the source.
  That reader passes over names that it does not know. tf.train.load_checkpoint read the tensors. No library
  could confirm these cases: bert-masked-lm, bert-question-answering, bert-sequence-classification, bert-settings,
  bert-token-classification.'
cases:
  bert: {head: base, back: dd1952, remedies: tanh_gelu}
  bert-pre-training: {head: pre-training, back: cc781e, remedies: tanh_gelu}
  bert-epsilon: {head: base, back: dd1952, remedies: epsilon tanh_gelu}
---
of: bert bert-epsilon
bert/embeddings/LayerNorm/: beta f4[12] b54671; gamma f4[12] 91c3dc
bert/embeddings/: position_embeddings f4[32,12] 0924f9; token_type_embeddings f4[2,12] a2fc05; word_embeddings f4[37,12] f8e32a
bert/encoder/layer_0/attention/output/LayerNorm/: beta f4[12] acc9bf; gamma f4[12] 13cfd9
bert/encoder/layer_0/attention/output/dense/: bias f4[12] 359aae; kernel f4[12,12] 765788
bert/encoder/layer_0/attention/self/key/: bias f4[12] 4e7e38; kernel f4[12,12] 298a3c
bert/encoder/layer_0/attention/self/query/: bias f4[12] 0fc549; kernel f4[12,12] f14726
bert/encoder/layer_0/attention/self/value/: bias f4[12] d67147; kernel f4[12,12] 0912df
bert/encoder/layer_0/intermediate/dense/: bias f4[20] e00fa4; kernel f4[12,20] 1dde3f
bert/encoder/layer_0/output/LayerNorm/: beta f4[12] b26905; gamma f4[12] 77e7fc
bert/encoder/layer_0/output/dense/: bias f4[12] 9520f1; kernel f4[20,12] 5a6832
bert/encoder/layer_1/attention/output/LayerNorm/: beta f4[12] 0828b9; gamma f4[12] 1fcbcc
bert/encoder/layer_1/attention/output/dense/: bias f4[12] 7a4ecd; kernel f4[12,12] 273050
bert/encoder/layer_1/attention/self/key/: bias f4[12] 8fe619; kernel f4[12,12] 31bcc5
bert/encoder/layer_1/attention/self/query/: bias f4[12] fba832; kernel f4[12,12] 889649
bert/encoder/layer_1/attention/self/value/: bias f4[12] 779fc2; kernel f4[12,12] def0a4
bert/encoder/layer_1/intermediate/dense/: bias f4[20] bab5ea; kernel f4[12,20] fd3f8e
bert/encoder/layer_1/output/LayerNorm/: beta f4[12] eceb6e; gamma f4[12] 89bb4a
bert/encoder/layer_1/output/dense/: bias f4[12] 6703f6; kernel f4[20,12] 2242a1
bert/pooler/dense/: bias f4[12] bad3f2; kernel f4[12,12] 955f44
---
of: bert-pre-training
bert/embeddings/LayerNorm/: beta f4[12] 365bf1; gamma f4[12] 04bbd7
bert/embeddings/: position_embeddings f4[32,12] facc86; token_type_embeddings f4[2,12] a83695; word_embeddings f4[37,12] 11d4f5
bert/encoder/layer_0/attention/output/LayerNorm/: beta f4[12] a2c7db; gamma f4[12] e9b923
bert/encoder/layer_0/attention/output/dense/: bias f4[12] 4940c4; kernel f4[12,12] a28618
bert/encoder/layer_0/attention/self/key/: bias f4[12] 3f600e; kernel f4[12,12] 4b9f3d
bert/encoder/layer_0/attention/self/query/: bias f4[12] 27e293; kernel f4[12,12] 3517b7
bert/encoder/layer_0/attention/self/value/: bias f4[12] fdde36; kernel f4[12,12] 26d4ac
bert/encoder/layer_0/intermediate/dense/: bias f4[20] 446a4f; kernel f4[12,20] dc4417
bert/encoder/layer_0/output/LayerNorm/: beta f4[12] 2c0c3a; gamma f4[12] 27e09b
bert/encoder/layer_0/output/dense/: bias f4[12] 63a603; kernel f4[20,12] 3a7cc0
bert/encoder/layer_1/attention/output/LayerNorm/: beta f4[12] f9fa64; gamma f4[12] 3893b3
bert/encoder/layer_1/attention/output/dense/: bias f4[12] db9d06; kernel f4[12,12] fac5b8
bert/encoder/layer_1/attention/self/key/: bias f4[12] 887ecf; kernel f4[12,12] 6e55e6
bert/encoder/layer_1/attention/self/query/: bias f4[12] 1e2c0b; kernel f4[12,12] 990618
bert/encoder/layer_1/attention/self/value/: bias f4[12] 5ff614; kernel f4[12,12] fb870c
bert/encoder/layer_1/intermediate/dense/: bias f4[20] df32f1; kernel f4[12,20] 431b3f
bert/encoder/layer_1/output/LayerNorm/: beta f4[12] 428181; gamma f4[12] d6fc3f
bert/encoder/layer_1/output/dense/: bias f4[12] 0094ca; kernel f4[20,12] dca528
bert/pooler/dense/: bias f4[12] f36e62; kernel f4[12,12] 15c628
cls/predictions/: output_bias f4[37] 50031c
cls/predictions/transform/LayerNorm/: beta f4[12] 7233cd; gamma f4[12] 851984
cls/predictions/transform/dense/: bias f4[12] bdc0a6; kernel f4[12,12] d60572
cls/seq_relationship/: output_bias f4[2] 7cace7; output_weights f4[2,12] 1413fc
