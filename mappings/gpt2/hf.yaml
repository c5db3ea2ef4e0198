version: 1
extends: libraries/transformers
family: gpt2
prefix: transformer.
heads:
  base: transformers.GPT2Model
  causal-lm: transformers.GPT2LMHeadModel
rules:
  - {from: "{*}", to: "{*}"}
  - {from: wte, to: lm_head, copy: shared, part: lm_head, when: tie_word_embeddings}
  - {to: ["h.{i}.attn.bias", "h.{i}.attn.masked_bias"], ignore: a mask that the model rebuilds}
