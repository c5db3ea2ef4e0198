version: 1
extends: libraries/transformers-like
library: paddlenlp
framework: pd
default: true
folder: {weights: model_state.pdparams, shards: true}
config:
  # The last four change what a class returns, and the libraries' defaults differ. A family's own `drop` must repeat them.
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, use_cache, return_dict, output_attentions, output_hidden_states]
  write: {architectures: ["{class_name}"], dtype: "{dtype}", paddlenlp_version: null}
  inert: [
    # Kernels, memory and devices. A rank's share of the weights shows in their shapes.
    use_flash_attention, use_fused_rms_norm, use_fused_rope, use_fused_linear, use_fused_dropout_add, use_fused_linear_cross_entropy,
    use_fast_layer_norm, recompute, recompute_granularity, recompute_use_reentrant, refined_recompute, offload_recompute_inputs,
    no_recompute_layers, pp_recompute_interval, tensor_parallel_degree, tensor_parallel_rank, tensor_parallel_output,
    pipeline_parallel_degree, virtual_pp_degree, sep_parallel_degree, context_parallel_degree, sequence_parallel,
    fuse_sequence_parallel_allreduce, seq_length, quantization_config,
    # Training
    ignore_index, dropout, resid_pdrop]
  fixed: {fuse_attention_qkv: false, fuse_attention_ffn: false, quantization_config: {weight_quantize_algo: null, quant_type: null},
    # Further names, which some configs take and let win
    n_embd: "{hidden_size}", n_layer: "{num_hidden_layers}", n_head: "{num_attention_heads}", n_inner: "{intermediate_size}"}
habits:
  config:
    when: model_type == model and paddlenlp_version
    keys: [num_classes]
    # Up to 2.4, a model kept the arguments that it was built with, and those of its backbone.
    former: {file: model_config.json, nested: init_args, class: init_class, when: "base_class in [init_class, first(init_args or [0]).init_class]"}
  class_prefix: paddlenlp.transformers.
  heads: {pre-training: "{Model}ForPretraining"}
  ties: written
  rules: {from: "{*}", to: "{*}"}
