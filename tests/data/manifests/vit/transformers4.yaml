# Made by `make manifests FAMILY=vit`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  vit: {head: image-classification, back: afb92b}
  vit-base: {head: base, back: 4f6433}
---
of: vit
classifier/model/classifier/: bias:0 f4[3] 3b149e; kernel:0 f4[12,3] 50526a
vit/model/vit/embeddings/: cls_token:0 f4[1,1,12] 64eb60; position_embeddings:0 f4[1,10,12] 7bfc6b
vit/model/vit/embeddings/patch_embeddings/projection/: bias:0 f4[12] 4c6d5e; kernel:0 f4[4,4,3,12] 813dbc
vit/model/vit/encoder/layer_._0/attention/attention/key/: bias:0 f4[12] e0866e; kernel:0 f4[12,12] 768af3
vit/model/vit/encoder/layer_._0/attention/attention/query/: bias:0 f4[12] 41790f; kernel:0 f4[12,12] fa6372
vit/model/vit/encoder/layer_._0/attention/attention/value/: bias:0 f4[12] b71543; kernel:0 f4[12,12] e78767
vit/model/vit/encoder/layer_._0/attention/output/dense/: bias:0 f4[12] e0e8e0; kernel:0 f4[12,12] 995f10
vit/model/vit/encoder/layer_._0/intermediate/dense/: bias:0 f4[20] cee071; kernel:0 f4[12,20] 0e837e
vit/model/vit/encoder/layer_._0/layernorm_after/: beta:0 f4[12] b35e43; gamma:0 f4[12] 296804
vit/model/vit/encoder/layer_._0/layernorm_before/: beta:0 f4[12] 77b6d9; gamma:0 f4[12] 85eadf
vit/model/vit/encoder/layer_._0/output/dense/: bias:0 f4[12] 309e42; kernel:0 f4[20,12] 5a3152
vit/model/vit/encoder/layer_._1/attention/attention/key/: bias:0 f4[12] 98fbfb; kernel:0 f4[12,12] ed4750
vit/model/vit/encoder/layer_._1/attention/attention/query/: bias:0 f4[12] 37c930; kernel:0 f4[12,12] 7120a7
vit/model/vit/encoder/layer_._1/attention/attention/value/: bias:0 f4[12] e83446; kernel:0 f4[12,12] ab9698
vit/model/vit/encoder/layer_._1/attention/output/dense/: bias:0 f4[12] 3654e5; kernel:0 f4[12,12] 0a552d
vit/model/vit/encoder/layer_._1/intermediate/dense/: bias:0 f4[20] bd91d8; kernel:0 f4[12,20] 47ba31
vit/model/vit/encoder/layer_._1/layernorm_after/: beta:0 f4[12] 13c5ef; gamma:0 f4[12] bb55be
vit/model/vit/encoder/layer_._1/layernorm_before/: beta:0 f4[12] e099ec; gamma:0 f4[12] dc7b99
vit/model/vit/encoder/layer_._1/output/dense/: bias:0 f4[12] 703d9e; kernel:0 f4[20,12] 68e302
vit/model/vit/layernorm/: beta:0 f4[12] e4bade; gamma:0 f4[12] b8b006
---
of: vit-base
vit/model/vit/embeddings/: cls_token:0 f4[1,1,12] 8ad5e7; position_embeddings:0 f4[1,10,12] f92783
vit/model/vit/embeddings/patch_embeddings/projection/: bias:0 f4[12] 26db00; kernel:0 f4[4,4,3,12] 7fd270
vit/model/vit/encoder/layer_._0/attention/attention/key/: bias:0 f4[12] 39df97; kernel:0 f4[12,12] 27100c
vit/model/vit/encoder/layer_._0/attention/attention/query/: bias:0 f4[12] 85f753; kernel:0 f4[12,12] ad276f
vit/model/vit/encoder/layer_._0/attention/attention/value/: bias:0 f4[12] 8f0274; kernel:0 f4[12,12] 24c6f8
vit/model/vit/encoder/layer_._0/attention/output/dense/: bias:0 f4[12] 359aae; kernel:0 f4[12,12] 765788
vit/model/vit/encoder/layer_._0/intermediate/dense/: bias:0 f4[20] e00fa4; kernel:0 f4[12,20] 1dde3f
vit/model/vit/encoder/layer_._0/layernorm_after/: beta:0 f4[12] 5aa0b8; gamma:0 f4[12] edb19e
vit/model/vit/encoder/layer_._0/layernorm_before/: beta:0 f4[12] a43577; gamma:0 f4[12] f4b3de
vit/model/vit/encoder/layer_._0/output/dense/: bias:0 f4[12] 9520f1; kernel:0 f4[20,12] 5a6832
vit/model/vit/encoder/layer_._1/attention/attention/key/: bias:0 f4[12] 57426f; kernel:0 f4[12,12] 628436
vit/model/vit/encoder/layer_._1/attention/attention/query/: bias:0 f4[12] 3e3bfd; kernel:0 f4[12,12] 196a67
vit/model/vit/encoder/layer_._1/attention/attention/value/: bias:0 f4[12] e0a147; kernel:0 f4[12,12] a4525f
vit/model/vit/encoder/layer_._1/attention/output/dense/: bias:0 f4[12] 7a4ecd; kernel:0 f4[12,12] 273050
vit/model/vit/encoder/layer_._1/intermediate/dense/: bias:0 f4[20] bab5ea; kernel:0 f4[12,20] fd3f8e
vit/model/vit/encoder/layer_._1/layernorm_after/: beta:0 f4[12] c69b93; gamma:0 f4[12] 416b15
vit/model/vit/encoder/layer_._1/layernorm_before/: beta:0 f4[12] 5fae70; gamma:0 f4[12] 51e9b6
vit/model/vit/encoder/layer_._1/output/dense/: bias:0 f4[12] 6703f6; kernel:0 f4[20,12] 2242a1
vit/model/vit/layernorm/: beta:0 f4[12] d60935; gamma:0 f4[12] dff4ca
vit/model/vit/pooler/dense/: bias:0 f4[12] bad3f2; kernel:0 f4[12,12] 955f44
