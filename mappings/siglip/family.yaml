version: 1
family: siglip

settings:
  {num_labels: 2, text_config.vocab_size: 32000, text_config.max_position_embeddings: 64, text_config.projection_size: null,
   text_config.hidden_size: 768, text_config.intermediate_size: 3072, text_config.num_hidden_layers: 12,
   text_config.num_attention_heads: 12, text_config.hidden_act: gelu_pytorch_tanh, text_config.layer_norm_eps: 1e-6,
   vision_config.image_size: 224, vision_config.patch_size: 16, vision_config.num_channels: 3, vision_config.vision_use_head: true,
   vision_config.hidden_size: 768, vision_config.intermediate_size: 3072, vision_config.num_hidden_layers: 12,
   vision_config.num_attention_heads: 12, vision_config.hidden_act: gelu_pytorch_tanh, vision_config.layer_norm_eps: 1e-6}
from_shapes: [num_labels]
derived:
  epsilon: vision_config.layer_norm_eps
  positions: (vision_config.image_size // vision_config.patch_size) * (vision_config.image_size // vision_config.patch_size)
  text_width: text_config.projection_size or text_config.hidden_size
checks:
  - holds: text_config.hidden_size % text_config.num_attention_heads == 0 and vision_config.hidden_size % vision_config.num_attention_heads == 0
    says: hidden_size must be a multiple of num_attention_heads, in text_config and in vision_config. Mend the config.
refuse:
  - {setting: text_config.hidden_act, when: "text_config.hidden_act not in ['gelu_pytorch_tanh', 'gelu_new', 'gelu', 'relu', 'silu']"}
  - {setting: vision_config.hidden_act, when: "vision_config.hidden_act not in ['gelu_pytorch_tanh', 'gelu_new', 'gelu', 'relu', 'silu']"}
  - {setting: vision_config.vision_use_head, when: "head == 'base' and not vision_config.vision_use_head"}

# The classifier has only the vision tower, so that is the backbone.
parts:
  backbone:
    - name: vision_model.
      let: {tower: vision_config, width: vision_config.hidden_size}
      layers:
        - {layer: conv2d, name: embeddings.patch_embedding, shape: [width, tower.num_channels, tower.patch_size, tower.patch_size]}
        - {layer: embedding, name: embeddings.position_embedding, shape: [positions, width]}
        - &encoder
          name: "encoder.layers.{i}."
          repeat: {i: tower.num_hidden_layers}
          layers:
            - {layer: layer_norm, name: [layer_norm1, layer_norm2], shape: [width]}
            - {layer: linear, name: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj, self_attn.out_proj], shape: [width, width]}
            - &fc1 {layer: linear, name: mlp.fc1, shape: [tower.intermediate_size, width]}
            - &fc2 {layer: linear, name: mlp.fc2, shape: [width, tower.intermediate_size]}
        - {layer: layer_norm, name: post_layernorm, shape: [width]}
        # It pools the patches by attending to them from one learnt query.
        - name: head.
          when: vision_config.vision_use_head
          layers:
            - {name: probe, shape: [1, 1, width]}
            - {layer: in_projection, name: attention, shape: [3 * width, width]}
            - {layer: linear, name: attention.out_proj, shape: [width, width]}
            - {layer: layer_norm, name: layernorm, shape: [width]}
            - *fc1
            - *fc2
  text:
    - name: text_model.
      let: {tower: text_config, width: text_config.hidden_size}
      layers:
        - {layer: embedding, name: embeddings.token_embedding, shape: [tower.vocab_size, width]}
        - {layer: embedding, name: embeddings.position_embedding, shape: [tower.max_position_embeddings, width]}
        - *encoder
        - {layer: layer_norm, name: final_layer_norm, shape: [width]}
        - {layer: linear, name: head, shape: [text_width, width]}
    - {name: [logit_scale, logit_bias], shape: [1]}
  classifier: {layer: linear, name: classifier, shape: [num_labels, vision_config.hidden_size]}
inner_parts: [text]
heads:
  base: {parts: text, outputs: output}  # each image's logit for each text
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  # A text is padded to the full length, with no mask, and read at its last position.
  input_ids: {kind: tokens, below: text_config.vocab_size, length: text_config.max_position_embeddings, when: "head == 'base'"}
  pixel_values: {kind: image, shape: [vision_config.num_channels, vision_config.image_size, vision_config.image_size]}
blocks:
  - {name: vision_model.embeddings}
  - {name: "vision_model.encoder.layers.{i}", repeat: {i: vision_config.num_hidden_layers}}
  - {name: vision_model.post_layernorm}
  - {name: vision_model.head, when: "head == 'base'"}
  - {name: text_model.embeddings, when: "head == 'base'"}
  - {name: "text_model.encoder.layers.{i}", repeat: {i: text_config.num_hidden_layers}, when: "head == 'base'"}
  - {name: [text_model.final_layer_norm, text_model.head], when: "head == 'base'"}

layouts:
  hf:
    prefix: ""
    config: {inner: [text_config, vision_config]}
  mindone:
    prefix: ""
    conventions: pt
    config: {inner: [text_config, vision_config], inert: mindspore_dtype}
    rules: {to: [text_model.embeddings.position_ids, vision_model.embeddings.position_ids], ignore: a buffer that the model rebuilds}
  paddle:
    layers: {in_projection: {weight: {name: in_proj_weight, ops: [{permute: [1, 0]}]}, bias: in_proj_bias}}
  oneflow:
