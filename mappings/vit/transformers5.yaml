# The names in a live model of transformers 5.27, for its state_dict and load_state_dict.
version: 1
extends: vit/hf
default: false
rules:
  - from: "encoder.layer.{i}."
    to: "layers.{i}."
    rename:
      {attention.attention.query: attention.q_proj, attention.attention.key: attention.k_proj,
       attention.attention.value: attention.v_proj, attention.output.dense: attention.o_proj, intermediate.dense: mlp.fc1,
       output.dense: mlp.fc2, "{*}": "{*}"}
