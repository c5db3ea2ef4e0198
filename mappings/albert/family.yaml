version: 1
family: albert
extends: bert
forward: albert
drop:
  settings: [attention_probs_dropout_prob, initializer_range, is_decoder, add_cross_attention]
  parts: [backbone, pooler, predictions, next_sentence]
  ties: [cls.predictions.decoder.weight, cls.predictions.decoder.bias]
  blocks: "encoder.layer.{i}"

settings:
  {vocab_size: 30000, embedding_size: 128, hidden_size: 4096, num_hidden_groups: 1, inner_group_num: 1,
   num_attention_heads: 64, intermediate_size: 16384, hidden_act: gelu_new, hidden_dropout_prob: 0.0, pad_token_id: null}
from_shapes: [embedding_size]

parts:
  backbone:
    - {layer: embedding, name: embeddings.word_embeddings, shape: [vocab_size, embedding_size]}
    - {layer: embedding, name: embeddings.position_embeddings, shape: [max_position_embeddings, embedding_size]}
    - {layer: embedding, name: embeddings.token_type_embeddings, shape: [type_vocab_size, embedding_size]}
    - {layer: layer_norm, name: embeddings.LayerNorm, shape: [embedding_size]}
    - {layer: linear, name: encoder.embedding_hidden_mapping_in, shape: [hidden_size, embedding_size]}
    - name: "encoder.albert_layer_groups.{g}."
      repeat: {g: num_hidden_groups}
      layers:
        - name: "albert_layers.{i}."
          repeat: {i: inner_group_num}
          layers:
            - {layer: linear, name: [attention.query, attention.key, attention.value, attention.dense], shape: [hidden_size, hidden_size]}
            - {layer: layer_norm, name: attention.LayerNorm, shape: [hidden_size]}
            - {layer: linear, name: ffn, shape: [intermediate_size, hidden_size]}
            - {layer: linear, name: ffn_output, shape: [hidden_size, intermediate_size]}
            - {layer: layer_norm, name: full_layer_layer_norm, shape: [hidden_size]}
  pooler: {layer: linear, name: pooler, shape: [hidden_size, hidden_size]}
  predictions:
    - {layer: linear, name: predictions.dense, shape: [embedding_size, hidden_size]}
    - {layer: layer_norm, name: predictions.LayerNorm, shape: [embedding_size]}
    - {layer: embedding, name: predictions.decoder, shape: [vocab_size, embedding_size], when: not tie_word_embeddings}
    - {name: predictions.bias, shape: [vocab_size]}
  sentence_order: {layer: linear, name: sop_classifier.classifier, shape: [num_labels, hidden_size]}
inner_parts: [pooler]
ties:
  predictions.decoder.weight: {to: embeddings.word_embeddings, part: predictions, when: tie_word_embeddings}
  predictions.decoder.bias: {to: predictions.bias}
heads:
  masked-lm: {parts: predictions, ignores: pooler, outputs: predictions}
  pre-training: {parts: [pooler, predictions, sentence_order], outputs: [predictions, sop_classifier]}
blocks:
  - {name: encoder.embedding_hidden_mapping_in}
  - name: "encoder.albert_layer_groups.{n // inner_group_num}.albert_layers.{n % inner_group_num}"
    repeat: {n: num_hidden_groups * inner_group_num}

layouts:
  hf:
    config: {inert: [down_scale_factor, gap_size, net_structure_type, num_memory_blocks, layers_to_keep]}
    untied: predictions.decoder.bias
    rules:
      - {from: "{*}", to: "{*}"}
      # In albert-base-v2 the two biases differ, and transformers computes with this one.
      - {from: predictions.bias, to: predictions.decoder.bias, copy: shared, wins: true, when: tie_word_embeddings}
      - {from: predictions.bias, to: predictions.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
  mindone: {extends: mindone, rules: {from: predictions.decoder, to: predictions.decoder.weight, as: tensor}}
