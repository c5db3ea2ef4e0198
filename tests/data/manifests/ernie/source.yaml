# Made by `make manifests FAMILY=ernie`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  ernie: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size": 4, "use_task_id":
      true, "task_type_vocab_size": 5, "model_type": "ernie", "architectures": ["ErnieModel"]}'}
  ernie-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      4, "use_task_id": true, "task_type_vocab_size": 5, "model_type": "ernie", "architectures": ["ErnieForMaskedLM"]}'}
  ernie-pre-training: {head: pre-training, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      4, "use_task_id": true, "task_type_vocab_size": 5, "model_type": "ernie", "architectures": ["ErnieForPreTraining"]}'}
  ernie-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 4, "use_task_id": true, "task_type_vocab_size": 5, "model_type": "ernie",
      "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["ErnieForSequenceClassification"]}'}
  ernie-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 4, "use_task_id": true, "task_type_vocab_size": 5, "model_type": "ernie",
      "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["ErnieForTokenClassification"]}'}
  ernie-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 4, "use_task_id": true, "task_type_vocab_size": 5, "model_type": "ernie",
      "architectures": ["ErnieForQuestionAnswering"]}'}
  ernie-no-task: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      4, "use_task_id": false, "task_type_vocab_size": 5, "model_type": "ernie", "hidden_act": "relu",
      "layer_norm_eps": 0.001, "tie_word_embeddings": false, "architectures": ["ErnieForMaskedLM"]}'}
---
of: ernie
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.position_embeddings.: weight f4[32,12]
embeddings.task_type_embeddings.: weight f4[5,12]
embeddings.token_type_embeddings.: weight f4[4,12]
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
of: ernie-masked-lm ernie-pre-training ernie-no-task
cls.predictions.: bias f4[37]
cls.predictions.transform.LayerNorm.: bias f4[12]; weight f4[12]
cls.predictions.transform.dense.: bias f4[12]; weight f4[12,12]
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering
ernie.embeddings.task_type_embeddings.: weight f4[5,12]
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering ernie-no-task
ernie.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
ernie.embeddings.position_embeddings.: weight f4[32,12]
ernie.embeddings.token_type_embeddings.: weight f4[4,12]
ernie.embeddings.word_embeddings.: weight f4[37,12]
ernie.encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
ernie.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.0.attention.self.key.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.0.attention.self.query.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.0.attention.self.value.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
ernie.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
ernie.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
ernie.encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
ernie.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.1.attention.self.key.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.1.attention.self.query.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.1.attention.self.value.: bias f4[12]; weight f4[12,12]
ernie.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
ernie.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
ernie.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: ernie-no-task
cls.predictions.decoder.: bias f4[37]; weight f4[37,12]
---
of: ernie-pre-training
cls.seq_relationship.: bias f4[2]; weight f4[2,12]
---
of: ernie-pre-training ernie-sequence-classification
ernie.pooler.dense.: bias f4[12]; weight f4[12,12]
---
of: ernie-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: ernie-sequence-classification ernie-token-classification
classifier.: bias f4[3]; weight f4[3,12]
