version: 1
extends: libraries/paddlenlp
family: llama
prefix: body.
rules:
  - {from: "{*}", to: "{*}"}
