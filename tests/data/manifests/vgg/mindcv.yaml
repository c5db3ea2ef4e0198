# Made by `make manifests FAMILY=vgg`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  vgg: {head: base, back: '178887', remedies: headless}
  vgg-batch-norm: {head: base, back: fa55ca, remedies: headless}
---
of: vgg
features.11.: bias f4[512] cebfc1; weight f4[512,256,3,3] ac4f43
features.13.: bias f4[512] aa90b2; weight f4[512,512,3,3] 38b02c
features.16.: bias f4[512] d3f2fd; weight f4[512,512,3,3] b547f8
features.3.: bias f4[128] 61e9fe; weight f4[128,64,3,3] 48c540
features.6.: bias f4[256] 10ba4a; weight f4[256,128,3,3] d80cbd
features.8.: weight f4[256,256,3,3] fff6c4
---
of: vgg vgg-batch-norm
features.0.: bias f4[64] 6b7bb7; weight f4[64,3,3,3] fd9deb
features.18.: bias f4[512] 440cde; weight f4[512,512,3,3] b25809
features.8.: bias f4[256] 7ebd39
---
of: vgg-batch-norm
features.1.: beta f4[64] 04e8ef; gamma f4[64] d6fd89; moving_mean f4[64] 320927; moving_variance f4[64] f3ce5f
features.11.: bias f4[256] 49d485; weight f4[256,256,3,3] fbd6b2
features.12.: beta f4[256] 7c9ac4; gamma f4[256] bfea70; moving_mean f4[256] 4476e9; moving_variance f4[256] 3cd1c7
features.15.: bias f4[512] 15d749; weight f4[512,256,3,3] 493fcb
features.16.: beta f4[512] d3f2fd; gamma f4[512] 913090; moving_mean f4[512] d42e59; moving_variance f4[512] 1218dd
features.19.: beta f4[512] 967bb9; gamma f4[512] 1e0f59; moving_mean f4[512] 9d598b; moving_variance f4[512] 79a27b
features.22.: bias f4[512] c5d1f2; weight f4[512,512,3,3] 5c9a9f
features.23.: beta f4[512] c68f7a; gamma f4[512] bc2d4a; moving_mean f4[512] 09a201; moving_variance f4[512] 17c0ad
features.25.: bias f4[512] 422587; weight f4[512,512,3,3] d5b8e8
features.26.: beta f4[512] d41895; gamma f4[512] 99ff94; moving_mean f4[512] d712e1; moving_variance f4[512] 0bd380
features.4.: bias f4[128] b6ccf0; weight f4[128,64,3,3] f96edf
features.5.: beta f4[128] 1d54dd; gamma f4[128] 7a8dd4; moving_mean f4[128] d770c4; moving_variance f4[128] 579e8c
features.8.: weight f4[256,128,3,3] 282eec
features.9.: beta f4[256] 89439b; gamma f4[256] cc1724; moving_mean f4[256] 921005; moving_variance f4[256] bf4f92
