# T5's layers under other defaults. The libraries disagree on a tied head: transformers 4, mindone and
# paddlenlp scale the decoder's states before it, and transformers 5 does not.
version: 1
family: mt5
extends: t5
model: MT5
drop: {layouts: [keras-hub, transformers4]}
settings:
  {vocab_size: 250112, d_ff: 1024, num_layers: 8, num_heads: 6, feed_forward_proj: gated-gelu, tie_word_embeddings: false,
   transformers_version: ""}
derived:
  # Tied and scaled. transformers 5 writes tie_word_embeddings as true for every model, so there it says neither.
  tied: "tie_word_embeddings and (scale_decoder_outputs == true or scale_decoder_outputs == null and transformers_version[:2] == '4.')"

layouts:
  hf:
    config: {write: {tie_word_embeddings: "{tied}"}}
    refuse: {setting: tie_word_embeddings, when: "tied and head == 'seq2seq-lm' and framework == 'pt'"}
    drop: {differences: untie}
    differences:
      - when: "head == 'seq2seq-lm' and framework == 'pt'"
        says: Built from a config, transformers 5's mT5 always ties its head, so load_state_dict would overwrite the embedding with it.
        remedy: Use from_pretrained, or MODEL_CLASSES["pt"].
        correction: untie
        only_in_output: true
  mindone:
    conventions: ms
    config: {drop: [], write: {scale_decoder_outputs: "{tied or null}"}}
    untied: [encoder.embed_tokens.weight, decoder.embed_tokens.weight]
    rules:
      - {from: shared, to: encoder.embed_tokens, copy: accepted}
      - {from: shared, to: decoder.embed_tokens, copy: accepted, part: decoder}
  paddlenlp:
    config:
      read: {tie_word_embeddings: tie_word_embeddings != false, scale_decoder_outputs: tie_word_embeddings != false}
  keras:
