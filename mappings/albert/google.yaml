version: 1
extends: libraries/google
family: albert
always: [pooler]
heads:
  base:
  masked-lm:
  pre-training:
  sequence-classification:
  token-classification:
  question-answering: {as: base}
folder:
  weights: model.ckpt-best
  texts: {checkpoint: "model_checkpoint_path: \"model.ckpt-best\"\n"}
config:
  file: albert_config.json
  when: "model_type == null and inner_group_num"
  drop: [model_type, torch_dtype, dtype, transformers_version]
  write:
    vocab_size: "{vocab_size}"
    embedding_size: "{embedding_size}"
    intermediate_size: "{intermediate_size}"
    num_hidden_groups: "{num_hidden_groups}"
    inner_group_num: "{inner_group_num}"
    hidden_act: "{'gelu' if tanh_gelu else hidden_act}"
  read: {hidden_act: "'gelu_new' if hidden_act in [null, 'gelu'] else hidden_act"}
rules:
  - {from: "embeddings.{*}", to: "bert/embeddings/{*}"}
  - {from: encoder.embedding_hidden_mapping_in, to: bert/encoder/embedding_hidden_mapping_in}
  - from: "encoder.albert_layer_groups.{g}.albert_layers.{i}."
    to: "bert/encoder/transformer/group_{g}/inner_group_{i}/"
    rules:
      - {from: attention.dense, to: attention_1/output/dense}
      - {from: attention.LayerNorm, to: LayerNorm}
      - {from: "attention.{*}", to: "attention_1/self/{*}"}
      - {from: ffn, to: ffn_1/intermediate/dense}
      - {from: ffn_output, to: ffn_1/intermediate/output/dense}
      - {from: full_layer_layer_norm, to: LayerNorm_1}
  - {from: pooler, to: bert/pooler/dense}
  - {from: predictions.bias, to: cls/predictions/output_bias}
  - {from: [predictions.decoder, qa_outputs], ignore: Google's code has no such layer}
  - {from: "predictions.{*}", to: "cls/predictions/transform/{*}"}
  - {from: sop_classifier.classifier, to: cls/seq_relationship, as: output}
  - {from: classifier, to: "", as: output}
