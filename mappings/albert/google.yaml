version: 1
extends: google
heads: {base: null, masked-lm: null, pre-training: null, sequence-classification: null, token-classification: null, question-answering: {as: base}}
folder: {weights: model.ckpt-best, texts: {checkpoint: "model_checkpoint_path: \"model.ckpt-best\"\n"}}
config:
  file: albert_config.json
  when: "model_type == null and inner_group_num"
  drop: [model_type, torch_dtype, dtype, transformers_version]
  write:
    {vocab_size: "{vocab_size}", embedding_size: "{embedding_size}", intermediate_size: "{intermediate_size}",
     num_hidden_groups: "{num_hidden_groups}", inner_group_num: "{inner_group_num}",
     hidden_act: "{'gelu' if tanh_gelu else hidden_act}"}
  read: {hidden_act: "'gelu_new' if hidden_act in [null, 'gelu'] else hidden_act"}
rules:
  - from: "encoder.albert_layer_groups.{g}.albert_layers.{i}."
    to: "bert/encoder/transformer/group_{g}/inner_group_{i}/"
    rename:
      {attention.dense: attention_1/output/dense, attention.LayerNorm: LayerNorm, "attention.{*}": "attention_1/self/{*}",
       ffn: ffn_1/intermediate/dense, ffn_output: ffn_1/intermediate/output/dense, full_layer_layer_norm: LayerNorm_1}
  - {from: [predictions.decoder, qa_outputs], ignore: Google's code has no such layer}
  - {from: predictions., to: cls/predictions/, rename: {bias: output_bias, "{*}": "transform/{*}"}}
  - {as: output, rename: {sop_classifier.classifier: cls/seq_relationship, classifier: ""}}
  - {to: bert/, rename: {pooler: pooler/dense, "{*}": "{*}"}}
