version: 1
family: dinov2

settings:
  {image_size: 224, patch_size: 14, num_channels: 3, hidden_size: 768, num_hidden_layers: 12, num_attention_heads: 12,
   mlp_ratio: 4.0, use_swiglu_ffn: false, qkv_bias: true, use_mask_token: true, hidden_act: gelu, layer_norm_eps: 1e-6,
   hidden_dropout_prob: 0.0, drop_path_rate: 0.0, layerscale_value: 1.0, num_labels: 2}
required: [hidden_size, num_hidden_layers, num_attention_heads]
from_shapes: [num_labels]
derived:
  epsilon: layer_norm_eps
  positions: (image_size // patch_size) * (image_size // patch_size) + 1
  inner: floor(hidden_size * mlp_ratio)
  gated_inner: (inner * 2 // 3 + 7) // 8 * 8
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
refuse:
  - {setting: hidden_act, when: "not use_swiglu_ffn and hidden_act not in ['gelu', 'gelu_new', 'gelu_pytorch_tanh', 'relu', 'silu']"}

parts:
  backbone:
    - {name: embeddings.cls_token, shape: [1, 1, hidden_size]}
    - {name: embeddings.mask_token, shape: [1, hidden_size], when: use_mask_token}
    - {name: embeddings.position_embeddings, shape: [1, positions, hidden_size]}
    - {layer: conv2d, name: embeddings.patch_embeddings.projection, shape: [hidden_size, num_channels, patch_size, patch_size]}
    - name: "encoder.layer.{i}."
      repeat: {i: num_hidden_layers}
      layers:
        - {layer: layer_norm, name: [norm1, norm2], shape: [hidden_size]}
        - {layer: linear, name: [attention.attention.query, attention.attention.key, attention.attention.value], shape: [hidden_size, hidden_size], bias: qkv_bias}
        - {layer: linear, name: attention.output.dense, shape: [hidden_size, hidden_size]}
        - {name: [layer_scale1.lambda1, layer_scale2.lambda1], shape: [hidden_size]}
        - {layer: linear, name: mlp.fc1, shape: [inner, hidden_size], when: not use_swiglu_ffn}
        - {layer: linear, name: mlp.fc2, shape: [hidden_size, inner], when: not use_swiglu_ffn}
        - {layer: linear, name: mlp.weights_in, shape: [2 * gated_inner, hidden_size], when: use_swiglu_ffn}
        - {layer: linear, name: mlp.weights_out, shape: [hidden_size, gated_inner], when: use_swiglu_ffn}
    - {layer: layer_norm, name: layernorm, shape: [hidden_size]}
  # It reads the class token, and then the mean of the patches.
  classifier: {layer: linear, name: classifier, shape: [num_labels, 2 * hidden_size]}
heads:
  base: {outputs: output}
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, image_size, image_size]}
blocks:
  - {name: embeddings}
  - {name: "encoder.layer.{i}", repeat: {i: num_hidden_layers}}
  - {name: layernorm}

layouts:
  hf:
    config:
      # Only Dinov2Backbone reads these, to choose and shape its feature maps.
      inert: [stage_names, out_features, out_indices, _out_features, _out_indices, apply_layernorm, reshape_hidden_states]
      fixed: {head_dim: "{hidden_size // num_attention_heads}"}
    refuse: {setting: mlp_ratio, when: mlp_ratio % 1 != 0}  # transformers 5 takes only a whole number
  # The names in a live model of transformers 5.27.
  transformers5:
    extends: dinov2/hf
    default: false
    rules:
      from: "encoder.layer.{i}."
      to: "encoder.layer.{i}."
      rename:
        {attention.attention.query: attention.q_proj, attention.attention.key: attention.k_proj,
         attention.attention.value: attention.v_proj, attention.output.dense: attention.o_proj, mlp.weights_out: mlp.down_proj}
      rules: {from: mlp.weights_in, to: [mlp.gate_proj, mlp.up_proj], ops: [{split: {axis: 0}}]}
  mindone: {conventions: pt}
  paddle:
  oneflow:
