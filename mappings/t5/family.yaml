version: 1
family: t5

settings:
  vocab_size: 32128
  d_model: 512
  d_kv: 64
  d_ff: 2048
  num_layers: 6
  num_decoder_layers: null
  num_heads: 8
  relative_attention_num_buckets: 32
  relative_attention_max_distance: 128
  feed_forward_proj: relu
  layer_norm_epsilon: 1e-6
  dropout_rate: 0.1
  # transformers 4 marks an untied head with the first; transformers 5 leaves that true and uses the second.
  tie_word_embeddings: true
  scale_decoder_outputs: null
required: [d_model, num_layers, num_heads]
from_shapes: [vocab_size, d_ff]
derived:
  epsilon: layer_norm_epsilon
  width: num_heads * d_kv
  decoder_layers: num_decoder_layers or num_layers
  tied: tie_word_embeddings and scale_decoder_outputs != false
  gated: "feed_forward_proj[:6] == 'gated-'"
  activation: "'gelu_new' if feed_forward_proj == 'gated-gelu' else feed_forward_proj[6:] if gated else feed_forward_proj"
refuse:
  - {setting: feed_forward_proj, when: "activation not in ['relu', 'gelu', 'gelu_new', 'silu']"}

parts:
  backbone:
    - {layer: embedding, name: shared, shape: [vocab_size, d_model]}
    - name: "encoder.block.{i}."
      repeat: {i: num_layers}
      layers:
        - {layer: embedding, name: layer.0.SelfAttention.relative_attention_bias, shape: [relative_attention_num_buckets, num_heads], when: i == 0}
        - {layer: linear, name: layer.0.SelfAttention.q, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.0.SelfAttention.k, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.0.SelfAttention.v, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.0.SelfAttention.o, shape: [d_model, width], bias: false}
        - {layer: rms_norm, name: layer.0.layer_norm, shape: [d_model]}
        - name: layer.1.DenseReluDense.
          layers:
            - {layer: linear, name: wi, shape: [d_ff, d_model], bias: false, when: not gated}
            - {layer: linear, name: wi_0, shape: [d_ff, d_model], bias: false, when: gated}
            - {layer: linear, name: wi_1, shape: [d_ff, d_model], bias: false, when: gated}
            - {layer: linear, name: wo, shape: [d_model, d_ff], bias: false}
        - {layer: rms_norm, name: layer.1.layer_norm, shape: [d_model]}
    - {layer: rms_norm, name: encoder.final_layer_norm, shape: [d_model]}
  decoder:
    - name: "decoder.block.{i}."
      repeat: {i: decoder_layers}
      layers:
        - {layer: embedding, name: layer.0.SelfAttention.relative_attention_bias, shape: [relative_attention_num_buckets, num_heads], when: i == 0}
        - {layer: linear, name: layer.0.SelfAttention.q, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.0.SelfAttention.k, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.0.SelfAttention.v, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.0.SelfAttention.o, shape: [d_model, width], bias: false}
        - {layer: rms_norm, name: layer.0.layer_norm, shape: [d_model]}
        - {layer: linear, name: layer.1.EncDecAttention.q, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.1.EncDecAttention.k, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.1.EncDecAttention.v, shape: [width, d_model], bias: false}
        - {layer: linear, name: layer.1.EncDecAttention.o, shape: [d_model, width], bias: false}
        - {layer: rms_norm, name: layer.1.layer_norm, shape: [d_model]}
        - name: layer.2.DenseReluDense.
          layers:
            - {layer: linear, name: wi, shape: [d_ff, d_model], bias: false, when: not gated}
            - {layer: linear, name: wi_0, shape: [d_ff, d_model], bias: false, when: gated}
            - {layer: linear, name: wi_1, shape: [d_ff, d_model], bias: false, when: gated}
            - {layer: linear, name: wo, shape: [d_model, d_ff], bias: false}
        - {layer: rms_norm, name: layer.2.layer_norm, shape: [d_model]}
    - {layer: rms_norm, name: decoder.final_layer_norm, shape: [d_model]}
  lm_head:
    - {layer: linear, name: lm_head, shape: [vocab_size, d_model], bias: false, when: not tied}
inner_parts: [decoder]

heads:
  base: {parts: [decoder]}
  seq2seq-lm: {parts: [decoder, lm_head]}
  encoder: {}

inputs: {vocabulary: vocab_size, decoder: "head != 'encoder'"}
blocks:
  - {name: shared, input_of: encoder.block.0}
  - {name: "encoder.block.{i}", repeat: {i: num_layers}}
  - {name: encoder.final_layer_norm}
  - {name: "decoder.block.{i}", repeat: {i: decoder_layers}, when: "head != 'encoder'"}
  - {name: decoder.final_layer_norm, when: "head != 'encoder'"}
outputs:
  base: [output]
  seq2seq-lm: [lm_head]
  encoder: [output]
