# Made by `make manifests FAMILY=gpt_neox`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  gpt_neox: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "intermediate_size": 20, "max_position_embeddings": 32, "model_type": "gpt_neox", "tie_word_embeddings":
      true, "hidden_act": "gelu_fast", "rotary_pct": 0.75, "rotary_emb_base": 50, "architectures": ["GPTNeoXForCausalLM"]}'}
  gpt_neox-base: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads":
      4, "intermediate_size": 20, "max_position_embeddings": 32, "model_type": "gpt_neox", "layer_norm_eps":
      0.01, "rope_parameters": {"rope_type": "default", "rope_theta": 90.0, "partial_rotary_factor": 0.5},
      "architectures": ["GPTNeoXModel"]}'}
  gpt_neox-untied: {head: causal-lm, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers":
      2, "num_attention_heads": 4, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "gpt_neox", "architectures": ["GPTNeoXForCausalLM"]}'}
  gpt_neox-in-turn: {head: base, config: '{"vocab_size": 37, "hidden_size": 32, "num_hidden_layers": 2,
      "num_attention_heads": 4, "intermediate_size": 20, "max_position_embeddings": 32, "model_type":
      "gpt_neox", "use_parallel_residual": false, "attention_bias": false, "hidden_act": "relu", "rotary_pct":
      1.0, "rope_scaling": {"type": "linear", "factor": 3.0}, "architectures": ["GPTNeoXModel"]}'}
---
of: gpt_neox gpt_neox-untied
gpt_neox.embed_in.: weight f4[37,32]
gpt_neox.final_layer_norm.: bias f4[32]; weight f4[32]
gpt_neox.layers.0.attention.dense.: bias f4[32]; weight f4[32,32]
gpt_neox.layers.0.attention.query_key_value.: bias f4[96]; weight f4[96,32]
gpt_neox.layers.0.input_layernorm.: bias f4[32]; weight f4[32]
gpt_neox.layers.0.mlp.dense_4h_to_h.: bias f4[32]; weight f4[32,20]
gpt_neox.layers.0.mlp.dense_h_to_4h.: bias f4[20]; weight f4[20,32]
gpt_neox.layers.0.post_attention_layernorm.: bias f4[32]; weight f4[32]
gpt_neox.layers.1.attention.dense.: bias f4[32]; weight f4[32,32]
gpt_neox.layers.1.attention.query_key_value.: bias f4[96]; weight f4[96,32]
gpt_neox.layers.1.input_layernorm.: bias f4[32]; weight f4[32]
gpt_neox.layers.1.mlp.dense_4h_to_h.: bias f4[32]; weight f4[32,20]
gpt_neox.layers.1.mlp.dense_h_to_4h.: bias f4[20]; weight f4[20,32]
gpt_neox.layers.1.post_attention_layernorm.: bias f4[32]; weight f4[32]
---
of: gpt_neox-base
layers.0.attention.dense.: bias f4[32]
layers.0.attention.query_key_value.: bias f4[96]
layers.1.attention.dense.: bias f4[32]
layers.1.attention.query_key_value.: bias f4[96]
---
of: gpt_neox-base gpt_neox-in-turn
embed_in.: weight f4[37,32]
final_layer_norm.: bias f4[32]; weight f4[32]
layers.0.attention.dense.: weight f4[32,32]
layers.0.attention.query_key_value.: weight f4[96,32]
layers.0.input_layernorm.: bias f4[32]; weight f4[32]
layers.0.mlp.dense_4h_to_h.: bias f4[32]; weight f4[32,20]
layers.0.mlp.dense_h_to_4h.: bias f4[20]; weight f4[20,32]
layers.0.post_attention_layernorm.: bias f4[32]; weight f4[32]
layers.1.attention.dense.: weight f4[32,32]
layers.1.attention.query_key_value.: weight f4[96,32]
layers.1.input_layernorm.: bias f4[32]; weight f4[32]
layers.1.mlp.dense_4h_to_h.: bias f4[32]; weight f4[32,20]
layers.1.mlp.dense_h_to_4h.: bias f4[20]; weight f4[20,32]
layers.1.post_attention_layernorm.: bias f4[32]; weight f4[32]
---
of: gpt_neox-untied
embed_out.: weight f4[37,32]
