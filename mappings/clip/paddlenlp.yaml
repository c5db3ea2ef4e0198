version: 1
prefix: ""
heads: {image-classification: false}
config:
  # Only the towers' configs have its version, and an empty quantization_config, on which transformers fails.
  when: model_type == model and (paddlenlp_version or text_config.paddlenlp_version)
  inner: [text_config, vision_config]
  drop: [quantization_config, torch_dtype, dtype, transformers_version, paddlenlp_version, use_cache, return_dict, output_attentions, output_hidden_states]
  inert: [logit_scale_init_value, projection_dim, text_config.num_classes, vision_config.num_classes]
  keys: [text_config.paddlenlp_version, vision_layers, text_layers]
  refuse:
    when: vision_layers or text_layers
    says: It has vision_layers and text_layers, as paddlenlp wrote before 2.5. Load the model in paddlenlp, and save it again.
refuse: {setting: vision_config.layer_norm_eps, when: vision_config.layer_norm_eps != text_config.layer_norm_eps}
differences:
  - when: epsilon != 1e-5
    says: paddlenlp fixes layer norm's epsilon at 1e-05; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["pd"], or set each LayerNorm's _epsilon.
    correction: epsilon
layers:
  matrix: {weight: {name: "", ops: [{permute: [1, 0]}]}}
rules:
  - from: vision_model.
    to: vision_model.
    rename:
      {embeddings.class_embedding: class_embedding, embeddings.patch_embedding: conv1,
       embeddings.position_embedding: positional_embedding, pre_layrnorm: ln_pre, post_layernorm: ln_post}
    rules: &encoder
      from: "encoder.layers.{i}."
      to: "transformer.layers.{i}."
      rename: {"layer_norm{k}": "norm{k}", "mlp.fc{k}": "linear{k}", "{*}": "{*}"}
  - from: text_model.
    to: text_model.
    rename: {embeddings.token_embedding: token_embedding, embeddings.position_embedding: positional_embedding, final_layer_norm: ln_final}
    rules: *encoder
  - {rename: {visual_projection: vision_projection, text_projection: text_projection}, as: matrix}
  - {from: logit_scale, to: logit_scale, ops: [{reshape: {from: [], to: [1]}}]}
