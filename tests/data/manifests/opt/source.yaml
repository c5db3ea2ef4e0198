# Made by `make manifests FAMILY=opt`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  opt: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "ffn_dim": 20, "max_position_embeddings": 32, "model_type": "opt", "architectures": ["OPTForCausalLM"]}'}
  opt-sequence-classification: {head: sequence-classification, config: '{"vocab_size": 37, "hidden_size":
      12, "num_hidden_layers": 2, "num_attention_heads": 3, "ffn_dim": 20, "max_position_embeddings":
      32, "model_type": "opt", "id2label": {"0": "a", "1": "b", "2": "c"}, "pad_token_id": 7, "architectures":
      ["OPTForSequenceClassification"]}'}
  opt-untied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2,
      "num_attention_heads": 3, "ffn_dim": 20, "max_position_embeddings": 32, "model_type": "opt", "tie_word_embeddings":
      false, "activation_function": "gelu_new", "architectures": ["OPTForCausalLM"]}'}
  opt-projected: {head: base, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads":
      3, "ffn_dim": 20, "max_position_embeddings": 32, "model_type": "opt", "word_embed_proj_dim": 8,
      "do_layer_norm_before": false, "architectures": ["OPTModel"]}'}
  opt-bare: {head: question-answering, config: '{"vocab_size": 37, "hidden_size": 12, "num_hidden_layers":
      2, "num_attention_heads": 3, "ffn_dim": 20, "max_position_embeddings": 32, "model_type": "opt",
      "enable_bias": false, "layer_norm_elementwise_affine": false, "_remove_final_layer_norm": true,
      "activation_function": "gelu", "architectures": ["OPTForQuestionAnswering"]}'}
---
of: opt opt-sequence-classification opt-untied
model.decoder.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.fc1.: bias f4[20]
model.decoder.layers.0.fc2.: bias f4[12]
model.decoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.self_attn.k_proj.: bias f4[12]
model.decoder.layers.0.self_attn.out_proj.: bias f4[12]
model.decoder.layers.0.self_attn.q_proj.: bias f4[12]
model.decoder.layers.0.self_attn.v_proj.: bias f4[12]
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.fc1.: bias f4[20]
model.decoder.layers.1.fc2.: bias f4[12]
model.decoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.self_attn.k_proj.: bias f4[12]
model.decoder.layers.1.self_attn.out_proj.: bias f4[12]
model.decoder.layers.1.self_attn.q_proj.: bias f4[12]
model.decoder.layers.1.self_attn.v_proj.: bias f4[12]
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
---
of: opt opt-sequence-classification opt-untied opt-bare
model.decoder.embed_positions.: weight f4[34,12]
model.decoder.embed_tokens.: weight f4[37,12]
model.decoder.layers.0.fc1.: weight f4[20,12]
model.decoder.layers.0.fc2.: weight f4[12,20]
model.decoder.layers.0.self_attn.k_proj.: weight f4[12,12]
model.decoder.layers.0.self_attn.out_proj.: weight f4[12,12]
model.decoder.layers.0.self_attn.q_proj.: weight f4[12,12]
model.decoder.layers.0.self_attn.v_proj.: weight f4[12,12]
model.decoder.layers.1.fc1.: weight f4[20,12]
model.decoder.layers.1.fc2.: weight f4[12,20]
model.decoder.layers.1.self_attn.k_proj.: weight f4[12,12]
model.decoder.layers.1.self_attn.out_proj.: weight f4[12,12]
model.decoder.layers.1.self_attn.q_proj.: weight f4[12,12]
model.decoder.layers.1.self_attn.v_proj.: weight f4[12,12]
---
of: opt-bare
qa_outputs.: bias f4[2]; weight f4[2,12]
---
of: opt-projected
decoder.embed_positions.: weight f4[34,12]
decoder.embed_tokens.: weight f4[37,8]
decoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
decoder.layers.0.fc2.: bias f4[12]; weight f4[12,20]
decoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
decoder.layers.1.fc2.: bias f4[12]; weight f4[12,20]
decoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.project_in.: weight f4[12,8]
decoder.project_out.: weight f4[8,12]
---
of: opt-sequence-classification
score.: weight f4[3,12]
---
of: opt-untied
lm_head.: weight f4[37,12]
