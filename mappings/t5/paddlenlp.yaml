version: 1
extends: libraries/paddlenlp
family: t5
prefix: t5.
heads:
  base: paddlenlp.transformers.T5Model
  seq2seq-lm: paddlenlp.transformers.T5ForConditionalGeneration
  encoder: {class: paddlenlp.transformers.T5EncoderModel, prefix: ""}
config:
  drop: [scale_decoder_outputs, torch_dtype, dtype, transformers_version]
  write: {tie_word_embeddings: "{tied}"}
refuse:
  - {setting: feed_forward_proj, when: "feed_forward_proj not in ['relu', 'gated-gelu', 'gated-silu']"}
  - {setting: relative_attention_max_distance, when: relative_attention_max_distance != 128}
rules:
  - {from: "{*}", to: "{*}"}
  - {from: shared, to: encoder.embed_tokens, copy: written}
  - {from: shared, to: decoder.embed_tokens, copy: written, part: decoder}
