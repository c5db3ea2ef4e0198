# MindFormers' models with `use_legacy: False`. None runs without an Ascend device, so no class is named.
version: 1
extends: libraries/transformers-like
library: mindformers
framework: ms
builder: none
heads: {causal-lm: {prefix: ""}}
folder: {format: safetensors, weights: model.safetensors}
config:
  when: >-
    model_type in [family, Model] and (mindformers_run or mindformers_version
    or use_contiguous_weight_layout_attention != null or use_interleaved_weight_layout_mlp != null)
  # Only training reads these, and MindFormers cannot train this family. So it has no defaults to go by.
  switches:
    use_contiguous_weight_layout_attention: {written: false}
    use_interleaved_weight_layout_mlp: {written: true}
  keep: [bos_token_id, eos_token_id, pad_token_id]
  write:
    {model_type: "{family}", architectures: ["{Model}ForCausalLM"], vocab_size: "{vocab_size}", hidden_size: "{hidden_size}",
     intermediate_size: "{intermediate_size}", num_hidden_layers: "{num_hidden_layers}", num_attention_heads: "{num_attention_heads}",
     num_key_value_heads: "{num_key_value_heads}", head_dim: "{head_dim}", max_position_embeddings: "{max_position_embeddings}",
     hidden_act: silu, rms_norm_eps: "{rms_norm_eps}", rope_theta: "{theta}", tie_word_embeddings: "{tie_word_embeddings}",
     use_sliding_window: "{use_sliding_window}", sliding_window: "{sliding_window}", max_window_layers: "{max_window_layers}",
     layer_types: "{layer_types}", hidden_dropout: 0.0, add_qkv_bias: true}
  read: {architectures: "architectures and [first(architectures)]", rope_theta: rope_theta, head_dim: head_dim or kv_channels}
  keys: [mindformers_run, mindformers_version, kv_channels, rope_scaling, rope_parameters, partial_rotary_factor, quantization_config]
  refuse:
    - {when: "hidden_act not in [null, 'silu', 'swiglu', 'fusedswiglu']", says: "hidden_act is not SiLU, which is not translated."}
    - {when: rope_scaling, says: "rope_scaling is set, which MindFormers computes otherwise than transformers."}
    - when: "rope_parameters and (rope_parameters.rope_theta != rope_theta or rope_parameters.rope_type not in [null, 'default'])"
      says: MindFormers passes over rope_parameters. Replace it with the rope_theta that the model ran with, which is 10000 by default.
    - {when: "partial_rotary_factor not in [null, 1]", says: "partial_rotary_factor is set, which is not translated."}
    - {when: quantization_config, says: "quantization_config is set, which is not translated."}
    - when: mindformers_run.context == 1 and (use_contiguous_weight_layout_attention or use_interleaved_weight_layout_mlp == false)
      says: >-
        with context.mode 1, MindFormers ignores use_contiguous_weight_layout_attention and use_interleaved_weight_layout_mlp.
        Remove them if the model was trained in that mode, or else set the mode to 0.
  inert: [
    # The tensors show these, or the model does not read them.
    add_qkv_bias, attention_bias, qk_layernorm, qkv_concat, mla_qkv_concat, untie_embeddings_and_output_weights, activation_func,
    pretrained_model_dir, checkpoint_name_or_path, auto_map, use_mrope,
    # Precision and kernels
    params_dtype, compute_dtype, layernorm_compute_dtype, softmax_compute_dtype, rotary_dtype, fp32_residual_connection,
    attention_softmax_in_fp32, use_flash_attention, use_ring_attention, use_attn_mask_compression, use_eod_attn_mask_compression,
    input_layout, sparse_mode, mask_func_type, fused_norm, bias_swiglu_fusion, bias_dropout_fusion, apply_rope_fusion,
    # Devices and memory
    parallel_config, offset, pp_interleave_num, batch_size, seq_length, is_dynamic, block_size, num_blocks, disable_lazy_inline,
    # Training
    input_sliced_sig, use_eod_reset, ignore_token_id, init_method_std, param_init_std_rules, calculate_per_token_loss,
    fp16_lm_cross_entropy, print_separate_loss, track_max_attention_logit, mtp_loss_scaling_factor, max_decode_length]
  fixed:
    {normalization: RMSNorm, gated_linear_unit: true, add_bias_linear: false, add_mlp_fc1_bias_linear: [null, false],
     add_mlp_fc2_bias_linear: [null, false], position_embedding_type: rope, rotary_interleaved: false, rotary_cos_format: rotate_half,
     rotary_seq_len_interpolation_factor: null, use_rope_scaling: false, nope_layer_interval: null, use_alibi_mask: false,
     use_attention_mask: true, softmax_scale: null, apply_query_key_layer_scaling: false, window_size: null, window_attn_skip_freq: null,
     apply_residual_connection_post_layernorm: false, sandwich_norm: false, multi_latent_attention: false,
     experimental_attention_variant: null, model_architecture: decoder_only, mtp_num_layers: [null, 0], pre_process: true,
     post_process: true, pet_config: null, quantization: null}
refuse: {setting: rope_type, when: "rope_type != 'default'"}
differences:
  when: window and window < max_position_embeddings
  says: This library ignores sliding_window, so its results differ from token {window + 1} on.
  remedy: Keep each input to {window} tokens.
layers:
  embedding: {weight: weight}
rules:
  - rename: {embed_tokens: embedding.word_embeddings, norm: decoder.final_layernorm, lm_head: output_layer}
  - {from: embed_tokens, to: output_layer, copy: accepted, part: lm_head, when: tie_word_embeddings}
  - from: "layers.{i}."
    to: "decoder.layers.{i}."
    rename:
      {input_layernorm: input_layernorm, self_attn.o_proj: self_attention.linear_proj,
       post_attention_layernorm: pre_mlp_layernorm, mlp.down_proj: mlp.linear_fc2}
    rules:
      # One group is all the queries, then all the keys, then all the values.
      - from: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj]
        to: self_attention.linear_qkv
        ops: [{interleave: {groups: 1 if use_contiguous_weight_layout_attention else key_heads, ratio: [num_attention_heads // key_heads, 1, 1]}}]
      - from: [mlp.gate_proj, mlp.up_proj]
        to: mlp.linear_fc1
        ops: [{interleave: {groups: intermediate_size if use_interleaved_weight_layout_mlp else 1}}]
