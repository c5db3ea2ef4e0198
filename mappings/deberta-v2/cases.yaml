version: 1
# The settings of DeBERTa v3. The inputs are longer than the buckets' exact range.
config:
  {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 32,
   relative_attention: true, position_buckets: 10, position_biased_input: false, share_att_key: true, pos_att_type: p2c|c2p,
   norm_rel_ebd: layer_norm}
labels: [a, b, c]
cases:
  deberta-v2-masked-lm: {head: masked-lm}
  deberta-v2: {head: sequence-classification, config: {max_relative_positions: 40, layer_norm_eps: 1e-3}}
  deberta-v2-own-head: {head: masked-lm, config: {legacy: false}}
  # At this length, paddlenlp needs its remedy for padding.
  deberta-v2-token-classification: {head: token-classification, config: {max_position_embeddings: 21}}
  deberta-v2-convolution:
    head: question-answering
    config:
      {conv_kernel_size: 3, conv_groups: 2, conv_act: gelu, share_att_key: false, position_buckets: -1, max_relative_positions: 9,
       position_biased_input: true, type_vocab_size: 2, embedding_size: 8, attention_head_size: 4}
    refused: {keras-hub: position_biased_input}
  deberta-v2-untied:
    head: masked-lm
    config: {tie_word_embeddings: false, hidden_act: relu, pos_att_type: [c2p], norm_rel_ebd: none, share_att_key: false, conv_kernel_size: 5}
    refused: {keras-hub: share_att_key, paddlenlp: hidden_act}
  deberta-v2-absolute:
    head: sequence-classification
    config: {relative_attention: false, position_biased_input: true, pos_att_type: null, norm_rel_ebd: none, pooler_hidden_act: tanh}
    refused: {keras-hub: relative_attention, paddlenlp: pooler_hidden_act}
