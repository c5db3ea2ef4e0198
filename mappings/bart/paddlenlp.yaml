version: 1
ties: false
config:
  drop: [num_encoder_layers, num_decoder_layers, num_hidden_layers, torch_dtype, dtype, transformers_version, paddlenlp_version,
    use_cache, return_dict, output_attentions, output_hidden_states]
  # Its defaults differ from transformers'.
  write:
    {vocab_size: "{vocab_size}", encoder_ffn_dim: "{encoder_ffn_dim}", decoder_ffn_dim: "{decoder_ffn_dim}", scale_embedding: "{scale_embedding}",
     activation_function: "{'gelu' if tanh_gelu else activation_function}"}
  read:
    encoder_layers: num_encoder_layers or encoder_layers
    decoder_layers: num_decoder_layers or decoder_layers
    # Its head has a matrix of its own, whatever the config says.
    tie_word_embeddings: "false if first(architectures or ['Generation'])[-10:] == 'Generation' else tie_word_embeddings"
differences:
  - when: tanh_gelu
    says: paddlenlp's layers have only the exact GELU, and the config asks for {activation_function}, the tanh form.
    remedy: MODEL_CLASSES["pd"] sets each layer's activation to the tanh form.
    correction: activation
rules:
  - {from: encoder., to: encoder.encoder_, rename: {embed_positions: embed_positions, layernorm_embedding: layernorm_embedding}}
  - {from: decoder., to: decoder.decoder_, rename: {embed_positions: embed_positions, layernorm_embedding: layernorm_embedding}}
  - from: "encoder.layers.{i}."
    to: "encoder.encoder.layers.{i}."
    rename: {"self_attn.{*}": "self_attn.{*}", self_attn_layer_norm: norm1, fc1: linear1, fc2: linear2, final_layer_norm: norm2}
  - from: "decoder.layers.{i}."
    to: "decoder.decoder.layers.{i}."
    rename:
      {"self_attn.{*}": "self_attn.{*}", self_attn_layer_norm: norm1, "encoder_attn.{*}": "cross_attn.{*}", encoder_attn_layer_norm: norm2,
       fc1: linear1, fc2: linear2, final_layer_norm: norm3}
  - rename: {"classification_head.{*}": "classifier.{*}", qa_outputs: classifier}
  - {from: lm_head, to: lm_head_weight, as: tensor}
  - {from: [encoder.embed_tokens, decoder.embed_tokens], ignore: the same as shared}
  - copy: written
    rename: {encoder.embed_tokens: shared, decoder.embed_tokens: shared}
    rules:
      - {from: shared, to: encoder.embed_tokens}
      - {from: shared, to: decoder.embed_tokens}
      - {from: shared, to: lm_head_weight, as: tensor, part: lm_head, when: tie_word_embeddings}
