# Made by `make manifests FAMILY=vgg`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors. Where transformers has no
  such model, torchvision or timm took its place.
cases:
  vgg-narrow: {head: image-classification, back: efb7f2}
  vgg: {head: base, back: '178887'}
---
of: vgg
layers/conv2d/vars/: 0 f4[3,3,3,64] 236aea; 1 f4[64] 6b7bb7
layers/conv2d_1/vars/: 0 f4[3,3,64,128] 66383d; 1 f4[128] 61e9fe
layers/conv2d_2/vars/: 0 f4[3,3,128,256] 2d589b; 1 f4[256] 10ba4a
layers/conv2d_3/vars/: 0 f4[3,3,256,256] a28ce8; 1 f4[256] 7ebd39
layers/conv2d_4/vars/: 0 f4[3,3,256,512] 902ceb; 1 f4[512] cebfc1
layers/conv2d_5/vars/: 0 f4[3,3,512,512] 3c9206; 1 f4[512] aa90b2
layers/conv2d_6/vars/: 0 f4[3,3,512,512] 565046; 1 f4[512] d3f2fd
layers/conv2d_7/vars/: 0 f4[3,3,512,512] a305b0; 1 f4[512] 440cde
---
of: vgg-narrow
layers/sequential/layers/conv2d/vars/: 0 f4[7,7,8,9] e0cdab; 1 f4[9] 7e8506
layers/sequential/layers/conv2d_1/vars/: 0 f4[1,1,9,9] 6b81bc; 1 f4[9] 3d163b
layers/sequential/layers/dense/vars/: 0 f4[9,5] f99e79; 1 f4[5] 984cd3
layers/vgg_backbone/layers/conv2d/vars/: 0 f4[3,3,3,4] 218894; 1 f4[4] 64cdf5
layers/vgg_backbone/layers/conv2d_1/vars/: 0 f4[3,3,4,5] 0975e9; 1 f4[5] 2132f2
layers/vgg_backbone/layers/conv2d_2/vars/: 0 f4[3,3,5,5] 9e2337; 1 f4[5] b93a44
layers/vgg_backbone/layers/conv2d_3/vars/: 0 f4[3,3,5,6] 58e8e8; 1 f4[6] ac78cb
layers/vgg_backbone/layers/conv2d_4/vars/: 0 f4[3,3,6,7] 321509; 1 f4[7] 951c49
layers/vgg_backbone/layers/conv2d_5/vars/: 0 f4[3,3,7,8] 5e8328; 1 f4[8] 5f0161
layers/vgg_backbone/layers/conv2d_6/vars/: 0 f4[3,3,8,8] 79f4ce; 1 f4[8] bc2c0e
