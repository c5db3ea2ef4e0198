# Made by `make manifests FAMILY=xlm-roberta`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  xlm-roberta: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 34, "type_vocab_size": 1, "model_type": "xlm-roberta",
      "layer_norm_eps": 1e-05, "architectures": ["XLMRobertaModel"]}'}
  xlm-roberta-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 34, "type_vocab_size":
      1, "model_type": "xlm-roberta", "architectures": ["XLMRobertaForMaskedLM"]}'}
  xlm-roberta-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      34, "type_vocab_size": 1, "model_type": "xlm-roberta", "id2label": {"0": "a", "1": "b", "2": "c"},
      "architectures": ["XLMRobertaForSequenceClassification"]}'}
  xlm-roberta-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      34, "type_vocab_size": 1, "model_type": "xlm-roberta", "id2label": {"0": "a", "1": "b", "2": "c"},
      "architectures": ["XLMRobertaForTokenClassification"]}'}
  xlm-roberta-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      34, "type_vocab_size": 1, "model_type": "xlm-roberta", "architectures": ["XLMRobertaForQuestionAnswering"]}'}
  xlm-roberta-untied: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 34, "type_vocab_size":
      2, "model_type": "xlm-roberta", "tie_word_embeddings": false, "hidden_act": "relu", "architectures":
      ["XLMRobertaForMaskedLM"]}'}
---
of: xlm-roberta
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.position_embeddings.: weight f4[34,12]
embeddings.token_type_embeddings.: weight f4[1,12]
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
of: xlm-roberta-masked-lm xlm-roberta-sequence-classification xlm-roberta-token-classification xlm-roberta-question-answering
roberta.embeddings.token_type_embeddings.: weight f4[1,12]
---
of: xlm-roberta-masked-lm xlm-roberta-sequence-classification xlm-roberta-token-classification xlm-roberta-question-answering xlm-roberta-untied
roberta.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
roberta.embeddings.position_embeddings.: weight f4[34,12]
roberta.embeddings.word_embeddings.: weight f4[37,12]
roberta.encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
roberta.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.0.attention.self.key.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.0.attention.self.query.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.0.attention.self.value.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
roberta.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
roberta.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
roberta.encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
roberta.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.1.attention.self.key.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.1.attention.self.query.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.1.attention.self.value.: bias f4[12]; weight f4[12,12]
roberta.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
roberta.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
roberta.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: xlm-roberta-masked-lm xlm-roberta-untied
lm_head.: bias f4[37]
lm_head.dense.: bias f4[12]; weight f4[12,12]
lm_head.layer_norm.: bias f4[12]; weight f4[12]
---
of: xlm-roberta-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: xlm-roberta-sequence-classification
classifier.dense.: bias f4[12]; weight f4[12,12]
classifier.out_proj.: bias f4[3]; weight f4[3,12]
---
of: xlm-roberta-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: xlm-roberta-untied
lm_head.decoder.: bias f4[37]; weight f4[37,12]
roberta.embeddings.token_type_embeddings.: weight f4[2,12]
