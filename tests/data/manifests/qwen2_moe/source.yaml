# Made by `make manifests FAMILY=qwen2_moe`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  qwen2_moe: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "moe_intermediate_size": 12, "shared_expert_intermediate_size": 24, "num_experts": 3, "num_experts_per_tok":
      2, "model_type": "qwen2_moe", "rope_theta": 50.0, "architectures": ["Qwen2MoeForCausalLM"]}'}
  qwen2_moe-tied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "moe_intermediate_size": 12, "shared_expert_intermediate_size": 24, "num_experts": 5, "num_experts_per_tok":
      3, "model_type": "qwen2_moe", "tie_word_embeddings": true, "norm_topk_prob": true, "rope_parameters":
      {"rope_type": "linear", "factor": 3.0, "rope_theta": 99.0}, "architectures": ["Qwen2MoeForCausalLM"]}'}
  qwen2_moe-window: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "moe_intermediate_size": 12, "shared_expert_intermediate_size": 24, "num_experts": 3, "num_experts_per_tok":
      2, "model_type": "qwen2_moe", "rms_norm_eps": 0.001, "use_sliding_window": true, "sliding_window":
      7, "layer_types": ["sliding_attention", "sliding_attention"], "architectures": ["Qwen2MoeModel"]}'}
  qwen2_moe-dense: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "moe_intermediate_size": 12, "shared_expert_intermediate_size": 24, "num_experts": 3, "num_experts_per_tok":
      2, "model_type": "qwen2_moe", "decoder_sparse_step": 2, "qkv_bias": false, "architectures": ["Qwen2MoeForCausalLM"]}'}
  qwen2_moe-mixed: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 20, "max_position_embeddings":
      32, "moe_intermediate_size": 12, "shared_expert_intermediate_size": 24, "num_experts": 3, "num_experts_per_tok":
      2, "model_type": "qwen2_moe", "mlp_only_layers": [1], "head_dim": 6, "use_sliding_window": true,
      "sliding_window": 7, "layer_types": ["full_attention", "sliding_attention"], "architectures": ["Qwen2MoeModel"]}'}
