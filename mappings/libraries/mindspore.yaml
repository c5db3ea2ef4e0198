version: 1
extends: libraries/plain
library: mindspore
framework: ms
folder: {weights: model.ckpt}
