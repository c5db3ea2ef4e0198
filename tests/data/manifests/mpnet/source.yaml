# Made by `make manifests FAMILY=mpnet`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  mpnet: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "intermediate_size": 20, "max_position_embeddings": 34, "model_type": "mpnet", "hidden_act":
      "gelu_pytorch_tanh", "layer_norm_eps": 0.001, "relative_attention_num_buckets": 40, "pad_token_id":
      7, "architectures": ["MPNetModel"]}'}
  mpnet-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 34, "model_type":
      "mpnet", "architectures": ["MPNetForMaskedLM"]}'}
  mpnet-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      34, "model_type": "mpnet", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["MPNetForSequenceClassification"]}'}
  mpnet-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      34, "model_type": "mpnet", "id2label": {"0": "a", "1": "b", "2": "c"}, "architectures": ["MPNetForTokenClassification"]}'}
  mpnet-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      34, "model_type": "mpnet", "architectures": ["MPNetForQuestionAnswering"]}'}
  mpnet-untied: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 34, "model_type":
      "mpnet", "tie_word_embeddings": false, "hidden_act": "relu", "architectures": ["MPNetForMaskedLM"]}'}
---
of: mpnet
embeddings.LayerNorm.: bias f4[12]; weight f4[12]
embeddings.position_embeddings.: weight f4[34,12]
embeddings.word_embeddings.: weight f4[37,12]
encoder.layer.0.attention.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.0.attention.attn.k.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.attn.o.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.attn.q.: bias f4[12]; weight f4[12,12]
encoder.layer.0.attention.attn.v.: bias f4[12]; weight f4[12,12]
encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
encoder.layer.1.attention.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.1.attention.attn.k.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.attn.o.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.attn.q.: bias f4[12]; weight f4[12,12]
encoder.layer.1.attention.attn.v.: bias f4[12]; weight f4[12,12]
encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
encoder.relative_attention_bias.: weight f4[40,3]
pooler.dense.: bias f4[12]; weight f4[12,12]
---
of: mpnet-masked-lm mpnet-sequence-classification mpnet-token-classification mpnet-question-answering mpnet-untied
mpnet.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
mpnet.embeddings.position_embeddings.: weight f4[34,12]
mpnet.embeddings.word_embeddings.: weight f4[37,12]
mpnet.encoder.layer.0.attention.LayerNorm.: bias f4[12]; weight f4[12]
mpnet.encoder.layer.0.attention.attn.k.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.0.attention.attn.o.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.0.attention.attn.q.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.0.attention.attn.v.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
mpnet.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
mpnet.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
mpnet.encoder.layer.1.attention.LayerNorm.: bias f4[12]; weight f4[12]
mpnet.encoder.layer.1.attention.attn.k.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.1.attention.attn.o.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.1.attention.attn.q.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.1.attention.attn.v.: bias f4[12]; weight f4[12,12]
mpnet.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
mpnet.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
mpnet.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
mpnet.encoder.relative_attention_bias.: weight f4[32,3]
---
of: mpnet-masked-lm mpnet-untied
lm_head.: bias f4[37]
lm_head.dense.: bias f4[12]; weight f4[12,12]
lm_head.layer_norm.: bias f4[12]; weight f4[12]
---
of: mpnet-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: mpnet-sequence-classification
classifier.dense.: bias f4[12]; weight f4[12,12]
classifier.out_proj.: bias f4[3]; weight f4[3,12]
---
of: mpnet-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: mpnet-untied
lm_head.decoder.: bias f4[37]; weight f4[37,12]
