# Made by `make manifests FAMILY=mt5`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  mt5: {head: seq2seq-lm, config: '{"vocab_size": 37, "d_model": 12, "d_kv": 6, "d_ff": 20, "num_layers":
      2, "num_heads": 3, "decoder_start_token_id": 0, "tie_word_embeddings": false, "model_type": "mt5",
      "architectures": ["MT5ForConditionalGeneration"]}'}
  mt5-base: {head: base, config: '{"vocab_size": 37, "d_model": 12, "d_kv": 6, "d_ff": 20, "num_layers":
      2, "num_heads": 3, "decoder_start_token_id": 0, "tie_word_embeddings": false, "model_type": "mt5",
      "num_decoder_layers": 3, "relative_attention_num_buckets": 8, "layer_norm_epsilon": 0.001, "feed_forward_proj":
      "relu", "architectures": ["MT5Model"]}'}
  mt5-encoder: {head: encoder, config: '{"vocab_size": 37, "d_model": 12, "d_kv": 6, "d_ff": 20, "num_layers":
      2, "num_heads": 3, "decoder_start_token_id": 0, "tie_word_embeddings": false, "model_type": "mt5",
      "feed_forward_proj": "gated-silu", "architectures": ["MT5EncoderModel"]}'}
  mt5-near: {head: seq2seq-lm, config: '{"vocab_size": 37, "d_model": 12, "d_kv": 6, "d_ff": 20, "num_layers":
      2, "num_heads": 3, "decoder_start_token_id": 0, "tie_word_embeddings": false, "model_type": "mt5",
      "relative_attention_max_distance": 20, "architectures": ["MT5ForConditionalGeneration"]}'}
---
of: mt5 mt5-base mt5-encoder mt5-near
encoder.block.0.layer.0.SelfAttention.k.: weight f4[18,12]
encoder.block.0.layer.0.SelfAttention.o.: weight f4[12,18]
encoder.block.0.layer.0.SelfAttention.q.: weight f4[18,12]
encoder.block.0.layer.0.SelfAttention.v.: weight f4[18,12]
encoder.block.0.layer.0.layer_norm.: weight f4[12]
encoder.block.0.layer.1.DenseReluDense.wo.: weight f4[12,20]
encoder.block.0.layer.1.layer_norm.: weight f4[12]
encoder.block.1.layer.0.SelfAttention.k.: weight f4[18,12]
encoder.block.1.layer.0.SelfAttention.o.: weight f4[12,18]
encoder.block.1.layer.0.SelfAttention.q.: weight f4[18,12]
encoder.block.1.layer.0.SelfAttention.v.: weight f4[18,12]
encoder.block.1.layer.0.layer_norm.: weight f4[12]
encoder.block.1.layer.1.DenseReluDense.wo.: weight f4[12,20]
encoder.block.1.layer.1.layer_norm.: weight f4[12]
encoder.final_layer_norm.: weight f4[12]
shared.: weight f4[37,12]
---
of: mt5 mt5-base mt5-near
decoder.block.0.layer.0.SelfAttention.k.: weight f4[18,12]
decoder.block.0.layer.0.SelfAttention.o.: weight f4[12,18]
decoder.block.0.layer.0.SelfAttention.q.: weight f4[18,12]
decoder.block.0.layer.0.SelfAttention.v.: weight f4[18,12]
decoder.block.0.layer.0.layer_norm.: weight f4[12]
decoder.block.0.layer.1.EncDecAttention.k.: weight f4[18,12]
decoder.block.0.layer.1.EncDecAttention.o.: weight f4[12,18]
decoder.block.0.layer.1.EncDecAttention.q.: weight f4[18,12]
decoder.block.0.layer.1.EncDecAttention.v.: weight f4[18,12]
decoder.block.0.layer.1.layer_norm.: weight f4[12]
decoder.block.0.layer.2.DenseReluDense.wo.: weight f4[12,20]
decoder.block.0.layer.2.layer_norm.: weight f4[12]
decoder.block.1.layer.0.SelfAttention.k.: weight f4[18,12]
decoder.block.1.layer.0.SelfAttention.o.: weight f4[12,18]
decoder.block.1.layer.0.SelfAttention.q.: weight f4[18,12]
decoder.block.1.layer.0.SelfAttention.v.: weight f4[18,12]
decoder.block.1.layer.0.layer_norm.: weight f4[12]
decoder.block.1.layer.1.EncDecAttention.k.: weight f4[18,12]
decoder.block.1.layer.1.EncDecAttention.o.: weight f4[12,18]
decoder.block.1.layer.1.EncDecAttention.q.: weight f4[18,12]
decoder.block.1.layer.1.EncDecAttention.v.: weight f4[18,12]
decoder.block.1.layer.1.layer_norm.: weight f4[12]
decoder.block.1.layer.2.DenseReluDense.wo.: weight f4[12,20]
decoder.block.1.layer.2.layer_norm.: weight f4[12]
decoder.final_layer_norm.: weight f4[12]
---
of: mt5 mt5-encoder mt5-near
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3]
encoder.block.0.layer.1.DenseReluDense.wi_0.: weight f4[20,12]
encoder.block.0.layer.1.DenseReluDense.wi_1.: weight f4[20,12]
encoder.block.1.layer.1.DenseReluDense.wi_0.: weight f4[20,12]
encoder.block.1.layer.1.DenseReluDense.wi_1.: weight f4[20,12]
---
of: mt5 mt5-near
decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[32,3]
decoder.block.0.layer.2.DenseReluDense.wi_0.: weight f4[20,12]
decoder.block.0.layer.2.DenseReluDense.wi_1.: weight f4[20,12]
decoder.block.1.layer.2.DenseReluDense.wi_0.: weight f4[20,12]
decoder.block.1.layer.2.DenseReluDense.wi_1.: weight f4[20,12]
lm_head.: weight f4[37,12]
---
of: mt5-base
decoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3]
decoder.block.0.layer.2.DenseReluDense.wi.: weight f4[20,12]
decoder.block.1.layer.2.DenseReluDense.wi.: weight f4[20,12]
decoder.block.2.layer.0.SelfAttention.k.: weight f4[18,12]
decoder.block.2.layer.0.SelfAttention.o.: weight f4[12,18]
decoder.block.2.layer.0.SelfAttention.q.: weight f4[18,12]
decoder.block.2.layer.0.SelfAttention.v.: weight f4[18,12]
decoder.block.2.layer.0.layer_norm.: weight f4[12]
decoder.block.2.layer.1.EncDecAttention.k.: weight f4[18,12]
decoder.block.2.layer.1.EncDecAttention.o.: weight f4[12,18]
decoder.block.2.layer.1.EncDecAttention.q.: weight f4[18,12]
decoder.block.2.layer.1.EncDecAttention.v.: weight f4[18,12]
decoder.block.2.layer.1.layer_norm.: weight f4[12]
decoder.block.2.layer.2.DenseReluDense.wi.: weight f4[20,12]
decoder.block.2.layer.2.DenseReluDense.wo.: weight f4[12,20]
decoder.block.2.layer.2.layer_norm.: weight f4[12]
encoder.block.0.layer.0.SelfAttention.relative_attention_bias.: weight f4[8,3]
encoder.block.0.layer.1.DenseReluDense.wi.: weight f4[20,12]
encoder.block.1.layer.1.DenseReluDense.wi.: weight f4[20,12]
