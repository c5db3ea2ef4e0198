# Qwen2, with a router, experts and one shared expert in place of the feed-forward layers of some or all blocks.
version: 1
family: qwen2_moe
model: Qwen2Moe
extends: qwen2
settings:
  {hidden_size: 2048, intermediate_size: 5632, num_hidden_layers: 24, num_attention_heads: 16, num_key_value_heads: 16, qkv_bias: true,
   moe_intermediate_size: 1408, shared_expert_intermediate_size: 5632, num_experts: 60, num_experts_per_tok: 4, norm_topk_prob: false,
   decoder_sparse_step: 1, mlp_only_layers: []}
nullable: [layer_types]
may_be_zero: [sliding_window]  # as transformers 5 saves it when there is no window
from_shapes: [moe_intermediate_size, shared_expert_intermediate_size]
derived:
  query_bias: qkv_bias
  has_local_layers: "'sliding_attention' in layer_types if layer_types else max_window_layers > 0"
  has_global_layers: "'full_attention' in layer_types if layer_types else true"
  is_window_unclear: use_sliding_window and not layer_types
checks:
  - holds: num_experts_per_tok <= num_experts
    says: "num_experts_per_tok {num_experts_per_tok} is more than the {num_experts} experts. Mend the config."
  - holds: "window or 'sliding_attention' not in (layer_types or [])"
    says: layer_types asks for a window, and use_sliding_window and sliding_window give none. Mend the config.
refuse: {setting: use_sliding_window, when: is_window_unclear}
parts:
  backbone:
    - name: "layers.{i}."
      let: {is_sparse: "i not in mlp_only_layers and (i + 1) % decoder_sparse_step == 0"}
      layers:
        - {name: [mlp.gate_proj, mlp.up_proj, mlp.down_proj], when: not is_sparse}
        - name: mlp.
          when: is_sparse
          layer: linear
          bias: false
          layers:
            - {name: gate, shape: [num_experts, hidden_size]}
            - name: "experts.{e}."
              repeat: {e: num_experts}
              layers:
                - {name: [gate_proj, up_proj], shape: [moe_intermediate_size, hidden_size]}
                - {name: down_proj, shape: [hidden_size, moe_intermediate_size]}
            - {name: [shared_expert.gate_proj, shared_expert.up_proj], shape: [shared_expert_intermediate_size, hidden_size]}
            - {name: shared_expert.down_proj, shape: [hidden_size, shared_expert_intermediate_size]}
            - {name: shared_expert_gate, shape: [1, hidden_size]}

layouts:
  hf:
    config: {inert: [router_aux_loss_coef, output_router_logits]}
    differences:
      when: is_window_unclear
      says: With use_sliding_window, transformers 4 has a window in every block, and 5 in every other one below max_window_layers.
      remedy: State layer_types in the config, which transformers 5 follows.
  mindone:
    extends: llama/mindone
    # Its flash attention has no window below max_window_layers.
    config: {write: {max_window_layers: "{0 if window else max_window_layers}"}}
    refuse:
      - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
      - {setting: layer_types, when: use_sliding_window and layer_types and has_global_layers}
