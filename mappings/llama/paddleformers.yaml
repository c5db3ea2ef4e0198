# What PaddleFormers saves with save_to_hf=False. By default it saves transformers' own files.
version: 1
extends: libraries/transformers-like
library: PaddleFormers
framework: pd
builder: none
prefix: model.
heads: {base: {prefix: ""}, causal-lm: {prefix: model.}}
folder: {weights: model_state.pdparams}
config:
  when: model_type == family and paddleformers_version
  drop: [paddleformers_version, source]
  write: {tie_word_embeddings: "{tie_word_embeddings}"}  # its Llama is tied by default
  read:
    architectures: >-
      [first(architectures)[:-10]] if architectures and first(architectures)[-10:] == 'Deprecated' else architectures
  inert: [type_vocab_size, fuse_rms_norm, fuse_swiglu, apply_rope_fusion]
refuse:
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
differences:
  - when: "true"
    says: PaddleFormers puts zeros in place of the embedding of pad_token_id, which is 0 unless its config states another.
    remedy: Pass pad_token_id=None to from_pretrained.
layers:
  untransposed: {weight: weight}
ties: written
rules:
  - {from: lm_head, to: lm_head, as: untransposed}
  - {from: "{*}", to: "{*}"}
