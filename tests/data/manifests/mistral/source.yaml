# Made by `make manifests FAMILY=mistral`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  mistral: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "mistral", "sliding_window": null, "rope_theta": 50.0, "architectures": ["MistralForCausalLM"]}'}
  mistral-window: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "mistral", "sliding_window": 7, "architectures": ["MistralForCausalLM"]}'}
  mistral-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "mistral", "tie_word_embeddings": true, "architectures": ["MistralForCausalLM"]}'}
  mistral-base: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "mistral", "rms_norm_eps": 0.001, "architectures": ["MistralModel"]}'}
  mistral-narrow: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "model_type": "mistral", "head_dim": 6, "architectures": ["MistralForCausalLM"]}'}
---
of: mistral mistral-window mistral-narrow
lm_head.: weight f4[37,32]
---
of: mistral mistral-window mistral-tied
model.layers.0.self_attn.k_proj.: weight f4[16,32]
model.layers.0.self_attn.o_proj.: weight f4[32,32]
model.layers.0.self_attn.q_proj.: weight f4[32,32]
model.layers.0.self_attn.v_proj.: weight f4[16,32]
model.layers.1.self_attn.k_proj.: weight f4[16,32]
model.layers.1.self_attn.o_proj.: weight f4[32,32]
model.layers.1.self_attn.q_proj.: weight f4[32,32]
model.layers.1.self_attn.v_proj.: weight f4[16,32]
---
of: mistral mistral-window mistral-tied mistral-narrow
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
of: mistral-base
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
---
of: mistral-narrow
model.layers.0.self_attn.k_proj.: weight f4[12,32]
model.layers.0.self_attn.o_proj.: weight f4[32,24]
model.layers.0.self_attn.q_proj.: weight f4[24,32]
model.layers.0.self_attn.v_proj.: weight f4[12,32]
model.layers.1.self_attn.k_proj.: weight f4[12,32]
model.layers.1.self_attn.o_proj.: weight f4[32,24]
model.layers.1.self_attn.q_proj.: weight f4[24,32]
model.layers.1.self_attn.v_proj.: weight f4[12,32]
