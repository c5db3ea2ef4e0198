# Made by `make manifests FAMILY=distilbert`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  distilbert: {head: base, config: '{"vocab_size": 37, "max_position_embeddings": 32, "dim": 12, "hidden_dim":
      20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "architectures": ["DistilBertModel"]}'}
  distilbert-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "max_position_embeddings": 32, "dim":
      12, "hidden_dim": 20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "architectures":
      ["DistilBertForMaskedLM"]}'}
  distilbert-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "max_position_embeddings":
      32, "dim": 12, "hidden_dim": 20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "id2label":
      {"0": "a", "1": "b", "2": "c"}, "architectures": ["DistilBertForSequenceClassification"]}'}
  distilbert-token-classification: {head: token-classification, config: '{"vocab_size": 37, "max_position_embeddings":
      32, "dim": 12, "hidden_dim": 20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "id2label":
      {"0": "a", "1": "b", "2": "c"}, "architectures": ["DistilBertForTokenClassification"]}'}
  distilbert-question-answering: {head: question-answering, config: '{"vocab_size": 37, "max_position_embeddings":
      32, "dim": 12, "hidden_dim": 20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "architectures":
      ["DistilBertForQuestionAnswering"]}'}
  distilbert-relu: {head: base, config: '{"vocab_size": 37, "max_position_embeddings": 32, "dim": 12,
      "hidden_dim": 20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "activation": "relu",
      "architectures": ["DistilBertModel"]}'}
  distilbert-untied: {head: masked-lm, config: '{"vocab_size": 37, "max_position_embeddings": 32, "dim":
      12, "hidden_dim": 20, "n_layers": 2, "n_heads": 3, "model_type": "distilbert", "tie_word_embeddings":
      false, "architectures": ["DistilBertForMaskedLM"]}'}
---
of: distilbert distilbert-relu
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.position_embeddings.: weight f4[32,12]
embeddings.word_embeddings.: weight f4[37,12]
transformer.layer.0.attention.k_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.0.attention.out_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.0.attention.q_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.0.attention.v_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.0.ffn.lin1.: bias f4[20]; weight f4[20,12]
transformer.layer.0.ffn.lin2.: bias f4[12]; weight f4[12,20]
transformer.layer.0.output_layer_norm.: bias f4[12]; weight f4[12]
transformer.layer.0.sa_layer_norm.: bias f4[12]; weight f4[12]
transformer.layer.1.attention.k_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.1.attention.out_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.1.attention.q_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.1.attention.v_lin.: bias f4[12]; weight f4[12,12]
transformer.layer.1.ffn.lin1.: bias f4[20]; weight f4[20,12]
transformer.layer.1.ffn.lin2.: bias f4[12]; weight f4[12,20]
transformer.layer.1.output_layer_norm.: bias f4[12]; weight f4[12]
transformer.layer.1.sa_layer_norm.: bias f4[12]; weight f4[12]
---
of: distilbert-masked-lm distilbert-sequence-classification distilbert-token-classification distilbert-question-answering distilbert-untied
distilbert.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
distilbert.embeddings.position_embeddings.: weight f4[32,12]
distilbert.embeddings.word_embeddings.: weight f4[37,12]
distilbert.transformer.layer.0.attention.k_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.0.attention.out_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.0.attention.q_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.0.attention.v_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.0.ffn.lin1.: bias f4[20]; weight f4[20,12]
distilbert.transformer.layer.0.ffn.lin2.: bias f4[12]; weight f4[12,20]
distilbert.transformer.layer.0.output_layer_norm.: bias f4[12]; weight f4[12]
distilbert.transformer.layer.0.sa_layer_norm.: bias f4[12]; weight f4[12]
distilbert.transformer.layer.1.attention.k_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.1.attention.out_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.1.attention.q_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.1.attention.v_lin.: bias f4[12]; weight f4[12,12]
distilbert.transformer.layer.1.ffn.lin1.: bias f4[20]; weight f4[20,12]
distilbert.transformer.layer.1.ffn.lin2.: bias f4[12]; weight f4[12,20]
distilbert.transformer.layer.1.output_layer_norm.: bias f4[12]; weight f4[12]
distilbert.transformer.layer.1.sa_layer_norm.: bias f4[12]; weight f4[12]
---
of: distilbert-masked-lm distilbert-untied
vocab_layer_norm.: bias f4[12]; weight f4[12]
vocab_projector.: bias f4[37]
vocab_transform.: bias f4[12]; weight f4[12,12]
---
of: distilbert-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: distilbert-sequence-classification
pre_classifier.: bias f4[12]; weight f4[12,12]
---
of: distilbert-sequence-classification distilbert-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: distilbert-untied
vocab_projector.: weight f4[37,12]
