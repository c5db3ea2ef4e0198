version: 1
extends: llama/keras-hub
model: Qwen_Moe
drop:
  refuse: rope_type
  config.write.config: [rope_frequency_adjustment_factor, rope_low_freq_factor, rope_high_freq_factor, rope_pretraining_sequence_length]
config:
  when: class_name == base_class
  write:
    config:
      {moe_intermediate_dim: "{moe_intermediate_size}", shared_expert_intermediate_dim: "{shared_expert_intermediate_size}",
       num_experts: "{num_experts}", top_k: "{num_experts_per_tok}", norm_top_k_prob: "{norm_topk_prob}",
       decoder_sparse_step: 1, mlp_only_layers: [], rope_scaling_factor: "{scaling.factor or 1.0}",
       use_sliding_window_attention: "{window != null}", sliding_window_size: "{window or 32768}"}
  read:
    architectures: "['Qwen2MoeForCausalLM']"
    rope_scaling: "null if config.rope_scaling_factor in [null, 1] else {'rope_type': 'linear', 'factor': config.rope_scaling_factor}"
    use_sliding_window: config.use_sliding_window_attention == true
    sliding_window: config.sliding_window_size or 32768
    layer_types: "['sliding_attention' for i in range(config.num_layers)] if config.use_sliding_window_attention else null"
  # It takes every block for the first, so either all have experts or none has.
  refuse:
    when: "config.decoder_sparse_step not in [null, 1] or 0 in (config.mlp_only_layers or [])"
    says: under this decoder_sparse_step or mlp_only_layers, keras-hub gives no block any experts, which is not translated.
  inert: config.router_aux_loss_coefficient
  fixed: {config.output_router_logits: false}
refuse:
  - {setting: rope_type, when: "rope_type == 'llama3'"}
  - {setting: qkv_bias, when: not qkv_bias}
  - {setting: decoder_sparse_step, when: decoder_sparse_step != 1}
  - {setting: mlp_only_layers}
  - {setting: layer_types, when: layer_types and window and has_global_layers}
differences:
  when: window != null
  says: On TensorFlow, keras-hub's class raises an error on an input that is shorter than sliding_window.
  remedy: Pad each input to {window} tokens.
  only_in_output: true
rules:
  - {from: norm, to: layers/qwen_layer_norm}
  - from: "layers.{i}."
    to: "layers/qwen_moe_transformer_decoder{i:suffix}/"
    rules:
      - from: self_attn.
        to: _self_attention_layer/
        rules:
          - {from: q_proj, to: query_dense, as: linear_to_heads, with: {heads: num_attention_heads}}
          - {rename: {k_proj: key_dense, v_proj: value_dense}, as: linear_to_heads, with: {heads: key_heads}}
      - from: mlp.
        to: mlp/
        rename:
          {gate: _sparse_feedforward_gate_dense, shared_expert_gate: shared_expert_gate_dense,
           shared_expert.gate_proj: shared_expert_dense/_feedforward_gate_dense,
           shared_expert.up_proj: shared_expert_dense/_feedforward_intermediate_dense,
           shared_expert.down_proj: shared_expert_dense/_feedforward_output_dense}
      - from: "mlp.experts.{e}."
        to: mlp/expert_bank/vars/
        stack: {e: num_experts}
        as: tensor
        rules:
          - {from: [gate_proj, up_proj], to: "0", ops: [{concatenate: {axis: 1}}, {permute: [0, 2, 1]}]}
          - {from: down_proj, to: "1", ops: [{permute: [0, 2, 1]}]}
