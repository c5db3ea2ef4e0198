version: 1
extends: libraries/mindone
family: llama
rules:
  - {from: "{*}", to: "{*}"}
