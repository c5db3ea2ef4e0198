# The name of transformers' layout.
version: 1
extends: libraries/transformers
