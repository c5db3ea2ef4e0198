# Made by `make manifests FAMILY=convnext`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  convnext: {head: image-classification, config: '{"depths": [1, 2, 1, 2], "hidden_sizes": [6, 8, 10,
      12], "image_size": 64, "model_type": "convnext", "id2label": {"0": "a", "1": "b", "2": "c", "3":
      "d", "4": "e"}, "layer_norm_eps": 0.05, "architectures": ["ConvNextForImageClassification"]}'}
  convnext-base: {head: base, config: '{"depths": [1, 2, 1, 2], "hidden_sizes": [6, 8, 10, 12], "image_size":
      64, "model_type": "convnext", "layer_norm_eps": 1e-06, "architectures": ["ConvNextModel"]}'}
  convnext-unscaled: {head: image-classification, config: '{"depths": [1, 2, 1, 2], "hidden_sizes": [6,
      8, 10, 12], "image_size": 64, "model_type": "convnext", "id2label": {"0": "a", "1": "b", "2": "c",
      "3": "d", "4": "e"}, "layer_scale_init_value": 0.0, "num_channels": 2, "conv_mlp": true, "architectures":
      ["ConvNextForImageClassification"]}'}
  convnext-settings: {head: base, config: '{"depths": [1, 2, 1], "hidden_sizes": [6, 8, 10], "image_size":
      64, "model_type": "convnext", "num_stages": 3, "patch_size": 3, "hidden_act": "silu", "architectures":
      ["ConvNextModel"]}'}
---
of: convnext
convnext.embeddings.patch_embeddings.: weight f4[6,3,4,4]
convnext.encoder.stages.0.layers.0.: layer_scale_parameter f4[6]
convnext.encoder.stages.1.layers.0.: layer_scale_parameter f4[8]
convnext.encoder.stages.1.layers.1.: layer_scale_parameter f4[8]
convnext.encoder.stages.2.layers.0.: layer_scale_parameter f4[10]
convnext.encoder.stages.3.layers.0.: layer_scale_parameter f4[12]
convnext.encoder.stages.3.layers.1.: layer_scale_parameter f4[12]
---
of: convnext convnext-unscaled
classifier.: bias f4[5]; weight f4[5,12]
convnext.embeddings.layernorm.: bias f4[6]; weight f4[6]
convnext.embeddings.patch_embeddings.: bias f4[6]
convnext.encoder.stages.0.layers.0.dwconv.: bias f4[6]; weight f4[6,1,7,7]
convnext.encoder.stages.0.layers.0.layernorm.: bias f4[6]; weight f4[6]
convnext.encoder.stages.0.layers.0.pwconv1.: bias f4[24]; weight f4[24,6]
convnext.encoder.stages.0.layers.0.pwconv2.: bias f4[6]; weight f4[6,24]
convnext.encoder.stages.1.downsampling_layer.0.: bias f4[6]; weight f4[6]
convnext.encoder.stages.1.downsampling_layer.1.: bias f4[8]; weight f4[8,6,2,2]
convnext.encoder.stages.1.layers.0.dwconv.: bias f4[8]; weight f4[8,1,7,7]
convnext.encoder.stages.1.layers.0.layernorm.: bias f4[8]; weight f4[8]
convnext.encoder.stages.1.layers.0.pwconv1.: bias f4[32]; weight f4[32,8]
convnext.encoder.stages.1.layers.0.pwconv2.: bias f4[8]; weight f4[8,32]
convnext.encoder.stages.1.layers.1.dwconv.: bias f4[8]; weight f4[8,1,7,7]
convnext.encoder.stages.1.layers.1.layernorm.: bias f4[8]; weight f4[8]
convnext.encoder.stages.1.layers.1.pwconv1.: bias f4[32]; weight f4[32,8]
convnext.encoder.stages.1.layers.1.pwconv2.: bias f4[8]; weight f4[8,32]
convnext.encoder.stages.2.downsampling_layer.0.: bias f4[8]; weight f4[8]
convnext.encoder.stages.2.downsampling_layer.1.: bias f4[10]; weight f4[10,8,2,2]
convnext.encoder.stages.2.layers.0.dwconv.: bias f4[10]; weight f4[10,1,7,7]
convnext.encoder.stages.2.layers.0.layernorm.: bias f4[10]; weight f4[10]
convnext.encoder.stages.2.layers.0.pwconv1.: bias f4[40]; weight f4[40,10]
convnext.encoder.stages.2.layers.0.pwconv2.: bias f4[10]; weight f4[10,40]
convnext.encoder.stages.3.downsampling_layer.0.: bias f4[10]; weight f4[10]
convnext.encoder.stages.3.downsampling_layer.1.: bias f4[12]; weight f4[12,10,2,2]
convnext.encoder.stages.3.layers.0.dwconv.: bias f4[12]; weight f4[12,1,7,7]
convnext.encoder.stages.3.layers.0.layernorm.: bias f4[12]; weight f4[12]
convnext.encoder.stages.3.layers.0.pwconv1.: bias f4[48]; weight f4[48,12]
convnext.encoder.stages.3.layers.0.pwconv2.: bias f4[12]; weight f4[12,48]
convnext.encoder.stages.3.layers.1.dwconv.: bias f4[12]; weight f4[12,1,7,7]
convnext.encoder.stages.3.layers.1.layernorm.: bias f4[12]; weight f4[12]
convnext.encoder.stages.3.layers.1.pwconv1.: bias f4[48]; weight f4[48,12]
convnext.encoder.stages.3.layers.1.pwconv2.: bias f4[12]; weight f4[12,48]
convnext.layernorm.: bias f4[12]; weight f4[12]
---
of: convnext-base
embeddings.patch_embeddings.: weight f4[6,3,4,4]
encoder.stages.3.downsampling_layer.0.: bias f4[10]; weight f4[10]
encoder.stages.3.downsampling_layer.1.: bias f4[12]; weight f4[12,10,2,2]
encoder.stages.3.layers.0.dwconv.: bias f4[12]; weight f4[12,1,7,7]
encoder.stages.3.layers.0.: layer_scale_parameter f4[12]
encoder.stages.3.layers.0.layernorm.: bias f4[12]; weight f4[12]
encoder.stages.3.layers.0.pwconv1.: bias f4[48]; weight f4[48,12]
encoder.stages.3.layers.0.pwconv2.: bias f4[12]; weight f4[12,48]
encoder.stages.3.layers.1.dwconv.: bias f4[12]; weight f4[12,1,7,7]
encoder.stages.3.layers.1.: layer_scale_parameter f4[12]
encoder.stages.3.layers.1.layernorm.: bias f4[12]; weight f4[12]
encoder.stages.3.layers.1.pwconv1.: bias f4[48]; weight f4[48,12]
encoder.stages.3.layers.1.pwconv2.: bias f4[12]; weight f4[12,48]
layernorm.: bias f4[12]; weight f4[12]
---
of: convnext-base convnext-settings
embeddings.layernorm.: bias f4[6]; weight f4[6]
embeddings.patch_embeddings.: bias f4[6]
encoder.stages.0.layers.0.dwconv.: bias f4[6]; weight f4[6,1,7,7]
encoder.stages.0.layers.0.: layer_scale_parameter f4[6]
encoder.stages.0.layers.0.layernorm.: bias f4[6]; weight f4[6]
encoder.stages.0.layers.0.pwconv1.: bias f4[24]; weight f4[24,6]
encoder.stages.0.layers.0.pwconv2.: bias f4[6]; weight f4[6,24]
encoder.stages.1.downsampling_layer.0.: bias f4[6]; weight f4[6]
encoder.stages.1.downsampling_layer.1.: bias f4[8]; weight f4[8,6,2,2]
encoder.stages.1.layers.0.dwconv.: bias f4[8]; weight f4[8,1,7,7]
encoder.stages.1.layers.0.: layer_scale_parameter f4[8]
encoder.stages.1.layers.0.layernorm.: bias f4[8]; weight f4[8]
encoder.stages.1.layers.0.pwconv1.: bias f4[32]; weight f4[32,8]
encoder.stages.1.layers.0.pwconv2.: bias f4[8]; weight f4[8,32]
encoder.stages.1.layers.1.dwconv.: bias f4[8]; weight f4[8,1,7,7]
encoder.stages.1.layers.1.: layer_scale_parameter f4[8]
encoder.stages.1.layers.1.layernorm.: bias f4[8]; weight f4[8]
encoder.stages.1.layers.1.pwconv1.: bias f4[32]; weight f4[32,8]
encoder.stages.1.layers.1.pwconv2.: bias f4[8]; weight f4[8,32]
encoder.stages.2.downsampling_layer.0.: bias f4[8]; weight f4[8]
encoder.stages.2.downsampling_layer.1.: bias f4[10]; weight f4[10,8,2,2]
encoder.stages.2.layers.0.dwconv.: bias f4[10]; weight f4[10,1,7,7]
encoder.stages.2.layers.0.: layer_scale_parameter f4[10]
encoder.stages.2.layers.0.layernorm.: bias f4[10]; weight f4[10]
encoder.stages.2.layers.0.pwconv1.: bias f4[40]; weight f4[40,10]
encoder.stages.2.layers.0.pwconv2.: bias f4[10]; weight f4[10,40]
---
of: convnext-settings
embeddings.patch_embeddings.: weight f4[6,3,3,3]
layernorm.: bias f4[10]; weight f4[10]
---
of: convnext-unscaled
convnext.embeddings.patch_embeddings.: weight f4[6,2,4,4]
