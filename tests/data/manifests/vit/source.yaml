# Made by `make manifests FAMILY=vit`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  vit: {head: image-classification, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "image_size": 12, "patch_size": 4, "model_type": "vit", "id2label":
      {"0": "a", "1": "b", "2": "c"}, "architectures": ["ViTForImageClassification"]}'}
  vit-base: {head: base, config: '{"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads": 3,
      "intermediate_size": 20, "image_size": 12, "patch_size": 4, "model_type": "vit", "layer_norm_eps":
      0.001, "architectures": ["ViTModel"]}'}
---
of: vit
classifier.: bias f4[3]; weight f4[3,12]
vit.embeddings.: cls_token f4[1,1,12]; position_embeddings f4[1,10,12]
vit.embeddings.patch_embeddings.projection.: bias f4[12]; weight f4[12,3,4,4]
vit.encoder.layer.0.attention.attention.key.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.0.attention.attention.query.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.0.attention.attention.value.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
vit.encoder.layer.0.layernorm_after.: bias f4[12]; weight f4[12]
vit.encoder.layer.0.layernorm_before.: bias f4[12]; weight f4[12]
vit.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
vit.encoder.layer.1.attention.attention.key.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.1.attention.attention.query.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.1.attention.attention.value.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
vit.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
vit.encoder.layer.1.layernorm_after.: bias f4[12]; weight f4[12]
vit.encoder.layer.1.layernorm_before.: bias f4[12]; weight f4[12]
vit.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
vit.layernorm.: bias f4[12]; weight f4[12]
---
of: vit-base
embeddings.: cls_token f4[1,1,12]; position_embeddings f4[1,10,12]
embeddings.patch_embeddings.projection.: bias f4[12]; weight f4[12,3,4,4]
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
