# The names in a live model of transformers 5.27, for its state_dict and load_state_dict.
version: 1
extends: vit/hf
default: false
rules:
  - from: "encoder.layer.{i}."
    to: "layers.{i}."
    rules:
      - {from: attention.attention.query, to: attention.q_proj}
      - {from: attention.attention.key, to: attention.k_proj}
      - {from: attention.attention.value, to: attention.v_proj}
      - {from: attention.output.dense, to: attention.o_proj}
      - {from: intermediate.dense, to: mlp.fc1}
      - {from: output.dense, to: mlp.fc2}
      - {from: "{*}", to: "{*}"}
