# torchvision has no config and no loader of folders, so a family's table gives its class's `arguments`.
version: 1
library: torchvision
framework: pt
folder: {weights: pytorch_model.bin}
config: {inert: [id2label, label2id]}
