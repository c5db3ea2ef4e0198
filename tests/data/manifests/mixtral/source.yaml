# Made by `make manifests FAMILY=mixtral`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  mixtral: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "num_local_experts":
      3, "model_type": "mixtral", "architectures": ["MixtralForCausalLM"]}'}
  mixtral-window: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "num_local_experts": 11, "model_type": "mixtral", "sliding_window": 7, "rope_theta": 50.0, "rms_norm_eps":
      0.001, "num_experts_per_tok": 1, "architectures": ["MixtralForCausalLM"]}'}
  mixtral-linear: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "num_local_experts": 5, "model_type": "mixtral", "num_experts_per_tok": 3, "rope_parameters":
      {"rope_type": "linear", "factor": 3.0, "rope_theta": 99.0}, "architectures": ["MixtralForCausalLM"]}'}
  mixtral-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "num_local_experts": 3, "model_type": "mixtral", "tie_word_embeddings": true, "head_dim": 6,
      "architectures": ["MixtralForCausalLM"]}'}
  mixtral-base: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings": 32, "num_local_experts":
      3, "model_type": "mixtral", "architectures": ["MixtralModel"]}'}
---
of: mixtral mixtral-tied
model.layers.0.block_sparse_moe.gate.: weight f4[3,32]
model.layers.1.block_sparse_moe.gate.: weight f4[3,32]
---
of: mixtral mixtral-window mixtral-linear
lm_head.: weight f4[37,32]
model.layers.0.self_attn.k_proj.: weight f4[16,32]
model.layers.0.self_attn.o_proj.: weight f4[32,32]
model.layers.0.self_attn.q_proj.: weight f4[32,32]
model.layers.0.self_attn.v_proj.: weight f4[16,32]
model.layers.1.self_attn.k_proj.: weight f4[16,32]
model.layers.1.self_attn.o_proj.: weight f4[32,32]
model.layers.1.self_attn.q_proj.: weight f4[32,32]
model.layers.1.self_attn.v_proj.: weight f4[16,32]
---
of: mixtral mixtral-window mixtral-linear mixtral-tied
model.embed_tokens.: weight f4[37,32]
model.layers.0.block_sparse_moe.experts.0.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.0.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.0.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.1.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.1.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.1.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.2.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.2.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.2.w3.: weight f4[20,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.1.block_sparse_moe.experts.0.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.0.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.0.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.1.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.1.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.1.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.2.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.2.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.2.w3.: weight f4[20,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.norm.: weight f4[32]
---
of: mixtral-base
embed_tokens.: weight f4[37,32]
layers.0.block_sparse_moe.experts.0.w1.: weight f4[20,32]
layers.0.block_sparse_moe.experts.0.w2.: weight f4[32,20]
layers.0.block_sparse_moe.experts.0.w3.: weight f4[20,32]
layers.0.block_sparse_moe.experts.1.w1.: weight f4[20,32]
layers.0.block_sparse_moe.experts.1.w2.: weight f4[32,20]
layers.0.block_sparse_moe.experts.1.w3.: weight f4[20,32]
layers.0.block_sparse_moe.experts.2.w1.: weight f4[20,32]
layers.0.block_sparse_moe.experts.2.w2.: weight f4[32,20]
layers.0.block_sparse_moe.experts.2.w3.: weight f4[20,32]
layers.0.block_sparse_moe.gate.: weight f4[3,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.0.self_attn.k_proj.: weight f4[16,32]
layers.0.self_attn.o_proj.: weight f4[32,32]
layers.0.self_attn.q_proj.: weight f4[32,32]
layers.0.self_attn.v_proj.: weight f4[16,32]
layers.1.block_sparse_moe.experts.0.w1.: weight f4[20,32]
layers.1.block_sparse_moe.experts.0.w2.: weight f4[32,20]
layers.1.block_sparse_moe.experts.0.w3.: weight f4[20,32]
layers.1.block_sparse_moe.experts.1.w1.: weight f4[20,32]
layers.1.block_sparse_moe.experts.1.w2.: weight f4[32,20]
layers.1.block_sparse_moe.experts.1.w3.: weight f4[20,32]
layers.1.block_sparse_moe.experts.2.w1.: weight f4[20,32]
layers.1.block_sparse_moe.experts.2.w2.: weight f4[32,20]
layers.1.block_sparse_moe.experts.2.w3.: weight f4[20,32]
layers.1.block_sparse_moe.gate.: weight f4[3,32]
layers.1.input_layernorm.: weight f4[32]
layers.1.post_attention_layernorm.: weight f4[32]
layers.1.self_attn.k_proj.: weight f4[16,32]
layers.1.self_attn.o_proj.: weight f4[32,32]
layers.1.self_attn.q_proj.: weight f4[32,32]
layers.1.self_attn.v_proj.: weight f4[16,32]
norm.: weight f4[32]
---
of: mixtral-linear
model.layers.0.block_sparse_moe.gate.: weight f4[5,32]
model.layers.1.block_sparse_moe.gate.: weight f4[5,32]
---
of: mixtral-tied
model.layers.0.self_attn.k_proj.: weight f4[12,32]
model.layers.0.self_attn.o_proj.: weight f4[32,24]
model.layers.0.self_attn.q_proj.: weight f4[24,32]
model.layers.0.self_attn.v_proj.: weight f4[12,32]
model.layers.1.self_attn.k_proj.: weight f4[12,32]
model.layers.1.self_attn.o_proj.: weight f4[32,24]
model.layers.1.self_attn.q_proj.: weight f4[24,32]
model.layers.1.self_attn.v_proj.: weight f4[12,32]
---
of: mixtral-window
model.layers.0.block_sparse_moe.experts.10.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.10.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.10.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.5.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.5.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.5.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.6.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.6.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.6.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.7.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.7.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.7.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.8.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.8.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.8.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.9.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.9.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.9.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.gate.: weight f4[11,32]
model.layers.1.block_sparse_moe.experts.10.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.10.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.10.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.5.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.5.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.5.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.6.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.6.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.6.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.7.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.7.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.7.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.8.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.8.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.8.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.9.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.9.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.9.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.gate.: weight f4[11,32]
---
of: mixtral-window mixtral-linear
model.layers.0.block_sparse_moe.experts.3.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.3.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.3.w3.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.4.w1.: weight f4[20,32]
model.layers.0.block_sparse_moe.experts.4.w2.: weight f4[32,20]
model.layers.0.block_sparse_moe.experts.4.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.3.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.3.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.3.w3.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.4.w1.: weight f4[20,32]
model.layers.1.block_sparse_moe.experts.4.w2.: weight f4[32,20]
model.layers.1.block_sparse_moe.experts.4.w3.: weight f4[20,32]
