version: 1
extends: libraries/transformers
family: llama
prefix: model.
heads:
  base: transformers.LlamaModel
  causal-lm: transformers.LlamaForCausalLM
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embed_tokens, to: lm_head, copy: shared, part: lm_head, when: tie_word_embeddings}
  - {to: [rotary_emb.inv_freq, "layers.{i}.self_attn.rotary_emb.inv_freq"], ignore: a buffer that the model rebuilds}
