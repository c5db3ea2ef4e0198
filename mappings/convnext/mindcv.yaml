version: 1
framework: ms
default: true
heads: {base: &class mindcv.models.convnext.ConvNeXt, image-classification: *class}
arguments:
  {in_channels: "{num_channels}", num_classes: "{num_labels}", depths: "{depths}", dims: "{hidden_sizes}",
   layer_scale_init_value: "{layer_scale_init_value}"}
refuse: {setting: patch_size, when: patch_size != 4}
differences:
  - says: mindcv's ConvNeXt computes the tanh form of GELU, where the original has the exact one.
    remedy: Use MODEL_CLASSES["ms"], or set each GELU's approximate to "none".
    correction: activation
  - when: layer_norm_eps != 1e-6
    says: In mindcv's ConvNeXt the last norm's epsilon is 1e-06; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["ms"], or replace its norm with one of that epsilon before loading.
    correction: epsilon
    layer: norm
  - when: "head == 'base'"
    says: mindcv's ConvNeXt always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
rules:
  - rename: {embeddings.patch_embeddings: feature.0.0, embeddings.layernorm: feature.0.1, layernorm: norm, classifier: classifier}
  - {from: "encoder.stages.{s}.downsampling_layer.{k}", to: "feature.{2 * s}.{k}"}
  - {from: "encoder.stages.{s}.layers.{b}.", to: "feature.{2 * s + 1}.{b}.", rename: {layernorm: norm, layer_scale_parameter: gamma_, "{*}": "{*}"}}
