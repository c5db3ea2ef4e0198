version: 1
extends: libraries/google
family: bert
always: [pooler]
folder:
  weights: bert_model.ckpt
  texts: {checkpoint: "model_checkpoint_path: \"bert_model.ckpt\"\n"}
config:
  file: bert_config.json
  when: "model_type == null and num_hidden_layers and type_vocab_size and embedding_size == null"
  drop: [model_type, torch_dtype, dtype, transformers_version]
  write:
    vocab_size: "{vocab_size}"
    intermediate_size: "{intermediate_size}"
    max_position_embeddings: "{max_position_embeddings}"
    type_vocab_size: "{type_vocab_size}"
    hidden_act: "{'gelu' if tanh_gelu else hidden_act}"
rules:
  - {from: "embeddings.{*}", to: "bert/embeddings/{*}"}
  - {from: "encoder.layer.{i}.{*}", to: "bert/encoder/layer_{i}/{*}"}
  - {layer: linear, from: pooler.dense, to: bert/pooler/dense}
  - {from: "cls.predictions.transform.{*}", to: "cls/predictions/transform/{*}"}
  - {from: cls.predictions.bias, to: cls/predictions/output_bias}
  - {from: cls.predictions.decoder, ignore: Google's code ties the decoder to the embedding}
  - {layer: linear, from: cls.seq_relationship, to: cls/seq_relationship, as: output}
  - {layer: linear, from: qa_outputs, to: cls/squad, as: output}
  - {layer: linear, from: classifier, to: "", as: output}
