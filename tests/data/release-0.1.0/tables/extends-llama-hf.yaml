version: 1
extends: llama/hf
rules:
  - {from: "layers.{i}.mlp.{*}", to: "blocks.{i}.ffn.{*}"}
