version: 1
extends: llama/oneflow
rules:
  - {from: norm, to: last_norm}
