# Made by `make manifests FAMILY=whisper`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  whisper: {head: seq2seq-lm, config: '{"vocab_size": 37, "num_mel_bins": 10, "max_source_positions":
      15, "max_target_positions": 16, "d_model": 12, "encoder_layers": 2, "decoder_layers": 2, "encoder_attention_heads":
      3, "decoder_attention_heads": 3, "encoder_ffn_dim": 20, "decoder_ffn_dim": 20, "pad_token_id": 8,
      "bos_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 3, "model_type": "whisper", "architectures":
      ["WhisperForConditionalGeneration"]}'}
  whisper-base: {head: base, config: '{"vocab_size": 37, "num_mel_bins": 10, "max_source_positions": 15,
      "max_target_positions": 16, "d_model": 12, "encoder_layers": 2, "decoder_layers": 2, "encoder_attention_heads":
      3, "decoder_attention_heads": 3, "encoder_ffn_dim": 20, "decoder_ffn_dim": 20, "pad_token_id": 8,
      "bos_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 3, "model_type": "whisper", "scale_embedding":
      true, "architectures": ["WhisperModel"]}'}
  whisper-untied: {head: seq2seq-lm, config: '{"vocab_size": 37, "num_mel_bins": 10, "max_source_positions":
      15, "max_target_positions": 16, "d_model": 12, "encoder_layers": 2, "decoder_layers": 2, "encoder_attention_heads":
      3, "decoder_attention_heads": 3, "encoder_ffn_dim": 20, "decoder_ffn_dim": 20, "pad_token_id": 8,
      "bos_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 3, "model_type": "whisper", "tie_word_embeddings":
      false, "architectures": ["WhisperForConditionalGeneration"]}'}
  whisper-distilled: {head: seq2seq-lm, config: '{"vocab_size": 37, "num_mel_bins": 10, "max_source_positions":
      15, "max_target_positions": 16, "d_model": 12, "encoder_layers": 3, "decoder_layers": 2, "encoder_attention_heads":
      3, "decoder_attention_heads": 2, "encoder_ffn_dim": 20, "decoder_ffn_dim": 28, "pad_token_id": 8,
      "bos_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 3, "model_type": "whisper", "activation_function":
      "relu", "architectures": ["WhisperForConditionalGeneration"]}'}
---
of: whisper whisper-untied
model.decoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
model.decoder.layers.0.fc2.: weight f4[12,20]
model.decoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
model.decoder.layers.1.fc2.: weight f4[12,20]
---
of: whisper whisper-untied whisper-distilled
model.decoder.embed_positions.: weight f4[16,12]
model.decoder.embed_tokens.: weight f4[37,12]
model.decoder.layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.encoder_attn.k_proj.: weight f4[12,12]
model.decoder.layers.0.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.fc2.: bias f4[12]
model.decoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.0.self_attn.k_proj.: weight f4[12,12]
model.decoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.encoder_attn.k_proj.: weight f4[12,12]
model.decoder.layers.1.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.fc2.: bias f4[12]
model.decoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
model.decoder.layers.1.self_attn.k_proj.: weight f4[12,12]
model.decoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.decoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.conv1.: bias f4[12]; weight f4[12,10,3]
model.encoder.conv2.: bias f4[12]; weight f4[12,12,3]
model.encoder.embed_positions.: weight f4[15,12]
model.encoder.layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
model.encoder.layers.0.fc2.: bias f4[12]; weight f4[12,20]
model.encoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.0.self_attn.k_proj.: weight f4[12,12]
model.encoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
model.encoder.layers.1.fc2.: bias f4[12]; weight f4[12,20]
model.encoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.1.self_attn.k_proj.: weight f4[12,12]
model.encoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
---
of: whisper-base
decoder.embed_positions.: weight f4[16,12]
decoder.embed_tokens.: weight f4[37,12]
decoder.layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.encoder_attn.k_proj.: weight f4[12,12]
decoder.layers.0.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
decoder.layers.0.fc2.: bias f4[12]; weight f4[12,20]
decoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.0.self_attn.k_proj.: weight f4[12,12]
decoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.encoder_attn.k_proj.: weight f4[12,12]
decoder.layers.1.encoder_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.encoder_attn_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
decoder.layers.1.fc2.: bias f4[12]; weight f4[12,20]
decoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
decoder.layers.1.self_attn.k_proj.: weight f4[12,12]
decoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
decoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
encoder.conv1.: bias f4[12]; weight f4[12,10,3]
encoder.conv2.: bias f4[12]; weight f4[12,12,3]
encoder.embed_positions.: weight f4[15,12]
encoder.layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.0.fc1.: bias f4[20]; weight f4[20,12]
encoder.layers.0.fc2.: bias f4[12]; weight f4[12,20]
encoder.layers.0.final_layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.0.self_attn.k_proj.: weight f4[12,12]
encoder.layers.0.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.0.self_attn_layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.1.fc1.: bias f4[20]; weight f4[20,12]
encoder.layers.1.fc2.: bias f4[12]; weight f4[12,20]
encoder.layers.1.final_layer_norm.: bias f4[12]; weight f4[12]
encoder.layers.1.self_attn.k_proj.: weight f4[12,12]
encoder.layers.1.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
encoder.layers.1.self_attn_layer_norm.: bias f4[12]; weight f4[12]
---
of: whisper-distilled
model.decoder.layers.0.fc1.: bias f4[28]; weight f4[28,12]
model.decoder.layers.0.fc2.: weight f4[12,28]
model.decoder.layers.1.fc1.: bias f4[28]; weight f4[28,12]
model.decoder.layers.1.fc2.: weight f4[12,28]
model.encoder.layers.2.fc1.: bias f4[20]; weight f4[20,12]
model.encoder.layers.2.fc2.: bias f4[12]; weight f4[12,20]
model.encoder.layers.2.final_layer_norm.: bias f4[12]; weight f4[12]
model.encoder.layers.2.self_attn.k_proj.: weight f4[12,12]
model.encoder.layers.2.self_attn.out_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.2.self_attn.q_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.2.self_attn.v_proj.: bias f4[12]; weight f4[12,12]
model.encoder.layers.2.self_attn_layer_norm.: bias f4[12]; weight f4[12]
---
of: whisper-untied
proj_out.: weight f4[37,12]
