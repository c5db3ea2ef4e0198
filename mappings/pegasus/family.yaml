# mBART, with fixed sinusoids for the positions and no norm on the embeddings.
version: 1
family: pegasus
extends: mbart
drop:
  layers: [encoder.layernorm_embedding, decoder.layernorm_embedding]
  parts: [classifier, span]
  heads: [sequence-classification, question-answering]
  settings: [num_labels, eos_token_id, pad_token_id]
  derived: end_token
derived: {positions: max_position_embeddings}
# Many of the Hub's files leave these out.
defaults: {encoder.embed_positions.weight: sinusoids, decoder.embed_positions.weight: sinusoids}
inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  decoder_input_ids: {kind: tokens, below: vocab_size, longest: "min(9, max_position_embeddings)"}
blocks:
  - {name: encoder.embeddings, owns: [shared, encoder.embed_tokens, encoder.embed_positions]}
  - {name: decoder.embeddings, owns: [decoder.embed_tokens, decoder.embed_positions]}

layouts:
  paddlenlp:
    config: {read: {activation_function: "activation_function or 'relu'"}}
    rules: {rename: {encoder.layer_norm: encoder.encoder_layernorm, decoder.layer_norm: decoder.decoder_layernorm}}
