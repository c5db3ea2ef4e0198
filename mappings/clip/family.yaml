version: 1
family: clip
model: CLIP

settings:
  {projection_dim: 512, num_labels: 2, text_config_dict: null, vision_config_dict: null,
   text_config.vocab_size: 49408, text_config.max_position_embeddings: 77, text_config.eos_token_id: 49407,
   text_config.hidden_size: 512, text_config.intermediate_size: 2048, text_config.num_hidden_layers: 12,
   text_config.num_attention_heads: 8, text_config.hidden_act: quick_gelu, text_config.layer_norm_eps: 1e-5,
   vision_config.image_size: 224, vision_config.patch_size: 32, vision_config.num_channels: 3,
   vision_config.hidden_size: 768, vision_config.intermediate_size: 3072, vision_config.num_hidden_layers: 12,
   vision_config.num_attention_heads: 12, vision_config.hidden_act: quick_gelu, vision_config.layer_norm_eps: 1e-5}
may_be_zero: [text_config.eos_token_id]
from_shapes: [num_labels]
derived:
  epsilon: text_config.layer_norm_eps
  positions: (vision_config.image_size // vision_config.patch_size) * (vision_config.image_size // vision_config.patch_size) + 1
  # A text is read at its first eos_token_id. With 2 there, as the first configs have, it is read at its highest id.
  end_token: "text_config.eos_token_id if text_config_dict == null else text_config_dict.eos_token_id or 49407"
  ends_at_highest_id: "end_token in [2, text_config.vocab_size - 1]"
checks:
  - holds: text_config.hidden_size % text_config.num_attention_heads == 0 and vision_config.hidden_size % vision_config.num_attention_heads == 0
    says: hidden_size must be a multiple of num_attention_heads, in text_config and in vision_config. Mend the config.
  # Older configs have a second object for each tower, which wins even with the defaults of what it leaves out.
  # The tensors' shapes hold it to the first in all else.
  - holds: >-
      text_config_dict == null or [text_config.num_attention_heads, text_config.hidden_act, text_config.layer_norm_eps]
      == [text_config_dict.num_attention_heads or 8, text_config_dict.hidden_act or 'quick_gelu', text_config_dict.layer_norm_eps or 1e-5]
    says: text_config_dict overrules text_config, and the two differ. Put the model's settings in text_config, and remove the other.
  - holds: >-
      vision_config_dict == null or [vision_config.num_attention_heads, vision_config.hidden_act, vision_config.layer_norm_eps]
      == [vision_config_dict.num_attention_heads or 12, vision_config_dict.hidden_act or 'quick_gelu', vision_config_dict.layer_norm_eps or 1e-5]
    says: vision_config_dict overrules vision_config, and the two differ. Put the model's settings in vision_config, and remove the other.
refuse:
  - {setting: text_config.hidden_act, when: "text_config.hidden_act not in ['quick_gelu', 'gelu', 'relu', 'silu']"}
  - {setting: vision_config.hidden_act, when: "vision_config.hidden_act not in ['quick_gelu', 'gelu', 'relu', 'silu']"}

# The classifier has only the vision tower, so that is the backbone.
parts:
  backbone:
    - name: vision_model.
      let: {tower: vision_config, width: vision_config.hidden_size}
      layers:
        - {name: embeddings.class_embedding, shape: [width]}
        - {layer: conv2d, name: embeddings.patch_embedding, shape: [width, tower.num_channels, tower.patch_size, tower.patch_size], bias: false}
        - {layer: embedding, name: embeddings.position_embedding, shape: [positions, width]}
        - {layer: layer_norm, name: pre_layrnorm, shape: [width]}
        - &encoder
          name: "encoder.layers.{i}."
          repeat: {i: tower.num_hidden_layers}
          layers:
            - {layer: layer_norm, name: [layer_norm1, layer_norm2], shape: [width]}
            - {layer: linear, name: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj, self_attn.out_proj], shape: [width, width]}
            - {layer: linear, name: mlp.fc1, shape: [tower.intermediate_size, width]}
            - {layer: linear, name: mlp.fc2, shape: [width, tower.intermediate_size]}
        - {layer: layer_norm, name: post_layernorm, shape: [width]}
  text:
    - name: text_model.
      let: {tower: text_config, width: text_config.hidden_size}
      layers:
        - {layer: embedding, name: embeddings.token_embedding, shape: [tower.vocab_size, width]}
        - {layer: embedding, name: embeddings.position_embedding, shape: [tower.max_position_embeddings, width]}
        - *encoder
        - {layer: layer_norm, name: final_layer_norm, shape: [width]}
    - {layer: linear, name: visual_projection, shape: [projection_dim, vision_config.hidden_size], bias: false}
    - {layer: linear, name: text_projection, shape: [projection_dim, text_config.hidden_size], bias: false}
    - {name: logit_scale, shape: []}
  classifier: {layer: linear, name: classifier, shape: [num_labels, vision_config.hidden_size]}
inner_parts: [text]
heads:
  base: {parts: text, outputs: output}  # each image's logit for each text
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  # No mask: padding follows the end token, which does not look ahead.
  input_ids:
    {kind: tokens, below: text_config.vocab_size, longest: text_config.max_position_embeddings, when: "head == 'base'",
     last: "text_config.vocab_size - 1 if ends_at_highest_id else min(end_token, text_config.vocab_size - 1)"}
  pixel_values: {kind: image, shape: [vision_config.num_channels, vision_config.image_size, vision_config.image_size]}
blocks:
  - {name: vision_model.embeddings, input_of: vision_model.pre_layrnorm}
  - {name: vision_model.pre_layrnorm}
  - {name: "vision_model.encoder.layers.{i}", repeat: {i: vision_config.num_hidden_layers}}
  - {name: text_model.embeddings, input_of: text_model.encoder.layers.0, when: "head == 'base'"}
  - {name: "text_model.encoder.layers.{i}", repeat: {i: text_config.num_hidden_layers}, when: "head == 'base'"}
  - {name: text_model.final_layer_norm, when: "head == 'base'"}

layouts:
  hf:
    prefix: ""
    config: &towers {inner: [text_config, vision_config], inert: [logit_scale_init_value, projection_dim, dropout]}
    rules: &buffers {to: [text_model.embeddings.position_ids, vision_model.embeddings.position_ids], ignore: a buffer that the model rebuilds}
  mindone: {prefix: "", heads: {image-classification: false}, config: *towers, rules: *buffers}
  oneflow:
