version: 1
extends: keras-hub-encoder
model: Electra
heads: {masked-lm: {as: base}, pre-training: {as: base}, sequence-classification: {as: base}}
config:
  write:
    config:
      {vocab_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}",
       embedding_dim: "{embedding_size}", hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}",
       max_sequence_length: "{max_position_embeddings}", num_segments: "{type_vocab_size}", dropout: "{hidden_dropout_prob}"}
  read: {hidden_act: "'gelu_new'"}
rules:
  - {from: embeddings_project, to: layers/dense}
  - layer: linear
    to: "layers/dense{1 if embedding_size != hidden_size else 0:suffix}"
    fill: 0
    shape: [hidden_size, hidden_size]
    ignore: keras-hub's ELECTRA has a pooler and the original has none, so pooled_output means nothing
  - {from: ["generator_{*}", "discriminator_{*}", classifier, "classifier.{*}", qa_outputs], ignore: keras-hub has no such layer}
