# Made by `make manifests FAMILY=siglip`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  siglip: {head: base, config: '{"text_config": {"vocab_size": 37, "max_position_embeddings": 27, "bos_token_id":
      0, "eos_token_id": 1, "hidden_size": 12, "intermediate_size": 14, "num_hidden_layers": 2, "num_attention_heads":
      2}, "vision_config": {"image_size": 12, "patch_size": 4, "hidden_size": 12, "intermediate_size":
      20, "num_hidden_layers": 3, "num_attention_heads": 3}, "model_type": "siglip", "architectures":
      ["SiglipModel"]}'}
  siglip-image-classification: {head: image-classification, config: '{"text_config": {"vocab_size": 37,
      "max_position_embeddings": 27, "bos_token_id": 0, "eos_token_id": 1, "hidden_size": 12, "intermediate_size":
      14, "num_hidden_layers": 2, "num_attention_heads": 2}, "vision_config": {"image_size": 12, "patch_size":
      4, "hidden_size": 12, "intermediate_size": 20, "num_hidden_layers": 3, "num_attention_heads": 3},
      "model_type": "siglip", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["SiglipForImageClassification"]}'}
  siglip-settings: {head: base, config: '{"text_config": {"vocab_size": 37, "max_position_embeddings":
      7, "bos_token_id": 0, "eos_token_id": 1, "hidden_size": 8, "projection_size": 12, "intermediate_size":
      14, "num_hidden_layers": 2, "num_attention_heads": 2, "hidden_act": "relu", "layer_norm_eps": 0.001},
      "vision_config": {"image_size": 14, "patch_size": 4, "num_channels": 2, "hidden_size": 12, "intermediate_size":
      20, "num_hidden_layers": 2, "num_attention_heads": 3, "hidden_act": "gelu", "layer_norm_eps": 0.001},
      "model_type": "siglip", "architectures": ["SiglipModel"]}'}
  siglip-epsilons: {head: base, config: '{"text_config": {"vocab_size": 37, "max_position_embeddings":
      27, "bos_token_id": 0, "eos_token_id": 1, "hidden_size": 12, "intermediate_size": 14, "num_hidden_layers":
      2, "num_attention_heads": 2}, "vision_config": {"image_size": 12, "patch_size": 4, "hidden_size":
      12, "intermediate_size": 20, "num_hidden_layers": 2, "num_attention_heads": 3, "layer_norm_eps":
      0.001}, "model_type": "siglip", "architectures": ["SiglipModel"]}'}
---
of: siglip siglip-epsilons
text_model.embeddings.position_embedding.: weight f4[27,12]
text_model.embeddings.token_embedding.: weight f4[37,12]
text_model.encoder.layers.0.layer_norm1.: bias f4[12]; weight f4[12]
text_model.encoder.layers.0.layer_norm2.: bias f4[12]; weight f4[12]
text_model.encoder.layers.0.mlp.fc1.: weight f4[14,12]
text_model.encoder.layers.0.mlp.fc2.: bias f4[12]; weight f4[12,14]
text_model.encoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.1.layer_norm1.: bias f4[12]; weight f4[12]
text_model.encoder.layers.1.layer_norm2.: bias f4[12]; weight f4[12]
text_model.encoder.layers.1.mlp.fc1.: weight f4[14,12]
text_model.encoder.layers.1.mlp.fc2.: bias f4[12]; weight f4[12,14]
text_model.encoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
text_model.encoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
text_model.final_layer_norm.: bias f4[12]; weight f4[12]
text_model.head.: weight f4[12,12]
---
of: siglip siglip-image-classification
vision_model.encoder.layers.2.layer_norm1.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.2.layer_norm2.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.2.mlp.fc1.: bias f4[20]; weight f4[20,12]
vision_model.encoder.layers.2.mlp.fc2.: bias f4[12]; weight f4[12,20]
vision_model.encoder.layers.2.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.2.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.2.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.2.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
---
of: siglip siglip-image-classification siglip-epsilons
vision_model.embeddings.patch_embedding.: weight f4[12,3,4,4]
---
of: siglip siglip-image-classification siglip-settings siglip-epsilons
vision_model.embeddings.patch_embedding.: bias f4[12]
vision_model.embeddings.position_embedding.: weight f4[9,12]
vision_model.encoder.layers.0.layer_norm1.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.0.layer_norm2.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.0.mlp.fc1.: bias f4[20]; weight f4[20,12]
vision_model.encoder.layers.0.mlp.fc2.: bias f4[12]; weight f4[12,20]
vision_model.encoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.1.layer_norm1.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.1.layer_norm2.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.1.mlp.fc1.: bias f4[20]; weight f4[20,12]
vision_model.encoder.layers.1.mlp.fc2.: bias f4[12]; weight f4[12,20]
vision_model.encoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
vision_model.head.attention.: in_proj_bias f4[36]; in_proj_weight f4[36,12]
vision_model.head.attention.out_proj.: bias f4[12]; weight f4[12,12]
vision_model.head.layernorm.: bias f4[12]; weight f4[12]
vision_model.head.mlp.fc1.: bias f4[20]; weight f4[20,12]
vision_model.head.mlp.fc2.: bias f4[12]; weight f4[12,20]
vision_model.head.: probe f4[1,1,12]
vision_model.post_layernorm.: bias f4[12]; weight f4[12]
---
of: siglip siglip-settings siglip-epsilons
? ''
: logit_bias f4[1]; logit_scale f4[1]
text_model.encoder.layers.0.mlp.fc1.: bias f4[14]
text_model.encoder.layers.1.mlp.fc1.: bias f4[14]
text_model.head.: bias f4[12]
---
of: siglip-image-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: siglip-settings
text_model.embeddings.position_embedding.: weight f4[7,8]
text_model.embeddings.token_embedding.: weight f4[37,8]
text_model.encoder.layers.0.layer_norm1.: bias f4[8]; weight f4[8]
text_model.encoder.layers.0.layer_norm2.: bias f4[8]; weight f4[8]
text_model.encoder.layers.0.mlp.fc1.: weight f4[14,8]
text_model.encoder.layers.0.mlp.fc2.: bias f4[8]; weight f4[8,14]
text_model.encoder.layers.0.self_attn.k_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.0.self_attn.out_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.0.self_attn.q_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.0.self_attn.v_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.1.layer_norm1.: bias f4[8]; weight f4[8]
text_model.encoder.layers.1.layer_norm2.: bias f4[8]; weight f4[8]
text_model.encoder.layers.1.mlp.fc1.: weight f4[14,8]
text_model.encoder.layers.1.mlp.fc2.: bias f4[8]; weight f4[8,14]
text_model.encoder.layers.1.self_attn.k_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.1.self_attn.out_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.1.self_attn.q_proj.: bias f4[8]; weight f4[8,8]
text_model.encoder.layers.1.self_attn.v_proj.: bias f4[8]; weight f4[8,8]
text_model.final_layer_norm.: bias f4[8]; weight f4[8]
text_model.head.: weight f4[12,8]
vision_model.embeddings.patch_embedding.: weight f4[12,2,4,4]
