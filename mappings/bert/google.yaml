version: 1
folder: {weights: bert_model.ckpt, texts: {checkpoint: "model_checkpoint_path: \"bert_model.ckpt\"\n"}}
config:
  file: bert_config.json
  when: "model_type == null and init_class == null and num_hidden_layers and type_vocab_size and embedding_size == null and inner_group_num == null"
  drop: [model_type, torch_dtype, dtype, transformers_version]
  write:
    {vocab_size: "{vocab_size}", intermediate_size: "{intermediate_size}", max_position_embeddings: "{max_position_embeddings}",
     type_vocab_size: "{type_vocab_size}", hidden_act: "{'gelu' if tanh_gelu else hidden_act}"}
rules:
  - rename:
      {"embeddings.{*}": "bert/embeddings/{*}", "encoder.layer.{i}.{*}": "bert/encoder/layer_{i}/{*}",
       pooler.dense: bert/pooler/dense, "cls.predictions.transform.{*}": "cls/predictions/transform/{*}",
       cls.predictions.bias: cls/predictions/output_bias}
  - {from: cls.predictions.decoder, ignore: Google's code ties the decoder to the embedding}
  - {as: output, rename: {cls.seq_relationship: cls/seq_relationship, qa_outputs: cls/squad, classifier: ""}}
