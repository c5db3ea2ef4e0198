# Made by `make manifests FAMILY=pegasus`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  pegasus: {head: seq2seq-lm, config: '{"vocab_size": 37, "max_position_embeddings": 32, "d_model": 12,
      "encoder_layers": 2, "decoder_layers": 2, "encoder_attention_heads": 3, "decoder_attention_heads":
      2, "encoder_ffn_dim": 20, "decoder_ffn_dim": 28, "model_type": "pegasus", "scale_embedding": true,
      "activation_function": "relu", "architectures": ["PegasusForConditionalGeneration"]}'}
  pegasus-base: {head: base, config: '{"vocab_size": 37, "max_position_embeddings": 32, "d_model": 12,
      "encoder_layers": 2, "decoder_layers": 2, "encoder_attention_heads": 3, "decoder_attention_heads":
      2, "encoder_ffn_dim": 20, "decoder_ffn_dim": 28, "model_type": "pegasus", "architectures": ["PegasusModel"]}'}
  pegasus-tanh: {head: base, config: '{"vocab_size": 37, "max_position_embeddings": 32, "d_model": 12,
      "encoder_layers": 2, "decoder_layers": 3, "encoder_attention_heads": 3, "decoder_attention_heads":
      2, "encoder_ffn_dim": 20, "decoder_ffn_dim": 28, "model_type": "pegasus", "activation_function":
      "gelu_new", "architectures": ["PegasusModel"]}'}
  pegasus-untied: {head: seq2seq-lm, config: '{"vocab_size": 37, "max_position_embeddings": 32, "d_model":
      12, "encoder_layers": 2, "decoder_layers": 2, "encoder_attention_heads": 3, "decoder_attention_heads":
      2, "encoder_ffn_dim": 20, "decoder_ffn_dim": 28, "model_type": "pegasus", "tie_word_embeddings":
      false, "architectures": ["PegasusForConditionalGeneration"]}'}
---
of: pegasus pegasus-untied
? ''
: final_logits_bias f4[1,37]
model.decoder.embed_positions.: weight f4[32,12]
model.decoder.layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.encoder_attn.k_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.fc1.: bias f4[28]; weight f4[28,12]
model.decoder.layers.0.fc2.: bias f4[12]; weight f4[12,28]
model.decoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.encoder_attn.k_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.fc1.: bias f4[28]; weight f4[28,12]
model.decoder.layers.1.fc2.: bias f4[12]; weight f4[12,28]
model.decoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.embed_positions.: weight f4[32,12]
model.encoder.layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
model.encoder.layers.0.fc2.: bias f4[12]; weight f4[12,20]
model.encoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
model.encoder.layers.1.fc2.: bias f4[12]; weight f4[12,20]
model.encoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.shared.: weight f4[37,12]
---
of: pegasus-base pegasus-tanh
decoder.embed_positions.: weight f4[32,12]
decoder.layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.encoder_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.fc1.: bias f4[28]; weight f4[28,12]
decoder.layers.0.fc2.: bias f4[12]; weight f4[12,28]
decoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.encoder_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.fc1.: bias f4[28]; weight f4[28,12]
decoder.layers.1.fc2.: bias f4[12]; weight f4[12,28]
decoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
encoder.embed_positions.: weight f4[32,12]
encoder.layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
encoder.layers.0.fc2.: bias f4[12]; weight f4[12,20]
encoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.0.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
encoder.layers.1.fc2.: bias f4[12]; weight f4[12,20]
encoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.1.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
shared.: weight f4[37,12]
---
of: pegasus-tanh
decoder.layers.2.encoder_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.2.fc1.: bias f4[28]; weight f4[28,12]
decoder.layers.2.fc2.: bias f4[12]; weight f4[12,28]
decoder.layers.2.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.2.self_attn.k_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.2.self_attn_layer_norm.: bias f4[12]; weight f4[12]
---
of: pegasus-untied
lm_head.: weight f4[37,12]
model.decoder.embed_tokens.: weight f4[37,12]
model.encoder.embed_tokens.: weight f4[37,12]
