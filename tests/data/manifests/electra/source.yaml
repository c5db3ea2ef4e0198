# Made by `make manifests FAMILY=electra`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  electra: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size": 2, "embedding_size":
      8, "model_type": "electra", "architectures": ["ElectraModel"]}'}
  electra-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "embedding_size": 8, "model_type": "electra", "architectures": ["ElectraForMaskedLM"]}'}
  electra-pre-training: {head: pre-training, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "embedding_size": 8, "model_type": "electra", "architectures": ["ElectraForPreTraining"]}'}
  electra-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "embedding_size": 8, "model_type": "electra", "id2label": {"0": "a", "1":
      "b", "2": "c"}, "architectures": ["ElectraForSequenceClassification"]}'}
  electra-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "embedding_size": 8, "model_type": "electra", "id2label": {"0": "a", "1":
      "b", "2": "c"}, "architectures": ["ElectraForTokenClassification"]}'}
  electra-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "embedding_size": 8, "model_type": "electra", "architectures": ["ElectraForQuestionAnswering"]}'}
  electra-unprojected: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "embedding_size": 12, "model_type": "electra", "layer_norm_eps": 0.001, "architectures": ["ElectraModel"]}'}
---
of: electra
embeddings.LayerNorm.: bias f4[8]; weight f4[8]
embeddings.position_embeddings.: weight f4[32,8]
embeddings.token_type_embeddings.: weight f4[2,8]
embeddings.word_embeddings.: weight f4[37,8]
embeddings_project.: bias f4[12]; weight f4[12,8]
---
of: electra electra-unprojected
encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.self.key.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.self.query.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.self.value.: bias f4[12]; weight f4[12,12]
encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.self.key.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.self.query.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.self.value.: bias f4[12]; weight f4[12,12]
encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: electra-masked-lm
generator_lm_head.: bias f4[37]
generator_predictions.LayerNorm.: bias f4[8]; weight f4[8]
generator_predictions.dense.: bias f4[8]; weight f4[8,12]
---
of: electra-masked-lm electra-pre-training electra-sequence-classification electra-token-classification electra-question-answering
electra.embeddings.LayerNorm.: bias f4[8]; weight f4[8]
electra.embeddings.position_embeddings.: weight f4[32,8]
electra.embeddings.token_type_embeddings.: weight f4[2,8]
electra.embeddings.word_embeddings.: weight f4[37,8]
electra.embeddings_project.: bias f4[12]; weight f4[12,8]
electra.encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
electra.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.0.attention.self.key.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.0.attention.self.query.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.0.attention.self.value.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
electra.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
electra.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
electra.encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
electra.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.1.attention.self.key.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.1.attention.self.query.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.1.attention.self.value.: bias f4[12]; weight f4[12,12]
electra.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
electra.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
electra.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: electra-pre-training
discriminator_predictions.dense.: bias f4[12]; weight f4[12,12]
discriminator_predictions.dense_prediction.: bias f4[1]; weight f4[1,12]
---
of: electra-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: electra-sequence-classification
classifier.dense.: bias f4[12]; weight f4[12,12]
classifier.out_proj.: bias f4[3]; weight f4[3,12]
---
of: electra-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: electra-unprojected
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.position_embeddings.: weight f4[32,12]
embeddings.token_type_embeddings.: weight f4[2,12]
embeddings.word_embeddings.: weight f4[37,12]
