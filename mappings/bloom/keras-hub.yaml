version: 1
drop: {inputs: segment_ids}
heads: {sequence-classification: {as: base}}
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{n_layer}", num_heads: "{n_head}", hidden_dim: "{hidden_size}",
       intermediate_dim: "{4 * hidden_size}", layer_norm_epsilon: "{layer_norm_epsilon}", dropout: "{hidden_dropout}"}
  read: {architectures: "['BloomForCausalLM']"}
  refuse:
    when: config.intermediate_dim != 4 * (config.hidden_dim or 0)
    says: intermediate_dim is not 4 times hidden_dim, which no other library can express.
graphs: {training: hidden_dropout, heads: {sequence-classification: null, token-classification: Dense}}
refuse:
  - {setting: apply_residual_connection_post_layernorm}
  - {setting: tie_word_embeddings, when: "head == 'causal-lm' and not tie_word_embeddings"}
rules:
  - {to: layers/, rename: {word_embeddings: reversible_embedding, word_embeddings_layernorm: layer_normalization, ln_f: layer_normalization_1}}
  - from: "h.{i}."
    to: "layers/bloom_decoder{i:suffix}/"
    rename:
      {input_layernorm: _pre_attention_layernorm, post_attention_layernorm: _post_attention_layernorm,
       self_attention.dense: _self_attention_layer/_output_dense, mlp.dense_h_to_4h: _mlp_intermediate_dense,
       mlp.dense_4h_to_h: _mlp_output_dense}
    rules:
      - from: self_attention.query_key_value
        to: [_self_attention_layer/_query_dense, _self_attention_layer/_key_dense, _self_attention_layer/_value_dense]
        as: linear_to_heads
        with: {heads: n_head}
        ops: [{deinterleave: {groups: n_head}}]
  - {from: [lm_head, score, classifier, qa_outputs], ignore: keras-hub has no such layer}
