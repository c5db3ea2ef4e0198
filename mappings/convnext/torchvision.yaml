version: 1
heads: {base: &class torchvision.models.convnext.ConvNeXt, image-classification: *class}
arguments:
  block_setting:
    class: torchvision.models.convnext.CNBlockConfig
    each: "{[[hidden_sizes[s], hidden_sizes[s + 1] if s < 3 else null, depths[s]] for s in range(4)]}"
  num_classes: "{num_labels}"
refuse:
  - {setting: patch_size, when: patch_size != 4}
  - {setting: num_channels, when: num_channels != 3}
  - {setting: layer_scale_init_value, when: not layer_scale_init_value}
differences:
  - when: layer_norm_eps != 1e-6
    says: In torchvision's ConvNeXt the last norm's epsilon is 1e-06; the config asks for {layer_norm_eps}.
    remedy: Set its classifier[0].eps.
    correction: epsilon
    layer: classifier.0
  - when: "head == 'base'"
    says: torchvision's ConvNeXt always has a classifier.
    remedy: Set its classifier[2] to torch.nn.Identity() before loading.
    correction: headless
    layer: classifier.2
    only_in_output: true
rules:
  - rename: {embeddings.patch_embeddings: features.0.0, embeddings.layernorm: features.0.1, layernorm: classifier.0, classifier: classifier.2}
  - {from: "encoder.stages.{s}.downsampling_layer.{k}", to: "features.{2 * s}.{k}"}
  - from: "encoder.stages.{s}.layers.{b}."
    to: "features.{2 * s + 1}.{b}."
    rename: {dwconv: block.0, layernorm: block.2, pwconv1: block.3, pwconv2: block.5}
    rules: {from: layer_scale_parameter, to: layer_scale, ops: [{reshape: {axis: 1, from: [], to: [1, 1]}}]}
