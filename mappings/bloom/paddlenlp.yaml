version: 1
ties: false
heads: {question-answering: {as: base}}
config:
  drop: [n_embed, num_hidden_layers, num_attention_heads,
    torch_dtype, dtype, transformers_version, paddlenlp_version, use_cache, return_dict, output_attentions, output_hidden_states]
  write: {hidden_size: "{hidden_size}", n_layer: "{n_layer}", n_head: "{n_head}", pad_token_id: "{pad_token_id}"}
  read: {tie_word_embeddings: "true"}
  inert: [long_sequence_strategy_type, long_sequence_strategy_name, long_sequence_init_args]
  fixed: {use_long_sequence_strategies: false}
refuse: {setting: tie_word_embeddings, when: "head == 'causal-lm' and not tie_word_embeddings"}
differences:
  - when: "head == 'sequence-classification' and pad_token_id != null"
    says: paddlenlp's classifier finds the last token by counting those that are not token {pad_token_id}.
    remedy: Use that token only for padding, and pad on the right. BLOOM's tokenizer needs padding_side="right" for that.
rules:
  - {from: [lm_head, qa_outputs], ignore: paddlenlp has no such layer}
  - {from: "{*}", to: "{*}"}
  - {from: word_embeddings, to: lm_head.decoder_weight, as: tensor, copy: written, part: lm_head}
