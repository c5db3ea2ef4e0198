version: 1
model: T5
inputs: {encoder_token_ids: input_ids, encoder_padding_mask: attention_mask, decoder_token_ids: decoder_input_ids, decoder_padding_mask: {ones: decoder_input_ids}}
config:
  let:
    keras_tanh_gelu: "{'module': 'builtins', 'class_name': 'function', 'config': 'keras_hub>gelu_approximate', 'registered_name': 'function'}"
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_layers}", num_heads: "{num_heads}", hidden_dim: "{d_model}",
       intermediate_dim: "{d_ff}", key_value_dim: "{d_kv}", dropout: "{dropout_rate}",
       activation: "{keras_tanh_gelu if activation == 'gelu_new' else activation}", use_gated_activation: "{gated}",
       layer_norm_epsilon: "{layer_norm_epsilon}", tie_embedding_weights: "{tied or head == 'base'}"}
  read:
    architectures: "['T5ForConditionalGeneration']"
    decoder_start_token_id: 0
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
    correction: scale
rules:
  - {to: layers/, rename: {shared: reversible_embedding, encoder.final_layer_norm: t5_layer_norm, decoder.final_layer_norm: t5_layer_norm_1}}
  - from: "encoder.block.{i}.layer."
    to: "layers/t5_transformer_layer{i:suffix}/"
    rename: {1.layer_norm: layer_norm}
    rules:
      - &self_attention
        from: "0."
        rename: {SelfAttention.relative_attention_bias: self_attention, layer_norm: self_attention_layer_norm}
        rules:
          - from: SelfAttention.
            to: self_attention/
            rename: &attention {q: query_projector, k: key_projector, v: value_projector, o: output_projector}
      - &feed_forward
        from: "{position}.DenseReluDense."
        # wi_0 is the branch that is activated.
        rename: {wi: input_projector, wi_0: input_projector, wi_1: gate_projector, wo: output_projector}
  - from: "decoder.block.{i}.layer."
    to: "layers/t5_transformer_layer{num_layers + i:suffix}/"
    rename: {1.layer_norm: cross_attention_layer_norm, 2.layer_norm: layer_norm}
    rules: [*self_attention, {from: 1.EncDecAttention., to: cross_attention/, rename: *attention}, *feed_forward]
  # The embedding layer holds an untied head as its second variable.
  - {from: lm_head, to: layers/reversible_embedding, as: reverse_embedding, part: backbone, when: "head != 'base'"}
  - {from: lm_head, ignore: no part of a base model}
