version: 1
extends: libraries/transformers
family: t5
heads:
  base: transformers.T5Model
  seq2seq-lm: transformers.T5ForConditionalGeneration
  encoder: transformers.T5EncoderModel
differences:
  - when: "head == 'seq2seq-lm' and not tied and framework == 'pt'"
    says: Built from a config, transformers 5's T5 always ties its head, so load_state_dict would overwrite the embedding with it.
    remedy: Use from_pretrained, or MODEL_CLASSES["pt"].
    correction: untie
rules:
  - {from: "{*}", to: "{*}"}
  - {from: shared, to: encoder.embed_tokens, copy: shared}
  - {from: shared, to: decoder.embed_tokens, copy: shared, part: decoder}
  - {from: shared, to: lm_head, copy: shared, part: lm_head, when: tied}
  - {to: decoder.block.0.layer.1.EncDecAttention.relative_attention_bias.weight, ignore: cross-attention never used it}
