# BART, with each norm before its sublayer, and one more after the last block.
version: 1
family: mbart
extends: bart
model: MBart
drop: {layouts: keras-hub, settings: decoder_start_token_id}
# Given no ids of its own, the decoder begins with the last token that is not padding.
settings: {pad_token_id: 1}
may_be_zero: [pad_token_id]
parts:
  backbone:
    - {layer: layer_norm, name: encoder.layer_norm, after: "encoder.layers.{i}.", shape: [d_model]}
    - {layer: layer_norm, name: decoder.layer_norm, shape: [d_model]}
blocks:
  - {name: encoder.layer_norm, after: "encoder.layers.{i}"}
  - {name: decoder.layer_norm}

layouts:
  paddlenlp:
    config: {read: {scale_embedding: scale_embedding != false}}
    rules: {rename: {encoder.layer_norm: encoder.encoder.norm, decoder.layer_norm: decoder.decoder.norm}}
  keras:
