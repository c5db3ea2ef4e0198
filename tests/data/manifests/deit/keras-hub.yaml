# Made by `make manifests FAMILY=deit`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  deit: {head: base, back: '900241'}
  deit-image-classification: {head: image-classification, back: '474133'}
  deit-base: {head: base, back: '077740'}
---
of: deit
layers/dei_t_embeddings/patch_embedding/vars/: 0 f4[4,4,3,12] def156; 1 f4[12] f53e88
layers/dei_t_embeddings/vars/: 0 f4[1,1,12] 74bd93; 1 f4[1,1,12] 7a6df2; 2 f4[1,11,12] 54cebb
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/layer_norm_1/vars/: 0 f4[12] 2a6ee2; 1 f4[12] f1e7b2
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/layer_norm_2/vars/: 0 f4[12] 945494; 1 f4[12] ad9df7
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/key_dense/vars/: 0 f4[12,3,4] 832ea8; 1 f4[3,4] df4f00
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/output_dense/vars/: 0 f4[3,4,12] f8d5c4; 1 f4[12] 87c123
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/query_dense/vars/: 0 f4[12,3,4] 6e5707; 1 f4[3,4] 011302
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/value_dense/vars/: 0 f4[12,3,4] f62334; 1 f4[3,4] 024938
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mlp/dense/vars/: 0 f4[12,20] 86c7c7; 1 f4[20] 504155
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/output_layer/dense/vars/: 0 f4[20,12] fcc56e; 1 f4[12] e944d6
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/layer_norm_1/vars/: 0 f4[12] 41c5c4; 1 f4[12] 620bfd
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/layer_norm_2/vars/: 0 f4[12] 043ac2; 1 f4[12] 101fc9
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/key_dense/vars/: 0 f4[12,3,4] 9f5455; 1 f4[3,4] 841a44
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/output_dense/vars/: 0 f4[3,4,12] 412618; 1 f4[12] ee4cf7
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/query_dense/vars/: 0 f4[12,3,4] a5b18e; 1 f4[3,4] 6e1947
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/value_dense/vars/: 0 f4[12,3,4] 422a06; 1 f4[3,4] 6cca7c
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mlp/dense/vars/: 0 f4[12,20] 2da5f7; 1 f4[20] a660d3
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/output_layer/dense/vars/: 0 f4[20,12] 35a64f; 1 f4[12] 538055
layers/dei_t_encoder/layer_norm/vars/: 0 f4[12] 442a3a; 1 f4[12] 7f665d
---
of: deit-base
layers/dei_t_embeddings/patch_embedding/vars/: 0 f4[4,4,2,12] 867152; 1 f4[12] 26db00
layers/dei_t_embeddings/vars/: 0 f4[1,1,12] 8ad5e7; 1 f4[1,1,12] d2ca9b; 2 f4[1,11,12] 8def4c
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/layer_norm_1/vars/: 0 f4[12] f4b3de; 1 f4[12] a43577
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/layer_norm_2/vars/: 0 f4[12] edb19e; 1 f4[12] 5aa0b8
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/key_dense/vars/: 0 f4[12,3,4] 27100c; 1 f4[3,4] 39df97
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/output_dense/vars/: 0 f4[3,4,12] 765788; 1 f4[12] 359aae
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/query_dense/vars/: 0 f4[12,3,4] ad276f; 1 f4[3,4] 85f753
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/value_dense/vars/: 0 f4[12,3,4] 24c6f8; 1 f4[3,4] 8f0274
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mlp/dense/vars/: 0 f4[12,20] 1dde3f; 1 f4[20] e00fa4
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/output_layer/dense/vars/: 0 f4[20,12] 5a6832; 1 f4[12] 9520f1
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/layer_norm_1/vars/: 0 f4[12] 51e9b6; 1 f4[12] 5fae70
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/layer_norm_2/vars/: 0 f4[12] 416b15; 1 f4[12] c69b93
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/key_dense/vars/: 0 f4[12,3,4] 628436; 1 f4[3,4] 57426f
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/output_dense/vars/: 0 f4[3,4,12] 273050; 1 f4[12] 7a4ecd
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/query_dense/vars/: 0 f4[12,3,4] 196a67; 1 f4[3,4] 3e3bfd
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/value_dense/vars/: 0 f4[12,3,4] a4525f; 1 f4[3,4] e0a147
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mlp/dense/vars/: 0 f4[12,20] fd3f8e; 1 f4[20] bab5ea
layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/output_layer/dense/vars/: 0 f4[20,12] 2242a1; 1 f4[12] 6703f6
layers/dei_t_encoder/layer_norm/vars/: 0 f4[12] dff4ca; 1 f4[12] d60935
---
of: deit-image-classification
layers/dei_t_backbone/layers/dei_t_embeddings/patch_embedding/vars/: 0 f4[4,4,3,12] def156; 1 f4[12] f53e88
layers/dei_t_backbone/layers/dei_t_embeddings/vars/: 0 f4[1,1,12] 74bd93; 1 f4[1,1,12] 7a6df2; 2 f4[1,11,12] 54cebb
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/layer_norm_1/vars/: 0 f4[12] 2a6ee2; 1 f4[12] f1e7b2
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/layer_norm_2/vars/: 0 f4[12] 945494; 1 f4[12] ad9df7
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/key_dense/vars/: 0 f4[12,3,4] 832ea8; 1 f4[3,4] df4f00
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/output_dense/vars/: 0 f4[3,4,12] f8d5c4; 1 f4[12] 87c123
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/query_dense/vars/: 0 f4[12,3,4] 6e5707; 1 f4[3,4] 011302
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mha/value_dense/vars/: 0 f4[12,3,4] f62334; 1 f4[3,4] 024938
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/mlp/dense/vars/: 0 f4[12,20] 86c7c7; 1 f4[20] 504155
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block/output_layer/dense/vars/: 0 f4[20,12] fcc56e; 1 f4[12] e944d6
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/layer_norm_1/vars/: 0 f4[12] 41c5c4; 1 f4[12] 620bfd
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/layer_norm_2/vars/: 0 f4[12] 043ac2; 1 f4[12] 101fc9
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/key_dense/vars/: 0 f4[12,3,4] 9f5455; 1 f4[3,4] 841a44
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/output_dense/vars/: 0 f4[3,4,12] 412618; 1 f4[12] ee4cf7
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/query_dense/vars/: 0 f4[12,3,4] a5b18e; 1 f4[3,4] 6e1947
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mha/value_dense/vars/: 0 f4[12,3,4] 422a06; 1 f4[3,4] 6cca7c
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/mlp/dense/vars/: 0 f4[12,20] 2da5f7; 1 f4[20] a660d3
layers/dei_t_backbone/layers/dei_t_encoder/encoder_layers/dei_t_encoder_block_1/output_layer/dense/vars/: 0 f4[20,12] 35a64f; 1 f4[12] 538055
layers/dei_t_backbone/layers/dei_t_encoder/layer_norm/vars/: 0 f4[12] 442a3a; 1 f4[12] 7f665d
layers/dense/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
