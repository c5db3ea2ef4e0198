# Made by `make manifests FAMILY=vit`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  vit: {head: image-classification, back: afb92b}
  vit-base: {head: base, back: a1e29c}
---
of: vit
layers/dense/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/layer_norm_1/vars/: 0 f4[12] 85eadf; 1 f4[12] 77b6d9
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/layer_norm_2/vars/: 0 f4[12] 296804; 1 f4[12] b35e43
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/key_dense/vars/: 0 f4[12,3,4] 768af3; 1 f4[3,4] e0866e
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/output_dense/vars/: 0 f4[3,4,12] 995f10; 1 f4[12] e0e8e0
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/query_dense/vars/: 0 f4[12,3,4] fa6372; 1 f4[3,4] 41790f
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/value_dense/vars/: 0 f4[12,3,4] e78767; 1 f4[3,4] b71543
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mlp/dense_1/vars/: 0 f4[12,20] 0e837e; 1 f4[20] cee071
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mlp/dense_2/vars/: 0 f4[20,12] 5a3152; 1 f4[12] 309e42
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/layer_norm_1/vars/: 0 f4[12] dc7b99; 1 f4[12] e099ec
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/layer_norm_2/vars/: 0 f4[12] bb55be; 1 f4[12] 13c5ef
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/key_dense/vars/: 0 f4[12,3,4] ed4750; 1 f4[3,4] 98fbfb
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/output_dense/vars/: 0 f4[3,4,12] 0a552d; 1 f4[12] 3654e5
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/query_dense/vars/: 0 f4[12,3,4] 7120a7; 1 f4[3,4] 37c930
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/value_dense/vars/: 0 f4[12,3,4] ab9698; 1 f4[3,4] e83446
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mlp/dense_1/vars/: 0 f4[12,20] 47ba31; 1 f4[20] bd91d8
layers/vi_t_backbone/layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mlp/dense_2/vars/: 0 f4[20,12] 68e302; 1 f4[12] 703d9e
layers/vi_t_backbone/layers/vi_t_encoder/layer_norm/vars/: 0 f4[12] b8b006; 1 f4[12] e4bade
layers/vi_t_backbone/layers/vi_t_patching_and_embedding/patch_embedding/vars/: 0 f4[4,4,3,12] 813dbc; 1 f4[12] 4c6d5e
layers/vi_t_backbone/layers/vi_t_patching_and_embedding/position_embedding/vars/: 0 f4[10,12] 7bfc6b
layers/vi_t_backbone/layers/vi_t_patching_and_embedding/vars/: 0 f4[1,1,12] 64eb60
---
of: vit-base
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/layer_norm_1/vars/: 0 f4[12] f4b3de; 1 f4[12] a43577
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/layer_norm_2/vars/: 0 f4[12] edb19e; 1 f4[12] 5aa0b8
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/key_dense/vars/: 0 f4[12,3,4] 27100c; 1 f4[3,4] 39df97
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/output_dense/vars/: 0 f4[3,4,12] 765788; 1 f4[12] 359aae
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/query_dense/vars/: 0 f4[12,3,4] ad276f; 1 f4[3,4] 85f753
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mha/value_dense/vars/: 0 f4[12,3,4] 24c6f8; 1 f4[3,4] 8f0274
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mlp/dense_1/vars/: 0 f4[12,20] 1dde3f; 1 f4[20] e00fa4
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block/mlp/dense_2/vars/: 0 f4[20,12] 5a6832; 1 f4[12] 9520f1
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/layer_norm_1/vars/: 0 f4[12] 51e9b6; 1 f4[12] 5fae70
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/layer_norm_2/vars/: 0 f4[12] 416b15; 1 f4[12] c69b93
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/key_dense/vars/: 0 f4[12,3,4] 628436; 1 f4[3,4] 57426f
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/output_dense/vars/: 0 f4[3,4,12] 273050; 1 f4[12] 7a4ecd
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/query_dense/vars/: 0 f4[12,3,4] 196a67; 1 f4[3,4] 3e3bfd
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mha/value_dense/vars/: 0 f4[12,3,4] a4525f; 1 f4[3,4] e0a147
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mlp/dense_1/vars/: 0 f4[12,20] fd3f8e; 1 f4[20] bab5ea
layers/vi_t_encoder/encoder_layers/vi_t_encoder_block_1/mlp/dense_2/vars/: 0 f4[20,12] 2242a1; 1 f4[12] 6703f6
layers/vi_t_encoder/layer_norm/vars/: 0 f4[12] dff4ca; 1 f4[12] d60935
layers/vi_t_patching_and_embedding/patch_embedding/vars/: 0 f4[4,4,3,12] 7fd270; 1 f4[12] 26db00
layers/vi_t_patching_and_embedding/position_embedding/vars/: 0 f4[10,12] f92783
layers/vi_t_patching_and_embedding/vars/: 0 f4[1,1,12] 8ad5e7
