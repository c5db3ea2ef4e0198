# Made by `make manifests FAMILY=albert`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  albert: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size": 2, "embedding_size":
      8, "model_type": "albert", "architectures": ["AlbertModel"]}'}
  albert-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "embedding_size": 8, "model_type": "albert", "architectures": ["AlbertForMaskedLM"]}'}
  albert-pre-training: {head: pre-training, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "embedding_size": 8, "model_type": "albert", "architectures": ["AlbertForPreTraining"]}'}
  albert-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "embedding_size": 8, "model_type": "albert", "id2label": {"0": "a", "1":
      "b", "2": "c"}, "architectures": ["AlbertForSequenceClassification"]}'}
  albert-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "embedding_size": 8, "model_type": "albert", "id2label": {"0": "a", "1":
      "b", "2": "c"}, "architectures": ["AlbertForTokenClassification"]}'}
  albert-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "embedding_size": 8, "model_type": "albert", "architectures": ["AlbertForQuestionAnswering"]}'}
  albert-groups: {head: pre-training, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      4, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "embedding_size": 8, "model_type": "albert", "num_hidden_groups": 2, "inner_group_num": 2, "hidden_act":
      "gelu", "layer_norm_eps": 0.001, "architectures": ["AlbertForPreTraining"]}'}
---
of: albert
embeddings.LayerNorm.: bias f4[8]; weight f4[8]
embeddings.position_embeddings.: weight f4[32,8]
embeddings.token_type_embeddings.: weight f4[2,8]
embeddings.word_embeddings.: weight f4[37,8]
encoder.albert_layer_groups.0.albert_layers.0.attention.LayerNorm.: bias f4[12]; weight f4[12]
encoder.albert_layer_groups.0.albert_layers.0.attention.dense.: bias f4[12]; weight f4[12,12]
encoder.albert_layer_groups.0.albert_layers.0.attention.key.: bias f4[12]; weight f4[12,12]
encoder.albert_layer_groups.0.albert_layers.0.attention.query.: bias f4[12]; weight f4[12,12]
encoder.albert_layer_groups.0.albert_layers.0.attention.value.: bias f4[12]; weight f4[12,12]
encoder.albert_layer_groups.0.albert_layers.0.ffn.: bias f4[20]; weight f4[20,12]
encoder.albert_layer_groups.0.albert_layers.0.ffn_output.: bias f4[12]; weight f4[12,20]
encoder.albert_layer_groups.0.albert_layers.0.full_layer_layer_norm.: bias f4[12]; weight f4[12]
encoder.embedding_hidden_mapping_in.: bias f4[12]; weight f4[12,8]
pooler.: bias f4[12]; weight f4[12,12]
---
of: albert-groups
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.LayerNorm.: bias f4[12]; weight f4[12]
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.dense.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.key.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.query.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.value.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.1.ffn.: bias f4[20]; weight f4[20,12]
albert.encoder.albert_layer_groups.0.albert_layers.1.ffn_output.: bias f4[12]; weight f4[12,20]
albert.encoder.albert_layer_groups.0.albert_layers.1.full_layer_layer_norm.: bias f4[12]; weight f4[12]
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.LayerNorm.: bias f4[12]; weight f4[12]
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.dense.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.key.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.query.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.value.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.0.ffn.: bias f4[20]; weight f4[20,12]
albert.encoder.albert_layer_groups.1.albert_layers.0.ffn_output.: bias f4[12]; weight f4[12,20]
albert.encoder.albert_layer_groups.1.albert_layers.0.full_layer_layer_norm.: bias f4[12]; weight f4[12]
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.LayerNorm.: bias f4[12]; weight f4[12]
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.dense.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.key.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.query.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.value.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.1.albert_layers.1.ffn.: bias f4[20]; weight f4[20,12]
albert.encoder.albert_layer_groups.1.albert_layers.1.ffn_output.: bias f4[12]; weight f4[12,20]
albert.encoder.albert_layer_groups.1.albert_layers.1.full_layer_layer_norm.: bias f4[12]; weight f4[12]
---
of: albert-masked-lm albert-pre-training albert-groups
predictions.LayerNorm.: bias f4[8]; weight f4[8]
predictions.: bias f4[37]
predictions.dense.: bias f4[8]; weight f4[8,12]
---
of: albert-masked-lm albert-pre-training albert-sequence-classification albert-token-classification albert-question-answering albert-groups
albert.embeddings.LayerNorm.: bias f4[8]; weight f4[8]
albert.embeddings.position_embeddings.: weight f4[32,8]
albert.embeddings.token_type_embeddings.: weight f4[2,8]
albert.embeddings.word_embeddings.: weight f4[37,8]
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.LayerNorm.: bias f4[12]; weight f4[12]
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.dense.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.key.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.query.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.value.: bias f4[12]; weight f4[12,12]
albert.encoder.albert_layer_groups.0.albert_layers.0.ffn.: bias f4[20]; weight f4[20,12]
albert.encoder.albert_layer_groups.0.albert_layers.0.ffn_output.: bias f4[12]; weight f4[12,20]
albert.encoder.albert_layer_groups.0.albert_layers.0.full_layer_layer_norm.: bias f4[12]; weight f4[12]
albert.encoder.embedding_hidden_mapping_in.: bias f4[12]; weight f4[12,8]
---
of: albert-pre-training albert-groups
sop_classifier.classifier.: bias f4[2]; weight f4[2,12]
---
of: albert-pre-training albert-sequence-classification albert-groups
albert.pooler.: bias f4[12]; weight f4[12,12]
---
of: albert-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: albert-sequence-classification albert-token-classification
classifier.: bias f4[3]; weight f4[3,12]
