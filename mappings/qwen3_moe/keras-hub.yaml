version: 1
extends: llama/keras-hub
model: Qwen3_Moe
drop:
  refuse: [head_dim, rope_type]
  config.write.config: [rope_frequency_adjustment_factor, rope_low_freq_factor, rope_high_freq_factor, rope_pretraining_sequence_length]
config:
  when: class_name == base_class
  write:
    config:
      {head_dim: "{head_dim}", moe_intermediate_dim: "{moe_intermediate_size}", num_experts: "{experts}",
       top_k: "{num_experts_per_tok}", norm_top_k_prob: "{norm_topk_prob}", decoder_sparse_step: "{decoder_sparse_step}",
       mlp_only_layers: "{mlp_only_layers}", rope_scaling_factor: "{scaling.factor or 1.0}", sliding_window_size: "{window}"}
  read:
    architectures: "['Qwen3MoeForCausalLM']"
    num_experts: config.num_experts
    rope_scaling: "null if config.rope_scaling_factor in [null, 1] else {'rope_type': 'linear', 'factor': config.rope_scaling_factor}"
    use_sliding_window: config.sliding_window_size not in [null, 0]
    sliding_window: config.sliding_window_size or null
  inert: config.router_aux_loss_coefficient
refuse: {setting: rope_type, when: "rope_type == 'llama3'"}
differences:
  when: rms_norm_eps != 1e-6
  says: keras-hub fixes layer norm's epsilon at 1e-06 for the queries and keys; the config asks for {rms_norm_eps}.
  remedy: Use MODEL_CLASSES["tf"], or set each Qwen3MoeLayerNorm's epsilon.
  correction: epsilon
rules:
  - from: "layers.{i}."
    to: "layers/qwen3_moe_transformer_decoder{i:suffix}/"
    rename:
      {self_attn.q_norm: _self_attention_layer/_query_dense_layer_norm, self_attn.k_norm: _self_attention_layer/_key_dense_layer_norm,
       mlp.gate_proj: mlp/_feedforward_gate_dense, mlp.up_proj: mlp/_feedforward_intermediate_dense,
       mlp.down_proj: mlp/_feedforward_output_dense, mlp.gate: mlp/_sparse_feedforward_gate_dense}
    rules:
      - from: "mlp.experts.{e}."
        to: mlp/expert_bank/vars/
        stack: {e: experts}
        as: tensor
        rules:
          - {from: [gate_proj, up_proj], to: "0", ops: [{concatenate: {axis: 1}}, {permute: [0, 2, 1]}]}
          - {from: down_proj, to: "1", ops: [{permute: [0, 2, 1]}]}
