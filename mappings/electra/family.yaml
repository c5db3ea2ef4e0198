version: 1
family: electra
extends: bert
forward: electra
drop: {parts: [pooler, predictions, next_sentence, classifier], ties: [cls.predictions.decoder.weight, cls.predictions.decoder.bias]}

settings: {embedding_size: 128, hidden_size: 256, num_attention_heads: 4, intermediate_size: 1024}
from_shapes: [embedding_size]

parts:
  backbone:
    - {name: embeddings.word_embeddings, shape: [vocab_size, embedding_size]}
    - {name: embeddings.position_embeddings, shape: [max_position_embeddings, embedding_size]}
    - {name: embeddings.token_type_embeddings, shape: [type_vocab_size, embedding_size]}
    - {name: embeddings.LayerNorm, shape: [embedding_size]}
    - {layer: linear, name: embeddings_project, after: embeddings., shape: [hidden_size, embedding_size], when: embedding_size != hidden_size}
  generator:
    - {layer: layer_norm, name: generator_predictions.LayerNorm, shape: [embedding_size]}
    - {layer: linear, name: generator_predictions.dense, shape: [embedding_size, hidden_size]}
    - {layer: linear, name: generator_lm_head, shape: [vocab_size, embedding_size], bias: false, when: not tie_word_embeddings}
    - {name: generator_lm_head.bias, shape: [vocab_size]}
  discriminator:
    - {layer: linear, name: discriminator_predictions.dense, shape: [hidden_size, hidden_size]}
    - {layer: linear, name: discriminator_predictions.dense_prediction, shape: [1, hidden_size]}
  sequence_classifier:
    - {layer: linear, name: classifier.dense, shape: [hidden_size, hidden_size]}
    - {layer: linear, name: classifier.out_proj, shape: [num_labels, hidden_size]}
  token_classifier: {layer: linear, name: classifier, shape: [num_labels, hidden_size]}
ties:
  generator_lm_head.weight: {to: embeddings.word_embeddings, part: generator, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  masked-lm: {parts: generator, outputs: generator_predictions}
  pre-training: {parts: discriminator, outputs: discriminator_predictions}
  sequence-classification: {parts: sequence_classifier, outputs: classifier}
  token-classification: {parts: token_classifier, outputs: classifier}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}
blocks: {name: embeddings_project, after: embeddings, when: embedding_size != hidden_size}

layouts:
  hf:
    # Some discriminators on the Hub have a projection that transformers never applies.
    rules: {to: "embeddings_project.{*}", ignore: not applied when the two sizes agree, when: embedding_size == hidden_size}
  mindone: {extends: mindone, conventions: pt}
