# Made by `make manifests FAMILY=dinov2`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  dinov2: {head: base, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads": 3,
      "mlp_ratio": 2, "image_size": 12, "patch_size": 4, "model_type": "dinov2", "architectures": ["Dinov2Model"]}'}
  dinov2-image-classification: {head: image-classification, config: '{"hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "mlp_ratio": 2, "image_size": 12, "patch_size": 4, "model_type": "dinov2",
      "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["Dinov2ForImageClassification"]}'}
  dinov2-settings: {head: base, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "mlp_ratio": 3, "image_size": 17, "patch_size": 4, "model_type": "dinov2", "use_swiglu_ffn":
      true, "use_mask_token": false, "layer_norm_eps": 0.001, "num_channels": 2, "architectures": ["Dinov2Model"]}'}
  dinov2-unbiased: {head: base, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "mlp_ratio": 2, "image_size": 12, "patch_size": 4, "model_type": "dinov2", "qkv_bias": false,
      "hidden_act": "relu", "architectures": ["Dinov2Model"]}'}
---
of: dinov2 dinov2-settings
encoder.layer.0.attention.attention.key.: bias f4[12]
encoder.layer.0.attention.attention.query.: bias f4[12]
encoder.layer.0.attention.attention.value.: bias f4[12]
encoder.layer.1.attention.attention.key.: bias f4[12]
encoder.layer.1.attention.attention.query.: bias f4[12]
encoder.layer.1.attention.attention.value.: bias f4[12]
---
of: dinov2 dinov2-settings dinov2-unbiased
embeddings.: cls_token f4[1,1,12]
embeddings.patch_embeddings.projection.: bias f4[12]
encoder.layer.0.attention.attention.key.: weight f4[12,12]
encoder.layer.0.attention.attention.query.: weight f4[12,12]
encoder.layer.0.attention.attention.value.: weight f4[12,12]
encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layer.0.layer_scale1.: lambda1 f4[12]
encoder.layer.0.layer_scale2.: lambda1 f4[12]
encoder.layer.0.norm1.: bias f4[12]; weight f4[12]
encoder.layer.0.norm2.: bias f4[12]; weight f4[12]
encoder.layer.1.attention.attention.key.: weight f4[12,12]
encoder.layer.1.attention.attention.query.: weight f4[12,12]
encoder.layer.1.attention.attention.value.: weight f4[12,12]
encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layer.1.layer_scale1.: lambda1 f4[12]
encoder.layer.1.layer_scale2.: lambda1 f4[12]
encoder.layer.1.norm1.: bias f4[12]; weight f4[12]
encoder.layer.1.norm2.: bias f4[12]; weight f4[12]
layernorm.: bias f4[12]; weight f4[12]
---
of: dinov2 dinov2-unbiased
embeddings.: mask_token f4[1,12]; position_embeddings f4[1,10,12]
embeddings.patch_embeddings.projection.: weight f4[12,3,4,4]
encoder.layer.0.mlp.fc1.: bias f4[24]; weight f4[24,12]
encoder.layer.0.mlp.fc2.: bias f4[12]; weight f4[12,24]
encoder.layer.1.mlp.fc1.: bias f4[24]; weight f4[24,12]
encoder.layer.1.mlp.fc2.: bias f4[12]; weight f4[12,24]
---
of: dinov2-image-classification
classifier.: bias f4[3]; weight f4[3,24]
dinov2.embeddings.: cls_token f4[1,1,12]; mask_token f4[1,12]; position_embeddings f4[1,10,12]
dinov2.embeddings.patch_embeddings.projection.: bias f4[12]; weight f4[12,3,4,4]
dinov2.encoder.layer.0.attention.attention.key.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.0.attention.attention.query.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.0.attention.attention.value.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.0.layer_scale1.: lambda1 f4[12]
dinov2.encoder.layer.0.layer_scale2.: lambda1 f4[12]
dinov2.encoder.layer.0.mlp.fc1.: bias f4[24]; weight f4[24,12]
dinov2.encoder.layer.0.mlp.fc2.: bias f4[12]; weight f4[12,24]
dinov2.encoder.layer.0.norm1.: bias f4[12]; weight f4[12]
dinov2.encoder.layer.0.norm2.: bias f4[12]; weight f4[12]
dinov2.encoder.layer.1.attention.attention.key.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.1.attention.attention.query.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.1.attention.attention.value.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
dinov2.encoder.layer.1.layer_scale1.: lambda1 f4[12]
dinov2.encoder.layer.1.layer_scale2.: lambda1 f4[12]
dinov2.encoder.layer.1.mlp.fc1.: bias f4[24]; weight f4[24,12]
dinov2.encoder.layer.1.mlp.fc2.: bias f4[12]; weight f4[12,24]
dinov2.encoder.layer.1.norm1.: bias f4[12]; weight f4[12]
dinov2.encoder.layer.1.norm2.: bias f4[12]; weight f4[12]
dinov2.layernorm.: bias f4[12]; weight f4[12]
---
of: dinov2-settings
embeddings.patch_embeddings.projection.: weight f4[12,2,4,4]
embeddings.: position_embeddings f4[1,17,12]
encoder.layer.0.mlp.weights_in.: bias f4[48]; weight f4[48,12]
encoder.layer.0.mlp.weights_out.: bias f4[12]; weight f4[12,24]
encoder.layer.1.mlp.weights_in.: bias f4[48]; weight f4[48,12]
encoder.layer.1.mlp.weights_out.: bias f4[12]; weight f4[12,24]
