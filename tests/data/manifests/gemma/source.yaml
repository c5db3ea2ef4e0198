# Made by `make manifests FAMILY=gemma`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  gemma: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "gemma", "architectures": ["GemmaForCausalLM"]}'}
  gemma-first-release: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 1, "head_dim": 8, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "gemma", "hidden_act": "gelu", "hidden_activation": null, "rms_norm_eps": 0.01,
      "architectures": ["GemmaModel"]}'}
  gemma-untied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "gemma", "tie_word_embeddings": false, "hidden_act": "gelu_python", "rope_parameters":
      {"rope_type": "default", "rope_theta": 50.0}, "architectures": ["GemmaForCausalLM"]}'}
  gemma-biased: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "gemma", "attention_bias": true, "hidden_act": "silu", "rope_theta": 50.0, "rope_scaling":
      {"rope_type": "linear", "factor": 3.0}, "architectures": ["GemmaForCausalLM"]}'}
---
of: gemma gemma-untied gemma-biased
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.self_attn.k_proj.: weight f4[12,32]
model.layers.0.self_attn.o_proj.: weight f4[32,24]
model.layers.0.self_attn.q_proj.: weight f4[24,32]
model.layers.0.self_attn.v_proj.: weight f4[12,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.down_proj.: weight f4[32,20]
model.layers.1.mlp.gate_proj.: weight f4[20,32]
model.layers.1.mlp.up_proj.: weight f4[20,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.layers.1.self_attn.k_proj.: weight f4[12,32]
model.layers.1.self_attn.o_proj.: weight f4[32,24]
model.layers.1.self_attn.q_proj.: weight f4[24,32]
model.layers.1.self_attn.v_proj.: weight f4[12,32]
model.norm.: weight f4[32]
---
of: gemma-biased
model.layers.0.self_attn.k_proj.: bias f4[12]
model.layers.0.self_attn.o_proj.: bias f4[32]
model.layers.0.self_attn.q_proj.: bias f4[24]
model.layers.0.self_attn.v_proj.: bias f4[12]
model.layers.1.self_attn.k_proj.: bias f4[12]
model.layers.1.self_attn.o_proj.: bias f4[32]
model.layers.1.self_attn.q_proj.: bias f4[24]
model.layers.1.self_attn.v_proj.: bias f4[12]
---
of: gemma-first-release
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_proj.: weight f4[20,32]
layers.0.mlp.up_proj.: weight f4[20,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.self_attn.k_proj.: weight f4[8,32]
layers.0.self_attn.o_proj.: weight f4[32,32]
layers.0.self_attn.q_proj.: weight f4[32,32]
layers.0.self_attn.v_proj.: weight f4[8,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_proj.: weight f4[20,32]
layers.1.mlp.up_proj.: weight f4[20,32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.self_attn.k_proj.: weight f4[8,32]
layers.1.self_attn.o_proj.: weight f4[32,32]
layers.1.self_attn.q_proj.: weight f4[32,32]
layers.1.self_attn.v_proj.: weight f4[8,32]
norm.: weight f4[32]
---
of: gemma-untied
lm_head.: weight f4[37,32]
