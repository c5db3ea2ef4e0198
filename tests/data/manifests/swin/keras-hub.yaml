# Made by `make manifests FAMILY=swin`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  swin: {head: image-classification, back: 0fbed7}
  swin-base: {head: base, back: 304c16}
  swin-unbiased: {head: base, back: fc0acc}
---
of: swin
layers/dense/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
layers/swin_transformer_backbone/layers/layer_normalization/vars/: 0 f4[12] dbf0c7; 1 f4[12] 635bc9
layers/swin_transformer_backbone/layers/patch_embedding/norm/vars/: 0 f4[6] fb4898; 1 f4[6] a47592
layers/swin_transformer_backbone/layers/patch_embedding/proj/vars/: 0 f4[2,2,3,6] e57f2f; 1 f4[6] c3fca2
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/attn/proj/vars/: 0 f4[6,6] ef5d20; 1 f4[6] 53a662
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/attn/qkv/vars/: 0 f4[6,18] b702d9; 1 f4[18] 0ed9d5
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/attn/vars/: 0 f4[25,2] 1796d2
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/mlp/fc1/vars/: 0 f4[6,15] 994f7d; 1 f4[15] 54a038
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/mlp/fc2/vars/: 0 f4[15,6] 9b8a4b; 1 f4[6] cc57c0
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/norm1/vars/: 0 f4[6] 5bffb4; 1 f4[6] 15716f
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block/norm2/vars/: 0 f4[6] 371a82; 1 f4[6] 13b90f
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/proj/vars/: 0 f4[6,6] 1693f4; 1 f4[6] 42e536
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/qkv/vars/: 0 f4[6,18] ce17aa; 1 f4[18] dbe4e2
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/vars/: 0 f4[25,2] 57d0ed
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/mlp/fc1/vars/: 0 f4[6,15] 82b22f; 1 f4[15] a9ef47
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/mlp/fc2/vars/: 0 f4[15,6] 72e54a; 1 f4[6] 2da020
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/norm1/vars/: 0 f4[6] 0ea5f5; 1 f4[6] c0c0f3
layers/swin_transformer_backbone/layers/swin_transformer_stage/blocks/swin_transformer_block_1/norm2/vars/: 0 f4[6] 087318; 1 f4[6] d924dc
layers/swin_transformer_backbone/layers/swin_transformer_stage/downsample/norm/vars/: 0 f4[24] 100c13; 1 f4[24] 6104ec
layers/swin_transformer_backbone/layers/swin_transformer_stage/downsample/reduction/vars/: 0 f4[24,12] 583a5c
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/proj/vars/: 0 f4[12,12] 4cd3ad; 1 f4[12] 3ef7e3
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/qkv/vars/: 0 f4[12,36] 526ed4; 1 f4[36] 38a1cb
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/vars/: 0 f4[25,3] 8d2f42
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/mlp/fc1/vars/: 0 f4[12,30] 57975c; 1 f4[30] ee0306
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/mlp/fc2/vars/: 0 f4[30,12] 192379; 1 f4[12] 2b447a
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/norm1/vars/: 0 f4[12] 6b43c6; 1 f4[12] b10f00
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block/norm2/vars/: 0 f4[12] c4349e; 1 f4[12] 8d314d
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/proj/vars/: 0 f4[12,12] 79070b; 1 f4[12] 3f1de3
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/qkv/vars/: 0 f4[12,36] d9011a; 1 f4[36] 9c5687
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/vars/: 0 f4[25,3] d29662
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/mlp/fc1/vars/: 0 f4[12,30] 07e7dd; 1 f4[30] b38121
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/mlp/fc2/vars/: 0 f4[30,12] f96e88; 1 f4[12] 1faa40
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/norm1/vars/: 0 f4[12] 009551; 1 f4[12] 9849e8
layers/swin_transformer_backbone/layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/norm2/vars/: 0 f4[12] c9b8bf; 1 f4[12] ec515f
---
of: swin-base
layers/layer_normalization/vars/: 0 f4[24] 960678; 1 f4[24] 09c3d9
layers/patch_embedding/proj/vars/: 0 f4[1,1,3,6] 59a387
layers/swin_transformer_stage/blocks/swin_transformer_block/attn/qkv/vars/: 1 f4[18] a8362a
layers/swin_transformer_stage/blocks/swin_transformer_block/attn/vars/: 0 f4[25,1] 65eec4
layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/qkv/vars/: 1 f4[18] 3438df
layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/vars/: 0 f4[25,1] d2ae9b
layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/qkv/vars/: 1 f4[36] 15b3b6
layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/vars/: 0 f4[25,3] 0c62f5
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/qkv/vars/: 1 f4[36] 83f221
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/vars/: 0 f4[25,3] bef43c
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/attn/proj/vars/: 0 f4[12,12] 60c83e; 1 f4[12] c96dd4
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/attn/qkv/vars/: 0 f4[12,36] 2e6690; 1 f4[36] edafeb
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/attn/vars/: 0 f4[25,3] c19347
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/mlp/fc1/vars/: 0 f4[12,30] 30d199; 1 f4[30] f38858
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/mlp/fc2/vars/: 0 f4[30,12] c4595b; 1 f4[12] f03683
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/norm1/vars/: 0 f4[12] eaaf8f; 1 f4[12] 9fdf34
layers/swin_transformer_stage_1/blocks/swin_transformer_block_2/norm2/vars/: 0 f4[12] eb4d56; 1 f4[12] 1b4d0a
layers/swin_transformer_stage_1/downsample/norm/vars/: 0 f4[48] 05e2a6; 1 f4[48] b29089
layers/swin_transformer_stage_1/downsample/reduction/vars/: 0 f4[48,24] cc36df
layers/swin_transformer_stage_2/blocks/swin_transformer_block/attn/proj/vars/: 0 f4[24,24] 4b549a; 1 f4[24] e9f6ea
layers/swin_transformer_stage_2/blocks/swin_transformer_block/attn/qkv/vars/: 0 f4[24,72] 2bd411; 1 f4[72] 85d942
layers/swin_transformer_stage_2/blocks/swin_transformer_block/attn/vars/: 0 f4[25,2] a01474
layers/swin_transformer_stage_2/blocks/swin_transformer_block/mlp/fc1/vars/: 0 f4[24,60] 372bb5; 1 f4[60] 8fec2f
layers/swin_transformer_stage_2/blocks/swin_transformer_block/mlp/fc2/vars/: 0 f4[60,24] 14f7ad; 1 f4[24] 1845c8
layers/swin_transformer_stage_2/blocks/swin_transformer_block/norm1/vars/: 0 f4[24] ca1098; 1 f4[24] 3beebf
layers/swin_transformer_stage_2/blocks/swin_transformer_block/norm2/vars/: 0 f4[24] 562396; 1 f4[24] 47dae9
---
of: swin-base swin-unbiased
layers/patch_embedding/norm/vars/: 0 f4[6] 3a6163; 1 f4[6] bdec90
layers/patch_embedding/proj/vars/: 1 f4[6] 111846
layers/swin_transformer_stage/blocks/swin_transformer_block/attn/proj/vars/: 0 f4[6,6] 3603af; 1 f4[6] a3ee31
layers/swin_transformer_stage/blocks/swin_transformer_block/attn/qkv/vars/: 0 f4[6,18] c9ae7e
layers/swin_transformer_stage/blocks/swin_transformer_block/mlp/fc1/vars/: 0 f4[6,15] fdbd34; 1 f4[15] 57bcc4
layers/swin_transformer_stage/blocks/swin_transformer_block/mlp/fc2/vars/: 0 f4[15,6] 343782; 1 f4[6] 8f096c
layers/swin_transformer_stage/blocks/swin_transformer_block/norm1/vars/: 0 f4[6] e7e3d1; 1 f4[6] fa8902
layers/swin_transformer_stage/blocks/swin_transformer_block/norm2/vars/: 0 f4[6] 0317aa; 1 f4[6] 4d44c2
layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/proj/vars/: 0 f4[6,6] b0026a; 1 f4[6] 3fc6e5
layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/qkv/vars/: 0 f4[6,18] dabe1f
layers/swin_transformer_stage/blocks/swin_transformer_block_1/mlp/fc1/vars/: 0 f4[6,15] f69218; 1 f4[15] 17dedb
layers/swin_transformer_stage/blocks/swin_transformer_block_1/mlp/fc2/vars/: 0 f4[15,6] 279400; 1 f4[6] 4d6b87
layers/swin_transformer_stage/blocks/swin_transformer_block_1/norm1/vars/: 0 f4[6] 6a9f06; 1 f4[6] 5fce46
layers/swin_transformer_stage/blocks/swin_transformer_block_1/norm2/vars/: 0 f4[6] 87d7d5; 1 f4[6] cd7853
layers/swin_transformer_stage/downsample/norm/vars/: 0 f4[24] bacd6f; 1 f4[24] f7073d
layers/swin_transformer_stage/downsample/reduction/vars/: 0 f4[24,12] 7f95c5
layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/proj/vars/: 0 f4[12,12] 1f97d3; 1 f4[12] f2323b
layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/qkv/vars/: 0 f4[12,36] 72c73b
layers/swin_transformer_stage_1/blocks/swin_transformer_block/mlp/fc1/vars/: 0 f4[12,30] 11bf8d; 1 f4[30] c8806f
layers/swin_transformer_stage_1/blocks/swin_transformer_block/mlp/fc2/vars/: 0 f4[30,12] d49a09; 1 f4[12] f27884
layers/swin_transformer_stage_1/blocks/swin_transformer_block/norm1/vars/: 0 f4[12] 26e7ed; 1 f4[12] 40e903
layers/swin_transformer_stage_1/blocks/swin_transformer_block/norm2/vars/: 0 f4[12] 85201f; 1 f4[12] 7685e2
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/proj/vars/: 0 f4[12,12] 8c8e0b; 1 f4[12] 9adcf7
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/qkv/vars/: 0 f4[12,36] 68fb5f
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/mlp/fc1/vars/: 0 f4[12,30] e49dc8; 1 f4[30] 44aa62
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/mlp/fc2/vars/: 0 f4[30,12] 54d250; 1 f4[12] 218c3c
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/norm1/vars/: 0 f4[12] 4089ae; 1 f4[12] ed9340
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/norm2/vars/: 0 f4[12] fd59e1; 1 f4[12] 969165
---
of: swin-unbiased
layers/layer_normalization/vars/: 0 f4[12] dff4ca; 1 f4[12] d60935
layers/patch_embedding/proj/vars/: 0 f4[2,2,2,6] 2fdd8b
layers/swin_transformer_stage/blocks/swin_transformer_block/attn/vars/: 0 f4[49,2] 564069
layers/swin_transformer_stage/blocks/swin_transformer_block_1/attn/vars/: 0 f4[49,2] d95bd6
layers/swin_transformer_stage_1/blocks/swin_transformer_block/attn/vars/: 0 f4[49,3] e9a694
layers/swin_transformer_stage_1/blocks/swin_transformer_block_1/attn/vars/: 0 f4[49,3] 4b8fa1
