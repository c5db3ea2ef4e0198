# Its class has the settings of DeBERTa v3, and takes no others.
version: 1
extends: keras-hub
model: Deberta_V3
drop: {inputs: segment_ids}
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}",
       hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}", dropout: "{hidden_dropout_prob}",
       max_sequence_length: "{farthest}", bucket_size: "{position_buckets}"}
  read:
    {max_position_embeddings: config.max_sequence_length or 512, position_buckets: config.bucket_size or 256,
     relative_attention: "true", position_biased_input: "false", share_att_key: "true", pos_att_type: "['p2c', 'c2p']",
     norm_rel_ebd: "'layer_norm'"}
  fixed: {task.config.hidden_dim: ["{config.hidden_dim}", null]}
graphs: {heads: {sequence-classification: null, token-classification: Dense}}
refuse:
  - {setting: relative_attention, when: not relative_attention}
  - {setting: position_biased_input}
  - {setting: position_buckets, when: position_buckets < 1}
  - {setting: share_att_key, when: not share_att_key}
  - {setting: pos_att_type, when: not (content_to_position and position_to_content)}
  - {setting: norm_rel_ebd, when: not has_position_norm}
  - {setting: type_vocab_size}
  - {setting: conv_kernel_size}
  - {setting: embedding_size, when: embedding_width != hidden_size}
  - {setting: hidden_act, when: "hidden_act != 'gelu'"}
  - {setting: pooler_hidden_act, when: "head == 'sequence-classification' and pooler_hidden_act != 'gelu'"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and legacy and not tie_word_embeddings"}
differences:
  - when: "layer_norm_eps != 1e-7 or head == 'masked-lm'"
    says: keras-hub fixes layer norm's epsilon at 1e-07, and at 1e-05 in the masked-LM head; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
  # It multiplies before it divides, and then rounds up. With v3's own sizes, the buckets are the same.
  - when: "[position_buckets, farthest] != [256, 512]"
    says: keras-hub may round a distance on the edge of a bucket into the next one, most likely that of {farthest - 1} tokens.
    remedy: Run `convert verify` on inputs of the greatest length that you use.
rules:
  - to: layers/
    rename:
      {embeddings.word_embeddings: reversible_embedding, embeddings.LayerNorm: layer_normalization,
       encoder.rel_embeddings: relative_embedding, encoder.LayerNorm: relative_embedding/layer_norm,
       pooler.dense: dense, classifier: dense_1}
  - from: "encoder.layer.{i}."
    to: "layers/disentangled_attention_encoder{i:suffix}/"
    rename:
      {attention.output.dense: _self_attention_layer/_output_dense, attention.output.LayerNorm: _self_attention_layer_norm,
       intermediate.dense: _feedforward_intermediate_dense, output.dense: _feedforward_output_dense,
       output.LayerNorm: _feedforward_layer_norm}
    rules:
      - from: attention.self.
        to: _self_attention_layer/
        as: linear_to_heads
        with: {heads: num_attention_heads}
        rename: {query_proj: _query_dense, key_proj: _key_dense, value_proj: _value_dense}
  - {from: cls.predictions., to: layers/masked_lm_head/, rename: {transform.dense: _intermediate_dense, transform.LayerNorm: _intermediate_layer_norm, bias: vars/0}}
  - {from: lm_predictions.lm_head., to: layers/masked_lm_head/, rename: {dense: _intermediate_dense, LayerNorm: _intermediate_layer_norm, bias: vars/0}}
  - from: [embeddings.position_embeddings, embeddings.token_type_embeddings, embeddings.embed_proj, "encoder.conv.{*}",
      "encoder.layer.{i}.attention.self.pos_key_proj", "encoder.layer.{i}.attention.self.pos_query_proj", cls.predictions.decoder, qa_outputs]
    ignore: keras-hub has no such layer
