# Made by `make manifests FAMILY=roformer`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  roformer: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "model_type": "roformer", "embedding_size":
      8, "rotary_value": true, "layer_norm_eps": 0.001, "type_vocab_size": 3, "architectures": ["RoFormerForMaskedLM"]}'}
  roformer-base: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 32, "model_type": "roformer", "hidden_act":
      "gelu_new", "architectures": ["RoFormerModel"]}'}
  roformer-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "roformer", "id2label": {"0": "a", "1": "b", "2": "c"}, "hidden_act": "relu",
      "architectures": ["RoFormerForSequenceClassification"]}'}
  roformer-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "roformer", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["RoFormerForTokenClassification"]}'}
  roformer-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "roformer", "architectures": ["RoFormerForQuestionAnswering"]}'}
  roformer-untied: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "roformer", "tie_word_embeddings": false, "architectures": ["RoFormerForMaskedLM"]}'}
---
of: roformer
cls.predictions.transform.LayerNorm.: bias f4[8]; weight f4[8]
cls.predictions.transform.dense.: bias f4[8]; weight f4[8,12]
roformer.embeddings.LayerNorm.: bias f4[8]; weight f4[8]
roformer.embeddings.token_type_embeddings.: weight f4[3,8]
roformer.embeddings.word_embeddings.: weight f4[37,8]
roformer.embeddings_project.: bias f4[12]; weight f4[12,8]
---
of: roformer roformer-sequence-classification roformer-token-classification roformer-question-answering roformer-untied
roformer.encoder.embed_positions.: weight f4[32,4]
roformer.encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
roformer.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.0.attention.self.key.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.0.attention.self.query.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.0.attention.self.value.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
roformer.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
roformer.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
roformer.encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
roformer.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.1.attention.self.key.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.1.attention.self.query.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.1.attention.self.value.: bias f4[12]; weight f4[12,12]
roformer.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
roformer.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
roformer.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: roformer roformer-untied
cls.predictions.: bias f4[37]
---
of: roformer-base
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.token_type_embeddings.: weight f4[2,12]
embeddings.word_embeddings.: weight f4[37,12]
encoder.embed_positions.: weight f4[32,4]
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
of: roformer-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: roformer-sequence-classification
classifier.dense.: bias f4[12]; weight f4[12,12]
classifier.out_proj.: bias f4[3]; weight f4[3,12]
---
of: roformer-sequence-classification roformer-token-classification roformer-question-answering roformer-untied
roformer.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
roformer.embeddings.token_type_embeddings.: weight f4[2,12]
roformer.embeddings.word_embeddings.: weight f4[37,12]
---
of: roformer-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: roformer-untied
cls.predictions.decoder.: bias f4[37]; weight f4[37,12]
cls.predictions.transform.LayerNorm.: bias f4[12]; weight f4[12]
cls.predictions.transform.dense.: bias f4[12]; weight f4[12,12]
