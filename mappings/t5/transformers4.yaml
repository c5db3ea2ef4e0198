version: 1
config:
  drop: [scale_decoder_outputs, dtype, transformers_version]
  write: {tie_word_embeddings: "{tied}"}
refuse: {setting: is_decoder}  # its encoder would become a decoder too
layers:
  shared_embedding: {weight: {name: embeddings, old_names: [weight]}}
rules:
  - {from: shared, to: shared/model/shared, as: shared_embedding}
  - {from: shared, to: encoder/model/shared, copy: written}
  - {from: "encoder.block.{i}.layer.{j}.{*}", to: "encoder/model/encoder/block_._{i}/layer_._{j}/{*}"}
  - {from: encoder.final_layer_norm, to: encoder/model/encoder/final_layer_norm}
  - {from: shared, to: decoder/model/shared, copy: written, part: decoder}
  - {from: "decoder.block.{i}.layer.{j}.{*}", to: "decoder/model/decoder/block_._{i}/layer_._{j}/{*}"}
  - {from: decoder.final_layer_norm, to: decoder/model/decoder/final_layer_norm}
  - {from: lm_head, to: lm_head/model/lm_head}
  - to: decoder/model/decoder/block_._0/layer_._1/EncDecAttention/relative_attention_bias/embeddings:0
    ignore: cross-attention never used it
