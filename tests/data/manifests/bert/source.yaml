# Made by `make manifests FAMILY=bert`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  bert: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size": 2, "model_type": "bert",
      "architectures": ["BertModel"]}'}
  bert-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "model_type": "bert", "architectures": ["BertForMaskedLM"]}'}
  bert-pre-training: {head: pre-training, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "model_type": "bert", "architectures": ["BertForPreTraining"]}'}
  bert-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "model_type": "bert", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures":
      ["BertForSequenceClassification"]}'}
  bert-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "model_type": "bert", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures":
      ["BertForTokenClassification"]}'}
  bert-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "model_type": "bert", "architectures": ["BertForQuestionAnswering"]}'}
  bert-settings: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      3, "model_type": "bert", "hidden_act": "gelu_new", "layer_norm_eps": 0.001, "architectures": ["BertForMaskedLM"]}'}
  bert-epsilon: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size": 2, "model_type": "bert",
      "layer_norm_eps": 0.001, "architectures": ["BertModel"]}'}
  bert-untied: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2,
      "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "model_type": "bert", "tie_word_embeddings": false, "hidden_act": "relu", "architectures": ["BertForMaskedLM"]}'}
---
of: bert bert-epsilon
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.position_embeddings.: weight f4[32,12]
embeddings.token_type_embeddings.: weight f4[2,12]
embeddings.word_embeddings.: weight f4[37,12]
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
pooler.dense.: bias f4[12]; weight f4[12,12]
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-settings bert-untied
bert.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
bert.embeddings.position_embeddings.: weight f4[32,12]
bert.embeddings.word_embeddings.: weight f4[37,12]
bert.encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
bert.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.0.attention.self.key.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.0.attention.self.query.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.0.attention.self.value.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
bert.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
bert.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
bert.encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
bert.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.1.attention.self.key.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.1.attention.self.query.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.1.attention.self.value.: bias f4[12]; weight f4[12,12]
bert.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
bert.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
bert.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-untied
bert.embeddings.token_type_embeddings.: weight f4[2,12]
---
of: bert-masked-lm bert-pre-training bert-settings bert-untied
cls.predictions.: bias f4[37]
cls.predictions.transform.LayerNorm.: bias f4[12]; weight f4[12]
cls.predictions.transform.dense.: bias f4[12]; weight f4[12,12]
---
of: bert-pre-training
cls.seq_relationship.: bias f4[2]; weight f4[2,12]
---
of: bert-pre-training bert-sequence-classification
bert.pooler.dense.: bias f4[12]; weight f4[12,12]
---
of: bert-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: bert-sequence-classification bert-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: bert-settings
bert.embeddings.token_type_embeddings.: weight f4[3,12]
---
of: bert-untied
cls.predictions.decoder.: bias f4[37]; weight f4[37,12]