---
of: qwen2_moe
model.layers.0.mlp.gate.: weight f4[3,32]
---
of: qwen2_moe qwen2_moe-dense
lm_head.: weight f4[37,32]
model.layers.1.mlp.gate.: weight f4[3,32]
---
of: qwen2_moe qwen2_moe-tied
model.layers.0.mlp.experts.0.down_proj.: weight f4[32,12]
model.layers.0.mlp.experts.0.gate_proj.: weight f4[12,32]
model.layers.0.mlp.experts.0.up_proj.: weight f4[12,32]
model.layers.0.mlp.experts.1.down_proj.: weight f4[32,12]
model.layers.0.mlp.experts.1.gate_proj.: weight f4[12,32]
model.layers.0.mlp.experts.1.up_proj.: weight f4[12,32]
model.layers.0.mlp.experts.2.down_proj.: weight f4[32,12]
model.layers.0.mlp.experts.2.gate_proj.: weight f4[12,32]
model.layers.0.mlp.experts.2.up_proj.: weight f4[12,32]
model.layers.0.mlp.shared_expert.down_proj.: weight f4[32,24]
model.layers.0.mlp.shared_expert.gate_proj.: weight f4[24,32]
model.layers.0.mlp.shared_expert.up_proj.: weight f4[24,32]
model.layers.0.mlp.shared_expert_gate.: weight f4[1,32]
model.layers.0.self_attn.k_proj.: bias f4[16]
model.layers.0.self_attn.q_proj.: bias f4[32]
model.layers.0.self_attn.v_proj.: bias f4[16]
model.layers.1.self_attn.k_proj.: bias f4[16]
model.layers.1.self_attn.q_proj.: bias f4[32]
model.layers.1.self_attn.v_proj.: bias f4[16]
---
of: qwen2_moe qwen2_moe-tied qwen2_moe-dense
model.embed_tokens.: weight f4[37,32]
model.layers.0.input_layernorm.: weight f4[32]
model.layers.0.post_attention_layernorm.: weight f4[32]
model.layers.0.self_attn.k_proj.: weight f4[16,32]
model.layers.0.self_attn.o_proj.: weight f4[32,32]
model.layers.0.self_attn.q_proj.: weight f4[32,32]
model.layers.0.self_attn.v_proj.: weight f4[16,32]
model.layers.1.input_layernorm.: weight f4[32]
model.layers.1.mlp.experts.0.down_proj.: weight f4[32,12]
model.layers.1.mlp.experts.0.gate_proj.: weight f4[12,32]
model.layers.1.mlp.experts.0.up_proj.: weight f4[12,32]
model.layers.1.mlp.experts.1.down_proj.: weight f4[32,12]
model.layers.1.mlp.experts.1.gate_proj.: weight f4[12,32]
model.layers.1.mlp.experts.1.up_proj.: weight f4[12,32]
model.layers.1.mlp.experts.2.down_proj.: weight f4[32,12]
model.layers.1.mlp.experts.2.gate_proj.: weight f4[12,32]
model.layers.1.mlp.experts.2.up_proj.: weight f4[12,32]
model.layers.1.mlp.shared_expert.down_proj.: weight f4[32,24]
model.layers.1.mlp.shared_expert.gate_proj.: weight f4[24,32]
model.layers.1.mlp.shared_expert.up_proj.: weight f4[24,32]
model.layers.1.mlp.shared_expert_gate.: weight f4[1,32]
model.layers.1.post_attention_layernorm.: weight f4[32]
model.layers.1.self_attn.k_proj.: weight f4[16,32]
model.layers.1.self_attn.o_proj.: weight f4[32,32]
model.layers.1.self_attn.q_proj.: weight f4[32,32]
model.layers.1.self_attn.v_proj.: weight f4[16,32]
model.norm.: weight f4[32]
---
of: qwen2_moe-dense
model.layers.0.mlp.down_proj.: weight f4[32,20]
model.layers.0.mlp.gate_proj.: weight f4[20,32]
model.layers.0.mlp.up_proj.: weight f4[20,32]
---
of: qwen2_moe-mixed
layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,32]
layers.0.self_attn.o_proj.: weight f4[32,24]
layers.0.self_attn.q_proj.: bias f4[24]; weight f4[24,32]
layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,32]
layers.1.mlp.down_proj.: weight f4[32,20]
layers.1.mlp.gate_proj.: weight f4[20,32]
layers.1.mlp.up_proj.: weight f4[20,32]
layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,32]
layers.1.self_attn.o_proj.: weight f4[32,24]
layers.1.self_attn.q_proj.: bias f4[24]; weight f4[24,32]
layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,32]
---
of: qwen2_moe-tied
model.layers.0.mlp.experts.3.down_proj.: weight f4[32,12]
model.layers.0.mlp.experts.3.gate_proj.: weight f4[12,32]
model.layers.0.mlp.experts.3.up_proj.: weight f4[12,32]
model.layers.0.mlp.experts.4.down_proj.: weight f4[32,12]
model.layers.0.mlp.experts.4.gate_proj.: weight f4[12,32]
model.layers.0.mlp.experts.4.up_proj.: weight f4[12,32]
model.layers.0.mlp.gate.: weight f4[5,32]
model.layers.1.mlp.experts.3.down_proj.: weight f4[32,12]
model.layers.1.mlp.experts.3.gate_proj.: weight f4[12,32]
model.layers.1.mlp.experts.3.up_proj.: weight f4[12,32]
model.layers.1.mlp.experts.4.down_proj.: weight f4[32,12]
model.layers.1.mlp.experts.4.gate_proj.: weight f4[12,32]
model.layers.1.mlp.experts.4.up_proj.: weight f4[12,32]
model.layers.1.mlp.gate.: weight f4[5,32]
---
of: qwen2_moe-window
layers.0.self_attn.k_proj.: bias f4[16]; weight f4[16,32]
layers.0.self_attn.o_proj.: weight f4[32,32]
layers.0.self_attn.q_proj.: bias f4[32]; weight f4[32,32]
layers.0.self_attn.v_proj.: bias f4[16]; weight f4[16,32]
layers.1.mlp.experts.0.down_proj.: weight f4[32,12]
layers.1.mlp.experts.0.gate_proj.: weight f4[12,32]
layers.1.mlp.experts.0.up_proj.: weight f4[12,32]
layers.1.mlp.experts.1.down_proj.: weight f4[32,12]
layers.1.mlp.experts.1.gate_proj.: weight f4[12,32]
layers.1.mlp.experts.1.up_proj.: weight f4[12,32]
layers.1.mlp.experts.2.down_proj.: weight f4[32,12]
layers.1.mlp.experts.2.gate_proj.: weight f4[12,32]
layers.1.mlp.experts.2.up_proj.: weight f4[12,32]
layers.1.mlp.gate.: weight f4[3,32]
layers.1.mlp.shared_expert.down_proj.: weight f4[32,24]
layers.1.mlp.shared_expert.gate_proj.: weight f4[24,32]
layers.1.mlp.shared_expert.up_proj.: weight f4[24,32]
layers.1.mlp.shared_expert_gate.: weight f4[1,32]
layers.1.self_attn.k_proj.: bias f4[16]; weight f4[16,32]
layers.1.self_attn.o_proj.: weight f4[32,32]
layers.1.self_attn.q_proj.: bias f4[32]; weight f4[32,32]
layers.1.self_attn.v_proj.: bias f4[16]; weight f4[16,32]
---
of: qwen2_moe-window qwen2_moe-mixed
embed_tokens.: weight f4[37,32]
layers.0.input_layernorm.: weight f4[32]
layers.0.mlp.experts.0.down_proj.: weight f4[32,12]
layers.0.mlp.experts.0.gate_proj.: weight f4[12,32]
layers.0.mlp.experts.0.up_proj.: weight f4[12,32]
layers.0.mlp.experts.1.down_proj.: weight f4[32,12]
layers.0.mlp.experts.1.gate_proj.: weight f4[12,32]
layers.0.mlp.experts.1.up_proj.: weight f4[12,32]
layers.0.mlp.experts.2.down_proj.: weight f4[32,12]
layers.0.mlp.experts.2.gate_proj.: weight f4[12,32]
layers.0.mlp.experts.2.up_proj.: weight f4[12,32]
layers.0.mlp.gate.: weight f4[3,32]
layers.0.mlp.shared_expert.down_proj.: weight f4[32,24]
layers.0.mlp.shared_expert.gate_proj.: weight f4[24,32]
layers.0.mlp.shared_expert.up_proj.: weight f4[24,32]
layers.0.mlp.shared_expert_gate.: weight f4[1,32]
layers.0.post_attention_layernorm.: weight f4[32]
layers.1.input_layernorm.: weight f4[32]
layers.1.post_attention_layernorm.: weight f4[32]
norm.: weight f4[32]
