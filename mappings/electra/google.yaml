# A pre-training checkpoint holds generator and discriminator, which share their embeddings.
# The config, or else --head, says which of the two is meant.
version: 1
extends: libraries/google
family: electra
heads:
  base:
  masked-lm:
  pre-training:
  sequence-classification: {as: base}
  token-classification: {as: base}
  question-answering: {as: base}
folder:
  weights: model.ckpt
  texts: {checkpoint: "model_checkpoint_path: \"model.ckpt\"\n"}
rules:
  - {from: "embeddings.{*}", to: "electra/embeddings/{*}"}
  - to: "{'generator' if head == 'masked-lm' else 'electra'}/"
    rules:
      - {from: embeddings_project, to: embeddings_project}
      - {from: "encoder.layer.{i}.{*}", to: "encoder/layer_{i}/{*}"}
  - {from: generator_lm_head.bias, to: generator_predictions/output_bias}
  - {from: "generator_predictions.{*}", to: "generator_predictions/{*}"}
  - {from: discriminator_predictions.dense, to: discriminator_predictions/dense}
  - {from: discriminator_predictions.dense_prediction, to: discriminator_predictions/dense_1}
  - {from: [generator_lm_head, classifier, "classifier.{*}", qa_outputs], ignore: Google's code has no such layer}
  - {to: ["generator/{*}", "generator_predictions/{*}"], ignore: the generator, when: "head != 'masked-lm'"}
  - to: ["electra/encoder/{*}", "electra/embeddings_project/{*}", "discriminator_predictions/{*}"]
    ignore: the discriminator
    when: "head == 'masked-lm'"
