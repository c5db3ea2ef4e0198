# Made by `make manifests FAMILY=gemma3_text`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  gemma3_text: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 6, "sliding_window": 7, "model_type": "gemma3_text", "final_logit_softcapping":
      3.0, "attn_logit_softcapping": 2.0, "architectures": ["Gemma3ForCausalLM"]}'}
  gemma3_text-deep: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      7, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 8, "sliding_window": 7, "model_type": "gemma3_text", "rms_norm_eps":
      0.01, "rope_scaling": {"rope_type": "linear", "factor": 8.0}, "architectures": ["Gemma3ForCausalLM"]}'}
  gemma3_text-both-ways: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 6, "sliding_window": 8, "model_type": "gemma3_text", "use_bidirectional_attention":
      true, "architectures": ["Gemma3TextModel"]}'}
  gemma3_text-local-scaling: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 6, "sliding_window": 7, "model_type": "gemma3_text", "layer_types":
      ["sliding_attention", "sliding_attention"], "rope_parameters": {"sliding_attention": {"rope_type":
      "linear", "factor": 2.0}, "full_attention": {"rope_type": "default"}}, "architectures": ["Gemma3TextModel"]}'}
  gemma3_text-settings: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 11, "sliding_window": 7, "model_type": "gemma3_text", "sliding_window_pattern":
      2, "tie_word_embeddings": false, "attention_bias": true, "hidden_activation": "silu", "rope_parameters":
      {"sliding_attention": {"rope_type": "default", "rope_theta": 20.0}, "full_attention": {"rope_type":
      "linear", "factor": 3.0, "rope_theta": 90.0}}, "architectures": ["Gemma3ForCausalLM"]}'}
