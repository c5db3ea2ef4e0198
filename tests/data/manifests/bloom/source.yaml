# Made by `make manifests FAMILY=bloom`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  bloom: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 12, "n_layer": 2, "n_head": 3, "model_type":
      "bloom", "layer_norm_epsilon": 0.001, "architectures": ["BloomForCausalLM"]}'}
  bloom-other-names: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "n_layer": 2, "n_head":
      3, "model_type": "bloom", "n_embed": 16, "num_attention_heads": 4, "num_hidden_layers": 3, "pretraining_tp":
      2, "architectures": ["BloomModel"]}'}
  bloom-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "n_layer": 2, "n_head": 3, "model_type": "bloom", "id2label": {"0": "a", "1": "b", "2": "c"},
      "pad_token_id": 3, "architectures": ["BloomForSequenceClassification"]}'}
  bloom-token-classification: {head: token-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "n_layer": 2, "n_head": 3, "model_type": "bloom", "id2label": {"0": "a", "1": "b", "2": "c"},
      "apply_residual_connection_post_layernorm": true, "architectures": ["BloomForTokenClassification"]}'}
  bloom-question-answering: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12,
      "n_layer": 2, "n_head": 3, "model_type": "bloom", "architectures": ["BloomForQuestionAnswering"]}'}
  bloom-untied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 12, "n_layer": 2, "n_head":
      3, "model_type": "bloom", "tie_word_embeddings": false, "architectures": ["BloomForCausalLM"]}'}
---
of: bloom bloom-sequence-classification bloom-token-classification bloom-question-answering bloom-untied
transformer.h.0.input_layernorm.: bias f4[12]; weight f4[12]
transformer.h.0.mlp.dense_4h_to_h.: bias f4[12]; weight f4[12,48]
transformer.h.0.mlp.dense_h_to_4h.: bias f4[48]; weight f4[48,12]
transformer.h.0.post_attention_layernorm.: bias f4[12]; weight f4[12]
transformer.h.0.self_attention.dense.: bias f4[12]; weight f4[12,12]
transformer.h.0.self_attention.query_key_value.: bias f4[36]; weight f4[36,12]
transformer.h.1.input_layernorm.: bias f4[12]; weight f4[12]
transformer.h.1.mlp.dense_4h_to_h.: bias f4[12]; weight f4[12,48]
transformer.h.1.mlp.dense_h_to_4h.: bias f4[48]; weight f4[48,12]
transformer.h.1.post_attention_layernorm.: bias f4[12]; weight f4[12]
transformer.h.1.self_attention.dense.: bias f4[12]; weight f4[12,12]
transformer.h.1.self_attention.query_key_value.: bias f4[36]; weight f4[36,12]
transformer.ln_f.: bias f4[12]; weight f4[12]
transformer.word_embeddings.: weight f4[37,12]
transformer.word_embeddings_layernorm.: bias f4[12]; weight f4[12]
---
of: bloom-other-names
h.0.input_layernorm.: bias f4[16]; weight f4[16]
h.0.mlp.dense_4h_to_h.: bias f4[16]; weight f4[16,64]
h.0.mlp.dense_h_to_4h.: bias f4[64]; weight f4[64,16]
h.0.post_attention_layernorm.: bias f4[16]; weight f4[16]
h.0.self_attention.dense.: bias f4[16]; weight f4[16,16]
h.0.self_attention.query_key_value.: bias f4[48]; weight f4[48,16]
h.1.input_layernorm.: bias f4[16]; weight f4[16]
h.1.mlp.dense_4h_to_h.: bias f4[16]; weight f4[16,64]
h.1.mlp.dense_h_to_4h.: bias f4[64]; weight f4[64,16]
h.1.post_attention_layernorm.: bias f4[16]; weight f4[16]
h.1.self_attention.dense.: bias f4[16]; weight f4[16,16]
h.1.self_attention.query_key_value.: bias f4[48]; weight f4[48,16]
h.2.input_layernorm.: bias f4[16]; weight f4[16]
h.2.mlp.dense_4h_to_h.: bias f4[16]; weight f4[16,64]
h.2.mlp.dense_h_to_4h.: bias f4[64]; weight f4[64,16]
h.2.post_attention_layernorm.: bias f4[16]; weight f4[16]
h.2.self_attention.dense.: bias f4[16]; weight f4[16,16]
h.2.self_attention.query_key_value.: bias f4[48]; weight f4[48,16]
ln_f.: bias f4[16]; weight f4[16]
word_embeddings.: weight f4[37,16]
word_embeddings_layernorm.: bias f4[16]; weight f4[16]
---
of: bloom-question-answering
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: bloom-sequence-classification
score.: weight f4[3,12]
---
of: bloom-token-classification
classifier.: bias f4[3]; weight f4[3,12]
---
of: bloom-untied
lm_head.: weight f4[37,12]
