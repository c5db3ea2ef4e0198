version: 1
extends: transformers4
refuse: {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
rules:
  - from: embeddings.
    to: "{model}/model/{model}/embeddings/"
    rules: &embeddings
      - {from: word_embeddings, to: word_embeddings, as: word_embedding}
      - rename: {token_type_embeddings: token_type_embeddings, position_embeddings: position_embeddings, LayerNorm: LayerNorm}
  - {to: "{model}/model/{model}/", rename: {embeddings_project: embeddings_project, "encoder.layer.{i}.{*}": "encoder/layer_._{i}/{*}"}}
  - {from: "discriminator_predictions.{*}", to: "discriminator_predictions/model/discriminator_predictions/{*}"}
  - {from: "generator_predictions.{*}", to: "generator_predictions/model/generator_predictions/{*}"}
  - {from: "generator_lm_head{*}", to: "generator_lm_head/model/generator_lm_head{*}"}
  - {from: generator_lm_head, ignore: transformers 4 ties it to the embedding}
  - {from: embeddings., to: "generator_lm_head/model/{model}/embeddings/", copy: written, part: generator, rules: *embeddings}
  - {from: "classifier.{*}", to: "classifier/model/classifier/{*}"}
  - rename: {classifier: classifier/model/classifier, qa_outputs: qa_outputs/model/qa_outputs}
