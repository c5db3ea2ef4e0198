# DeBERTa v2 and v3: BERT's blocks, with attention to each token's distance apart from its content.
version: 1
family: deberta-v2
model: DebertaV2
extends: bert
drop:
  settings: [position_embedding_type, is_decoder, add_cross_attention]
  refuse: [position_embedding_type, is_decoder, add_cross_attention]
  layers: ["encoder.layer.{i}.attention.self.query", "encoder.layer.{i}.attention.self.key", "encoder.layer.{i}.attention.self.value"]
  parts: [pooler, predictions, next_sentence]
  heads: pre-training
  blocks: "encoder.layer.{i}"
  layouts: [google, transformers4]

settings:
  {vocab_size: 128100, hidden_size: 1536, num_hidden_layers: 24, num_attention_heads: 24, intermediate_size: 6144,
   type_vocab_size: 0, layer_norm_eps: 1e-7, embedding_size: null, attention_head_size: null, position_biased_input: true,
   relative_attention: false, max_relative_positions: -1, position_buckets: -1, pos_att_type: null, share_att_key: false,
   norm_rel_ebd: none, conv_kernel_size: 0, conv_groups: 1, conv_act: tanh, pooler_hidden_size: null, pooler_hidden_act: gelu,
   legacy: true, pad_token_id: 0}
derived:
  embedding_width: embedding_size or hidden_size
  farthest: max_relative_positions if max_relative_positions > 0 else max_position_embeddings
  distances: position_buckets if position_buckets > 0 else farthest
  # pos_att_type is a list, or text such as p2c|c2p.
  content_to_position: "'c2p' in (pos_att_type or [])"
  position_to_content: "'p2c' in (pos_att_type or [])"
  has_position_projections: relative_attention and not share_att_key
  has_position_norm: "'layer_norm' in norm_rel_ebd"
checks:
  - holds: "attention_head_size in [null, hidden_size // num_attention_heads]"
    says: attention_head_size is not hidden_size over num_attention_heads, and no library runs such a model. Mend the config.
refuse:
  - {setting: pooler_hidden_size, when: "head == 'sequence-classification' and pooler_hidden_size not in [null, hidden_size]"}
  - {setting: conv_act, when: "conv_kernel_size and conv_act not in ['gelu', 'relu', 'tanh']"}
  - {setting: pooler_hidden_act, when: "head == 'sequence-classification' and pooler_hidden_act not in ['gelu', 'relu', 'tanh']"}

parts:
  backbone:
    - name: embeddings.
      layers:
        - {name: word_embeddings, shape: [vocab_size, embedding_width]}
        - {name: position_embeddings, shape: [max_position_embeddings, embedding_width], when: position_biased_input}
        - {name: token_type_embeddings, shape: [type_vocab_size, embedding_width], when: type_vocab_size > 0}
        - {layer: linear, name: embed_proj, shape: [hidden_size, embedding_width], bias: false, when: embedding_width != hidden_size}
    - name: "encoder.layer.{i}."
      layers:
        - name: attention.self.
          layer: linear
          layers:
            - {name: [query_proj, key_proj, value_proj], shape: [hidden_size, hidden_size]}
            - {name: pos_key_proj, shape: [hidden_size, hidden_size], when: has_position_projections and content_to_position}
            - {name: pos_query_proj, shape: [hidden_size, hidden_size], when: has_position_projections and position_to_content}
    - {layer: embedding, name: encoder.rel_embeddings, shape: [2 * distances, hidden_size], when: relative_attention}
    - {layer: layer_norm, name: encoder.LayerNorm, shape: [hidden_size], when: has_position_norm}
    - name: encoder.conv.
      when: conv_kernel_size > 0
      layers:
        - {layer: conv1d, name: conv, shape: [hidden_size, hidden_size // conv_groups, conv_kernel_size]}
        - {layer: layer_norm, name: LayerNorm, shape: [hidden_size]}
  # `legacy` chooses between BERT's names and those of Microsoft's own code.
  lm_head:
    - name: cls.predictions.
      when: legacy
      layers:
        - {layer: linear, name: transform.dense, shape: [embedding_width, hidden_size]}
        - {layer: layer_norm, name: transform.LayerNorm, shape: [embedding_width]}
        - {layer: linear, name: decoder, shape: [vocab_size, embedding_width], bias: false, when: not tie_word_embeddings}
        - {name: bias, shape: [vocab_size]}
    - name: lm_predictions.lm_head.
      when: not legacy
      layers:
        - {layer: linear, name: dense, shape: [hidden_size, hidden_size]}
        - {layer: layer_norm, name: LayerNorm, shape: [hidden_size]}
        - {name: bias, shape: [vocab_size]}
  # Unlike BERT's, it lies outside the backbone.
  context_pooler: {layer: linear, name: pooler.dense, shape: [hidden_size, hidden_size]}
ties:
  cls.predictions.decoder.weight: {to: embeddings.word_embeddings, part: lm_head, when: legacy and tie_word_embeddings}
  cls.predictions.decoder.bias: {to: cls.predictions.bias, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  masked-lm: {parts: lm_head, outputs: cls.predictions}
  sequence-classification: {parts: [context_pooler, classifier], outputs: classifier}
  token-classification: {parts: classifier, outputs: classifier}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  token_type_ids: {kind: segments, of: input_ids, below: type_vocab_size, when: type_vocab_size > 0}
blocks:
  - {name: encoder.layer.0, owns: [encoder.layer.0, encoder.rel_embeddings, encoder.LayerNorm]}
  - {name: encoder.conv, when: conv_kernel_size > 0}
  - {name: "encoder.layer.{i}", repeat: {i: [1, num_hidden_layers]}}

layouts:
  hf:
    extends: hf
    prefix: deberta.
    config: {inert: &unread [pooler_dropout, cls_dropout, language]}
    rules:
      - {from: "{*}", to: "{*}"}
      # Untied, transformers 5 trains this one and leaves the other at zero.
      - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
      - {to: embeddings.position_ids, ignore: a buffer that the model rebuilds}
      # Microsoft's checkpoints have these from pre-training.
      - {to: ["mask_predictions.{*}", embeddings.word_embeddings._weight], ignore: transformers never reads it}
      - {to: "embeddings.position_embeddings.{*}", ignore: not applied without position_biased_input, when: not position_biased_input}
      - {to: "lm_predictions.{*}", ignore: "transformers reads this head only where the config has \"legacy\": false", when: legacy}
  mindone:
    extends: mindone
    conventions: pt
    prefix: deberta.
    config: {inert: *unread}
    heads: {masked-lm: {as: base}}  # from_pretrained fails on its class for that
    rules: {from: ["cls.{*}", "lm_predictions.{*}"], ignore: mindone cannot load this layer}
