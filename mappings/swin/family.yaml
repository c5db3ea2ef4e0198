version: 1
family: swin

settings:
  {image_size: 224, patch_size: 4, num_channels: 3, embed_dim: 96, depths: [2, 2, 6, 2], num_heads: [3, 6, 12, 24],
   window_size: 7, mlp_ratio: 4.0, qkv_bias: true, hidden_act: gelu, layer_norm_eps: 1e-5, use_absolute_embeddings: false,
   hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0, drop_path_rate: 0.1, num_labels: 2}
from_shapes: [num_labels]
search:
  choose: {qkv_bias: [true, false]}
  measure:
    embed_dim: shapes['embeddings.patch_embeddings.projection'][0][0]
    num_channels: shapes['embeddings.patch_embeddings.projection'][0][1]
    patch_size: shapes['embeddings.patch_embeddings.projection'][0][2]
    mlp_ratio: shapes['encoder.layers.0.blocks.0.intermediate.dense'][0][0] / embed_dim
    num_heads: "[shape[1] for shape in shapes['encoder.layers.{s}.blocks.0.attention.self.relative_position_bias_table']]"
    window_size: >-
      [size for size in range(64) if (2 * size - 1) * (2 * size - 1)
      == shapes['encoder.layers.0.blocks.0.attention.self.relative_position_bias_table'][0][0]][-1]
    image_size: 8 * patch_size * window_size
  grow: [depths]
  says: >-
    There is no config, so the sizes of a Swin Transformer with the depths {depths} were read from the tensors. They do not
    show its image_size, which is taken to be {image_size}, nor that it has the usual GELU and epsilon.
derived:
  epsilon: layer_norm_eps
  tanh_gelu: "hidden_act in ['gelu_new', 'gelu_pytorch_tanh']"
  stages: len(depths)
  # Each stage doubles the width and halves the grid of patches.
  scales: "[1, 2, 4, 8, 16, 32][:stages]"
  grid: image_size // patch_size
  area: window_size * window_size
  offsets: (2 * window_size - 1) * (2 * window_size - 1)
  # Otherwise the grid is padded, which the libraries do in different ways or not at all.
  fills_windows: image_size % (patch_size * window_size * scales[-1]) == 0
checks:
  - {holds: stages == len(num_heads) and stages == len(scales), says: "depths and num_heads must be equally long, with at most six stages."}
  - holds: "not [s for s in range(stages) if embed_dim * scales[s] % num_heads[s]]"
    says: "Each stage's width, from embed_dim {embed_dim} on, must be a multiple of its entry in num_heads {num_heads}. Mend the config."
refuse:
  - {setting: hidden_act, when: "hidden_act != 'gelu'"}

parts:
  backbone:
    - {layer: conv2d, name: embeddings.patch_embeddings.projection, shape: [embed_dim, num_channels, patch_size, patch_size]}
    - {layer: layer_norm, name: embeddings.norm, shape: [embed_dim]}
    - {name: embeddings.position_embeddings, shape: [1, grid * grid, embed_dim], when: use_absolute_embeddings}
    - name: "encoder.layers.{s}."
      repeat: {s: stages}
      let: {width: "embed_dim * scales[s]", inner: floor(mlp_ratio * width)}
      layers:
        - name: "blocks.{b}."
          repeat: {b: "depths[s]"}
          layers:
            - {layer: layer_norm, name: [layernorm_before, layernorm_after], shape: [width]}
            - {layer: linear, name: [attention.self.query, attention.self.key, attention.self.value], shape: [width, width], bias: qkv_bias}
            - {name: attention.self.relative_position_bias_table, shape: [offsets, "num_heads[s]"]}
            - {layer: linear, name: attention.output.dense, shape: [width, width]}
            - {layer: linear, name: intermediate.dense, shape: [inner, width]}
            - {layer: linear, name: output.dense, shape: [width, inner]}
        - {layer: layer_norm, name: downsample.norm, shape: [4 * width], when: s < stages - 1}
        - {layer: linear, name: downsample.reduction, shape: [2 * width, 4 * width], bias: false, when: s < stages - 1}
    - {layer: layer_norm, name: layernorm, shape: ["embed_dim * scales[-1]"]}
  classifier: {layer: linear, name: classifier, shape: [num_labels, "embed_dim * scales[-1]"]}
heads:
  base: {}  # no outputs: some libraries pool a backbone's last block
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, image_size, image_size]}
blocks:
  - {name: embeddings, input_of: encoder.layers.0.blocks.0}
  - {name: "encoder.layers.{s}.blocks.{b}", repeat: {n: sum(depths)}, let: {s: "len([k for k in range(stages) if sum(depths[:k + 1]) <= n])", b: "n - sum(depths[:s])"}}
  - {name: layernorm}

layouts:
  hf:
    config:
      # These follow from the others, or only other classes read them. Nothing reads the last two.
      inert: [hidden_size, num_layers, num_hidden_layers, stage_names, out_features, out_indices, _out_features, _out_indices, encoder_stride, path_norm, patch_norm]
      fixed: {num_attention_heads: "{num_heads}"}
    rules: {to: "encoder.layers.{s}.blocks.{b}.attention.self.relative_position_index", ignore: a buffer that the model rebuilds}
  # The names in a live model of transformers 5.27.
  transformers5:
    extends: swin/hf
    default: false
    rules:
      from: "encoder.layers.{s}.blocks.{b}."
      to: "encoder.layers.{s}.blocks.{b}."
      rename:
        {attention.self.query: attention.q_proj, attention.self.key: attention.k_proj, attention.self.value: attention.v_proj,
         attention.self.relative_position_bias_table: attention.relative_position_bias.relative_position_bias_table,
         attention.output.dense: attention.o_proj, intermediate.dense: mlp.fc1, output.dense: mlp.fc2}
  mindone:
    conventions: pt
    refuse: {setting: use_absolute_embeddings}  # its table has a row too many, and its class fails
    rules: {to: "encoder.layers.{s}.blocks.{b}.attention.self.relative_position_index", ignore: a buffer that the model rebuilds}
  paddle:
