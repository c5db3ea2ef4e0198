# Made by `make manifests FAMILY=swin`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  swin: {head: image-classification, config: '{"image_size": 12, "patch_size": 2, "window_size": 3, "embed_dim":
      6, "depths": [2, 2], "num_heads": [2, 3], "mlp_ratio": 2.5, "model_type": "swin", "id2label": {"0":
      "a", "1": "b", "2": "c"}, "architectures": ["SwinForImageClassification"]}'}
  swin-base: {head: base, config: '{"image_size": 36, "patch_size": 1, "window_size": 3, "embed_dim":
      6, "depths": [2, 3, 1], "num_heads": [1, 3, 2], "mlp_ratio": 2.5, "model_type": "swin", "architectures":
      ["SwinModel"]}'}
  swin-unbiased: {head: base, config: '{"image_size": 16, "patch_size": 2, "window_size": 4, "embed_dim":
      6, "depths": [2, 2], "num_heads": [2, 3], "mlp_ratio": 2.5, "model_type": "swin", "qkv_bias": false,
      "num_channels": 2, "architectures": ["SwinModel"]}'}
  swin-padded: {head: base, config: '{"image_size": 18, "patch_size": 2, "window_size": 3, "embed_dim":
      6, "depths": [2, 2], "num_heads": [2, 3], "mlp_ratio": 2.5, "model_type": "swin", "architectures":
      ["SwinModel"]}'}
  swin-positions: {head: base, config: '{"image_size": 12, "patch_size": 2, "window_size": 3, "embed_dim":
      6, "depths": [2, 2], "num_heads": [2, 3], "mlp_ratio": 2.5, "model_type": "swin", "use_absolute_embeddings":
      true, "architectures": ["SwinModel"]}'}
  swin-epsilon: {head: base, config: '{"image_size": 12, "patch_size": 2, "window_size": 3, "embed_dim":
      6, "depths": [2, 2], "num_heads": [2, 3], "mlp_ratio": 2.5, "model_type": "swin", "layer_norm_eps":
      0.001, "architectures": ["SwinModel"]}'}
---
of: swin
classifier.: bias f4[3]; weight f4[3,12]
swin.embeddings.norm.: bias f4[6]; weight f4[6]
swin.embeddings.patch_embeddings.projection.: bias f4[6]; weight f4[6,3,2,2]
swin.encoder.layers.0.blocks.0.attention.output.dense.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.0.attention.self.key.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.0.attention.self.query.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[25,2]
swin.encoder.layers.0.blocks.0.attention.self.value.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.0.intermediate.dense.: bias f4[15]; weight f4[15,6]
swin.encoder.layers.0.blocks.0.layernorm_after.: bias f4[6]; weight f4[6]
swin.encoder.layers.0.blocks.0.layernorm_before.: bias f4[6]; weight f4[6]
swin.encoder.layers.0.blocks.0.output.dense.: bias f4[6]; weight f4[6,15]
swin.encoder.layers.0.blocks.1.attention.output.dense.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.1.attention.self.key.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.1.attention.self.query.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[25,2]
swin.encoder.layers.0.blocks.1.attention.self.value.: bias f4[6]; weight f4[6,6]
swin.encoder.layers.0.blocks.1.intermediate.dense.: bias f4[15]; weight f4[15,6]
swin.encoder.layers.0.blocks.1.layernorm_after.: bias f4[6]; weight f4[6]
swin.encoder.layers.0.blocks.1.layernorm_before.: bias f4[6]; weight f4[6]
swin.encoder.layers.0.blocks.1.output.dense.: bias f4[6]; weight f4[6,15]
swin.encoder.layers.0.downsample.norm.: bias f4[24]; weight f4[24]
swin.encoder.layers.0.downsample.reduction.: weight f4[12,24]
swin.encoder.layers.1.blocks.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.0.attention.self.key.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.0.attention.self.query.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.0.attention.self.: relative_position_bias_table f4[25,3]
swin.encoder.layers.1.blocks.0.attention.self.value.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.0.intermediate.dense.: bias f4[30]; weight f4[30,12]
swin.encoder.layers.1.blocks.0.layernorm_after.: bias f4[12]; weight f4[12]
swin.encoder.layers.1.blocks.0.layernorm_before.: bias f4[12]; weight f4[12]
swin.encoder.layers.1.blocks.0.output.dense.: bias f4[12]; weight f4[12,30]
swin.encoder.layers.1.blocks.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.1.attention.self.key.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.1.attention.self.query.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.1.attention.self.: relative_position_bias_table f4[25,3]
swin.encoder.layers.1.blocks.1.attention.self.value.: bias f4[12]; weight f4[12,12]
swin.encoder.layers.1.blocks.1.intermediate.dense.: bias f4[30]; weight f4[30,12]
swin.encoder.layers.1.blocks.1.layernorm_after.: bias f4[12]; weight f4[12]
swin.encoder.layers.1.blocks.1.layernorm_before.: bias f4[12]; weight f4[12]
swin.encoder.layers.1.blocks.1.output.dense.: bias f4[12]; weight f4[12,30]
swin.layernorm.: bias f4[12]; weight f4[12]
---
of: swin-base
embeddings.patch_embeddings.projection.: weight f4[6,3,1,1]
encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[25,1]
encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[25,1]
encoder.layers.1.blocks.2.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layers.1.blocks.2.attention.self.key.: bias f4[12]; weight f4[12,12]
encoder.layers.1.blocks.2.attention.self.query.: bias f4[12]; weight f4[12,12]
encoder.layers.1.blocks.2.attention.self.: relative_position_bias_table f4[25,3]
encoder.layers.1.blocks.2.attention.self.value.: bias f4[12]; weight f4[12,12]
encoder.layers.1.blocks.2.intermediate.dense.: bias f4[30]; weight f4[30,12]
encoder.layers.1.blocks.2.layernorm_after.: bias f4[12]; weight f4[12]
encoder.layers.1.blocks.2.layernorm_before.: bias f4[12]; weight f4[12]
encoder.layers.1.blocks.2.output.dense.: bias f4[12]; weight f4[12,30]
encoder.layers.1.downsample.norm.: bias f4[48]; weight f4[48]
encoder.layers.1.downsample.reduction.: weight f4[24,48]
encoder.layers.2.blocks.0.attention.output.dense.: bias f4[24]; weight f4[24,24]
encoder.layers.2.blocks.0.attention.self.key.: bias f4[24]; weight f4[24,24]
encoder.layers.2.blocks.0.attention.self.query.: bias f4[24]; weight f4[24,24]
encoder.layers.2.blocks.0.attention.self.: relative_position_bias_table f4[25,2]
encoder.layers.2.blocks.0.attention.self.value.: bias f4[24]; weight f4[24,24]
encoder.layers.2.blocks.0.intermediate.dense.: bias f4[60]; weight f4[60,24]
encoder.layers.2.blocks.0.layernorm_after.: bias f4[24]; weight f4[24]
encoder.layers.2.blocks.0.layernorm_before.: bias f4[24]; weight f4[24]
encoder.layers.2.blocks.0.output.dense.: bias f4[24]; weight f4[24,60]
layernorm.: bias f4[24]; weight f4[24]
---
of: swin-base swin-padded swin-positions swin-epsilon
encoder.layers.0.blocks.0.attention.self.key.: bias f4[6]
encoder.layers.0.blocks.0.attention.self.query.: bias f4[6]
encoder.layers.0.blocks.0.attention.self.value.: bias f4[6]
encoder.layers.0.blocks.1.attention.self.key.: bias f4[6]
encoder.layers.0.blocks.1.attention.self.query.: bias f4[6]
encoder.layers.0.blocks.1.attention.self.value.: bias f4[6]
encoder.layers.1.blocks.0.attention.self.key.: bias f4[12]
encoder.layers.1.blocks.0.attention.self.query.: bias f4[12]
encoder.layers.1.blocks.0.attention.self.: relative_position_bias_table f4[25,3]
encoder.layers.1.blocks.0.attention.self.value.: bias f4[12]
encoder.layers.1.blocks.1.attention.self.key.: bias f4[12]
encoder.layers.1.blocks.1.attention.self.query.: bias f4[12]
encoder.layers.1.blocks.1.attention.self.: relative_position_bias_table f4[25,3]
encoder.layers.1.blocks.1.attention.self.value.: bias f4[12]
---
of: swin-base swin-unbiased swin-padded swin-positions swin-epsilon
embeddings.norm.: bias f4[6]; weight f4[6]
embeddings.patch_embeddings.projection.: bias f4[6]
encoder.layers.0.blocks.0.attention.output.dense.: bias f4[6]; weight f4[6,6]
encoder.layers.0.blocks.0.attention.self.key.: weight f4[6,6]
encoder.layers.0.blocks.0.attention.self.query.: weight f4[6,6]
encoder.layers.0.blocks.0.attention.self.value.: weight f4[6,6]
encoder.layers.0.blocks.0.intermediate.dense.: bias f4[15]; weight f4[15,6]
encoder.layers.0.blocks.0.layernorm_after.: bias f4[6]; weight f4[6]
encoder.layers.0.blocks.0.layernorm_before.: bias f4[6]; weight f4[6]
encoder.layers.0.blocks.0.output.dense.: bias f4[6]; weight f4[6,15]
encoder.layers.0.blocks.1.attention.output.dense.: bias f4[6]; weight f4[6,6]
encoder.layers.0.blocks.1.attention.self.key.: weight f4[6,6]
encoder.layers.0.blocks.1.attention.self.query.: weight f4[6,6]
encoder.layers.0.blocks.1.attention.self.value.: weight f4[6,6]
encoder.layers.0.blocks.1.intermediate.dense.: bias f4[15]; weight f4[15,6]
encoder.layers.0.blocks.1.layernorm_after.: bias f4[6]; weight f4[6]
encoder.layers.0.blocks.1.layernorm_before.: bias f4[6]; weight f4[6]
encoder.layers.0.blocks.1.output.dense.: bias f4[6]; weight f4[6,15]
encoder.layers.0.downsample.norm.: bias f4[24]; weight f4[24]
encoder.layers.0.downsample.reduction.: weight f4[12,24]
encoder.layers.1.blocks.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layers.1.blocks.0.attention.self.key.: weight f4[12,12]
encoder.layers.1.blocks.0.attention.self.query.: weight f4[12,12]
encoder.layers.1.blocks.0.attention.self.value.: weight f4[12,12]
encoder.layers.1.blocks.0.intermediate.dense.: bias f4[30]; weight f4[30,12]
encoder.layers.1.blocks.0.layernorm_after.: bias f4[12]; weight f4[12]
encoder.layers.1.blocks.0.layernorm_before.: bias f4[12]; weight f4[12]
encoder.layers.1.blocks.0.output.dense.: bias f4[12]; weight f4[12,30]
encoder.layers.1.blocks.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layers.1.blocks.1.attention.self.key.: weight f4[12,12]
encoder.layers.1.blocks.1.attention.self.query.: weight f4[12,12]
encoder.layers.1.blocks.1.attention.self.value.: weight f4[12,12]
encoder.layers.1.blocks.1.intermediate.dense.: bias f4[30]; weight f4[30,12]
encoder.layers.1.blocks.1.layernorm_after.: bias f4[12]; weight f4[12]
encoder.layers.1.blocks.1.layernorm_before.: bias f4[12]; weight f4[12]
encoder.layers.1.blocks.1.output.dense.: bias f4[12]; weight f4[12,30]
---
of: swin-padded swin-positions swin-epsilon
embeddings.patch_embeddings.projection.: weight f4[6,3,2,2]
encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[25,2]
encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[25,2]
---
of: swin-positions
embeddings.: position_embeddings f4[1,36,6]
---
of: swin-unbiased
embeddings.patch_embeddings.projection.: weight f4[6,2,2,2]
encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[49,2]
encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[49,2]
encoder.layers.1.blocks.0.attention.self.: relative_position_bias_table f4[49,3]
encoder.layers.1.blocks.1.attention.self.: relative_position_bias_table f4[49,3]
---
of: swin-unbiased swin-padded swin-positions swin-epsilon
layernorm.: bias f4[12]; weight f4[12]
