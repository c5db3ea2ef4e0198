version: 1
config:
  projection_dim: 6
  text_config: {vocab_size: 37, max_position_embeddings: 9, eos_token_id: 36, bos_token_id: 35, hidden_size: 8, intermediate_size: 14, num_hidden_layers: 2, num_attention_heads: 2}
  vision_config: {image_size: 12, patch_size: 4, hidden_size: 12, intermediate_size: 20, num_hidden_layers: 3, num_attention_heads: 3}
labels: [a, b, c]
cases:
  clip: {}
  clip-image-classification:
    head: image-classification
    refused: {keras-hub: image-classification, mindone: image-classification, paddlenlp: image-classification}
  # Both towers and the projections are of one width, so that only the results can tell their matrices apart.
  clip-settings:
    config:
      projection_dim: 12
      text_config: {vocab_size: 37, max_position_embeddings: 9, eos_token_id: 2, bos_token_id: 0, hidden_size: 12, intermediate_size: 14, num_hidden_layers: 2,
        num_attention_heads: 2, hidden_act: gelu, layer_norm_eps: 1e-3}
      vision_config: {image_size: 14, patch_size: 4, num_channels: 2, hidden_size: 12, intermediate_size: 20, num_hidden_layers: 2,
        num_attention_heads: 3, hidden_act: relu, layer_norm_eps: 1e-3}
  clip-end-token:
    config:
      text_config: {vocab_size: 37, max_position_embeddings: 9, eos_token_id: 3, bos_token_id: 0, hidden_size: 8, intermediate_size: 14, num_hidden_layers: 2,
        num_attention_heads: 2, hidden_act: silu}
    refused: {keras-hub: eos_token_id}
