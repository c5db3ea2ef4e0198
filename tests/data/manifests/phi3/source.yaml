# Made by `make manifests FAMILY=phi3`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  phi3: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "pad_token_id":
      7, "model_type": "phi3", "rope_theta": 50.0, "rms_norm_eps": 0.01, "architectures": ["Phi3ForCausalLM"]}'}
  phi3-window: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 4, "intermediate_size": 20, "max_position_embeddings":
      32, "pad_token_id": 7, "model_type": "phi3", "sliding_window": 7, "rope_parameters": {"rope_type":
      "default", "rope_theta": 90.0}, "architectures": ["Phi3ForCausalLM"]}'}
  phi3-long: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "pad_token_id": 7, "model_type": "phi3", "original_max_position_embeddings": 16, "rope_scaling":
      {"type": "su", "short_factor": [1.0, 1.5, 2.0, 2.5], "long_factor": [3.0, 5.0, 7.0, 9.0]}, "architectures":
      ["Phi3ForCausalLM"]}'}
  phi3-short: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      96, "pad_token_id": 7, "model_type": "phi3", "original_max_position_embeddings": 24, "rope_parameters":
      {"rope_type": "longrope", "rope_theta": 50.0, "short_factor": [1.0, 1.5, 2.0, 2.5], "long_factor":
      [3.0, 5.0, 7.0, 9.0]}, "architectures": ["Phi3ForCausalLM"]}'}
  phi3-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "pad_token_id": 7, "model_type": "phi3", "tie_word_embeddings": true, "architectures": ["Phi3ForCausalLM"]}'}
  phi3-partial: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "pad_token_id":
      7, "model_type": "phi3", "partial_rotary_factor": 0.5, "head_dim": 12, "architectures": ["Phi3Model"]}'}
---
of: phi3 phi3-long phi3-short phi3-tied
model.layers.0.self_attn.qkv_proj.: weight f4[64,32]
model.layers.1.self_attn.qkv_proj.: weight f4[64,32]
---
of: phi3 phi3-window phi3-long phi3-short
lm_head.: weight f4[37,32]
---
of: phi3 phi3-window phi3-long phi3-short phi3-tied
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_up_proj.: weight f4[40,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.self_attn.o_proj.: weight f4[32,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.down_proj.: weight f4[32,20]
model.layers.1.mlp.gate_up_proj.: weight f4[40,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.layers.1.self_attn.o_proj.: weight f4[32,32]
model.norm.: weight f4[32]
---
of: phi3-partial
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_up_proj.: weight f4[40,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.self_attn.o_proj.: weight f4[32,48]
layers.0.self_attn.qkv_proj.: weight f4[96,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_up_proj.: weight f4[40,32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.self_attn.o_proj.: weight f4[32,48]
layers.1.self_attn.qkv_proj.: weight f4[96,32]
norm.: weight f4[32]
---
of: phi3-window
model.layers.0.self_attn.qkv_proj.: weight f4[96,32]
model.layers.1.self_attn.qkv_proj.: weight f4[96,32]
