version: 1
extends: libraries/mindone
family: t5
conventions: pt
heads:
  base: mindone.transformers.T5Model
  seq2seq-lm: mindone.transformers.T5ForConditionalGeneration
  encoder: mindone.transformers.T5EncoderModel
config:
  drop: [scale_decoder_outputs]
  write: {tie_word_embeddings: "{tied}"}
rules:
  - {from: "{*}", to: "{*}"}
  - {from: shared, to: encoder.embed_tokens, copy: accepted}
  - {from: shared, to: decoder.embed_tokens, copy: accepted, part: decoder}
  - {from: shared, to: lm_head, copy: accepted, part: lm_head, when: tied}
