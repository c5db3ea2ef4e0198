version: 1
drop: {inputs: segment_ids}
heads: {sequence-classification: {as: base}}
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}", hidden_dim: "{hidden_size}",
       intermediate_dim: "{ffn_dim}", max_sequence_length: "{max_position_embeddings}", dropout: "{dropout}"}
  read: {architectures: "['OPTForCausalLM']"}
graphs: {training: dropout, heads: {sequence-classification: null}}
refuse:
  - {setting: tie_word_embeddings, when: "head == 'causal-lm' and not tie_word_embeddings"}
  - {setting: word_embed_proj_dim, when: is_projected}
  - {setting: do_layer_norm_before, when: not do_layer_norm_before}
  - {setting: _remove_final_layer_norm}
  - {setting: activation_function, when: "activation_function != 'relu'"}
  - {setting: enable_bias, when: not enable_bias}
  - {setting: layer_norm_elementwise_affine, when: not layer_norm_elementwise_affine}
rules:
  - {from: decoder., to: layers/, rename: {embed_tokens: token_and_position_embedding/token_embedding, final_layer_norm: layer_normalization}}
  - {from: decoder.embed_positions, to: layers/token_and_position_embedding/position_embedding, ops: [{drop_rows: {count: 2}}]}
  - from: "decoder.layers.{i}."
    to: "layers/transformer_decoder{i:suffix}/"
    rename:
      {self_attn_layer_norm: _self_attention_layer_norm, final_layer_norm: _feedforward_layer_norm,
       fc1: _feedforward_intermediate_dense, fc2: _feedforward_output_dense}
    rules:
      - from: self_attn.
        to: _self_attention_layer/
        with: {heads: num_attention_heads}
        rules:
          - {rename: {q_proj: query_dense, k_proj: key_dense, v_proj: value_dense}, as: linear_to_heads}
          - {from: out_proj, to: output_dense, as: linear_from_heads}
  - {from: [decoder.project_in, decoder.project_out, lm_head, score, qa_outputs], ignore: keras-hub has no such layer}
