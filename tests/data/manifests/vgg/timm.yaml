# Made by `make manifests FAMILY=vgg`.
confirmed_by: timm 1.0.32, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  vgg: {head: base, back: '178887'}
  vgg-batch-norm: {head: base, back: fa55ca}
---
of: vgg
features.11.: bias f4[512] cebfc1; weight f4[512,256,3,3] ac4f43
features.13.: bias f4[512] aa90b2; weight f4[512,512,3,3] 38b02c
features.16.: weight f4[512,512,3,3] b547f8
features.3.: bias f4[128] 61e9fe; weight f4[128,64,3,3] 48c540
features.6.: bias f4[256] 10ba4a; weight f4[256,128,3,3] d80cbd
features.8.: weight f4[256,256,3,3] fff6c4
---
of: vgg vgg-batch-norm
features.0.: bias f4[64] 6b7bb7; weight f4[64,3,3,3] fd9deb
features.16.: bias f4[512] d3f2fd
features.18.: bias f4[512] 440cde; weight f4[512,512,3,3] b25809
features.8.: bias f4[256] 7ebd39
pre_logits.fc1.: bias f4[8] 66687a; weight f4[8,512,7,7] 125c62
pre_logits.fc2.: bias f4[4096] 4fe7b5; weight f4[4096,8,1,1] fa4323
---
of: vgg-batch-norm
features.1.: bias f4[64] 04e8ef; num_batches_tracked i8[] af5570; running_mean f4[64] 320927; running_var f4[64] f3ce5f; weight f4[64] d6fd89
features.11.: bias f4[256] 49d485; weight f4[256,256,3,3] fbd6b2
features.12.: bias f4[256] 7c9ac4; num_batches_tracked i8[] af5570; running_mean f4[256] 4476e9; running_var f4[256] 3cd1c7; weight f4[256] bfea70
features.15.: bias f4[512] 15d749; weight f4[512,256,3,3] 493fcb
features.16.: num_batches_tracked i8[] af5570; running_mean f4[512] d42e59; running_var f4[512] 1218dd; weight f4[512] 913090
features.19.: bias f4[512] 967bb9; num_batches_tracked i8[] af5570; running_mean f4[512] 9d598b; running_var f4[512] 79a27b; weight f4[512] 1e0f59
features.22.: bias f4[512] c5d1f2; weight f4[512,512,3,3] 5c9a9f
features.23.: bias f4[512] c68f7a; num_batches_tracked i8[] af5570; running_mean f4[512] 09a201; running_var f4[512] 17c0ad; weight f4[512] bc2d4a
features.25.: bias f4[512] 422587; weight f4[512,512,3,3] d5b8e8
features.26.: bias f4[512] d41895; num_batches_tracked i8[] af5570; running_mean f4[512] d712e1; running_var f4[512] 0bd380; weight f4[512] 99ff94
features.4.: bias f4[128] b6ccf0; weight f4[128,64,3,3] f96edf
features.5.: bias f4[128] 1d54dd; num_batches_tracked i8[] af5570; running_mean f4[128] d770c4; running_var f4[128] 579e8c; weight f4[128] 7a8dd4
features.8.: weight f4[256,128,3,3] 282eec
features.9.: bias f4[256] 89439b; num_batches_tracked i8[] af5570; running_mean f4[256] 921005; running_var f4[256] bf4f92; weight f4[256] cc1724
