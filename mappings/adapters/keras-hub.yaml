# keras-hub's .lora.h5 knows a layer only by its place among the backbone's layers that have weights.
# Each entry gives that order, in the names under layers/ in a file of weights. A backbone has all of
# `before` and `after`, and any number of one of `blocks`, which may lack some of `in_block`.
version: 1
backbones:
  - before: [reversible_embedding]
    blocks: [llama_transformer_decoder, mistral_transformer_decoder, qwen_transformer_decoder, qwen3_transformer_decoder]
    in_block: [_feedforward_layernorm, _feedforward_output_dense, _feedforward_gate_dense, _feedforward_intermediate_dense,
      _self_attention_layernorm, _self_attention_layer, _self_attention_layer/_output_dense, _self_attention_layer/_value_dense,
      _self_attention_layer/_key_dense_layer_norm, _self_attention_layer/_key_dense,
      _self_attention_layer/_query_dense_layer_norm, _self_attention_layer/_query_dense]
    after: [[llama_layer_norm, mistral_layer_normalization, qwen_layer_norm, qwen3_layer_norm]]  # one of these
  - before: [reversible_embedding]
    blocks: [gemma_decoder_block, gemma3_decoder_block]
    in_block: [ffw_linear, gating_ffw_2, gating_ffw, post_ffw_norm, pre_ffw_norm, attention, attention/output_dense,
      attention/key_norm, attention/query_norm, attention/value_dense, attention/key_dense, attention/query_dense,
      post_attention_norm, pre_attention_norm]
    after: [rms_normalization]
  - before: [reversible_embedding]
    blocks: [phi3_decoder]
    in_block: [feedforward_output_dense, feedforward_gate_dense, feedforward_intermediate_dense, post_attention_layernorm,
      attention, attention/output_dense, attention/value_dense, attention/key_dense, attention/query_dense, pre_attention_layernorm]
    after: [phi3_layer_norm]
  - before: [reversible_embedding]
    blocks: [gpt_neo_x_decoder]
    in_block: [_feedforward_layer_norm, _feedforward_output_dense, _feedforward_intermediate_dense, _self_attention_layer_norm,
      _self_attention_layer, _self_attention_layer/_output_dense, _self_attention_layer/_qkv_dense]
    after: [layer_normalization]
  - before: [reversible_embedding, layer_normalization]
    blocks: [bloom_decoder]
    in_block: [_mlp_output_dense, _mlp_intermediate_dense, _post_attention_layernorm, _self_attention_layer,
      _self_attention_layer/_output_dense, _self_attention_layer/_value_dense, _self_attention_layer/_key_dense,
      _self_attention_layer/_query_dense, _pre_attention_layernorm]
    after: [layer_normalization_1]
  # GPT-2
  - before: [reversible_embedding, position_embedding]
    blocks: [transformer_decoder]
    in_block: &decoder [_feedforward_layer_norm, _feedforward_output_dense, _feedforward_intermediate_dense,
      _self_attention_layer_norm, _self_attention_layer, _self_attention_layer/output_dense, _self_attention_layer/value_dense,
      _self_attention_layer/key_dense, _self_attention_layer/query_dense]
    after: [layer_normalization]
  # OPT
  - before: [token_and_position_embedding, token_and_position_embedding/position_embedding, token_and_position_embedding/token_embedding]
    blocks: [transformer_decoder]
    in_block: *decoder
    after: [layer_normalization]
  # BERT
  - before: [reversible_embedding, position_embedding, embedding, layer_normalization]
    blocks: [transformer_encoder]
    in_block: &encoder [_feedforward_output_dense, _feedforward_intermediate_dense, _feedforward_layer_norm,
      _self_attention_layer_norm, _self_attention_layer, _self_attention_layer/output_dense, _self_attention_layer/value_dense,
      _self_attention_layer/key_dense, _self_attention_layer/query_dense]
    after: [dense]
  # ELECTRA
  - before: [reversible_embedding, position_embedding, embedding, layer_normalization, dense]
    blocks: [transformer_encoder]
    in_block: *encoder
    after: [dense_1]
  # RoBERTa and DistilBERT
  - before: [token_and_position_embedding, token_and_position_embedding/position_embedding,
      token_and_position_embedding/token_embedding, layer_normalization]
    blocks: [transformer_encoder]
    in_block: *encoder
