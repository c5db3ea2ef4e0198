version: 1
heads: {base: &class keras.src.applications.convnext.ConvNeXt, image-classification: *class}
arguments:
  depths: "{depths}"
  projection_dims: "{hidden_sizes}"
  layer_scale_init_value: "{layer_scale_init_value or null}"
  include_preprocessing: false
refuse: {setting: patch_size, when: patch_size != 4}
differences:
  - when: layer_norm_eps != 1e-6
    says: In keras.applications's ConvNeXt the last norm's epsilon is 1e-06; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["tf"], or set the epsilon of its last LayerNormalization.
    correction: epsilon
    layer: "layers.{-1 if head == 'base' else -2}"
rules:
  - to: layers/
    rename:
      embeddings.patch_embeddings: sequential/layers/conv2d
      embeddings.layernorm: sequential/layers/layer_normalization
      "encoder.stages.{s}.downsampling_layer.0": "sequential_{s}/layers/layer_normalization"
      "encoder.stages.{s}.downsampling_layer.1": "sequential_{s}/layers/conv2d"
      layernorm: "layer_normalization_{sum(depths)}"
      classifier: "dense_{2 * sum(depths)}"
  - from: "encoder.stages.{s}.layers.{b}."
    to: layers/
    let: {n: "sum(depths[:s]) + b"}
    rename:
      {dwconv: "conv2d{n:suffix}", layernorm: "layer_normalization{n:suffix}", pwconv1: "dense{2 * n:suffix}", pwconv2: "dense_{2 * n + 1}",
       layer_scale_parameter: "layer_scale{n:suffix}/vars/0"}
