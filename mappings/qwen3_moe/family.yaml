# Qwen3, with a router and experts in place of the feed-forward layers of some or all blocks.
version: 1
family: qwen3_moe
model: Qwen3Moe
extends: qwen3
drop: {settings: [max_window_layers, layer_types]}
settings:
  {hidden_size: 2048, intermediate_size: 6144, num_hidden_layers: 24, num_key_value_heads: 4, head_dim: null,
   moe_intermediate_size: 768, num_experts_per_tok: 8, norm_topk_prob: false, decoder_sparse_step: 1, mlp_only_layers: [],
   # transformers 5 saves the first under the second's name.
   num_experts: 128, num_local_experts: null}
from_shapes: [moe_intermediate_size]
derived:
  experts: num_local_experts or num_experts
  # A window is in every block or in none.
  has_local_layers: true
  has_global_layers: false
checks:
  - holds: num_experts_per_tok <= experts
    says: "num_experts_per_tok {num_experts_per_tok} is more than the {experts} experts. Mend the config."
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
            - {name: gate, shape: [experts, hidden_size]}
            - name: "experts.{e}."
              repeat: {e: experts}
              layers:
                - {name: [gate_proj, up_proj], shape: [moe_intermediate_size, hidden_size]}
                - {name: down_proj, shape: [hidden_size, moe_intermediate_size]}

layouts:
  hf:
    config:
      inert: [router_aux_loss_coef, output_router_logits, max_window_layers]
      # Some configs state what the class always does.
      fixed: {use_qk_norm: true, qkv_bias: false, shared_expert_intermediate_size: 0}
  mindone:
    extends: llama/mindone
    # Its class reads only transformers 4's spelling, and fails on a window without max_window_layers.
    config: {drop: [rope_parameters, num_local_experts], write: {num_experts: "{experts}", max_window_layers: 0}}
