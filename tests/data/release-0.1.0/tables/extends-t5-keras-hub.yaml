version: 1
extends: t5/keras-hub
rules:
  - {from: encoder.final_layer_norm, to: layers/last_norm}
