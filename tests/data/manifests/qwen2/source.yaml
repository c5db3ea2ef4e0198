# Made by `make manifests FAMILY=qwen2`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  qwen2: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "qwen2", "rope_theta": 50.0, "architectures": ["Qwen2ForCausalLM"]}'}
  qwen2-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "qwen2", "tie_word_embeddings": true, "rms_norm_eps": 0.001, "architectures":
      ["Qwen2ForCausalLM"]}'}
  qwen2-window: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "qwen2", "use_sliding_window": true, "sliding_window": 7, "max_window_layers": 0, "architectures":
      ["Qwen2Model"]}'}
  qwen2-one-window: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "qwen2", "use_sliding_window": true, "sliding_window": 7, "max_window_layers":
      1, "architectures": ["Qwen2ForCausalLM"]}'}
---
of: qwen2 qwen2-one-window
lm_head.: weight f4[37,32]
---
of: qwen2 qwen2-tied qwen2-one-window
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.self_attn.k_proj.: bias f4[16]; weight f4[16,32]
model.layers.0.self_attn.o_proj.: weight f4[32,32]
model.layers.0.self_attn.q_proj.: bias f4[32]; weight f4[32,32]
model.layers.0.self_attn.v_proj.: bias f4[16]; weight f4[16,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.down_proj.: weight f4[32,20]
model.layers.1.mlp.gate_proj.: weight f4[20,32]
model.layers.1.mlp.up_proj.: weight f4[20,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.layers.1.self_attn.k_proj.: bias f4[16]; weight f4[16,32]
model.layers.1.self_attn.o_proj.: weight f4[32,32]
model.layers.1.self_attn.q_proj.: bias f4[32]; weight f4[32,32]
model.layers.1.self_attn.v_proj.: bias f4[16]; weight f4[16,32]
model.norm.: weight f4[32]
---
of: qwen2-window
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_proj.: weight f4[20,32]
layers.0.mlp.up_proj.: weight f4[20,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.self_attn.k_proj.: bias f4[16]; weight f4[16,32]
layers.0.self_attn.o_proj.: weight f4[32,32]
layers.0.self_attn.q_proj.: bias f4[32]; weight f4[32,32]
layers.0.self_attn.v_proj.: bias f4[16]; weight f4[16,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_proj.: weight f4[20,32]
layers.1.mlp.up_proj.: weight f4[20,32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.self_attn.k_proj.: bias f4[16]; weight f4[16,32]
layers.1.self_attn.o_proj.: weight f4[32,32]
layers.1.self_attn.q_proj.: bias f4[32]; weight f4[32,32]
layers.1.self_attn.v_proj.: bias f4[16]; weight f4[16,32]
norm.: weight f4[32]
