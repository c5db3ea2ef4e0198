# BERT's blocks, which rotate their queries and keys in place of an embedding of positions.
version: 1
family: roformer
model: RoFormer
extends: bert
drop:
  settings: position_embedding_type
  refuse: position_embedding_type
  layers: embeddings.position_embeddings
  parts: [pooler, next_sentence]
  heads: pre-training
  layouts: [google, keras-hub, transformers4]  # keras-hub's RoFormer v2 is another architecture

settings: {vocab_size: 50000, max_position_embeddings: 1536, embedding_size: null, rotary_value: false}
derived:
  embedding_size: embedding_size or hidden_size

parts:
  backbone:
    - {name: embeddings.word_embeddings, shape: [vocab_size, embedding_size]}
    - {name: embeddings.token_type_embeddings, shape: [type_vocab_size, embedding_size]}
    - {name: embeddings.LayerNorm, shape: [embedding_size]}
    - {layer: linear, name: embeddings_project, after: embeddings., shape: [hidden_size, embedding_size], when: embedding_size != hidden_size}
    - {layer: embedding, name: encoder.embed_positions, shape: [max_position_embeddings, hidden_size // num_attention_heads]}
  predictions:
    - {name: cls.predictions.transform.dense, shape: [embedding_size, hidden_size]}
    - {name: cls.predictions.transform.LayerNorm, shape: [embedding_size]}
    - {layer: linear, name: cls.predictions.decoder, shape: [vocab_size, embedding_size], bias: false}
  sequence_classifier:
    - {layer: linear, name: classifier.dense, shape: [hidden_size, hidden_size]}
    - {layer: linear, name: classifier.out_proj, shape: [num_labels, hidden_size]}
# The angles of the rotations
defaults: {encoder.embed_positions.weight: sinusoids}
heads:
  base: {outputs: output}
  masked-lm: {parts: predictions, outputs: cls.predictions}
  sequence-classification: {parts: sequence_classifier, outputs: classifier}
  token-classification: {parts: classifier, outputs: classifier}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}
blocks: {name: embeddings_project, after: embeddings, when: embedding_size != hidden_size}

layouts:
  # Unlike its BERT, mindone's RoFormer adds the masked-LM head's bias.
  mindone: {drop: {differences: "head in ['masked-lm', 'pre-training']"}}
  keras:
