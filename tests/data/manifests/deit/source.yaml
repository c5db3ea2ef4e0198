# Made by `make manifests FAMILY=deit`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  deit: {head: distilled-image-classification, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "image_size": 12, "patch_size": 4, "model_type": "deit", "id2label":
      {"0": "a", "1": "b", "2": "c"}, "architectures": ["DeiTForImageClassificationWithTeacher"]}'}
  deit-image-classification: {head: image-classification, config: '{"hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "image_size": 12, "patch_size": 4, "model_type":
      "deit", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["DeiTForImageClassification"]}'}
  deit-base: {head: base, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "image_size": 12, "patch_size": 4, "model_type": "deit", "layer_norm_eps":
      0.001, "num_channels": 2, "architectures": ["DeiTModel"]}'}
  deit-unbiased: {head: distilled-image-classification, config: '{"hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "image_size": 12, "patch_size": 4, "model_type":
      "deit", "id2label": {"0": "a", "1": "b", "2": "c"}, "qkv_bias": false, "layer_norm_eps": 1e-06,
      "architectures": ["DeiTForImageClassificationWithTeacher"]}'}
---
of: deit deit-image-classification
deit.encoder.layer.0.attention.attention.key.: bias f4[12]
deit.encoder.layer.0.attention.attention.query.: bias f4[12]
deit.encoder.layer.0.attention.attention.value.: bias f4[12]
deit.encoder.layer.1.attention.attention.key.: bias f4[12]
deit.encoder.layer.1.attention.attention.query.: bias f4[12]
deit.encoder.layer.1.attention.attention.value.: bias f4[12]
---
of: deit deit-image-classification deit-unbiased
deit.embeddings.: cls_token f4[1,1,12]; distillation_token f4[1,1,12]; position_embeddings f4[1,11,12]
deit.embeddings.patch_embeddings.projection.: bias f4[12]; weight f4[12,3,4,4]
deit.encoder.layer.0.attention.attention.key.: weight f4[12,12]
deit.encoder.layer.0.attention.attention.query.: weight f4[12,12]
deit.encoder.layer.0.attention.attention.value.: weight f4[12,12]
deit.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
deit.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
deit.encoder.layer.0.layernorm_after.: bias f4[12]; weight f4[12]
deit.encoder.layer.0.layernorm_before.: bias f4[12]; weight f4[12]
deit.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
deit.encoder.layer.1.attention.attention.key.: weight f4[12,12]
deit.encoder.layer.1.attention.attention.query.: weight f4[12,12]
deit.encoder.layer.1.attention.attention.value.: weight f4[12,12]
deit.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
deit.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
deit.encoder.layer.1.layernorm_after.: bias f4[12]; weight f4[12]
deit.encoder.layer.1.layernorm_before.: bias f4[12]; weight f4[12]
deit.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
deit.layernorm.: bias f4[12]; weight f4[12]
---
of: deit deit-unbiased
cls_classifier.: bias f4[3]; weight f4[3,12]
distillation_classifier.: bias f4[3]; weight f4[3,12]
---
of: deit-base
embeddings.: cls_token f4[1,1,12]; distillation_token f4[1,1,12]; position_embeddings f4[1,11,12]
embeddings.patch_embeddings.projection.: bias f4[12]; weight f4[12,2,4,4]
encoder.layer.0.attention.attention.key.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.attention.query.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.attention.value.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
encoder.layer.0.layernorm_after.: bias f4[12]; weight f4[12]
encoder.layer.0.layernorm_before.: bias f4[12]; weight f4[12]
encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
encoder.layer.1.attention.attention.key.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.attention.query.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.attention.value.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
encoder.layer.1.layernorm_after.: bias f4[12]; weight f4[12]
encoder.layer.1.layernorm_before.: bias f4[12]; weight f4[12]
encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
layernorm.: bias f4[12]; weight f4[12]
pooler.dense.: bias f4[12]; weight f4[12,12]
---
of: deit-image-classification
classifier.: bias f4[3]; weight f4[3,12]
