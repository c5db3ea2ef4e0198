version: 1
extends: bert/paddlenlp
rules:
  - {from: pooler.dense, to: pool}
