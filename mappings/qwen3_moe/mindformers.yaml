version: 1
extends: qwen3/mindformers
drop: {config.write: [max_window_layers, layer_types]}
config:
  # The experts have all the gates first whatever this says, and there is no other feed-forward layer.
  switches: {use_interleaved_weight_layout_mlp: {unstated: "true"}}
  write:
    {num_experts: "{experts}", num_experts_per_tok: "{num_experts_per_tok}", moe_intermediate_size: "{moe_intermediate_size}",
     norm_topk_prob: "{norm_topk_prob}", moe_grouped_gemm: true, moe_router_pre_softmax: true, routed_scaling_factor: 1.0}
  read:
    num_experts: num_experts
    # It does not scale a single expert's weight to 1.
    norm_topk_prob: norm_topk_prob == true and num_experts_per_tok != 1
  keys: [num_local_experts]
  refuse:
    when: num_local_experts not in [null, num_experts or 128]
    says: MindFormers passes over num_local_experts. State the number of experts as num_experts.
  inert: [
    # It has experts in every block.
    decoder_sparse_step, mlp_only_layers, max_window_layers,
    # Precision, kernels and devices
    router_dense_type, moe_router_dtype, moe_router_fusion, moe_permute_fusion, use_fused_ops_topkrouter, moe_token_dispatcher_type,
    npu_nums_per_device, use_pad_tokens, group_wise_a2a, comp_comm_parallel, comp_comm_parallel_degree, use_alltoall,
    # Training
    output_router_logits, router_aux_loss_coef, moe_aux_loss_coeff, moe_z_loss_coeff, moe_router_load_balancing_type,
    moe_router_bias_update_rate, moe_token_drop_policy, callback_moe_droprate, print_expert_load]
  fixed:
    {routed_scaling_factor: [1, null], moe_router_topk_scaling_factor: [1, null], moe_router_score_function: softmax,
     moe_router_enable_expert_bias: false, moe_router_force_expert_balance: false, moe_router_num_groups: [null, 1],
     moe_router_group_topk: [null, 1], topk_method: greedy, moe_expert_capacity_factor: null, moe_apply_probs_on_input: false,
     moe_layer_freq: 1, first_k_dense_replace: [null, 0], shared_expert_num: 0, moe_shared_expert_intermediate_size: null,
     use_shared_expert_gating: false, enable_expert_relocation: false}
refuse:
  - {setting: mlp_only_layers}
  - {setting: decoder_sparse_step, when: decoder_sparse_step != 1}
  - {setting: norm_topk_prob, when: norm_topk_prob and num_experts_per_tok == 1}
rules:
  - from: "layers.{i}.mlp."
    to: "decoder.layers.{i}.mlp."
    rename: {gate: router}
    rules:
      - from: "experts.{e}."
        to: experts.
        stack: {e: experts}
        as: tensor
        rules:
          - from: [gate_proj, up_proj]
            to: weight1
            ops: [{concatenate: {axis: 1}}, {permute: [0, 2, 1]}, {reshape: {from: [experts, -1], to: [-1]}}]
          - {from: down_proj, to: weight2, ops: [{permute: [0, 2, 1]}, {reshape: {from: [experts, -1], to: [-1]}}]}
  - {to: "decoder.layers.{i}.mlp.router.fi_accu", ignore: a count of the experts' use that only training reads}
