# Made by `make manifests FAMILY=qwen3`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  qwen3: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "qwen3", "rope_theta": 50.0, "architectures": ["Qwen3ForCausalLM"]}'}
  qwen3-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "qwen3", "tie_word_embeddings": true, "rms_norm_eps": 0.001, "architectures":
      ["Qwen3ForCausalLM"]}'}
  qwen3-window: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "qwen3", "use_sliding_window": true, "sliding_window": 7, "max_window_layers":
      0, "architectures": ["Qwen3Model"]}'}
  qwen3-biased: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "qwen3", "attention_bias": true, "architectures": ["Qwen3ForCausalLM"]}'}
---
of: qwen3 qwen3-biased
lm_head.: weight f4[37,32]
---
of: qwen3 qwen3-tied qwen3-biased
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.self_attn.k_norm.: weight f4[6]
model.layers.0.self_attn.k_proj.: weight f4[12,32]
model.layers.0.self_attn.o_proj.: weight f4[32,24]
model.layers.0.self_attn.q_norm.: weight f4[6]
model.layers.0.self_attn.q_proj.: weight f4[24,32]
model.layers.0.self_attn.v_proj.: weight f4[12,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.down_proj.: weight f4[32,20]
model.layers.1.mlp.gate_proj.: weight f4[20,32]
model.layers.1.mlp.up_proj.: weight f4[20,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.layers.1.self_attn.k_norm.: weight f4[6]
model.layers.1.self_attn.k_proj.: weight f4[12,32]
model.layers.1.self_attn.o_proj.: weight f4[32,24]
model.layers.1.self_attn.q_norm.: weight f4[6]
model.layers.1.self_attn.q_proj.: weight f4[24,32]
model.layers.1.self_attn.v_proj.: weight f4[12,32]
model.norm.: weight f4[32]
---
of: qwen3-biased
model.layers.0.self_attn.k_proj.: bias f4[12]
model.layers.0.self_attn.o_proj.: bias f4[32]
model.layers.0.self_attn.q_proj.: bias f4[24]
model.layers.0.self_attn.v_proj.: bias f4[12]
model.layers.1.self_attn.k_proj.: bias f4[12]
model.layers.1.self_attn.o_proj.: bias f4[32]
model.layers.1.self_attn.q_proj.: bias f4[24]
model.layers.1.self_attn.v_proj.: bias f4[12]
---
of: qwen3-window
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_proj.: weight f4[20,32]
layers.0.mlp.up_proj.: weight f4[20,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.self_attn.k_norm.: weight f4[6]
layers.0.self_attn.k_proj.: weight f4[12,32]
layers.0.self_attn.o_proj.: weight f4[32,24]
layers.0.self_attn.q_norm.: weight f4[6]
layers.0.self_attn.q_proj.: weight f4[24,32]
layers.0.self_attn.v_proj.: weight f4[12,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_proj.: weight f4[20,32]
layers.1.mlp.up_proj.: weight f4[20,32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.self_attn.k_norm.: weight f4[6]
layers.1.self_attn.k_proj.: weight f4[12,32]
layers.1.self_attn.o_proj.: weight f4[32,24]
layers.1.self_attn.q_norm.: weight f4[6]
layers.1.self_attn.q_proj.: weight f4[24,32]
layers.1.self_attn.v_proj.: weight f4[12,32]
norm.: weight f4[32]
