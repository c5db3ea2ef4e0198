version: 1
extends: bert/mindone
prefix: backbone.
