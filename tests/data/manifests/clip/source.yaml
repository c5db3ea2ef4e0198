# Made by `make manifests FAMILY=clip`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  clip: {head: base, config: '{"projection_dim": 6, "text_config": {"vocab_size": 37, "max_position_embeddings":
      9, "eos_token_id": 36, "bos_token_id": 35, "hidden_size": 8, "intermediate_size": 14, "num_hidden_layers":
      2, "num_attention_heads": 2}, "vision_config": {"image_size": 12, "patch_size": 4, "hidden_size":
      12, "intermediate_size": 20, "num_hidden_layers": 3, "num_attention_heads": 3}, "model_type": "clip",
      "architectures": ["CLIPModel"]}'}
  clip-image-classification: {head: image-classification, config: '{"projection_dim": 6, "text_config":
      {"vocab_size": 37, "max_position_embeddings": 9, "eos_token_id": 36, "bos_token_id": 35, "hidden_size":
      8, "intermediate_size": 14, "num_hidden_layers": 2, "num_attention_heads": 2}, "vision_config":
      {"image_size": 12, "patch_size": 4, "hidden_size": 12, "intermediate_size": 20, "num_hidden_layers":
      3, "num_attention_heads": 3}, "model_type": "clip", "id2label": {"0": "a", "1": "b", "2": "c"},
      "architectures": ["CLIPForImageClassification"]}'}
  clip-settings: {head: base, config: '{"projection_dim": 12, "text_config": {"vocab_size": 37, "max_position_embeddings":
      9, "eos_token_id": 2, "bos_token_id": 0, "hidden_size": 12, "intermediate_size": 14, "num_hidden_layers":
      2, "num_attention_heads": 2, "hidden_act": "gelu", "layer_norm_eps": 0.001}, "vision_config": {"image_size":
      14, "patch_size": 4, "num_channels": 2, "hidden_size": 12, "intermediate_size": 20, "num_hidden_layers":
      2, "num_attention_heads": 3, "hidden_act": "relu", "layer_norm_eps": 0.001}, "model_type": "clip",
      "architectures": ["CLIPModel"]}'}
  clip-end-token: {head: base, config: '{"projection_dim": 6, "text_config": {"vocab_size": 37, "max_position_embeddings":
      9, "eos_token_id": 3, "bos_token_id": 0, "hidden_size": 8, "intermediate_size": 14, "num_hidden_layers":
      2, "num_attention_heads": 2, "hidden_act": "silu"}, "vision_config": {"image_size": 12, "patch_size":
      4, "hidden_size": 12, "intermediate_size": 20, "num_hidden_layers": 3, "num_attention_heads": 3},
      "model_type": "clip", "architectures": ["CLIPModel"]}'}
---
of: clip clip-end-token
text_model.embeddings.position_embedding.: weight f4[9,8]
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
text_projection.: weight f4[6,8]
visual_projection.: weight f4[6,12]
---
of: clip clip-image-classification clip-end-token
vision_model.embeddings.patch_embedding.: weight f4[12,3,4,4]
vision_model.encoder.layers.2.layer_norm1.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.2.layer_norm2.: bias f4[12]; weight f4[12]
vision_model.encoder.layers.2.mlp.fc1.: bias f4[20]; weight f4[20,12]
vision_model.encoder.layers.2.mlp.fc2.: bias f4[12]; weight f4[12,20]
vision_model.encoder.layers.2.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.2.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.2.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
vision_model.encoder.layers.2.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
---
of: clip clip-image-classification clip-settings clip-end-token
vision_model.embeddings.: class_embedding f4[12]
vision_model.embeddings.position_embedding.: weight f4[10,12]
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
vision_model.post_layernorm.: bias f4[12]; weight f4[12]
vision_model.pre_layrnorm.: bias f4[12]; weight f4[12]
---
of: clip clip-settings clip-end-token
? ''
: logit_scale f4[]
text_model.encoder.layers.0.mlp.fc1.: bias f4[14]
text_model.encoder.layers.1.mlp.fc1.: bias f4[14]
---
of: clip-image-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: clip-settings
text_model.embeddings.position_embedding.: weight f4[9,12]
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
text_projection.: weight f4[12,12]
vision_model.embeddings.patch_embedding.: weight f4[12,2,4,4]
visual_projection.: weight f4[12,12]
