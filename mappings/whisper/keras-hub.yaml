version: 1
drop: {inputs: [token_ids, padding_mask, segment_ids, mask_positions]}
inputs: {encoder_features: {channels_last: input_features}, decoder_token_ids: decoder_input_ids, decoder_padding_mask: {ones: decoder_input_ids}}
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{encoder_layers}", num_heads: "{encoder_attention_heads}", hidden_dim: "{d_model}",
       intermediate_dim: "{encoder_ffn_dim}", num_mels: "{num_mel_bins}", dropout: "{dropout}",
       max_encoder_sequence_length: "{frames}", max_decoder_sequence_length: "{max_target_positions}"}
  read:
    architectures: "['WhisperForConditionalGeneration']"
    max_source_positions: (config.max_encoder_sequence_length or 3000) // 2
    decoder_layers: config.num_layers
    decoder_attention_heads: config.num_heads
    decoder_ffn_dim: config.intermediate_dim
    # Its config has no ids. transformers' defaults are the English models', and lie outside a smaller vocabulary.
    pad_token_id: "50257 if config.vocabulary_size in [51865, 51866] else 0 if (config.vocabulary_size or 0) <= 50256 else null"
    bos_token_id: &end "50257 if config.vocabulary_size in [51865, 51866] else null"
    eos_token_id: *end
    decoder_start_token_id: "50258 if config.vocabulary_size in [51865, 51866] else null"
graphs: {training: dropout}
refuse:
  - {setting: decoder_layers, when: decoder_layers != encoder_layers}
  - {setting: decoder_attention_heads, when: decoder_attention_heads != encoder_attention_heads}
  - {setting: decoder_ffn_dim, when: decoder_ffn_dim != encoder_ffn_dim}
  - {setting: activation_function, when: "activation_function != 'gelu'"}
  - {setting: tie_word_embeddings, when: "head == 'seq2seq-lm' and not tie_word_embeddings"}
rules:
  - {from: encoder., to: layers/, rename: {conv1: conv1d, conv2: conv1d_1, embed_positions: position_embedding, layer_norm: layer_normalization}}
  - {from: decoder., to: layers/token_and_position_embedding/, rename: {embed_tokens: token_embedding, embed_positions: position_embedding}}
  - {from: decoder.layer_norm, to: layers/layer_normalization_1}
  - from: "encoder.layers.{i}."
    to: "layers/whisper_encoder{i:suffix}/"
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
    to: "layers/whisper_decoder{i:suffix}/"
    with: {heads: decoder_attention_heads}
    rename: {encoder_attn_layer_norm: _cross_attention_layer_norm}
    rules: [{rules: *block}, {from: encoder_attn., to: _cross_attention_layer/, rules: *attention}]
  - {from: proj_out, ignore: keras-hub has no such layer}