---
of: gemma3_text gemma3_text-deep gemma3_text-settings
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.post_feedforward_layernorm.: weight f4[32]
model.layers.0.pre_feedforward_layernorm.: weight f4[32]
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
model.layers.1.post_feedforward_layernorm.: weight f4[32]
model.layers.1.pre_feedforward_layernorm.: weight f4[32]
model.layers.1.self_attn.k_norm.: weight f4[6]
model.layers.1.self_attn.k_proj.: weight f4[12,32]
model.layers.1.self_attn.o_proj.: weight f4[32,24]
model.layers.1.self_attn.q_norm.: weight f4[6]
model.layers.1.self_attn.q_proj.: weight f4[24,32]
model.layers.1.self_attn.v_proj.: weight f4[12,32]
model.norm.: weight f4[32]
---
of: gemma3_text-both-ways gemma3_text-local-scaling
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_proj.: weight f4[20,32]
layers.0.mlp.up_proj.: weight f4[20,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.post_feedforward_layernorm.: weight f4[32]
layers.0.pre_feedforward_layernorm.: weight f4[32]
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
layers.1.post_feedforward_layernorm.: weight f4[32]
layers.1.pre_feedforward_layernorm.: weight f4[32]
layers.1.self_attn.k_norm.: weight f4[6]
layers.1.self_attn.k_proj.: weight f4[12,32]
layers.1.self_attn.o_proj.: weight f4[32,24]
layers.1.self_attn.q_norm.: weight f4[6]
layers.1.self_attn.q_proj.: weight f4[24,32]
layers.1.self_attn.v_proj.: weight f4[12,32]
norm.: weight f4[32]
---
of: gemma3_text-deep
model.layers.2.input_layernorm.: weight f4[32]
model.layers.2.mlp.down_proj.: weight f4[32,20]
model.layers.2.mlp.gate_proj.: weight f4[20,32]
model.layers.2.mlp.up_proj.: weight f4[20,32]
model.layers.2.post_attention_layernorm.: weight f4[32]
model.layers.2.post_feedforward_layernorm.: weight f4[32]
model.layers.2.pre_feedforward_layernorm.: weight f4[32]
model.layers.2.self_attn.k_norm.: weight f4[6]
model.layers.2.self_attn.k_proj.: weight f4[12,32]
model.layers.2.self_attn.o_proj.: weight f4[32,24]
model.layers.2.self_attn.q_norm.: weight f4[6]
model.layers.2.self_attn.q_proj.: weight f4[24,32]
model.layers.2.self_attn.v_proj.: weight f4[12,32]
model.layers.3.input_layernorm.: weight f4[32]
model.layers.3.mlp.down_proj.: weight f4[32,20]
model.layers.3.mlp.gate_proj.: weight f4[20,32]
model.layers.3.mlp.up_proj.: weight f4[20,32]
model.layers.3.post_attention_layernorm.: weight f4[32]
model.layers.3.post_feedforward_layernorm.: weight f4[32]
model.layers.3.pre_feedforward_layernorm.: weight f4[32]
model.layers.3.self_attn.k_norm.: weight f4[6]
model.layers.3.self_attn.k_proj.: weight f4[12,32]
model.layers.3.self_attn.o_proj.: weight f4[32,24]
model.layers.3.self_attn.q_norm.: weight f4[6]
model.layers.3.self_attn.q_proj.: weight f4[24,32]
model.layers.3.self_attn.v_proj.: weight f4[12,32]
model.layers.4.input_layernorm.: weight f4[32]
model.layers.4.mlp.down_proj.: weight f4[32,20]
model.layers.4.mlp.gate_proj.: weight f4[20,32]
model.layers.4.mlp.up_proj.: weight f4[20,32]
model.layers.4.post_attention_layernorm.: weight f4[32]
model.layers.4.post_feedforward_layernorm.: weight f4[32]
model.layers.4.pre_feedforward_layernorm.: weight f4[32]
model.layers.4.self_attn.k_norm.: weight f4[6]
model.layers.4.self_attn.k_proj.: weight f4[12,32]
model.layers.4.self_attn.o_proj.: weight f4[32,24]
model.layers.4.self_attn.q_norm.: weight f4[6]
model.layers.4.self_attn.q_proj.: weight f4[24,32]
model.layers.4.self_attn.v_proj.: weight f4[12,32]
model.layers.5.input_layernorm.: weight f4[32]
model.layers.5.mlp.down_proj.: weight f4[32,20]
model.layers.5.mlp.gate_proj.: weight f4[20,32]
model.layers.5.mlp.up_proj.: weight f4[20,32]
model.layers.5.post_attention_layernorm.: weight f4[32]
model.layers.5.post_feedforward_layernorm.: weight f4[32]
model.layers.5.pre_feedforward_layernorm.: weight f4[32]
model.layers.5.self_attn.k_norm.: weight f4[6]
model.layers.5.self_attn.k_proj.: weight f4[12,32]
model.layers.5.self_attn.o_proj.: weight f4[32,24]
model.layers.5.self_attn.q_norm.: weight f4[6]
model.layers.5.self_attn.q_proj.: weight f4[24,32]
model.layers.5.self_attn.v_proj.: weight f4[12,32]
model.layers.6.input_layernorm.: weight f4[32]
model.layers.6.mlp.down_proj.: weight f4[32,20]
model.layers.6.mlp.gate_proj.: weight f4[20,32]
model.layers.6.mlp.up_proj.: weight f4[20,32]
model.layers.6.post_attention_layernorm.: weight f4[32]
model.layers.6.post_feedforward_layernorm.: weight f4[32]
model.layers.6.pre_feedforward_layernorm.: weight f4[32]
model.layers.6.self_attn.k_norm.: weight f4[6]
model.layers.6.self_attn.k_proj.: weight f4[12,32]
model.layers.6.self_attn.o_proj.: weight f4[32,24]
model.layers.6.self_attn.q_norm.: weight f4[6]
model.layers.6.self_attn.q_proj.: weight f4[24,32]
model.layers.6.self_attn.v_proj.: weight f4[12,32]
---
of: gemma3_text-settings
lm_head.: weight f4[37,32]
model.layers.0.self_attn.k_proj.: bias f4[12]
model.layers.0.self_attn.o_proj.: bias f4[32]
model.layers.0.self_attn.q_proj.: bias f4[24]
model.layers.0.self_attn.v_proj.: bias f4[12]
model.layers.1.self_attn.k_proj.: bias f4[12]
model.layers.1.self_attn.o_proj.: bias f4[32]
model.layers.1.self_attn.q_proj.: bias f4[24]
model.layers.1.self_attn.v_proj.: bias f4[12]
