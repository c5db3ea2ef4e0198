# Made by `make manifests FAMILY=deberta-v2`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  deberta-v2-masked-lm: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "relative_attention":
      true, "position_buckets": 10, "position_biased_input": false, "share_att_key": true, "pos_att_type":
      "p2c|c2p", "norm_rel_ebd": "layer_norm", "model_type": "deberta-v2", "architectures": ["DebertaV2ForMaskedLM"]}'}
  deberta-v2: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "relative_attention":
      true, "position_buckets": 10, "position_biased_input": false, "share_att_key": true, "pos_att_type":
      "p2c|c2p", "norm_rel_ebd": "layer_norm", "model_type": "deberta-v2", "id2label": {"0": "a", "1":
      "b", "2": "c"}, "max_relative_positions": 40, "layer_norm_eps": 0.001, "architectures": ["DebertaV2ForSequenceClassification"]}'}
  deberta-v2-own-head: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "relative_attention":
      true, "position_buckets": 10, "position_biased_input": false, "share_att_key": true, "pos_att_type":
      "p2c|c2p", "norm_rel_ebd": "layer_norm", "model_type": "deberta-v2", "legacy": false, "architectures":
      ["DebertaV2ForMaskedLM"]}'}
  deberta-v2-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      21, "relative_attention": true, "position_buckets": 10, "position_biased_input": false, "share_att_key":
      true, "pos_att_type": "p2c|c2p", "norm_rel_ebd": "layer_norm", "model_type": "deberta-v2", "id2label":
      {"0": "a", "1": "b", "2": "c"}, "architectures": ["DebertaV2ForTokenClassification"]}'}
  deberta-v2-convolution: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "relative_attention":
      true, "position_buckets": -1, "position_biased_input": true, "share_att_key": false, "pos_att_type":
      "p2c|c2p", "norm_rel_ebd": "layer_norm", "model_type": "deberta-v2", "conv_kernel_size": 3, "conv_groups":
      2, "conv_act": "gelu", "max_relative_positions": 9, "type_vocab_size": 2, "embedding_size": 8, "attention_head_size":
      4, "architectures": ["DebertaV2ForQuestionAnswering"]}'}
  deberta-v2-untied: {head: masked-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings": 32, "relative_attention":
      true, "position_buckets": 10, "position_biased_input": false, "share_att_key": false, "pos_att_type":
      ["c2p"], "norm_rel_ebd": "none", "model_type": "deberta-v2", "tie_word_embeddings": false, "hidden_act":
      "relu", "conv_kernel_size": 5, "architectures": ["DebertaV2ForMaskedLM"]}'}
  deberta-v2-absolute: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size": 12,
      "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20, "max_position_embeddings":
      32, "relative_attention": false, "position_buckets": 10, "position_biased_input": true, "share_att_key":
      true, "pos_att_type": null, "norm_rel_ebd": "none", "model_type": "deberta-v2", "id2label": {"0":
      "a", "1": "b", "2": "c"}, "pooler_hidden_act": "tanh", "architectures": ["DebertaV2ForSequenceClassification"]}'}
---
of: deberta-v2 deberta-v2-absolute
pooler.dense.: bias f4[12]; weight f4[12,12]
---
of: deberta-v2 deberta-v2-token-classification deberta-v2-absolute
classifier.: bias f4[3]; weight f4[3,12]
---
of: deberta-v2-absolute
deberta.embeddings.position_embeddings.: weight f4[32,12]
---
of: deberta-v2-convolution
deberta.embeddings.embed_proj.: weight f4[12,8]
deberta.embeddings.position_embeddings.: weight f4[32,8]
deberta.embeddings.token_type_embeddings.: weight f4[2,8]
deberta.embeddings.word_embeddings.: weight f4[37,8]
deberta.encoder.conv.conv.: weight f4[12,6,3]
deberta.encoder.layer.0.attention.self.pos_query_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.1.attention.self.pos_query_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.rel_embeddings.: weight f4[18,12]
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: deberta-v2-convolution deberta-v2-untied
deberta.encoder.conv.LayerNorm.: bias f4[12]; weight f4[12]
deberta.encoder.conv.conv.: bias f4[12]
deberta.encoder.layer.0.attention.self.pos_key_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.1.attention.self.pos_key_proj.: bias f4[12]; weight f4[12,12]
---
of: deberta-v2-masked-lm deberta-v2 deberta-v2-own-head deberta-v2-token-classification deberta-v2-convolution
deberta.encoder.LayerNorm.: bias f4[12]; weight f4[12]
---
of: deberta-v2-masked-lm deberta-v2 deberta-v2-own-head deberta-v2-token-classification deberta-v2-convolution deberta-v2-untied deberta-v2-absolute
deberta.embeddings.LayerNorm.: bias f4[12]; weight f4[12]
deberta.encoder.layer.0.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
deberta.encoder.layer.0.attention.output.dense.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.0.attention.self.key_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.0.attention.self.query_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.0.attention.self.value_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.0.intermediate.dense.: bias f4[20]; weight f4[20,12]
deberta.encoder.layer.0.output.LayerNorm.: bias f4[12]; weight f4[12]
deberta.encoder.layer.0.output.dense.: bias f4[12]; weight f4[12,20]
deberta.encoder.layer.1.attention.output.LayerNorm.: bias f4[12]; weight f4[12]
deberta.encoder.layer.1.attention.output.dense.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.1.attention.self.key_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.1.attention.self.query_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.1.attention.self.value_proj.: bias f4[12]; weight f4[12,12]
deberta.encoder.layer.1.intermediate.dense.: bias f4[20]; weight f4[20,12]
deberta.encoder.layer.1.output.LayerNorm.: bias f4[12]; weight f4[12]
deberta.encoder.layer.1.output.dense.: bias f4[12]; weight f4[12,20]
---
of: deberta-v2-masked-lm deberta-v2 deberta-v2-own-head deberta-v2-token-classification deberta-v2-untied
deberta.encoder.rel_embeddings.: weight f4[20,12]
---
of: deberta-v2-masked-lm deberta-v2 deberta-v2-own-head deberta-v2-token-classification deberta-v2-untied deberta-v2-absolute
deberta.embeddings.word_embeddings.: weight f4[37,12]
---
of: deberta-v2-masked-lm deberta-v2-untied
cls.predictions.: bias f4[37]
cls.predictions.transform.LayerNorm.: bias f4[12]; weight f4[12]
cls.predictions.transform.dense.: bias f4[12]; weight f4[12,12]
---
of: deberta-v2-own-head
lm_predictions.lm_head.LayerNorm.: bias f4[12]; weight f4[12]
lm_predictions.lm_head.: bias f4[37]
lm_predictions.lm_head.dense.: bias f4[12]; weight f4[12,12]
---
of: deberta-v2-untied
cls.predictions.decoder.: bias f4[37]; weight f4[37,12]
deberta.encoder.conv.conv.: weight f4[12,12,5]
