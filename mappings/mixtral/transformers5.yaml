# A live model of transformers 5 stacks its experts, for its state_dict and load_state_dict.
version: 1
extends: mixtral/hf
default: false
rules:
  - {from: "layers.{i}.block_sparse_moe.gate", to: "layers.{i}.mlp.gate"}
  - from: "layers.{i}.block_sparse_moe.experts.{e}."
    to: "layers.{i}.mlp.experts."
    stack: {e: experts}
    as: tensor
    rules:
      - {from: [w1, w3], to: gate_up_proj, ops: [{concatenate: {axis: 1}}]}
      - {from: w2, to: down_proj}
