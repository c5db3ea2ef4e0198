version: 1
extends: libraries/mindone
family: llama
conventions: pt
prefix: model.
heads:
  base: mindone.transformers.LlamaModel
  causal-lm: mindone.transformers.LlamaForCausalLM
config:
  # mindone passes over transformers 5's spelling without a word.
  drop: [rope_parameters]
  write: {rope_theta: "{theta}", rope_scaling: "{scaling}"}
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embed_tokens, to: lm_head, copy: accepted, part: lm_head, when: tie_word_embeddings}
