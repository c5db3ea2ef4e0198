# The names of the authors' own code.
version: 1
heads: {base: &class flowvision.models.convnext.ConvNeXt, image-classification: *class}
arguments:
  {in_chans: "{num_channels}", num_classes: "{num_labels}", depths: "{depths}", dims: "{hidden_sizes}",
   layer_scale_init_value: "{layer_scale_init_value}"}
refuse: {setting: patch_size, when: patch_size != 4}
differences:
  - when: layer_norm_eps != 1e-6
    says: In flowvision's ConvNeXt the last norm's epsilon is 1e-06; the config asks for {layer_norm_eps}.
    remedy: Set its norm.eps.
    correction: epsilon
    layer: norm
  - when: "head == 'base'"
    says: flowvision's ConvNeXt always has a classifier.
    remedy: Set its head to flow.nn.Identity() before loading.
    correction: headless
    layer: head
    only_in_output: true
rules:
  - rename: {embeddings.patch_embeddings: downsample_layers.0.0, embeddings.layernorm: downsample_layers.0.1, layernorm: norm, classifier: head}
  - {from: "encoder.stages.{s}.downsampling_layer.{k}", to: "downsample_layers.{s}.{k}"}
  - {from: "encoder.stages.{s}.layers.{b}.", to: "stages.{s}.{b}.", rename: {layernorm: norm, layer_scale_parameter: gamma, "{*}": "{*}"}}
