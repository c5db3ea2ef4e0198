# Made by `make manifests FAMILY=llama`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  llama: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "model_type": "llama", "rope_parameters": {"rope_type": "default", "rope_theta": 50.0}, "architectures":
      ["LlamaForCausalLM"]}'}
  llama-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "model_type": "llama", "tie_word_embeddings": true, "rope_theta": 50.0,
      "rope_scaling": {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor":
      4.0, "original_max_position_embeddings": 24}, "architectures": ["LlamaForCausalLM"]}'}
  llama-linear: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "type_vocab_size":
      2, "model_type": "llama", "rope_parameters": {"rope_type": "linear", "factor": 3.0, "rope_theta":
      99.0}, "architectures": ["LlamaModel"]}'}
  llama-biased: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "type_vocab_size": 2, "model_type": "llama", "attention_bias": true, "mlp_bias": true, "head_dim":
      6, "rms_norm_eps": 0.001, "architectures": ["LlamaForCausalLM"]}'}
---
of: llama llama-biased
lm_head.: weight f4[37,32]
---
of: llama llama-tied
model.layers.0.self_attn.k_proj.: weight f4[16,32]
model.layers.0.self_attn.o_proj.: weight f4[32,32]
model.layers.0.self_attn.q_proj.: weight f4[32,32]
model.layers.0.self_attn.v_proj.: weight f4[16,32]
model.layers.1.self_attn.k_proj.: weight f4[16,32]
model.layers.1.self_attn.o_proj.: weight f4[32,32]
model.layers.1.self_attn.q_proj.: weight f4[32,32]
model.layers.1.self_attn.v_proj.: weight f4[16,32]
---
of: llama llama-tied llama-biased
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.down_proj.: weight f4[32,20]
model.layers.1.mlp.gate_proj.: weight f4[20,32]
model.layers.1.mlp.up_proj.: weight f4[20,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.norm.: weight f4[32]
---
of: llama-biased
model.layers.0.mlp.down_proj.: bias f4[32]
model.layers.0.mlp.gate_proj.: bias f4[20]
model.layers.0.mlp.up_proj.: bias f4[20]
model.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,32]
model.layers.0.self_attn.o_proj.: bias f4[32]; weight f4[32,24]
model.layers.0.self_attn.q_proj.: bias f4[24]; weight f4[24,32]
model.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,32]
model.layers.1.mlp.down_proj.: bias f4[32]
model.layers.1.mlp.gate_proj.: bias f4[20]
model.layers.1.mlp.up_proj.: bias f4[20]
model.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,32]
model.layers.1.self_attn.o_proj.: bias f4[32]; weight f4[32,24]
model.layers.1.self_attn.q_proj.: bias f4[24]; weight f4[24,32]
model.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,32]
---
of: llama-linear
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_proj.: weight f4[20,32]
layers.0.mlp.up_proj.: weight f4[20,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.self_attn.k_proj.: weight f4[16,32]
layers.0.self_attn.o_proj.: weight f4[32,32]
layers.0.self_attn.q_proj.: weight f4[32,32]
layers.0.self_attn.v_proj.: weight f4[16,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_proj.: weight f4[20,32]
layers.1.mlp.up_proj.: weight f4[20,32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.self_attn.k_proj.: weight f4[16,32]
layers.1.self_attn.o_proj.: weight f4[32,32]
layers.1.self_attn.q_proj.: weight f4[32,32]
layers.1.self_attn.v_proj.: weight f4[16,32]
norm.: weight f4[32]
