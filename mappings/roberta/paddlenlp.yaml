version: 1
extends: paddlenlp-encoder
config:
  # Its defaults are those of a Chinese model.
  write: {vocab_size: "{vocab_size}", type_vocab_size: "{type_vocab_size}", pad_token_id: "{pad_token_id}"}
  read: {pad_token_id: pad_token_id or 0}
  inert: cls_token_id
differences:
  - {when: pad_token_id > 1, says: "paddlenlp puts zeros in place of the embedding of token {pad_token_id}.", remedy: Use that token only under the mask.}
rules:
  - {from: lm_head.bias, to: lm_head.bias}
  - {from: lm_head.bias, to: lm_head.decoder.bias, copy: written}
  - {from: embeddings.word_embeddings, to: lm_head.decoder, copy: written, part: lm_head, when: tie_word_embeddings}
