version: 1
heads: {sequence-classification: {as: base}}
drop: {inputs: [token_ids, padding_mask, segment_ids, mask_positions]}
inputs: {encoder_token_ids: input_ids, encoder_padding_mask: attention_mask, decoder_token_ids: decoder_input_ids, decoder_padding_mask: {ones: decoder_input_ids}}
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{encoder_layers}", num_heads: "{encoder_attention_heads}", hidden_dim: "{d_model}",
       intermediate_dim: "{encoder_ffn_dim}", max_sequence_length: "{max_position_embeddings}", dropout: "{dropout}"}
  read:
    architectures: "['BartForConditionalGeneration'] if task.class_name == 'BartSeq2SeqLM' else task.class_name and [task.class_name]"
    decoder_layers: config.num_layers
    decoder_attention_heads: config.num_heads
    decoder_ffn_dim: config.intermediate_dim
graphs: {training: dropout, heads: {sequence-classification: null}}
refuse:
  - {setting: decoder_layers, when: decoder_layers != encoder_layers}
  - {setting: decoder_attention_heads, when: decoder_attention_heads != encoder_attention_heads}
  - {setting: decoder_ffn_dim, when: decoder_ffn_dim != encoder_ffn_dim}
  - {setting: activation_function, when: "activation_function != 'gelu'"}
  - {setting: scale_embedding}
  - {setting: tie_word_embeddings, when: "head == 'seq2seq-lm' and not tie_word_embeddings"}
differences:
  - when: "head == 'seq2seq-lm'"
    says: keras-hub's BartSeq2SeqLM starts every text with </s> and <s>, as transformers does with forced_bos_token_id = 0.
    remedy: If the source does not force that token, generate as the usage lines do.
    only_in_output: true
rules:
  - to: layers/
    rename: {shared: reversible_embedding, encoder.layernorm_embedding: layer_normalization, decoder.layernorm_embedding: layer_normalization_1}
  - to: layers/
    rename: {encoder.embed_positions: position_embedding, decoder.embed_positions: position_embedding_1}
    ops: [{drop_rows: {count: 2}}]
  - from: "encoder.layers.{i}."
    to: "layers/transformer_encoder{i:suffix}/"
    with: {heads: encoder_attention_heads}
    rules: &block
      - rename:
          {self_attn_layer_norm: _self_attention_layer_norm, fc1: _feedforward_intermediate_dense, fc2: _feedforward_output_dense,
           final_layer_norm: _feedforward_layer_norm}
      - from: self_attn.
        to: _self_attention_layer/
        rules: &attention
          - {rename: {q_proj: query_dense, k_proj: key_dense, v_proj: value_dense}, as: linear_to_heads}
          - {from: out_proj, to: output_dense, as: linear_from_heads}
  - from: "decoder.layers.{i}."
    to: "layers/transformer_decoder{i:suffix}/"
    with: {heads: decoder_attention_heads}
    rename: {encoder_attn_layer_norm: _cross_attention_layer_norm}
    rules: [{rules: *block}, {from: encoder_attn., to: _cross_attention_layer/, rules: *attention}]
  - {from: [encoder.embed_tokens, decoder.embed_tokens], ignore: the same as shared}
  - {to: layers/, rename: {encoder.embed_tokens: reversible_embedding, decoder.embed_tokens: reversible_embedding}, copy: written}
  - {from: final_logits_bias, ignore: "keras-hub's head has no bias, and this one is all zeros"}
  - {from: [lm_head, classification_head.dense, classification_head.out_proj, qa_outputs], ignore: keras-hub has no such layer}
