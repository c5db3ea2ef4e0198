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
refuse:
  - {setting: hidden_act, when: "hidden_act in ['silu', 'swish']"}
  - {setting: tie_word_embeddings, when: "head in ['masked-lm', 'pre-training'] and not tie_word_embeddings"}
differences:
  - when: "hidden_act == 'gelu'"
    says: Google's modeling.py computes the tanh form of GELU, and the config asks for the exact one.
    remedy: To match, have its gelu() use tf.erf. Readers that use the exact form, such as transformers, need no change.
  - when: layer_norm_eps != 1e-12
    says: Google's modeling.py fixes layer norm's epsilon at 1e-12; the config asks for {layer_norm_eps}.
    remedy: Change its layer_norm() to match.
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
