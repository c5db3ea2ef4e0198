version: 1
family: vit
model: ViT
forward: vit

settings:
  {image_size: 224, patch_size: 16, num_channels: 3, hidden_size: 768, num_hidden_layers: 12,
   num_attention_heads: 12, intermediate_size: 3072, qkv_bias: true, hidden_act: gelu, layer_norm_eps: 1e-12,
   hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0, num_labels: 2, pooler_output_size: null,
   pooler_act: tanh}
required: [hidden_size, num_hidden_layers, num_attention_heads]
from_shapes: [intermediate_size, num_labels]
derived:
  epsilon: layer_norm_eps
  positions: (image_size // patch_size) * (image_size // patch_size) + 1
  tanh_gelu: "hidden_act in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
refuse:
  - {setting: hidden_act, when: "hidden_act != 'gelu'"}
  - {setting: pooler_act, when: "head == 'base' and pooler_act != 'tanh'"}
  - {setting: image_size, when: image_size % patch_size != 0}

parts:
  backbone:
    - {name: embeddings.cls_token, shape: [1, 1, hidden_size]}
    - {name: embeddings.position_embeddings, shape: [1, positions, hidden_size]}
    - {layer: conv2d, name: embeddings.patch_embeddings.projection, shape: [hidden_size, num_channels, patch_size, patch_size]}
    - name: "encoder.layer.{i}."
      repeat: {i: num_hidden_layers}
      layers:
        - {layer: linear, name: [attention.attention.query, attention.attention.key, attention.attention.value], shape: [hidden_size, hidden_size], bias: qkv_bias}
        - {layer: linear, name: attention.output.dense, shape: [hidden_size, hidden_size]}
        - {layer: linear, name: intermediate.dense, shape: [intermediate_size, hidden_size]}
        - {layer: linear, name: output.dense, shape: [hidden_size, intermediate_size]}
        - {layer: layer_norm, name: [layernorm_before, layernorm_after], shape: [hidden_size]}
    - {layer: layer_norm, name: layernorm, shape: [hidden_size]}
  pooler: {layer: linear, name: pooler.dense, shape: [pooler_output_size or hidden_size, hidden_size]}
  classifier: {layer: linear, name: classifier, shape: [num_labels, hidden_size]}
inner_parts: [pooler]
heads:
  base: {optional: pooler}  # no outputs: libraries pool a backbone's last block in different ways
  image-classification: {parts: classifier, ignores: pooler, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, image_size, image_size]}
blocks:
  - {name: embeddings, input_of: encoder.layer.0}
  - {name: "encoder.layer.{i}", repeat: {i: num_hidden_layers}}
  - {name: layernorm}

# hf has the names in the Hub's files, which from_pretrained reads in every version of transformers.
layouts: {hf: {config: {inert: encoder_stride, fixed: {head_dim: "{hidden_size // num_attention_heads}"}}}, mindone: {conventions: pt}}
