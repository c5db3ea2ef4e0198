version: 1
ties: false
heads: {sequence-classification: {as: base}, question-answering: {as: base}}
config:
  when: model_type == family and normalize_before != null
  drop: [ffn_dim, activation_function, do_layer_norm_before, _remove_final_layer_norm, layer_norm_elementwise_affine, dropout,
    intermediate_size, hidden_act, normalize_before, hidden_dropout_prob, type_vocab_size, mp_degree,
    torch_dtype, dtype, transformers_version, paddlenlp_version, use_cache, return_dict, output_attentions, output_hidden_states]
  write:
    {intermediate_size: "{ffn_dim}", normalize_before: "{do_layer_norm_before}", word_embed_proj_dim: "{word_embed_proj_dim}",
     hidden_dropout_prob: "{dropout}", hidden_act: "{'gelu' if tanh_gelu else activation_function}"}
  # Its gelu is the tanh form. Its layers always have biases, and its head is never tied.
  read: {activation_function: "'gelu_new' if hidden_act == 'gelu' else hidden_act", enable_bias: "true", tie_word_embeddings: "false"}
  inert: [layerdrop, activation_dropout, output_projection]
refuse:
  - {setting: activation_function, when: "activation_function == 'gelu'"}
  - {setting: enable_bias, when: not enable_bias}
  - {setting: layer_norm_elementwise_affine, when: not layer_norm_elementwise_affine}
  - {setting: _remove_final_layer_norm, when: _remove_final_layer_norm and do_layer_norm_before}
  # Its head is always as wide as hidden_size.
  - {setting: word_embed_proj_dim, when: "head == 'causal-lm' and is_projected"}
rules:
  - {from: decoder., to: embeddings., rename: {embed_tokens: word_embeddings, embed_positions: position_embeddings, project_in: project_in}}
  - from: "decoder.layers.{i}."
    to: "decoder.layers.{i}."
    rename: {self_attn_layer_norm: norm1, final_layer_norm: norm2, fc1: linear1, fc2: linear2}
  - {from: lm_head, to: lm_head.decoder_weight, as: tensor}
  - {from: decoder.embed_tokens, to: lm_head.decoder_weight, as: tensor, copy: written, part: lm_head, when: tie_word_embeddings}
  - {from: [score, qa_outputs], ignore: paddlenlp has no such layer}
