# Mistral, with a router and experts in place of each block's feed-forward layers.
version: 1
family: mixtral
extends: mistral
drop:
  layers: ["layers.{i}.mlp.gate_proj", "layers.{i}.mlp.up_proj", "layers.{i}.mlp.down_proj"]
settings:
  {rms_norm_eps: 1e-5, rope_theta: 1000000.0, sliding_window: null, num_experts_per_tok: 2,
   # transformers 5 takes the second in place of the first.
   num_local_experts: 8, num_experts: null}
derived:
  experts: num_experts or num_local_experts
checks:
  - holds: num_experts_per_tok <= experts
    says: "num_experts_per_tok {num_experts_per_tok} is more than the {experts} experts. Mend the config."
parts:
  backbone:
    - name: "layers.{i}.block_sparse_moe."
      layer: linear
      bias: false
      layers:
        - {name: gate, shape: [experts, hidden_size]}
        - name: "experts.{e}."
          repeat: {e: experts}
          layers:  # gate, down and up
            - {name: w1, shape: [intermediate_size, hidden_size]}
            - {name: w2, shape: [hidden_size, intermediate_size]}
            - {name: w3, shape: [intermediate_size, hidden_size]}

layouts:
  hf: {config: {inert: [router_aux_loss_coef, router_jitter_noise, output_router_logits]}}
  mindone:
    extends: llama/mindone
    config: {drop: [rope_parameters, num_experts], write: {num_local_experts: "{experts}"}}
