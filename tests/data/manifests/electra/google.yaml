# Made by `make manifests FAMILY=electra`.
confirmed_by: transformers 4.53.3, tensorflow-cpu 2.22.0
how: 'The original code needs TensorFlow 1, and was not run. transformers 4''s reader of its checkpoints
  filled every parameter of a PyTorch class, which computed what transformers computes from the source.
  That reader passes over names that it does not know. tf.train.load_checkpoint read the tensors. No library
  could confirm these cases: electra, electra-question-answering, electra-sequence-classification, electra-token-classification,
  electra-unprojected.'
cases:
  electra-masked-lm: {head: masked-lm, back: 42dc69, remedies: tanh_gelu}
  electra-pre-training: {head: pre-training, back: 91459f, remedies: tanh_gelu}
---
of: electra-masked-lm
generator/embeddings_project/: bias f4[12] c69b17; kernel f4[8,12] 1cdc09
generator/encoder/layer_0/attention/output/LayerNorm/: beta f4[12] f33202; gamma f4[12] a9c308
generator/encoder/layer_0/attention/output/dense/: bias f4[12] 968c26; kernel f4[12,12] dc358d
generator/encoder/layer_0/attention/self/key/: bias f4[12] d87daa; kernel f4[12,12] d1081c
generator/encoder/layer_0/attention/self/query/: bias f4[12] e684bc; kernel f4[12,12] 5351cf
generator/encoder/layer_0/attention/self/value/: bias f4[12] d0508d; kernel f4[12,12] 3ee0de
generator/encoder/layer_0/intermediate/dense/: bias f4[20] 60927e; kernel f4[12,20] 3d3c0a
generator/encoder/layer_0/output/LayerNorm/: beta f4[12] b301f1; gamma f4[12] 8c527c
generator/encoder/layer_0/output/dense/: bias f4[12] 9c8b61; kernel f4[20,12] 516f37
generator/encoder/layer_1/attention/output/LayerNorm/: beta f4[12] 6d0032; gamma f4[12] cc2060
generator/encoder/layer_1/attention/output/dense/: bias f4[12] e4296a; kernel f4[12,12] 71f362
generator/encoder/layer_1/attention/self/key/: bias f4[12] cbddcc; kernel f4[12,12] 225e52
generator/encoder/layer_1/attention/self/query/: bias f4[12] cbde2a; kernel f4[12,12] c0d7be
generator/encoder/layer_1/attention/self/value/: bias f4[12] 6c4071; kernel f4[12,12] 81c6c4
generator/encoder/layer_1/intermediate/dense/: bias f4[20] d83a9e; kernel f4[12,20] a60905
generator/encoder/layer_1/output/LayerNorm/: beta f4[12] 793180; gamma f4[12] 1ad658
generator/encoder/layer_1/output/dense/: bias f4[12] e1e972; kernel f4[20,12] 8d11bd
generator_predictions/LayerNorm/: beta f4[8] 44607a; gamma f4[8] 79b7a9
generator_predictions/dense/: bias f4[8] 76e4c1; kernel f4[12,8] eefef4
generator_predictions/: output_bias f4[37] 2778ce
---
of: electra-masked-lm electra-pre-training
electra/embeddings/LayerNorm/: beta f4[8] b13ec3; gamma f4[8] 5781eb
electra/embeddings/: position_embeddings f4[32,8] 918630; token_type_embeddings f4[2,8] 615a43; word_embeddings f4[37,8] de630f
---
of: electra-pre-training
discriminator_predictions/dense/: bias f4[12] 3fbdd6; kernel f4[12,12] 051721
discriminator_predictions/dense_1/: bias f4[1] e78cf3; kernel f4[12,1] 117809
electra/embeddings_project/: bias f4[12] c69b17; kernel f4[8,12] 1cdc09
electra/encoder/layer_0/attention/output/LayerNorm/: beta f4[12] f33202; gamma f4[12] a9c308
electra/encoder/layer_0/attention/output/dense/: bias f4[12] 968c26; kernel f4[12,12] dc358d
electra/encoder/layer_0/attention/self/key/: bias f4[12] d87daa; kernel f4[12,12] d1081c
electra/encoder/layer_0/attention/self/query/: bias f4[12] e684bc; kernel f4[12,12] 5351cf
electra/encoder/layer_0/attention/self/value/: bias f4[12] d0508d; kernel f4[12,12] 3ee0de
electra/encoder/layer_0/intermediate/dense/: bias f4[20] 60927e; kernel f4[12,20] 3d3c0a
electra/encoder/layer_0/output/LayerNorm/: beta f4[12] b301f1; gamma f4[12] 8c527c
electra/encoder/layer_0/output/dense/: bias f4[12] 9c8b61; kernel f4[20,12] 516f37
electra/encoder/layer_1/attention/output/LayerNorm/: beta f4[12] 6d0032; gamma f4[12] cc2060
electra/encoder/layer_1/attention/output/dense/: bias f4[12] e4296a; kernel f4[12,12] 71f362
electra/encoder/layer_1/attention/self/key/: bias f4[12] cbddcc; kernel f4[12,12] 225e52
electra/encoder/layer_1/attention/self/query/: bias f4[12] cbde2a; kernel f4[12,12] c0d7be
electra/encoder/layer_1/attention/self/value/: bias f4[12] 6c4071; kernel f4[12,12] 81c6c4
electra/encoder/layer_1/intermediate/dense/: bias f4[20] d83a9e; kernel f4[12,20] a60905
electra/encoder/layer_1/output/LayerNorm/: beta f4[12] 793180; gamma f4[12] 1ad658
electra/encoder/layer_1/output/dense/: bias f4[12] e1e972; kernel f4[20,12] 8d11bd
