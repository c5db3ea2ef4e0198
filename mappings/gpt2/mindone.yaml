version: 1
extends: libraries/mindone
family: gpt2
prefix: transformer.
heads:
  base: mindone.transformers.GPT2Model
  causal-lm: mindone.transformers.GPT2LMHeadModel
rules:
  - {from: "{*}", to: "{*}"}
  - {from: wte, to: lm_head.weight, as: tensor, copy: accepted, part: lm_head, when: tie_word_embeddings}
