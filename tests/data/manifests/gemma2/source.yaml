# Made by `make manifests FAMILY=gemma2`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  gemma2: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 6, "sliding_window": 7, "model_type": "gemma2", "attn_logit_softcapping":
      2.0, "final_logit_softcapping": 3.0, "architectures": ["Gemma2ForCausalLM"]}'}
  gemma2-scaled: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads":
      4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 8, "sliding_window": 7, "model_type": "gemma2", "rms_norm_eps": 0.01,
      "attn_logit_softcapping": null, "layer_types": ["sliding_attention", "full_attention", "sliding_attention"],
      "architectures": ["Gemma2Model"]}'}
  gemma2-no-window: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 6, "sliding_window": 7, "model_type": "gemma2", "layer_types": ["full_attention",
      "full_attention"], "final_logit_softcapping": null, "architectures": ["Gemma2ForCausalLM"]}'}
  gemma2-settings: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20, "max_position_embeddings":
      32, "query_pre_attn_scalar": 11, "sliding_window": 7, "model_type": "gemma2", "tie_word_embeddings":
      false, "attention_bias": true, "hidden_activation": "gelu", "rope_parameters": {"rope_type": "linear",
      "factor": 3.0, "rope_theta": 50.0}, "architectures": ["Gemma2ForCausalLM"]}'}
---
of: gemma2 gemma2-no-window gemma2-settings
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.post_feedforward_layernorm.: weight f4[32]
model.layers.0.pre_feedforward_layernorm.: weight f4[32]
model.layers.0.self_attn.k_proj.: weight f4[12,32]
model.layers.0.self_attn.o_proj.: weight f4[32,24]
model.layers.0.self_attn.q_proj.: weight f4[24,32]
model.layers.0.self_attn.v_proj.: weight f4[12,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.down_proj.: weight f4[32,20]
model.layers.1.mlp.gate_proj.: weight f4[20,32]
model.layers.1.mlp.up_proj.: weight f4[20,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.layers.1.post_feedforward_layernorm.: weight f4[32]
model.layers.1.pre_feedforward_layernorm.: weight f4[32]
model.layers.1.self_attn.k_proj.: weight f4[12,32]
model.layers.1.self_attn.o_proj.: weight f4[32,24]
model.layers.1.self_attn.q_proj.: weight f4[24,32]
model.layers.1.self_attn.v_proj.: weight f4[12,32]
model.norm.: weight f4[32]
---
of: gemma2-scaled
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.down_proj.: weight f4[32,20]
layers.0.mlp.gate_proj.: weight f4[20,32]
layers.0.mlp.up_proj.: weight f4[20,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.post_feedforward_layernorm.: weight f4[32]
layers.0.pre_feedforward_layernorm.: weight f4[32]
layers.0.self_attn.k_proj.: weight f4[12,32]
layers.0.self_attn.o_proj.: weight f4[32,24]
layers.0.self_attn.q_proj.: weight f4[24,32]
layers.0.self_attn.v_proj.: weight f4[12,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_proj.: weight f4[20,32]
layers.1.mlp.up_proj.: weight f4[20,32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.post_feedforward_layernorm.: weight f4[32]
layers.1.pre_feedforward_layernorm.: weight f4[32]
layers.1.self_attn.k_proj.: weight f4[12,32]
layers.1.self_attn.o_proj.: weight f4[32,24]
layers.1.self_attn.q_proj.: weight f4[24,32]
layers.1.self_attn.v_proj.: weight f4[12,32]
layers.2.input_layernorm.: weight f4[32]
layers.2.mlp.down_proj.: weight f4[32,20]
layers.2.mlp.gate_proj.: weight f4[20,32]
layers.2.mlp.up_proj.: weight f4[20,32]
layers.2.post_attention_layernorm.: weight f4[32]
layers.2.post_feedforward_layernorm.: weight f4[32]
layers.2.pre_feedforward_layernorm.: weight f4[32]
layers.2.self_attn.k_proj.: weight f4[12,32]
layers.2.self_attn.o_proj.: weight f4[32,24]
layers.2.self_attn.q_proj.: weight f4[24,32]
layers.2.self_attn.v_proj.: weight f4[12,32]
norm.: weight f4[32]
---
of: gemma2-settings
lm_head.: weight f4[37,32]
model.layers.0.self_attn.k_proj.: bias f4[12]
model.layers.0.self_attn.o_proj.: bias f4[32]
model.layers.0.self_attn.q_proj.: bias f4[24]
model.layers.0.self_attn.v_proj.: bias f4[12]
model.layers.1.self_attn.k_proj.: bias f4[12]
model.layers.1.self_attn.o_proj.: bias f4[32]
model.layers.1.self_attn.q_proj.: bias f4[24]
model.layers.1.self_attn.v_proj.: bias f4[12]
