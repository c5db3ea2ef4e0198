# oneflow.nn has PyTorch's names and axes.
version: 1
extends: layers/pt
