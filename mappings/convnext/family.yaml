version: 1
family: convnext
model: ConvNext
layouts:
  hf:
    config: &config
      inert: [drop_path_rate, stage_names, out_features, out_indices, _out_features, _out_indices]
      fixed: {num_hidden_layers: "{num_stages}"}  # another name for it
  mindone: {default: false, expresses_all: true, conventions: pt, config: *config}
  paddle:

settings:
  depths: [3, 3, 9, 3]
  hidden_sizes: [96, 192, 384, 768]
  num_stages: 4
  patch_size: 4
  image_size: null  # which only keras.applications needs
  num_channels: 3
  num_labels: 1000
  hidden_act: gelu
  layer_norm_eps: 1e-12  # of the last norm alone: the others have 1e-6
  layer_scale_init_value: 1e-6  # with 0, the blocks have no scale
  conv_mlp: false  # timm's smallest models keep their dense layers as convolutions
required: [depths, hidden_sizes]
from_shapes: [num_labels, num_channels, patch_size]
search:
  choose: {conv_mlp: [false, true], layer_scale_init_value: [1e-6, 0.0]}
  measure:
    hidden_sizes: "flat([shapes['embeddings.patch_embeddings'][0][0], [shape[0] for shape in shapes['encoder.stages.{s}.downsampling_layer.1']]])"
    layer_norm_eps: "1e-12 if layout in ['hf', 'mindone', 'paddle'] else 1e-6"
  grow: [depths]
  says: >-
    There is no config, so the depths {depths} and the widths {hidden_sizes} were read from the tensors. They do not show
    the rest: the network is taken to have GELU, an epsilon of 1e-06 in its blocks and {layer_norm_eps} in its last norm,
    to take normalised pixels and to give logits. Otherwise pass --config.
derived:
  epsilon: layer_norm_eps
  last_epsilon: layer_norm_eps
  side: first(image_size) or 224
  tanh_gelu: false
checks:
  - {holds: len(depths) == num_stages and len(hidden_sizes) == num_stages, says: "depths and hidden_sizes must each have num_stages entries, {num_stages}."}
refuse:
  - {setting: hidden_act, when: "hidden_act != 'gelu'"}
  - {setting: num_stages, when: num_stages != 4}

parts:
  backbone:
    - {name: embeddings.patch_embeddings, layer: conv2d, shape: ["hidden_sizes[0]", num_channels, patch_size, patch_size]}
    - {name: embeddings.layernorm, layer: layer_norm, shape: ["hidden_sizes[0]"]}
    - name: "encoder.stages.{s}."
      repeat: {s: num_stages}
      let: {width: "hidden_sizes[s]"}
      layers:
        - {name: downsampling_layer.0, layer: layer_norm, shape: ["hidden_sizes[s - 1]"], when: s > 0}
        - {name: downsampling_layer.1, layer: conv2d, shape: [width, "hidden_sizes[s - 1]", 2, 2], when: s > 0}
        - name: "layers.{b}."
          repeat: {b: "depths[s]"}
          layers:
            - {name: dwconv, layer: conv2d, shape: [width, 1, 7, 7]}
            - {name: layernorm, layer: layer_norm, shape: [width]}
            - {name: pwconv1, layer: linear, shape: [4 * width, width]}
            - {name: pwconv2, layer: linear, shape: [width, 4 * width]}
            - {name: layer_scale_parameter, shape: [width], when: layer_scale_init_value > 0}
    - {name: layernorm, layer: layer_norm, shape: ["hidden_sizes[-1]"]}
  classifier: {name: classifier, layer: linear, shape: [num_labels, "hidden_sizes[-1]"]}
heads:
  base: {}
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, side, side]}
# Keras has no module for a block, so each is seen at the input of what follows it.
blocks:
  - {name: embeddings, input_of: encoder.stages.0.layers.0.dwconv}
  - name: "encoder.stages.{s}.layers.{b}"
    repeat: {n: sum(depths) - 1}
    let:
      s: "len([stage for stage in range(num_stages) if sum(depths[:stage + 1]) <= n])"
      b: "n - sum(depths[:s])"
      ends: "b + 1 == depths[s]"
      before: "['downsampling_layer', ''] if s and not b else ['layers.', b]"
      next: "['layers', b + 1, '.dwconv'] if not ends else ['downsampling_layer', 0, '']"
    input_of: "encoder.stages.{s + ends}.{next[0]}.{next[1]}{next[2]}"
    # A stage's first block is also held to account for its downsampling.
    owns: ["encoder.stages.{s}.layers.{b}", "encoder.stages.{s}.{before[0]}{before[1]}"]
  - {name: layernorm, owns: ["encoder.stages.{num_stages - 1}", layernorm]}
