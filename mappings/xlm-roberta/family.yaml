version: 1
family: xlm-roberta
extends: roberta
model: XLMRoberta
settings: {vocab_size: 30522}

layouts:
  hf: {prefix: roberta.}
  mindone: {prefix: roberta.}
  keras-hub: {model: XLM_Roberta}
  # Unlike its RoBERTa, this has transformers' names.
  paddlenlp:
    extends: paddlenlp
    prefix: roberta.
    ties: false
    config: {when: model_type == family and paddlenlp_version, fixed: {pooler_act: tanh}}
    differences:
      - {when: pad_token_id > 1, says: "paddlenlp puts zeros in place of the embedding of token {pad_token_id}.", remedy: Use that token only under the mask.}
    rules:
      - {from: lm_head.decoder, to: lm_head.decoder, as: linear}
      - {from: "{*}", to: "{*}"}
      - {from: lm_head.bias, to: lm_head.decoder.bias, copy: written, when: not tie_word_embeddings}
