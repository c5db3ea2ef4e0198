version: 1
family: whisper

settings:
  {vocab_size: 51865, num_mel_bins: 80, max_source_positions: 1500, max_target_positions: 448, d_model: 384,
   encoder_layers: 4, decoder_layers: 4, encoder_attention_heads: 6, decoder_attention_heads: 6,
   encoder_ffn_dim: 1536, decoder_ffn_dim: 1536, activation_function: gelu, tie_word_embeddings: true, dropout: 0.0,
   pad_token_id: null, bos_token_id: null, eos_token_id: null, decoder_start_token_id: null}
required: [d_model, encoder_layers, decoder_layers, encoder_attention_heads, decoder_attention_heads]
from_shapes: [vocab_size, num_mel_bins, max_source_positions, max_target_positions, encoder_ffn_dim, decoder_ffn_dim]
derived:
  frames: 2 * max_source_positions  # the second convolution halves them
checks:
  - holds: d_model % encoder_attention_heads == 0 and d_model % decoder_attention_heads == 0
    says: "d_model {d_model} is not a multiple of encoder_attention_heads and decoder_attention_heads. Mend the config."
refuse:
  - {setting: activation_function, when: "activation_function not in ['gelu', 'gelu_new', 'gelu_pytorch_tanh', 'gelu_fast', 'relu', 'silu', 'swish']"}

parts:
  backbone:
    - {layer: conv1d, name: encoder.conv1, shape: [d_model, num_mel_bins, 3]}
    - {layer: conv1d, name: encoder.conv2, shape: [d_model, d_model, 3]}
    - {layer: embedding, name: encoder.embed_positions, shape: [max_source_positions, d_model]}
    - name: "encoder.layers.{i}."
      repeat: {i: encoder_layers}
      layer: linear
      layers:
        - name: self_attn.
          layers: &attention
            - {name: [q_proj, v_proj, out_proj], shape: [d_model, d_model]}
            - {name: k_proj, shape: [d_model, d_model], bias: false}
        - {name: fc1, shape: [encoder_ffn_dim, d_model]}
        - {name: fc2, shape: [d_model, encoder_ffn_dim]}
        - {layer: layer_norm, name: [self_attn_layer_norm, final_layer_norm], shape: [d_model]}
    - {layer: layer_norm, name: encoder.layer_norm, shape: [d_model]}
    - {layer: embedding, name: decoder.embed_tokens, shape: [vocab_size, d_model]}
    - {layer: embedding, name: decoder.embed_positions, shape: [max_target_positions, d_model]}
    - name: "decoder.layers.{i}."
      repeat: {i: decoder_layers}
      layer: linear
      layers:
        - {name: self_attn., layers: *attention}
        - {name: encoder_attn., layers: *attention}
        - {name: fc1, shape: [decoder_ffn_dim, d_model]}
        - {name: fc2, shape: [d_model, decoder_ffn_dim]}
        - {layer: layer_norm, name: [self_attn_layer_norm, encoder_attn_layer_norm, final_layer_norm], shape: [d_model]}
    - {layer: layer_norm, name: decoder.layer_norm, shape: [d_model]}
  lm_head: {layer: linear, name: proj_out, shape: [vocab_size, d_model], bias: false, when: not tie_word_embeddings}
ties:
  proj_out.weight: {to: decoder.embed_tokens, part: lm_head, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  seq2seq-lm: {parts: lm_head, outputs: proj_out}

inputs:
  input_features: {kind: audio, shape: [num_mel_bins, frames]}
  decoder_input_ids: {kind: tokens, below: vocab_size, longest: "min(9, max_target_positions)"}
blocks:
  - {name: encoder.embeddings, input_of: encoder.layers.0, owns: [encoder.conv1, encoder.conv2, encoder.embed_positions]}
  - {name: "encoder.layers.{i}", repeat: {i: encoder_layers}}
  - {name: encoder.layer_norm}
  - {name: decoder.embeddings, input_of: decoder.layers.0, owns: [decoder.embed_tokens, decoder.embed_positions]}
  - {name: "decoder.layers.{i}", repeat: {i: decoder_layers}}
  - {name: decoder.layer_norm}

layouts:
  hf:
    prefix: model.
    config:
      inert: [
        # Training
        activation_dropout, encoder_layerdrop, decoder_layerdrop, apply_spec_augment, mask_time_prob, mask_time_length, mask_time_min_masks,
        mask_feature_prob, mask_feature_length, mask_feature_min_masks,
        # Generation, and the audio classifier
        forced_decoder_ids, median_filter_width, use_weighted_layer_sum, classifier_proj_size,
        # The classes work the scale out, and never apply it.
        scale_embedding]
      fixed:
        {hidden_size: "{d_model}", num_hidden_layers: "{encoder_layers}", num_attention_heads: "{encoder_attention_heads}",
         num_key_value_heads: "{encoder_attention_heads}"}
  # from_pretrained adds an axis to each convolution, so it takes transformers' tensors.
  mindone: {conventions: pt, prefix: model., format: safetensors}
  # The class's own parameters, which load_param_into_net takes and both ways of saving write.
  mindone-ckpt:
    extends: mindone
    default: false
    prefix: model.
    format: mindspore
    folder: {format: mindspore, weights: mindspore_model.ckpt, shards: false}
    layers: {layer_norm: {weight: weight, bias: bias}}
  oneflow:
  paddle:
