version: 1
extends: libraries/keras-hub
family: t5
other_prefixes: [backbone/, layers/t5_backbone/]
heads:
  base: keras_hub.src.models.t5.t5_backbone.T5Backbone
  seq2seq-lm: keras_hub.src.models.t5.t5_backbone.T5Backbone
config:
  when: "class_name == 'T5Backbone'"
  let:
    keras_tanh_gelu: "{'module': 'builtins', 'class_name': 'function', 'config': 'keras_hub>gelu_approximate', 'registered_name': 'function'}"
  write:
    module: keras_hub.src.models.t5.t5_backbone
    class_name: T5Backbone
    registered_name: keras_hub>T5Backbone
    config:
      vocabulary_size: "{vocab_size}"
      num_layers: "{num_layers}"
      num_heads: "{num_heads}"
      hidden_dim: "{d_model}"
      intermediate_dim: "{d_ff}"
      key_value_dim: "{d_kv}"
      dropout: "{dropout_rate}"
      activation: "{keras_tanh_gelu if activation == 'gelu_new' else activation}"
      use_gated_activation: "{gated}"
      layer_norm_epsilon: "{layer_norm_epsilon}"
      tie_embedding_weights: "{tied or head == 'base'}"
  read:
    architectures: "['T5ForConditionalGeneration']"
    d_kv: config.key_value_dim or (config.hidden_dim or 0) // (config.num_heads or 1)
    tie_word_embeddings: config.tie_embedding_weights
    feed_forward_proj: >-
      {'relu': ['relu', 'gated-relu'], 'silu': ['silu', 'gated-silu'], 'gelu': ['gelu', null],
      'keras_hub>gelu_approximate': ['gelu_new', 'gated-gelu']}
      [config.activation.config or config.activation or 'relu'][0 if config.use_gated_activation == false else 1]
  refuse:
    - when: "config.activation == 'gelu' and config.use_gated_activation != false"
      says: activation is the exact GELU with a gate, which transformers' T5 cannot express.
refuse:
  - {setting: num_decoder_layers, when: decoder_layers != num_layers}
  - {setting: relative_attention_num_buckets, when: relative_attention_num_buckets != 32}
  - {setting: relative_attention_max_distance, when: relative_attention_max_distance != 128}
differences:
  - when: "head == 'seq2seq-lm' and tied"
    says: keras-hub's T5Backbone stops at the decoder's states, and a tied T5 scales those before its head.
    remedy: Take the logits as token_embedding(states * {d_model} ** -0.5, reverse=True).
rules:
  - {layer: embedding, from: shared, to: layers/reversible_embedding}
  - from: "encoder.block.{i}.layer."
    to: "layers/t5_transformer_layer{i:suffix}/"
    rules:
      - {from: 1.layer_norm, to: layer_norm}
      - &self_attention
        from: "0."
        rules:
          - {from: SelfAttention.relative_attention_bias, to: self_attention}
          - {from: SelfAttention.q, to: self_attention/query_projector}
          - {from: SelfAttention.k, to: self_attention/key_projector}
          - {from: SelfAttention.v, to: self_attention/value_projector}
          - {from: SelfAttention.o, to: self_attention/output_projector}
          - {from: layer_norm, to: self_attention_layer_norm}
      - &feed_forward
        from: "{position}.DenseReluDense."
        rules:
          - {from: wi, to: input_projector}
          - {from: wi_0, to: input_projector}  # the branch that is activated
          - {from: wi_1, to: gate_projector}
          - {from: wo, to: output_projector}
  - {from: encoder.final_layer_norm, to: layers/t5_layer_norm}
  - from: "decoder.block.{i}.layer."
    to: "layers/t5_transformer_layer{num_layers + i:suffix}/"
    rules:
      - *self_attention
      - {from: 1.EncDecAttention.q, to: cross_attention/query_projector}
      - {from: 1.EncDecAttention.k, to: cross_attention/key_projector}
      - {from: 1.EncDecAttention.v, to: cross_attention/value_projector}
      - {from: 1.EncDecAttention.o, to: cross_attention/output_projector}
      - {from: 1.layer_norm, to: cross_attention_layer_norm}
      - *feed_forward
      - {from: 2.layer_norm, to: layer_norm}
  - {from: decoder.final_layer_norm, to: layers/t5_layer_norm_1}
  # The embedding layer holds an untied head as its second variable.
  - {from: lm_head, to: layers/reversible_embedding, as: reverse_embedding, part: backbone, when: "head != 'base'"}
  - {from: lm_head, ignore: no part of a base model}
