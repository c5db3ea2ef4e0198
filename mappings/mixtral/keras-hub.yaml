version: 1
extends: llama/keras-hub
model: Mixtral
drop:
  refuse: rope_type
  config.write.config: [tie_word_embeddings, rope_frequency_adjustment_factor, rope_low_freq_factor, rope_high_freq_factor, rope_pretraining_sequence_length]
  config.read: tie_word_embeddings
config:
  when: class_name == base_class
  write:
    config: {num_experts: "{experts}", top_k: "{num_experts_per_tok}", sliding_window: "{sliding_window}", rope_scaling_factor: "{scaling.factor or 1.0}"}
  read:
    architectures: "['MixtralForCausalLM']"
    num_local_experts: config.num_experts
    rope_scaling: "null if config.rope_scaling_factor in [null, 1] else {'rope_type': 'linear', 'factor': config.rope_scaling_factor}"
  inert: [config.router_aux_loss_coef, config.router_jitter_noise]
  fixed: {config.output_router_logits: false}
refuse:
  - {setting: rope_type, when: "rope_type == 'llama3'"}
  # Its backbone always holds a head of its own.
  - {setting: tie_word_embeddings}
  - {setting: head, when: "head == 'base'"}
rules:
  - {from: norm, to: layers/mixtral_layer_normalization}
  - from: "layers.{i}."
    to: "layers/mixtral_transformer_decoder{i:suffix}/"
    rules:
      - from: self_attn.
        to: _self_attention_layer/
        rules:
          - {from: q_proj, to: query_dense, as: linear_to_heads, with: {heads: num_attention_heads}}
          - {rename: {k_proj: key_dense, v_proj: value_dense}, as: linear_to_heads, with: {heads: key_heads}}
          - {from: o_proj, to: output_dense, as: linear_from_heads, with: {heads: num_attention_heads}}
      - {from: block_sparse_moe.gate, to: _sparse_moe_block/_sparse_feedforward_gate_dense}
      - from: "block_sparse_moe.experts.{e}."
        to: _sparse_moe_block/expert_bank/vars/
        stack: {e: experts}
        as: tensor
        ops: [{permute: [0, 2, 1]}]
        rename: {w1: "0", w3: "1", w2: "2"}
