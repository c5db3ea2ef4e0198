# A pre-training checkpoint holds generator and discriminator, which share their embeddings.
# The config, or else --head, says which of the two is meant.
version: 1
extends: google
heads: {base: null, masked-lm: null, pre-training: null, sequence-classification: &base {as: base}, token-classification: *base, question-answering: *base}
rules:
  - to: "{'generator' if head == 'masked-lm' else 'electra'}/"
    rename: {embeddings_project: embeddings_project, "encoder.layer.{i}.{*}": "encoder/layer_{i}/{*}"}
  - rename:
      "embeddings.{*}": "electra/embeddings/{*}"
      generator_lm_head.bias: generator_predictions/output_bias
      "generator_predictions.{*}": "generator_predictions/{*}"
  - {from: discriminator_predictions., to: discriminator_predictions/, rename: {dense: dense, dense_prediction: dense_1}}
  - {from: ["classifier.{*}", classifier, generator_lm_head, qa_outputs], ignore: Google's code has no such layer}
  - {to: ["generator/{*}", "generator_predictions/{*}"], ignore: the generator, when: "head != 'masked-lm'"}
  - to: ["electra/encoder/{*}", "electra/embeddings_project/{*}", "discriminator_predictions/{*}"]
    ignore: the discriminator
    when: "head == 'masked-lm'"
