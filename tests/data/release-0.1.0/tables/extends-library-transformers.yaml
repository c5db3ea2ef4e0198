version: 1
extends: libraries/transformers
family: t5
rules:
  - {from: "{*}", to: "{*}"}
