# MindFormers has Llama only among its models with `use_legacy: True`.
version: 1
extends: libraries/transformers-like
library: mindformers
framework: ms
builder: library
prefix: model.
loses_leads: true  # as a LlamaModel on its own does
heads: {base: mindformers.LlamaModel, causal-lm: mindformers.LlamaForCausalLM}
folder: {weights: mindspore_model.ckpt}
config:
  # A run with Qwen2's biases and no model_type is of that family.
  when: >-
    model_type == 'llama' and (mindformers_version or mindformers_run or num_heads)
    or type == 'LlamaConfig' and (attn_proj_has_bias or not qkv_has_bias)
  switches: {qkv_concat: {shown_by: w_qkv}}
  keep: [bos_token_id, eos_token_id, pad_token_id]
  let:
    llama3_factors: >-
      rope_type == 'llama3' and {'factor': scaling.factor * 1.0, 'low_freq_factor': scaling.low_freq_factor,
      'high_freq_factor': scaling.high_freq_factor, 'original_max_position_embeddings': scaling.original_max_position_embeddings}
  write:
    {model_type: llama, architectures: ["{class_name}"], vocab_size: "{vocab_size}", hidden_size: "{hidden_size}",
     intermediate_size: "{intermediate_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}",
     n_kv_heads: "{key_heads}", max_position_embedding: "{max_position_embeddings}", rms_norm_eps: "{rms_norm_eps}",
     tie_word_embeddings: "{tie_word_embeddings}", qkv_has_bias: "{attention_bias}", attn_proj_has_bias: "{attention_bias}",
     theta: "{theta}", param_init_type: "{dtype}", compute_dtype: "{dtype}",
     # Its own method `linear` rejects every factor, and PI computes the same.
     extend_method: "{'LLAMA3' if rope_type == 'llama3' else 'PI' if rope_type == 'linear' else 'None'}",
     scaling_factor: "{llama3_factors or scaling.factor or 1.0}"}
  read:
    architectures: "architectures or ['LlamaForCausalLM']"
    hidden_size: hidden_size or 4096
    num_hidden_layers: num_layers or 32
    num_attention_heads: num_heads or 32
    num_key_value_heads: n_kv_heads or num_heads or 32
    intermediate_size: >-
      intermediate_size or (2 * floor((ffn_dim_multiplier + 0.01 if ffn_dim_multiplier else 1) * (4 * (hidden_size or 4096))) // 3
      + (multiple_of or 256) - 1) // (multiple_of or 256) * (multiple_of or 256)
    max_position_embeddings: max([max_position_embedding or 0, seq_length or 0]) or 2048
    rms_norm_eps: rms_norm_eps or 1e-5
    rope_theta: "(theta or 10000.0) * ((scaling_factor or 1) if extend_method == 'NTK' else 1)"
    rope_scaling: >-
      {'rope_type': 'llama3', 'factor': scaling_factor.factor, 'low_freq_factor': scaling_factor.low_freq_factor,
      'high_freq_factor': scaling_factor.high_freq_factor, 'original_max_position_embeddings': scaling_factor.original_max_position_embeddings}
      if extend_method == 'LLAMA3' else {'rope_type': 'linear', 'factor': scaling_factor or 1.0} if extend_method == 'PI' else null
  keys: [type, mindformers_run, mindformers_version, seq_length, multiple_of, ffn_dim_multiplier, quantization_config]
  refuse:
    - when: qkv_has_bias and not attn_proj_has_bias
      says: with qkv_has_bias and no attn_proj_has_bias, this is a Qwen2. Pass --model-type qwen2.
    - {when: attn_proj_has_bias and not qkv_has_bias, says: "attn_proj_has_bias is set without qkv_has_bias, which no other library can express."}
    - {when: "extend_method not in [null, 'None', 'PI', 'NTK', 'LLAMA3']", says: "extend_method is none of None, PI, NTK and LLAMA3, and is not translated."}
    - when: "extend_method == 'LLAMA3' and not scaling_factor.factor"
      says: extend_method is LLAMA3, and scaling_factor lacks its factors, which save_pretrained leaves out of a YAML. Add them.
    - {when: quantization_config, says: "quantization_config is set, which is not translated."}
  inert: [
    # The tensors show these, or the model does not read them.
    moe_config, pretrained_model_dir, checkpoint_name_or_path, pretrain_seqlen, emb_dropout_prob, compute_in_2d, use_past_shard, use_kvcache_op,
    # Precision and kernels
    embedding_init_type, layernorm_compute_type, softmax_compute_type, rotary_dtype, residual_dtype, use_flash_attention,
    use_ring_attention, use_attn_mask_compression, use_eod_attn_mask_compression, use_rope_slice, fused_rms_norm, rmsnorm_compute_2d, llm_backend,
    # Devices and memory
    parallel_config, parallel_optimizer, fine_grain_interleave, pp_interleave_num, offset, pipeline_stage, start_stage, stage_num,
    batch_size, is_dynamic, use_past, block_size, num_blocks, chunk_prefill,
    # Training and generation
    ignore_token_id, init_method_std, input_sliced_sig, calculate_per_token_loss, max_decode_length, max_new_tokens, min_new_tokens,
    parallel_decoding_params, return_hidden_states]
  fixed: {pet_config: null, quant_config: null}
refuse:
  - {setting: mlp_bias}
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
differences:
  when: "true"
  says: MindFormers takes no padding mask, and hides every token whose id is pad_token_id, which is 0 unless its config states another.
  remedy: Set pad_token_id to a token that no text has, and pad with it.
  only_in_output: true
layers:
  embedding: {weight: embedding_weight}
rules:
  - rename: {embed_tokens: tok_embeddings, norm: norm_out, lm_head: lm_head}
  - from: "layers.{i}."
    to: "layers.{i}."
    rules:
      - when: qkv_concat
        rules:
          - from: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj]
            to: attention.w_qkv
            ops: [{interleave: {groups: key_heads, ratio: [num_attention_heads // key_heads, 1, 1]}}]
          - {from: [mlp.gate_proj, mlp.up_proj], to: feed_forward.w_gate_hidden, ops: [{interleave: {groups: intermediate_size}}]}
      - rename:
          {input_layernorm: attention_norm, post_attention_layernorm: ffn_norm,
           self_attn.q_proj: attention.wq, self_attn.k_proj: attention.wk, self_attn.v_proj: attention.wv, self_attn.o_proj: attention.wo,
           mlp.gate_proj: feed_forward.w1, mlp.up_proj: feed_forward.w3, mlp.down_proj: feed_forward.w2}
ties: accepted
