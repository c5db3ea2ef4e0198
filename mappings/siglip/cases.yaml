version: 1
config:
  text_config: {vocab_size: 37, max_position_embeddings: 27, bos_token_id: 0, eos_token_id: 1, hidden_size: 12, intermediate_size: 14, num_hidden_layers: 2, num_attention_heads: 2}
  vision_config: {image_size: 12, patch_size: 4, hidden_size: 12, intermediate_size: 20, num_hidden_layers: 3, num_attention_heads: 3}
labels: [a, b, c]
cases:
  siglip: {}
  siglip-image-classification: {head: image-classification, refused: {keras-hub: image-classification}}
  siglip-settings:
    config:
      text_config: {vocab_size: 37, max_position_embeddings: 7, bos_token_id: 0, eos_token_id: 1, hidden_size: 8, projection_size: 12, intermediate_size: 14,
        num_hidden_layers: 2, num_attention_heads: 2, hidden_act: relu, layer_norm_eps: 1e-3}
      vision_config: {image_size: 14, patch_size: 4, num_channels: 2, hidden_size: 12, intermediate_size: 20, num_hidden_layers: 2,
        num_attention_heads: 3, hidden_act: gelu, layer_norm_eps: 1e-3}
  siglip-epsilons:
    config:
      vision_config: {image_size: 12, patch_size: 4, hidden_size: 12, intermediate_size: 20, num_hidden_layers: 2, num_attention_heads: 3, layer_norm_eps: 1e-3}
    refused: {keras-hub: layer_norm_eps}
