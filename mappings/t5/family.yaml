version: 1
family: t5
forward: t5

settings:
  {vocab_size: 32128, d_model: 512, d_kv: 64, d_ff: 2048, num_layers: 6, num_decoder_layers: null, num_heads: 8,
   relative_attention_num_buckets: 32, relative_attention_max_distance: 128, feed_forward_proj: relu,
   layer_norm_epsilon: 1e-6, dropout_rate: 0.1, decoder_start_token_id: 0, is_decoder: false,
   # transformers works these two out from feed_forward_proj, unless the config states them.
   dense_act_fn: null, is_gated_act: null,
   # transformers 4 marks an untied head with the first; transformers 5 leaves that true and uses the second.
   tie_word_embeddings: true, scale_decoder_outputs: null}
required: [d_model, num_layers, num_heads]
from_shapes: [vocab_size, d_ff]
derived:
  epsilon: layer_norm_epsilon
  width: num_heads * d_kv
  decoder_layers: num_decoder_layers or num_layers
  tied: tie_word_embeddings and scale_decoder_outputs != false
  named_gated: "feed_forward_proj[:6] == 'gated-'"
  gated: named_gated if is_gated_act == null else is_gated_act
  activation: "dense_act_fn or ('gelu_new' if feed_forward_proj == 'gated-gelu' else feed_forward_proj[6:] if named_gated else feed_forward_proj)"
refuse:
  - {setting: feed_forward_proj, when: "activation not in ['relu', 'gelu', 'gelu_new', 'silu']"}
  - {setting: scale_decoder_outputs, when: scale_decoder_outputs and not tie_word_embeddings}

parts:
  backbone:
    - {layer: embedding, name: shared, shape: [vocab_size, d_model]}
    - name: "encoder.block.{i}.layer."
      repeat: {i: num_layers}
      layer: linear
      bias: false
      layers:
        - &self_attention
          name: "0."
          layers:
            - {layer: embedding, name: SelfAttention.relative_attention_bias, shape: [relative_attention_num_buckets, num_heads], when: i == 0}
            - name: SelfAttention.
              layers: &attention [{name: [q, k, v], shape: [width, d_model]}, {name: o, shape: [d_model, width]}]
            - {layer: rms_norm, name: layer_norm, shape: [d_model]}
        - name: "1."
          layers: &feed_forward
            - {name: DenseReluDense.wi, shape: [d_ff, d_model], when: not gated}
            - {name: [DenseReluDense.wi_0, DenseReluDense.wi_1], shape: [d_ff, d_model], when: gated}
            - {name: DenseReluDense.wo, shape: [d_model, d_ff]}
            - {layer: rms_norm, name: layer_norm, shape: [d_model]}
    - {layer: rms_norm, name: encoder.final_layer_norm, shape: [d_model]}
  decoder:
    - name: "decoder.block.{i}.layer."
      repeat: {i: decoder_layers}
      layer: linear
      bias: false
      layers:
        - *self_attention
        - {name: 1.EncDecAttention., layers: *attention}
        - {layer: rms_norm, name: 1.layer_norm, shape: [d_model]}
        - {name: "2.", layers: *feed_forward}
    - {layer: rms_norm, name: decoder.final_layer_norm, shape: [d_model]}
  lm_head: {layer: linear, name: lm_head, shape: [vocab_size, d_model], bias: false, when: not tied}
inner_parts: [decoder]
ties:
  encoder.embed_tokens.weight: {to: shared}
  decoder.embed_tokens.weight: {to: shared, part: decoder}
  lm_head.weight: {to: shared, part: lm_head, when: tied}
heads:
  base: {parts: decoder, outputs: output}
  seq2seq-lm: {parts: [decoder, lm_head], outputs: lm_head}
  encoder: {outputs: output}

inputs:
  input_ids: {kind: tokens, below: vocab_size}
  attention_mask: {kind: mask, of: input_ids}
  decoder_input_ids: {kind: tokens, below: vocab_size, longest: 9, when: "head != 'encoder'"}
blocks:
  - {name: shared, input_of: encoder.block.0}
  - {name: "encoder.block.{i}", repeat: {i: num_layers}}
  - {name: encoder.final_layer_norm}
  - {name: "decoder.block.{i}", repeat: {i: decoder_layers}, when: "head != 'encoder'"}
  - {name: decoder.final_layer_norm, when: "head != 'encoder'"}

layouts:
  hf:
    prefix: ""
    config: {fixed: {hidden_size: "{d_model}", num_attention_heads: "{num_heads}", num_hidden_layers: "{num_layers}", head_dim: "{d_kv}"}}
    rules:
      - {to: decoder.block.0.layer.1.EncDecAttention.relative_attention_bias.weight, ignore: cross-attention never used it}
      # transformers 5 ties an unscaled head too, where the file has none of its own.
      - {from: lm_head, to: shared, copy: fallback, when: tie_word_embeddings and not tied}
    differences:
      - when: "head == 'seq2seq-lm' and not tied and framework == 'pt'"
        says: Built from a config, transformers 5's T5 always ties its head, so load_state_dict would overwrite the embedding with it.
        remedy: Use from_pretrained, or MODEL_CLASSES["pt"].
        correction: untie
        only_in_output: true
  mindone: {conventions: pt, prefix: "", config: {drop: [scale_decoder_outputs], write: {tie_word_embeddings: "{tied}"}}}
  oneflow:
